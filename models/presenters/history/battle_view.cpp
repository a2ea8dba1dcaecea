#include "presenters/history/battle_view.h"

#include "rules/core/chance.h"
#include "rules/history/battle.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

void addBonus(BattleView::Side& side, int bonus, const Text& source)
{
    if (bonus != 0)
        side.reasons << BattleView::Reason{0, bonus, source, Text::tr("adds %1").with(bonus)};
}

} // namespace

BattleView battleViewOf(const World& world)
{
    const Invasion& invasion = world.invasion.value();
    const Defence& defence = invasion.defence;
    const auto roll = [](int dice) { return dice == 1 ? Text::tr("Roll 1 die") : Text::tr("Roll %1 dice").with(dice); };
    BattleView::Side attack{world.player,
                            Text::tr("%1 attacks").with(world.name(world.player)),
                            roll(2),
                            {{2, 0, Text::tr("The attacker"), Text::tr("keeps the higher")}}};
    addBonus(attack, world.force.bonus + invasion.cardBonus, Text::tr("Cards"));
    addBonus(attack, siegeOf(world).bonus(), Text::tr("Siege"));

    BattleView::Side held{
        invasion.defender,
        Text::tr("%1 defends").with(world.name(invasion.defender)),
        roll(defence.hasFort ? 2 : 1),
        {{1, 0, Text::tr("The defender"), defence.isBySea ? Text::tr("may re-roll one") : Text::tr("rolls one")}}};
    if (defence.hasFort)
        held.reasons << BattleView::Reason{1, 0, Text::tr("Fort"), Text::tr("adds a die")};
    addBonus(held, defence.bonus, Text::tr("The land"));
    return {invasion.land.region < 0 ? Text::tr("Battle")
                                     : Text::tr("Battle in %1").with(world.box.regionName(invasion.land.region)),
            forceText(world.force),
            {},
            {attack, held}};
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
