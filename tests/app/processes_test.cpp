#include "files/input.h"
#include "support/program.h"
#include "support/suite.h"

#include <QDir>

#include <csignal>

namespace tableside {

class ProcessesTest : public QObject
{
    Q_OBJECT

    static QString releaseFile(const QString& name) { return sourcePath("tests/fixtures/release-0.1/" + name); }
    static QStringList filesOf(const Program& program) { return QDir(program.path({})).entryList(QDir::Files); }

private slots:
    void twoImportsCanCreateOrMigrateTheDatabaseTogether()
    {
        for (int attempt = 0; attempt < 30; ++attempt) {
            const Program program;
            const bool isOld = attempt % 3 == 0;
            if (isOld)
                writeFile(program.databasePath(), readFile(releaseFile("plays.sqlite")));
            const QStringList command{"import", sourcePath("resources/demos/neutronium.json")};
            for (const auto& process : {program.start(command), program.start(command)}) {
                const Program::Result result = Program::resultOf(*process);
                QVERIFY2(result.status == 0, qPrintable(result.error));
            }
            QCOMPARE(program.run({"plays", "--json"}).json().toArray().size(), isOld ? 6 : 2);
            QCOMPARE(filesOf(program).join(u' '), isOld ? "plays.sqlite plays.sqlite.version-4" : "plays.sqlite");
        }
    }

    void anExportOfTheFirstReleaseIsItsStoredPlay()
    {
        const Program program;
        writeFile(program.databasePath(), readFile(releaseFile("plays.sqlite")));
        for (const QString game : {"steam", "history", "neutronium", "warhammer"}) {
            const QString file = releaseFile(game + ".json");
            QCOMPARE(program.run({"import", file, "--json"}).json()["id"], fromFile(file, parseObject).value("uuid"));
        }
    }

    void aCommentIsExportedAsItWasImported()
    {
        const Program program;
        const QByteArray record = R"({"format": "tableside-record", "version": 1, "game": "steam",
                                      "comment": "a\u0085b", "setup": {"players": ["R", "B", "G"]}})";
        const QString id = program.run({"import", "-"}, record).out.trimmed();
        QCOMPARE(program.run({"export", id}).json()["comment"].toString(), QString("a") + QChar(0x85) + "b");
    }

    void aStopSignalLeavesOneFile_data()
    {
        QTest::addColumn<bool>("isWindow");
        QTest::addColumn<int>("number");
        QTest::newRow("the window, SIGTERM") << true << SIGTERM;
        QTest::newRow("the window, SIGINT") << true << SIGINT;
        QTest::newRow("serve, SIGTERM") << false << SIGTERM;
        QTest::newRow("serve, SIGINT") << false << SIGINT;
    }

    void aStopSignalLeavesOneFile()
    {
#ifdef Q_OS_UNIX
        QFETCH(bool, isWindow);
        QFETCH(int, number);
        Program program;
        program.hasDisplay = true;
        const QString id = program.newPlay();
        const auto process =
            program.start(isWindow ? QStringList() : QStringList{"serve", id, "--listen", "127.0.0.1:0"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(program.databasePath() + "-wal"), 60'000);
        QCOMPARE(Program::resultOf(*program.startSettingCash(id, 7)).status, 0);
        QVERIFY(process->processId() > 0);
        kill(pid_t(process->processId()), number);
        QCOMPARE(Program::resultOf(*process).status, 0);
        QCOMPARE(filesOf(program), QStringList{"plays.sqlite"});
        QCOMPARE(program.storedCashValues(id), QList{7});
#else
        QSKIP("Only Unix can send these signals to another process.");
#endif
    }
};

TABLESIDE_SUITE(ProcessesTest)

} // namespace tableside

#include "processes_test.moc"
