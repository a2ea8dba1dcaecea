#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class HistoryPlayTest : public QObject
{
    Q_OBJECT

private slots:
    // Each turn founds a capital in the player's own region. Every token is 2 / 4 / 6.
    void fiveEpochsThroughTheWidgets()
    {
        Hands hands;
        hands.tap("History of the World")
            .fill("Player 1", "Red")
            .fill("Player 2", "Blue")
            .fill("Player 3", "Green")
            .tap("Random first order")
            .shoot("history-setup")
            .tap("Start");
        for (int epoch = 1; epoch <= 5; ++epoch) {
            hands.shoot("history-regions").type("222222\n").shoot("history-draft").type("\n");
            for (const Seat seat : {0, 1, 2}) {
                hands.shoot(epoch == 1 ? "history-call" : "history-call-unknown")
                    .type(QString::number(seat + 1))
                    .tapCell("Regions", seat, seat + 1)
                    .shoot("history-found")
                    .tap("With a capital");
                hands.shoot("history-board").type("\n").shoot("history-monuments").type("0");
                const int before = hands.taps();
                hands.shoot("history-score").type("\n");
                QCOMPARE(hands.taps() - before, 1);
            }
        }
        // Regions 2, 4, 6, 6, 6 and capitals 2, 4, 6, 8, 10. In the first epoch Red passes Green's 3 without meeting
        // it.
        QCOMPARE(hands.at("players.Red.score"), 1 + 24 + 30);
        VERIFY_CONTAINS(hands.screenText(), "Green wins");
        hands.tap("Points").shoot("history-points").tap("Home").tap("History of the World").tap("Start");
        QCOMPARE(hands.at("phase"), "draft");
    }

    void aBattleFromTheGridToItsSiege()
    {
        TestTable table("history", colourNames(6));
        table.by("Blue", "count", "'region': 3, 'value': 1")
            .by("Red", "claim", "'empire': 'Greeks'")
            .by("Red", "found");
        Hands hands;
        hands.open(table.play()).tapCell("Regions", 2, 2).tap("Fort").shoot("history-invade");
        VERIFY_CONTAINS(hands.screenText(), "Win 39%, tie 22%, lose 39%.");
        hands.type("\n")
            .type("1256\n")
            .shoot("history-track")
            .type("12\n")
            .shoot("history-siege")
            .type("2")
            .type("6611")
            .shoot("history-battle")
            .type("\n");
        QCOMPARE(hands.at("players.Red.regions.2.armies"), 1);
        QCOMPARE(hands.at("players.Blue.armies"), 0);
    }

    // Five regions change, and there is a new capital, a city and two monuments.
    void withoutTheGridAThirdEpochTakesNineTaps()
    {
        TestTable table("history", colourNames(4), "{'grid': false, 'start': {'round': 3}}");
        for (int region = 1; region <= 9; ++region)
            table.all("region", QString("'region': %1, 'presence': 2, 'dominance': 4, 'supremacy': 6").arg(region));
        Hands hands;
        hands.open(table.by("Red", "claim").play());
        for (const int region : {0, 1, 3, 4, 7})
            hands.tapCell("Regions", region, region < 3 ? 3 : 2);
        hands.tapCell("Regions", 9, 3)
            .tapCell("Regions", 10, 3)
            .tapCell("Regions", 11, 4)
            .shoot("history-standings")
            .tap("Score 19");
        QCOMPARE(hands.taps(), 9);
        QCOMPARE(hands.at("players.Red.score"), 20);
    }
};

TABLESIDE_SUITE(HistoryPlayTest)

} // namespace tableside

#include "history_play_test.moc"
