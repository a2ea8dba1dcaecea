#include "rules/steam/terms.h"

namespace tableside::steam {

Text nameOf(Phase phase)
{
    const std::array names{Text::tr("First player"), Text::tr("Shares"),     Text::tr("Auction"), Text::tr("Actions"),
                           Text::tr("Build"),        Text::tr("Move goods"), Text::tr("Settle"),  Text::tr("Growth"),
                           Text::tr("Scoring"),      Text::tr("Game over")};
    return names[size_t(phase)];
}

Text nameOf(Action action)
{
    const std::array names{Text::tr("First Move"), Text::tr("First Build"),  Text::tr("Engineer"),
                           Text::tr("Locomotive"), Text::tr("Urbanization"), Text::tr("Production"),
                           Text::tr("Turn Order"), Text::tr("No action")};
    return names[size_t(action)];
}

Text colourOfNewCity(int city)
{
    const std::array colours{Text::tr("red"),    Text::tr("blue"),   Text::tr("black"), Text::tr("black"),
                             Text::tr("yellow"), Text::tr("purple"), Text::tr("black"), Text::tr("black")};
    return colours[city];
}

OneOf newCityLetter(NewCities taken)
{
    OneOf type{{}, [taken](int city) { return !taken[city]; }};
    for (const QString letter : newCityIds)
        type.options << Option{.value = letter, .label = letter, .picture = "steam/city/" + letter};
    return type;
}

ListOf<OneOf> newCityLetters()
{
    return {.item = newCityLetter(), .longest = newCityIds.size(), .isDistinct = true};
}

Text terrainName(const QString& id)
{
    const std::array names{Text::tr("Plain"), Text::tr("River"), Text::tr("Mountain"), Text::tr("Swamp"),
                           Text::tr("High mountain")};
    const auto* const known = std::ranges::find_if(knownTerrainIds, [&](const char* each) { return id == each; });
    return known == knownTerrainIds.end() ? Text::fromData(id.left(1).toUpper() + id.mid(1).replace(u'-', u' '))
                                          : names[known - knownTerrainIds.begin()];
}

Text dollars(int amount)
{
    return (amount < 0 ? Text::tr("−$%1") : Text::tr("$%1")).with(std::abs(amount));
}

} // namespace tableside::steam
