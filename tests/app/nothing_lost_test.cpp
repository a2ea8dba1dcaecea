#include "files/input.h"
#include "support/hands.h"
#include "support/program.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QThread>

namespace tableside {

class NothingLostTest : public QObject
{
    Q_OBJECT

    static bool acknowledges(QProcess& process) { return Program::resultOf(process).status == 0; }

private slots:
    void killedTwoHundredTimesItKeepsEveryAcknowledgedEntry()
    {
        const Program program;
        const QString id = program.newPlay();
        QRandomGenerator random(1);
        QList<int> acknowledged;
        // The wait homes in on the end of the run, where the write is, however fast the machine.
        double microseconds = 10'000;
        for (int cash = 1; cash - acknowledged.size() <= 200; ++cash) {
            const auto process = program.startSettingCash(id, cash);
            QThread::usleep(qRound(microseconds * (0.7 + random.bounded(0.6))));
            process->kill();
            const bool wasInTime = acknowledges(*process);
            QVERIFY(wasInTime || process->exitStatus() == QProcess::CrashExit);
            microseconds *= wasInTime ? 0.8 : 1.1;
            if (wasInTime)
                acknowledged << cash;
        }
        const QList<int> stored = program.storedCashValues(id);
        QVERIFY(!acknowledged.isEmpty());
        QVERIFY(std::ranges::adjacent_find(stored, std::greater_equal()) == stored.end());
        QVERIFY(std::ranges::includes(stored, acknowledged));
        QCOMPARE(program.integrity(), "ok");
    }

    void writersAtOnceNeitherLoseNorDoubleAnEntry()
    {
        const Program program;
        const QString id = program.newPlay();
        std::vector<std::unique_ptr<QProcess>> writers(12);
        for (size_t cash = 0; cash < writers.size(); ++cash)
            writers[cash] = program.startSettingCash(id, 100 + int(cash));
        QList<int> acknowledged;
        for (size_t cash = 0; cash < writers.size(); ++cash) {
            if (acknowledges(*writers[cash]))
                acknowledged << 100 + int(cash);
        }
        QList<int> stored = program.storedCashValues(id);
        std::ranges::sort(stored);
        QVERIFY(!acknowledged.isEmpty());
        QCOMPARE(stored, acknowledged);
    }

    void twoWindowsAndTheCommandLineSeeEachOther()
    {
        const Program program;
        const QString id = program.newPlay();
        Hands first(program.databasePath());
        Hands second(program.databasePath());
        first.window().showPlay(id);
        second.window().showPlay(id);

        first.press(Qt::Key_Shift).tap("2 shares");
        QTRY_VERIFY(second.screenText().contains("Red issues 2 shares"));
        second.press(Qt::Key_Shift).tap("1 share");
        QCOMPARE(program.run({"add", id, R"({"type": "shares", "player": "Green", "count": 3})"}).status, 0);
        // The first window has not looked since, and still asks Blue.
        VERIFY_REFUSED(
            first.window().playScreen()->open().add(json("{'type': 'shares', 'player': 'Blue', 'count': 1}"), 2),
            "changed somewhere else");
        for (Hands* hands : {&first, &second})
            QTRY_VERIFY(hands->screenText().contains("Green issues 3 shares"));
        QCOMPARE(firstMismatch(program.run({"export", id}).json()["entries"],
                               json("{'all': [{'count': 2}, {'count': 1}, {'count': 3}]}").value("all")),
                 "");
        second.tap("Undo");
        QTRY_COMPARE(first.play().count(), 2);
    }

    void aWindowRacingTheCommandLineLosesAndDoublesNothing()
    {
        const Program program;
        const QString id = program.newPlay();
        Hands hands(program.databasePath());
        hands.window().showPlay(id);
        QList<int> acknowledged;
        for (int cash = 100; cash < 110; ++cash) {
            const auto command = program.startSettingCash(id, cash);
            for (int turn = 0; turn < 20 && !command->waitForFinished(2); ++turn) {
                const int own = 100 * cash + turn;
                if (hands.presenter().send({{"type", "adjust"}, {"player", "Red"}, {"field", "cash"}, {"value", own}}))
                    acknowledged << own;
            }
            QVERIFY(acknowledges(*command));
            acknowledged << cash;
        }
        QList<int> stored = program.storedCashValues(id);
        QTRY_COMPARE(hands.play().count(), stored.size());
        std::ranges::sort(stored);
        std::ranges::sort(acknowledged);
        QCOMPARE(stored, acknowledged);
    }

    // Closing a file drops the process's locks on it, and the next command would then delete the log under the window.
    void aLookAtTheDatabaseAsFileDialogsTakeLosesNothing()
    {
        const Program program;
        const QString id = program.newPlay();
        Hands hands(program.databasePath());
        hands.type("0");
        for (const QString& file : QDir(program.path({})).entryList(QDir::Files))
            readFile(program.path(file));
        QCOMPARE(program.run({"plays"}).status, 0);
        hands.type("23");
        QCOMPARE(program.run({"export", id}).json()["entries"].toArray().size(), 3);
    }

    // Each folder holds what one release wrote and showed. Add a folder for a new format, and never change an old one.
    void whatEachReleaseStoredOpensWhole()
    {
        const QFileInfoList releases = QDir(sourcePath("tests/fixtures")).entryInfoList({"release-*"}, QDir::Dirs);
        QVERIFY(!releases.isEmpty());
        for (const QFileInfo& release : releases) {
            const QDir folder(release.filePath());
            const Program program;
            writeFile(program.databasePath(), readFile(folder.filePath("plays.sqlite")));
            const QFileInfoList standings = folder.entryInfoList({"*.standing.json"});
            QVERIFY(standings.size() >= 4);
            for (const QFileInfo& shown : standings) {
                const QString file = folder.filePath(shown.baseName() + ".json");
                const QJsonObject record = parseObject(readFile(file));
                const Program::Result exported = program.run({"export", record["uuid"].toString()});
                QCOMPARE(firstMismatch(exported.json(), record), "");
                QCOMPARE(exported.json()["entries"], record["entries"]);
                const QJsonObject standing = parseObject(readFile(shown.filePath()));
                QCOMPARE(firstMismatch(program.run({"replay", file, "--json"}).json(), standing), "");
            }
        }
    }
};

TABLESIDE_SUITE(NothingLostTest)

} // namespace tableside

#include "nothing_lost_test.moc"
