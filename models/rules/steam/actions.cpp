#include "rules/steam/actions.h"

#include "rules/steam/forecast.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

Text effectOf(Action action, const Table& table, const Company& company)
{
    const bool isLastRound = table.isLastRound();
    switch (action) {
    case Action::FirstMove:
        return Text::tr("move first in both move rounds");
    case Action::FirstBuild:
        return Text::tr("build first");
    case Action::Engineer:
        return table.map->has(Rule::HalfPriceEngineer) ? Text::tr("your dearest tile at half price")
                                                       : Text::tr("four tiles instead of three");
    case Action::Locomotive:
        return company.engine >= bestEngine
                   ? Text::tr("no use: engine is at its best")
                   : Text::tr("engine %1 → %2, upkeep %3")
                         .with(company.engine, company.engine + 1, dollars(expensesOf(company) + 1));
    case Action::Urbanization:
        return Text::tr("turn a town into a new city");
    case Action::Production:
        if (table.map->has(Rule::OneCubeProduction) && !isLastRound)
            return Text::tr("one new cube for any town");
        return table.round == 1 || isLastRound || table.map->has(Rule::NoGrowth)
                   ? Text::tr("no use in this round")
                   : Text::tr("two new cubes for the display");
    case Action::TurnOrder:
        if (table.map->has(Rule::PayToGoFirst) && !isLastRound)
            return Text::tr("next round’s first offer");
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
    if (const std::optional<Seat> holder = table.holderOf(action))
        referee.breach(
            Text::tr("Each action is taken once a round, and %1 has %2.").with(table.name(*holder), nameOf(action)));

    if (!table.map->actions.contains(action))
        referee.breach(Text::tr("This map has no action %1.").with(nameOf(action)));

    Company& company = table[player];
    company.action = action;
    if (action == Action::Locomotive && company.engine < bestEngine)
        referee.add(player, "engine", company.engine, 1, nameOf(Action::Locomotive));
    referee.say(Text::tr("%1 takes %2").with(table.name(player), nameOf(action)));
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
    field.offerOnly([&](const Option& option) { return !table.holderOf(Action(option.key - 1)); });
    for (const Option& option : std::as_const(field.options)) {
        const auto action = Action(option.key - 1);
        if (action == Action::Locomotive && table[player].engine < bestEngine)
            prompt.likely = int(prompt.choices.size());
        prompt.offer(option.label, effectOf(action, table, table[player]), TakeAction{table, player, action},
                     option.key);
    }
    return {prompt};
}

OneOf actionOrNone(const Map& map)
{
    return oneOf<Action>(
        actionIds, [&map](int index) { return Action(index) == Action::None || map.actions.contains(Action(index)); });
}

OneOf actionsOf(const Map& map)
{
    OneOf type = actionOrNone(map);
    type.options.removeLast();
    for (int index = 0; index < type.options.size(); ++index)
        type.options[index].key = index + 1;
    return type;
}

} // namespace tableside::steam
