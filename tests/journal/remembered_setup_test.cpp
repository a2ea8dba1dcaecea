#include "journal/open_play.h"
#include "journal/setup_merge.h"
#include "support/suite.h"
#include "support/test_table.h"

namespace tableside {

class RememberedSetupTest : public QObject
{
    Q_OBJECT

    static QString newBattle(Journal& journal, const QStringList& players)
    {
        Record record = Record::of(TestTable("warhammer", players).play(), {});
        record.setup = merged(journal.rememberedSetup(*record.game), record.setup);
        return journal.add(record);
    }

    static QString stratagemsIn(Journal& journal)
    {
        QStringList names;
        for (const QJsonValue each : journal.setting("lore-warhammer")["stratagems"].toArray())
            names << each["name"].toString();
        return names.join(u' ');
    }

private slots:
    void anUndoTakesBackOnlyItsOwnStratagem()
    {
        Journal journal(Database::inMemory());
        OpenPlay unaware(journal, newBattle(journal, {"Ann", "Bo"}));
        OpenPlay(journal, newBattle(journal, {"Red", "Blue"}))
            .add(json("{'type': 'define', 'player': 'Red', 'name': 'Rush'}"));
        OpenPlay later(journal, newBattle(journal, {"Green", "Gold"}));
        later.add(json("{'type': 'define', 'player': 'Green', 'name': 'Dig'}"));
        unaware.add(json("{'type': 'define', 'player': 'Ann', 'name': 'Hide'}"));
        QCOMPARE(stratagemsIn(journal), "Rush Dig Hide");
        later.undo();
        QCOMPARE(stratagemsIn(journal), "Rush Hide");
        unaware.correct(removeEntry(unaware.play(), 0), unaware.revision());
        QCOMPARE(stratagemsIn(journal), "Rush");
    }

    void twoCorrectionsOfOneTextAreNeverMixed()
    {
        const Play play = TestTable("warhammer", {"Red", "Blue"}).play();
        QCOMPARE(mergeRememberedSetup(json("{'corrections': {'a': {'effects': [1]}, 'b': {}}}"), {},
                                      json("{'corrections': {'a': {}}}"), play),
                 json("{'corrections': {'a': {}, 'b': {}}}"));
    }

    void anEntryIsNotStoredWithoutWhatItTaught()
    {
        Journal journal(Database::inMemory());
        OpenPlay open(journal, newBattle(journal, {"Red", "Blue"}));
        const QJsonObject entry = json("{'type': 'define', 'player': 'Red', 'name': 'Rush'}");
        journal.database().run("CREATE TRIGGER stop BEFORE INSERT ON settings BEGIN SELECT raise(ABORT, 'no'); END");
        VERIFY_REFUSED(open.add(entry), "cannot be read or written");
        QCOMPARE(OpenPlay(journal, open.uuid()).play().count(), 0);
        journal.database().run("DROP TRIGGER stop");
        open.add(entry);
        QCOMPARE(stratagemsIn(journal), "Rush");
    }

    void aChangeIsMergedIntoWhatOtherPlaysTaught_data()
    {
        QTest::addColumn<QStringList>("storedBeforeAfterExpected");
        const auto row = [](const char* name, const QStringList& versions) { QTest::newRow(name) << versions; };
        row("fields", {"{'a': 5, 'gone': 1, 'b': 7}", "{'a': 0, 'gone': 1, 'b': 0}", "{'a': 0, 'new': 1, 'b': 9}",
                       "{'a': 5, 'new': 1, 'b': 9}"});
        row("an empty list of stratagems",
            {"{'stratagems': [{'player': 'Zed', 'name': 'X'}, {'player': 'ann', 'name': 'x'}]}",
             "{'stratagems': [{'player': 'ann', 'name': 'x'}]}", "{'stratagems': []}",
             "{'stratagems': [{'player': 'Zed', 'name': 'X'}]}"});
        row("empires go by epoch and name",
            {"{'empires': [{'name': 'Rome', 'epoch': 2, 'armies': 9}]}", "{'empires': []}",
             "{'empires': [{'name': 'Rome', 'epoch': 3}, {'name': 'Rome', 'epoch': 2, 'armies': 0, 'place': 4}]}",
             "{'empires': [{'name': 'Rome', 'epoch': 2, 'armies': 9, 'place': 4}, {'name': 'Rome', 'epoch': 3}]}"});
        row("events go by name", {"{'events': [{'name': 'A'}, {'name': 'B'}]}", "{'events': [{'name': 'A'}]}",
                                  "{'events': [{'name': 'C'}]}", "{'events': [{'name': 'B'}, {'name': 'C'}]}"});
        row("a blank region erases no name",
            {"{'regions': [{'name': 'Asia'}]}", "{'regions': []}", "{'regions': [{'name': ''}, {'name': 'Peru'}]}",
             "{'regions': [{'name': 'Asia'}, {'name': 'Peru'}]}"});
        row("a region keeps its place",
            {"{'regions': [{'name': 'Asia'}, {'name': 'Peru'}]}", "{'regions': [{'name': 'Asia'}]}", "{'regions': []}",
             "{'regions': [{}, {'name': 'Peru'}]}"});
        row("the siege track", {"{'siegeTrack': [1, 1, 3]}", "{'siegeTrack': [1]}", "{'siegeTrack': [0, 1]}",
                                "{'siegeTrack': [0, 1, 3]}"});
        row("undoing the last universe",
            {"{'campaign': {'Ann': {'next': 2}, 'Zed': {'next': 7}}}", "{'campaign': {'Ann': {'next': 2}}}",
             "{'campaign': {'Ann': {'next': 1}}}", "{'campaign': {'Ann': {'next': 1}, 'Zed': {'next': 7}}}"});
        row("undoing an earlier universe",
            {"{'campaign': {'Ann': {'next': 4}}}", "{'campaign': {'Ann': {'next': 2}}}",
             "{'campaign': {'Ann': {'next': 1}}}", "{'campaign': {'Ann': {'next': 4}}}"});
        row("going back on purpose", {"{'campaign': {'Bo': {'next': 5}}}", "{'campaign': {'Bo': {'next': 1}}}",
                                      "{'campaign': {'Bo': {'next': 2}}}", "{'campaign': {'Bo': {'next': 2}}}"});
    }

    void aChangeIsMergedIntoWhatOtherPlaysTaught()
    {
        QFETCH(QStringList, storedBeforeAfterExpected);
        const auto version = [&](int index) { return json(storedBeforeAfterExpected[index]); };
        TestTable table("neutronium", {"Ann", "Bo"}, "{'campaign': {'Bo': {'next': 5}}}");
        QCOMPARE(mergeRememberedSetup(version(0), version(1), version(2), table.play()), version(3));
    }
};

TABLESIDE_SUITE(RememberedSetupTest)

} // namespace tableside

#include "remembered_setup_test.moc"
