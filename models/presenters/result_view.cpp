#include "presenters/result_view.h"

#include "rules/core/report.h"

#include <QDateTime>

namespace tableside {
namespace {

ResultView::Round leadsAfter(const RoundStandings& round)
{
    const QList<Standing>& rows = round.standings.rows;
    double sum = 0;
    for (const Standing& row : rows)
        sum += row.isOut ? 0 : row.bestGuess();
    const auto stillIn = std::ranges::count(rows, false, &Standing::isOut);
    ResultView::Round leads{round.round};
    for (const Standing& row : rows)
        leads.leads << (row.isOut
                            ? std::nullopt
                            : std::optional(round.standings.merit(1) * (row.bestGuess() - sum / double(stillIn))));
    if (const Seats highest = round.standings.highestScorers(); highest.size() == 1)
        leads.leader = highest.front();
    return leads;
}

// The first of the rounds is the setup, which nobody earned.
Highlights comebackOf(Seat winner, const QList<RoundStandings>& rounds, const Game& game)
{
    Highlights found;
    int furthest = 0;
    for (const auto& [round, standings] : rounds.mid(1, rounds.size() - 2)) {
        const int best = standings.rows[standings.highestScorers().value(0, winner)].bestGuess();
        if (const int behind = standings.merit(best - standings.rows[winner].bestGuess()); behind > furthest) {
            furthest = behind;
            found = {{"rise", Text::tr("The comeback"), winner,
                      Text::tr("%1 behind after %2").with(behind, game.roundNumbered(round))}};
        }
    }
    return found;
}

Highlights longestLeadOf(const QList<ResultView::Round>& rounds, const Game& game)
{
    Highlights found;
    int longest = 1;
    for (int first = 1, last = 1; last < rounds.size(); ++last) {
        first = rounds[last].leader == rounds[first].leader ? first : last;
        if (const std::optional<Seat> leader = rounds[last].leader; leader && last - first + 1 > longest) {
            longest = last - first + 1;
            found = {{"flag", Text::tr("Longest in front"), *leader,
                      Text::tr("From %1 to %2")
                          .with(game.roundNumbered(rounds[first].number), game.roundNumbered(rounds[last].number))}};
        }
    }
    return found;
}

Highlights bestRoundOf(const QList<RoundStandings>& rounds, const Game& game)
{
    Highlights found;
    int most = 0;
    for (int index = 1; index < rounds.size(); ++index) {
        for (const Standing& row : rounds[index].standings.rows) {
            const int gain = row.bestGuess() - rounds[index - 1].standings.rows[row.seat].bestGuess();
            if (!row.isOut && gain > most) {
                most = gain;
                found = {
                    {"bolt", Text::tr("Greatest gain"), row.seat,
                     Text::tr("%1 in %2").with(Text::signedNumber(gain), game.roundNumbered(rounds[index].round))}};
            }
        }
    }
    return found;
}

Text gainsByRound(Seat seat, const QList<RoundStandings>& rounds)
{
    Texts gains;
    for (int index = 1; index < rounds.size(); ++index)
        gains << rounds[index].standings.rows[seat].bestGuess() - rounds[index - 1].standings.rows[seat].bestGuess();
    return gains.isEmpty() ? Text() : Text::tr("By round: %1").with(Text::join(gains, " · "));
}

void addScores(ResultView& view, const Standings& standings, const QList<RoundStandings>& rounds)
{
    QStringList kinds;
    for (const Seat seat : standings.ranking()) {
        const Standing& standing = standings.rows[seat];
        ResultView::Row row{seat, int(view.rows.size()) + 1, standing.isOut ? standing.status : standing.score};
        if (const Seat above = view.rows.isEmpty() ? seat : view.rows.back().seat;
            above != seat && standings.rows[above].score == standing.score &&
            standings.rows[above].isOut == standing.isOut &&
            standings.leaders.contains(above) == standings.leaders.contains(seat))
            row.place = view.rows.back().place;
        for (const ScoreItem& item : standing.items) {
            const Text kind = item.kind.isEmpty() ? item.label : item.kind;
            if (item.points == 0)
                continue;
            if (!kinds.contains(kind.toString())) {
                kinds << kind.toString();
                view.legend << kind;
            }
            row.parts << ResultView::Part{int(kinds.indexOf(kind.toString())), item.points, item.label};
        }
        row.itemised = Text::join(mapped(row.parts, [](const ResultView::Part& part) {
            return Text::tr("%1: %2").with(part.label, Text::signedNumber(part.points));
        }));
        row.byRound = gainsByRound(seat, rounds);
        view.rows << row;
    }
}

Text marginOf(const Standings& standings)
{
    const Seats ranking = standings.ranking();
    if (standings.winners().size() != 1 || ranking.size() < 2)
        return standings.tieBreak;
    const Standing& second = standings.rows[ranking[1]];
    const int margin = standings.merit(standings.rows[ranking[0]].score - second.score);
    if (margin > 0 && !second.isOut)
        return Text::tr("By %n point(s)", "", margin);
    return second.status.isEmpty() && margin == 0 ? standings.tieBreak : Text();
}

} // namespace

Text timePlayed(const Play& play)
{
    const auto timeOf = [](const Step& step) {
        return QDateTime::fromString(step.entry["at"].toString(), Qt::ISODate);
    };
    const int minutes =
        play.count() == 0 ? 0 : int(timeOf(play.steps().front()).secsTo(timeOf(play.steps().back())) / 60);
    // A play that was left overnight did not take that long.
    constexpr int longest = 16 * 60;
    if (minutes <= 0 || minutes > longest)
        return {};
    return minutes < 60 ? Text::tr("%1 min").with(minutes) : Text::tr("%1 h %2 min").with(minutes / 60, minutes % 60);
}

ResultView resultOf(const Play& play, const GamePresenters& game)
{
    constexpr int mostHighlights = 4;
    const Standings standings = play.state().standings();
    ResultView view{.about = Text::join({play.game().name, play.state().agenda().variant, timePlayed(play)}, " · "),
                    .headline = finalResult(play.state()).title,
                    .margin = marginOf(standings),
                    .winners = standings.winners()};
    if (!standings.leaders.isEmpty())
        view.score = standings.rows[standings.leaders.front()].score;
    // A play that was only scored has no course to tell of.
    QList<RoundStandings> rounds = standingsByRound(play);
    if (rounds.size() <= 2)
        rounds.clear();
    addScores(view, standings, rounds);
    for (const RoundStandings& round : rounds)
        view.rounds << leadsAfter(round);
    if (view.winners.size() == 1)
        view.highlights << comebackOf(view.winners.front(), rounds, play.game());
    view.highlights << longestLeadOf(view.rounds, play.game());
    const Highlights bestRound = standings.lowWins ? Highlights() : bestRoundOf(rounds, play.game());
    // The game's own moments are never crowded out.
    const Highlights own = game.highlights ? game.highlights(play) : Highlights();
    view.highlights = (view.highlights.mid(0, std::max<qsizetype>(1, mostHighlights - own.size())) + own + bestRound)
                          .mid(0, mostHighlights);
    return view;
}

} // namespace tableside
