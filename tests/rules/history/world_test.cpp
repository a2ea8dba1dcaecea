#include "journal/lore_file.h"
#include "rules/history/game.h"
#include "rules/history/odds.h"
#include "rules/history/phases.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class HistoryTest : public QObject
{
    Q_OBJECT

    // Red has the Sumerians. The tokens are made up.
    static TestTable inTurn()
    {
        TestTable table("history", colourNames(3));
        int region = 0;
        for (const int base : {2, 3, 2, 1})
            table.all("region", QString("'region': %1, 'presence': %2, 'dominance': %3, 'supremacy': %4")
                                    .arg(++region)
                                    .arg(base)
                                    .arg(2 * base)
                                    .arg(3 * base));
        return table.all("next").all("next").by("Red", "claim");
    }

private slots:
    void theOddsMatchACountOverAllDiceAndTheRules()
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
        QCOMPARE(history::battleOdds({}, 0, Reroll::Hold)[0], 125.0 / 216);
        QCOMPARE(history::battleOdds({true, false, 1}, 0, Reroll::Hold)[2], 791.0 / 1296);
        QCOMPARE(history::battleOdds({false, true}, 0, Reroll::Hold)[0], 575.0 / 1296);
        QCOMPARE(history::battleOdds({false, true, 1}, 0, Reroll::Deny)[1], 285.0 / 1296);
        QCOMPARE(history::battleOdds({false, true}, 2, Reroll::Hold)[0], 1037.0 / 1296);
        QCOMPARE(history::battleOdds({true, true}, 3, Reroll::Hold)[1], 675.0 / 7776);
    }

    void theSiegeCase()
    {
        for (const auto& [armies, takes, cost] : {std::tuple(1, 125.0 / 216, 1.0),
                                                  {2, 43631.0 / 46656, 307.0 / 216},
                                                  {3, 278561.0 / 279936, 69337.0 / 46656}}) {
            QCOMPARE(history::siegeOdds({}, 0, {1, 2}, armies, {}).takesLand, takes);
            QCOMPARE(history::siegeOdds({}, 0, {1, 2}, armies, {}).armiesSpent, cost);
        }
    }

    void theScoringExample()
    {
        auto table = inTurn();
        const QList<std::array<int, 3>> armies{{3, 0, 0}, {2, 1, 1}, {2, 2, 0}, {2, 0, 0}};
        for (int region = 0; region < armies.size(); ++region) {
            for (const Seat seat : {0, 1, 2})
                table.by(colourNames(3)[seat], "count",
                         QString("'region': %1, 'value': %2").arg(region + 1).arg(armies[region][seat]));
        }
        table.adjust("Red", "score", 20)
            .adjust("Blue", "score", 41)
            .adjust("Red", "capitals", 1)
            .adjust("Red", "cities", 2)
            .adjust("Red", "monuments", 1);
        for (const auto& [region, gain] : {std::pair(0, 0), {1, 0}, {2, 2}, {3, 1}})
            QCOMPARE(worthOfOneMore(history::worldOf(table.play().state()), 0, region).first, gain);
        VERIFY_REFUSED(table.by("Red", "score"), "41 is taken");
        QCOMPARE(TestTable(table).by("Red", "score", "'direction': 'down'").number("Red", "score"), 40);
        QCOMPARE(table.adjust("Green", "score", 42).by("Red", "score", "'direction': 'up'").number("Red", "score"), 43);
    }

    void oustingCanBeWorthMore()
    {
        auto table = inTurn();
        table.by("Red", "count", "'region': 1, 'value': 2").by("Blue", "count", "'region': 1, 'value': 1");
        QCOMPARE(worthOfOneMore(history::worldOf(table.play().state()), 0, 0),
                 (std::pair<int, std::optional<int>>(0, 2)));
    }

    void aSiegeTakesACapitalAndAMarauderScores()
    {
        auto table = inTurn();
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

    void powersEventsAndSupply()
    {
        TestTable table("history", colourNames(3));
        table.by("Red", "claim", "'empire': 'Egyptians'").by("Red", "event", "'kingdom': true, 'armies': 2");
        VERIFY_REFUSED(table.by("Red", "event", "'bonus': 1"), "no boosts");
        table.by("Red", "build", "'resources': 3").by("Red", "found").by("Red", "build", "'resources': 3");
        QCOMPARE(table.number("Red", "monuments"), 1 + 3);
        table.by("Red", "score")
            .by("Blue", "count", "'region': 1, 'value': 22")
            .by("Blue", "claim", "'empire': 'Greeks'");
        VERIFY_CONTAINS(table.names("prompts.0.notes"), "3 armies on the card · 5 siege tokens");
    }

    void theDraftGoesBothWays()
    {
        TestTable table("history", colourNames(5));
        table.adjust("Red", "score", 9).all("next");
        QCOMPARE(table.names("prompts.0.statement.rows.0"), "Blue 1 5");
        VERIFY_CONTAINS(table.names("prompts.0.notes"), "Yellow gets both piles");
    }

    void whatWasEnteredStartsTheNextPlayAndCanBeShared()
    {
        auto table = inTurn();
        const LoreFile file = LoreFile::read(
            LoreFile{&table.play().game(), table.by("Red", "found", "'town': 'city'").play().state().lore()}.toBytes());
        TestTable next(Play(*file.game, merged(file.lore, {{"players", QJsonArray{"A", "B", "C"}}})));
        QCOMPARE(next.phase(), "draft");
        QCOMPARE(next.by("A", "claim").at("advance.town"), "city");
    }

    void randomGamesFinish()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Play play =
                TestTable("history", colourNames(3 + int(seed % 4)), seed % 3 == 0 ? "{'grid': false}" : "{}").play();
            QCOMPARE(playRandomGame(play, seed,
                                    [](const Play& now) {
                                        QSet<int> scores;
                                        for (const Standing& row : now.state().standings().rows)
                                            scores << row.score;
                                        return QString(
                                            scores.size() == now.players().count() ? "" : "Two players share a score");
                                    }),
                     "");
            QCOMPARE(survivesChaos(play, seed), "");
        }
    }
};

TABLESIDE_SUITE(HistoryTest)

} // namespace tableside

#include "world_test.moc"
