#include "rules/steam/display.h"

#include "rules/core/chance.h"
#include "rules/dice/distribution.h"

namespace tableside::steam {
namespace {

Text cubesOf(const Table& table, int column, bool canArrive)
{
    const dice::Distribution hits = dice::Distribution::binomial(table.players.count(), 1.0 / 6);
    Texts cubes;
    for (const std::optional<int> cube : table.display->columns[column]) {
        if (cube)
            cubes << Text::join(
                {colourName(cubeIds[*cube]), canArrive ? percent(hits.atLeast(int(cubes.size()) + 1)) : Text()}, " ");
    }
    return Text::join(cubes);
}

} // namespace

QStringList columnIds()
{
    QStringList ids;
    for (int column = 0; column < cityColumns; ++column)
        ids << QString(sideIds[column / 6]) + u'-' + QString::number(column % 6 + 1);
    return ids + QStringList(newCityIds.begin(), newCityIds.end());
}

Text columnName(const Table& table, int column)
{
    if (column >= cityColumns)
        return Text::tr("new city %1 (%2)")
            .with(QString(newCityIds[column - cityColumns]), colourOfNewCity(column - cityColumns));
    if (const QString city = table.map->cities[column / 6].value(column % 6); !city.isEmpty())
        return city;
    return (column < 6 ? Text::tr("light %1") : Text::tr("dark %1")).with(column % 6 + 1);
}

int placesIn(int column)
{
    return column < cityColumns ? 3 : 2;
}

// A to D sit under light 3 to 6, and E to H under dark 1 to 4.
std::optional<int> newCityUnder(int column)
{
    return column >= 2 && column < 10 ? std::optional(cityColumns + column - 2) : std::nullopt;
}

Texts takeCubes(Table& table, int column, int count)
{
    Texts taken;
    for (std::optional<int>& cube : table.display->columns[column]) {
        if (cube && taken.size() < count)
            taken << colourName(cubeIds[*std::exchange(cube, {})]);
    }
    return taken;
}

Statement displayStatement(const Table& table)
{
    Statement statement{{Text::tr("City"), Text::tr("Cubes, and the chance next growth"), Text::tr("New city")}};
    const bool willGrow = table.round < table.lastRound;
    for (int column = 0; column < cityColumns; ++column) {
        Text below;
        if (const std::optional<int> city = newCityUnder(column))
            below = Text::tr("%1: %2").with(QString(newCityIds[*city - cityColumns]),
                                            cubesOf(table, *city, willGrow && table.newCities[*city - cityColumns]));
        statement.rows << Statement::Row{{}, {columnName(table, column), cubesOf(table, column, willGrow), below}};
    }
    return statement;
}

void apply(Table& table, const PlaceCube& entry, Referee& referee)
{
    if (!table.display)
        throw Refusal(Text::tr("This play does not track the goods display."));
    Display& display = *table.display;
    if (entry.column < 0) {
        display.nextToFill.reset();
        return referee.say(Text::tr("The goods display is entered"));
    }
    auto& cubes = display.columns[entry.column];
    const int place = entry.place.value_or(int(std::ranges::find(cubes, std::optional<int>()) - cubes.begin()));
    if (place >= placesIn(entry.column))
        throw Refusal(Text::tr("%1 has no such empty place.").with(columnName(table, entry.column)));
    cubes[place] = entry.colour;
    referee.say(Text::tr("%1, place %2: %3")
                    .with(columnName(table, entry.column), place + 1,
                          entry.colour ? colourName(cubeIds[*entry.colour]) : Text::tr("None")));
    if (display.nextToFill != std::pair(entry.column, place))
        return;
    display.nextToFill =
        place + 1 < placesIn(entry.column) ? std::pair(entry.column, place + 1) : std::pair(entry.column + 1, 0);
    if (display.nextToFill->first == int(display.columns.size()))
        display.nextToFill.reset();
}

std::optional<Prompt> fillingPrompt(const Table& table)
{
    if (!table.display || !table.display->nextToFill)
        return std::nullopt;
    const auto [column, place] = *table.display->nextToFill;
    Prompt prompt{.id = "goods",
                  .title = Text::tr("Goods display"),
                  .text = Text::tr("%1, place %2 from the top: which cube?").with(columnName(table, column), place + 1),
                  .entry = {{"type", "cube"}, {"column", columnIds()[column]}, {"place", place + 1}}};
    for (const QString colour : cubeIds)
        prompt.choices << Choice{
            colourName(colour), {}, merged(prompt.entry, {{"colour", colour}}), int(prompt.choices.size()) + 1};
    prompt.choices << Choice{Text::tr("None"), {}, prompt.entry, 0}
                   << Choice{Text::tr("That is all"), {}, {{"type", "cube"}}};
    return prompt;
}

Prompt cubeForm(const Table& table)
{
    QList<Option> columns;
    for (const QString& id : columnIds())
        columns << Option{id, columnName(table, int(columns.size()))};
    QList<Option> colours;
    for (const QString colour : cubeIds)
        colours << Option{colour, colourName(colour)};
    colours << Option{{}, Text::tr("None")};
    Prompt form = entryForm(
        "cube", Text::tr("Place a cube"),
        {Field::choice("column", Text::tr("Column"), columns), Field::choice("colour", Text::tr("Colour"), colours),
         Field::choice("place", Text::tr("From the top"), {{1, 1}, {2, 2}, {3, 3}}).orNone(Text::tr("First empty"))});
    form.text = Text::tr("Where does the cube go?");
    return form;
}

} // namespace tableside::steam
