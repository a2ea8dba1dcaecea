#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class SteamAuctionTest : public QObject
{
    Q_OBJECT

private slots:
    void lastPaysNothingTheFirstTwoAllAndTheRestHalf()
    {
        auto table = steamAt("auction", {}, 4);
        table.by("Red", "bid", "'amount': 1")
            .by("Blue", "bid", "'amount': 3")
            .by("Green", "bid", "'amount': 4")
            .by("Yellow", "bid", "'amount': 6");
        table.by("Red", "drop").by("Blue", "drop");
        QCOMPARE(table.number("Blue", "cash"), 10);
        table.by("Green", "drop");
        QCOMPARE(table.names("order"), "Yellow Green Blue Red");
        QCOMPARE(table.number("Yellow", "cash"), 4);
        QCOMPARE(table.number("Green", "cash"), 6);
        QCOMPARE(table.number("Blue", "cash"), 8);
        QCOMPARE(table.number("Red", "cash"), 10);
        QCOMPARE(table.phase(), "actions");
    }

    void withTwoLeftSecondIsLast()
    {
        auto table = steamAt("auction", "'Green': {'out': true}");
        table.by("Red", "bid", "'amount': 2").by("Blue", "bid", "'amount': 3").by("Red", "drop");
        QCOMPARE(table.number("Red", "cash"), 10);
        QCOMPARE(table.number("Blue", "cash"), 7);
    }

    void theHighestBidderIsSkippedAndThePassIsGoodOnce()
    {
        auto table = steamAt("auction", "'Blue': {'action': 'turn-order'}");
        VERIFY_REFUSED(table.by("Red", "pass"), "Only the player who took Turn Order");
        table.by("Red", "bid", "'amount': 2").by("Blue", "pass").by("Green", "drop");
        QCOMPARE(table.due(), "Blue");
        VERIFY_REFUSED(table.by("Blue", "pass"), "has used it");
    }

    void illegalBidsAreRefusedWithTheirNumbers()
    {
        auto table = steamAt("auction");
        VERIFY_REFUSED(table.by("Red", "bid", "'amount': 0"), "at least $1");
        VERIFY_REFUSED(table.by("Red", "bid", "'amount': 11"), "Red has $10 and bids $11");
        VERIFY_REFUSED(table.by("Blue", "bid", "'amount': 1"), "It is Red’s turn");
        table.by("Red", "bid", "'amount': 4");
        VERIFY_REFUSED(table.by("Blue", "bid", "'amount': 4"), "at least $5");
        QCOMPARE(table.play().count(), 1);
    }

    void theResultAloneGivesTheSamePayments()
    {
        auto table = steamAt("auction", {}, 4);
        VERIFY_REFUSED(table.all("auction", "'order': ['Red', 'Blue']"), "must name each");
        VERIFY_REFUSED(table.all("auction", "'order': ['Red', 'Blue', 'Green', 'Yellow'], 'bids': {'Blue': 2}"),
                       "highest bid");
        table.all(
            "auction",
            "'order': ['Yellow', 'Green', 'Blue', 'Red'], 'bids': {'Red': 1, 'Blue': 3, 'Green': 4, 'Yellow': 6}");
        QCOMPARE(firstMismatch(
                     table.at("players"),
                     json("{'Yellow': {'cash': 4}, 'Green': {'cash': 6}, 'Blue': {'cash': 8}, 'Red': {'cash': 10}}")),
                 "");
    }

    void anAuctionLeftUnfinishedIsPaidAsItStands()
    {
        auto table = steamAt("auction", {}, 4);
        table.by("Red", "bid", "'amount': 3").by("Blue", "drop").by("Green", "bid", "'amount': 4");
        table.by("Yellow", "bid", "'amount': 5").by("Yellow", "action", "'action': 'engineer', 'override': true");
        QCOMPARE(table.names("order"), "Yellow Green Red Blue");
        QCOMPARE(firstMismatch(table.at("players"),
                               json("{'Yellow': {'cash': 5}, 'Green': {'cash': 6}, 'Red': {'cash': 8}}")),
                 "");
        QCOMPARE(table.due(), "Green");
    }

    void aPlayerWithoutTheCashCanOnlyDrop()
    {
        auto table = steamAt("auction", "'Blue': {'cash': 4}");
        table.by("Red", "bid", "'amount': 4");
        QCOMPARE(table.at("prompts.0.choices").toArray().size(), 1);
        QCOMPARE(table.at("advance.type"), "drop");
    }
};

TABLESIDE_SUITE(SteamAuctionTest)

} // namespace tableside

#include "auction_test.moc"
