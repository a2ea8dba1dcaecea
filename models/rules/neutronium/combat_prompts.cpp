#include "rules/core/chance.h"
#include "rules/neutronium/phases.h"

namespace tableside::neutronium {

Text chainText(const Universe& universe, Seat attacker, const Combat& combat)
{
    if (!universe.settings.is(Reading::Combat, "dice"))
        return {};
    QList<double> wins{winChance(universe, attacker, combat.defender, combat.held)};
    for (const Place place : followUpTargets(universe, attacker, combat.place).mid(0, combat.tokens - 1))
        wins << winChance(universe, attacker, *universe.board.segments[place].holder, universe.board.segments[place]);
    // With no map, the other segments are taken to be like the first.
    while (!universe.keepsMap && wins.size() < combat.tokens)
        wins << double(wins.front());
    Texts chances;
    for (const double chance : chainChances(wins, universe.settings.is(Reading::FollowUp, "until-loss")))
        chances << Text::tr("%n segment(s) %1", "", int(chances.size()) + 1).with(percent(chance));
    return Text::tr("To take at least %1.").with(Text::join(chances));
}

QList<Field> defenderFields(const Universe& universe)
{
    Seats rivals = universe.players.seats();
    rivals.removeOne(universe.player());
    return {Field::player("defender", Text::tr("Defender"), universe.players, rivals),
            Field::number("defenders", Text::tr("Their tokens"), 0, 6, 1), Field::flag("deposit", Text::tr("Deposit")),
            Field::flag("port", nameOf(Piece::Port))};
}

Prompt combatPrompt(const Universe& universe)
{
    const Combat& combat = *universe.combat;
    Prompt prompt{
        .id = "combat",
        .title = Text::tr("Combat"),
        .text = Text::tr("Combat with %1.").with(universe.name(combat.defender)),
        .reminder = universe.variant == Variant::Momentum
                        ? Text::tr("Mi-TO adds 1. More tokens add nothing. The attacker wins a tie.")
                        : Text::tr("Mi-TO adds 1. More tokens add nothing. The defender wins a tie."),
        .notes = {chainText(universe, universe.player(), combat)},
        .choices = {{Text::tr("Win"), {}, entryOf(universe, "combat", {{"won", true}}), 7},
                    {Text::tr("Loss"), {}, entryOf(universe, "combat", {{"won", false}}), 9}},
        .entry = entryOf(universe, "combat"),
        .fields = {Field::dice("attack", Text::tr("Attacker"), 1), Field::dice("defence", Text::tr("Defender"), 1)}};
    if (!universe.settings.is(Reading::Combat, "dice")) {
        prompt.reminder = Text::tr("Add up the strengths of each side’s tokens.");
        prompt.fields = {Field::number("attack", Text::tr("Attacker"), 1, 144, 1),
                         Field::number("defence", Text::tr("Defender"), 1, 144, 1)};
    }
    return prompt;
}

Prompt followUpPrompt(const Universe& universe)
{
    Prompt prompt{.id = universe.keepsMap ? "follow-up" : "follow-up-described",
                  .title = Text::tr("Follow up"),
                  .text = Text::tr("%n spare token(s) may follow up, for no action.", "", universe.spareTokens),
                  .choices = {{Text::tr("Stay"), {}, {{"type", "next"}}, 0}},
                  .entry = entryOf(universe, "followUp"),
                  .fields =
                      universe.keepsMap ? QList{placeField(universe, "to", Text::tr("To"))} : defenderFields(universe)};
    for (const Place place : followUpTargets(universe, universe.player(), universe.spareAt).mid(0, 9)) {
        const Segment& held = universe.board.segments[place];
        const Text chance = universe.settings.is(Reading::Combat, "dice")
                                ? percent(winChance(universe, universe.player(), *held.holder, held))
                                : Text();
        prompt.choices << Choice{placeName(place), Text::join({universe.name(*held.holder), chance}),
                                 merged(prompt.entry, {{"to", placeName(place)}}), int(prompt.choices.size())};
    }
    return prompt;
}

} // namespace tableside::neutronium
