#include "ui/home/rules_screen.h"

#include "ui/common/layout.h"
#include "ui/common/look/theme.h"
#include "ui/common/rules/rules_panel.h"
#include "ui/common/tap_button.h"
#include "ui/home/game_tabs.h"

namespace tableside {

RulesScreen::RulesScreen(Journal& journal, const Game& game)
{
    QWidget* tabs = gameTabs(game, [this](const Game& other) { emit gameWanted(other); });
    auto* panel = new RulesPanel(Rulebook::usualPlay(game, journal.rememberedSetup(game)));
    setLayout(column(
        {row({TapButton::make(Face::ofIcon("home", tr("Home")), this, &ToolScreen::closed), {tabs, 1}}), {panel, 1}},
        panelGap));
    setFocusProxy(panel);
    connect(panel, &RulesPanel::closed, this, &ToolScreen::closed);
    connect(panel, &RulesPanel::setupWanted, this, &RulesScreen::setupWanted);
}

} // namespace tableside
