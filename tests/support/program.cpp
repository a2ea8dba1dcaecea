#include "support/program.h"

#include "journal/database.h"

#include <QCoreApplication>

namespace tableside {

QJsonValue Program::Result::json() const
{
    return fromStored(out);
}

QString Program::executable()
{
    return QCoreApplication::applicationDirPath() + "/tableside";
}

std::unique_ptr<QProcess> Program::start(const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(display);
    environment.insert("LC_ALL", "C.UTF-8");
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->start(executable(), QStringList{"--database", databasePath()} + arguments);
    return process;
}

Program::Result Program::run(const QStringList& arguments, const QByteArray& input) const
{
    const std::unique_ptr<QProcess> process = start(arguments);
    process->write(input);
    process->closeWriteChannel();
    const bool hasExited = process->waitForFinished(120'000) && process->exitStatus() == QProcess::NormalExit;
    return {hasExited ? process->exitCode() : -1, process->readAllStandardOutput(), process->readAllStandardError()};
}

} // namespace tableside
