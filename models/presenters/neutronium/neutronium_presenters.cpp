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
    Highlights found =
        mostAtTheEnd("globe", Text::tr("Most territories"), mapped(universe.factions, &Faction::territories));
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
            .players = inRaceColours,
            .sequel = Text::tr("Next universe")};
}

LoneBattleRules loneCombat()
{
    const auto opening = [](const Game& game, const QJsonObject& remembered, const QStringList& switchedOn) {
        const QString attacker = Text::tr("Attacker").toString();
        const QString defender = Text::tr("Defender").toString();
        const QJsonObject plenty{{"tokens", 24}, {"ports", 12}, {"bases", 9}};

        return Record{
            &game,
            merged(remembered,
                   {{"players", QJsonArray{attacker, defender}},
                    {"map", false},
                    {"universe", lastUniverse},
                    {"actions", 0},
                    {"variant", switchedOn.contains("terrain")    ? "terrain"
                                : switchedOn.contains("momentum") ? "momentum"
                                                                  : "none"},
                    {"settings",
                     merged(remembered["settings"].toObject(), {{"tribute", "borders"}, {"turn_style", "whole"}})},
                    {"races", QJsonObject{{attacker, switchedOn.contains("attacker-mi-to") ? "mi-to" : "iit"},
                                          {defender, switchedOn.contains("defender-mi-to") ? "mi-to" : "asters"}}},
                    {"start", QJsonObject{{"players", QJsonObject{{attacker, plenty}, {defender, plenty}}}}}})};
    };
    return {game(),
            {{"attacker-mi-to", Text::tr("Mi-TO attacks")},
             {"defender-mi-to", Text::tr("Mi-TO defends"), 2},
             {"terrain", Text::tr("Terrain"), 1},
             {"momentum", Text::tr("Attacker’s Momentum"), 1}},
            opening,
            [](PlayPresenter& play) { play.ask("attack"); },
            "actions"};
}

} // namespace tableside::neutronium
