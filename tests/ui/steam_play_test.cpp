#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/tap_button.h"

namespace tableside {

class SteamPlayTest : public QObject
{
    Q_OBJECT

private slots:
    // Each round: two shares in the first five, $6 of track, and two one-link deliveries, all on the player's own
    // links.
    void aWholeGameByClicksAndKeys()
    {
        Hands hands;
        hands.shoot("home-empty")
            .tap("Age of Steam")
            .tap("Add a player")
            .tap("Add a player")
            .tap("Add a player")
            .tap("Random first order");
        for (int seat = 0; seat < 6; ++seat)
            hands.fill(QString("Player %1").arg(seat + 1), colourNames(6)[seat]);
        VERIFY_CONTAINS(hands.shoot("new-play").screenText(), "6 players play 6 rounds");
        hands.tap("Start");
        for (int round = 1; round <= 6; ++round) {
            hands.shoot("steam-shares").type(round <= 5 ? "222222" : "000000").shoot("steam-auction").type("ddddd");
            hands.shoot("steam-actions").tap("First Move").tap("First Build").type("3567");
            for (int seat = 0; seat < 6; ++seat) {
                if (hands.at("prompts.0.id") == "urbanize")
                    hands.shoot("steam-urbanize").type(QString::number(round));
                hands.tap("Plain").type("1").shoot(QString("steam-build-%1").arg(seat)).tap("Plain").tap("Confirm");
            }
            for (int turn = 0; turn < 12; ++turn)
                hands.tap(hands.at("prompts.0.player").toString(), "links").shoot("steam-move").type("\n");
            hands.shoot("steam-settle").type("\n");
            if (round < 6)
                hands.tap("Roll for us").shoot("steam-growth").type("\n");
        }
        hands.shoot("steam-scoring").type("\n\n\n\n\n").type("20\n").shoot("steam-result");
        // Income 12 less 2, and 12 shares: −6. Track: 18 sections, and 20 for the last to count, who is Black.
        QCOMPARE(hands.at("players.Red.score"), 12);
        QCOMPARE(hands.at("players.Red.cash"), 8);
        VERIFY_CONTAINS(hands.screenText(), "Black wins");
        VERIFY_CONTAINS(hands.tap("Log").tap("Charts").shoot("charts").tap("Home").shoot("home").screenText(),
                        "Won by Black");
    }

    void aRoutineRoundTakesFifteenTaps()
    {
        Hands hands;
        hands.open(steamAt("shares", "'Red': {'engine': 3}").play());
        int taps = 0;
        const auto redsTurn = [&](const std::function<void()>& turn) {
            while (hands.at("prompts.0.player") != "Red")
                hands.type("\n");
            const int before = hands.taps();
            turn();
            taps += hands.taps() - before;
        };
        redsTurn([&] { hands.tap("2 shares"); });
        redsTurn([&] { hands.tap("Drop out"); });
        redsTurn([&] { hands.tap("Turn Order"); });
        redsTurn([&] { hands.tap("Plain").tap("River").tap("Town, 2 exits").tap("Confirm"); });
        for (int move = 0; move < 2; ++move)
            redsTurn([&] { hands.tap("Red", "links").tap("Blue", "links").tap("Red", "links").tap("Confirm"); });
        QCOMPARE(hands.at("players.Red.cash"), 12);
        QCOMPARE(hands.at("players.Red.income"), 4);
        QCOMPARE(taps, 15);
    }

    void aTileThatCannotBePaidIsHeldBackUntilItIsAllowed()
    {
        Hands hands;
        hands.open(steamAt("build", "'Red': {'cash': 5}").play()).tap("Mountain");
        VERIFY_CONTAINS(hands.screenText(), "Red builds 1 tile for $4.\nExpenses are $3: deliver +2 income to avoid a "
                                            "shortfall, and +1 to avoid bankruptcy.");
        QVERIFY(hands.button("Plain")->face().isDimmed);
        VERIFY_CONTAINS(hands.tap("Plain").shoot("refusal").screenText(), "this costs $6, and Red has $5");
        hands.tap("Allow anyway").tap("Confirm");
        QCOMPARE(hands.at("players.Red.cash"), -1);
        QVERIFY(hands.play().steps().back().isOverride());
    }

    void aDigitBidsThatManyDollars()
    {
        Hands hands;
        // Red could bid $10 or more, so the 1 waits for Enter. Blue could not bid $30.
        hands.open(steamAt("auction", "'Red': {'cash': 20}").play()).type("1").shoot("steam-typing").type("\n3");
        VERIFY_CONTAINS(hands.screenText(), "Blue bids $3");
        QCOMPARE(hands.type("9").type("10\n").play().steps().back().entry["amount"], 10);
        // The 0 of a bid of $10 is no drop.
        hands.tap("Undo").tap("Undo").type("10\n");
        QCOMPARE(firstMismatch(hands.play().steps().back().entry, json("{'player': 'Green', 'amount': 10}")), "");
    }

    void theResultAloneCanBeEntered()
    {
        Hands hands;
        hands.open(steamAt("auction").play())
            .tap("Auction result")
            .type("312")
            .fill("Green", "5")
            .fill("Red", "3")
            .shoot("steam-auction-result")
            .type("\n");
        QCOMPARE(hands.at("order"), (QJsonArray{"Green", "Red", "Blue"}));
        hands.type("567").tap("C").tap("Type the total").type("4\n");
        QCOMPARE(hands.at("players.Green.cash"), 1);
        QCOMPARE(hands.at("newCities"), QJsonArray{"C"});
        VERIFY_CONTAINS(hands.screenText(), "What does your track cost in all?");
    }
};

TABLESIDE_SUITE(SteamPlayTest)

} // namespace tableside

#include "steam_play_test.moc"
