#include "rules/steam/setup.h"

#include "rules/core/joining.h"
#include "rules/core/spelling.h"
#include "rules/steam/phases.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

std::shared_ptr<const Map> chosenMap(const Reader& setup)
{
    const Value given = setup["map"];
    const Value copy = setup["mapData"];
    if (given.json().isObject() ||
        (copy && wordKey(copy.json()["id"].toString()) == wordKey(given.toString(QString(usualMapId)))))
        return std::make_shared<Map>(Map::read((given.json().isObject() ? given : copy).toObject()));
    QStringList ids;
    for (const Map& map : builtInMaps())
        ids << map.id;
    return std::make_shared<Map>(builtInMaps()[given ? given.toIndex(ids) : ids.indexOf(usualMapId)]);
}

Players seatPlayers(const Value& list, const Map& map)
{
    const int fewest = map.rounds.firstKey();
    const int most = map.rounds.lastKey();
    if (const int count = int(list.json().toArray().size()); list.json().isArray() && !map.rounds.contains(count))
        throw Refusal(fewest == most
                          ? Text::tr("%1 is for %2 players, not %3.").with(map.title(), most, count)
                          : Text::tr("%1 is for %2 to %3 players, not %4.").with(map.title(), fewest, most, count));
    return Players::read(list, fewest, most);
}

void openCompany(Table& table, Seat seat, const Reader& given, Referee& referee)
{
    Company& company = table[seat];
    const Text reason = Text::tr("At the start");
    referee.set(seat, "cash", company.cash, given["cash"].toInt(0, largestAmount, table.map->startingCash), reason);
    referee.set(seat, "shares", company.shares, given["shares"].toInt(0, mostShares, startingShares), reason);
    referee.set(seat, "income", company.income, given["income"].toInt(0, largestAmount, 0), reason);
    referee.set(seat, "engine", company.engine, given["engine"].toInt(1, bestEngine, 1), reason);
    company.sectionsBuilt = given["sections"].toInt(0, largestAmount, 0);
    company.action = given["action"].toEnum(actionIds, Action::None);
    if (given["out"].toBool(false))
        goBankrupt(table, seat);
    given.refuseMisspeltKeys();
}

void openPhase(Table& table, const Value& given)
{
    const Phase phase = given.toEnum(phaseIds, phasesOfRound(table).front());
    if (phase < Phase::Scoring && !phasesOfRound(table).contains(phase))
        given.refuse(Text::tr("This round has no phase “%1”.").with(nameOf(phase)));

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

Table setUpTable(const Reader& setup, Referee& referee)
{
    Table table{chosenMap(setup)};
    table.players = seatPlayers(setup["players"], *table.map);
    table.lastRound = table.map->rounds[table.players.count()];
    table.order = table.players.seats();
    table.companies.resize(table.players.count());
    table.transcontinentalRepeats = setup["transcontinentalRepeats"].toBool(false);
    if (setup["goods"].toBool(false) && !table.map->has(Rule::NoGrowth))
        table.display = Display{.nextToFill = Place()};

    const Reader start = setup["start"].toOptionalObject();
    table.round = start["round"].toInt(1, table.lastRound, 1);
    const std::vector<Reader> given = startingNumbers(table.players, start);
    for (const Seat seat : table.players.seats())
        openCompany(table, seat, given[seat], referee);
    for (const Value& city : start["newCities"].toOptionalList(newCityIds.size()))
        table.newCities.set(city.toIndex(newCityIds));
    openPhase(table, start["phase"]);
    start.refuseMisspeltKeys();
    return table;
}

QList<Field> setupFields(const Players& players, const Reader& setup)
{
    Table table{chosenMap(setup)};
    table.lastRound = table.map->rounds.value(players.count(), 2);
    table.phase = phasesOfRound(table).front();
    const Map& map = *table.map;
    const Field numbers =
        Field::group({}, {},
                     {Field::number("cash", Text::tr("Cash"), 0, largestAmount, map.startingCash),
                      Field::number("income", Text::tr("Income"), 0, largestAmount, 0),
                      Field::number("shares", Text::tr("Shares"), 0, mostShares, startingShares),
                      Field::number("engine", Text::tr("Engine"), 1, bestEngine, 1),
                      Field::number("sections", Text::tr("Sections"), 0, largestAmount, 0), heldActionField(table)});
    QList<Option> maps;
    for (const Map& each : builtInMaps())
        maps << Option{each.id, each.title()};
    QList<Field> fields{Field::choice("map", Text::tr("Map"), maps, usualMapId)};
    if (!map.has(Rule::NoGrowth))
        fields << Field::flag("goods", Text::tr("Track the goods display")).optional();
    if (map.has(Rule::Transcontinental))
        fields << Field::flag("transcontinentalRepeats", Text::tr("A second link between the coasts pays again"))
                      .optional();
    return fields << joiningField({Field::number("round", Text::tr("Round"), 1, table.lastRound, 1), phaseField(table),
                                   Field::byPlayer("players", {}, numbers, players, players.seats()),
                                   newCitiesField(table).optional()});
}

Texts checklistFor(const Table& table)
{
    const Map& map = *table.map;
    Texts steps{
        Text::tr("%1 players play %n round(s).", "", table.lastRound).with(table.players.count()),
        Text::tr("Each player takes 20 track markers. Tableside keeps their %1, 2 shares, engine 1 and income 0.")
            .with(dollars(map.startingCash)),
        Text::tr("Leave the white cubes out of the bag."),
        map.has(Rule::NoGrowth) ? Text() : Text::tr("Fill the goods display with 52 cubes.")};
    steps.removeIf([](const Text& step) { return step.isEmpty(); });
    for (const QString& step : map.setupSteps)
        steps << Text::fromData(step);
    return openRulesOf(table) + steps;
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

Field phaseField(const Table& table)
{
    QList<Phase> phases = phasesOfRound(table);
    if (!phases.contains(Phase::Scoring))
        phases << Phase::Scoring;
    QList<Option> options;
    for (const Phase phase : std::as_const(phases))
        options << Option{.value = phaseIds[size_t(phase)], .label = nameOf(phase)};
    return Field::choice("phase", Text::tr("Phase"), options, phaseIds[size_t(std::min(table.phase, Phase::Scoring))]);
}

} // namespace tableside::steam
