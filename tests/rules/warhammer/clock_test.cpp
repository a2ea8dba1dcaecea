#include "rules/core/correction.h"
#include "support/suite.h"
#include "support/test_table.h"

namespace tableside {

class ClockTest : public QObject
{
    Q_OBJECT

    static QString at(int minute) { return QString::asprintf("2026-03-01T10:%02d:00Z", minute); }

    // Each phase takes four minutes, so Red plays until 10:20 and Blue until 10:40.
    static TestTable twoTurns()
    {
        TestTable table("warhammer", {"Red", "Blue"}, "{'clockMinutes': 60}");
        table.send({{"type", "first"}, {"player", "Red"}, {"at", at(0)}});
        for (int minute = 4; minute <= 40; minute += 4)
            table.send({{"type", "next"}, {"at", at(minute)}});
        return table;
    }

    static QString minutesOf(const TestTable& table)
    {
        return QString("%1 %2")
            .arg(table.number("Red", "secondsUsed") / 60.0)
            .arg(table.number("Blue", "secondsUsed") / 60.0);
    }

private slots:
    void anInsertedEntryTakesItsNeighboursTime()
    {
        const Correction inserted = insertEntry(twoTurns().play(), 2, json("{'type': 'cp', 'player': 'Red'}"));
        QCOMPARE(inserted.result.steps()[2].entry["at"], at(4));
        QCOMPARE(minutesOf(TestTable(inserted.result)), "20 20");
    }

    void aTimeOutOfOrderIsNotBelieved_data()
    {
        QTest::addColumn<int>("position");
        QTest::addColumn<QList<int>>("minutes");
        QTest::newRow("one too late") << 1 << QList{41};
        QTest::newRow("three too late") << 3 << QList{41, 42, 43};
        QTest::newRow("one too early") << 8 << QList{1};
        QTest::newRow("one too late, before the last") << 10 << QList{55};
    }

    void aTimeOutOfOrderIsNotBelieved()
    {
        QFETCH(int, position);
        QFETCH(QList<int>, minutes);
        Play play = twoTurns().play();
        for (const int minute : minutes)
            play = insertEntry(play, position++, {{"type", "cp"}, {"player", "Red"}, {"at", at(minute)}}).result;
        QCOMPARE(minutesOf(TestTable(play)), "20 20");
    }

    void aCorrectionSaysWhatItDoesToTheClock()
    {
        // The clock stops at 10:08, and nothing starts it again.
        const Texts effects = insertEntry(twoTurns().play(), 3, json("{'type': 'clock'}")).effects;
        QCOMPARE(Text::join(effects, "; ").toString(), "Red: Minutes used 20 → 8; Blue: Minutes used 20 → 0");
    }
};

TABLESIDE_SUITE(ClockTest)

} // namespace tableside

#include "clock_test.moc"
