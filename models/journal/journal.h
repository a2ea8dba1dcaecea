#pragma once

#include "journal/database.h"
#include "journal/record.h"
#include "journal/timeline.h"

#include <QDateTime>

namespace tableside {

struct PlaySummary {
    QString uuid;
    QString game;
    QDateTime created;
    int revision = 0;
    int round = 0;
    bool isFinished = false;
    QStringList players;
    QStringList winners;
    QString variant;
};

struct PlayFilter {
    enum class Status { Any, Finished, UnderWay, Deleted };

    QString words; // part of a player's name, a map or a faction
    QString game;
    Status status = Status::Any;

    bool operator==(const PlayFilter&) const = default;
};

// For a writer that has not seen the newest revision.
Refusal staleRefusal();

// The stored plays and the people who played them.
class Journal
{
public:
    explicit Journal(const QString& path);

    // Stores a record and returns its id. A play that is here already is neither doubled nor overwritten: the same
    // entries give the old id, and other entries a new one.
    QString add(const Record& record);
    // The whole id of the one play whose id starts so.
    QString find(const QString& idOrItsStart);
    // Newest first.
    QList<PlaySummary> plays(int most = -1);
    // One page, newest first, starting below the play `after` if one is given.
    QList<PlaySummary> search(const PlayFilter& filter, const QString& after, int most);
    // None for a deleted play.
    std::optional<PlaySummary> summary(const QString& uuid);
    // Most recent first.
    QList<Player> knownPlayers();

    // A deleted play only leaves the lists, so it can be brought back.
    void setDeleted(const QString& uuid, bool isDeleted);
    // Starts a play with the same setup, from its beginning, and returns its id.
    QString rematch(const QString& uuid);
    // Caches what plays from before the third schema step lack.
    void fillCaches();
    void cacheSummary(const QString& uuid, const State& state);

    // The play's game and setup, with no entries.
    Record opening(const QString& uuid);
    QList<Change> changesAfter(const QString& uuid, int revision);
    // The entries that the revisions add up to.
    Entries entries(const QString& uuid);
    // Stores `change` as the revision after `seen`, and refuses if that one exists. `before` and `after` are the states
    // on either side of it.
    void commit(const QString& uuid, int seen, const Change& change, const State& before, const State& after);

    QJsonValue setting(const QString& name);
    void setSetting(const QString& name, const QJsonValue& value);

    // What earlier plays of a game have taught: see State::lore().
    QJsonObject lore(const Game& game) { return setting("lore-" + QString(game.id)).toObject(); }
    // Takes in what changed in one play's lore, without undoing what other plays have taught since.
    void learn(const Game& game, const QJsonObject& before, const QJsonObject& after);
    void replaceLore(const Game& game, const QJsonObject& lore) { setSetting("lore-" + QString(game.id), lore); }

    // Whether the stored play of that id has the same entries.
    bool holds(const Record& record);

    Database& database() { return m_database; }

private:
    QJsonObject withPlayersIdentified(const Play& play, const QString& when);
    void insertRevision(const QString& uuid, int revision, const Change& change);
    QList<PlaySummary> summaries(const QList<Database::Row>& rows);

    Database m_database;
};

} // namespace tableside
