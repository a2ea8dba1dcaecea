#include "ui/home/game_tabs.h"

#include "rules/core/lists.h"
#include "rules/games.h"
#include "ui/common/tap_grid.h"

namespace tableside {

QWidget* gameTabs(const Game& chosen, const std::function<void(const Game&)>& open)
{
    auto* tabs = new TapGrid(TapGrid::Fit::Snug);
    tabs->setTabs(mapped(games(), [](const Game& game) { return game.name.toString(); }));
    tabs->choose(int(&chosen - games().data()));
    QObject::connect(tabs, &TapGrid::tapped, tabs, [open](int index) { open(games()[index]); });
    return tabs;
}

} // namespace tableside
