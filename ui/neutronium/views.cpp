#include "ui/neutronium/views.h"

#include "presenters/neutronium/neutronium_presenters.h"
#include "ui/common/play/lone_battle_screen.h"
#include "ui/neutronium/map_tab.h"
#include "ui/neutronium/pieces_side.h"

namespace tableside::neutronium {

GameViews views()
{
    return {.game = "neutronium",
            .dark = {0xb9a6ff, 0x261e4d},
            .light = {0x5638c4, 0xe8e2ff},
            .presenters = presenters(),
            .tabs = {{MapTab::tr("Map"), "hex", makeTab<MapTab>, PlayTab::Room::Wide}},
            .tools = {{.title = MapTab::tr("Neutronium combat"),
                       .make = [](Journal& journal) -> ToolScreen* {
                           return new LoneBattleScreen(journal, MapTab::tr("Neutronium combat"), loneCombat(),
                                                       presenters());
                       },
                       .game = "neutronium"}},
            .makeSide = makeTab<PiecesSide>};
}

} // namespace tableside::neutronium
