#include "rules/steam/score.h"

#include "rules/core/result.h"
#include "rules/core/turn_rules.h"
#include "rules/steam/settle.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

Text statusOf(const Table& table, Seat seat)
{
    const Company& company = table[seat];
    if (company.isOut)
        return Text::tr("Bankrupt");
    if (table.phase == Phase::Auction && table.dropped.contains(seat))
        return Text::tr("Dropped out, place %1").with(int(table.due.size() + table.dropped.indexOf(seat)) + 1);
    if (company.lastBid > 0)
        return Text::tr("Bid %1").with(dollars(company.lastBid));
    // Of last round's actions, only Turn Order still matters.
    const bool isSpent = table.phase >= Phase::Scoring ||
                         (table.phase < Phase::Actions && (company.action != Action::TurnOrder || company.hasPassed));
    return isSpent || company.action == Action::None ? Text() : table.map->actionName(company.action);
}

Standing standingOf(const Table& table, Seat seat)
{
    const Company& company = table[seat];
    Standing row{.seat = seat,
                 .values = {company.cash, company.income, company.shares, company.engine},
                 .status = statusOf(table, seat),
                 .isOut = company.isOut};
    if (company.isOut)
        return row;

    const int pointsAnIncome = table.map->numbers.incomePoints;
    const int pointsAShare = -table.map->numbers.sharePoints;
    row.score = score(*table.map, company);
    row.items << ScoreItem{Text::tr("Income %1 × %2").with(company.income, pointsAnIncome),
                           pointsAnIncome * company.income, Text::tr("Income × %1").with(pointsAnIncome)};
    if (company.hasCounted) {
        row.items << ScoreItem{Text::tr("Track sections"), company.sections};
    } else if (table.phase != Phase::Finished) {
        row.items << ScoreItem{Text::tr("Track, estimated from the tiles built"), company.sectionsBuilt};
        row.estimate = row.score + company.sectionsBuilt;
    }
    if (const int lost = table.isLastRound() && table.phase <= Phase::Settle ? reductionDue(table, company) : 0;
        lost > 0) {
        row.items << ScoreItem{Text::tr("Income reduction to come"), -pointsAnIncome * lost};
        row.estimate = row.bestGuess() - pointsAnIncome * lost;
    }
    row.items << ScoreItem{Text::tr("Shares %1 × %2").with(company.shares, pointsAShare), pointsAShare * company.shares,
                           Text::tr("Shares × %1").with(pointsAShare)};
    if (company.bonus != 0)
        row.items << ScoreItem{Text::tr("Set by hand"), company.bonus};
    return row;
}

Prompt countingPrompt(const Table& table, Seat player)
{
    const Company& company = table[player];
    const int guess = company.hasCounted ? company.sections : std::min(company.sectionsBuilt, largestAmount);
    Prompt prompt{
        .id = "track-" + QString::number(player + 1),
        .title = table.name(player),
        .text = Text::tr("How many track sections are in your completed links?"),
        .player = player,
        .reminder = Text::tr("Count each of your sections, and each spoke of a town. Unfinished links and "
                             "cash are worth nothing."),
    };
    // A table with chips need not enter its tiles, and then there is no guess to accept.
    if (company.sectionsBuilt > 0 || !table.usesChips())
        prompt.notes
            << Text::tr("The tiles that you built make about %1. Count them on the board.").with(company.sectionsBuilt);
    else
        prompt.likely = noneLikely;
    ask(prompt, CountTrack{table, player}, &CountTrack::sections, &CountTrack::cash).front().initial = guess;
    prompt.offer(Text::tr("%n section(s)", "", guess),
                 Text::tr("score %1").with(score(*table.map, company) - company.sections + guess),
                 CountTrack{table, player, guess});
    return prompt;
}

} // namespace

int score(const Map& map, const Company& company)
{
    return map.numbers.incomePoints * company.income + company.sections - map.numbers.sharePoints * company.shares +
           company.bonus;
}

Standings standingsOf(const Table& table)
{
    Standings standings{.measures = {{"cash", Text::tr("Cash"), !table.usesChips(), !table.usesChips()},
                                     {"income", Text::tr("Income"), true},
                                     {"shares", Text::tr("Shares"), true},
                                     {"engine", Text::tr("Engine")}},
                        .order = table.order,
                        .tieBreak = Text::tr("Tied players share the win."),
                        .unlisted = {{"sections", Text::tr("Sections")}, {"bonus", Text::tr("Set by hand")}}};
    for (const Seat seat : table.players.seats())
        standings.rows << standingOf(table, seat);
    standings.leaders = standings.highestScorers();
    if (table.order.size() <= 1) {
        standings.tieBreak =
            Text::tr("With fewer than two players left, the game ends at once and track is not counted.");
    } else if (table.map->has(Rule::CashBreaksTies)) {
        const auto rank = [&](Seat seat) {
            return std::tuple(table[seat].cash, table[seat].sections, seat == table.rollOffWinner);
        };
        standings.leaders.removeIf(
            [&, best = rank(std::ranges::max(standings.leaders, {}, rank))](Seat seat) { return rank(seat) < best; });
        standings.tieBreak = Text::tr("A tie goes to the most cash, then the most track, then a die roll.");
    }
    return standings;
}

void RollOff::apply(Table& table, Referee& referee) const
{
    table.map->require(Rule::CashBreaksTies);
    table.rollOffWinner.reset();
    const Seats tied = standingsOf(table).leaders;
    if (table.phase != Phase::Finished || tied.size() < 2 || !tied.contains(player))
        throw Refusal(Text::tr("%1 is not in a tie for the win.").with(table.name(player)));
    table.rollOffWinner = player;
    referee.say(Text::tr("%1 wins the die roll").with(table.name(player)));
}

QList<Choice> rollOffChoices(const Table& table)
{
    const Seats tied = standingsOf(table).leaders;
    if (tied.size() < 2 || !table.map->has(Rule::CashBreaksTies))
        return {};
    return mapped(tied, [&](Seat seat) {
        return Choice{table.name(seat), {}, entryOf(RollOff{table, seat}), seat + 1};
    });
}

void CountTrack::apply(Table& table, Referee& referee) const
{
    requireInGame(table, player);
    Company& company = table[player];
    if (table.phase != Phase::Finished)
        requirePhase(table, Phase::Scoring, referee);
    if (!table.due.removeOne(player))
        referee.breach(company.hasCounted ? Text::tr("%1’s track is already counted.").with(table.name(player))
                                          : gameIsOver());
    company.hasCounted = true;
    referee.set(player, "sections", company.sections, sections, Text::tr("Track counted"));
    referee.set(player, "cash", company.cash, cash.value_or(company.cash), Text::tr("Counted"));
    referee.say(Text::tr("%1 has %n section(s) and scores %2", "", sections)
                    .with(table.name(player), score(*table.map, company)));
    endTurn(table);
}

void Tally::apply(Table& table, Referee& referee) const
{
    requireNumbersOf(table.order, companies.keys(), table.players);
    const Text reason = Text::tr("Counted");
    for (const auto [seat, given] : companies.asKeyValueRange()) {
        Company& company = table[seat];
        referee.set(seat, "income", company.income, given.income, reason);
        referee.set(seat, "shares", company.shares, given.shares, reason);
        referee.set(seat, "sections", company.sections, given.sections, reason);
        if (table.map->has(Rule::CashBreaksTies))
            referee.set(seat, "cash", company.cash, given.cash, reason);
        company.hasCounted = true;
        if (given.isBankrupt)
            goBankrupt(table, seat);
    }
    referee.say(type.title);
    beginPhase(table, Phase::Finished);
}

QList<Prompt> scoringPrompts(const Table& table)
{
    return mapped(table.due, [&](Seat player) { return countingPrompt(table, player); });
}

} // namespace tableside::steam
