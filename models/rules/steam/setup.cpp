#include "rules/steam/setup.h"

#include "rules/core/spelling.h"
#include "rules/steam/actions.h"
#include "rules/steam/display.h"
#include "rules/steam/map_topics.h"
#include "rules/steam/transcontinental.h"
#include "rules/steam/turns.h"
#include "rules/steam/urbanization.h"

namespace tableside::steam {
namespace {

QList<Option> mapOptions()
{
    return mapped(builtInMaps(), [](const Map& map) { return optionFor(map, map.id); });
}

// The map is given by its id or in full. A stored play has its own copy, which stands while the id is the copy's.
std::shared_ptr<const Map> chosenMap(const std::optional<Value>& given, const std::optional<Value>& copy)
{
    const Value id = given.value_or(Value(usualMapId, {}));
    if (id.json().isObject() || (copy && wordKey(copy->json()["id"].toString()) == wordKey(id.toString())))
        return std::make_shared<Map>(Map::read((id.json().isObject() ? id : *copy).toObject()));
    return std::make_shared<Map>(builtInMaps()[OneOf{mapOptions()}.read(id)]);
}

Table emptyTable(std::shared_ptr<const Map> map, const Players& players, bool usesChips, bool tracksGoods)
{
    const int lastRound = map->rounds.value(players.count(), mostRounds);
    Table table{std::move(map), players, std::vector<Company>(players.count(), {.usesChips = usesChips}), 1, lastRound};
    if (tracksGoods && table.map->hasDisplay())
        table.display = Display{.nextToFill = firstPlaceFrom(*table.map, 0)};
    return table;
}

// A wrong count of players is refused with the map's name.
struct PlayersFor : PlayerList {
    const Map& map;

    Players read(const Value& list) const
    {
        if (const int count = int(list.json().toArray().size()); list.json().isArray() && !map.rounds.contains(count))
            throw Refusal(fewest == most
                              ? Text::tr("%1 is for %2 players, not %3.").with(map.title(), most, count)
                              : Text::tr("%1 is for %2 to %3 players, not %4.").with(map.title(), fewest, most, count));
        return PlayerList::read(list);
    }
};

struct StartingCompany : Fields<Table> {
    int cash = defaulted(&cash, "cash", Text::tr("Cash"), Number{0, largestAmount}, table().map->startingCash);
    int income = defaulted(&income, "income", Text::tr("Income"), Number{0, largestAmount});
    int shares =
        defaulted(&shares, "shares", Text::tr("Shares"), Number{0, table().map->numbers.mostShares}, startingShares);
    int engine = defaulted(&engine, "engine", Text::tr("Engine"), Number{1, bestEngine}, 1);
    int sections = defaulted(&sections, "sections", Text::tr("Sections"), Number{0, largestAmount});
    Action action = defaulted(&action, "action", Text::tr("Action"), actionOrNone(table()), Action::None);
    bool isOut = optional(&isOut, "out", Text::tr("Bankrupt"), Flag());
};

struct Start : Fields<Table> {
    int round = defaulted(&round, "round", Text::tr("Round"), Number{1, table().lastRound}, 1);
    Phase phase = defaulted(&phase, "phase", Text::tr("Phase"), phasesToJoin(table()), phasesOfRound(table()).front());
    QMap<Seat, StartingCompany> companies =
        defaulted(&companies, "players", {}, startingNumbers<StartingCompany>(table().players, table()));
    QList<int> newCities = optional(&newCities, "newCities", Text::tr("New cities"), newCityLetters());
};

OneOf alternatingActions(const Map& map)
{
    const QList<Option> all = usualActions().options;
    return {{all[int(map.alternation->odd)], all[int(map.alternation->even)]}};
}

struct Setup : Fields<> {
    // A stored play has its own copy of its map, so opening it need not read all the others.
    std::optional<Value> mapName =
        optional(&mapName, "map", Text::tr("Map"), Picked<Unread>{{}, isForForm() ? mapOptions() : QList<Option>()},
                 {.start = usualMapId});
    std::optional<Value> mapCopy = optional(&mapCopy, "mapData", {}, Unread(), hidden);
    std::shared_ptr<const Map> map = chosenMap(mapName, mapCopy);
    Players players =
        required(&players, "players", {}, PlayersFor{{map->rounds.firstKey(), map->rounds.lastKey()}, *map}, hidden);
    bool usesChips = optional(&usesChips, "chips", Text::tr("Keep the money in chips"), Flag());
    bool tracksGoods =
        optional(&tracksGoods, "goods", Text::tr("Track the goods display"), Flag(), {.isShown = map->hasDisplay()});
    bool bonusRepeats =
        optional(&bonusRepeats, "transcontinentalRepeats", Text::tr("A second link between the coasts pays again"),
                 Flag(), {.isShown = map->has(Rule::Transcontinental)});
    bool swapsClosedActions =
        map->alternation &&
        defaulted(&swapsClosedActions, "closedFirst", Text::tr("Closed in odd rounds"), alternatingActions(*map), false,
                  {.isShown = map->alternation->isByLot && isAmong(players.count(), map->alternation->players)});
    Table empty = emptyTable(map, players, usesChips, tracksGoods);
    std::optional<Start> start = optional(&start, "start", Text::tr("Join a game under way"), ObjectOf<Start>{empty});
};

void openCompany(Table& table, Seat seat, const StartingCompany& given, Referee& referee)
{
    Company& company = table[seat];
    const Text reason = Text::tr("At the start");
    referee.set(seat, "cash", company.cash, company.usesChips ? 0 : given.cash, reason);
    referee.set(seat, "shares", company.shares, given.shares, reason);
    referee.set(seat, "income", company.income, given.income, reason);
    referee.set(seat, "engine", company.engine, given.engine, reason);
    company.sectionsBuilt = given.sections;
    company.action = given.action;
    if (given.isOut)
        goBankrupt(table, seat);
}

void requireDistinctActions(const Table& table)
{
    for (const Seat seat : table.order) {
        const Action action = table[seat].action;
        if (const Seat holder = table.holderOf(action).value_or(seat); action != Action::None && holder != seat)
            throw Refusal(Text::tr("Each action is taken once a round, and %1 has %2.")
                              .with(table.name(holder), table.map->actionName(action)));
    }
}

void openPhase(Table& table, Phase phase)
{
    requirePhaseInRound(table, phase);
    // Actions given at the start of their own phase have been taken already.
    const std::vector<Company> asGiven = table.companies;
    beginPhase(table, phase);
    table.companies = asGiven;
    if (table.phase == Phase::Actions) {
        table.due.removeIf([&](Seat seat) { return table[seat].action != Action::None; });
        endTurn(table);
    }
}

} // namespace

Option optionFor(const Map& map, const QJsonValue& value)
{
    return {
        .value = value, .label = map.title(), .detail = Text::fromData(map.tagline), .playerCounts = map.rounds.keys()};
}

Table setUpTable(const Reader& json, Referee& referee)
{
    const auto setup = read<Setup>(json);
    Table table = setup.empty;
    table.order = table.players.seats();
    table.transcontinentalRepeats = setup.bonusRepeats;
    table.swapsClosedActions = setup.swapsClosedActions;

    const Start start = setup.start.value_or(Start{table});
    table.round = start.round;
    for (const Seat seat : table.players.seats())
        openCompany(table, seat, start.companies.value(seat, {table}), referee);
    // What a release has stored must still open.
    if (referee.setupOrigin == Origin::New)
        requireDistinctActions(table);
    for (const int city : start.newCities)
        table.newCities.set(city);
    if (start.phase == Phase::Shares)
        takeTheLead(table);
    openPhase(table, start.phase);
    return table;
}

QList<Field> setupFields(const Reader& setup)
{
    return describe<Setup>(setup);
}

Texts checklistFor(const Table& table)
{
    const Map& map = *table.map;
    Texts steps{
        Text::tr("%1 players play %n round(s).", "", table.lastRound).with(table.players.count()),
        (table.usesChips()
             ? Text::tr(
                   "Each player takes 20 track markers and %1. Tableside keeps their 2 shares, engine 1 and income 0.")
             : Text::tr(
                   "Each player takes 20 track markers. Tableside keeps their %1, 2 shares, engine 1 and income 0."))
            .with(dollars(map.startingCash)),
        Text::tr("Leave the white cubes out of the bag."),
        map.hasDisplay() ? Text::tr("Fill the goods display with %1 cubes.").with(placesOnDisplay(map)) : Text(),
        newCitiesText(map)};
    steps.removeIf([](const Text& step) { return step.isEmpty(); });
    return openRulesOf(table) + steps + mapped(map.setupSteps, Text::fromData);
}

Texts openRulesOf(const Table& table)
{
    Texts open;
    if (!table.map->open.isEmpty())
        open << Text::fromData(table.map->open);
    if (table.map->has(Rule::Transcontinental))
        open << transcontinentalReading(table);
    return open;
}

} // namespace tableside::steam
