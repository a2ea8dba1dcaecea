#include "files/input.h"
#include "journal/box_file.h"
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
            .tap("As an epoch starts")
            .shoot("history-setup")
            .tap("Start");
        for (int epoch = 1; epoch <= 5; ++epoch) {
            // After the first epoch, Enter repeats a token.
            hands.shoot("history-regions")
                .type(epoch == 1 ? "222222\n" : "\n\n\n\n\n\n\n")
                .shoot("history-draft")
                .type("\n");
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
        hands.tap("Log").tap("Points").shoot("history-points").tap("Home").tap("History of the World").tap("Start");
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
        VERIFY_CONTAINS(hands.screenText(),
                        "[Red wins 39% The land is taken]\n[A tie 22% Both armies go]\n[Blue holds 39%");
        hands.type("d")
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
            hands.tapCell("Regions", region % 7, 4 * (region / 7) + (region < 3 ? 2 : 1));
        hands.tapCell("Regions", 3, 6)
            .tapCell("Regions", 4, 6)
            .tapCell("Regions", 5, 7)
            .shoot("history-standings")
            .tap("Score 19");
        QCOMPARE(hands.taps(), 9);
        QCOMPARE(hands.at("players.Red.score"), 20);
    }

    void armiesReachARegionWithNoTokenAndRetakeTheirOwnLand()
    {
        TestTable table("history", colourNames(3));
        table.by("Red", "count", "'region': 1, 'value': 1").by("Red", "claim").by("Red", "found", "'region': 1");
        Hands hands;
        hands.open(table.play()).tapCell("Regions", 1, 1).tap("My own land");
        QCOMPARE(hands.at("players.Red.regions.1.armies"), 1);
        QCOMPARE(hands.at("players.Red.armies"), 3);
        QCOMPARE(hands.at("turn.armies"), 0);
    }

    void aTapWhereATieLeftACityAsksForIt()
    {
        TestTable table("history", colourNames(3));
        table.by("Blue", "count", "'region': 1, 'value': 1")
            .adjust("Blue", "capitals", 1)
            .by("Red", "claim")
            .by("Red", "found", "'region': 1")
            .by("Red", "invade", "'defender': 'Blue', 'region': 1, 'town': 'capital', 'result': 'tie'");
        Hands hands;
        hands.open(table.play()).tapCell("Regions", 0, 1).shoot("history-emptied").tap("Take the emptied land");
        QCOMPARE(hands.at("players.Red.cities"), 1);
    }

    void aShortSupplyAndOtherPointsAreInReachOfTheBoard()
    {
        Hands hands;
        hands.open(
            TestTable("history", colourNames(3), "{'grid': false, 'start': {'round': 4}}").by("Red", "claim").play());
        hands.tap("Short supply…").shoot("history-supply").tap("2");
        QCOMPARE(hands.at("turn.siegeTokens"), 2);
        hands.tap("Score…").fill("Other points", "7").tap("Confirm");
        QCOMPARE(hands.at("players.Red.score"), 1 + 7);
    }

    void aCounterEndsWithItsStep()
    {
        Hands hands;
        hands.open(TestTable("history", colourNames(3)).by("Red", "claim").by("Red", "found", "'region': 1").play());
        hands.tap("−1").type("\n0").tapCell("Regions", 0, 1);
        QCOMPARE(hands.at("players.Red.armies"), 2);
    }

    void theBoxIsMendedAndSharedFromTheWindow()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("box.json");
        {
            Hands ours;
            ours.open(TestTable("history", colourNames(3)).play()).type("23\n");
            ours.tap("Box").shoot("history-box").tapCell("Cards", 0, 0).shoot("history-card").tap("City").tap("Accept");
            writeFile(path, BoxFile{&ours.play().game(), ours.play().state().rememberedSetup()}.toBytes());
        }
        Hands theirs;
        theirs.window().openFile(path);
        theirs.press(Qt::Key_Shift);
        VERIFY_CONTAINS(theirs.screenText(), "tokens of 1 of 5 epochs");
        theirs.fill("Player 1", "A").fill("Player 2", "B").fill("Player 3", "C").tap("Random first order").tap("Start");
        theirs.type("\n1").tapCell("Regions", 1, 1).type("\n0\n");
        // Presence in the second region, and the city.
        QCOMPARE(theirs.at("players.A.score"), 1 + 3 + 1);
    }

    void aRegionsNameCanBeTypedAtOnce()
    {
        Hands hands;
        hands.open(
            TestTable("history", colourNames(3), "{'tokens': 'late'}").advanceTo("call").by("Red", "claim").play());
        hands.presenter().ask("new-region");
        hands.settle().type("Atlantis\n");
        QCOMPARE(hands.play().steps().back().entry["name"], "Atlantis");
    }
};

TABLESIDE_SUITE(HistoryPlayTest)

} // namespace tableside

#include "history_play_test.moc"
