#include "rules/core/turn_rules.h"
#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

// The score is last, and has no number of its own.
constexpr std::array factionFieldIds{"nn",     "actions", "artifacts", "paradoxes", "territories", "ports",
                                     "tokens", "bases",   "colonies",  "stations",  "score"};
constexpr int firstOnTheMap = 4;
constexpr int scoreField = factionFieldIds.size() - 1;

Texts factionFieldNames()
{
    return {Text::tr("Nn"),       Text::tr("Actions"),  Text::tr("Artifacts"), Text::tr("Paradox X"),
            Text::tr("Hexes"),    Text::tr("Ports"),    Text::tr("Tokens"),    Text::tr("Bases"),
            Text::tr("Colonies"), Text::tr("Stations"), Text::tr("Score")};
}

Text adjustFaction(Universe& universe, const Reader& entry, const Text& reason, Referee& referee)
{
    const Seat seat = universe.players.seatOf(entry["player"]);
    Faction& faction = universe.factions[seat];
    const int field = entry["field"].toIndex(factionFieldIds);
    const int value = entry["value"].toInt(0, 99'999);
    if (field == scoreField) {
        referee.add(seat, "nn", faction.nn, value - standingsOf(universe).rows[seat].score, reason);
    } else if (universe.keepsMap && field >= firstOnTheMap) {
        throw Refusal(Text::tr("That follows from the map. Set the segment instead."));
    } else {
        const std::array numbers{&faction.nn,
                                 &faction.actionsLeft,
                                 &faction.artifacts,
                                 &faction.paradoxes,
                                 &faction.territories,
                                 &faction[Piece::Port],
                                 &faction[Piece::Token],
                                 &faction[Piece::Base],
                                 &faction[Piece::Colony],
                                 &faction[Piece::Station]};
        referee.set(seat, factionFieldIds[field], *numbers[field], value, reason);
    }
    return Text::tr("%1: %2").with(universe.name(seat), factionFieldNames()[field]);
}

// Returns what is on the segment now.
Text adjustSegment(Universe& universe, Place place, const Reader& entry)
{
    static constexpr std::array ids{"segment"};
    entry["field"].toIndex(ids);
    if (!universe.keepsMap || universe.combat)
        throw Refusal(universe.combat ? Text::tr("Finish the battle first.") : Text::tr("This play keeps no map."));
    const Reader given = entry["value"].toObject();
    Segment& segment = universe.board.segments[place];
    segment.ground = given["ground"].toEnum(groundIds, segment.ground);
    segment.holder = given["holder"] ? std::optional(universe.players.seatOf(given["holder"])) : std::nullopt;
    segment.tokens = given["tokens"].toInt(0, 24, 0);
    segment.colonies = given["colonies"].toInt(0, 3, 0);
    segment.hasStation = given["station"].toBool(false);
    segment.hasBase = given["base"].toBool(false) || segment.hasStation || segment.colonies > 0;
    segment.hasPort = given["port"].toBool(false);
    given.refuseMisspeltKeys();
    if (!segment.holder && (segment.tokens > 0 || segment.hasBase || segment.hasPort))
        throw Refusal(Text::tr("Say first who holds %1.").with(placeName(place)));
    universe.board.isRevealed[hexOf(place)] = true;
    return contentsOf(universe, place);
}

Text adjustUniverse(Universe& universe, const Reader& entry, Referee& referee)
{
    static constexpr std::array ids{"round", "phase", "order", "wormhole"};
    const int field = entry["field"].toIndex(ids);
    const Value value = entry["value"];
    if (field == 0) {
        universe.round = value.toInt(1, 999);
    } else if (field == 1) {
        takeBackEnding(universe, referee);
        beginPhase(universe, Phase(1 + value.toIndex(std::span(phaseIds).subspan(1, 3))));
    } else if (field == 2) {
        if (universe.isBusy())
            throw Refusal(Text::tr("This step needs an answer of its own."));
        const Seats order = universe.players.seatsOf(value);
        requireEveryoneOnce(universe.players, order, universe.order);
        universe.order = order;
        std::ranges::sort(universe.due, {}, [&](Seat seat) { return order.indexOf(seat); });
    } else {
        universe.board.wormholeEnds.clear();
        for (const Value& hex : value.toList(2))
            universe.board.wormholeEnds << hex.toInt(1, universe.board.hexes()) - 1;
        if (const QList<int>& ends = universe.board.wormholeEnds; ends.size() != 2 || ends[0] == ends[1])
            value.refuseAsNot(Text::tr("two different hexes"));
    }
    return std::array{Text::tr("Round"), Text::tr("Phase"), Text::tr("Turn order"), Text::tr("Wormhole")}[field];
}

Prompt segmentForm(const Universe& universe)
{
    return adjustForm(
        "segment", Text::tr("A segment"),
        Field::group({}, {},
                     {playerField(universe, "holder", Text::tr("Holder")).orNone(Text::tr("Nobody")),
                      Field::number("tokens", Text::tr("Tokens"), 0, 9, 0), groundField("ground", Text::tr("Ground")),
                      Field::flag("base", nameOf(Piece::Base)), Field::flag("station", nameOf(Piece::Station)),
                      Field::flag("port", nameOf(Piece::Port)),
                      Field::number("colonies", Text::tr("Colonies"), 0, 3, 0)}),
        placeField(universe, "target", Text::tr("Segment")));
}

} // namespace

Text contentsOf(const Universe& universe, Place place)
{
    const Segment& segment = universe.board.segments[place];
    const auto counted = [](const Text& label, int count) {
        return count > 0 ? Text::tr("%1: %2").with(label, count) : Text();
    };
    return Text::join(
        {segment.holder ? Text(universe.name(*segment.holder)) : Text::tr("Nobody"),
         counted(Text::tr("Tokens"), segment.tokens),
         segment.hasBase ? nameOf(segment.hasStation ? Piece::Station : Piece::Base) : Text(),
         counted(Text::tr("Colonies"), segment.colonies),
         segment.ground == Segment::Ground::Plain ? Text() : groundField({}, {}).options[int(segment.ground)].label,
         segment.hasPort ? nameOf(Piece::Port) : Text()});
}

void applyAdjust(Universe& universe, const Reader& entry, Referee& referee)
{
    const QString reason = entry["reason"].toString(QString());
    const Text value = valueText(entry["value"].json());
    referee.markAsAdjustment();
    if (entry["player"] || !entry["target"]) {
        referee.say(
            adjustmentSummary(adjustFaction(universe, entry, adjustmentReason(reason), referee), value, reason));
    } else if (entry["target"].toString() == u"game") {
        referee.say(adjustmentSummary(adjustUniverse(universe, entry, referee), value, reason));
    } else {
        const Place place = universe.board.placeNamed(entry["target"]);
        referee.say(adjustmentSummary(placeName(place), adjustSegment(universe, place, entry), reason));
    }
}

QJsonObject segmentAdjustment(const Universe& universe, Place place)
{
    const Segment& segment = universe.board.segments[place];
    const QJsonObject value{{"holder", segment.holder ? QJsonValue(universe.name(*segment.holder)) : QJsonValue()},
                            {"tokens", segment.tokens},
                            {"ground", groundIds[size_t(segment.ground)]},
                            {"base", segment.hasBase},
                            {"colonies", segment.colonies},
                            {"station", segment.hasStation},
                            {"port", segment.hasPort}};
    return {{"type", "adjust"}, {"target", placeName(place)}, {"field", "segment"}, {"value", value}};
}

Prompt wormholePrompt(const Universe& universe)
{
    QList<Option> hexes;
    for (int hex = 1; hex <= universe.board.hexes(); ++hex)
        hexes << Option{hex, hex};
    Field ends = Field::list({}, Text::tr("Wormhole"), Field::choice({}, {}, hexes), 2, 2);
    ends.isDistinct = true;
    Prompt prompt = adjustForm("wormhole", Text::tr("Wormhole"), ends);
    prompt.text = Text::tr("Which two hexes does the wormhole join?");
    return prompt;
}

QList<Prompt> adjustForms(const Universe& universe)
{
    QList<Prompt> forms;
    for (int field = 0; field <= scoreField; ++field) {
        if (!universe.keepsMap || field < firstOnTheMap || field == scoreField)
            forms << adjustForm(factionFieldIds[field], factionFieldNames()[field],
                                Field::number({}, factionFieldNames()[field], 0, 99'999, 0), playerField(universe));
    }
    forms << adjustForm("round", Text::tr("Round"), Field::number({}, Text::tr("Round"), 1, 999, universe.round))
          << adjustForm("phase", Text::tr("Phase"),
                        Field::keyword({}, Text::tr("Phase"), std::span(phaseIds).subspan(1),
                                       {nameOf(Phase::Actions), nameOf(Phase::Tribute), nameOf(Phase::Income)}))
          << adjustForm("order", Text::tr("Turn order"),
                        Field::ranking({}, Text::tr("Turn order"), universe.players, universe.order));
    if (universe.keepsMap)
        forms << segmentForm(universe);
    if (universe.keepsMap && universe.hasWormhole() && universe.settings.is(Reading::WormholeLimits, "fixed"))
        forms << wormholePrompt(universe);
    return forms;
}

} // namespace tableside::neutronium
