#pragma once

#include "presenters/history/battle_view.h"
#include "presenters/play_presenter.h"
#include "ui/common/panel.h"

class QBoxLayout;

namespace tableside {
class ButtonGrid;
class Label;
class SideDice;
class StatementView;
} // namespace tableside

namespace tableside::history {

// One roll of an invasion: the land, each side's dice, and the outcome in one tap.
class BattlePage : public Panel
{
    Q_OBJECT

public:
    explicit BattlePage(PlayPresenter& play);
    void showBattle(const BattleView& battle, const PromptView& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Label* m_title;
    Label* m_force;
    ButtonGrid* m_chips;
    std::array<SideDice*, 2> m_sides;
    StatementView* m_siege;
    Label* m_question;
    ButtonGrid* m_tools;
    ButtonGrid* m_outcomes;
    QBoxLayout* m_dice = nullptr;
    QBoxLayout* m_asking = nullptr;
};

} // namespace tableside::history
