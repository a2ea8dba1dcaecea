#include "rules/neutronium/setup.h"

#include "rules/neutronium/campaign.h"
#include "rules/neutronium/ending.h"
#include "rules/neutronium/goals.h"
#include "rules/neutronium/income.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

// Each player has the race that they played last time, and a newcomer the race that is least taken.
std::vector<Race> usualRaces(const Campaign& campaign)
{
    constexpr auto unknown = Race(raceIds.size());
    std::vector<Race> races;
    for (const Progress& progress : campaign.bySeat)
        races.push_back(progress.race.value_or(unknown));
    for (Race& race : races) {
        if (race == unknown)
            race = std::ranges::min(std::array{Race::MiTo, Race::Terano, Race::Iit, Race::Asters}, {},
                                    [&](Race each) { return std::ranges::count(races, each); });
    }
    return races;
}

// The keys are any names, since a name that is not at this table is passed over.
struct RacesByName : MapOf<Words, OneOf> {
    const Players& players;
    const Campaign& campaign;

    Field field() const
    {
        const std::array details{Text::tr("blue, +1 in combat"), Text::tr("pink, diplomacy"), Text::tr("orange"),
                                 Text::tr("green")};
        Field race = item.field();
        race.label = Text::tr("Race");
        for (size_t index = 0; index < details.size(); ++index)
            race.options[int(index)].detail = details[index];
        QMap<QString, int> usual;
        for (const Race each : usualRaces(campaign))
            usual[players.name(Seat(usual.size()))] = int(each);
        return Field::byKey(PlayerName{players}.field(), race).startingOn(write(usual));
    }
};

// The context says whether the map is kept. The last four then follow from it.
struct StartingFaction : Fields<bool> {
    std::optional<int> nn = optional(&nn, "nn", Text::tr("Nn"), Number{0, 9999}, {.start = 0});
    int artifacts = defaulted(&artifacts, "artifacts", Text::tr("Artifacts"), Number{0, 41});
    int paradoxes = defaulted(&paradoxes, "paradoxes", Text::tr("Paradox X"), Number{0, 2});
    int territories = table() ? 0 : defaulted(&territories, "territories", Text::tr("Hexes"), Number{0, 19}, 1);
    int bases = table() ? 0 : defaulted(&bases, "bases", Text::tr("Bases"), Number{0, 9}, 1);
    int ports = table() ? 0 : defaulted(&ports, "ports", Text::tr("Ports"), Number{0, 12});
    std::optional<int> tokens =
        table() ? 0 : optional(&tokens, "tokens", Text::tr("Tokens"), Number{0, 24}, {.start = 3});
};

struct StartContext {
    const Players& players;
    bool keepsMap;
};

struct Start : Fields<StartContext> {
    int round = defaulted(&round, "round", Text::tr("Round"), Number{1, 999}, 1);
    QMap<Seat, StartingFaction> factions =
        defaulted(&factions, "players", {}, startingNumbers<StartingFaction>(table().players, table().keepsMap));
};

struct Remembered : Fields<> {
    bool keepsMap = defaulted(&keepsMap, "map", Text::tr("Keep the map"), Flag(), true, {.startsAsGiven = true});
    QMap<int, QString> notes = defaulted(&notes, "notes", {}, MapOf{Number{1, lastUniverse}, Words()}, {}, hidden);
    std::optional<Value> campaign = optional(&campaign, "campaign", {}, Unread(), hidden);
};

// The form may be about to move from the universe reached to the one chosen, so it has the fields of both.
struct Setup : Fields<> {
    Players players = required(&players, "players", {}, PlayerList{2, 6}, hidden);
    Remembered remembered = inlined(&remembered);
    Campaign campaign = Campaign::read(players, remembered.campaign);
    QMap<QString, int> races =
        defaulted(&races, "races", {}, RacesByName{{{}, oneOf<Race>(raceIds)}, players, campaign});
    int number = defaulted(&number, "universe", Text::tr("Universe"), Number{1, lastUniverse}, campaign.reached());
    Variant variant = defaulted(&variant, "variant", Text::tr("Combat variant"),
                                OneOf{{{"none", Text::tr("Another, or none")},
                                       {"terrain", Text::tr("Terrain")},
                                       {"momentum", Text::tr("Attacker’s Momentum")}}},
                                {}, {.isShown = std::max(number, campaign.reached()) >= largeBoardFrom});
    bool carriesOn = defaulted(&carriesOn, "carriesOn", Text::tr("Carry on the campaign"), Flag(), true,
                               {.isShown = campaign.carriesInto(number) || campaign.carriesInto(campaign.reached())});
    std::optional<Start> start =
        optional(&start, "start", Text::tr("Join a game under way"), ObjectOf<Start>{{players, remembered.keepsMap}});
};

// A race may also stand beside its player's name, in the list of players.
std::vector<Race> racesIn(const Setup& setup, const Value& playerList)
{
    std::vector<Race> races = usualRaces(setup.campaign);
    for (const auto [name, race] : setup.races.asKeyValueRange()) {
        if (const std::optional<Seat> seat = setup.players.find(name))
            races[*seat] = Race(race);
    }
    Seat seat = 0;
    for (const Value& player : playerList.toList(setup.players.count())) {
        if (player.json().isObject())
            races[seat] = player.toObject()["race"].toEnum(raceIds, races[seat]);
        ++seat;
    }
    return races;
}

void startFaction(Universe& universe, Seat seat, const StartingFaction& given, Referee& referee)
{
    Faction& faction = universe.factions[seat];
    const Text reason = Text::tr("At the start");
    referee.set(seat, "nn", faction.nn, given.nn.value_or(universe.settings.startNn), reason);
    referee.set(seat, "artifacts", faction.artifacts, given.artifacts, reason);
    referee.set(seat, "paradoxes", faction.paradoxes, given.paradoxes, reason);
    universe.artifactsDrawn += faction.artifacts;
    faction[Piece::Base] = given.bases;
    referee.set(seat, "tokens", faction[Piece::Token], given.tokens.value_or(universe.settings.startTokens), reason);
    referee.set(seat, "territories", faction.territories, given.territories, reason);
    referee.set(seat, "ports", faction[Piece::Port], given.ports, reason);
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

Universe setUpUniverse(const Reader& json, Referee& referee)
{
    const auto setup = read<Setup>(json);
    Universe universe{setup.players, Settings::read(json), setup.number};
    const QString& board = universe.settings.board;
    universe.variant = setup.number >= largeBoardFrom ? setup.variant : Variant::None;
    universe.keepsMap = setup.remembered.keepsMap;
    universe.board = Board(board == u"by-universe" ? setup.number >= largeBoardFrom : board == u"large");
    universe.notes = setup.remembered.notes;
    universe.campaign = setup.campaign;
    universe.order = setup.players.seats();
    for (const Race race : racesIn(setup, json["players"]))
        universe.factions.push_back({race});

    const Start start = setup.start.value_or(Start{StartContext{setup.players, universe.keepsMap}});
    universe.round = start.round;
    for (const Seat seat : setup.players.seats())
        startFaction(universe, seat, start.factions.value(seat, {universe.keepsMap}), referee);
    // What a release has stored must still open.
    if (const Text why = whyNotThesePieces(universe); referee.setupOrigin == Origin::New && !why.isEmpty())
        throw Refusal(why);
    // The numbers of a game under way already hold what was carried into it.
    if (setup.carriesOn && !setup.start)
        carryOver(universe, referee);
    beginPhase(universe, universe.keepsMap ? Phase::Place : Phase::Actions);
    recount(universe, referee);
    return universe;
}

QList<Field> setupFields(const Reader& setup)
{
    QList<Field> fields = describe<Setup>(setup);
    // The races lead, and joining a game under way comes last.
    fields.move(0, 2);
    const Field start = fields.takeLast();
    return fields << Settings::read(setup).fields() << start;
}

QJsonObject rememberedSetupOf(const Universe& universe)
{
    const Remembered remembered{{}, universe.keepsMap, universe.notes, Value(campaignAfter(universe), {})};
    QJsonObject setup = write(remembered, noContext, Schema::Job::WriteAll);
    for (const Field& field : universe.settings.fields())
        setup[field.key] = field.initial;
    return setup;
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
