#include "rules/steam/build.h"

#include "rules/steam/forecast.h"
#include "rules/steam/money.h"
#include "rules/steam/track_prices.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

QList<Tile> tilesOf(const Build& entry)
{
    return entry.tiles.value_or(QList<Tile>());
}

void applyMapRules(Table& table, const Build& entry, Referee& referee)
{
    int towns = entry.towns;
    for (const Tile& tile : tilesOf(entry)) {
        towns += tile.isNewTown() ? 1 : 0;
        const bool isDirect = tile.work == Tile::Work::Link && tile.link == 0 && table.map->has(Rule::DirectLink);
        if (isDirect && std::exchange(table.hasDirectLink, true))
            referee.breach(Text::tr("The direct link is built already."));
    }
    if (table.map->has(Rule::TownIncome))
        referee.add(entry.player, "income", table[entry.player].income, towns, nameOf(Rule::TownIncome));
    if (!entry.coastOwners.isEmpty())
        payTranscontinental(table, entry.coastOwners, referee);
}

Text buildSummary(const Table& table, const Build& entry, int cost)
{
    const QString& name = table.name(entry.player);
    Text built = Text::tr("%1 builds no track").with(name);
    if (const int count = int(tilesOf(entry).size()); count > 0)
        built = Text::tr("%1 builds %n tile(s) for %2", "", count).with(name, dollars(cost));
    else if (cost > 0)
        built = Text::tr("%1 builds for %2").with(name, dollars(cost));
    if (entry.newCity)
        return Text::tr("%1 and places new city %2").with(built, QString(newCityIds[*entry.newCity]));
    return entry.urbanizes ? Text::tr("%1 and places a new city").with(built) : built;
}

QList<Choice> buildChoices(const Table& table, Seat player)
{
    const Company& company = table[player];
    const auto result = [&](int cost) {
        return Text::join({afterPaying(company, cost), inBrief(forecast(*table.map, company, cost))});
    };
    QList<Choice> choices{
        {Text::tr("Build nothing"), result(0), entryOf(Build{table, player, {}, 0, QList<Tile>()}), 0}};

    const Tile cheapest{*table.map};
    // Where fees rise with each tile, a full build is not the usual one.
    const int limit = tileLimit(table, player);
    const QList<Tile> tiles(table.map->buildFees.isEmpty() ? limit : std::min(limit, 3), cheapest);
    const int count = int(tiles.size());
    const int cost = priceOf(table, player, tiles);
    const Text label = table.map->terrains.front().id == u"plain" ? Text::tr("%n plain tile(s) for %1", "", count)
                                                                  : Text::tr("%n simple tile(s) for %1", "", count);
    if (count > 0 && company.canPay(cost) && !isClosed(table, cheapest) && !table.map->has(Rule::TotalsOnly))
        choices.prepend({Text(label).with(dollars(cost)), result(cost), entryOf(Build{table, player, {}, 0, tiles})});
    return choices;
}

} // namespace

void Build::apply(Table& table, Referee& referee) const
{
    const QList<Tile> laid = tilesOf(*this);
    const bool placesCity = urbanizes || newCity;
    if (cost && !laid.isEmpty())
        throw Refusal(Text::tr("Give the tiles or their total cost, not both."));
    if (!cost && !tiles && !placesCity)
        throw Refusal(Text::tr("Field “%1” is missing. It must be %2.")
                          .with(fieldsOf(*this, &Build::tiles).front().key, Text::tr("a list")));
    if (!laid.isEmpty() && table.map->has(Rule::TotalsOnly))
        throw Refusal(Text::tr("On this map, give the total cost and not the tiles."));
    takeTurn(table, Phase::Build, player, referee);
    Company& company = table[player];
    const int price = cost.value_or(priceOf(table, player, laid));
    if (placesCity)
        placeNewCity(table, player, newCity, referee);
    checkTiles(table, player, laid, referee);
    if (!company.canPay(price))
        referee.breach(Text::tr("Track is paid from cash: this costs %1, and %2 has %3.")
                           .with(dollars(price), table.name(player), dollars(company.cash)));

    applyMapRules(table, *this, referee);
    company.sectionsBuilt += sectionsFor(cost.value_or(0)) + sumOf(laid, sectionsIn);
    moveMoney(table, player, -price, Text::tr("Built track"), referee);
    referee.say(buildSummary(table, *this, price));
    endTurn(table);
}

QList<Prompt> buildPrompts(const Table& table)
{
    if (const std::optional<Prompt> urbanization = urbanizationPrompt(table))
        return {*urbanization};
    const Seat player = table.due.front();
    const int limit = tileLimit(table, player);
    const bool isHalved = isEngineer(table, player) && table.map->has(Rule::HalfPriceEngineer);
    const bool isOneFree = isEngineer(table, player) && table.map->has(Rule::DearestFree);
    Prompt tiles{
        .id = "build",
        .title = Text::tr("Tile by tile"),
        .text = (isHalved    ? Text::tr("Tap up to %1 tiles. The dearest costs half.")
                 : isOneFree ? Text::tr("Tap up to %1 tiles. The dearest is free.")
                             : Text::tr("Tap the tiles that you lay, up to %1."))
                    .with(limit),
        .player = player,
        .reminder = Text::tr(
            "Join a city or your own track, never a rival’s. Mark new links and towns. An unfinished link that you "
            "do not extend loses its owner."),
        .notes = trackNotes(table, player),
        .choices = buildChoices(table, player)};
    Field& laid = ask(tiles, Build{table, player}, &Build::tiles).front().limitTo(0, limit);
    Field any = std::exchange(laid.parts.front(), TileChoice{*table.map}.usualField());
    for (Field* offered : table.map->lateTerrains.isEmpty() ? QList<Field*>() : QList{&any, &laid.parts.front()})
        offered->offerOnly([&](const Option& tile) {
            return !isClosed(table, read<Tile>(Reader(tile.value.toObject()), *table.map));
        });
    QList<Prompt> ways{tiles};
    if (any.options.size() > tiles.fields.front().parts.front().options.size()) {
        Prompt& all = ways.emplace_back(tiles);
        all.id = "build-any";
        all.title = Text::tr("All tiles");
        all.choices.clear();
        all.fields.front().parts = {any};
    }
    Prompt total{.id = "build-total",
                 .title = Text::tr("Type the total"),
                 .text = isHalved    ? Text::tr("What does your track cost, with the dearest tile at half price?")
                         : isOneFree ? Text::tr("What does your track cost, without the dearest tile?")
                         : table.map->buildFees.isEmpty() ? Text::tr("What does your track cost in all?")
                                                          : Text::tr("What does your track cost, with the fee?"),
                 .player = player,
                 .reminder = tiles.reminder,
                 .notes = tiles.notes,
                 .isHabit = true};
    ask(total, Build{table, player, 0}, &Build::cost, &Build::towns)
        .front()
        .limitTo(0, table[player].mostToSpend())
        .isOptional = false;
    if (!table.map->has(Rule::TotalsOnly))
        return ways << total;
    total.choices = tiles.choices;
    total.likely = noneLikely;
    return {total};
}

QList<Prompt> Build::variants(const Table& table)
{
    QList<Prompt> forms{formOf(Build{table}), formOf(Build{table, 0, 0})};
    forms.back().id = "build-total";
    return table.map->has(Rule::TotalsOnly) ? forms.sliced(1) : forms;
}

} // namespace tableside::steam
