#include "presenters/neutronium/neutronium_presenters.h"

#include "presenters/neutronium/map_presenter.h"
#include "rules/neutronium/game.h"

#include <QJsonArray>

namespace tableside::neutronium {
namespace {

CardGroups neutroniumCards(const State& state)
{
    const Universe& universe = universeOf(state);
    CardGroup turns{Text::tr("Turn order")};
    for (const Seat seat : universe.phase <= Phase::Actions ? universe.order : Seats()) {
        const Faction& faction = universe.factions[seat];
        const bool isNow = seat == universe.player();
        const bool counts = isNow && universe.phase == Phase::Actions && universe.hasBudget();
        turns.cards << PhaseCard{
            seat,  universe.name(seat),
            {},    counts ? Text::tr("Actions left: %1").with(faction.actionsLeft) : nameOf(faction.race),
            isNow, !universe.due.contains(seat)};
    }
    return {turns};
}

Highlights neutroniumHighlights(const Play& play)
{
    const Universe& universe = universeOf(play.state());
    const auto territoriesOf = [&](Seat seat) { return universe.factions[seat].territories; };
    const Seat widest = std::ranges::max(universe.players.seats(), {}, territoriesOf);
    Highlights found;
    if (territoriesOf(widest) > 0)
        found << Highlight{"globe", Text::tr("Most territories"), widest,
                           Text::tr("%1 at the end").with(territoriesOf(widest))};
    if (universe.discoverer)
        found << Highlight{"star", Text::tr("The Alpha Core"), *universe.discoverer, Text::tr("First to reach it")};
    return found;
}

// Where two play one race, the second takes a colour that no race has.
Players inRaceColours(const State& state)
{
    const Universe& universe = universeOf(state);
    QStringList ofRaces{"blue", "pink", "orange", "green"};
    QStringList spare{"red", "yellow", "purple", "white", "brown"};
    QJsonArray players;
    for (const Seat seat : universe.players.seats()) {
        const QString colour = std::exchange(ofRaces[int(universe.factions[seat].race)], {});
        players << QJsonObject{{"name", universe.name(seat)},
                               {"colour", colour.isEmpty() ? spare.takeFirst() : colour}};
    }
    return Players::read(Value(players, {}), 1, int(players.size()));
}

} // namespace

GamePresenters presenters()
{
    return {.makeBoard = MapPresenter::make,
            .phaseCards = neutroniumCards,
            .highlights = neutroniumHighlights,
            .players = inRaceColours};
}

} // namespace tableside::neutronium
