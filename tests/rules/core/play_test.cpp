#include "rules/core/correction.h"
#include "rules/core/report.h"
#include "rules/games.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class PlayTest : public QObject
{
    Q_OBJECT

private slots:
    void advanceFinishesEveryGame()
    {
        for (const Game& game : games()) {
            for (const int players : {game.usualPlayers, game.mostPlayers}) {
                Play play = TestTable(game.id, colourNames(players)).play();
                while (play.advance() && play.count() < 1000)
                    play.append(*play.advance());
                QVERIFY2(play.state().moment().isFinished, game.id);
            }
        }
    }

    void namesMustDifferAndNotBeEmpty()
    {
        VERIFY_REFUSED(TestTable("steam", {"Red", " ", "Blue"}), "Player 2 has an empty name");
        VERIFY_REFUSED(TestTable("steam", {"Red", "Blue", "RED "}), "same name");
        VERIFY_REFUSED(TestTable("steam", {"Zo\u00e9", "Zoe\u0301", "Red"}), "same name");
    }

    void namesStayAsTyped()
    {
        TestTable table("steam", {"%2 <b>", "빨강", "Blue"});
        table.by("%2 <B>", "shares", "'count': 1");
        QCOMPARE(table.play().steps().back().outcome.summary().toString(), "%2 <b> issues 1 share");
    }

    void anOverrideKeepsWhatBreaksARuleButNotNonsense()
    {
        auto table = newSteamTable();
        table.by("Red", "shares", "'count': 14, 'override': true");
        QCOMPARE(table.number("Red", "shares"), 16);
        QVERIFY(table.play().steps().back().isOverride());
        VERIFY_REFUSED(table.by("Nobody", "shares", "'count': 1, 'override': true"), "Nobody is called");
        VERIFY_REFUSED(table.by("Blue", "shares", "'count': -1, 'override': true"), "“count” must be a whole number");
        table.by("Blue", "shares", "'count': 3, 'void': true");
        QCOMPARE(table.number("Blue", "shares"), 2);
        QCOMPARE(table.due(), "Blue");
    }

    void anEditKeepsLaterEntriesAsOverrides()
    {
        auto table = newSteamTable();
        table.by("Red", "shares", "'count': 2")
            .by("Blue", "shares", "'count': 0")
            .by("Green", "shares", "'count': 0")
            .by("Red", "bid", "'amount': 15");
        const Correction poorer = editEntry(table.play(), 0, json("{'type': 'shares', 'player': 'Red', 'count': 0}"));
        VERIFY_CONTAINS(Text::join(poorer.effects).toString(), "Red: Cash 20 → 10, Shares 4 → 2");
        VERIFY_CONTAINS(Text::join(poorer.effects).toString(), "Entry 4 (Red bids $15) is kept as an override");
        QCOMPARE(poorer.result.entries().back()["override"], true);

        const Correction mended = editEntry(poorer.result, 0, table.play().entries().front());
        QCOMPARE(mended.result.entries(), table.play().entries());
    }

    void whatNoLongerMakesSenseIsKeptAsVoid()
    {
        auto table = steamAt("auction");
        table.by("Red", "bid", "'amount': 1")
            .by("Blue", "bid", "'amount': 2")
            .by("Green", "bid", "'amount': 3")
            .by("Red", "bid", "'amount': 4");
        const Correction dropped = editEntry(table.play(), 0, json("{'type': 'drop', 'player': 'Red'}"));
        QCOMPARE(dropped.result.count(), 4);
        QCOMPARE(dropped.result.entries().back()["void"], true);
        QCOMPARE(report(Record::of(dropped.result, {}).replay()), report(dropped.result));
    }

    void removingATurnDoesNotStallThePlay()
    {
        auto table = newSteamTable();
        table.advanceTo("growth").all("growth");
        for (int position = 0; position < table.play().count() - 1; ++position)
            QCOMPARE(removeEntry(table.play(), position).result.state().moment().round, 2);
    }

    void aForgottenDeliveryCanBeInserted()
    {
        auto table = steamAt("move");
        table.by("Red", "skip")
            .by("Blue", "skip")
            .by("Green", "skip")
            .by("Red", "skip")
            .by("Blue", "skip")
            .by("Green", "skip")
            .all("settle");
        TestTable mended(
            insertEntry(table.play(), 1, json("{'type': 'deliver', 'player': 'Blue', 'links': ['Blue']}")).result);
        QCOMPARE(mended.number("Blue", "income"), 1);
        QCOMPARE(mended.number("Blue", "cash"), 8);
        QCOMPARE(mended.phase(), "growth");
    }

    void anyEarlierStateCanBeHadAgain()
    {
        auto table = newSteamTable();
        const Record record = Record::of(table.advanceTo("finished").play(), {});
        for (const int count : {65, 64, 63, 16, 1, 0}) {
            table.play().truncate(count);
            QCOMPARE(report(table.play()), report(record.replay(count)));
        }
    }
};

TABLESIDE_SUITE(PlayTest)

} // namespace tableside

#include "play_test.moc"
