#include "rules/steam/growth.h"

#include "rules/steam/actions.h"
#include "rules/steam/display.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

Text arrivalAt(Table& table, int column, int rolled)
{
    if (!isInUse(*table.map, column))
        return {};
    // The line names the side already.
    const bool isUnnamed = column < cityColumns && table.map->cityOfColumn(column).isEmpty();
    const Text city = isUnnamed ? Text::tr("city %1").with(column % 6 + 1) : columnName(table, column);
    if (!table.display)
        return Text::tr("%1 +%2").with(city, std::min(rolled, placesIn(column)));
    const Texts cubes = takeCubes(table, column, rolled);
    return cubes.isEmpty() ? Text() : Text::tr("%1 gets %2").with(city, Text::join(cubes, " + "));
}

Texts arrivals(Table& table, Side side, const QList<int>& dice)
{
    Texts cities;
    for (int die = 1; die <= 6; ++die) {
        const int rolled = int(dice.count(die));
        const int column = 6 * int(side) + die - 1;
        const std::optional<int> below = newCityUnder(column);
        if (rolled == 0)
            continue;
        cities << arrivalAt(table, column, rolled);
        if (below && table.newCities[*below - cityColumns])
            cities << arrivalAt(table, *below, rolled);
        else if (below && table.unnamedNewCities > 0 && isInUse(*table.map, *below))
            cities
                << Text::tr("%1 +%2 if on the map").with(columnName(table, *below), std::min(rolled, placesIn(*below)));
    }
    cities.removeIf([](const Text& city) { return city.isEmpty(); });
    return cities;
}

Texts productionNotes(const Table& table)
{
    const std::optional<Seat> producer = table.holderOf(Action::Production);
    if (!producer)
        return {};
    const QString& name = table.name(*producer);
    // A tracked display has asked for Production's cubes already.
    if (hasUsualProduction(*table.map) && table.round > 1 && !table.display)
        return {Text::tr("Production first: %1 draws two cubes for empty places on the display.").with(name)};
    if (table.map->has(Rule::OneCubeProduction))
        return {Text::tr("Production first: %1 draws one cube, and may put it on any town.").with(name)};
    return {};
}

} // namespace

void Grow::apply(Table& table, Referee& referee) const
{
    requirePhase(table, Phase::Growth, referee);
    const bool rollsDark = !table.map->has(Rule::LightDiceOnly);
    for (const Side side : {Side::Light, Side::Dark}) {
        const QList<int>& dice = side == Side::Light ? light : dark;
        if (dice.isEmpty())
            continue;
        const int due = side == Side::Dark && !rollsDark ? 0 : table.growthDice();
        if (dice.size() != due)
            referee.breach(Text::tr("This side takes %1 dice, not %2.").with(due, int(dice.size())));
        const Text arrived = Text::join(arrivals(table, side, dice));
        referee.note((side == Side::Light ? Text::tr("Light: %1.") : Text::tr("Dark: %1."))
                         .with(arrived.isEmpty() ? Text::tr("nothing arrives") : arrived));
    }
    if (table.display && (light.isEmpty() || (dark.isEmpty() && rollsDark)))
        referee.note(Text::tr("Without the dice, take the cubes that moved off the Goods tab yourself."));
    referee.say(Text::tr("Goods growth"));
    beginNextPhase(table);
}

QList<Prompt> growthPrompts(const Table& table)
{
    Prompt prompt = formOf(Grow{table});
    const int dice = table.growthDice();
    prompt.text = table.map->has(Rule::LightDiceOnly)
                      ? Text::tr("Roll %n dice for the light side, and tap them in.", "", dice)
                      : Text::tr("Roll %n dice for each side, and tap them in.", "", dice);
    prompt.reminder = Text::tr("Each die moves the top cube of its column to the city. An empty column gives nothing.");
    prompt.notes = productionNotes(table);
    prompt.offer(Text::tr("Done at the table"),
                 table.display ? Text::tr("the Goods tab will be out of date") : Text::tr("go on without the dice"),
                 prompt.entry);
    return {prompt};
}

Text growthByHand(const Table& table)
{
    const int dice = table.growthDice();
    const Text rolling = table.map->has(Rule::LightDiceOnly)
                             ? Text::tr("Then grow the goods, with %n dice for the light side.", "", dice)
                             : Text::tr("Then grow the goods, with %n dice for each side.", "", dice);
    return Text::join(productionNotes(table) + Texts{rolling} +
                          table.map->remindersFor(phaseIds[size_t(Phase::Growth)], table.round),
                      " ");
}

} // namespace tableside::steam
