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

void payTranscontinental(Table& table, const Seats& winners, Referee& referee)
{
    if (winners.size() > 2)
        referee.breach(Text::tr("With more than two owners, whoever laid the last tile picks two for the bonus."));
    if (std::exchange(table.isCoastToCoast, true) && !table.transcontinentalRepeats)
        referee.breach(Text::tr("The transcontinental bonus has been paid already."));
    for (const Seat seat : winners) {
        requireInGame(table, seat);
        referee.add(seat, "income", table[seat].income, winners.size() == 1 ? 4 : 2, nameOf(Rule::Transcontinental));
    }
    referee.note(Text::tr("%1: %2").with(nameOf(Rule::Transcontinental), table.players.names(winners)));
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

QList<Field> mapBuildFields(const Table& table, bool isTotal)
{
    QList<Field> fields;
    if (isTotal && table.map->has(Rule::TownIncome))
        fields << Field::number("towns", Text::tr("New town tiles"), 0, 4, 0);
    if (table.map->has(Rule::Transcontinental) && (!table.isCoastToCoast || table.transcontinentalRepeats)) {
        QList<Option> winners;
        for (int one = 0; one < table.order.size(); ++one) {
            for (int other = one; other < table.order.size(); ++other) {
                const Seats seats =
                    one == other ? Seats{table.order[one]} : Seats{table.order[one], table.order[other]};
                winners.insert(one == other ? one : winners.size(),
                               {table.players.namesJson(seats), table.players.names(seats)});
            }
        }
        fields << Field::choice("transcontinental", Text::tr("Joins the coasts"), winners).orNone(Text::tr("No"));
    }
    return fields;
}

bool hasNewCityLeft(const Table& table)
{
    return table.newCities.count() + table.unnamedNewCities < newCityIds.size();
}

void urbanize(Table& table, const Build& entry, Referee& referee)
{
    if (table[entry.player].action != Action::Urbanization)
        referee.breach(Text::tr("Only the player who took Urbanization may place a new city."));
    if (entry.newCity && table.newCities[*entry.newCity])
        referee.breach(Text::tr("New city %1 is already on the map.").with(QString(newCityIds[*entry.newCity])));
    else if (!entry.newCity && !hasNewCityLeft(table))
        referee.breach(Text::tr("All eight new cities are on the map."));
    if (entry.newCity)
        table.newCities.set(*entry.newCity);
    else
        ++table.unnamedNewCities;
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

Field newCityField(const Table& table)
{
    QList<Option> options{{.label = Text::tr("None")}};
    for (size_t city = 0; city < newCityIds.size(); ++city) {
        const QString letter = newCityIds[city];
        if (!table.newCities[city])
            options << Option{.value = letter, .label = letter, .picture = "steam/city/" + letter};
    }
    return Field::choice("newCity", Text::tr("New city"), options).optional();
}

Field tilesField(const Table& table, int most)
{
    return Field::list("tiles", Text::tr("Tiles"), tileField(*table.map), 0, most);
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
        urbanize(table, entry, referee);

    applyMapRules(table, entry, referee);
    company.sectionsBuilt += sections;
    referee.add(entry.player, "cash", company.cash, -cost, Text::tr("Built track"));
    referee.say(buildSummary(table, entry, cost));
    endTurn(table);
}

QList<Prompt> buildPrompts(const Table& table)
{
    const Seat player = table.due.front();
    const Company& company = table[player];
    Prompt tiles{.id = "build",
                 .title = Text::tr("Tile by tile"),
                 .text = Text::tr("Tap the tiles that you lay, up to %1.").with(tileLimit(table, player)),
                 .player = player,
                 .reminder = Text::tr("Start from a city or your own track, never a rival’s. Keep all track that you "
                                      "replace. An unfinished link that you do not extend loses its owner."),
                 .choices = buildChoices(table, player),
                 .entry = entryBy(table, player, "build"),
                 .fields = {tilesField(table, tileLimit(table, player))}};
    Prompt total{.id = "build-total",
                 .title = Text::tr("Type the total"),
                 .text = Text::tr("What does your track cost in all?"),
                 .player = player,
                 .reminder = tiles.reminder,
                 .entry = tiles.entry,
                 .fields = {Field::number("cost", Text::tr("Total cost"), 0, company.cash, 0)},
                 .isHabit = true};
    if (company.action == Action::Urbanization && hasNewCityLeft(table)) {
        tiles.fields.prepend(newCityField(table));
        total.fields.prepend(newCityField(table));
    }
    tiles.fields += mapBuildFields(table, false);
    total.fields += mapBuildFields(table, true);
    return {tiles, total};
}

QList<Prompt> buildForms(const Table& table)
{
    const Field urbanizes = Field::flag("urbanize", Text::tr("A new city, letter not noted")).optional();
    Prompt total = entryForm("build", Text::tr("Build, as a total"),
                             {actorField(table), Field::number("cost", Text::tr("Total cost"), 0, largestAmount, 0),
                              newCityField(table), urbanizes});
    total.id = "build-total";
    total.fields += mapBuildFields(table, true);
    const QList<Field> byTile{actorField(table), tilesField(table, usualTiles + 2), newCityField(table), urbanizes};
    return {entryForm("build", Text::tr("Build, tile by tile"), byTile + mapBuildFields(table, false)), total};
}

} // namespace tableside::steam
