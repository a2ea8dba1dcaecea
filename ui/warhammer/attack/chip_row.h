#pragma once

#include "rules/warhammer/effects/chip.h"

#include <QWidget>

namespace tableside {
class TapGrid;
} // namespace tableside

namespace tableside::warhammer {

// The rules of an attack: those applied, those to switch on, and those not understood.
class ChipRow : public QWidget
{
    Q_OBJECT

public:
    ChipRow();

    void showChips(const Chips& chips);

signals:
    void tapped(const QString& id);

private:
    QStringList m_ids;
    TapGrid* m_buttons;
};

} // namespace tableside::warhammer
