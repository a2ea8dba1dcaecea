#include "ui/neutronium/views.h"

#include "rules/neutronium/game.h"
#include "ui/neutronium/map_tab.h"
#include "ui/neutronium/pieces_side.h"

namespace tableside::neutronium {

GameViews views()
{
    return {.game = "neutronium",
            .tabs = {{MapTab::tr("Map"), makeTab<MapTab>, MapTab::promptIds()}},
            .makeSide = makeTab<PiecesSide>,
            .hasTabs = [](const State& state) { return universeOf(state).keepsMap; }};
}

} // namespace tableside::neutronium
