#include "presenters/history/battle_view.h"

#include "rules/core/chance.h"
#include "rules/history/battle.h"
#include "rules/history/turn.h"

namespace tableside::history {
BattleView battleViewOf(const World& world)
{
    const int region = world.invasion.value().land.region;
    return {region < 0 ? Text::tr("Battle") : Text::tr("Battle in %1").with(world.box.regionName(region)),
            forceText(world.force),
            {},
            diceOf(world)};
}

Buttons outcomesOf(const World& world)
{
    const Invasion& invasion = world.invasion.value();
    const Odds odds = battleOdds(invasion.defence, attackBonus(world), world.settings.rerollPolicy);
    Buttons outcomes{{.label = Text::tr("%1 wins").with(world.name(world.player)),
                      .result = Text::tr("The land is taken"),
                      .seat = world.player},
                     {.label = Text::tr("A tie"), .result = Text::tr("Both armies go")},
                     {.label = Text::tr("%1 holds").with(world.name(invasion.defender)),
                      .result = Text::tr("Give up, or lay siege"),
                      .seat = invasion.defender}};
    for (int result = 0; result < outcomes.size(); ++result) {
        outcomes[result].id = "result";
        outcomes[result].value = result;
        outcomes[result].figure = percent(odds[result]);
        outcomes[result].chance = odds[result];
    }
    return numbered(outcomes);
}

} // namespace tableside::history
