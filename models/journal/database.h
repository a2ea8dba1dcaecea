#pragma once

#include "journal/log_guard.h"
#include "rules/core/refusal.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>

namespace tableside {

// The one SQLite file. Every failure comes out as a Refusal that names the file and the cause.
class Database
{
public:
    // Creates the file or brings it up to date. One that is damaged, foreign or newer is refused untouched.
    explicit Database(QString path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    static QString defaultPath();
    static QString inMemory() { return ":memory:"; }
    // Renames a damaged file so that a new one can start, and returns its new name.
    static QString setAside(const QString& path);

    using Row = QVariantList;
    // `sql` must be a literal, since its prepared statement is kept.
    QList<Row> run(const char* sql, const QVariantList& values = {});
    // Returns the first column of the first row, if there is one.
    QVariant value(const char* sql, const QVariantList& values = {});
    // All the work is on the disk when this returns, and none of it if this throws. Transactions may be nested.
    void transaction(const std::function<void()>& work);

    const QString& path() const { return m_path; }
    QSqlDatabase connection() const { return QSqlDatabase::database(m_connectionName, false); }

private:
    void open();
    void close();
    void useWriteAheadLog();
    void migrate(int fromVersion);
    QList<Row> finish(QSqlQuery& query, bool succeeded) const;
    QList<Row> runOnce(const QString& sql);
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    QString m_connectionName;
    LogGuard m_guard;
    std::map<const char*, QSqlQuery> m_statements;
    bool m_isInTransaction = false;
};

// These convert JSON to and from the text that the database holds.
QString toStored(const QJsonValue& objectOrArray);
QJsonValue fromStored(const QVariant& text);
QString newUuid();
// Returns the present time in UTC, written in ISO 8601.
QString timestamp();

} // namespace tableside
