#include "rules/steam/actions.h"

#include "rules/steam/forecast.h"
#include "rules/steam/track_prices.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

bool raisesEngine(const Map& map, Action action, const Company& company)
{
    return action == Action::Locomotive && company.engine < bestEngine && !map.has(Rule::TemporaryLocomotive) &&
           !map.has(Rule::TwoRaises);
}

Text engineerEffect(const Map& map)
{
    const int tiles = tilesATurn(map, true);
    const Text effect =
        Text::join({tiles == map.track.tiles ? Text() : Text::tr("%1 tiles instead of %2").with(tiles, map.track.tiles),
                    map.has(Rule::HalfPriceEngineer) ? Text::tr("your dearest tile at half price") : Text(),
                    map.has(Rule::DearestFree) ? Text::tr("the dearest free") : Text(),
                    map.engineerFees.isEmpty() ? Text() : Text::tr("the Engineer’s fees")});
    return effect.isEmpty() ? Text::tr("no use in this round") : effect;
}

Text effectOf(Action action, const Table& table, const Company& company)
{
    if (const OwnAction* own = table.map->wordingOf(action))
        return Text::fromData(own->reminder);
    const bool isLastRound = table.isLastRound();
    switch (action) {
    case Action::FirstMove:
        return Text::tr("move first in both move rounds");
    case Action::FirstBuild:
        return Text::tr("build first");
    case Action::Engineer:
        return engineerEffect(*table.map);
    case Action::Locomotive:
        if (table.map->has(Rule::TemporaryLocomotive))
            return Text::tr("deliver over %1 links this round").with(company.engine + 1);
        if (table.map->has(Rule::TwoRaises) && company.engine < bestEngine)
            return Text::tr("raise the engine in both move rounds");
        return company.engine >= bestEngine
                   ? Text::tr("no use: engine is at its best")
                   : Text::tr("engine %1 → %2, upkeep %3")
                         .with(company.engine, company.engine + 1, dollars(expensesOf(company) + 1));
    case Action::Urbanization:
        return table.map->has(Rule::CityTakesTile) ? Text::tr("a new city in place of one tile")
                                                   : Text::tr("turn a town into a new city");
    case Action::Production:
        if (table.map->has(Rule::OneCubeProduction) && !isLastRound)
            return Text::tr("one new cube for any town");
        return table.round == 1 || isLastRound || table.map->has(Rule::NoGrowth)
                   ? Text::tr("no use in this round")
                   : Text::tr("two new cubes for the display");
    case Action::TurnOrder:
        if (table.map->has(Rule::PayToGoFirst) && !isLastRound)
            return Text::tr("next round’s first offer");
        if (table.map->has(Rule::TurnOrderLeads) && !isLastRound)
            return Text::tr("lead the next round, with no auction");
        return isLastRound ? Text::tr("no use in this round") : Text::tr("one pass in the next auction");
    case Action::None:
        break;
    }
    return {};
}

} // namespace

void TakeAction::apply(Table& table, Referee& referee) const
{
    takeTurn(table, Phase::Actions, player, referee);
    const Text name = table.map->actionName(action);
    if (const std::optional<Seat> holder = table.holderOf(action))
        referee.breach(Text::tr("Each action is taken once a round, and %1 has %2.").with(table.name(*holder), name));

    if (action == closedAction(table))
        referee.breach(Text::tr("%1 is closed in this round.").with(name));
    else if (!table.map->actionsFor(table.players.count()).contains(action))
        referee.breach((table.map->actions.contains(action) ? Text::tr("This map has no action %1 for %2 players.")
                                                            : Text::tr("This map has no action %1."))
                           .with(name, table.players.count()));

    Company& company = table[player];
    company.action = action;
    if (raisesEngine(*table.map, action, company))
        referee.add(player, "engine", company.engine, 1, nameOf(Action::Locomotive));
    referee.say(Text::tr("%1 takes %2").with(table.name(player), name));
    endTurn(table);
}

QList<Prompt> actionPrompts(const Table& table)
{
    const Seat player = table.due.front();
    Prompt prompt{.id = "action",
                  .title = Text::tr("Actions"),
                  .text = Text::tr("Which action do you take?"),
                  .player = player,
                  .reminder = Text::tr("Each action can be taken by one player a round.")};
    Field& field = ask(prompt, TakeAction{table, player}, &TakeAction::action).front();
    const auto actionOf = [&](const Option& option) {
        return Action(table.map->allActionIds.indexOf(option.value.toString()));
    };
    field.offerOnly([&](const Option& option) { return !table.holderOf(actionOf(option)); });
    if (const std::optional<Action> closed = closedAction(table))
        prompt.notes << Text::tr("%1 is closed in this round.").with(nameOf(*closed));
    for (const Option& option : std::as_const(field.options)) {
        const Action action = actionOf(option);
        if (action == Action::Locomotive && table[player].engine < bestEngine)
            prompt.likely = int(prompt.choices.size());
        prompt.offer(option.label, effectOf(action, table, table[player]), TakeAction{table, player, action},
                     option.key);
    }
    return {prompt};
}

int ActionName::read(const Value& value) const
{
    // A usual action that the map rewords has its id there twice.
    QStringList accepted = map.allActionIds;
    accepted.removeDuplicates();
    if (!offered.contains(Action::None))
        accepted.removeAt(int(Action::None));
    return int(map.allActionIds.indexOf(accepted[value.toIndex(accepted)]));
}

Field ActionName::field() const
{
    const auto optionFor = [this, hasDigits = !offered.contains(Action::None)](Action action) {
        const int digit = int(action) + (action < Action::None ? 1 : 0);
        return Option{.value = write(int(action)),
                      .label = map.actionName(action),
                      .key = hasDigits && digit <= 9 ? digit : noKey};
    };
    QList<Action> inOrder = offered;
    std::ranges::sort(inOrder);
    return Field::choice({}, {}, mapped(inOrder, optionFor));
}

std::optional<Action> closedAction(const Table& table)
{
    const std::optional<Alternation>& pair = table.map->alternation;
    if (!pair || !isAmong(table.players.count(), pair->players))
        return std::nullopt;
    return (table.round % 2 == 1) != table.swapsClosedActions ? pair->odd : pair->even;
}

ActionName openActions(const Table& table)
{
    return {*table.map, filtered(table.map->actionsFor(table.players.count()),
                                 [&](Action action) { return action != closedAction(table); })};
}

ActionName actionOrNone(const Table& table)
{
    return {*table.map, table.map->actionsFor(table.players.count()) << Action::None};
}

bool hasUsualProduction(const Map& map)
{
    return !map.has(Rule::OneCubeProduction) && !map.wordingOf(Action::Production);
}

} // namespace tableside::steam
