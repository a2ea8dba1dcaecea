#include "journal/backup.h"

#include "journal/open_play.h"
#include "journal/same_play.h"
#include "journal/schema.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QUuid>

namespace tableside {
namespace {

using StoredRows = QList<Database::Row>;

// Copies in pieces, because a long history does not fit the limit of readFile().
void copyWhole(const QString& from, const QString& to)
{
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        throw Refusal(Text::tr("It cannot be opened: %1").with(source.errorString()));
    QSaveFile target(to);
    bool isGood = target.open(QIODevice::WriteOnly);
    while (isGood && !source.atEnd())
        isGood = target.write(source.read(1 << 20)) > 0;
    if (!isGood || !target.commit())
        throw Refusal(Text::tr("%1 cannot be written: %2").with(to, target.errorString()), Refusal::Kind::Storage);
}

// A database that was not closed has its latest changes only in the write-ahead log beside it.
void copyWithLog(const QString& from, const QString& to)
{
    if (QFile file(from); file.open(QIODevice::ReadOnly) && file.read(15) != "SQLite format 3")
        throw Refusal(Text::tr("It is not a Tableside backup."));
    copyWhole(from, to);
    // SQLite follows links, and keeps the log beside the file itself.
    const QString log = QFileInfo(from).canonicalFilePath() + "-wal";
    try {
        if (QFile::exists(log))
            copyWhole(log, to + "-wal");
    } catch (const Refusal& refusal) {
        throw refusal.within(log);
    }
}

// SQLite is asked for the header's fields, because their newest values may be only in the log.
void checkHeader(const QString& path)
{
    const QString connection = newUuid();
    const auto removal = qScopeGuard([&] { QSqlDatabase::removeDatabase(connection); });
    QSqlDatabase sqlite = QSqlDatabase::addDatabase("QSQLITE", connection);
    sqlite.setDatabaseName(path);
    sqlite.open();
    QSqlQuery header("SELECT application_id, user_version FROM pragma_application_id, pragma_user_version", sqlite);
    if (!header.next())
        throw Refusal(Text::tr("The backup is damaged. Nothing was restored."));
    if (header.value(0).toInt() != applicationId)
        throw Refusal(Text::tr("It is not a Tableside backup."));
    if (const int version = header.value(1).toInt(); version > schemaSteps().size())
        throw Refusal(Text::tr("It is a version %1 file, from a newer Tableside. This one reads up to version %2.")
                          .with(version, int(schemaSteps().size())));
}

// Reads all that a restore will use, and works out the cached scores again, before anything is written.
void checkContents(Journal& backup)
{
    Database& database = backup.database();
    if (database.value("PRAGMA quick_check") != "ok" || !database.run("PRAGMA foreign_key_check").isEmpty())
        throw Refusal(Text(), Refusal::Kind::Damaged);
    database.transaction([&] {
        for (const Database::Row& play : database.run("SELECT uuid FROM plays"))
            backup.cacheSummary(play[0].toString(), OpenPlay(backup, play[0].toString()).state());
    });
    for (const Database::Row& setting : database.run("SELECT value FROM settings"))
        fromStored(setting[0]);
}

void restorePlayers(Database& here, Database& backup)
{
    // A player whom only this machine knows is taken for the backup's player of the same name.
    QHash<QString, QVariant> namesakes;
    for (const Database::Row& row : here.run("SELECT uuid, name_key FROM players WHERE merged_into IS NULL")) {
        if (!backup.value("SELECT 1 FROM players WHERE uuid = ?", {row[0]}).isValid())
            namesakes[row[1].toString()] = row[0];
    }
    for (Database::Row row : backup.run("SELECT uuid, name, name_key, colour, last_played, merged_into FROM players "
                                        "ORDER BY merged_into IS NOT NULL, rowid")) {
        row[5] = row[5].toString().isEmpty()
                     ? namesakes.take(row[2].toString())
                     : here.value("SELECT coalesce(merged_into, uuid) FROM players WHERE uuid = ?", {row[5]});
        here.run("INSERT INTO players (uuid, name, name_key, colour, last_played, merged_into) "
                 "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                 row);
    }
}

StoredRows revisionsOf(Database& database, const QString& uuid)
{
    return database.run("SELECT revision, at, kind, position, entries FROM revisions "
                        "WHERE play = (SELECT id FROM plays WHERE uuid = ?) ORDER BY revision",
                        {uuid});
}

void appendRevisions(Database& here, const QString& uuid, const StoredRows& revisions)
{
    for (const Database::Row& row : revisions)
        here.run("INSERT INTO revisions (play, revision, at, kind, position, entries) "
                 "VALUES ((SELECT id FROM plays WHERE uuid = ?), ?, ?, ?, ?, ?)",
                 Database::Row{uuid} + row);
}

void copyPlay(Database& here, Database& backup, const QString& uuid, const QString& newId)
{
    const QVariant id = here.value(
        "INSERT INTO plays (uuid, game, setup, other_keys, created, round, finished, deleted, variant) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        Database::Row{newId} + backup
                                   .run("SELECT game, setup, other_keys, created, round, finished, deleted, variant "
                                        "FROM plays WHERE uuid = ?",
                                        {uuid})
                                   .front());
    for (const Database::Row& seat : backup.run("SELECT seat, player, score, won, faction FROM seats "
                                                "WHERE play = (SELECT id FROM plays WHERE uuid = ?)",
                                                {uuid}))
        here.run("INSERT INTO seats (play, seat, player, score, won, faction) VALUES (?, ?, ?, ?, ?, ?)",
                 Database::Row{id} + seat);
    appendRevisions(here, newId, revisionsOf(backup, uuid));
}

// Returns whether it added anything.
bool restorePlay(Journal& journal, Journal& backup, const QString& uuid)
{
    Database& here = journal.database();
    const StoredRows theirs = revisionsOf(backup.database(), uuid);
    // A play that differs from ours is kept as a second play. Its id is derived from the first revision that differs,
    // so restoring the same backup again finds it.
    for (QString id = uuid;;) {
        if (!here.value("SELECT 1 FROM plays WHERE uuid = ?", {id}).isValid()) {
            copyPlay(here, backup.database(), uuid, id);
            return true;
        }
        const StoredRows ours = revisionsOf(here, id);
        const auto [ourFirst, theirFirst] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
        const bool hasSameSetup = isSamePlay(journal.opening(id), backup.opening(uuid));
        if (hasSameSetup && theirFirst == theirs.end())
            return false;
        if (hasSameSetup && ourFirst == ours.end()) {
            appendRevisions(here, id, theirs.sliced(ours.size()));
            journal.cacheSummary(id, OpenPlay(journal, id).state());
            return true;
        }
        if (isSamePlay(OpenPlay(journal, id).record(), OpenPlay(backup, uuid).record()))
            return false;
        const Database::Row parting = hasSameSetup ? *theirFirst : theirs.value(0);
        id = QUuid::createUuidV5(QUuid::fromString(id), parting.value(1).toString()).toString(QUuid::WithoutBraces);
    }
}

void restoreArmiesAndSettings(Journal& journal, Journal& backup)
{
    // Every database gives the sample armies ids of its own, so an army is also known by its contents.
    const StoredRows ourArmies = journal.database().run("SELECT army FROM armies");
    for (const Database::Row& row : backup.database().run("SELECT uuid, army FROM armies ORDER BY place")) {
        if (!ourArmies.contains(Database::Row{row[1]}))
            journal.database().run("INSERT INTO armies (uuid, army) VALUES (?, ?) ON CONFLICT DO NOTHING", row);
    }
    for (const Database::Row& row : backup.database().run("SELECT name FROM settings")) {
        const QString name = row[0].toString();
        const QJsonValue ours = journal.setting(name);
        const QJsonValue theirs = backup.setting(name);
        if (ours.isNull())
            journal.setSetting(name, theirs);
        else if (ours.isObject())
            journal.setSetting(name, merged(theirs.toObject(), ours.toObject()));
    }
}

} // namespace

void writeBackup(Journal& journal, const QString& path)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(journal.database().path()))
        throw Refusal(Text::tr("That is the database in use. Choose another name."));
    const QTemporaryDir folder;
    journal.database().run("VACUUM INTO ?", {folder.filePath("backup")});
    copyWhole(folder.filePath("backup"), path);
}

int restoreBackup(Journal& journal, const QString& path)
{
    // Opening a database writes to it, so the work is done on a copy.
    const QTemporaryDir folder;
    std::optional<Journal> backup;
    try {
        copyWithLog(path, folder.filePath("backup"));
        checkHeader(folder.filePath("backup"));
    } catch (const Refusal& refusal) {
        throw refusal.within(path);
    }
    try {
        checkContents(backup.emplace(folder.filePath("backup")));
    } catch (const Refusal&) {
        throw Refusal(Text::tr("The backup is damaged. Nothing was restored.")).within(path);
    }
    int count = 0;
    journal.database().transaction([&] {
        restorePlayers(journal.database(), backup->database());
        for (const Database::Row& play : backup->database().run("SELECT uuid FROM plays ORDER BY id"))
            count += restorePlay(journal, *backup, play[0].toString()) ? 1 : 0;
        restoreArmiesAndSettings(journal, *backup);
    });
    return count;
}

} // namespace tableside
