#include "history_table.h"
#include "presenters/seat_rights.h"
#include "rules/core/correction.h"
#include "rules/history/score.h"
#include "support/random_player.h"
#include "support/suite.h"

namespace tableside {

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void theScoringExample()
    {
        auto table = historyInTurn();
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
            QCOMPARE(worthOfOneMore(worldAt(table), 0, region).first, gain);
        VERIFY_REFUSED(table.by("Red", "score"), "41 is taken");
        QCOMPARE(TestTable(table).by("Red", "score", "'direction': 'down'").number("Red", "score"), 40);
        QCOMPARE(table.adjust("Green", "score", 42).by("Red", "score", "'direction': 'up'").number("Red", "score"), 43);
    }

    void oustingCanBeWorthMore()
    {
        auto table = historyInTurn();
        table.by("Red", "count", "'region': 1, 'value': 2").by("Blue", "count", "'region': 1, 'value': 1");
        QCOMPARE(worthOfOneMore(worldAt(table), 0, 0), (std::pair<int, std::optional<int>>(0, 2)));
    }

    void powersEventsAndSupply()
    {
        TestTable table("history", colourNames(3));
        table.by("Red", "claim", "'empire': 'Egyptians'").by("Red", "event", "'kingdom': true, 'armies': 2");
        VERIFY_REFUSED(table.by("Red", "event", "'bonus': 1"), "no boosts");
        table.by("Red", "build", "'resources': 3").by("Red", "found").by("Red", "build", "'resources': 3");
        VERIFY_CONTAINS(table.lastNotes(), "No land takes a second monument");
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

    void aKingdomCannotUseTheArmiesOnTheEmpiresCard()
    {
        auto table = historyAtCall().by("Red", "count", "'region': 1, 'value': 20").by("Red", "claim");
        table.by("Red", "event", "'kingdom': true, 'armies': 3");
        QCOMPARE(firstMismatch(table.at("turn"), json("{'armies': 2, 'siegeTokens': 1}")), "");
    }

    void aKingdomThatBuildsNothingHandsOverToTheEmpire()
    {
        auto table = historyInTurn("{'settings': {'kingdom_monuments': false}}");
        table.by("Red", "event", "'kingdom': true, 'armies': 3").by("Red", "found");
        VERIFY_REFUSED(table.by("Red", "build", "'resources': 2"), "builds no monuments");
        QCOMPARE(table.all("next").phase(), "found");
        QCOMPARE(table.at("turn.kingdom"), false);
    }

    void monumentsNeedLandsAndPieces()
    {
        auto table = historyAtWar().by("Red", "expand", "'region': 2").by("Red", "fortify");
        VERIFY_REFUSED(table.by("Red", "build", "'resources': 4"), "at most 2 of the lands");
        table.adjust("Blue", "monuments", 20).by("Red", "build", "'resources': 2");
        QCOMPARE(table.number("Red", "monuments"), 0);
    }

    void withoutTheGridAScoreCanBringThePosition()
    {
        auto table = historyInTurn("{'grid': false}").by("Red", "maraud", "'value': 2");
        table.by("Red", "score", "'standings': {'1': 'supremacy', '2': 'presence'}, 'capitals': 1");
        QCOMPARE(table.number("Red", "score"), 1 + 6 + 3 + 2 + 2);
        QCOMPARE(table.at("players.Red.regions.0.level"), "supremacy");
    }

    void joiningInTheMiddleOfAnEpoch()
    {
        auto table = historyAtCall("{'start': {'round': 5, 'players': {'Red': {'score': 80, 'played': true}, "
                                   "'Blue': {'score': 70, 'played': true}, 'Green': {'score': 75, 'capitals': 3}}}}");
        QCOMPARE(table.by("Green", "claim").by("Green", "score").names("winners"), "Green");
        VERIFY_REFUSED(historyAtCall("{'start': {'players': {'Red': {'score': 2}}}}"), "two start on 2");
    }

    void noSeatLearnsAPickBeforeItIsClaimed()
    {
        auto table = historyAtCall().all("next");
        const Players& players = table.play().players();
        for (const Seat seat : players.seats()) {
            QCOMPARE(table.at("players." + players.name(seat) + ".empire"), "");
            const Prompt own = promptsFor(seat, table.play().state().prompts(), players).front();
            QCOMPARE(own.choices.size(), 1);
            QCOMPARE(own.choices.front().entry["player"], players.name(seat));
            // Only the host says that nobody has it.
            QVERIFY(!answersOneOf({own}, json("{'type': 'next'}")));
            QVERIFY(!answersOneOf({own}, table.at("prompts.0.choices.0.entry").toObject()));
        }
        QCOMPARE(table.by("Blue", "claim").at("players.Blue.empire"), "Egyptians");
    }

    void correctingABattleVoidsNothingAfterIt()
    {
        auto table = historyAtWar().by("Red", "invade", "'defender': 'Blue', 'region': 1");
        const int battle = table.play().count();
        table.by("Red", "battle", "'result': 'win'").by("Red", "score").by("Blue", "claim").by("Blue", "score");
        const Play lost = editEntry(table.play(), battle, json("{'type': 'battle', 'result': 'loss'}")).result;
        // Red has presence and a capital, and Blue dominance.
        QCOMPARE(TestTable(lost).number("Red", "score"), 1 + 2 + 2);
        QCOMPARE(TestTable(lost).number("Blue", "score"), 2 + 4);
        for (const Play& play : {lost, removeEntry(table.play(), battle).result})
            QVERIFY(std::ranges::none_of(play.steps(), &Step::isVoid));
    }

    void aTurnFollowsItsCorrectedClaim()
    {
        auto table = historyAtCall();
        const int claim = table.play().count();
        table.by("Red", "claim").all("found", "'region': 1, 'town': 'capital'").advanceTo("call");
        const QJsonObject byBlue = json("{'type': 'claim', 'player': 'Blue'}");
        TestTable mended(editEntry(table.play(), claim, byBlue).result);
        QCOMPARE(mended.number("Red", "score"), 1);
        QCOMPARE(mended.number("Blue", "score"), 2 + 2 + 2);
        QVERIFY(std::ranges::none_of(mended.play().steps(),
                                     [](const Step& step) { return step.isVoid || step.isOverride(); }));

        // A record may name the player in each entry.
        auto named = historyAtWar();
        VERIFY_REFUSED(named.by("Blue", "score"), "Red’s turn");
        const Play play = editEntry(named.by("Red", "score").play(), claim, byBlue).result;
        QCOMPARE(TestTable(play).number("Blue", "score"), 2 + 6 + 2);
    }

    void aShortSupplyIsToldWithoutTheGrid()
    {
        auto table = historyAtCall("{'grid': false, 'start': {'round': 4}}").by("Red", "claim", "'armies': 9");
        VERIFY_REFUSED(table.all("lack", "'value': 10"), "only 9");
        table.all("lack", "'value': 4").all("lack", "'value': 3");
        QCOMPARE(firstMismatch(table.at("turn"), json("{'armies': 6, 'siegeTokens': 3}")), "");
    }

    void theTableHearsWhenTheBoxRunsOut()
    {
        auto table = historyAtCall("{'grid': false, 'start': {'round': 4}}").by("Red", "claim");
        QCOMPARE(table.adjust("Blue", "capitals", 14).adjust("Green", "cities", 10).lastNotes(), "");
        VERIFY_CONTAINS(table.all("found", "'town': 'city'").lastNotes(), "makes 25, and the box has 24");
        for (int fort = 0; fort < 14; ++fort)
            QCOMPARE(table.all("fortify").lastNotes(), "");
        table.all("invade", "'defender': 'Blue', 'fort': true, 'result': 'win'");
        QCOMPARE(table.all("fortify").lastNotes(), "");
        VERIFY_CONTAINS(table.all("fortify").lastNotes(), "Forts: that makes 15, and the box has 14");
        VERIFY_CONTAINS(table.all("lack", "'value': 16").lastNotes(), "makes 16, and the box has 15");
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
