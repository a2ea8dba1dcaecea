#include "journal/record.h"
#include "rules/games.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "support/test_table.h"

namespace tableside {

class ResultTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGameEndsWithTheScoresGiven()
    {
        for (const Game& game : games() + QList{otherGame()}) {
            const QStringList names = colourNames(std::max(2, game.usualPlayers));
            TestTable table(game.id, names);
            VERIFY_REFUSED(table.all("result", "'scores': {'Red': 40}"), "Blue");
            table.all("result",
                      QString("'scores': {'Red': 40, 'Blue': 52%1}").arg(names.size() > 2 ? ", 'Green': -3" : ""));
            QCOMPARE(table.at("finished"), true);
            QCOMPARE(table.names("winners"), "Blue");
            QCOMPARE(table.number("Red", "score"), 40);
            QVERIFY(table.at("advance").isUndefined());
            VERIFY_REFUSED(table.adjust("Red", "score", 60), "over");
            QCOMPARE(Record::read(Record::of(table.play(), {}).toBytes()).replay().state().standings().rows[1].score,
                     52);
        }
    }

    void winnersSettleATieAndNothingElse()
    {
        const QString scores = "'scores': {'Red': 7, 'Blue': 7, 'Green': 3}";
        QCOMPARE(newSteamTable().all("result", scores).names("winners"), "Red Blue");
        QCOMPARE(newSteamTable().all("result", scores + ", 'winners': ['Blue']").names("winners"), "Blue");
        VERIFY_REFUSED(newSteamTable().all("result", scores + ", 'winners': ['Green']"),
                       "Green does not have the best");
        QCOMPARE(newSteamTable().all("result", scores + ", 'winners': ['Green'], 'override': true").names("winners"),
                 "Green");
        QCOMPARE(TestTable("warhammer", {"Red", "Blue"}).all("result", "'scores': {'Red': 7, 'Blue': 7}").at("draw"),
                 true);
    }

    void aBankruptPlayerNeedsNoScore()
    {
        TestTable table = steamAt("shares", "'Green': {'out': true}");
        QVERIFY(table.all("result", "'scores': {'Red': -2, 'Blue': -5}").at("players.Green.score").isNull());
        QCOMPARE(table.names("winners"), "Red");
    }

    void anotherGameAddsUpItsPoints()
    {
        TestTable table("other", {"Red", "Blue"}, "{'title': 'Hearts', 'lowWins': true}");
        table.all("round", "'points': {'Red': 13, 'Blue': 13}")
            .all("round", "'points': {'Red': 26}")
            .by("Blue", "points", "'points': -3");
        QCOMPARE(table.at("round"), 3);
        QCOMPARE(TestTable("other", {"Red"}, "{'title': ' Go\\u001b\\n Fish'}").at("title"), "Go Fish");
        QCOMPARE(table.number("Red", "score"), 39);
        QCOMPARE(table.advanceTo("finished").names("winners"), "Blue");
        QCOMPARE(table.number("Blue", "score"), 10);
        QCOMPARE(survivesChaos(TestTable("other", {"Red"}).play(), 1), "");
    }

    void theBoardOfEachGameIsItemised()
    {
        TestTable steam = newSteamTable(3, "western-us");
        steam.all("tally", "'players': {'Red': {'income': 30, 'shares': 10, 'sections': 20, 'cash': 4}, "
                           "'Blue': {'income': 31, 'shares': 12, 'sections': 23, 'cash': 9}, "
                           "'Green': {'income': 0, 'shares': 15, 'sections': 0, 'cash': 0, 'out': true}}");
        // 90 + 20 − 30 and 93 + 23 − 36 are level, and this map's ties go to cash.
        QCOMPARE(steam.number("Red", "score"), 80);
        QCOMPARE(steam.names("winners"), "Blue");

        TestTable battle("warhammer", {"Red", "Blue"}, "{'mission': 'matched'}");
        battle.all("tally", "'players': {'Red': {'primary': 55, 'secondary': 30}, 'Blue': {'primary': 35, 'secondary': "
                            "44, 'painted': 10}}");
        QCOMPARE(battle.number("Red", "score"), 50 + 30);
        QCOMPARE(battle.number("Blue", "score"), 35 + 40 + 10);

        TestTable universe("neutronium", {"Red", "Blue"}, "{'map': false}");
        VERIFY_REFUSED(
            universe.all("tally", "'players': {'Red': {'nn': 1, 'paradoxes': 2}, 'Blue': {'nn': 1, 'paradoxes': 2}}"),
            "There are 3");
        universe.all("tally", "'players': {'Red': {'nn': 40}, 'Blue': {'nn': 12, 'paradoxes': 3, 'artifacts': 2}}");
        QCOMPARE(universe.names("winners"), "Blue");
        QCOMPARE(universe.number("Blue", "nn"), 12 + 2 * 5);

        TestTable world("history", colourNames(3));
        VERIFY_REFUSED(
            world.all("tally", "'players': {'Red': {'score': 9}, 'Blue': {'score': 9}, 'Green': {'score': 1}}"),
            "share a score");
        QCOMPARE(
            world.all("tally", "'players': {'Red': {'score': 150}, 'Blue': {'score': 171}, 'Green': {'score': 99}}")
                .names("winners"),
            "Blue");
    }
};

TABLESIDE_SUITE(ResultTest)

} // namespace tableside

#include "result_test.moc"
