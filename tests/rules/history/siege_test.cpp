#include "history_table.h"
#include "rules/history/odds.h"
#include "support/suite.h"

namespace tableside {

class HistorySiegeTest : public QObject
{
    Q_OBJECT

private slots:
    void theOddsMatchACountOverAllDice()
    {
        using Reroll = history::Settings::Reroll;
        for (int kind = 0; kind < 8; ++kind) {
            const history::Defence defence{(kind & 1) != 0, (kind & 2) != 0};
            const Reroll policy = kind < 4 ? Reroll::Hold : Reroll::Deny;
            for (int lead = -2; lead <= 4; ++lead) {
                std::array<int, 3> counts{};
                for (int dice = 0; dice < 7776; ++dice) {
                    const auto die = [&](int place) { return dice / std::array{1, 6, 36, 216, 1296}[place] % 6 + 1; };
                    const int attack = std::max(die(0), die(1)) + lead;
                    int held = defence.hasFort ? std::max({die(2), die(3), defence.isBySea ? die(4) : 0}) : die(2);
                    if (defence.isBySea && !defence.hasFort &&
                        (held < attack || (held == attack && (policy == Reroll::Hold ? held < 6 : held == 1))))
                        held = die(4);
                    ++counts[attack > held ? 0 : attack == held ? 1 : 2];
                }
                for (size_t result = 0; result < counts.size(); ++result)
                    QVERIFY(std::abs(battleOdds(defence, lead, policy)[result] * 7776 - counts[result]) < 1e-8);
            }
        }
    }

    void theKnownOdds_data()
    {
        QTest::addColumn<bool>("fort");
        QTest::addColumn<bool>("sea");
        QTest::addColumn<bool>("denies");
        QTest::addColumn<int>("lead");
        QTest::addColumn<QList<int>>("counts");
        QTest::newRow("clear") << false << false << false << 0 << QList{125, 36, 55};
        QTest::newRow("rough") << false << false << false << -1 << QList{90, 35, 91};
        QTest::newRow("fort") << true << false << false << 0 << QList{505, 286, 505};
        QTest::newRow("rough fort") << true << false << false << -1 << QList{290, 215, 791};
        QTest::newRow("sea, hold") << false << true << false << 0 << QList{575, 216, 505};
        QTest::newRow("rough sea, hold") << false << true << false << -1 << QList{380, 125, 791};
        QTest::newRow("sea, deny") << false << true << true << 0 << QList{505, 336, 455};
        QTest::newRow("rough sea, deny") << false << true << true << -1 << QList{290, 285, 721};
        QTest::newRow("fort and sea") << true << true << false << 0 << QList{2183, 1926, 3667};
        QTest::newRow("rough fort and sea") << true << true << false << -1 << QList{1008, 1175, 5593};
        QTest::newRow("clear +1") << false << false << false << 1 << QList{161, 25, 30};
        QTest::newRow("clear +2") << false << false << false << 2 << QList{186, 16, 14};
        QTest::newRow("clear +3") << false << false << false << 3 << QList{202, 9, 5};
        QTest::newRow("fort +1") << true << false << false << 1 << QList{791, 215, 290};
        QTest::newRow("fort +2") << true << false << false << 2 << QList{1006, 148, 142};
        QTest::newRow("fort +3") << true << false << false << 3 << QList{1154, 89, 53};
        QTest::newRow("sea, hold +1") << false << true << false << 1 << QList{841, 165, 290};
        QTest::newRow("sea, hold +2") << false << true << false << 2 << QList{1037, 117, 142};
        QTest::newRow("sea, hold +3") << false << true << false << 3 << QList{1169, 74, 53};
        QTest::newRow("sea, deny +1") << false << true << true << 1 << QList{791, 245, 260};
        QTest::newRow("sea, deny +2") << false << true << true << 2 << QList{1006, 162, 128};
        QTest::newRow("sea, deny +3") << false << true << true << 3 << QList{1154, 94, 48};
        QTest::newRow("fort and sea +1") << true << true << false << 1 << QList{4109, 1495, 2172};
        QTest::newRow("fort and sea +2") << true << true << false << 2 << QList{5604, 1072, 1100};
        QTest::newRow("fort and sea +3") << true << true << false << 3 << QList{6676, 675, 425};
    }

    void theKnownOdds()
    {
        QFETCH(bool, fort);
        QFETCH(bool, sea);
        QFETCH(bool, denies);
        QFETCH(int, lead);
        QFETCH(QList<int>, counts);
        const history::Odds odds =
            history::battleOdds({fort, sea, std::max(0, -lead)}, std::max(0, lead), history::Settings::Reroll(denies));
        for (int result = 0; result < 3; ++result)
            QCOMPARE(odds[result], double(counts[result]) / std::reduce(counts.begin(), counts.end()));
    }

    void theSiegeCase()
    {
        for (const auto& [armies, takes, cost] : {std::tuple(1, 125.0 / 216, 1.0),
                                                  {2, 43631.0 / 46656, 307.0 / 216},
                                                  {3, 278561.0 / 279936, 69337.0 / 46656}}) {
            QCOMPARE(history::siegeOdds({}, 0, {.track = {1, 2}}, armies, {}).takesLand, takes);
            QCOMPARE(history::siegeOdds({}, 0, {.track = {1, 2}}, armies, {}).armiesSpent, cost);
        }
    }

    // A token pays for the second roll, at +1, but cannot walk in after a tie.
    void aSiegeTokenRollsAgainAndCostsNoArmy()
    {
        const auto odds = history::siegeOdds({}, 0, {.track = {1, 2}, .tokensHeld = 1}, 1, {});
        QCOMPARE(odds.takesLand, 125.0 / 216 + 55.0 / 216 * 161 / 216);
        QCOMPARE(odds.armiesSpent, 1.0);
    }

    void aFullTrackThatRepeatsKeepsItsLastBonus()
    {
        const history::Siege full{.track = {1, 2}, .filled = 2, .isLost = true};
        QCOMPARE(history::siegeOdds({}, 0, full, 2, {}).takesLand, 0.0);
        QCOMPARE(history::siegeOdds({}, 0, full, 2, {.fullTrackRepeats = true}).takesLand, 186.0 / 216);
    }

    void theOddsOfASiegeShowBeforeTheRollAndAfterALoss()
    {
        auto table = historyAtWar().by("Red", "invade", "'defender': 'Blue', 'region': 1");
        QCOMPARE(table.at("prompts.1.id"), "track");
        table.all("track", "'bonuses': [1, 2]");
        QCOMPARE(table.names("prompts.0.statement.rows.0"), "Takes the land 58% (1.0) 94% (1.4)");
        QCOMPARE(table.by("Red", "battle", "'result': 'loss'").names("prompts.0.statement.rows.0"),
                 "Takes the land 75% (2.0)");
    }

    void aSiegeTakesACapitalAndAMarauderScores()
    {
        auto table = historyInTurn();
        table.by("Blue", "count", "'region': 1, 'value': 1")
            .adjust("Blue", "capitals", 1)
            .by("Red", "found", "'town': 'none', 'region': 1");
        table.by("Red", "invade", "'defender': 'Blue', 'region': 1, 'town': 'capital', 'rough': true")
            .by("Red", "battle", "'attack': [2, 4], 'defence': [4]");
        VERIFY_REFUSED(table.by("Red", "siege"), "siege track");
        table.all("track", "'bonuses': [2, 3]").by("Red", "siege");
        VERIFY_REFUSED(table.by("Red", "battle", "'attack': [7, 1], 'defence': [1]"), "from 1 to 6");
        VERIFY_CONTAINS(table.by("Red", "battle", "'attack': [2, 4], 'defence': [4]").lastNotes(),
                        "6 against 5. Remove the defending army. Turn the capital into a city.");
        VERIFY_REFUSED(table.by("Red", "fortify"), "The card gives 3 armies");
        // 1 to start, dominance 4, the city 1, marauding 1.
        QCOMPARE(table.by("Red", "score").number("Red", "score"), 7);
        QCOMPARE(firstMismatch(table.at("players.Blue"), json("{'capitals': 0, 'armies': 0}")), "");
        VERIFY_REFUSED(table.by("Blue", "claim", "'empire': 'sumerians'"), "already claimed");
    }

    void aRerollCountsOnlyWhenItIsDue()
    {
        const auto bySea = historyAtWar().by("Red", "invade", "'defender': 'Blue', 'region': 1, 'sea': true");
        const auto roll = [&](const char* dice) { return TestTable(bySea).by("Red", "battle", dice).lastNotes(); };
        VERIFY_CONTAINS(roll("'attack': [4, 1], 'defence': [2]"), "may roll one die again");
        VERIFY_CONTAINS(roll("'attack': [4, 1], 'defence': [2], 'reroll': [5]"), "4 against 5");
        VERIFY_CONTAINS(roll("'attack': [4, 1], 'defence': [5], 'reroll': [1]"), "does not count. 4 against 5");
    }

    void whatATieLeavesCanBeTakenInALaterTurn()
    {
        auto table = historyAtWar().adjust("Blue", "capitals", 1);
        table.by("Red", "invade", "'defender': 'Blue', 'region': 1, 'town': 'capital', 'result': 'tie'");
        QCOMPARE(firstMismatch(table.at("players.Blue"), json("{'capitals': 0, 'cities': 0, 'armies': 1}")), "");
        table.by("Red", "score").by("Green", "claim").by("Green", "found", "'region': 2, 'town': 'capital'");
        QCOMPARE(table.at("prompts.0.choices.2.label"), "Empty, in Region 1");
        QCOMPARE(table.send(table.at("prompts.0.choices.2.entry").toObject()).number("Green", "cities"), 1);
        QVERIFY(worldAt(table).vacant.isEmpty());
    }

    void aWinOverTheSupplyStillRemovesTheDefender()
    {
        auto table = historyAtWar().by("Red", "count", "'region': 2, 'value': 24");
        VERIFY_REFUSED(table.by("Red", "invade", "'defender': 'Blue', 'region': 1"), "only 25 armies");
        table.by("Red", "invade", "'defender': 'Blue', 'region': 1, 'override': true")
            .by("Red", "battle", "'result': 'win'");
        QCOMPARE(table.number("Blue", "armies"), 1);
    }

    void theSettingsOfTheTrack()
    {
        const auto afterASiege = [](const QString& pieces) {
            return historyAtWar("capital",
                                "{'box': {'siegeTrack': [1]}, 'settings': {'siege_pieces': '" + pieces + "'}}")
                .by("Red", "invade", "'defender': 'Blue', 'region': 1, 'result': 'loss'")
                .by("Red", "siege")
                .by("Red", "battle", "'result': 'loss'");
        };
        VERIFY_REFUSED(afterASiege("returned").by("Red", "siege"), "track is full");
        QCOMPARE(afterASiege("spent").by("Red", "withdraw").at("turn.armies"), 0);
        QCOMPARE(afterASiege("returned").by("Red", "withdraw").at("turn.armies"), 1);
        QCOMPARE(worldAt(afterASiege("stay").by("Red", "withdraw")).trackSpaces, 1);
    }
};

TABLESIDE_SUITE(HistorySiegeTest)

} // namespace tableside

#include "siege_test.moc"
