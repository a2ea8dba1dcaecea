#include "rules/core/correction.h"
#include "support/random_player.h"
#include "support/suite.h"
#include "universe_table.h"

namespace tableside {

class NeutroniumTest : public QObject
{
    Q_OBJECT

private slots:
    void illegalMovesAreRefused()
    {
        auto table = placedUniverse();
        VERIFY_REFUSED(table.by("Red", "move", "'from': '2a', 'to': '4a'"), "not adjacent");
        table.by("Red", "move", "'from': '2a', 'to': '3a'")
            .by("Red", "move", "'from': '2a', 'via': ['3a'], 'to': '4a'");
        VERIFY_REFUSED(table.by("Red", "move", "'from': '2a', 'to': '3a'"), "Red has 0 left");
        table.all("next").by("Blue", "move", "'from': '5a', 'to': '1a', 'tokens': 3");
        VERIFY_CONTAINS(table.all("next").lastNotes(), "reach: 5a");
    }

    void aRouteKeepsToFriendlySegments()
    {
        auto table = placedUniverse();
        VERIFY_CONTAINS(TestTable(table)
                            .all("tile", "'hex': 1")
                            .by("Red", "move", "'from': '2a', 'to': '5b', 'shortest': true")
                            .lastNotes(),
                        "claims 1a on the way");
        setSegment(table, "1c", "'holder': 'Red'").by("Red", "move", "'from': '2a', 'to': '5b', 'shortest': true");
        QVERIFY(table.at("segments.1a").isUndefined());
        QCOMPARE(table.at("segments.5b.tokens"), 1);
        QCOMPARE(table.number("Red", "actions"), 1);
    }

    void aMoveSaysWhenItUsesTheWormhole()
    {
        auto table = placedUniverse("'universe': 10").all("tile", "'hex': 2, 'core': true");
        QCOMPARE(TestTable(table).all("move", "'from': '2a', 'to': '3a'").lastNotes(), "");
        VERIFY_CONTAINS(table.all("move", "'from': '2a', 'to': '14a'").lastNotes(), "through the wormhole");
    }

    void aMisspeltStartIsRefused()
    {
        VERIFY_REFUSED(countedUniverse("'start': {'players': {'Red': {'artifact': 2}}}"), "artifacts");
        VERIFY_REFUSED(countedUniverse("'start': {'rounds': 2}"), "round");
    }

    void lootingAndEnrichingNeedTheirPlaces()
    {
        auto table = placedUniverse();
        VERIFY_REFUSED(table.all("act", "'what': 'loot'"), "no deposit");
        VERIFY_REFUSED(table.all("act", "'what': 'enrich'"), "Alpha Core");
        table.all("tile", "'hex': 2, 'a': 'deposit', 'core': true").all("act", "'what': 'loot'");
        QCOMPARE(table.all("act", "'what': 'enrich', 'nn': -4").number("Red", "nn"), 10 + 2 - 4);
    }

    void theBoxAndTheBasesLimitBuilding()
    {
        auto table =
            countedUniverse("'actions': 9, 'prices': {'colony': 0, 'station': 0, 'base': 0, 'port': 0, 'token': 0}");
        VERIFY_REFUSED(table.all("build", "'what': 'station'"), "three colonies");
        for (int colony = 0; colony < 3; ++colony)
            table.all("build", "'what': 'colony'");
        VERIFY_REFUSED(table.all("build", "'what': 'colony'"), "three colonies");
        for (const auto& [field, piece, most] : {std::tuple("bases", "base", 9),
                                                 {"colonies", "colony", 21},
                                                 {"stations", "station", 6},
                                                 {"ports", "port", 12},
                                                 {"tokens", "token", 24}}) {
            const QString what = QString("'what': '%1'").arg(piece);
            table.adjust("Red", field, most);
            VERIFY_REFUSED(table.all("build", what), QString("all %1 are on the board").arg(most));
        }
    }

    void withNoMapAColonyWaitsARoundToo()
    {
        auto table = countedUniverse("'actions': 9, 'prices': {'colony': 0, 'station': 0}");
        for (int colony = 0; colony < 3; ++colony)
            table.all("build", "'what': 'colony'");
        VERIFY_REFUSED(table.all("build", "'what': 'station'"), "in the round");
        table.advanceTo("income").all("income").by("Blue", "next").all("build", "'what': 'station'");
        QCOMPARE(table.number("Red", "actions"), 8);
    }

    void aPlayerWithNothingLeftBuildsOnAFreeHex()
    {
        auto table = placedUniverse("'prices': {'base': 5}");
        VERIFY_REFUSED(table.all("build", "'what': 'base', 'segment': '3a'"), "does not hold");
        setSegment(table, "2a", "'holder': 'Blue'");
        VERIFY_CONTAINS(table.names("prompts.0.notes"), "any free hex");
        VERIFY_REFUSED(table.all("build", "'what': 'base', 'segment': '2b'"), "free hex");
        table.all("build", "'what': 'base', 'segment': '3a'");
        QCOMPARE(firstMismatch(table.at("players.Red"), json("{'bases': 1, 'territories': 1, 'nn': 5}")), "");
        QCOMPARE(table.at("prompts.0.id"), "tile");
    }

    void strengthsShowBeforeTheCombat()
    {
        // Red is Mi-TO, and adds 1.
        auto table = countedUniverse("'combat': 'strength', 'actions': 9, 'start_tokens': 9, 'stack_limit': 9");
        const auto preview = [&](int tokens, int defenders) {
            return TestTable(table)
                .all("attack", QString("'defender': 'Blue', 'tokens': %1, 'defenders': %2").arg(tokens).arg(defenders))
                .lastNotes();
        };
        QCOMPARE(preview(5, 1), "Strength: 6–31 against 1–6.");
        QCOMPARE(preview(6, 1), "Strength: 7–37 against 1–6, a sure win.");
        QCOMPARE(preview(1, 7), "Strength: 2–7 against 7–42, a sure loss.");
    }

    void hintsFollowThePosition()
    {
        const auto hint = [](TestTable& table, Seat seat) { return table.play().state().outlook(seat).toString(); };
        auto quiet = placedUniverse();
        VERIFY_CONTAINS(hint(quiet, 0), "moving");
        QCOMPARE(hint(quiet, 1), "");
        auto table = contestedUniverse();
        VERIFY_CONTAINS(hint(table, 0), "Attack 1a with several tokens");
        VERIFY_CONTAINS(hint(TestTable(table).by("Red", "next"), 1), "The stack on 2a threatens 3");
        VERIFY_CONTAINS(hint(setSegment(table, "2b", "'holder': 'Red', 'ground': 'deposit', 'port': true"), 0),
                        "your port on 2b");
        VERIFY_CONTAINS(hint(setSegment(quiet, "1a", "'holder': 'Blue', 'tokens': 1").by("Red", "next"), 1),
                        "Mi-TO adds 1 on 2a");
    }

    void theTableCanNameTheWinnerOfTheBooksGoals()
    {
        auto first = countedUniverse();
        QCOMPARE(first.adjust("Red", "nn", 29).lastNotes(), "");
        VERIFY_CONTAINS(first.advanceTo("income").all("income").lastNotes(),
                        "Red has reached the book’s goal of 30 Nn");

        auto table = countedUniverse("'universe': 6").adjust("Red", "nn", 900).adjust("Blue", "stations", 4);
        QCOMPARE(table.adjust("Blue", "nn", 399).lastNotes(), "");
        VERIFY_CONTAINS(table.adjust("Blue", "nn", 400).lastNotes(), "sectors D, E and F");
        QCOMPARE(TestTable(table).all("end").all("end", "'winner': 'Blue'").names("winners"), "Blue");
        QCOMPARE(table.all("end", "'winner': 'Blue'").all("end").names("winners"), "Blue");
        QCOMPARE(table.adjust({}, "phase", "actions").all("end").all("end").names("winners"), "Red");
    }

    void aRenamedPlayerKeepsTheirProgress()
    {
        const auto setupWith = [](const QString& name) {
            return json("{'map': false, 'players': [{'name': '" + name +
                        "', 'uuid': '6f1c1d0e-5a54-4a0b-9d51-0c2f3a7b8e11'}, 'Blue']}");
        };
        const Game& game = countedUniverse().play().game();
        auto first = TestTable(Play(game, setupWith("Ann"))).adjust("Ann", "nn", 25).all("end").all("end");
        TestTable second(Play(game, merged(first.play().state().rememberedSetup(), setupWith("Anna"))));
        QCOMPARE(second.at("universe"), 2);
        QCOMPARE(second.number("Anna", "nn"), 10 + 25);
        QCOMPARE(second.play().state().rememberedSetup()["campaign"].toObject().keys(), (QStringList{"Anna", "Blue"}));
    }

    void aForgottenTurnDoesNotVoidTheIncome()
    {
        auto table = countedUniverse().by("Red", "next").by("Blue", "next").all("income");
        QCOMPARE(TestTable(removeEntry(table.play(), 0).result).number("Red", "nn"), 11);
    }

    void buildingAndIncome()
    {
        auto table = placedUniverse("'actions': 9, 'start_nn': 40");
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
        const TestTable next = nextUniverse(table, {"Blue", "Red"});
        QCOMPARE(next.at("universe"), 2);
        QCOMPARE(next.number("Blue", "nn"), 10 + 46);
        QCOMPARE(next.at("players.Blue.race"), "terano");
    }

    void theBaseBonusGoesByBoardAndPlayers()
    {
        for (const auto& [universe, players, bases, bonus] : {std::tuple(1, 2, 4, 16),
                                                              {1, 3, 3, 12},
                                                              {1, 4, 2, 8},
                                                              {1, 6, 2, 8},
                                                              {6, 2, 10, 60},
                                                              {6, 3, 7, 42},
                                                              {6, 4, 5, 30},
                                                              {6, 5, 5, 30},
                                                              {6, 6, 4, 24}}) {
            TestTable table("neutronium", colourNames(players),
                            QString("{'map': false, 'universe': %1}").arg(universe));
            table.adjust("Red", "bases", bases).adjust("Blue", "bases", bases - 1).all("end").all("end");
            QCOMPARE(table.number("Red", "nn"), 10 + bonus);
            QCOMPARE(table.number("Blue", "nn"), 10);
        }
    }

    void anEndingCanBeCorrected()
    {
        auto table = countedUniverse().all("draw").all("end").all("end");
        QCOMPARE(table.adjust("Blue", "nn", 12).names("winners"), "Blue");
        // Red's artifact is paid for once.
        QCOMPARE(table.adjust({}, "phase", "actions").all("end").all("end").number("Red", "nn"), 15);
    }

    void eachPlayerKeepsTheirPlaceInTheCampaign()
    {
        auto first = countedUniverse().all("end").all("end");
        auto second = nextUniverse(first, {"Red", "Blue"}).all("end").all("end");
        auto mixed = nextUniverse(second, {"Red", "Ann"});
        QCOMPARE(mixed.at("universe"), 1);
        QCOMPARE(mixed.number("Red", "nn"), 10);
        const TestTable third = nextUniverse(mixed.all("end").all("end"), {"Red", "Blue"});
        QCOMPARE(third.at("universe"), 3);
        QCOMPARE(third.number("Blue", "nn"), 30);
        QCOMPARE(nextUniverse(second, {"Red", "Blue"}, {{"carriesOn", false}}).number("Blue", "nn"), 10);
        QCOMPARE(nextUniverse(second, {"Red", "Blue"}, json("{'start': {'players': {'Blue': {'nn': 7}}}}"))
                     .number("Blue", "nn"),
                 7);
        QCOMPARE(nextUniverse(countedUniverse("'universe': 13").all("end").all("end"), {"Red", "Blue"}).at("universe"),
                 1);
    }

    void randomGamesFinishWithTokensConserved()
    {
        // Tokens come only with a first base or a purchase, and go only as the table is told to take them off.
        const auto unexplainedTokens = [](const Play& play) {
            const Step& last = play.steps().back();
            const QString type = last.entry["type"].toString();
            const QString notes = Text::join(last.outcome.notes()).toString();
            for (const LedgerLine& line : last.outcome.ledger()) {
                const int change = line.after - line.before;
                const bool isExplained =
                    change < 0
                        ? notes.contains(QString("%1 loses %2 token").arg(play.players().name(line.seat)).arg(-change))
                        : (type == u"place" && change == 3) || (last.entry["what"] == "token" && change == 1);
                if (qstrcmp(line.field, "tokens") == 0 && (!isExplained || line.after > 24))
                    return "Tokens changed on " + type;
            }
            return QString();
        };
        for (unsigned seed = 0; seed < 60; ++seed) {
            const QStringList setups{
                "{}",
                "{'map': false}",
                "{'universe': 10, 'turn_style': 'single', 'undefended': 'rolls', 'losses': 'one'}",
                ("{'wormhole_from': 1, 'wormhole_limits': 'fixed', 'tribute': 'entering', 'tribute_amount': 1, "
                 "'segment_adjacency': 'free', 'draw_cost': 'action'}"),
                "{'combat': 'strength', 'follow_up': 'until-loss', 'control': 'all', 'deck': '8', 'carry_over': 'all'}",
                "{'map': false, 'turn_style': 'single', 'tribute': 'entering', 'building_defence': 'book'}"};
            const Play play = TestTable("neutronium", colourNames(2 + int(seed % 5)), setups[seed % 6]).play();
            QCOMPARE(playRandomGame(play, seed, unexplainedTokens), "");
            QCOMPARE(survivesChaos(play, seed), "");
        }
    }
};

TABLESIDE_SUITE(NeutroniumTest)

} // namespace tableside

#include "universe_test.moc"
