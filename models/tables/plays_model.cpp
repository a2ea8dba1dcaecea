#include "tables/plays_model.h"

#include "rules/games.h"

#include <QLocale>

namespace tableside {

void PlaysModel::showPlays(const QList<PlaySummary>& plays)
{
    QList<Cells> rows;
    for (const PlaySummary& play : plays) {
        const QDate date = play.created.toLocalTime().date();
        const QString day = date == QDate::currentDate() ? tr("Today") : QLocale().toString(date, tr("d MMM"));
        const QString scores =
            play.scores.size() < 2 ? QString() : QString("%1–%2").arg(play.scores[0]).arg(play.scores[1]);
        const Text about =
            Text::join({play.variant.isEmpty() ? Text(gameName(play.game)) : Text::fromData(play.variant),
                        play.isFinished ? scores : play.players.join(", ")},
                       " · ");
        rows << Cells{
            {.text = progressOf(play), .subtitle = about.toString(), .id = play.uuid, .picture = "emblem/" + play.game},
            {.subtitle = day, .isNumber = true, .id = play.uuid}};
    }
    show({tr("Result"), tr("Date")}, rows);
}

QString gameName(const QString& id)
{
    const auto game = std::ranges::find_if(games(), [&](const Game& each) { return id == each.id; });
    return game == games().end() ? id : game->name.toString();
}

QString progressOf(const PlaySummary& play)
{
    if (!play.isFinished)
        return PlaysModel::tr("Under way, round %1").arg(play.round);
    return play.winners.isEmpty() ? PlaysModel::tr("Nobody won")
                                  : PlaysModel::tr("Won by %1").arg(play.winners.join(", "));
}

} // namespace tableside
