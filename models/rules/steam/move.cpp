#include "rules/steam/move.h"

#include "rules/steam/forecast.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

bool hasLocomotive(const Table& table, Seat player, Rule effect)
{
    return table[player].action == Action::Locomotive && table.map->has(effect);
}

// The most links that the player can move a cube over.
int reachOf(const Table& table, Seat player)
{
    return table[player].engine + (hasLocomotive(table, player, Rule::TemporaryLocomotive) ? 1 : 0);
}

bool hasRaiseLeft(const Table& table, Seat player)
{
    return table[player].engineRaises < (hasLocomotive(table, player, Rule::TwoRaises) ? 2 : 1);
}

QList<Choice> moveChoices(const Table& table, Seat player)
{
    const Company& company = table[player];
    const auto result = [&](const Text& effect, int moreIncome, int moreEngine) {
        Company after = company;
        after.income += moreIncome;
        after.engine += moreEngine;
        return Text::join({effect, asWarning(forecast(*table.map, after))}, "\n");
    };
    QList<Choice> choices;
    if (const int links = std::min(reachOf(table, player), bestEngine + 1); links > 0) {
        QList<std::optional<Seat>> owners(links, player);
        if (table.map->has(Rule::OneLinkUnpaid))
            owners.back().reset();
        const int gain = int(owners.count(player));
        choices << Choice{Text::tr("%n own link(s)", "", links),
                          result(Text::tr("income %1 → %2").with(company.income, company.income + gain), gain, 0),
                          entryOf(Deliver{table, player, owners}), 7};
    }
    if (hasRaiseLeft(table, player) && company.engine < bestEngine)
        choices << Choice{Text::tr("Raise the engine"),
                          result(Text::tr("engine %1 → %2").with(company.engine, company.engine + 1), 0, 1),
                          entryOf(RaiseEngine{table, player}), 8};
    choices << Choice{Text::tr("Skip"), result(Text::tr("move nothing"), 0, 0), entryOf(SkipMove{table, player}), 9};
    return choices;
}

} // namespace

Field LinkOwner::field() const
{
    Field owner = PlayerName{players}.field();
    owner.options << Option{.label = Text::tr("Nobody’s"), .key = 0};
    return owner;
}

std::optional<Seat> BonusOwner::read(const Value& value) const
{
    if (bonus.goesToLinkOwner)
        return table.players.seatOf(value);
    return value.toBool() ? std::optional(mover) : std::nullopt;
}

Field BonusOwner::field() const
{
    return bonus.goesToLinkOwner ? PlayerName{table.players, 0, table.seatsInGame()}.field().orNone(Text::tr("No"))
                                 : Flag::field();
}

void Deliver::apply(Table& table, Referee& referee) const
{
    if (links.isEmpty())
        throw Refusal(Text::tr("A delivery uses at least one link."));
    takeTurn(table, Phase::Move, player, referee);
    const QString& mover = table.name(player);
    const int length = int(links.size());
    if (table.map->has(Rule::OneLinkUnpaid) && !links.contains(std::nullopt))
        referee.note(Text::tr("Every link was paid. On this map one of them should be entered as nobody’s."));
    if (length > reachOf(table, player))
        referee.breach(Text::tr("A cube crosses at most as many links as the engine: %1 has engine %2, and this is %3.")
                           .with(mover, reachOf(table, player), length));

    Texts gains;
    for (const Seat owner : std::as_const(table.order)) {
        const int owned = int(links.count(owner));
        if (owned == 0)
            continue;
        referee.add(owner, "income", table[owner].income, owned,
                    Text::tr("%n link(s) in %1’s delivery", "", owned).with(mover));
        gains << Text::tr("%1 +%2").with(table.name(owner), owned);
    }
    for (int index = 0; index < bonuses.size(); ++index) {
        if (!bonuses[index])
            continue;
        const Seat seat = *bonuses[index];
        const DeliveryBonus& bonus = table.map->bonuses[index];
        requireInGame(table, seat);
        if (bonus.goesToLinkOwner && !links.contains(seat))
            referee.breach(Text::tr("%1 goes to the owner of a link that was used.").with(bonus.name()));
        referee.add(seat, "income", table[seat].income, bonus.income, bonus.name());
        gains << Text::tr("%1 +%2 (%3)").with(table.name(seat), bonus.income, bonus.name());
    }
    referee.say(Text::tr("%1 delivers over %n link(s): %2", "", length)
                    .with(mover, gains.isEmpty() ? Text::tr("nobody is paid") : Text::join(gains)));
    endTurn(table);
}

void raiseEngine(Table& table, Seat player, Referee& referee)
{
    Company& company = table[player];
    if (!hasRaiseLeft(table, player))
        referee.breach(Text::tr("The engine rises once in the two move rounds, and %1 has already raised it.")
                           .with(table.name(player)));
    if (company.engine >= bestEngine)
        referee.breach(Text::tr("No engine goes past %1.").with(bestEngine));
    ++company.engineRaises;
    referee.add(player, "engine", company.engine, 1, Text::tr("Raised instead of moving"));
}

void RaiseEngine::apply(Table& table, Referee& referee) const
{
    takeTurn(table, Phase::Move, player, referee);
    raiseEngine(table, player, referee);
    referee.say(Text::tr("%1 raises the engine to %2").with(table.name(player), table[player].engine));
    endTurn(table);
}

void SkipMove::apply(Table& table, Referee& referee) const
{
    takeTurn(table, Phase::Move, player, referee);
    referee.say(Text::tr("%1 moves nothing").with(table.name(player)));
    endTurn(table);
}

QList<Prompt> movePrompts(const Table& table)
{
    const Seat player = table.due.front();
    const int engine = reachOf(table, player);
    Prompt prompt{.id = "move",
                  .title = Text::tr("Move goods"),
                  .text = Text::tr("Move %1 of 2: tap the owner of each link, up to %2.")
                              .with(table.due.count(player) > 1 ? 1 : 2, engine),
                  .player = player,
                  .reminder = Text::tr("A cube stops at the first city of its colour and visits no place twice. "
                                       "Each link pays its owner 1 income."),
                  .choices = moveChoices(table, player),
                  .entry = entryOf(SkipMove{table, player})};
    if (engine > 0) {
        Field& links = ask(prompt, Deliver{table, player}, &Deliver::links, &Deliver::bonuses).front();
        links.limitTo(1, std::min(engine, 2 * bestEngine)).parts.front().offerOnly([&](const Option& owner) {
            return !owner.seat || !table[*owner.seat].isOut;
        });
    }
    return {prompt};
}

} // namespace tableside::steam
