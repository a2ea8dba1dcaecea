#include "ui/home/rules_screen.h"

#include "rules/core/lists.h"
#include "rules/games.h"
#include "ui/common/layout.h"
#include "ui/common/look/theme.h"
#include "ui/common/rules/rules_panel.h"
#include "ui/common/tap_button.h"
#include "ui/common/tap_grid.h"

namespace tableside {

RulesScreen::RulesScreen(Journal& journal, const Game& game)
{
    auto* tabs = new TapGrid(TapGrid::Fit::Snug);
    tabs->setTabs(mapped(games(), [](const Game& each) { return each.name.toString(); }));
    tabs->choose(int(&game - games().data()));
    auto* panel = new RulesPanel(Rulebook::usualPlay(game, journal.rememberedSetup(game)));
    setLayout(column(
        {row({TapButton::make(Face::ofIcon("home", tr("Home")), this, &ToolScreen::closed), {tabs, 1}}), {panel, 1}},
        panelGap));
    setFocusProxy(panel);
    connect(tabs, &TapGrid::tapped, this, [this](int index) { emit gameWanted(games()[index]); });
    connect(panel, &RulesPanel::closed, this, &ToolScreen::closed);
    connect(panel, &RulesPanel::setupWanted, this, &RulesScreen::setupWanted);
}

} // namespace tableside
