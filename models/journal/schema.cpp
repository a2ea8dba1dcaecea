#include "journal/schema.h"

namespace tableside {

const QList<QList<const char*>>& schemaSteps()
{
    static const QList<QList<const char*>> steps{
        {R"(CREATE TABLE players (
                uuid TEXT PRIMARY KEY,
                name TEXT NOT NULL,
                name_key TEXT NOT NULL,
                colour TEXT NOT NULL,
                last_played TEXT NOT NULL))",
         "CREATE INDEX players_by_name ON players (name_key)",
         // From `round` on, and in `seats` from `score` on, the columns are a cache of the fold, for lists.
         R"(CREATE TABLE plays (
                id INTEGER PRIMARY KEY,
                uuid TEXT NOT NULL UNIQUE,
                game TEXT NOT NULL,
                setup TEXT NOT NULL,
                created TEXT NOT NULL,
                round INTEGER NOT NULL,
                finished INTEGER NOT NULL))",
         R"(CREATE TABLE seats (
                play INTEGER NOT NULL REFERENCES plays,
                seat INTEGER NOT NULL,
                player TEXT NOT NULL REFERENCES players,
                score INTEGER,
                won INTEGER NOT NULL DEFAULT 0,
                PRIMARY KEY (play, seat)) WITHOUT ROWID)",
         // Rows are only ever added: an undo or a correction is one more revision.
         R"(CREATE TABLE revisions (
                play INTEGER NOT NULL REFERENCES plays,
                revision INTEGER NOT NULL,
                at TEXT NOT NULL,
                kind TEXT NOT NULL,
                position INTEGER NOT NULL,
                entries TEXT NOT NULL,
                PRIMARY KEY (play, revision)) WITHOUT ROWID)",
         "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"},
        // `place` rises with every save. It gives the order, since two saves can share a millisecond.
        {R"(CREATE TABLE armies (
                place INTEGER PRIMARY KEY,
                uuid TEXT NOT NULL UNIQUE,
                army TEXT NOT NULL))"},
        // `variant` is null until it has been cached: see Journal::fillCaches().
        {"ALTER TABLE plays ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0", "ALTER TABLE plays ADD COLUMN variant TEXT",
         "ALTER TABLE seats ADD COLUMN faction TEXT",
         // `merged_into` never names a merged player. Seats keep their player, so a merge can be taken back.
         "ALTER TABLE players ADD COLUMN merged_into TEXT",
         // This view gives the seats under the names that people go by now.
         R"(CREATE VIEW sitters AS
                SELECT play, seat, score, won, faction, person.uuid AS player, person.name, person.name_key
                FROM seats CROSS JOIN players AS seated ON seated.uuid = seats.player
                CROSS JOIN players AS person ON person.uuid = coalesce(seated.merged_into, seated.uuid))"},
        // A restored or imported play takes its place by its date.
        {"CREATE INDEX plays_by_date ON plays (created)"},
        // This holds Record::otherKeys.
        {"ALTER TABLE plays ADD COLUMN other_keys TEXT NOT NULL DEFAULT '{}'"},
    };
    return steps;
}

} // namespace tableside
