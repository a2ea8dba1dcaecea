#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

QList<Prompt> mapForms(const Universe& universe)
{
    const Field player = playerField(universe);
    const Field to = placeField(universe, "to", Text::tr("To"));
    return {entryForm("move", Text::tr("Move"), QList{player} + moveFields(universe)),
            entryForm("place", Text::tr("First base"), {player, placeField(universe, "segment", Text::tr("Segment"))}),
            entryForm("tile", Text::tr("Tile"),
                      QList{Field::number("hex", Text::tr("Hex"), 1, universe.board.hexes(), 1)} +
                          tilePrompt(universe).fields),
            entryForm("followUp", Text::tr("Follow up"), {to}),
            entryForm("diplomacy", Text::tr("Diplomacy"), {player, to})};
}

} // namespace

QJsonObject entryOf(const Universe& universe, const char* type, QJsonObject fields)
{
    return merged(std::move(fields), {{"type", type}, {"player", universe.name(universe.player())}});
}

Field placeField(const Universe& universe, const char* key, const Text& label)
{
    QList<Option> options;
    for (Place place = 0; place < universe.board.segments.size(); ++place)
        options << Option{placeName(place), placeName(place)};
    return Field::choice(key, label, options);
}

Field playerField(const Universe& universe, const char* key, const Text& label)
{
    return Field::player(key, label, universe.players, universe.players.seats())
        .startingOn(universe.name(universe.player()));
}

Field groundField(const QString& key, const Text& label)
{
    return Field::keyword(key, label, groundIds, {Text::tr("Plain"), Text::tr("Deposit"), Text::tr("Artifact")});
}

// Each has every field that the prompts' own entries have, so that editing one loses nothing.
QList<Prompt> formsOf(const Universe& universe)
{
    const Field player = playerField(universe);
    const auto byPlayer = [&](const char* type, const Prompt& prompt) {
        return entryForm(type, prompt.title, QList{player} + prompt.fields);
    };
    Prompt act = byPlayer("act", actPrompt(universe));
    Prompt nn = otherNnPrompt(universe);
    if (!universe.keepsMap) {
        const QList<Field> hexes{Field::number("territories", Text::tr("Hexes gained"), -19, 19, 0),
                                 playerField(universe, "from", Text::tr("From")).orNone(Text::tr("Nobody"))};
        act.fields += hexes;
        nn.fields += hexes;
    }
    QList<Prompt> forms{
        entryForm("next", Text::tr("No more tribute"), {}),
        entryForm("next", Text::tr("End the turn"), {player}),
        entryForm("decline", Text::tr("Decline"),
                  {Field::keyword("what", Text::tr("Decline"), offerIds,
                                  {Text::tr("Draw a card"), Text::tr("Follow up"), Text::tr("Tribute")})}),
        byPlayer("build", buildPrompt(universe)),
        act,
        entryForm("combat", Text::tr("Combat"), combatFields(universe)),
        entryForm("combat", Text::tr("A combat’s result"), {Field::flag("won", Text::tr("Win"))}),
        entryForm("draw", Text::tr("Draw a card"), {player, Field::flag("paradox", Text::tr("Paradox X"))}),
        entryForm("sell", Text::tr("Sell an artifact"), {player}),
        tributePrompt(universe),
        entryForm("income", Text::tr("Income"), {}),
        nn,
        endingPrompt(universe),
        notePrompt(universe)};
    if (universe.keepsMap)
        forms += mapForms(universe);
    else
        forms << entryForm("attack", Text::tr("Attack"), attackPrompt(universe).fields)
              << entryForm("followUp", Text::tr("Follow up"), defenderFields(universe));
    return forms + adjustForms(universe);
}

} // namespace tableside::neutronium
