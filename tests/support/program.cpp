#include "support/program.h"

#include "journal/database.h"
#include "support/steam_table.h"

#include <QCoreApplication>

namespace tableside {

QJsonValue Program::Result::json() const
{
    return fromStored(out);
}

QString Program::executable()
{
    return TABLESIDE_PROGRAM;
}

QProcessEnvironment Program::environment() const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(display);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    environment.insert("XDG_CACHE_HOME", path("cache"));
    if (hasDisplay)
        environment.insert("QT_QPA_PLATFORM", "offscreen");
    return environment;
}

std::unique_ptr<QProcess> Program::start(const QStringList& arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment());
#ifdef Q_OS_UNIX
    if (beforeStart)
        process->setChildProcessModifier(beforeStart);
#endif
    process->start(executable(), QStringList{"--database", databasePath()} + arguments);
    return process;
}

Program::Result Program::run(const QStringList& arguments, const QByteArray& input) const
{
    const std::unique_ptr<QProcess> process = start(arguments);
    process->write(input);
    process->closeWriteChannel();
    return resultOf(*process);
}

Program::Result Program::resultOf(QProcess& process)
{
    process.waitForFinished(120'000);
    const bool hasExited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString Program::newPlay() const
{
    return run({"import", "-", "--json"}, Record::of(newSteamTable().play(), {}).toBytes()).json()["id"].toString();
}

std::unique_ptr<QProcess> Program::startSettingCash(const QString& id, int cash) const
{
    return start(
        {"add", id, QString(R"({"type": "adjust", "player": "Red", "field": "cash", "value": %1})").arg(cash)});
}

QList<int> Program::storedCashValues(const QString& id) const
{
    QList<int> values;
    const QJsonArray entries = run({"export", id}).json()["entries"].toArray();
    for (const auto& entry : entries)
        values << entry.toObject().value("value").toInt();
    return values;
}

QString Program::integrity() const
{
    return Database(databasePath()).value("PRAGMA integrity_check").toString();
}

} // namespace tableside
