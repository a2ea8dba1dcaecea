#include "rules/steam/urbanization.h"

#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

bool hasNewCityLeft(const Table& table)
{
    return table.unavailableNewCities().count() + table.unnamedNewCities < newCityIds.size();
}

} // namespace

void placeNewCity(Table& table, Seat player, std::optional<int> city, Referee& referee)
{
    if (table[player].action != Action::Urbanization)
        referee.breach(Text::tr("Only the player who took Urbanization may place a new city."));
    if (std::exchange(table[player].hasPlacedNewCity, true))
        referee.breach(Text::tr("%1 has already placed a new city this round.").with(table.name(player)));
    if (city && table.newCities[*city])
        referee.breach(Text::tr("New city %1 is already on the map.").with(QString(newCityIds[*city])));
    else if (city && table.unavailableNewCities()[*city])
        referee.breach(Text::tr("This map has no new city %1.").with(QString(newCityIds[*city])));
    else if (!city && !hasNewCityLeft(table))
        referee.breach(Text::tr("No new city is left to place."));
    if (city)
        table.newCities.set(*city);
    else
        ++table.unnamedNewCities;
}

void Urbanize::apply(Table& table, Referee& referee) const
{
    checkTurn(table, Phase::Build, player, referee);
    const QString& name = table.name(player);
    if (!newCity) {
        table[player].hasDeclinedNewCity = true;
        return referee.say(Text::tr("%1 places no new city").with(name));
    }
    placeNewCity(table, player, newCity, referee);
    referee.say(
        Text::tr("%1 places new city %2 (%3)").with(name, QString(newCityIds[*newCity]), colourOfNewCity(*newCity)));
}

std::optional<Prompt> urbanizationPrompt(const Table& table)
{
    const Seat player = table.due.front();
    const Company& company = table[player];
    if (company.action != Action::Urbanization || company.hasPlacedNewCity || company.hasDeclinedNewCity ||
        !hasNewCityLeft(table))
        return std::nullopt;
    Prompt prompt{
        .id = urbanizeStep,
        .title = nameOf(Action::Urbanization),
        .text = Text::tr("Which new city do you place?"),
        .player = player,
        .reminder =
            table.map->has(Rule::CityTakesTile)
                ? Text::tr("It takes the place of a town and its tile. It is free, but leaves you one tile fewer.")
                : Text::tr("It takes the place of a town and its tile. It is free, and is not one of your tiles."),
        .entry = entryOf(Urbanize{table, player})};
    for (int city = 0; city < int(newCityIds.size()); ++city) {
        if (!table.unavailableNewCities()[city])
            prompt.offer(QString(newCityIds[city]), colourOfNewCity(city), Urbanize{table, player, city}, city + 1);
    }
    prompt.likely = int(prompt.choices.size());
    prompt.offer(Text::tr("None"), Text::tr("go on to the track"), prompt.entry, 0);
    return prompt;
}

QStringList newCitiesOn(const Table& table)
{
    QStringList letters;
    for (size_t city = 0; city < newCityIds.size(); ++city) {
        if (table.newCities[city])
            letters << newCityIds[city];
    }
    return letters;
}

} // namespace tableside::steam
