#include "journal/backup.h"
#include "journal/open_play.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace tableside {

class RoundTripTest : public QObject
{
    Q_OBJECT

    static Record handWritten()
    {
        return Record::fromJson(
            json("{'format': 'tableside-record', 'version': 1, 'game': 'steam', 'comment': 'Rainy', 'zone': [1],"
                 " 'uuid': '11111111-2222-4333-8444-555555555555', 'setup': {'players': ['Red', 'Blue', 'Green']},"
                 " 'entries': [{'type': 'shares', 'player': 'Red', 'count': 2}]}"));
    }
    static QByteArray exportOf(Journal& journal, const QString& id) { return OpenPlay(journal, id).record().toBytes(); }
    static Record throughAFile(const Record& record)
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("record"), record.toBytes());
        return fromFile(folder.filePath("record"), Record::read);
    }
    static QJsonObject cashWith(const QJsonValue& note)
    {
        return merged(json("{'type': 'adjust', 'player': 'Red', 'field': 'cash', 'value': 5}"), {{"note", note}});
    }
    static QJsonValue nestedLists(int levels)
    {
        QJsonArray list;
        if (levels > 1)
            list.append(nestedLists(levels - 1));
        return list;
    }

private slots:
    void onlyAnEditedExportIsANewPlay_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* name, const QByteArray& from, const QByteArray& to) {
            QTest::newRow(name) << from << to;
        };
        row("the map", R"("map":"rust-belt")", R"("map":"germany")");
        row("the pinned map", R"("name":"Rust Belt")", R"("name":"Rustier")");
        row("a player", R"("name":"Green")", R"("name":"Gold")");
        row("a time", R"("at":"2)", R"("at":"1)");
        row("the comment", "Rainy", "Sunny");
    }

    void onlyAnEditedExportIsANewPlay()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        Journal here(Database::inMemory());
        const QString id = here.add(handWritten());
        const QByteArray exported = exportOf(here, id);
        QCOMPARE(here.add(handWritten()), id);
        QCOMPARE(here.add(Record::read(exported)), id);
        const Record edited = Record::read(QByteArray(exported).replace(from, to));

        const QTemporaryDir folder;
        Journal there(Database::inMemory());
        QCOMPARE(there.add(edited), id);
        writeBackup(there, folder.filePath("backup"));
        QCOMPARE(restoreBackup(here, folder.filePath("backup")), 1);
        QCOMPARE(restoreBackup(here, folder.filePath("backup")), 0);

        QVERIFY(exportOf(here, here.add(edited)).contains(to));
        QCOMPARE(exportOf(here, id), exported);
    }

    void unknownKeysOutliveABackup()
    {
        const QTemporaryDir folder;
        Journal there(Database::inMemory());
        const QString id = there.add(handWritten());
        writeBackup(there, folder.filePath("backup"));
        Journal here(Database::inMemory());
        restoreBackup(here, folder.filePath("backup"));
        QCOMPARE(firstMismatch(parseObject(exportOf(here, id)), json("{'comment': 'Rainy', 'zone': [1]}")), "");
    }

    void aChangeThatWouldPassALimitIsRefused_data()
    {
        QTest::addColumn<QJsonValue>("fits");
        QTest::addColumn<QJsonValue>("passes");
        QTest::addColumn<QString>("cause");
        // The record, its list of entries and the entry are three of the 64 levels.
        QTest::newRow("nesting") << nestedLists(61) << nestedLists(62) << "64 levels";
        const QJsonValue text = QString(9 << 20, u'x');
        QTest::newRow("size") << text << text << "16 MiB";
        const QJsonValue lists = fromStored(QString('[' + QString("[],").repeated(400'000) + "0]"));
        QTest::newRow("parts") << lists << lists << "750000";
    }

    void aChangeThatWouldPassALimitIsRefused()
    {
        QFETCH(QJsonValue, fits);
        QFETCH(QJsonValue, passes);
        QFETCH(QString, cause);
        Journal journal(Database::inMemory());
        OpenPlay open(journal, journal.add(handWritten()));
        open.add(cashWith(fits));
        open.undo();
        open.add(cashWith(fits));
        VERIFY_REFUSED(open.add(cashWith(passes)), cause);
        VERIFY_REFUSED(open.correct(insertEntry(open.play(), 0, cashWith(passes)), open.revision()), cause);
        Record tooLarge = open.record();
        tooLarge.entries << cashWith(passes);
        tooLarge.uuid.clear();
        VERIFY_REFUSED(journal.add(tooLarge), cause);
        VERIFY_REFUSED(throughAFile(tooLarge), cause);

        // Release 0.1 stored such an entry, and that play goes on, exports and imports.
        journal.commit(open.uuid(), open.revision(), {Change::Kind::Add, 2, {cashWith(passes)}}, open.state(),
                       open.state());
        open.add(cashWith("one more"));
        Journal other(Database::inMemory());
        QCOMPARE(OpenPlay(other, other.add(throughAFile(open.record()))).play().count(), 4);
    }

    void theRunningSizeIsThatOfTheFile()
    {
        Record record = handWritten();
        ExportSize size(record);
        record.entries = {cashWith("[한글\x7f"), cashWith(nestedLists(5))};
        size.replace(0, record.entries);
        QCOMPARE(size.total().bytes, record.toBytes().size());
        // The record, its setup, players, zone and entries are five parts. Two entries and five lists follow.
        QCOMPARE(size.total().parts, 12);
        QCOMPARE(size.total().depth, 8);
    }
};

TABLESIDE_SUITE(RoundTripTest)

} // namespace tableside

#include "round_trip_test.moc"
