#pragma once

#include "rules/warhammer/effects/chip.h"

#include <QWidget>

class QScrollArea;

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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QStringList m_ids;
    TapGrid* m_buttons;
    QScrollArea* m_area;
};

} // namespace tableside::warhammer
