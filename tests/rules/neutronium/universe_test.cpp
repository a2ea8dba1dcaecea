#include "rules/neutronium/game.h"
#include "rules/neutronium/phases.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class NeutroniumTest : public QObject
{
    Q_OBJECT

    // Red, who is Mi-TO, has three tokens on 2a, and Blue three on 5a across the centre.
    static TestTable placed(const QString& setup = {})
    {
        TestTable table("neutronium", colourNames(2), u'{' + setup + u'}');
        return table.by("Blue", "place", "'segment': '5a'")
            .all("tile", "'hex': 5")
            .by("Red", "place", "'segment': '2a'")
            .all("tile", "'hex': 2");
    }

private slots:
    void theOddsMatchACountOverBothDiceAndTheRules()
    {
        using neutronium::Segment;
        // Terrain gives the defender 1 or 2, and Mi-TO gives either side 1.
        for (const auto& [variant, lead, wins] : {std::tuple("terrain", -3, 3),
                                                  {"terrain", -2, 6},
                                                  {"none", -1, 10},
                                                  {"none", 0, 15},
                                                  {"none", 1, 21},
                                                  {"momentum", -1, 15},
                                                  {"momentum", 1, 26}}) {
            TestTable table("neutronium", colourNames(3), QString("{'universe': 6, 'variant': '%1'}").arg(variant));
            const Segment held{.ground = Segment::Ground::Deposit, .tokens = 1, .hasPort = lead == -3};
            int counted = 0;
            for (int dice = 0; dice < 36; ++dice)
                counted += dice / 6 + lead + (QString(variant) == "momentum" ? 1 : 0) > dice % 6 ? 1 : 0;
            QCOMPARE(counted, wins);
            QCOMPARE(winChance(neutronium::universeOf(table.play().state()), lead > 0 ? 0 : 1, lead < 0 ? 0 : 2, held),
                     wins / 36.0);
        }
    }

    void threeTokensAgainstThreeSegments()
    {
        for (const auto& [win, two, three] : {std::tuple(5.0 / 12, 475.0 / 1728, 125.0 / 1728),
                                              {7.0 / 12, 833.0 / 1728, 343.0 / 1728},
                                              {5.0 / 18, 775.0 / 5832, 125.0 / 5832}}) {
            const QList<double> chances = neutronium::chainChances({win, win, win}, false);
            QCOMPARE(chances[0], win);
            QCOMPARE(chances[1], two);
            QCOMPARE(chances[2], three);
        }
    }

    void aWinWithThreeTokensFollowsUpTwiceForNoAction()
    {
        auto table = placed();
        for (const char* place : {"1a", "1b", "1c"})
            table.all("adjust", QString("'target': '%1', 'field': 'holder', 'value': 'Blue'").arg(place))
                .all("adjust", QString("'target': '%1', 'field': 'tokens', 'value': 1").arg(place));
        VERIFY_CONTAINS(table.by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 3").lastNotes(),
                        "1 segment 58%, 2 segments 48%, 3 segments 20%");
        QCOMPARE(table.number("Red", "actions"), 0);
        // Mi-TO's +1 turns a tie into a win, in the follow-ups too.
        table.all("combat", "'attack': 3, 'defence': 3")
            .all("followUp", "'to': '1b'")
            .all("combat", "'attack': 1, 'defence': 2");
        table.all("followUp", "'to': '1c'").all("combat", "'attack': 4, 'defence': 4");
        VERIFY_REFUSED(table.all("followUp", "'to': '1b'"), "No spare token");
        QCOMPARE(firstMismatch(table.at("segments"), json("{'1a': {'holder': 'Red', 'tokens': 1}, '1b': {'holder': "
                                                          "'Blue'}, '1c': {'holder': 'Red', 'tokens': 1}}")),
                 "");
        QCOMPARE(
            firstMismatch(table.at("players"), json("{'Red': {'tokens': 2, 'territories': 2}, 'Blue': {'tokens': 4}}")),
            "");
    }

    void illegalMovesAreRefused()
    {
        auto table = placed();
        VERIFY_REFUSED(table.by("Red", "move", "'from': '2a', 'to': '4a'"), "not adjacent");
        table.by("Red", "move", "'from': '2a', 'to': '3a'")
            .by("Red", "move", "'from': '2a', 'via': ['3a'], 'to': '4a'");
        VERIFY_REFUSED(table.by("Red", "move", "'from': '2a', 'to': '3a'"), "Red has 0 left");
        VERIFY_CONTAINS(table.all("next")
                            .all("next")
                            .by("Blue", "move", "'from': '5a', 'to': '1a', 'tokens': 3")
                            .all("next")
                            .all("next")
                            .lastNotes(),
                        "reach: 5a");
    }

    void theWormholeOpensInUniverseTen()
    {
        for (const int universe : {9, 10}) {
            auto table = placed(QString("'universe': %1").arg(universe));
            table.all("tile", "'hex': 2, 'core': true");
            QCOMPARE(refusalOf([&] { table.by("Red", "move", "'from': '2a', 'to': '14a'"); }),
                     universe == 9 ? "The wormhole is locked until Universe 10." : "");
            QCOMPARE(table.number("Red", "actions"), universe == 9 ? 3 : 2);
        }
    }

    void buildingAndIncome()
    {
        auto table = placed("'actions': 9, 'start_nn': 40");
        VERIFY_REFUSED(table.by("Red", "build", "'what': 'colony', 'segment': '2a'"), "price");
        VERIFY_REFUSED(table.by("Red", "build", "'what': 'port', 'segment': '2a', 'price': 5"), "needs a deposit");
        VERIFY_REFUSED(table.by("Red", "build", "'what': 'token', 'segment': '2a', 'price': 5"), "at most 3");
        table.all("tile", "'hex': 2, 'a': 'deposit'")
            .by("Red", "build", "'what': 'port', 'segment': '2a', 'price': 5")
            .by("Red", "build", "'what': 'colony', 'segment': '2a', 'price': 5");
        table.by("Red", "build", "'what': 'colony', 'segment': '2a'")
            .by("Red", "build", "'what': 'colony', 'segment': '2a'");
        VERIFY_REFUSED(table.by("Red", "build", "'what': 'station', 'segment': '2a', 'price': 5"), "in the round");
        table.advanceTo("tribute").by("Red", "tribute", "'to': 'Blue', 'amount': 2").all("next").all("income");
        QCOMPARE(table.number("Red", "nn"), 40 - 20 - 2 + 1 + 2);
        QCOMPARE(table.names("order"), "Blue Red");
    }

    void portsPayByTheTable()
    {
        for (const auto& [ports, reading, income] :
             {std::tuple(4, "pages", 18), {4, "book", 20}, {9, "pages", 165}, {12, "pages", 220}}) {
            TestTable table("neutronium", colourNames(2), QString("{'map': false, 'port_income': '%1'}").arg(reading));
            QCOMPARE(table.adjust("Red", "ports", ports).number("Red", "income"), income + 1);
        }
    }

    void theThirdParadoxEndsItAndTheCampaignGoesOn()
    {
        TestTable table("neutronium", colourNames(2), "{'map': false}");
        table.by("Red", "draw", "'paradox': true")
            .by("Red", "draw", "'paradox': true")
            .by("Blue", "draw")
            .adjust("Blue", "bases", 4);
        QCOMPARE(
            TestTable(table).adjust("Blue", "nn", 99).by("Red", "draw", "'paradox': true").all("end").names("winners"),
            "Red");
        // 20 Nn each, so two Paradox X beat one. The bonuses come too late to count.
        QCOMPARE(table.by("Blue", "draw", "'paradox': true").all("end", "'explorer': 'Blue'").names("winners"), "Red");
        QCOMPARE(table.number("Blue", "nn"), 20 + 5 + 5 + 16);
        const TestTable next(
            Play(table.play().game(), merged(table.play().state().lore(), {{"players", QJsonArray{"Blue", "Red"}}})));
        QCOMPARE(next.at("universe"), 2);
        QCOMPARE(next.number("Blue", "nn"), 10 + 46);
    }

    void randomGamesFinishWithTokensConserved()
    {
        // Tokens come only from a first base or a purchase, and go only in combat.
        const auto unexplainedTokens = [](const Play& play) {
            const Step& last = play.steps().back();
            const QString type = last.entry["type"].toString();
            for (const LedgerLine& line : last.outcome.ledger()) {
                const QStringList causes = line.after > line.before
                                               ? QStringList{"place", "build"}
                                               : QStringList{"combat", "move", "attack", "followUp"};
                const bool isFight = type == u"combat" || !last.outcome.notes().isEmpty();
                if (qstrcmp(line.field, "tokens") == 0 &&
                    (!causes.contains(type) || (line.after < line.before && !isFight) || line.after > 24))
                    return "Tokens changed on " + type;
            }
            return QString();
        };
        for (unsigned seed = 0; seed < 60; ++seed) {
            const QStringList setups{
                "{}", "{'map': false}",
                "{'universe': 10, 'turn_style': 'single', 'undefended': 'rolls', 'losses': 'one'}"};
            const Play play = TestTable("neutronium", colourNames(2 + int(seed % 5)), setups[seed % 3]).play();
            QCOMPARE(playRandomGame(play, seed, unexplainedTokens), "");
            QCOMPARE(survivesChaos(play, seed), "");
        }
    }
};

TABLESIDE_SUITE(NeutroniumTest)

} // namespace tableside

#include "universe_test.moc"
