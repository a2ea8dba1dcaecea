#include "rules/steam/map.h"

#include <QDir>
#include <QJsonDocument>
#include <QResource>

namespace tableside::steam {

Text nameOf(Rule rule)
{
    return std::array{
        Text::tr("Pay to go first"),  Text::tr("No growth"),           Text::tr("Transcontinental bonus"),
        Text::tr("Cash breaks ties"), Text::tr("Half-price Engineer"), Text::tr("Printed costs"),
        Text::tr("Direct link"),      Text::tr("Income for towns"),    Text::tr("One-cube Production")}[size_t(rule)];
}

Text effectOf(Rule rule)
{
    return std::array{Text::tr("No auction. Before shares, each in turn may pay $5 to go first."),
                      Text::tr("No goods display and no growth phase."),
                      Text::tr("Joining the coasts gives +4 income, or +2 each to two players."),
                      Text::tr("A tie goes to the most cash, then the most track, then a die roll."),
                      Text::tr("Engineer halves the dearest tile, and gives no fourth."),
                      Text::tr("Some hexes show their own price, from $6 to $12."),
                      Text::tr("One link between two cities costs $2, and counts as a tile."),
                      Text::tr("The first tile on a town gives its builder +1 income."),
                      Text::tr("Production draws one cube, for any town.")}[size_t(rule)];
}

QStringList reminderSteps()
{
    QStringList steps(phaseIds.begin(), phaseIds.end() - 1);
    steps.insert(int(Phase::Build), urbanizeStep);
    return steps;
}

void Map::require(Rule rule) const
{
    if (!has(rule))
        throw Refusal(Text::tr("This map does not have the rule “%1”.").with(nameOf(rule)));
}

QStringList Map::terrainIds() const
{
    return mapped(terrains, &Terrain::id);
}

Texts Map::remindersFor(const QString& step, int round) const
{
    Texts due;
    for (const Reminder& reminder : reminders) {
        if (reminder.step == step && round <= reminder.untilRound)
            due << Text::fromData(reminder.text);
    }
    return due;
}

const QList<Map>& builtInMaps()
{
    static const QList<Map> maps = [] {
        QList<Map> all;
        for (const QString& file : QDir(":/maps").entryList())
            all << Map::read(Reader(QJsonDocument::fromJson(QResource(":/maps/" + file).uncompressedData()).object()));
        return all;
    }();
    return maps;
}

} // namespace tableside::steam
