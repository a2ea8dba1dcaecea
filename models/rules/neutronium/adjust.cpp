#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

constexpr std::array factionFieldIds{"nn",    "actions", "artifacts", "paradoxes", "territories",
                                     "ports", "tokens",  "bases",     "score"};
constexpr int firstOnTheMap = 4;

Texts factionFieldNames()
{
    return {Text::tr("Nn"),    Text::tr("Actions"), Text::tr("Artifacts"), Text::tr("Paradox X"), Text::tr("Hexes"),
            Text::tr("Ports"), Text::tr("Tokens"),  Text::tr("Bases"),     Text::tr("Score")};
}

Text adjustFaction(Universe& universe, const Reader& entry, const Text& reason, Referee& referee)
{
    const Seat seat = universe.players.seatOf(entry["player"]);
    Faction& faction = universe.factions[seat];
    int field = entry["field"].toIndex(factionFieldIds);
    // Until the end, the score is the Nn.
    const bool isScore = field == int(factionFieldIds.size()) - 1;
    if (isScore && universe.phase < Phase::Ending)
        field = 0;
    if (universe.keepsMap && field >= firstOnTheMap && !isScore)
        throw Refusal(Text::tr("That follows from the map. Set the segment instead."));
    int& number = *std::array{
        &faction.nn,           &faction.actionsLeft,   &faction.artifacts,    &faction.paradoxes, &faction.territories,
        &faction[Piece::Port], &faction[Piece::Token], &faction[Piece::Base], &faction.decidingNn}[field];
    referee.set(seat, factionFieldIds[field], number, entry["value"].toInt(0, 9999), reason);
    return Text::tr("%1: %2").with(universe.name(seat), factionFieldNames()[field]);
}

Text adjustSegment(Universe& universe, const Reader& entry)
{
    static constexpr std::array ids{"holder", "tokens", "colonies", "base", "station", "port"};
    const Place place = universe.board.placeNamed(entry["target"]);
    if (!universe.keepsMap || universe.combat)
        throw Refusal(universe.combat ? Text::tr("Finish the battle first.") : Text::tr("This play keeps no map."));
    Segment& segment = universe.board.segments[place];
    const int field = entry["field"].toIndex(ids);
    const Value value = entry["value"];
    if (field == 0)
        segment.holder = value ? std::optional(universe.players.seatOf(value)) : std::nullopt;
    else if (field < 3)
        (field == 1 ? segment.tokens : segment.colonies) = value.toInt(0, 24);
    else
        *std::array{&segment.hasBase, &segment.hasStation, &segment.hasPort}[field - 3] = value.toBool();
    if (!segment.holder && field > 0)
        throw Refusal(Text::tr("Say first who holds %1.").with(placeName(place)));
    segment.tokens = segment.holder ? segment.tokens : 0;
    universe.board.isRevealed[hexOf(place)] = true;
    universe.spareTokens = 0;
    return Text::tr("%1: %2").with(placeName(place),
                                   std::array{Text::tr("Holder"), Text::tr("Tokens"), Text::tr("Colonies"),
                                              nameOf(Piece::Base), nameOf(Piece::Station), nameOf(Piece::Port)}[field]);
}

Text adjustUniverse(Universe& universe, const Reader& entry)
{
    static constexpr std::array ids{"round", "phase", "order", "wormhole"};
    const int field = entry["field"].toIndex(ids);
    const Value value = entry["value"];
    if (field == 0) {
        universe.round = value.toInt(1, 999);
    } else if (field == 1) {
        beginPhase(universe, Phase(1 + value.toIndex(std::span(phaseIds).subspan(1, 3))));
    } else if (field == 2) {
        const Seats order = universe.players.seatsOf(value);
        if (order.size() != universe.players.count() || universe.isBusy())
            throw Refusal(
                Text::tr("The order must name each of %1 once.").with(universe.players.names(universe.order)));
        universe.order = order;
        std::ranges::sort(universe.due, {}, [&](Seat seat) { return order.indexOf(seat); });
    } else {
        universe.board.wormholeEnds.clear();
        for (const Value& hex : value.toList(2))
            universe.board.wormholeEnds << hex.toInt(1, universe.board.hexes()) - 1;
    }
    return std::array{Text::tr("Round"), Text::tr("Phase"), Text::tr("Turn order"), Text::tr("Wormhole")}[field];
}

QList<Prompt> mapForms(const Universe& universe)
{
    const Field player = playerField(universe);
    const Field to = placeField(universe, "to", Text::tr("To"));
    const Field segment = placeField(universe, "target", Text::tr("Segment"));
    QList<Option> hexes;
    for (int hex = 1; hex <= universe.board.hexes(); ++hex)
        hexes << Option{hex, hex};
    const auto flag = [&](const char* field, Piece piece) {
        return adjustForm(field, nameOf(piece), Field::flag({}, nameOf(piece), true), segment);
    };
    return {
        entryForm("move", Text::tr("Move"),
                  {player, placeField(universe, "from", Text::tr("From")), to,
                   Field::number("tokens", Text::tr("Tokens"), 1, 6, 1)}),
        entryForm("place", Text::tr("First base"), {player, placeField(universe, "segment", Text::tr("Segment"))}),
        entryForm("tile", Text::tr("Tile"),
                  QList{Field::number("hex", Text::tr("Hex"), 1, universe.board.hexes(), 1)} +
                      tilePrompt(universe).fields),
        entryForm("followUp", Text::tr("Follow up"), {to}),
        entryForm("diplomacy", Text::tr("Diplomacy"), {player, to}),
        adjustForm("holder", Text::tr("A segment’s holder"), playerField(universe).orNone(Text::tr("Nobody")), segment),
        adjustForm("tokens", Text::tr("A segment’s tokens"), Field::number({}, Text::tr("Tokens"), 0, 9, 1), segment),
        adjustForm("colonies", Text::tr("Colonies"), Field::number({}, Text::tr("Colonies"), 0, 3, 0), segment),
        flag("base", Piece::Base),
        flag("station", Piece::Station),
        flag("port", Piece::Port),
        adjustForm("wormhole", Text::tr("Wormhole"),
                   Field::list({}, Text::tr("Wormhole"), Field::choice({}, {}, hexes), 2, 2))};
}

} // namespace

void applyAdjust(Universe& universe, const Reader& entry, Referee& referee)
{
    const QString reason = entry["reason"].toString(QString());
    const Text subject = entry["player"] || !entry["target"]
                             ? adjustFaction(universe, entry, adjustmentReason(reason), referee)
                         : entry["target"].toString() == u"game" ? adjustUniverse(universe, entry)
                                                                 : adjustSegment(universe, entry);
    referee.markAsAdjustment();
    referee.say(adjustmentSummary(subject, valueText(entry["value"].json()), reason));
}

QList<Prompt> formsOf(const Universe& universe)
{
    const Field player = playerField(universe);
    const auto byPlayer = [&](Prompt form) {
        form.fields.prepend(player);
        return form;
    };
    QList<Prompt> forms{
        entryForm("next", Text::tr("End the step"), {}),
        byPlayer(buildPrompt(universe)),
        byPlayer(actionPrompts(universe).back()),
        entryForm("combat", Text::tr("Combat"), {Field::flag("won", Text::tr("Win"))}),
        entryForm("draw", Text::tr("Draw a card"), {player, Field::flag("paradox", Text::tr("Paradox X"))}),
        entryForm("sell", Text::tr("Sell an artifact"), {player}),
        tributePrompt(universe),
        entryForm("income", Text::tr("Income"), {}),
        entryForm("nn", Text::tr("Other Nn"), {player, Field::number("amount", Text::tr("Nn gained"), -9999, 9999, 0)}),
        endingPrompt(universe),
        entryForm("note", Text::tr("A note on a universe"),
                  {Field::number("universe", Text::tr("Universe"), 1, lastUniverse, universe.number),
                   Field::words("text", Text::tr("Note")).startingOn(universe.notes.value(universe.number))})};
    for (int field = 0; field < (universe.keepsMap ? firstOnTheMap : int(factionFieldIds.size()) - 1); ++field)
        forms << adjustForm(factionFieldIds[field], factionFieldNames()[field],
                            Field::number({}, factionFieldNames()[field], 0, 9999, 0), player);
    forms << adjustForm("round", Text::tr("Round"), Field::number({}, Text::tr("Round"), 1, 999, universe.round))
          << adjustForm("phase", Text::tr("Phase"),
                        Field::keyword({}, Text::tr("Phase"), std::span(phaseIds).subspan(1),
                                       {nameOf(Phase::Actions), nameOf(Phase::Tribute), nameOf(Phase::Income)}))
          << adjustForm("order", Text::tr("Turn order"),
                        Field::ranking({}, Text::tr("Turn order"), universe.players, universe.order));
    if (universe.keepsMap)
        return forms + mapForms(universe);
    return forms << entryForm("attack", Text::tr("Attack"),
                              QList{Field::number("tokens", Text::tr("Tokens"), 1, 6, 1)} + defenderFields(universe))
                 << entryForm("followUp", Text::tr("Follow up"), defenderFields(universe));
}

} // namespace tableside::neutronium
