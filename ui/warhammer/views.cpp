#include "ui/warhammer/views.h"

#include "presenters/warhammer/warhammer_presenters.h"

#include "presenters/warhammer/battle_setup.h"
#include "ui/warhammer/armies/armies_screen.h"
#include "ui/warhammer/attack/attack_screen.h"
#include "ui/warhammer/battle/battle_side.h"
#include "ui/warhammer/battle/board_tab.h"
#include "ui/warhammer/battle/report_tab.h"
#include "ui/warhammer/missions/missions_screen.h"

namespace tableside::warhammer {

GameViews views()
{
    const auto takesAnyFile = [](const QByteArray&) { return true; };
    return {
        .game = "warhammer",
        .dark = {0xbce35c, 0x222d14},
        .light = {0x456300, 0xe6f2c8},
        .presenters = presenters(),
        .tabs = {{BoardTab::tr("Board"), "board", makeTab<BoardTab>, PlayTab::Room::Whole},
                 {ReportTab::tr("Report"), "report", makeTab<ReportTab>}},
        .tools = {{AttackScreen::tr("40K attack"),
                   [](Journal& journal) -> ToolScreen* { return new AttackScreen(journal); }, takesAnyFile,
                   "warhammer"},
                  {AttackScreen::tr("Armies"),
                   [](Journal& journal) -> ToolScreen* { return new ArmiesScreen(journal, false); }, nullptr,
                   "warhammer", false}},
        .makeSide = makeTab<BattleSide>,
        .withStoredOptions = withSavedChoices,
        .setupTools = {{AttackScreen::tr("Armies…"),
                        [](Journal& journal) -> ToolScreen* { return new ArmiesScreen(journal, false); }, takesAnyFile},
                       {MissionsScreen::tr("Missions…"),
                        [](Journal& journal) -> ToolScreen* { return new MissionsScreen(journal); }}}};
}

} // namespace tableside::warhammer
