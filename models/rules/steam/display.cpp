#include "rules/steam/display.h"

#include "rules/dice/distribution.h"
#include "rules/steam/actions.h"

namespace tableside::steam {
namespace {

constexpr int cubesOfProduction = 2;

// The box has 16 black cubes, and 20 of each other colour.
int cubesInBox(int colour)
{
    return QLatin1String(cubeIds[colour]) == u"black" ? 16 : 20;
}

// Counts the cubes of one colour, or the empty places if no colour is given.
int countOnDisplay(const Table& table, std::optional<int> colour)
{
    int count = 0;
    for (int column = 0; column < allColumns; ++column) {
        if (isInUse(*table.map, column))
            count += int(std::ranges::count(std::span(table.display->columns[column]).first(placesIn(column)), colour));
    }
    return count;
}

std::optional<Place> placeAfter(const Map& map, Place place)
{
    if (place.depth + 1 < placesIn(place.column))
        return Place{place.column, place.depth + 1};
    return firstPlaceFrom(map, place.column + 1);
}

bool isProducing(const Table& table)
{
    return table.phase == Phase::Growth && table.holderOf(Action::Production) && hasUsualProduction(*table.map) &&
           table.display->cubesProduced < cubesOfProduction && !table.display->nextToFill &&
           countOnDisplay(table, std::nullopt) > 0;
}

Prompt fillingPrompt(const Table& table, Place place)
{
    Prompt prompt{.id = "goods",
                  .title = Text::tr("Goods display"),
                  .text = Text::tr("%1: which cube is in place %2, from the top?")
                              .with(columnName(table, place.column), place.depth + 1),
                  .choices = cubeChoices(table, place),
                  .entry = entryOf(PlaceCube{table})};
    prompt.choices.removeIf([&](const Choice& choice) {
        const int colour = choice.key - 1;
        return colour >= 0 && countOnDisplay(table, colour) >= cubesInBox(colour);
    });
    prompt.advancing = int(prompt.choices.size());
    prompt.offer(Text::tr("That is all"), {}, prompt.entry);
    return prompt;
}

Prompt productionPrompt(const Table& table)
{
    Prompt prompt = formOf(PlaceCube{table});
    prompt.id = "production";
    prompt.title = nameOf(Action::Production);
    prompt.player = table.holderOf(Action::Production);
    prompt.text = Text::tr("%1 produces cube %2 of %3: choose an empty place, then the colour.")
                      .with(table.name(*prompt.player), table.display->cubesProduced + 1, cubesOfProduction);
    prompt.offer(Text::tr("Done"), {}, entryOf(PlaceCube{table}, Schema::Job::WriteAll));
    return prompt;
}

} // namespace

OneOf columnsOf(const Table& table)
{
    OneOf type{{}, [map = table.map](int column) { return isInUse(*map, column); }};
    for (int column = 0; column < cityColumns; ++column)
        type.options << Option{QString(sideIds[column / 6]) + u'-' + QString::number(column % 6 + 1),
                               columnName(table, column)};
    for (const char* letter : newCityIds)
        type.options << Option{letter, columnName(table, int(type.options.size()))};
    return type;
}

OneOf cubeColours()
{
    OneOf type;
    for (const QString colour : cubeIds)
        type.options << Option{colour, colourName(colour)};
    type.options << Option{{}, Text::tr("None")};
    return type;
}

Text columnName(const Table& table, int column)
{
    if (column >= cityColumns)
        return Text::tr("new city %1 (%2)")
            .with(QString(newCityIds[column - cityColumns]), colourOfNewCity(column - cityColumns));
    if (const QString city = table.map->cityOfColumn(column); !city.isEmpty() && city != noCity)
        return city;
    return (column < 6 ? Text::tr("light %1") : Text::tr("dark %1")).with(column % 6 + 1);
}

int placesIn(int column)
{
    return column < cityColumns ? 3 : 2;
}

bool isInUse(const Map& map, int column)
{
    return column < cityColumns ? map.cityOfColumn(column) != noCity : map.newCities.contains(column - cityColumns);
}

int placesOnDisplay(const Map& map)
{
    int places = 0;
    for (int column = 0; column < allColumns; ++column)
        places += isInUse(map, column) ? placesIn(column) : 0;
    return places;
}

std::optional<Place> firstPlaceFrom(const Map& map, int column)
{
    while (column < allColumns && !isInUse(map, column))
        ++column;
    return column < allColumns ? std::optional(Place{column}) : std::nullopt;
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

std::optional<int> cubeAt(const Table& table, Place place)
{
    return table.display->columns[place.column][place.depth];
}

std::optional<double> chanceOfArriving(const Table& table, Place place)
{
    const bool isOnMap = place.column < cityColumns || table.newCities[place.column - cityColumns];
    if (!cubeAt(table, place) || !isOnMap || table.map->has(Rule::NoGrowth) || table.round >= table.lastRound ||
        table.phase >= Phase::Scoring)
        return std::nullopt;
    // It takes one die for this cube, and one for each cube above it.
    const auto column = std::span(table.display->columns[place.column]).first(place.depth + 1);
    const int needed =
        int(std::ranges::count_if(column, [](const std::optional<int>& cube) { return cube.has_value(); }));
    return dice::Distribution::binomial(table.growthDice(), 1.0 / 6).atLeast(needed);
}

void PlaceCube::apply(Table& table, Referee& referee) const
{
    if (!table.display)
        throw Refusal(Text::tr("This play does not track the goods display."));
    Display& display = *table.display;
    const bool isProduction = isProducing(table);
    if (!column) {
        display.nextToFill.reset();
        if (isProduction)
            display.cubesProduced = cubesOfProduction;
        return referee.say(isProduction ? Text::tr("Production is over") : Text::tr("The goods display is entered"));
    }
    auto& cubes = display.columns[*column];
    const int firstEmpty = int(std::ranges::find(cubes, std::optional<int>()) - cubes.begin());
    const Place spot{*column, place ? *place - 1 : firstEmpty};
    if (spot.depth >= placesIn(spot.column))
        throw Refusal(Text::tr("%1 has no such empty place.").with(columnName(table, spot.column)));
    // Changing a cube that is there already mends the record, and is not one of Production's.
    if (isProduction && colour && !cubes[spot.depth])
        ++display.cubesProduced;
    cubes[spot.depth] = colour;
    const Text cube = colour ? colourName(cubeIds[*colour]) : Text::tr("None");
    if (colour && countOnDisplay(table, colour) > cubesInBox(*colour))
        referee.breach(Text::tr("The box has only %1 cubes of this colour: %2.").with(cubesInBox(*colour), cube));
    referee.say(Text::tr("%1, place %2: %3").with(columnName(table, spot.column), spot.depth + 1, cube));
    if (display.nextToFill == spot)
        display.nextToFill = placeAfter(*table.map, spot);
}

std::optional<Prompt> displayPrompt(const Table& table)
{
    if (!table.display || table.phase == Phase::Finished)
        return std::nullopt;
    if (table.display->nextToFill)
        return fillingPrompt(table, *table.display->nextToFill);
    return isProducing(table) ? std::optional(productionPrompt(table)) : std::nullopt;
}

QList<Choice> cubeChoices(const Table& table, Place place)
{
    const auto entry = [&](std::optional<int> colour) {
        return entryOf(PlaceCube{table, place.column, colour, place.depth + 1});
    };
    QList<Choice> choices;
    for (int colour = 0; colour < int(cubeIds.size()); ++colour)
        choices << Choice{colourName(cubeIds[colour]), {}, entry(colour), colour + 1};
    return choices << Choice{Text::tr("None"), {}, entry({}), 0};
}

} // namespace tableside::steam
