#include "tables/plays_model.h"

#include "rules/games.h"

#include <QLocale>

namespace tableside {

void PlaysModel::showPlays(const QList<PlaySummary>& plays)
{
    QList<Cells> rows;
    for (const PlaySummary& play : plays) {
        const QString day = QLocale().toString(play.created.toLocalTime().date(), QLocale::LongFormat);
        rows << Cells{{.text = gameName(play.game), .subtitle = day, .id = play.uuid},
                      {.text = progressOf(play), .subtitle = play.players.join(", "), .id = play.uuid}};
    }
    show({tr("Game"), tr("Result")}, rows);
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
