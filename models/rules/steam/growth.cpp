#include "rules/steam/phases.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

constexpr int cubesInCityColumn = 3;
constexpr int cubesInNewCityColumn = 2;

// A to D sit under light 3 to 6, and E to H under dark 1 to 4.
std::optional<int> newCityUnder(Side side, int die)
{
    if (side == Side::Light)
        return die >= 3 ? std::optional(die - 3) : std::nullopt;
    return die <= 4 ? std::optional(die + 3) : std::nullopt;
}

Text columnName(const Map& map, Side side, int die)
{
    const QString city = map.cities[size_t(side)].value(die - 1);
    if (!city.isEmpty())
        return city;
    return (side == Side::Light ? Text::tr("light %1") : Text::tr("dark %1")).with(die);
}

Texts arrivals(const Table& table, Side side, const QList<int>& dice)
{
    Texts cities;
    for (int die = 1; die <= 6; ++die) {
        const int rolled = int(dice.count(die));
        if (rolled == 0)
            continue;
        cities << Text::tr("%1 +%2").with(columnName(*table.map, side, die), std::min(rolled, cubesInCityColumn));
        const std::optional<int> city = newCityUnder(side, die);
        if (!city || (!table.newCities[*city] && table.unnamedNewCities == 0))
            continue;
        cities << (table.newCities[*city] ? Text::tr("new city %1 (%2) +%3")
                                          : Text::tr("new city %1 (%2) +%3 if on the map"))
                      .with(QString(newCityIds[*city]), colourOfNewCity(*city), std::min(rolled, cubesInNewCityColumn));
    }
    return cities;
}

} // namespace

void apply(Table& table, const Grow& entry, Referee& referee)
{
    requirePhase(table, Phase::Growth, referee);
    for (const Side side : {Side::Light, Side::Dark}) {
        const QList<int>& dice = entry.dice[size_t(side)];
        if (dice.isEmpty())
            continue;
        if (dice.size() != table.players.count())
            referee.breach(Text::tr("Each side takes one die for every player who started: %1, not %2.")
                               .with(table.players.count(), int(dice.size())));
        referee.note((side == Side::Light ? Text::tr("Light: %1.") : Text::tr("Dark: %1."))
                         .with(Text::join(arrivals(table, side, dice))));
    }
    referee.say(Text::tr("Goods growth"));
    beginNextPhase(table);
}

QList<Prompt> growthPrompts(const Table& table)
{
    Prompt prompt = growthForms(table).front();
    prompt.text = Text::tr("Roll %n dice for each side, and tap them in.", "", table.players.count());
    prompt.reminder = Text::tr("Each die moves the top cube of its column to the city. An empty column gives nothing.");
    if (const std::optional<Seat> producer = table.holderOf(Action::Production); producer && table.round > 1)
        prompt.notes << Text::tr("Production first: %1 draws two cubes for empty places on the display.")
                            .with(table.name(*producer));
    prompt.choices = {{Text::tr("Done at the table"), Text::tr("go on without the dice"), prompt.entry}};
    return {prompt};
}

QList<Prompt> growthForms(const Table& table)
{
    return {entryForm("growth", Text::tr("Goods growth"),
                      {Field::dice("light", Text::tr("Light"), table.players.count()).optional(),
                       Field::dice("dark", Text::tr("Dark"), table.players.count()).optional()})};
}

} // namespace tableside::steam
