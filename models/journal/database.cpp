#include "journal/database.h"

#include "journal/schema.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QSqlError>
#include <QSqlRecord>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QThread>
#include <QUuid>

namespace tableside {
namespace {

// SQLite's primary result codes.
enum class SqliteCode {
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

SqliteCode codeOf(const QSqlError& error)
{
    return SqliteCode(error.nativeErrorCode().toInt() & 0xff);
}

QString unusedName(const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; QFile::exists(name); ++number)
        name = wanted + u'-' + QString::number(number);
    return name;
}

} // namespace

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connectionName(newUuid())
{
    try {
        open();
    } catch (const Refusal&) {
        close();
        throw;
    }
}

Database::~Database()
{
    close();
}

void Database::close()
{
    m_guard.release();
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connectionName);
}

QString Database::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/tableside.sqlite";
}

QString Database::setAside(const QString& path)
{
    QString aside = unusedName(path + ".damaged-" + QDate::currentDate().toString(Qt::ISODate));
    if (!QFile::rename(path, aside))
        throw Refusal(Text::tr("%1 is damaged, and cannot be moved aside.").with(path), Refusal::Kind::Storage);
    for (const char* companion : {"-wal", "-shm"})
        QFile::rename(path + companion, aside + companion);
    return aside;
}

void Database::open()
{
    if (m_path != inMemory())
        QDir().mkpath(QFileInfo(m_path).absolutePath());
    QSqlDatabase sqlite = QSqlDatabase::addDatabase("QSQLITE", m_connectionName);
    sqlite.setDatabaseName(m_path);
    if (!sqlite.open())
        fail(sqlite.lastError());

    const Row marks = run("SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
                          "FROM pragma_user_version, pragma_application_id")
                          .front();
    const int version = marks[0].toInt();
    const int newest = int(schemaSteps().size());
    if (version > newest)
        throw Refusal(Text::tr("%1 is from a newer Tableside: its version is %2, and this one reads up to %3. "
                               "It has not been changed.")
                          .with(m_path, version, newest));
    if (marks[1].toInt() != applicationId && (version != 0 || marks[2].toInt() > 0))
        throw Refusal(Text::tr("%1 is another program’s database. It has not been changed.").with(m_path));

    // On macOS only `fullfsync` flushes the drive's own cache. Other systems ignore it.
    runOnce("PRAGMA fullfsync = ON");
    useWriteAheadLog();
    // A short log is soon written over, which syncs about twice as fast as making a file longer.
    for (const char* pragma :
         {"PRAGMA synchronous = FULL", "PRAGMA wal_autocheckpoint = 40", "PRAGMA foreign_keys = ON"})
        runOnce(pragma);
    if (version < newest)
        migrate(version);
    if (m_path != inMemory()) {
        // A read creates the log's index file, which the guard locks.
        runOnce("SELECT 1 FROM sqlite_schema LIMIT 1");
        m_guard.hold(m_path);
    }
}

// SQLite does not wait for a lock when it changes the journal mode, so this waits as long as other statements do.
void Database::useWriteAheadLog()
{
    const QDeadlineTimer patience(5000);
    QSqlQuery query(connection());
    while (!query.exec("PRAGMA journal_mode = WAL")) {
        if (codeOf(query.lastError()) != SqliteCode::Busy || patience.hasExpired())
            fail(query.lastError());
        QThread::msleep(5);
    }
}

void Database::migrate(int fromVersion)
{
    // Another process may be migrating too. Each makes its own copy, and the first to take the lock keeps it.
    const QString copy = m_path + ".copy-" + m_connectionName;
    const auto removal = qScopeGuard([&] { QFile::remove(copy); });
    if (fromVersion > 0)
        run("VACUUM INTO ?", {copy});
    transaction([&] {
        const int version = value("PRAGMA user_version").toInt();
        if (fromVersion > 0 && version == fromVersion)
            QFile::rename(copy, unusedName(m_path + ".version-" + QString::number(version)));
        for (const auto& step : schemaSteps().mid(version)) {
            for (const char* sql : step)
                runOnce(sql);
        }
        runOnce("PRAGMA application_id = " + QString::number(applicationId));
        runOnce("PRAGMA user_version = " + QString::number(schemaSteps().size()));
    });
}

QList<Database::Row> Database::run(const char* sql, const QVariantList& values)
{
    auto statement = m_statements.find(sql);
    if (statement == m_statements.end()) {
        QSqlQuery query(connection());
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            fail(query.lastError());
        statement = m_statements.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = statement->second;
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    return finish(query, query.exec());
}

QList<Database::Row> Database::runOnce(const QString& sql)
{
    QSqlQuery query(connection());
    return finish(query, query.exec(sql));
}

QList<Database::Row> Database::finish(QSqlQuery& query, bool succeeded) const
{
    QList<Row> rows;
    const int columns = succeeded ? query.record().count() : 0;
    while (columns > 0 && query.next()) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row << query.value(column);
    }
    const QSqlError error = query.lastError();
    // An unfinished statement would hold a snapshot, and hide what other writers add.
    query.finish();
    if (error.isValid())
        fail(error);
    return rows;
}

QVariant Database::value(const char* sql, const QVariantList& values)
{
    return run(sql, values).value(0).value(0);
}

void Database::transaction(const std::function<void()>& work)
{
    if (m_isInTransaction)
        return work();
    run("BEGIN IMMEDIATE");
    m_isInTransaction = true;
    try {
        work();
        run("COMMIT");
        m_isInTransaction = false;
    } catch (...) {
        m_isInTransaction = false;
        // After some failures SQLite has rolled back already, so this one may fail.
        QSqlQuery(connection()).exec("ROLLBACK");
        throw;
    }
}

void Database::fail(const QSqlError& error) const
{
    const auto refusal = [&](Text cause, Refusal::Kind kind = Refusal::Kind::Storage) {
        return Refusal(std::move(cause).with(m_path, error.databaseText()), kind);
    };
    SqliteCode code = codeOf(error);
    // With no room for its shared index, SQLite reports only that a write failed.
    constexpr int nearlyNothing = 64 * 1024;
    if (const QStorageInfo disk(QFileInfo(m_path).absolutePath());
        code == SqliteCode::InputOutput && disk.isValid() && disk.bytesAvailable() < nearlyNothing)
        code = SqliteCode::Full;
    switch (code) {
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase:
        throw refusal(Text::tr("%1 is damaged, or is not a database (%2). It has not been changed."),
                      Refusal::Kind::Damaged);
    case SqliteCode::Full:
        throw refusal(Text::tr("The disk that holds %1 is full. Nothing is lost: free some space and try again."));
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen:
        throw refusal(Text::tr("%1 cannot be written: it or its folder is read-only or missing (%2)."));
    case SqliteCode::Busy:
        throw refusal(Text::tr("Another program is keeping %1 locked. Try again."));
    case SqliteCode::InputOutput:
        break;
    }
    throw refusal(Text::tr("%1 cannot be read or written (%2). Check that the disk has space, and try again."));
}

QString toStored(const QJsonValue& objectOrArray)
{
    const QJsonDocument document =
        objectOrArray.isArray() ? QJsonDocument(objectOrArray.toArray()) : QJsonDocument(objectOrArray.toObject());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

QJsonValue fromStored(const QVariant& text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toString().toUtf8());
    if (document.isNull())
        throw Refusal(Text::tr("The database is damaged: a stored value cannot be read."), Refusal::Kind::Damaged);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QString newUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

} // namespace tableside
