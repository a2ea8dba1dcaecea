#include "ui/history/battle_page.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/game_tab.h"
#include "ui/common/play/side_dice.h"
#include "ui/common/play/statement_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace tableside::history {

BattlePage::BattlePage(PlayPresenter& play)
    : Panel(theme().deep)
    , m_title(new Label({}, isLargeText() ? TextSize::Lead : TextSize::Question, true))
    , m_force(Label::quiet({}, isLargeText() ? TextSize::Caption : TextSize::Body))
    , m_chips(buttonsOf(play, TapGrid::Fit::Fill,
                        {.size = isLargeText() ? TextSize::Caption : TextSize::Body, .kind = Face::Kind::Chip}))
    , m_sides{new SideDice(play.players()), new SideDice(play.players())}
    , m_siege(new StatementView({}, TextSize::Body))
    , m_question(new Label({}, isLargeText() ? TextSize::Body : TextSize::Title, true))
    , m_tools(buttonsOf(play, TapGrid::Fit::Snug, {.size = isLargeText() ? TextSize::Caption : TextSize::Body}))
    , m_outcomes(buttonsOf(play, TapGrid::Fit::Fill,
                           {.size = isLargeText() ? TextSize::Caption : TextSize::Title, .kind = Face::Kind::Answer}))
{
    m_question->setMinimumHeight(touchSize);
    m_dice = row({{row({{m_sides[0], 1}, {m_sides[1], 1}}), 2}, {m_siege, 1}});
    m_dice->setAlignment(m_siege, Qt::AlignTop);
    m_asking = row({{m_question, 1}, m_tools});
    setLayout(
        column({row({{m_title, 1}, m_force}), {scrolling(column({m_chips, {m_dice, 1}})), 1}, m_asking, m_outcomes},
               panelGap));
}

void BattlePage::resizeEvent(QResizeEvent* /*event*/)
{
    stackIf(isPortrait(this) || isLargeText(), m_dice);
    stackIf(isPortrait(this), m_asking);
}

void BattlePage::showBattle(const BattleView& battle, const PromptView& view)
{
    m_title->setText(battle.title.toString());
    m_force->setText(battle.force.toString());
    m_chips->showButtons(battle.chips);
    for (const int side : {0, 1})
        m_sides[side]->showSide(battle.sides[side]);
    m_siege->showStatement(view.statement);
    m_question->setText(view.question.toString());
    m_tools->showButtons(view.tools);
    m_outcomes->showButtons(view.answers);
}

} // namespace tableside::history
