#pragma once

#include "presenters/warhammer/battle_presenter.h"

#include <QWidget>

namespace tableside {
class Badge;
class ButtonGrid;
class Label;
} // namespace tableside

namespace tableside::warhammer {

class AttackPanel;
class DatasheetCard;

// One attack of the battle, from its odds to its result. While the dice are out, the target's datasheet is beside them.
class AttackPage : public QWidget
{
    Q_OBJECT

public:
    AttackPage(PlayPresenter& play, const BattlePresenter& board);
    void showAttack(const PromptView& view);

private:
    const BattlePresenter& m_board;
    Badge* m_mark;
    Label* m_title;
    Label* m_warning;
    ButtonGrid* m_stratagems;
    ButtonGrid* m_tools;
    AttackPanel* m_panel;
    DatasheetCard* m_sheet;
    Players m_players;
};

} // namespace tableside::warhammer
