#include "ui/warhammer/battle/report_tab.h"

#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/game.h"
#include "rules/warhammer/missions/card_prompts.h"
#include "tables/warhammer/board_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"

namespace tableside::warhammer {

ReportTab::ReportTab(PlayPresenter& play)
    : GameTab(play)
    , m_luck(new Label({}, isLargeText() ? TextSize::Caption : TextSize::Lead))
    , m_scores(new GridModel(this))
    , m_scoresView(new GridView(m_scores, this->play().players()))
    , m_damage(new DamageModel(this))
{
    auto* view = new GridView(m_damage, this->play().players());
    view->setAccessibleName(tr("Damage by unit"));
    m_scoresView->setAccessibleName(tr("Score by round"));
    setLayout(column({m_luck, {m_scoresView, 1}, {view, 1}}));
}

void ReportTab::refresh()
{
    const Battle& battle = battleOf(state());
    m_luck->setText(Text::join({describeLuck(battle, 0), describeLuck(battle, 1)}, "\n").toString());
    Statement pad = scorePad(battle);
    if (battle.mission.pack)
        pad.rows += cardRows(battle);
    m_scores->show(pad);
    // With its cards the table is long, and shares the room.
    if (!battle.mission.pack)
        m_scoresView->fitHeight();
    m_damage->showBattle(battle);
}

} // namespace tableside::warhammer
