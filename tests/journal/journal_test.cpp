#include "files/input.h"
#include "journal/open_play.h"
#include "journal/schema.h"
#include "rules/core/report.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace tableside {

class JournalTest : public QObject
{
    Q_OBJECT

    QString path() const { return m_folder->filePath("plays.sqlite"); }
    static Record newRecord() { return Record::of(newSteamTable().play(), {}); }
    static QJsonObject shares(const QString& player, int count)
    {
        return {{"type", "shares"}, {"player", player}, {"count", count}};
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void anEntryIsOnTheDiskBeforeItShows()
    {
        Journal journal(path());
        OpenPlay open(journal, journal.add(newRecord()));
        int stored = 0;
        connect(&open, &OpenPlay::changed, this, [&] {
            Journal other(path());
            stored = OpenPlay(other, open.uuid()).play().count();
        });
        open.add(shares("Red", 1));
        QCOMPARE(stored, 1);
        QCOMPARE(journal.database().value("PRAGMA journal_mode"), "wal");
        QCOMPARE(journal.database().value("PRAGMA synchronous"), 2);
        QCOMPARE(journal.database().value("PRAGMA fullfsync"), 1);
    }

    void undoRedoAndCorrectionsSurviveARestart()
    {
        QString id;
        {
            Journal journal(path());
            OpenPlay open(journal, id = journal.add(newRecord()));
            open.add(shares("Red", 1));
            open.add(shares("Blue", 2));
            open.correct(editEntry(open.play(), 0, shares("Red", 4)), open.revision());
            open.undo();
            open.undo();
        }
        Journal journal(path());
        OpenPlay open(journal, id);
        QCOMPARE(open.revision(), 6);
        QCOMPARE(open.undoText().toString(), "Red issues 1 share");
        QCOMPARE(open.redoText().toString(), "Blue issues 2 shares");
        open.redo();
        open.redo();
        QCOMPARE(TestTable(open.play()).number("Red", "shares"), 6);
        open.undo();
        open.add(shares("Green", 0));
        QVERIFY(open.redoText().isEmpty());
        // What was replaced is still in the journal.
        QCOMPARE(journal.changesAfter(id, 3).front().entries.front()["count"], 4);
    }

    void aWriterThatIsBehindAddsNothingAndCatchesUp()
    {
        Journal here(path());
        Journal there(path());
        OpenPlay first(here, here.add(newRecord()));
        OpenPlay second(there, first.uuid());
        first.add(shares("Red", 1));
        VERIFY_REFUSED(second.add(shares("Red", 3), 1), "changed somewhere else");
        QCOMPARE(second.play().entries(), first.play().entries());
        VERIFY_REFUSED(first.add(shares("Blue", 1), 1), "changed somewhere else");
    }

    void aFullDiskChangesNothingAndTheEntryCanBeTriedAgain()
    {
        Journal journal(path());
        OpenPlay open(journal, journal.add(newRecord()));
        const QSignalSpy changes(&open, &OpenPlay::changed);
        const QJsonObject large = merged(shares("Red", 1), {{"note", QString(100'000, u'x')}});
        journal.database().run("PRAGMA max_page_count = 1");
        VERIFY_REFUSED(open.add(large), "is full");
        QCOMPARE(changes.size(), 0);
        journal.database().run("PRAGMA max_page_count = 100000");
        open.add(large);
        QCOMPARE(OpenPlay(journal, open.uuid()).play().count(), 1);
    }

    void exportThenImportGivesTheSamePlay()
    {
        Journal journal(path());
        const OpenPlay open(journal, journal.add(Record::of(newSteamTable(5).advanceTo("finished").play(), {})));
        const QByteArray exported = open.record().toBytes();
        Journal other(Database::inMemory());
        QCOMPARE(OpenPlay(other, other.add(Record::read(exported))).record().toBytes(), exported);
        QCOMPARE(other.plays().front().isFinished, true);
    }

    void importingAgainNeitherDoublesNorOverwrites()
    {
        Journal journal(path());
        const QString id = journal.add(newRecord());
        Record record = OpenPlay(journal, id).record();
        QCOMPARE(journal.add(record), id);
        record.entries << shares("Red", 1);
        QVERIFY(journal.add(record) != id);
        QCOMPARE(OpenPlay(journal, id).play().count(), 0);
        QCOMPARE(journal.knownPlayers().size(), 3);
    }

    void anEntryThatTheRulesNowRefuseOpensAsAnOverride()
    {
        Journal journal(path());
        const OpenPlay empty(journal, journal.add(newRecord()));
        journal.commit(empty.uuid(), 1, {Change::Kind::Add, 0, {shares("Red", 14)}}, empty.state(), empty.state());
        const OpenPlay open(journal, empty.uuid());
        QCOMPARE(open.record().entries.front()["override"], true);
        QCOMPARE(TestTable(open.record().replay()).number("Red", "shares"), 16);
    }

    void aWriterThatNamesNoRevisionGoesAfterWhatIsStored()
    {
        Journal here(path());
        Journal there(path());
        OpenPlay first(here, here.add(newRecord()));
        OpenPlay second(there, first.uuid());
        first.add(shares("Red", 1));
        second.add(shares("Blue", 2));
        QCOMPARE(TestTable(OpenPlay(here, first.uuid()).play()).due(), "Green");
    }

    void anInsertAtTheEndIsAnAddAndAnInsertKeepsItsTime()
    {
        Journal journal(Database::inMemory());
        OpenPlay open(journal, journal.add(newRecord()));
        open.correct(insertEntry(open.play(), 0, shares("Red", 1)), 1);
        QCOMPARE(open.undoText().toString(), "Red issues 1 share");
        QVERIFY(open.play().entries()[0]["at"].isString());
        const QJsonObject early =
            json("{'type': 'adjust', 'player': 'Red', 'field': 'cash', 'value': 3, 'at': '2020-01-01T20:00:00Z'}");
        open.correct(insertEntry(open.play(), 0, early), 2);
        QCOMPARE(open.undoText().toString(), "Insert entry 1");
        QCOMPARE(OpenPlay(journal, open.uuid()).play().entries()[0]["at"], "2020-01-01T20:00:00Z");
    }

    void aFileThatIsNotOursIsRefusedUntouched_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray("PRAGMA user_version = 99") << "newer Tableside";
        QTest::newRow("foreign") << QByteArray("PRAGMA application_id = 7") << "another program";
        QTest::newRow("garbage") << QByteArray() << "damaged";
    }

    void aFileThatIsNotOursIsRefusedUntouched()
    {
        QFETCH(QByteArray, sql);
        QFETCH(QString, cause);
        if (sql.isEmpty())
            writeFile(path(), QByteArray(5000, 'x'));
        else
            Database(path()).run(sql.constData());
        const QByteArray before = readFile(path());
        VERIFY_REFUSED(Journal{path()}, cause);
        QCOMPARE(readFile(path()), before);
        QCOMPARE(readFile(Database::setAside(path())), before);
    }
};

TABLESIDE_SUITE(JournalTest)

} // namespace tableside

#include "journal_test.moc"
