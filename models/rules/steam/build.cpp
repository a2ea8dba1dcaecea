#include "rules/steam/forecast.h"
#include "rules/steam/phases.h"
#include "rules/steam/tiles.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

constexpr int usualTiles = 3;

int tileLimit(const Company& company)
{
    return company.action == Action::Engineer ? usualTiles + 1 : usualTiles;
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
    const int count = tileLimit(company);
    if (count * plain.cost <= company.cash) {
        QJsonArray tiles;
        while (tiles.size() < count)
            tiles << QJsonObject{{"tile", "simple"}, {"terrain", plain.id}};
        choices.prepend({Text::tr("%n plain tile(s) for %1", "", count).with(dollars(count * plain.cost)),
                         result(count * plain.cost), entryBy(table, player, "build", {{"tiles", tiles}})});
    }
    return choices;
}

} // namespace

void apply(Table& table, const Build& entry, Referee& referee)
{
    takeTurn(table, Phase::Build, entry.player, referee);
    Company& company = table[entry.player];
    int cost = entry.typedCost.value_or(0);
    int sections = sectionsFor(cost);
    for (const Tile& tile : entry.tiles) {
        cost += costOf(tile, *table.map);
        sections += sectionsIn(tile);
    }
    if (entry.tiles.size() > tileLimit(company))
        referee.breach(Text::tr("%1 may build %2 tiles this round, not %3.")
                           .with(table.name(entry.player), tileLimit(company), int(entry.tiles.size())));
    if (cost > 0 && cost > company.cash)
        referee.breach(Text::tr("Track is paid from cash: this costs %1, and %2 has %3.")
                           .with(dollars(cost), table.name(entry.player), dollars(company.cash)));
    if (entry.urbanizes)
        urbanize(table, entry, referee);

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
                 .text = Text::tr("Tap the tiles that you lay, up to %1.").with(tileLimit(company)),
                 .player = player,
                 .reminder = Text::tr("Start from a city or your own track, never a rival’s. Keep all track that you "
                                      "replace. An unfinished link that you do not extend loses its owner."),
                 .choices = buildChoices(table, player),
                 .entry = entryBy(table, player, "build"),
                 .fields = {tilesField(table, tileLimit(company))}};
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
    return {tiles, total};
}

QList<Prompt> buildForms(const Table& table)
{
    const Field urbanizes = Field::flag("urbanize", Text::tr("A new city, letter not noted")).optional();
    Prompt total = entryForm("build", Text::tr("Build, as a total"),
                             {actorField(table), Field::number("cost", Text::tr("Total cost"), 0, largestAmount, 0),
                              newCityField(table), urbanizes});
    total.id = "build-total";
    return {entryForm("build", Text::tr("Build, tile by tile"),
                      {actorField(table), tilesField(table, usualTiles + 2), newCityField(table), urbanizes}),
            total};
}

} // namespace tableside::steam
