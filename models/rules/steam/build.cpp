#include "rules/steam/build.h"

#include "rules/steam/forecast.h"
#include "rules/steam/money.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

constexpr int usualTiles = 3;

bool halvesATile(const Table& table, Seat player)
{
    return table[player].action == Action::Engineer && table.map->has(Rule::HalfPriceEngineer);
}

int tileLimit(const Table& table, Seat player)
{
    return table[player].action == Action::Engineer && !halvesATile(table, player) ? usualTiles + 1 : usualTiles;
}

int priceOf(const Table& table, Seat player, const QList<Tile>& tiles)
{
    int total = 0;
    int dearest = 0;
    for (const Tile& tile : tiles) {
        total += costOf(tile, *table.map);
        dearest = std::max(dearest, costOf(tile, *table.map));
    }
    return total - (halvesATile(table, player) ? dearest / 2 : 0);
}

QList<Tile> tilesOf(const Build& entry)
{
    return entry.tiles.value_or(QList<Tile>());
}

void applyMapRules(Table& table, const Build& entry, Referee& referee)
{
    int towns = entry.towns;
    for (const Tile& tile : tilesOf(entry)) {
        towns += tile.isNewTown() ? 1 : 0;
        if (tile.work == Tile::Work::Link && std::exchange(table.hasDirectLink, true))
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
        return Text::join({afterPaying(company, cost), inBrief(forecast(company, cost))});
    };
    QList<Choice> choices{
        {Text::tr("Build nothing"), result(0), entryOf(Build{table, player, {}, 0, QList<Tile>()}), 0}};

    const QList<Tile> plain(tileLimit(table, player), Tile{*table.map});
    if (const int cost = priceOf(table, player, plain); company.canPay(cost))
        choices.prepend({Text::tr("%n plain tile(s) for %1", "", int(plain.size())).with(dollars(cost)), result(cost),
                         entryOf(Build{table, player, {}, 0, plain})});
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
    takeTurn(table, Phase::Build, player, referee);
    Company& company = table[player];
    const int price = cost.value_or(priceOf(table, player, laid));
    if (laid.size() > tileLimit(table, player))
        referee.breach(Text::tr("%1 may build %2 tiles this round, not %3.")
                           .with(table.name(player), tileLimit(table, player), int(laid.size())));
    if (!company.canPay(price))
        referee.breach(Text::tr("Track is paid from cash: this costs %1, and %2 has %3.")
                           .with(dollars(price), table.name(player), dollars(company.cash)));
    if (placesCity)
        placeNewCity(table, player, newCity, referee);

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
    const bool isHalved = halvesATile(table, player);
    Prompt tiles{
        .id = "build",
        .title = Text::tr("Tile by tile"),
        .text = (isHalved ? Text::tr("Tap up to %1 tiles. The dearest costs half.")
                          : Text::tr("Tap the tiles that you lay, up to %1."))
                    .with(limit),
        .player = player,
        .reminder = Text::tr(
            "Join a city or your own track, never a rival’s. Mark new links and towns. An unfinished link that you "
            "do not extend loses its owner."),
        .choices = buildChoices(table, player)};
    Field& laid = ask(tiles, Build{table, player}, &Build::tiles).front().limitTo(0, limit);
    const Field any = std::exchange(laid.parts.front(), TileChoice{*table.map}.usualField());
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
                 .text = isHalved ? Text::tr("What does your track cost, with the dearest tile at half price?")
                                  : Text::tr("What does your track cost in all?"),
                 .player = player,
                 .reminder = tiles.reminder,
                 .isHabit = true};
    ask(total, Build{table, player, 0}, &Build::cost, &Build::towns)
        .front()
        .limitTo(0, table[player].mostToSpend())
        .isOptional = false;
    return ways << total;
}

QList<Prompt> Build::variants(const Table& table)
{
    QList<Prompt> forms{formOf(Build{table}), formOf(Build{table, 0, 0})};
    forms.back().id = "build-total";
    return forms;
}

} // namespace tableside::steam
