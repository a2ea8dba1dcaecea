#pragma once

#include <QJsonValue>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace tableside {

// The real program, with a database of its own.
class Program
{
public:
    struct Result {
        int status = -1;
        QByteArray out;
        QString error;

        QJsonValue json() const;
    };

    // Runs in the new process just before the program does, to set its limits.
    std::function<void()> beforeStart;
    bool hasDisplay = false; // one that is off screen

    Result run(const QStringList& arguments, const QByteArray& input = {}) const;
    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    // Stores a new play of Age of Steam for Red, Blue and Green, and gives its id.
    QString newPlay() const;
    // Starts adding an entry that sets Red's cash, by which it can be told from the others.
    std::unique_ptr<QProcess> startSettingCash(const QString& id, int cash) const;
    QList<int> storedCashValues(const QString& id) const;
    // SQLite's own verdict on the database.
    QString integrity() const;
    QProcessEnvironment environment() const;
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString databasePath() const { return path("plays.sqlite"); }
    static QString executable();
    static Result resultOf(QProcess& process);

private:
    QTemporaryDir m_folder;
};

} // namespace tableside
