#include "rules/core/joining.h"
#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

// What each played last time, and for a newcomer the race that is least taken.
std::vector<Race> usualRaces(const Players& players, const Reader& setup)
{
    constexpr auto unknown = Race(raceIds.size());
    std::vector<Race> races;
    for (const Seat seat : players.seats())
        races.push_back(lastRace(players, seat, setup["campaign"].toOptionalObject()).value_or(unknown));
    for (Race& race : races) {
        if (race == unknown)
            race = std::ranges::min(std::array{Race::MiTo, Race::Terano, Race::Iit, Race::Asters}, {},
                                    [&](Race each) { return std::ranges::count(races, each); });
    }
    return races;
}

std::vector<Race> racesIn(const Players& players, const Reader& setup)
{
    std::vector<Race> races = usualRaces(players, setup);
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

Field racesField(const Players& players, const Reader& setup)
{
    const std::array details{Text::tr("blue, +1 in combat"), Text::tr("pink, diplomacy"), Text::tr("orange"),
                             Text::tr("green")};
    QList<Option> races;
    for (size_t race = 0; race < raceIds.size(); ++race)
        races << Option{raceIds[race], nameOf(Race(race)), details[race]};
    QJsonObject usual;
    for (const Race race : usualRaces(players, setup))
        usual[players.name(Seat(usual.size()))] = raceIds[size_t(race)];
    return Field::byPlayer("races", {}, Field::choice({}, Text::tr("Race"), races), players, players.seats())
        .startingOn(usual);
}

Field startField(const Players& players, bool keepsMap)
{
    QList<Field> numbers{Field::number("nn", Text::tr("Nn"), 0, 9999, 0),
                         Field::number("artifacts", Text::tr("Artifacts"), 0, 41, 0),
                         Field::number("paradoxes", Text::tr("Paradox X"), 0, 2, 0)};
    if (!keepsMap)
        numbers << Field::number("territories", Text::tr("Hexes"), 0, 19, 1)
                << Field::number("bases", Text::tr("Bases"), 0, 9, 1)
                << Field::number("ports", Text::tr("Ports"), 0, 12, 0)
                << Field::number("tokens", Text::tr("Tokens"), 0, 24, 3);
    return joiningField({Field::number("round", Text::tr("Round"), 1, 999, 1),
                         Field::byPlayer("players", {}, Field::group({}, {}, numbers), players, players.seats())});
}

void startFaction(Universe& universe, Seat seat, const Reader& given, Referee& referee)
{
    Faction& faction = universe.factions[seat];
    const auto start = [&](const char* field, int& number, int most, int usual) {
        referee.set(seat, field, number, given[field].toInt(0, most, usual), Text::tr("At the start"));
    };
    start("nn", faction.nn, 9999, universe.settings.startNn);
    start("artifacts", faction.artifacts, 41, 0);
    start("paradoxes", faction.paradoxes, 2, 0);
    universe.artifactsDrawn += faction.artifacts;
    if (universe.keepsMap)
        return;
    faction[Piece::Base] = given["bases"].toInt(0, 9, 1);
    start("tokens", faction[Piece::Token], 24, universe.settings.startTokens);
    start("territories", faction.territories, 19, 1);
    start("ports", faction[Piece::Port], 12, 0);
}

Texts additionsOf(const Universe& universe)
{
    Texts added;
    if (universe.number == 1)
        added << (universe.hasPorts()
                      ? Text::tr(
                            "This universe has movement, combat, follow-ups, income, tribute, ports and artifacts.")
                      : Text::tr("This universe has movement, combat, follow-ups, income, tribute and artifacts."));
    else if (universe.number == universe.settings.portsFrom)
        added << Text::tr("This universe adds Nuclear Ports.");
    if (universe.number == largeBoardFrom)
        added << Text::tr("This universe adds the large board, combat variants and more kinds of action.");
    if (universe.number == universe.settings.wormholeFrom)
        added << Text::tr("This universe adds the wormhole.");
    if (added.isEmpty())
        added << Text::tr("No source says what this universe adds. Keep a note of it under Adjust.");
    return added;
}

} // namespace

Text nameOf(Race race)
{
    return QString(std::array{"Mi-TO", "Terano", "Iit", "Asters"}[size_t(race)]);
}

Universe setUpUniverse(const Reader& setup, Referee& referee)
{
    Universe universe{Players::read(setup["players"], 2, 6), Settings::read(setup)};
    const Settings& settings = universe.settings;
    const Reader campaign = setup["campaign"].toOptionalObject();
    universe.campaign = campaign.json();
    universe.number = setup["universe"].toInt(1, lastUniverse, universeReached(universe.players, campaign));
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
    const std::vector<Reader> given = startingNumbers(universe.players, start);
    for (const Seat seat : universe.players.seats()) {
        startFaction(universe, seat, given[seat], referee);
        given[seat].refuseMisspeltKeys();
    }
    start.refuseMisspeltKeys();
    // The numbers of a game under way already hold what was carried into it.
    if (setup["carriesOn"].toBool(true) && !setup["start"])
        carryOver(universe, campaign, referee);
    beginPhase(universe, universe.keepsMap ? Phase::Place : Phase::Actions);
    recount(universe, referee);
    return universe;
}

QList<Field> setupFields(const Players& players, const Reader& setup)
{
    // The form may be about to move from the one universe to the other, so it has the fields of both.
    const Reader campaign = setup["campaign"].toOptionalObject();
    const int reached = universeReached(players, campaign);
    const int chosen = setup["universe"].toInt(1, lastUniverse, reached);
    const bool keepsMap = setup["map"].toBool(true);
    QList<Field> fields{racesField(players, setup),
                        Field::number("universe", Text::tr("Universe"), 1, lastUniverse, reached)};
    if (std::max(chosen, reached) >= largeBoardFrom)
        fields << Field::keyword("variant", Text::tr("Combat variant"), variantIds,
                                 {Text::tr("Another, or none"), Text::tr("Terrain"), Text::tr("Attacker’s Momentum")});
    fields << Field::flag("map", Text::tr("Keep the map"), keepsMap);
    if (bringsAnything(players, campaign, chosen) || bringsAnything(players, campaign, reached))
        fields << Field::flag("carriesOn", Text::tr("Carry on the campaign"), true);
    return fields + Settings::read(setup).fields() + QList{startField(players, keepsMap)};
}

Texts checklistOf(const Universe& universe)
{
    Texts steps{
        Text::tr("The publisher describes two games. Tableside follows the one with army tokens and an action budget. "
                 "For the one with heroes, set the actions to 0 and keep no map."),
        Text::tr("The actions, starting Nn and starting tokens are our placeholders, not the game’s values. Correct "
                 "them from your box; they are remembered.")};
    steps += additionsOf(universe) + goalsChecklist(universe);
    if (!universe.notes.value(universe.number).isEmpty())
        steps << Text::tr("Your note: %1").with(universe.notes[universe.number]);
    if (!universe.carried.isEmpty())
        steps << Text::tr("Carried over: %1.").with(Text::join(universe.carried));
    if (const Texts departures = universe.settings.departures(); !departures.isEmpty())
        steps << Text::tr("Your table’s readings. %1.").with(Text::join(departures, "; "));
    return steps << Text::tr(
               "Shuffle %n tile(s) face down. Each player places a base, and the last to place plays first.", "",
               universe.board.hexes());
}

} // namespace tableside::neutronium
