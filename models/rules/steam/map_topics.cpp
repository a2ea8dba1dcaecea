#include "rules/steam/map_topics.h"

#include "rules/steam/settle.h"
#include "rules/steam/track_prices.h"

namespace tableside::steam {
namespace {

Text line(const Text& label, const Text& value)
{
    return value.isEmpty() ? Text() : Text::tr("%1: %2.").with(label, value);
}

Text onlyWith(const QList<int>& players, const Text& rule)
{
    return players.isEmpty()
               ? rule
               : Text::tr("With %1 players: %2").with(Text::join(mapped<Text>(players, std::identity())), rule);
}

Text terrainCosts(const Map& map)
{
    if (map.has(Rule::TotalsOnly))
        return Text::tr("as the map’s topic says");
    return Text::join(mapped(map.terrains, [](const Terrain& terrain) {
        return Text::tr("%1 %2").with(terrainName(terrain.id), dollars(terrain.cost));
    }));
}

Text actionNames(const Map& map, const QList<Action>& actions)
{
    return Text::join(mapped(actions, [&](Action action) { return map.actionName(action); }));
}

// The editor's own labels name the numbers that are not the base ones.
template <typename Numbers>
Texts changedNumbers(const Numbers& numbers)
{
    const QJsonObject own = write(numbers);
    const QJsonObject base = write(Numbers());
    return mapped(describe<Numbers>(Reader({})), [&](const Field& field) {
        return own[field.key] == base[field.key] ? Text() : line(field.label, own[field.key].toInt());
    });
}

Texts actionLines(const Map& map)
{
    QList<Action> lacking;
    for (int action = 0; action < int(Action::None); ++action) {
        if (!map.actions.contains(Action(action)))
            lacking << Action(action);
    }
    const Text notOffered = Text::tr("Not on offer");
    Texts lines{line(notOffered, actionNames(map, lacking))};
    for (const WithheldAction& each : map.withheld)
        lines << onlyWith(each.players, line(notOffered, nameOf(each.action)));
    for (const OwnAction& own : map.ownActions)
        lines << line(Text::fromData(own.name), Text::fromData(own.reminder));
    if (const std::optional<Alternation>& pair = map.alternation)
        lines << onlyWith(
            pair->players,
            (pair->isByLot
                 ? Text::tr("One of %1 and %2, drawn by lot, is closed in odd rounds, and the other in even rounds.")
                 : Text::tr("%1 is closed in odd rounds, and %2 in even rounds."))
                .with(nameOf(pair->odd), nameOf(pair->even)));
    return lines;
}

Texts trackLines(const Map& map)
{
    Texts lines{map.has(Rule::TotalsOnly) ? Text() : line(Text::tr("The cost of a simple tile"), terrainCosts(map))};
    lines << changedNumbers(map.track) << feesText(map.buildFees, false) << feesText(map.engineerFees, true);
    for (const LateTerrain& late : map.lateTerrains)
        lines << onlyWith(
            late.players,
            Text::tr("%1 takes no track before round %2.").with(terrainName(late.terrain), late.fromRound));
    for (const PrintedLink& link : map.ownLinks) {
        lines << Text::join({Text::tr("%1 costs %2, and counts as a tile and as one section.")
                                 .with(Text::fromData(link.name), dollars(link.cost)),
                             link.mostATurn ? line(Text::tr("Most in one turn"), *link.mostATurn) : Text()},
                            " ");
    }
    return lines;
}

Texts linesOf(const Map& map)
{
    const auto rounds = [&](int players) { return Text::tr("%1 for %2 players").with(map.rounds[players], players); };
    Texts lines{line(Text::tr("Rounds"), Text::join(mapped(map.rounds.keys(), rounds))),
                line(Text::tr("Starting cash"), dollars(map.startingCash))};
    lines << trackLines(map) << actionLines(map) << changedNumbers(map.numbers) << newCitiesText(map);
    for (size_t rule = 0; rule < ruleIds.size(); ++rule)
        lines << (map.rules[rule] ? effectOf(Rule(rule)) : Text());
    if (map.levy)
        lines << Text::tr("%1: before income, one die sets what everyone pays, from 1 to 6: %2. What cash cannot pay "
                          "comes off income.")
                     .with(Text::fromData(map.levy->name), Text::join(mapped(map.levy->byDie, dollars)));
    for (const DeliveryBonus& bonus : map.bonuses)
        lines << line(bonus.name(), Text::tr("+%1 income").with(bonus.income));
    lines << mapped(map.setupSteps, Text::fromData);
    lines << mapped(map.reminders, [](const Reminder& reminder) { return Text::fromData(reminder.text); });
    for (size_t side = 0; side < sideIds.size(); ++side)
        lines << line(side == 0 ? Text::tr("Light, from 1 to 6") : Text::tr("Dark, from 1 to 6"),
                      Text::join(mapped<Text>(map.cities[side], std::identity())));
    return filtered(lines << Text::fromData(map.open), std::not_fn(&Text::isEmpty));
}

} // namespace

Text newCitiesText(const Map& map)
{
    if (map.newCities.size() == qsizetype(newCityIds.size()))
        return {};
    const Texts letters = mapped<Text>(map.newCities, [](int city) { return QString(newCityIds[city]); });
    return line(Text::tr("New cities in play"), letters.isEmpty() ? Text::tr("None") : Text::join(letters));
}

QMap<QString, Text> ruleValuesOf(const Table& table)
{
    const Map& map = *table.map;
    const int players = table.players.count();
    return {{"map", map.title()},
            {"startingCash", dollars(map.startingCash)},
            {"players", players},
            {"rounds", table.lastRound},
            {"terrainCosts", terrainCosts(map)},
            {"reduction", reductionBands(map)},
            {"actions", actionNames(map, map.actionsFor(players))},
            {"dice", table.growthDice()},
            {"mostShares", map.numbers.mostShares},
            {"incomePoints", map.numbers.incomePoints},
            {"sharePoints", map.numbers.sharePoints},
            {"tiles", map.track.tiles},
            {"engineerTiles", tilesATurn(map, true)},
            {"coexistExtra", dollars(map.track.coexistExtra)},
            {"crossingExtra", dollars(map.track.crossingExtra)},
            {"townCost", dollars(map.track.townCost)},
            {"exitCost", dollars(map.track.exitCost)},
            {"toCrossingCost", dollars(map.track.toCrossingCost)},
            {"townReplaceCost", dollars(map.track.townReplaceCost)},
            {"replaceCost", dollars(map.track.replaceCost)},
            {"redirectCost", dollars(map.track.redirectCost)}};
}

QList<RuleList> mapTopics(const Map& inPlay)
{
    QList<RuleList> topics = mapped(builtInMaps(), [](const Map& map) {
        return RuleList{"map-" + map.id, Text::tr("Map: %1").with(map.title()), linesOf(map), "peer"};
    });
    const Map* builtIn = firstWith(builtInMaps(), inPlay.id, &Map::id);
    if (!builtIn || builtIn->toJson() != inPlay.toJson())
        topics << RuleList{"map-in-play", Text::tr("This play’s map: %1").with(inPlay.title()), linesOf(inPlay), "app"};
    return topics;
}

} // namespace tableside::steam
