#include "files/input.h"
#include "journal/army_store.h"
#include "journal/backup.h"
#include "journal/bg_stats.h"
#include "journal/open_play.h"
#include "support/stored_plays.h"
#include "support/suite.h"
#include "tables/plays_csv.h"

#include <QTemporaryDir>

namespace tableside {

class KeepingTest : public QObject
{
    Q_OBJECT

private slots:
    void csvKeepsNamesAsText()
    {
        Journal journal(Database::inMemory());
        storeSteamResult(journal, {"=1+1", "민준", "A, \"B\""}, {4, 2, -1});
        const QByteArray csv = playsCsv(journal.database());
        QVERIFY(csv.startsWith("\xEF\xBB\xBFplay,date,"));
        QCOMPARE(csv.count("\r\n"), 4);
        VERIFY_CONTAINS(csv, ",1,\"'=1+1\",\"\",12,1\r\n");
        VERIFY_CONTAINS(csv, ",2,\"민준\",\"\",6,0\r\n");
        VERIFY_CONTAINS(csv, ",3,\"A, \"\"B\"\"\",\"\",-3,0\r\n");
    }

    void bgStatsGetsScoresAndRanks()
    {
        Journal journal(Database::inMemory());
        const QString uuid = storeSteamResult(journal, {"A&B", "민준", "Cy"}, {2, 4, 2});
        QCOMPARE(firstMismatch(parseObject(bgStatsFile(journal, uuid)),
                               json("{'games': [{'bggId': 4098}], 'plays': [{'board': 'Rust Belt', 'playerScores': ["
                                    "{'playerRefId': 1, 'score': '6', 'rank': 2, 'winner': false},"
                                    "{'score': '12', 'rank': 1, 'winner': true}, {'rank': 2}]}]}")),
                 "");
        const QString link = bgStatsLink(journal, uuid);
        QVERIFY(link.startsWith("https://app.bgstatsapp.com/createPlay.html?data=%7B") && !link.contains(u'&'));
        const QJsonObject data = parseObject(QByteArray::fromPercentEncoding(link.section(u'=', 1).toLatin1()));
        QCOMPARE(firstMismatch(data, json("{'players': [{'name': 'A&B', 'score': 6}, {'name': '민준'}, {'rank': 2}]}")),
                 "");
        QVERIFY(QDateTime::fromString(data["playDate"].toString(), "yyyy-MM-dd HH:mm:ss").isValid());
    }

    void restoringMergesAndNeverDoubles()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("backup");
        Journal there(Database::inMemory());
        const QString uuid = storeSteamResult(there, {"Ann", "Bo", "Cy"}, {3, 2, 1});
        OpenPlay(there, uuid).undo();
        warhammer::ArmyStore(there.database()).save({.name = "Mine"});
        there.setSetting("steam-maps", json("{'a': 1, 'b': 1}"));
        writeBackup(there, path);

        Journal here(Database::inMemory());
        storeSteamResult(here, {"Ann", "Bo", "Di"}, {3, 2, 1});
        warhammer::ArmyStore armies(here.database());
        here.setSetting("steam-maps", json("{'b': 2}"));
        QCOMPARE(restoreBackup(here, path), 1);
        QCOMPARE(restoreBackup(here, path), 0);
        QCOMPARE(here.plays().size(), 2);
        QCOMPARE(here.knownPlayers().size(), 4);
        QCOMPARE(armies.armies().size(), 3);
        QCOMPARE(here.setting("steam-maps").toObject(), json("{'a': 1, 'b': 2}"));
        QVERIFY(!OpenPlay(here, uuid).redoText().isEmpty());

        // It went on there only, so it is extended.
        OpenPlay(there, uuid).redo();
        writeBackup(there, path);
        QCOMPARE(restoreBackup(here, path), 1);
        QVERIFY(here.summary(uuid)->isFinished);

        // It went two ways, so both are kept.
        OpenPlay(here, uuid).undo();
        OpenPlay(there, uuid).add(json("{'type': 'adjust', 'player': 'Cy', 'field': 'income', 'value': 9}"));
        writeBackup(there, path);
        QCOMPARE(restoreBackup(here, path), 1);
        QCOMPARE(restoreBackup(here, path), 0);
        QCOMPARE(here.plays().size(), 3);
        QVERIFY(!here.summary(uuid)->isFinished);
    }

    void aCopyOfAnOpenDatabaseIsRestoredWithItsLog()
    {
        const QTemporaryDir folder;
        Journal live(folder.filePath("live"));
        live.database().run("PRAGMA wal_autocheckpoint = 0");
        const QString uuid = storeSteamResult(live, {"Ann", "Bo", "Cy"}, {3, 2, 1});
        OpenPlay(live, uuid).add(json("{'type': 'adjust', 'player': 'Cy', 'field': 'cash', 'value': 77}"));
        for (const QString part : {"", "-wal"})
            QVERIFY(QFile::copy(folder.filePath("live" + part), folder.filePath("copy" + part)));
        const QByteArray main = readFile(folder.filePath("copy"));
        QVERIFY2(!main.contains("TBSD"), "Even the application id is only in the log.");

        Journal here(Database::inMemory());
        QCOMPARE(restoreBackup(here, folder.filePath("copy")), 1);
        QCOMPARE(OpenPlay(here, uuid).play().entries().back()["value"], 77);
        QCOMPARE(readFile(folder.filePath("copy")), main);
    }

    void aBadBackupChangesNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("backup");
        Journal there(folder.filePath("live"));
        storeSteamResult(there, {"Ann", "Bo", "Cy"}, {3, 2, 1});
        storeSteamResult(there, {"Ann", "Bo", "Cy"}, {3, 2, 1});
        VERIFY_REFUSED(writeBackup(there, folder.filePath("live")), "in use");
        there.database().run("UPDATE revisions SET entries = '[' WHERE play = 2");
        writeBackup(there, path);
        const QByteArray whole = readFile(path);

        Journal here(Database::inMemory());
        VERIFY_REFUSED(restoreBackup(here, path), "damaged");
        writeFile(path, whole.first(whole.size() / 2));
        VERIFY_REFUSED(restoreBackup(here, path), "damaged");
        writeFile(path, QByteArray(whole).replace(63, 1, "c"));
        VERIFY_REFUSED(restoreBackup(here, path), "newer");
        writeFile(path, "");
        VERIFY_REFUSED(restoreBackup(here, path), "not a Tableside backup");
        QVERIFY(here.plays().isEmpty() && here.knownPlayers().isEmpty());
    }
};

TABLESIDE_SUITE(KeepingTest)

} // namespace tableside

#include "keeping_test.moc"
