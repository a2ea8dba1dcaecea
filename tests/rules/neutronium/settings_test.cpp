#include "support/suite.h"
#include "universe_table.h"

namespace tableside {

// Each value of each setting, by what it does to a play.
class NeutroniumSettingsTest : public QObject
{
    Q_OBJECT

    static QString set(const char* key, const char* value) { return QString("'%1': '%2'").arg(key, value); }

    static void findThreeParadoxes(TestTable& table)
    {
        table.by("Blue", "draw", "'paradox': true")
            .by("Blue", "draw", "'paradox': true")
            .by("Red", "draw", "'paradox': true");
    }

private slots:
    void thePlaceholders()
    {
        auto table = placedUniverse("'actions': 5, 'start_nn': 7, 'start_tokens': 2, 'other_income': 4, "
                                    "'tribute_amount': 3, 'prices': {'token': 6}, 'stack_limit': 2");
        QCOMPARE(firstMismatch(table.at("players.Red"), json("{'actions': 5, 'nn': 7, 'tokens': 2, 'income': 5}")), "");
        VERIFY_REFUSED(table.by("Red", "build", "'what': 'token', 'segment': '2a'"), "at most 2");
        table.by("Red", "move", "'from': '2a', 'to': '1a'").by("Red", "build", "'what': 'token', 'segment': '2a'");
        QCOMPARE(table.by("Blue", "tribute", "'to': 'Red'").number("Red", "nn"), 7 - 6 + 3);
    }

    void noActionsMeansNoBudget()
    {
        auto table = countedUniverse("'actions': 0");
        QCOMPARE(table.by("Red", "act", "'actions': 9, 'nn': 4").number("Red", "nn"), 14);
    }

    void wormholeFrom()
    {
        for (const auto& [setup, refusal] :
             {std::pair("'universe': 9", "The wormhole is locked until Universe 10."),
              {"'universe': 10", ""},
              {"'universe': 2, 'wormhole_from': 3", "The wormhole is locked until Universe 3."},
              {"'universe': 3, 'wormhole_from': 3", ""}}) {
            auto table = placedUniverse(setup).all("tile", "'hex': 2, 'core': true");
            QCOMPARE(refusalOf([&] { table.by("Red", "move", "'from': '2a', 'to': '4a'"); }), refusal);
            QCOMPARE(table.number("Red", "actions"), *refusal ? 3 : 2);
        }
    }

    void wormholeLimits()
    {
        auto open = placedUniverse("'universe': 10").all("tile", "'hex': 2, 'core': true");
        QCOMPARE(open.by("Red", "move", "'from': '2a', 'to': '5a'").at("prompts.0.id"), "combat");

        auto fixed = placedUniverse("'universe': 10, 'wormhole_limits': 'fixed'").all("tile", "'hex': 1, 'core': true");
        QCOMPARE(fixed.at("prompts.3.title"), "Wormhole");
        VERIFY_REFUSED(fixed.adjust({}, "wormhole", QJsonArray{2, 2}), "two different hexes");
        fixed.adjust({}, "wormhole", QJsonArray{2, 5});
        VERIFY_REFUSED(fixed.by("Red", "move", "'from': '2a', 'to': '5b'"), "holds the Alpha Core");
        setSegment(fixed, "1a", "'holder': 'Red', 'tokens': 1");
        VERIFY_REFUSED(fixed.by("Red", "move", "'from': '1a', 'to': '14a'"), "not adjacent");
        VERIFY_REFUSED(fixed.by("Red", "move", "'from': '2a', 'to': '5a'"), "No attack");
        fixed.by("Red", "move", "'from': '2a', 'to': '5b'").by("Red", "move", "'from': '5b', 'to': '5a'");
        QCOMPARE(fixed.at("prompts.0.id"), "combat");
    }

    void turnStyle()
    {
        QCOMPARE(countedUniverse().all("act").due(), "Red");
        auto table = countedUniverse("'turn_style': 'single', 'actions': 2");
        QStringList turns;
        for (; table.phase() == u"actions"; table.all("act"))
            turns << table.due();
        QCOMPARE(turns.join(u' '), "Red Blue Red Blue");
    }

    void board()
    {
        for (const auto& [setup, isLarge] : {std::pair("'universe': 5", false),
                                             {"'universe': 6", true},
                                             {"'universe': 6, 'board': 'small'", false},
                                             {"'universe': 3, 'board': 'large'", true}})
            QCOMPARE(refusalOf([given = setup] { placedUniverse(given).all("tile", "'hex': 19"); }).isEmpty(), isLarge);
    }

    void combat()
    {
        const QString attack = "'from': '2a', 'to': '1a', 'tokens': 2";
        VERIFY_REFUSED(contestedUniverse().by("Red", "move", attack).all("combat", "'attack': 9, 'defence': 6"),
                       "1 to 6");
        auto table = contestedUniverse("'combat': 'strength'").by("Red", "move", attack);
        VERIFY_REFUSED(table.all("combat", "'attack': 13, 'defence': 6"), "2 to 12");
        QCOMPARE(table.all("combat", "'attack': 9, 'defence': 6").at("segments.1a.holder"), "Red");
    }

    void buildingDefence()
    {
        for (const auto& [value, holder] : {std::pair("none", "Red"), {"book", "Blue"}}) {
            auto table = placedUniverse(set("building_defence", value));
            table.by("Red", "move", "'from': '2a', 'via': ['1a'], 'to': '5a'")
                .all("combat", "'attack': 3, 'defence': 3");
            QCOMPARE(table.at("segments.5a.holder"), holder);
        }
    }

    void followUp()
    {
        for (const auto& [value, odds, next] :
             {std::tuple("each", "2 segments 48%", "follow-up"), {"until-loss", "2 segments 34%", "map"}}) {
            auto table = contestedUniverse(set("follow_up", value));
            VERIFY_CONTAINS(table.by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 3").lastNotes(), odds);
            table.all("combat", "'won': true").all("followUp", "'to': '1b'").all("combat", "'won': false");
            QCOMPARE(table.at("prompts.0.id"), next);
        }
    }

    void undefended()
    {
        for (const auto& [value, holder] : {std::pair("falls", "Red"), {"rolls", "Blue"}}) {
            auto table = placedUniverse(set("undefended", value));
            setSegment(table, "1a", "'holder': 'Blue'").by("Red", "move", "'from': '2a', 'to': '1a'");
            QCOMPARE(table.at("segments.1a.holder"), holder);
        }
    }

    void portIncome()
    {
        for (const auto& [value, incomes] :
             {std::pair("pages", QList{2, 5, 10, 18, 30, 50, 80, 120, 165, 220, 220, 220}),
              {"book", {2, 5, 10, 20, 40, 70, 100, 140, 180, 220, 220, 220}}}) {
            auto table = countedUniverse(set("port_income", value));
            for (int ports = 1; ports <= 12; ++ports)
                QCOMPARE(table.adjust("Red", "ports", ports).number("Red", "income"), incomes[ports - 1] + 1);
        }
    }

    void portsFrom()
    {
        const QString port = "'what': 'port', 'price': 5";
        VERIFY_REFUSED(countedUniverse("'ports_from': 2").by("Red", "build", port), "come in Universe 2");
        QCOMPARE(countedUniverse("'ports_from': 2, 'universe': 2").by("Red", "build", port).number("Red", "ports"), 1);
    }

    void tribute()
    {
        for (const auto& [value, asked, phase] :
             {std::tuple("borders", "map", "tribute"), {"entering", "tribute-on-entering", "income"}}) {
            auto table = placedUniverse(set("tribute", value) + ", 'tribute_amount': 2").all("tile", "'hex': 1");
            table.by("Red", "move", "'from': '2a', 'to': '5b', 'shortest': true");
            QCOMPARE(table.at("prompts.0.id"), asked);
            QCOMPARE(TestTable(table).all("next").all("next").phase(), phase);
            if (table.at("prompts.0.id") == "map")
                table.advanceTo("tribute");
            table.send(table.at(table.phase() == u"tribute" ? "prompts.0.choices.1.entry" : "prompts.0.choices.0.entry")
                           .toObject());
            QCOMPARE(table.number("Blue", "nn"), 12);
            QVERIFY(table.at("prompts.0.id") != "tribute-on-entering");
        }
    }

    void artifactDraw()
    {
        for (const auto& [value, atCore, atSegment] :
             {std::tuple("either", "draw", "draw"), {"core", "draw", "map"}, {"segment", "map", "draw"}}) {
            auto table = placedUniverse(set("artifact_draw", value));
            QCOMPARE(table.by("Red", "move", "'from': '2a', 'to': '1a'")
                         .all("tile", "'hex': 1, 'core': true")
                         .at("prompts.0.id"),
                     atCore);
            QCOMPARE(table.by("Red", "move", "'from': '2a', 'to': '3a'")
                         .all("tile", "'hex': 3, 'a': 'artifact'")
                         .at("prompts.0.id"),
                     atSegment);
            // A token that is in the Core does not enter it again.
            QCOMPARE(table.by("Red", "move", "'from': '1a', 'to': '1b'").at("prompts.0.id"), "map");
        }
    }

    void deck()
    {
        for (const auto& [setup, artifacts, phase] : {std::tuple("'deck': '44'", 41, "actions"),
                                                      {"'deck': '42'", 39, "actions"},
                                                      {"'deck': '8'", 7, "ending"},
                                                      {"'deck': '8', 'universe': 6", 39, "actions"}}) {
            auto table = countedUniverse(setup);
            for (int card = 0; card < artifacts; ++card)
                table.all("draw");
            VERIFY_REFUSED(table.all("draw"), "no such card left");
            QCOMPARE(table.all("draw", "'paradox': true").phase(), phase);
        }
    }

    void carryOver()
    {
        // Red ends on 10 Nn with an artifact, and did better in an earlier play of this universe.
        for (const auto& [value, nn, artifacts, claim] :
             {std::tuple("nn", 10 + 15, 0, ""), {"all", 10 + 10, 1, "Red"}, {"best", 10 + 40, 0, ""}}) {
            auto table =
                placedUniverse(set("carry_over", value) + ", 'campaign': {'Red': {'into': {'2': {'nn': 40}}}}");
            const TestTable next =
                nextUniverse(table.adjust("Red", "artifacts", 1).all("end").all("end"), colourNames(2));
            QCOMPARE(next.number("Red", "nn"), nn);
            QCOMPARE(next.number("Red", "artifacts"), artifacts);
            QCOMPARE(next.at("segments.2a.holder").toString(), claim);
        }
    }

    void segmentAdjacency()
    {
        for (const auto& [value, left] : {std::pair("action", 2), {"free", 3}})
            QCOMPARE(placedUniverse(set("segment_adjacency", value))
                         .by("Red", "move", "'from': '2a', 'to': '2b'")
                         .number("Red", "actions"),
                     left);
    }

    void control()
    {
        for (const auto& [value, hexes] : {std::pair("most", 2), {"all", 1}})
            QCOMPARE(contestedUniverse(set("control", value)).number("Blue", "territories"), hexes);
    }

    void coreIncome()
    {
        for (const auto& [value, income] : {std::pair("none", 1), {"territory", 2}})
            QCOMPARE(contestedUniverse(set("core_income", value))
                         .all("tile", "'hex': 1, 'core': true")
                         .number("Blue", "income"),
                     income);
    }

    void losses()
    {
        for (const auto& [value, left] : {std::pair("all", 0), {"one", 2}}) {
            auto table = contestedUniverse(set("losses", value));
            table.by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 3").all("combat", "'won': false");
            QCOMPARE(table.at("segments.2a.tokens"), left);
        }
    }

    void drawCost()
    {
        for (const auto& [value, left] : {std::pair("free", 3), {"action", 2}})
            QCOMPARE(countedUniverse(set("draw_cost", value)).all("draw").number("Red", "actions"), left);
    }

    void winnerNn()
    {
        for (const auto& [value, score] : {std::pair("third", 20), {"before", 10}, {"bonuses", 25}}) {
            auto table = countedUniverse(set("winner_nn", value));
            findThreeParadoxes(table);
            QCOMPARE(table.all("end", "'explorer': 'Red'").number("Red", "score"), score);
            QCOMPARE(table.number("Red", "nn"), 25);
        }
    }

    void lateVictory()
    {
        for (const auto& [setup, phase] : {std::pair("'universe': 6", "ending"),
                                           {"'universe': 6, 'late_victory': 'table'", "actions"},
                                           {"'universe': 5, 'late_victory': 'table'", "ending"}}) {
            auto table = countedUniverse(setup);
            findThreeParadoxes(table);
            QCOMPARE(table.phase(), phase);
        }
    }
};

TABLESIDE_SUITE(NeutroniumSettingsTest)

} // namespace tableside

#include "settings_test.moc"
