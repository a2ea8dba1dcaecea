#include "rules/steam/forecast.h"
#include "rules/steam/phases.h"
#include "rules/steam/tiles.h"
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

void applyMapRules(Table& table, const Build& entry, Referee& referee)
{
    int towns = entry.typedTowns;
    for (const Tile& tile : entry.tiles) {
        towns += tile.kind == Tile::Kind::Town && tile.work == Tile::Work::Place ? 1 : 0;
        if (tile.work == Tile::Work::Link && std::exchange(table.hasDirectLink, true))
            referee.breach(Text::tr("The direct link is built already."));
    }
    if (table.map->has(Rule::TownIncome))
        referee.add(entry.player, "income", table[entry.player].income, towns, nameOf(Rule::TownIncome));
    if (!entry.transcontinental.isEmpty())
        payTranscontinental(table, entry.transcontinental, referee);
}

Text buildSummary(const Table& table, const Build& entry, int cost)
{
    const QString& name = table.name(entry.player);
    Text built = Text::tr("%1 builds no track").with(name);
    if (!entry.tiles.isEmpty())
        built = Text::tr("%1 builds %n tile(s) for %2", "", int(entry.tiles.size())).with(name, dollars(cost));
    else if (cost > 0)
        built = Text::tr("%1 builds for %2").with(name, dollars(cost));
    if (entry.newCity)
        return Text::tr("%1 and places new city %2").with(built, QString(newCityIds[*entry.newCity]));
    return entry.urbanizes ? Text::tr("%1 and places a new city").with(built) : built;
}

QList<Field> totalFields(const Table& table, int most)
{
    QList<Field> fields{Field::number("cost", Text::tr("Total cost"), 0, most, 0)};
    if (table.map->has(Rule::TownIncome))
        fields << Field::number("towns", Text::tr("New town tiles"), 0, 4, 0);
    return fields;
}

Field tilesField(const Field& tile, int most)
{
    return Field::list("tiles", Text::tr("Tiles"), tile, 0, most);
}

QList<Choice> buildChoices(const Table& table, Seat player)
{
    const Company& company = table[player];
    const auto result = [&](int cost) {
        return Text::join({Text::tr("leaves %1").with(dollars(company.cash - cost)), inBrief(forecast(company, cost))});
    };
    QList<Choice> choices{
        {Text::tr("Build nothing"), result(0), entryBy(table, player, "build", {{"tiles", QJsonArray()}}), 0}};

    const Terrain& plain = table.map->terrains.front();
    const int count = tileLimit(table, player);
    const int cost = priceOf(table, player, QList<Tile>(count));
    if (cost <= company.cash) {
        QJsonArray tiles;
        while (tiles.size() < count)
            tiles << QJsonObject{{"tile", "simple"}, {"terrain", plain.id}};
        choices.prepend({Text::tr("%n plain tile(s) for %1", "", count).with(dollars(cost)), result(cost),
                         entryBy(table, player, "build", {{"tiles", tiles}})});
    }
    return choices;
}

} // namespace

void apply(Table& table, const Build& entry, Referee& referee)
{
    takeTurn(table, Phase::Build, entry.player, referee);
    Company& company = table[entry.player];
    const int cost = entry.typedCost.value_or(priceOf(table, entry.player, entry.tiles));
    int sections = sectionsFor(entry.typedCost.value_or(0));
    for (const Tile& tile : entry.tiles)
        sections += sectionsIn(tile);
    if (entry.tiles.size() > tileLimit(table, entry.player))
        referee.breach(Text::tr("%1 may build %2 tiles this round, not %3.")
                           .with(table.name(entry.player), tileLimit(table, entry.player), int(entry.tiles.size())));
    if (cost > 0 && cost > company.cash)
        referee.breach(Text::tr("Track is paid from cash: this costs %1, and %2 has %3.")
                           .with(dollars(cost), table.name(entry.player), dollars(company.cash)));
    if (entry.urbanizes)
        placeNewCity(table, entry.player, entry.newCity, referee);

    applyMapRules(table, entry, referee);
    company.sectionsBuilt += sections;
    referee.add(entry.player, "cash", company.cash, -cost, Text::tr("Built track"));
    referee.say(buildSummary(table, entry, cost));
    endTurn(table);
}

QList<Prompt> buildPrompts(const Table& table)
{
    if (const std::optional<Prompt> urbanization = urbanizationPrompt(table))
        return {*urbanization};
    const Seat player = table.due.front();
    const int limit = tileLimit(table, player);
    const bool isHalved = halvesATile(table, player);
    const Field usual = usualTileField(*table.map);
    const Prompt tiles{
        .id = "build",
        .title = Text::tr("Tile by tile"),
        .text = (isHalved ? Text::tr("Tap up to %1 tiles. The dearest costs half.")
                          : Text::tr("Tap the tiles that you lay, up to %1."))
                    .with(limit),
        .player = player,
        .reminder =
            Text::tr("Join a city or your own track, never a rival’s. Never onto a city or water, off the map, or "
                     "back to the same city. Keep all track that you replace. Mark new links and towns. An "
                     "unfinished link that you do not extend loses its owner."),
        .choices = buildChoices(table, player),
        .entry = entryBy(table, player, "build"),
        .fields = {tilesField(usual, limit)}};
    QList<Prompt> ways{tiles};
    if (const Field any = tileField(*table.map); any.options.size() > usual.options.size()) {
        Prompt& all = ways.emplace_back(tiles);
        all.id = "build-any";
        all.title = Text::tr("All tiles");
        all.choices.clear();
        all.fields = {tilesField(any, limit)};
    }
    return ways << Prompt{.id = "build-total",
                          .title = Text::tr("Type the total"),
                          .text = isHalved ? Text::tr("What does your track cost, with the dearest tile at half price?")
                                           : Text::tr("What does your track cost in all?"),
                          .player = player,
                          .reminder = tiles.reminder,
                          .entry = tiles.entry,
                          .fields = totalFields(table, table[player].cash),
                          .isHabit = true};
}

QList<Prompt> buildForms(const Table& table)
{
    // A record may hold these within the build, and editing it must not lose them.
    QList<Field> extras{newCityField(table),
                        Field::flag("urbanize", Text::tr("A new city, letter not noted")).optional()};
    for (const Prompt& bonus : transcontinentalForms(table)) {
        extras << Field(bonus.fields.front()).optional();
        extras.back().key = "transcontinental";
        extras.back().label = bonus.title;
    }
    const QList<Field> actor{actorField(table)};
    Prompt total =
        entryForm("build", Text::tr("Build, as a total"), actor + totalFields(table, largestAmount) + extras);
    total.id = "build-total";
    const QList<Field> tiles{tilesField(tileField(*table.map), usualTiles + 2)};
    return {entryForm("build", Text::tr("Build, tile by tile"), actor + tiles + extras), total};
}

} // namespace tableside::steam
