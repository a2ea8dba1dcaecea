#include "ui/neutronium/views.h"

#include "rules/neutronium/game.h"
#include "ui/neutronium/map_tab.h"

namespace tableside::neutronium {

GameViews views()
{
    return {.game = "neutronium",
            .tabs = {{MapTab::tr("Map"), makeTab<MapTab>, {"place", "map", "follow-up"}}},
            .hasTabs = [](const State& state) { return universeOf(state).keepsMap; }};
}

} // namespace tableside::neutronium
