#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

void carryOver(Universe& universe, const Reader& setup, Referee& referee)
{
    const Reader campaign = setup["campaign"].toOptionalObject();
    universe.campaign = campaign.json();
    if (campaign["into"].toInt(1, lastUniverse + 1, 0) != universe.number || !setup["carriesOn"].toBool(true))
        return;
    for (const auto& [name, given] : campaign["players"].toOptionalObject().members()) {
        if (const std::optional<Seat> seat = universe.players.find(name)) {
            pay(universe, *seat, -given.toObject()["nn"].toInt(0, 99'999, 0), Text::tr("Carried over"), referee);
            universe.factions[*seat].artifacts = given.toObject()["artifacts"].toInt(0, 99, 0);
        }
    }
}

std::vector<Race> racesIn(const Players& players, const Reader& setup)
{
    std::vector<Race> races;
    for (const Seat seat : players.seats())
        races.push_back(Race(seat % raceIds.size()));
    for (const auto& [name, race] : setup["races"].toOptionalObject().members()) {
        if (const std::optional<Seat> seat = players.find(name))
            races[*seat] = race.toEnum<Race>(raceIds);
    }
    Seat seat = 0;
    for (const Value& player : setup["players"].toList(players.count())) {
        if (player.json().isObject())
            races[seat] = player.toObject()["race"].toEnum(raceIds, races[seat]);
        ++seat;
    }
    return races;
}

Text addedBy(const Universe& universe)
{
    if (universe.number == universe.settings.wormholeFrom)
        return Text::tr("This universe adds the wormhole.");
    if (universe.number == largeBoardFrom)
        return Text::tr("This universe adds the large board, combat variants and more kinds of action.");
    return universe.number == 1
               ? Text::tr("This universe has movement, combat, follow-ups, income, tribute, ports and artifacts.")
               : Text::tr("No source says what this universe adds. Keep a note of it under Adjust.");
}

} // namespace

Text nameOf(Race race)
{
    return QString(std::array{"Mi-TO", "Terano", "Iit", "Asters"}[size_t(race)]);
}

Universe setUpUniverse(const Reader& setup, Referee& referee)
{
    Universe universe{Players::read(setup["players"], 2, 6), Settings::read(setup),
                      setup["universe"].toInt(1, lastUniverse, 1)};
    const Settings& settings = universe.settings;
    const Variant variant = setup["variant"].toEnum(variantIds, Variant::None);
    universe.variant = universe.number >= largeBoardFrom ? variant : Variant::None;
    universe.keepsMap = setup["map"].toBool(true);
    universe.board = Board(settings.is(Reading::Board, "by-universe") ? universe.number >= largeBoardFrom
                                                                      : settings.is(Reading::Board, "large"));
    universe.order = universe.players.seats();
    for (const auto& [number, note] : setup["notes"].toOptionalObject().members())
        universe.notes[Value(number, "notes").toInt(1, lastUniverse)] = note.toString();
    for (const Race race : racesIn(universe.players, setup))
        universe.factions.push_back({race});

    const Reader start = setup["start"].toOptionalObject();
    universe.round = start["round"].toInt(1, 999, 1);
    std::vector<Reader> given(universe.factions.size(), Reader({}));
    for (const auto& [name, numbers] : start["players"].toOptionalObject().members())
        given[universe.players.seatOf(name, numbers)] = numbers.toObject();
    for (const Seat seat : universe.players.seats()) {
        Faction& faction = universe.factions[seat];
        const Text reason = Text::tr("At the start");
        pay(universe, seat, -given[seat]["nn"].toInt(0, 9999, settings.startNn), reason, referee);
        if (universe.keepsMap)
            continue;
        faction[Piece::Base] = 1;
        referee.set(seat, "tokens", faction[Piece::Token], given[seat]["tokens"].toInt(0, 24, settings.startTokens),
                    reason);
        referee.set(seat, "territories", faction.territories, given[seat]["territories"].toInt(0, 19, 1), reason);
        referee.set(seat, "ports", faction[Piece::Port], given[seat]["ports"].toInt(0, 12, 0), reason);
    }
    carryOver(universe, setup, referee);
    beginPhase(universe, universe.keepsMap ? Phase::Place : Phase::Actions);
    recount(universe, referee);
    return universe;
}

QList<Field> setupFields(const Players& players, const Reader& setup)
{
    const int number = setup["universe"].toInt(1, lastUniverse, 1);
    Field races = Field::byPlayer(
        "races", {},
        Field::keyword({}, Text::tr("Race"), raceIds,
                       {nameOf(Race::MiTo), nameOf(Race::Terano), nameOf(Race::Iit), nameOf(Race::Asters)}),
        players, players.seats());
    QJsonObject chosen;
    for (const Race race : racesIn(players, setup))
        chosen[players.name(Seat(chosen.size()))] = raceIds[size_t(race)];
    QList<Field> fields{std::move(races).startingOn(chosen),
                        Field::number("universe", Text::tr("Universe"), 1, lastUniverse, number)};
    if (number >= largeBoardFrom)
        fields << Field::keyword("variant", Text::tr("Combat variant"), variantIds,
                                 {Text::tr("Another, or none"), Text::tr("Terrain"), Text::tr("Attacker’s Momentum")});
    fields << Field::flag("map", Text::tr("Keep the map"), true);
    if (setup["campaign"].json()["into"] == number)
        fields << Field::flag("carriesOn", Text::tr("Carry on the campaign"), true);
    const Field numbers = Field::group(
        {}, {},
        {Field::number("nn", Text::tr("Nn"), 0, 9999, 0), Field::number("territories", Text::tr("Hexes"), 0, 19, 1),
         Field::number("ports", Text::tr("Ports"), 0, 12, 0), Field::number("tokens", Text::tr("Tokens"), 0, 24, 3)});
    return fields + Settings::read(setup).fields() +
           QList{Field::group("start", Text::tr("Join a game under way"),
                              {Field::number("round", Text::tr("Round"), 1, 999, 1),
                               Field::byPlayer("players", {}, numbers, players, players.seats())})
                     .optional()};
}

Texts checklistOf(const Universe& universe)
{
    Texts steps{
        Text::tr("The publisher describes two games. Tableside follows the one with army tokens and an action budget. "
                 "For the one with heroes, set the actions to 0 and keep no map."),
        Text::tr("The actions, starting Nn and starting tokens are our placeholders, not the game’s values. Correct "
                 "them from your box; they are remembered."),
        addedBy(universe)};
    if (!universe.notes.value(universe.number).isEmpty())
        steps << Text::tr("Your note: %1").with(universe.notes[universe.number]);
    return steps << Text::tr(
               "Shuffle %n tile(s) face down. Each player places a base, and the last to place plays first.", "",
               universe.board.hexes());
}

QJsonObject loreOf(const Universe& universe)
{
    QJsonObject notes;
    for (const auto [number, note] : universe.notes.asKeyValueRange())
        notes[QString::number(number)] = note;
    QJsonObject races;
    QJsonObject carried;
    for (const Seat seat : universe.players.seats()) {
        const Faction& faction = universe.factions[seat];
        races[universe.name(seat)] = raceIds[size_t(faction.race)];
        carried[universe.name(seat)] = QJsonObject{
            {"nn",
             std::clamp(universe.settings.is(Reading::CarryOver, "best") ? faction.bestNn : faction.nn, 0, 99'999)},
            {"artifacts", std::min(faction.artifacts, 99)}};
    }
    const bool movesOn = universe.phase == Phase::Finished && universe.number < lastUniverse;
    const int next = universe.number + (movesOn ? 1 : 0);
    return merged(universe.settings.toJson(),
                  {{"notes", notes},
                   {"races", races},
                   {"universe", next},
                   {"campaign", movesOn ? QJsonObject{{"into", next}, {"players", carried}} : universe.campaign}});
}

void applyNote(Universe& universe, const Reader& entry, Referee& referee)
{
    const int number = entry["universe"].toInt(1, lastUniverse, universe.number);
    universe.notes[number] = entry["text"].toString().simplified();
    referee.say(Text::tr("Note for Universe %1: %2").with(number, universe.notes[number]));
}

} // namespace tableside::neutronium
