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
    QList<int> scores; // These are of the players who finished, from the winner down.
};

struct PlayFilter {
    enum class Status { Any, Finished, UnderWay, Deleted };

    QString words; // part of a player's name, a map or a faction
    QString game;
    Status status = Status::Any;

    bool operator==(const PlayFilter&) const = default;
};

// Returns the refusal for a writer that has not seen the newest revision.
Refusal staleRefusal();

// The stored plays and the people who played them.
class Journal
{
public:
    explicit Journal(const QString& path);

    // Stores a record and returns its id. A play that is here already is neither doubled nor overwritten: an unedited
    // record gives the old id, and an edited one gives a new id.
    QString add(const Record& record);
    // The same for a play that starts now, whose settings are remembered for the next.
    QString start(const Record& record);
    // Returns whether the stored play with the record's id has all that the record says.
    bool holds(const Record& record);
    // Returns the whole id of the one play whose id starts with this text.
    QString find(const QString& idOrItsStart);
    // Lists the plays, newest first.
    QList<PlaySummary> plays(int most = -1);
    // Returns one page of plays, newest first. It starts below the play `after`, if one is given.
    QList<PlaySummary> search(const PlayFilter& filter, const QString& after, int most);
    // A deleted play has no summary.
    std::optional<PlaySummary> summary(const QString& uuid);
    // Whoever played most recently comes first.
    QList<Player> knownPlayers();

    // These are the titles of other games, the most recently played first.
    QStringList knownTitles();
    // A deleted play only leaves the lists, so it can be brought back.
    void setDeleted(const QString& uuid, bool isDeleted);
    // Starts a play with the same setup, from its beginning and in a new order, and returns its id.
    QString rematch(const QString& uuid);
    // Caches the variant and factions of plays that were stored before the schema had those columns.
    void fillCaches();
    void cacheSummary(const QString& uuid, const State& state);

    // Returns the play's record without its entries.
    Record opening(const QString& uuid);
    QList<Change> changesAfter(const QString& uuid, int revision);
    // Stores `change` as the revision after `seen`, and refuses if that one exists. `before` and `after` are the states
    // on either side of it. The app changes a play only through OpenPlay, which calls this.
    void commit(const QString& uuid, int seen, const Change& change, const State& before, const State& after);

    QJsonValue setting(const QString& name);
    void setSetting(const QString& name, const QJsonValue& value);

    // Returns the setup fields that earlier plays of a game have taught the app, for the next play to start with.
    QJsonObject rememberedSetup(const Game& game);
    void replaceRememberedSetup(const Game& game, const QJsonObject& setup);

    Database& database() { return m_database; }

private:
    QString addReplayed(const Record& record, const Play& play);
    QJsonObject withPlayersIdentified(const Play& play, const QString& when);
    void insertRevision(const QString& uuid, int revision, const Change& change);
    QList<PlaySummary> summaries(const QList<Database::Row>& rows);

    Database m_database;
};

} // namespace tableside
