#include "ui/warhammer/battle/report_tab.h"

#include "rules/core/chance.h"
#include "rules/warhammer/game.h"
#include "tables/warhammer/board_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"

namespace tableside::warhammer {

ReportTab::ReportTab(PlayScreen& screen)
    : GameTab(screen)
    , m_luck(new Label({}, TextSize::Large))
    , m_damage(new BoardModel(this))
{
    auto* view = new GridView(m_damage, state().players());
    view->setAccessibleName(tr("Damage by unit"));
    setLayout(column({m_luck, {view, 1}}));
}

void ReportTab::refresh()
{
    const Battle& battle = battleOf(state());
    Texts lines;
    for (const Seat seat : battle.players.seats()) {
        const Side& side = battle.sides[seat];
        lines << Text::tr("%1 dealt %n wound(s), where the exact odds expected %2.", "", side.woundsRolled)
                     .with(battle.name(seat), decimal(side.woundsExpected));
    }
    m_luck->setText(Text::join(lines, "\n").toString());
    m_damage->showDamage(battle);
}

} // namespace tableside::warhammer
