#pragma once

#include "rules/warhammer/effects/change.h"

#include <QWidget>

namespace tableside {
class Editor;
class Label;
class TapButton;
class TapGrid;
} // namespace tableside

namespace tableside::warhammer {

// One change of an effect: its kind, and the number, dice or weapon ability that this kind takes.
class ChangeForm : public QWidget
{
    Q_OBJECT

public:
    explicit ChangeForm(const Change& change);

    Change change() const;
    void setRemovable(bool isRemovable);

signals:
    void edited();
    void removalWanted();

private:
    Change::What kind() const;
    void showChange(const Change& change);

    Editor* m_kind = nullptr;
    Editor* m_amount = nullptr;
    Editor* m_words = nullptr;
    Label* m_diceCaption;
    TapGrid* m_usualAbilities;
    TapButton* m_remove;
};

} // namespace tableside::warhammer
