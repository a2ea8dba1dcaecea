#include "files/input.h"
#include "support/program.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSqlQuery>
#include <QThread>

namespace tableside {

class NothingLostTest : public QObject
{
    Q_OBJECT

    static QString newPlay(const Program& program)
    {
        const QByteArray record = Record::of(newSteamTable().play(), {}).toBytes();
        return program.run({"import", "-", "--json"}, record).json()["id"].toString();
    }

    static std::unique_ptr<QProcess> startAdding(const Program& program, const QString& id, int cash)
    {
        return program.start(
            {"add", id, QString(R"({"type": "adjust", "player": "Red", "field": "cash", "value": %1})").arg(cash)});
    }

    static bool acknowledges(QProcess& process)
    {
        process.waitForFinished();
        return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

    static QList<int> storedValues(const Program& program, const QString& id)
    {
        QList<int> values;
        const QJsonArray entries = program.run({"export", id}).json()["entries"].toArray();
        for (const auto& entry : entries)
            values << entry.toObject().value("value").toInt();
        return values;
    }

    static QString integrityOf(const QString& path)
    {
        QString verdict;
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "integrity");
            database.setDatabaseName(path);
            database.open();
            if (QSqlQuery check("PRAGMA integrity_check", database); check.next())
                verdict = check.value(0).toString();
        }
        QSqlDatabase::removeDatabase("integrity");
        return verdict;
    }

private slots:
    void killedTwoHundredTimesItKeepsEveryAcknowledgedEntry()
    {
        const Program program;
        const QString id = newPlay(program);
        QRandomGenerator random(1);
        QList<int> acknowledged;
        // The wait homes in on the end of the run, where the write is, however fast the machine.
        double microseconds = 10'000;
        for (int cash = 1; cash - acknowledged.size() <= 200; ++cash) {
            const auto process = startAdding(program, id, cash);
            QThread::usleep(qRound(microseconds * (0.7 + random.bounded(0.6))));
            process->kill();
            const bool wasInTime = acknowledges(*process);
            QVERIFY2(wasInTime || process->exitStatus() == QProcess::CrashExit, process->readAllStandardError());
            microseconds *= wasInTime ? 0.8 : 1.1;
            if (wasInTime)
                acknowledged << cash;
        }
        const QList<int> stored = storedValues(program, id);
        QVERIFY(!acknowledged.isEmpty());
        QVERIFY(std::ranges::adjacent_find(stored, std::greater_equal()) == stored.end());
        QVERIFY(std::ranges::includes(stored, acknowledged));
        QCOMPARE(integrityOf(program.databasePath()), "ok");
    }

    void writersAtOnceNeitherLoseNorDoubleAnEntry()
    {
        const Program program;
        const QString id = newPlay(program);
        std::vector<std::unique_ptr<QProcess>> writers(12);
        for (size_t cash = 0; cash < writers.size(); ++cash)
            writers[cash] = startAdding(program, id, 100 + int(cash));
        QList<int> acknowledged;
        for (size_t cash = 0; cash < writers.size(); ++cash) {
            if (acknowledges(*writers[cash]))
                acknowledged << 100 + int(cash);
        }
        QList<int> stored = storedValues(program, id);
        std::ranges::sort(stored);
        QVERIFY(!acknowledged.isEmpty());
        QCOMPARE(stored, acknowledged);
    }

    // Each folder holds what one release wrote. Add a folder for a new format, and never change an old one.
    void whatEachReleaseStoredOpensWhole()
    {
        const QFileInfoList releases = QDir(sourcePath("tests/fixtures")).entryInfoList({"release-*"}, QDir::Dirs);
        QVERIFY(!releases.isEmpty());
        for (const QFileInfo& release : releases) {
            const QDir folder(release.filePath());
            const Program program;
            writeFile(program.databasePath(), readFile(folder.filePath("plays.sqlite")));
            for (const QString game : {"steam", "history", "neutronium", "warhammer"}) {
                const QString file = folder.filePath(game + ".json");
                const QJsonObject record = parseObject(readFile(file));
                const Program::Result exported = program.run({"export", record["uuid"].toString()});
                QCOMPARE(firstMismatch(exported.json(), record), "");
                QCOMPARE(exported.json()["entries"], record["entries"]);
                QCOMPARE(program.run({"replay", file, "--json"}).json()["game"], game);
            }
        }
    }
};

TABLESIDE_SUITE(NothingLostTest)

} // namespace tableside

#include "nothing_lost_test.moc"
