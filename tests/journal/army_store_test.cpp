#include "journal/army_store.h"
#include "journal/journal.h"
#include "rules/warhammer/army/loadout_edits.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace tableside::warhammer {

class ArmyStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void samplesAreAddedOnceAndStayDeleted()
    {
        Database database(Database::inMemory());
        QCOMPARE(ArmyStore(database).armies().size(), 2);
        ArmyStore store(database);
        QCOMPARE(store.armies().size(), 2);
        for (const SavedArmy& saved : store.armies())
            store.remove(saved.uuid);
        QVERIFY(ArmyStore(database).armies().isEmpty());
    }

    void bundledCountsAgreeWithTheirLoadouts()
    {
        Database database(Database::inMemory());
        QList<Unit> units = genericTargets().units;
        for (const SavedArmy& saved : ArmyStore(database).armies())
            units << saved.army.units;
        QCOMPARE(units.size(), 16);
        for (const Unit& unit : std::as_const(units)) {
            Unit counted = unit;
            edit::recount(counted);
            QVERIFY2(counted.profiles == unit.profiles && counted.weapons == unit.weapons, qPrintable(unit.name));
        }
    }

    void theLastSavedComesFirstAndWhole()
    {
        Database database(Database::inMemory());
        ArmyStore store(database);
        const SavedArmy older = store.armies().back();
        QCOMPARE(store.save(older.army, older.uuid), older.uuid);
        QCOMPARE(store.armies().size(), 2);
        QCOMPARE(toJson(store.armies().front().army), toJson(older.army));
    }

    void whatCouldNotBeReadBackIsNotStored()
    {
        Database database(Database::inMemory());
        ArmyStore store(database);
        const SavedArmy saved = store.armies().front();
        VERIFY_REFUSED(store.save({.name = QString(3000, u'x')}, saved.uuid), "at most 2000");
        QCOMPARE(store.armies().front().army.name, saved.army.name);
    }

    void aDamagedArmyDoesNotHideTheOthers()
    {
        Database database(Database::inMemory());
        ArmyStore store(database);
        database.run("UPDATE armies SET army = '{' WHERE uuid = ?", {store.armies().front().uuid});
        QCOMPARE(store.armies().front().army.warnings.size(), 1);
        QCOMPARE(store.armies().back().army.units.size(), 5);
    }

    void aFirstVersionDatabaseMigratesWholeAndLeavesItsBackup()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plays.sqlite");
        const auto contents = [](Database& database) {
            return database.run("SELECT id, uuid, game, setup, created, round, finished FROM plays") +
                   database.run("SELECT uuid, name, name_key, colour, last_played FROM players") +
                   database.run("SELECT play, seat, player, score, won FROM seats") +
                   database.run("SELECT * FROM revisions") + database.run("SELECT * FROM settings");
        };
        QList<Database::Row> before;
        {
            Journal old(path);
            old.setSetting("open-play", old.add(Record::of(newSteamTable().play(), {})));
            for (const char* sql : {"DROP INDEX plays_by_date", "DROP TABLE armies", "DROP VIEW sitters",
                                    "ALTER TABLE plays DROP other_keys", "ALTER TABLE plays DROP deleted",
                                    "ALTER TABLE plays DROP variant", "ALTER TABLE seats DROP faction",
                                    "ALTER TABLE players DROP merged_into"})
                old.database().run(sql);
            old.database().run("PRAGMA user_version = 1");
            before = contents(old.database());
        }
        Database migrated(path);
        QCOMPARE(contents(migrated), before);
        QCOMPARE(ArmyStore(migrated).armies().size(), 2);

        QVERIFY(QFile::exists(path + ".version-1"));
        Database backup(path + ".version-1");
        QCOMPARE(contents(backup), before);
        // Opening the backup migrated it in turn, so it was still at the first version.
        QVERIFY(QFile::exists(path + ".version-1.version-1"));
    }
};

TABLESIDE_SUITE(ArmyStoreTest)

} // namespace tableside::warhammer

#include "army_store_test.moc"
