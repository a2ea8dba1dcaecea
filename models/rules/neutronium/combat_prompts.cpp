#include "rules/core/chance.h"
#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

bool rollsDice(const Universe& universe)
{
    return universe.settings.is(Reading::Combat, "dice");
}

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
    const Bonuses bonuses = bonusesAgainst(universe, universe.player(), held.holder.value_or(0), held);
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

} // namespace

Text prospectsOf(const Universe& universe, const Combat& combat)
{
    if (rollsDice(universe))
        return chancesText(chainChances(universe, combat));
    Segment held = combat.held;
    held.holder = combat.defender;
    return Text::tr("Strength: %1.").with(strengthsText(universe, held, combat.tokens));
}

Texts attackPreviews(const Universe& universe, Place from, const QMap<Place, Route>& routes, int tokens)
{
    QList<Place> targets = routes.keys();
    targets.removeIf([&](Place place) {
        return !universe.board.segments[place].isRivalsOf(universe.player()) ||
               !universe.canSpend(routes[place].actions);
    });
    std::ranges::stable_sort(targets, {}, [&](Place place) { return routes[place].actions; });
    // The tokens have left by the time that they follow up, so they take no room in their hex.
    Universe underWay = universe;
    liftTokens(underWay, universe.player(), from, nowhere, tokens);
    Texts previews;
    for (const Place place : std::as_const(targets)) {
        const Segment& held = universe.board.segments[place];
        Texts chances;
        for (const double chance : chainChances(underWay, {held.holder.value_or(0), held, place, from, tokens}))
            chances << percent(chance);
        previews << Text::tr("%1: %2").with(
            placeName(place), rollsDice(universe) ? Text::join(chances, " / ") : strengthsText(universe, held, tokens));
    }
    return previews;
}

QList<Field> defenderFields(const Universe& universe)
{
    Seats rivals = universe.players.seats();
    rivals.removeOne(universe.player());
    const QList<Option> buildings{{0, Text::tr("None")},
                                  {1, nameOf(Piece::Base)},
                                  {2, Text::tr("Base +%1").with(1)},
                                  {3, Text::tr("Base +%1").with(2)},
                                  {4, Text::tr("Base +%1").with(3)},
                                  {5, nameOf(Piece::Station)}};
    QList<Field> fields{
        Field::player("defender", Text::tr("Defender"), universe.players, rivals)
            .startingOn(universe.name(universe.lastBeaten.value_or(rivals.front()))),
        Field::number("defenders", Text::tr("Their tokens"), 0, std::min(9, universe.settings.stackLimit), 1),
        Field::choice("buildings", Text::tr("Buildings"), buildings)};
    if (universe.variant == Variant::Terrain)
        fields << Field::flag("deposit", Text::tr("Deposit"));
    if (universe.hasPorts())
        fields << Field::flag("port", nameOf(Piece::Port));
    return fields;
}

QList<Field> combatFields(const Universe& universe)
{
    if (rollsDice(universe))
        return {Field::dice("attack", Text::tr("Attacker"), 1), Field::dice("defence", Text::tr("Defender"), 1)};
    const Combat combat = universe.combat.value_or(Combat());
    return {Field::number("attack", Text::tr("Attacker"), 0, 144, combat.tokens),
            Field::number("defence", Text::tr("Defender"), 0, 144, combat.held.tokens)};
}

Prompt attackPrompt(const Universe& universe)
{
    Prompt prompt = entryForm(
        "attack", Text::tr("Attack"),
        QList{Field::number("tokens", Text::tr("Your tokens"), 1, std::min(9, universe.settings.stackLimit), 1)} +
            defenderFields(universe));
    prompt.entry = entryOf(universe, "attack");
    prompt.text = Text::tr("What are you up against?");
    return prompt;
}

Prompt combatPrompt(const Universe& universe)
{
    const Combat combat = universe.combat.value_or(Combat());
    const bool hasDice = rollsDice(universe);
    const Bonuses bonuses = bonusesAgainst(universe, universe.player(), combat.defender, combat.held);
    const QString& attacker = universe.name(universe.player());
    const QString& defender = universe.name(combat.defender);
    const auto adds = [](const QString& name, int bonus) {
        return bonus == 0 ? Text() : Text::tr("%1 adds %2.").with(name, bonus);
    };
    return {.id = hasDice ? "combat" : "combat-strengths",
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
            .choices = {{Text::tr("Win"), {}, entryOf(universe, "combat", {{"won", true}}), 7},
                        {Text::tr("Loss"), {}, entryOf(universe, "combat", {{"won", false}}), 9}},
            .entry = entryOf(universe, "combat"),
            .fields = combatFields(universe)};
}

Prompt followUpPrompt(const Universe& universe)
{
    Prompt prompt{.id = universe.keepsMap ? "follow-up" : "follow-up-described",
                  .title = Text::tr("Follow up"),
                  .text = Text::tr("%n spare token(s) may follow up, for no action.", "", universe.spareTokens),
                  .choices = {{Text::tr("Stay"), {}, entryOf(universe, "decline", {{"what", "follow-up"}}), 0}},
                  .entry = entryOf(universe, "followUp"),
                  .fields =
                      universe.keepsMap ? QList{placeField(universe, "to", Text::tr("To"))} : defenderFields(universe)};
    if (const QList<double> chances = followUpChances(universe); rollsDice(universe) && !chances.isEmpty())
        prompt.notes << chancesText(chances);
    // Enter on an untouched form would stay, so the form's first values have a button too.
    if (const Seat rival = universe.lastBeaten.value_or(0); !universe.keepsMap) {
        QJsonObject entry = merged(prompt.entry, {{"defender", universe.name(rival)}});
        if (universe.factions[rival][Piece::Token] == 0)
            entry["defenders"] = 0;
        prompt.choices << Choice{Text::tr("Follow up"), Text::tr("against %1").with(universe.name(rival)), entry, 7};
    }
    for (const Place place : followUpTargets(universe, universe.spareAt).mid(0, 9)) {
        const Segment& held = universe.board.segments[place];
        const Seat defender = held.holder.value_or(0);
        const Text chance = rollsDice(universe) ? percent(winChance(universe, universe.player(), defender, held))
                                                : strengthsText(universe, held, 1);
        prompt.choices << Choice{placeName(place), Text::join({universe.name(defender), chance}),
                                 merged(prompt.entry, {{"to", placeName(place)}}), int(prompt.choices.size())};
    }
    return prompt;
}

} // namespace tableside::neutronium
