#include "tables/plays_model.h"

#include "rules/core/lists.h"
#include "rules/games.h"

#include <QCoreApplication>
#include <QLocale>

namespace tableside {

namespace {

const Game& gameWithId(const QString& id)
{
    const Game* game = firstWith(games(), id, &Game::id);
    return game ? *game : otherGame();
}

} // namespace

void PlaysModel::showPlays(const QList<PlaySummary>& plays)
{
    QList<Cells> rows;
    for (const PlaySummary& play : plays) {
        const QDate date = play.created.toLocalTime().date();
        const QString day = date == QDate::currentDate() ? tr("Today") : QLocale().toString(date, tr("d MMM"));
        const QString scores =
            play.scores.size() < 2 ? QString() : QString("%1–%2").arg(play.scores[0]).arg(play.scores[1]);
        const Text about =
            Text::join({play.variant.isEmpty() ? gameName(play.game) : variantName(play.game, play.variant),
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
    if (id.startsWith(u"other/"))
        return id.size() > 6 ? id.sliced(6) : otherGame().name.toString();
    return gameWithId(id).name.toString();
}

QString variantName(const QString& game, const QString& stored)
{
    if (game.startsWith(QLatin1String(otherGame().id)))
        return stored;
    // Missions are named in the code, and maps in data files.
    return game == u"warhammer" ? QCoreApplication::translate("tableside::Text", stored.toUtf8().constData())
                                : Text::fromData(stored).toString();
}

QString titleOf(const PlaySummary& play)
{
    return Text::join({gameName(play.game), variantName(play.game, play.variant)}, " · ").toString();
}

QString progressOf(const PlaySummary& play)
{
    if (!play.isFinished)
        return PlaysModel::tr("Under way, %1").arg(gameWithId(play.game).roundNumbered(play.round).toString());
    return play.winners.isEmpty() ? PlaysModel::tr("Nobody won")
                                  : PlaysModel::tr("Won by %1").arg(play.winners.join(", "));
}

} // namespace tableside
