#include "journal/open_play.h"
#include "journal/people.h"
#include "rules/games.h"
#include "support/steam_table.h"
#include "support/stored_plays.h"
#include "support/suite.h"
#include "tables/archive_model.h"
#include "tables/statistics_model.h"
#include "ui/demos.h"

#include <QAbstractItemModelTester>

namespace tableside {

class StoredHistoryTest : public QObject
{
    Q_OBJECT

    using By = StatisticsModel::By;

    static QString totals(Journal& journal, By by, const QString& player = {})
    {
        StatisticsModel model(journal.database());
        const QAbstractItemModelTester tester(&model);
        model.showTotals(by, {}, playerNamed(journal, player));
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column)
                cells << model.index(row, column).data().toString();
            lines << cells.join(u' ');
        }
        return lines.join("; ");
    }

private slots:
    void totalsCountOnlyFinishedPlaysThatAreNotDeleted()
    {
        Journal journal(Database::inMemory());
        storeSteamResult(journal, {"Ann", "Bo", "Cy"}, {10, 5, 1});
        storeSteamResult(journal, {"Ann", "Bo", "Cy"}, {7, 8, 2}, "france");
        storeSteamResult(journal, {"Ann", "Bo", "Di"}, {6, 3, 4});
        journal.setDeleted(storeSteamResult(journal, {"Ann", "Bo", "Cy"}, {1, 2, 20}), true);
        journal.add(Record::of(newSteamTable().play(), {}));

        QCOMPARE(totals(journal, By::Player), "Ann 3 2 30 23.0; Bo 3 1 24 16.0; Cy 2 0 6 4.5; Di 1 0 12 12.0");
        QCOMPARE(totals(journal, By::Game), "Age of Steam 3 – 30 15.3");
        QCOMPARE(totals(journal, By::Variant, "Bo"), "Rust Belt 2 0 15 12.0; France 1 1 24 24.0");
        QCOMPARE(totals(journal, By::Opponent, "Ann"), "Bo 3 2 1; Cy 2 1 0; Di 1 1 0");
        QCOMPARE(totals(journal, By::Faction), "");
    }

    void factionsAndMissionsAreCachedAndFilledIn()
    {
        Journal journal(Database::inMemory());
        journal.add(demoOf(games().back()));
        TestTable universe("neutronium", {"Ann", "Bo"}, "{'races': {'Ann': 'asters', 'Bo': 'iit'}}");
        journal.add(Record::of(universe.play(), {}));
        journal.database().run("UPDATE plays SET variant = NULL, finished = 1");
        journal.database().run("UPDATE seats SET faction = NULL");
        journal.fillCaches();
        QCOMPARE(journal.search({"lantern"}, {}, 9).value(0).variant, "Take and Hold");
        QCOMPARE(journal.search({"ASTERS"}, {}, 9).value(0).game, "neutronium");
        journal.database().run("UPDATE plays SET finished = 1");
        QCOMPARE(totals(journal, By::Faction, "Ann"), "Asters 1 0 – –");
    }

    void anOldPlayThatIsStoredLateIsListedByItsDate()
    {
        Journal journal(Database::inMemory());
        const QString recent = journal.add(Record::of(newSteamTable().play(), {}));
        const QString old = journal.add(
            Record::of(newSteamTable().by("Red", "shares", "'count': 1, 'at': '2020-01-01T20:00:00Z'").play(), {}));
        QCOMPARE(journal.plays().front().uuid, recent);
        QCOMPARE(journal.search({}, {}, 1).front().uuid, recent);
        QCOMPARE(journal.search({}, recent, 1).front().uuid, old);
    }

    void aDrawnBattleIsAWinForNobody()
    {
        Journal journal(Database::inMemory());
        TestTable table("warhammer", colourNames(2));
        journal.add(Record::of(table.advanceTo("finished").play(), {}));
        QCOMPARE(table.at("draw"), true);
        QCOMPARE(table.at("winners"), QJsonArray());
        QCOMPARE(journal.plays().front().winners, QStringList());
    }

    void theListComesAPageAtATime()
    {
        Journal journal(Database::inMemory());
        const Record record = Record::of(newSteamTable().play(), {});
        for (int count = 0; count < 60; ++count)
            journal.add(record);
        storeSteamResult(journal, {"민준", "100%", "Cy"}, {3, 2, 1}, "france");
        ArchiveModel model(journal);
        model.showPlays({});
        QCOMPARE(model.rowCount(), 50);
        const QAbstractItemModelTester tester(&model);
        model.fetchMore({});
        QCOMPARE(model.rowCount(), 61);
        for (const PlayFilter& filter :
             QList<PlayFilter>{{"민"}, {"%"}, {" fran"}, {.status = PlayFilter::Status::Finished}}) {
            model.showPlays(filter);
            QCOMPARE(model.rowCount(), 1);
        }
        model.showPlays({.game = "history"});
        QCOMPARE(model.rowCount(), 0);
    }

    void aDeletedPlayLeavesTheListsUntilItIsImportedAgain()
    {
        Journal journal(Database::inMemory());
        const QString uuid = storeSteamResult(journal, {"Ann", "Bo", "Cy"}, {3, 2, 1});
        journal.setDeleted(uuid, true);
        QVERIFY(journal.plays().isEmpty() && !journal.summary(uuid));
        VERIFY_REFUSED(journal.find(uuid), "No stored play");
        QCOMPARE(journal.add(OpenPlay(journal, uuid).record()), uuid);
        QCOMPARE(journal.plays().size(), 1);
    }

    void renamingAndMergingRewriteNoPlay()
    {
        Journal journal(Database::inMemory());
        Database& database = journal.database();
        storeSteamResult(journal, {"Ann", "Bo", "Cy"}, {10, 5, 1});
        storeSteamResult(journal, {"Annie", "Bo", "Cy"}, {4, 3, 1});
        const auto stored = [&] {
            return database.run("SELECT * FROM revisions") + database.run("SELECT * FROM plays");
        };
        const QList<Database::Row> before = stored();
        const QString ann = playerNamed(journal, "Ann");
        VERIFY_REFUSED(renamePlayer(database, ann, "bo"), "already");
        VERIFY_REFUSED(renamePlayer(database, ann, " "), "empty");
        VERIFY_REFUSED(mergePlayers(database, ann, playerNamed(journal, "Bo")), "against each other");

        const Merge merge = mergePlayers(database, playerNamed(journal, "Annie"), ann);
        renamePlayer(database, ann, "Anna");
        QCOMPARE(totals(journal, By::Player, "Anna"), "Anna 2 2 30 21.0");
        QCOMPARE(journal.plays().front().winners, QStringList{"Anna"});
        QCOMPARE(journal.knownPlayers().size(), 3);
        undoMerge(database, merge);
        QCOMPARE(totals(journal, By::Player, "Annie"), "Annie 1 1 12 12.0");
        QCOMPARE(stored(), before);

        // Both names at one table are two people after all.
        mergePlayers(database, playerNamed(journal, "Annie"), ann);
        storeSteamResult(journal, {"Anna", "Annie", "Cy"}, {4, 3, 1});
        QCOMPARE(journal.plays().front().players, QStringList({"Anna", "Annie", "Cy"}));
    }
};

TABLESIDE_SUITE(StoredHistoryTest)

} // namespace tableside

#include "stored_history_test.moc"
