#include "rules/core/chance.h"
#include "rules/neutronium/adjust.h"
#include "rules/neutronium/combat.h"
#include "rules/neutronium/movement.h"
#include "rules/neutronium/odds.h"
#include "rules/neutronium/routes.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

Text chancesText(const QList<double>& chances)
{
    Texts parts;
    for (const double chance : chances)
        parts << Text::tr("%n segment(s) %1", "", int(parts.size()) + 1).with(percent(chance));
    return Text::tr("To take at least %1.").with(Text::join(parts));
}

// The tokens' strengths are not tracked, so this gives the totals that each side can have.
Text strengthsText(const Universe& universe, const Segment& held, int tokens)
{
    if (fallsAtOnce(universe, held))
        return Text::tr("undefended");
    const Bonuses bonuses = bonusesAgainst(universe, held);
    const auto [weakest, strongest] = strengthRange(tokens);
    const auto [leastHeld, mostHeld] = strengthRange(held.tokens);
    const Text verdict = weakest + bonuses.lead() > mostHeld       ? Text::tr("a sure win")
                         : strongest + bonuses.lead() <= leastHeld ? Text::tr("a sure loss")
                                                                   : Text();
    return Text::join({Text::tr("%1–%2 against %3–%4")
                           .with(weakest + bonuses.attack, strongest + bonuses.attack, leastHeld + bonuses.defence,
                                 mostHeld + bonuses.defence),
                       verdict});
}

QList<DiceSide> diceOf(const Universe& universe, const Combat& combat)
{
    const Bonuses bonuses = bonusesAgainst(universe, combat.held);
    const Text tie = Text::tr("wins a tie");
    const Text one = Text::tr("rolls one");
    DiceSide attack{universe.player(),
                    DiceSide::titleOf(universe.name(universe.player()), true),
                    DiceSide::rollOf(1),
                    {{1, 0, Text::tr("The attacker"), bonuses.attackerWinsTies ? tie : one}}};
    DiceSide defence{combat.defender(),
                     DiceSide::titleOf(universe.name(combat.defender()), false),
                     DiceSide::rollOf(1),
                     {{1, 0, Text::tr("The defender"), bonuses.attackerWinsTies ? one : tie}}};
    // Against bare ground only the race counts.
    const int ofRace = bonusesAgainst(universe, {.holder = combat.held.holder}).defence;
    attack.addBonus(bonuses.attack, nameOf(Race::MiTo));
    defence.addBonus(ofRace, nameOf(Race::MiTo));
    defence.addBonus(bonuses.defence - ofRace, Text::tr("The segment"));
    return {attack, defence};
}

} // namespace

Text prospectsOf(const Universe& universe, const Combat& combat)
{
    if (universe.rollsDice())
        return chancesText(chainChances(universe, combat));
    return Text::tr("Strength: %1.").with(strengthsText(universe, combat.held, combat.tokens));
}

Texts attackPreviews(const Universe& universe, Place from, const QMap<Place, Route>& routes, int tokens)
{
    QList<Place> targets = filtered(routes.keys(), [&](Place place) {
        return universe.board.segments[place].isRivalsOf(universe.player()) && universe.canSpend(routes[place].actions);
    });
    std::ranges::stable_sort(targets, {}, [&](Place place) { return routes[place].actions; });
    // The tokens have left by the time that they follow up, so they take no room in their hex.
    Universe underWay = universe;
    liftTokens(underWay, universe.player(), from, nowhere, tokens);
    Texts previews;
    for (const Place place : std::as_const(targets)) {
        const Segment& held = universe.board.segments[place];
        const Texts chances = mapped(chainChances(underWay, {held, place, from, tokens}), percent);
        previews << Text::tr("%1: %2").with(placeName(place), universe.rollsDice()
                                                                  ? Text::join(chances, " / ")
                                                                  : strengthsText(universe, held, tokens));
    }
    return previews;
}

Prompt attackPrompt(const Universe& universe)
{
    Prompt prompt{.id = Attack::type, .title = Attack::type.title, .text = Text::tr("What are you up against?")};
    ask(prompt, Attack{universe}, &Attack::tokens, &Attack::target);
    return prompt;
}

Prompt combatPrompt(const Universe& universe)
{
    const Combat combat = universe.combat.value_or(Combat());
    const bool hasDice = universe.rollsDice();
    const Bonuses bonuses = bonusesAgainst(universe, combat.held);
    const QString& attacker = universe.name(universe.player());
    const QString& defender = universe.name(combat.defender());
    const auto adds = [](const QString& name, int bonus) {
        return bonus == 0 ? Text() : Text::tr("%1 adds %2.").with(name, bonus);
    };
    Prompt prompt{.id = hasDice ? "combat" : "combat-strengths",
                  .title = Text::tr("Combat"),
                  .text = combat.place == nowhere
                              ? Text::tr("Combat with %1.").with(defender)
                              : Text::tr("Combat with %1 for %2.").with(defender, placeName(combat.place)),
                  .reminder = hasDice ? Text::tr("One die each, before any bonus. More tokens add nothing.")
                                      : Text::tr("Add up the strengths of each side’s tokens."),
                  .notes = {Text::join({adds(attacker, bonuses.attack), adds(defender, bonuses.defence),
                                        Text::tr("%1 wins a tie.").with(bonuses.attackerWinsTies ? attacker : defender),
                                        prospectsOf(universe, combat)},
                                       " ")},
                  .choices = {{Text::tr("Win"), {}, entryOf(SettleCombat{universe, universe.player(), true}), 7},
                              {Text::tr("Loss"), {}, entryOf(SettleCombat{universe, universe.player(), false}), 9}}};
    ask(prompt, SettleCombat{universe}, &SettleCombat::attack, &SettleCombat::defence);
    prompt.likely = noneLikely;
    if (hasDice) {
        const double win = winChance(universe, combat.held);
        prompt.choices[0].result = percent(win);
        prompt.choices[1].result = percent(1 - win);
        prompt.sides = diceOf(universe, combat);
    }
    return prompt;
}

Prompt followUpPrompt(const Universe& universe)
{
    Prompt prompt{
        .id = universe.keepsMap ? "follow-up" : "follow-up-described",
        .title = Text::tr("Follow up"),
        .text = Text::tr("%n spare token(s) may follow up, for no action.", "", universe.spareTokens),
        .choices = {{Text::tr("Stay"), {}, entryOf(Decline{universe, universe.player(), Offer::FollowUp}), 0}}};
    ask(prompt, FollowUp{universe}, &FollowUp::to, &FollowUp::target);
    if (const QList<double> chances = followUpChances(universe); universe.rollsDice() && !chances.isEmpty())
        prompt.notes << chancesText(chances);
    // Enter on an untouched form would stay, so the form's first values have a button too.
    if (const Seat rival = universe.lastBeaten.value_or(0); !universe.keepsMap) {
        FollowUp entry{universe, universe.player(), nowhere, {universe, rival}};
        if (universe.factions[rival][Piece::Token] == 0)
            entry.target.defenders = 0;
        prompt.offer(Text::tr("Follow up"), Text::tr("against %1").with(universe.name(rival)), entry, 7);
    }
    for (const Place place : openFollowUps(universe).mid(0, 9)) {
        const Segment& held = universe.board.segments[place];
        const Seat defender = held.holder.value_or(0);
        const Text chance =
            universe.rollsDice() ? percent(winChance(universe, held)) : strengthsText(universe, held, 1);
        prompt.offer(placeName(place), Text::join({universe.name(defender), chance}),
                     FollowUp{universe, universe.player(), place}, int(prompt.choices.size()));
    }
    return prompt;
}

} // namespace tableside::neutronium
