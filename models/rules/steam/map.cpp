#include "rules/steam/map.h"

#include <QDir>
#include <QJsonDocument>
#include <QResource>

namespace tableside::steam {

Text nameOf(Rule rule)
{
    return std::array{Text::tr("Pay to go first"),
                      Text::tr("No growth"),
                      Text::tr("Transcontinental bonus"),
                      Text::tr("Cash breaks ties"),
                      Text::tr("Half-price Engineer"),
                      Text::tr("Printed costs"),
                      Text::tr("Direct link"),
                      Text::tr("Income for towns"),
                      Text::tr("One-cube Production"),
                      Text::tr("Temporary Locomotive"),
                      Text::tr("Two raises"),
                      Text::tr("Dearest tile free"),
                      Text::tr("A new city takes a tile"),
                      Text::tr("Turn Order goes first"),
                      Text::tr("Light dice only"),
                      Text::tr("Display without growth"),
                      Text::tr("Totals only"),
                      Text::tr("One link unpaid")}[size_t(rule)];
}

Text effectOf(Rule rule)
{
    return std::array{
        Text::tr("No auction. Before shares, each in turn may pay $5 to go first."),
        Text::tr("There is no growth phase."),
        Text::tr("Joining the coasts gives +4 income, or +2 each to two players."),
        Text::tr("A tie goes to the most cash, then the most track, then a die roll."),
        Text::tr("Engineer halves the dearest tile, and gives no fourth."),
        Text::tr("Some hexes show their own price, from $6 up."),
        Text::tr("One link between two cities costs $2, and counts as a tile."),
        Text::tr("The first tile on a town gives its builder +1 income."),
        Text::tr("Production draws one cube, for any town."),
        Text::tr("Locomotive does not raise the engine. Its holder delivers over one more link this round."),
        Text::tr("Locomotive does not raise the engine. Its holder may raise it in both move rounds."),
        Text::tr("The Engineer’s dearest tile costs nothing."),
        Text::tr("Placing a new city leaves one tile fewer."),
        Text::tr("Turn Order leads the next round, which has no auction."),
        Text::tr("Growth rolls no dice for the dark side."),
        Text::tr("The goods display is filled, although there is no growth phase."),
        Text::tr("Players add up their own track, and enter the total."),
        Text::tr("One link of each delivery pays nobody.")}[size_t(rule)];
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

int Map::firstRoundOf(const Terrain& terrain, int players) const
{
    const LateTerrain* late = firstWhere(lateTerrains, [&](const LateTerrain& each) {
        return each.terrain == terrain.id && isAmong(players, each.players);
    });
    return late ? late->fromRound : 1;
}

QList<Action> Map::actionsFor(int players) const
{
    QList<Action> offered = actions;
    for (const WithheldAction& each : withheld) {
        if (isAmong(players, each.players))
            offered.removeAll(each.action);
    }
    for (const OwnAction& own : ownActions) {
        if (const auto action = Action(allActionIds.indexOf(own.id)); action > Action::None)
            offered << action;
    }
    return offered;
}

const OwnAction* Map::wordingOf(Action action) const
{
    return firstWith(ownActions, allActionIds.value(int(action)), &OwnAction::id);
}

Text Map::actionName(Action action) const
{
    return action > Action::None ? Text::fromData(wordingOf(action)->name) : nameOf(action);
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
