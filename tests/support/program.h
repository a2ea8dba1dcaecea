#pragma once

#include <QJsonValue>
#include <QProcess>
#include <QTemporaryDir>

namespace tableside {

// The real program, with no display and a database of its own.
class Program
{
public:
    struct Result {
        int status = -1;
        QByteArray out;
        QString error;

        QJsonValue json() const;
    };

    Result run(const QStringList& arguments, const QByteArray& input = {}) const;
    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString databasePath() const { return path("plays.sqlite"); }
    static QString executable();

private:
    QTemporaryDir m_folder;
};

} // namespace tableside
