#include "journal/journal.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"

namespace tableside {

QList<PlaySummary> Journal::summaries(const QList<Database::Row>& rows)
{
    QList<PlaySummary> all;
    for (const Database::Row& row : rows) {
        PlaySummary play{row[1].toString(),
                         row[2].toString(),
                         QDateTime::fromString(row[3].toString(), Qt::ISODate),
                         m_database.value("SELECT max(revision) FROM revisions WHERE play = ?", {row[0]}).toInt(),
                         row[4].toInt(),
                         row[5].toBool()};
        play.variant = row[6].toString();
        for (const Database::Row& seat :
             m_database.run("SELECT name, won, score FROM sitters WHERE play = ? ORDER BY seat", {row[0]})) {
            play.players << seat[0].toString();
            if (seat[1].toBool())
                play.winners << seat[0].toString();
            if (!seat[2].isNull())
                play.scores << seat[2].toInt();
        }
        std::ranges::sort(play.scores, std::greater());
        if (play.game == u"other" &&
            m_database.value("SELECT json_extract(setup, '$.lowWins') FROM plays WHERE id = ?", {row[0]}).toBool())
            std::ranges::reverse(play.scores);
        all << play;
    }
    return all;
}

QList<PlaySummary> Journal::plays(int most)
{
    return summaries(m_database.run("SELECT id, uuid, game, created, round, finished, variant FROM plays "
                                    "WHERE NOT deleted ORDER BY created DESC, id DESC LIMIT ?",
                                    {most}));
}

QList<PlaySummary> Journal::search(const PlayFilter& filter, const QString& after, int most)
{
    using Status = PlayFilter::Status;
    const QString words = filter.words.simplified();
    return summaries(m_database.run(
        R"(SELECT id, uuid, game, created, round, finished, variant FROM plays
           WHERE (created, id) < (coalesce((SELECT created FROM plays WHERE uuid = ?), '~'),
                                  coalesce((SELECT id FROM plays WHERE uuid = ?), 0))
             AND deleted = ? AND finished IN (?, ?) AND (? OR game = ?)
             AND (? OR instr(lower(variant), lower(?)) OR EXISTS (
                 SELECT 1 FROM sitters WHERE play = id AND (instr(name_key, ?) OR instr(lower(faction), lower(?)))))
           ORDER BY created DESC, id DESC LIMIT ?)",
        {after, after, filter.status == Status::Deleted, filter.status == Status::Finished,
         filter.status != Status::UnderWay, filter.game.isEmpty(), filter.game, words.isEmpty(), words, nameKey(words),
         words, most}));
}

std::optional<PlaySummary> Journal::summary(const QString& uuid)
{
    const QList<PlaySummary> found =
        summaries(m_database.run("SELECT id, uuid, game, created, round, finished, variant FROM plays "
                                 "WHERE uuid = ? AND NOT deleted",
                                 {uuid}));
    return found.isEmpty() ? std::nullopt : std::optional(found.front());
}

QList<Player> Journal::knownPlayers()
{
    QList<Player> players;
    for (const Database::Row& row : m_database.run(
             "SELECT name, colour, uuid FROM players WHERE merged_into IS NULL ORDER BY last_played DESC, rowid"))
        players << Player{row[0].toString(), row[1].toString(), row[2].toString()};
    return players;
}

QStringList Journal::knownTitles()
{
    return mapped(m_database.run("SELECT variant FROM plays WHERE game = 'other' AND variant != '' AND NOT deleted "
                                 "GROUP BY variant ORDER BY max(created) DESC"),
                  [](const Database::Row& row) { return row[0].toString(); });
}

} // namespace tableside
