#include "rules/history/phases.h"

// A form must have every field that its prompt has, or editing an entry would drop what it said.
namespace tableside::history {
namespace {

Field countField()
{
    return Field::number("value", Text::tr("Count"), 0, 99, 0);
}

QList<Prompt> battleForms(const World& world)
{
    const auto dice = [](const char* key, const Text& label, int most) {
        Field field = Field::dice(key, label, most).optional();
        field.least = 1;
        return field;
    };
    Prompt invade = invadePrompt(world);
    invade.fields << resultField(Text::tr("Not rolled yet"));
    return {invade,
            entryForm("battle", Text::tr("Battle"),
                      {resultField(Text::tr("By the dice")), dice("attack", Text::tr("Attacker"), 2),
                       dice("defence", Text::tr("Defender"), 2), dice("reroll", Text::tr("Re-roll, if due"), 1)}),
            entryForm("siege", Text::tr("Siege"), {Field::flag("token", Text::tr("With a siege token"))}),
            entryForm("withdraw", Text::tr("Give up"), {}),
            entryForm("maraud", Text::tr("Structures reduced"), {countField()})};
}

QList<Prompt> turnForms(const World& world, const Field& player)
{
    QList<Field> claim{player, Field::words("empire", Text::tr("Empire")).optional()};
    return QList{entryForm("next", Text::tr("End the step"), {}),
                 entryForm("claim", Text::tr("Claim a turn"), claim << knownEmpireFields(world) << claimFields()),
                 lackPrompt(world),
                 entryForm("found", Text::tr("Found"), foundFields(world)),
                 entryForm("expand", Text::tr("Expand"), expandFields(world)),
                 entryForm("fortify", Text::tr("Fort"), {})} +
           battleForms(world) +
           QList{eventPrompt(world), entryForm("build", Text::tr("Monuments"), buildFields()),
                 entryForm("score", Text::tr("Score"), scorePrompt(world).fields)};
}

QList<Prompt> boardForms(const World& world, const Field& player)
{
    const Field structure =
        Field::keyword("structure", Text::tr("Structures"), structureIds,
                       {nameOf(Structure::Capital), nameOf(Structure::City), nameOf(Structure::Monument)});
    return {entryForm("count", Text::tr("Count armies"), {player, regionField(world), countField()}),
            entryForm("count", Text::tr("Count structures"), {player, structure, countField()}),
            entryForm("standing", Text::tr("Standing"),
                      {player, regionField(world), levelField("level", Text::tr("Standing"))})};
}

QList<Prompt> adjustForms(const World& world, const Field& player)
{
    QList<Prompt> forms{
        adjustForm("score", Text::tr("Score"), Field::number({}, Text::tr("Score"), 0, 999, 0), player)};
    for (size_t kind = 0; kind < structureIds.size(); ++kind)
        forms << adjustForm(structureIds[kind], nameOf(Structure(kind)), countField(), player);
    Texts phases;
    for (size_t phase = 0; phase < phaseIds.size(); ++phase)
        phases << nameOf(Phase(phase));
    return forms << adjustForm("round", Text::tr("Epoch"),
                               Field::number({}, Text::tr("Epoch"), 1, lastEpoch, world.epoch))
                 << adjustForm("phase", Text::tr("Phase"),
                               Field::keyword({}, Text::tr("Phase"), phaseIds, phases, int(world.phase)))
                 << adjustForm("armies", Text::tr("Armies on the card"),
                               countField().startingOn(world.force.armiesLeft.value_or(0)))
                 << adjustForm("siegeTokens", Text::tr("Siege tokens"),
                               countField().startingOn(world.force.siegeTokens))
                 << adjustForm("grid", Text::tr("Keep the grid"),
                               Field::flag({}, Text::tr("Keep the grid"), !world.keepsGrid));
}

} // namespace

QList<Prompt> formsOf(const World& world)
{
    const Field player = Field::player("player", Text::tr("Player"), world.players, world.players.seats())
                             .startingOn(world.name(world.player));
    return QList{regionForm(world)} + cardForms(world) + turnForms(world, player) + boardForms(world, player) +
           adjustForms(world, player);
}

} // namespace tableside::history
