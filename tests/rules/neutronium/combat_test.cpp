#include "rules/core/correction.h"
#include "rules/neutronium/game.h"
#include "rules/neutronium/odds.h"
#include "support/suite.h"
#include "universe_table.h"

namespace tableside {

class NeutroniumCombatTest : public QObject
{
    Q_OBJECT

    static TestTable withRaces(const QString& red, const QString& blue, const QString& more = {})
    {
        return contestedUniverse(QString("'races': {'Red': '%1', 'Blue': '%2'}").arg(red, blue) + more);
    }

    static QList<double> oddsOf(TestTable& table)
    {
        const neutronium::Universe& universe = neutronium::universeOf(table.play().state());
        return neutronium::chainChances(universe, universe.combat.value());
    }

private slots:
    void theOddsMatchEveryRollPlayedOut_data()
    {
        QTest::addColumn<QString>("red");
        QTest::addColumn<QString>("blue");
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("held");
        QTest::addColumn<int>("wins");
        QTest::newRow("-3") << "iit"
                            << "mi-to"
                            << "terrain"
                            << ", 'ground': 'deposit', 'port': true" << 3;
        QTest::newRow("-2") << "iit"
                            << "mi-to"
                            << "terrain"
                            << ", 'ground': 'deposit'" << 6;
        QTest::newRow("-1") << "iit"
                            << "mi-to"
                            << "terrain"
                            << "" << 10;
        QTest::newRow("0") << "mi-to"
                           << "mi-to"
                           << "none"
                           << ", 'ground': 'deposit', 'port': true" << 15;
        QTest::newRow("+1") << "mi-to"
                            << "iit"
                            << "none"
                            << "" << 21;
        QTest::newRow("-3, momentum") << "iit"
                                      << "iit"
                                      << "momentum"
                                      << ", 'colonies': 2" << 6;
        QTest::newRow("-2, momentum") << "iit"
                                      << "iit"
                                      << "momentum"
                                      << ", 'colonies': 1" << 10;
        QTest::newRow("-1, momentum") << "iit"
                                      << "iit"
                                      << "momentum"
                                      << ", 'base': true" << 15;
        QTest::newRow("0, momentum") << "iit"
                                     << "iit"
                                     << "momentum"
                                     << "" << 21;
        QTest::newRow("+1, momentum") << "mi-to"
                                      << "iit"
                                      << "momentum"
                                      << "" << 26;
        QTest::newRow("a station") << "mi-to"
                                   << "iit"
                                   << "none"
                                   << ", 'station': true" << 1;
    }

    void theOddsMatchEveryRollPlayedOut()
    {
        QFETCH(QString, red);
        QFETCH(QString, blue);
        QFETCH(QString, variant);
        QFETCH(QString, held);
        QFETCH(int, wins);
        auto table =
            withRaces(red, blue, ", 'universe': 6, 'building_defence': 'book', 'variant': '" + variant + u'\'');
        setSegment(table, "1a", "'holder': 'Blue', 'tokens': 1" + held).by("Red", "move", "'from': '2a', 'to': '1a'");
        int counted = 0;
        for (int dice = 0; dice < 36; ++dice) {
            const Play::Trial trial =
                table.play().attempt({{"type", "combat"}, {"attack", dice / 6 + 1}, {"defence", dice % 6 + 1}});
            counted += neutronium::universeOf(*trial.state).board.segments[0].holder == 0 ? 1 : 0;
        }
        QCOMPARE(counted, wins);
        QCOMPARE(oddsOf(table).front(), wins / 36.0);
    }

    void threeTokensAgainstThreeSegments()
    {
        for (const auto& [red, blue, one, two, three] : {std::tuple("iit", "iit", 5.0 / 12, 475.0 / 1728, 125.0 / 1728),
                                                         {"mi-to", "iit", 7.0 / 12, 833.0 / 1728, 343.0 / 1728},
                                                         {"iit", "mi-to", 5.0 / 18, 775.0 / 5832, 125.0 / 5832}}) {
            auto table = withRaces(red, blue).by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 3");
            const QList<double> chances = oddsOf(table);
            QCOMPARE(chances.size(), 3);
            QCOMPARE(chances[0], one);
            QCOMPARE(chances[1], two);
            QCOMPARE(chances[2], three);
        }
    }

    void aWinWithThreeTokensFollowsUpTwiceForNoAction()
    {
        auto table = contestedUniverse();
        VERIFY_CONTAINS(table.by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 3").lastNotes(),
                        "1 segment 58%, 2 segments 48%, 3 segments 20%");
        QCOMPARE(table.number("Red", "actions"), 0);
        // Mi-TO's +1 turns a tie into a win, in the follow-ups too.
        table.all("combat", "'attack': 3, 'defence': 3");
        QCOMPARE(table.play().steps().back().outcome.summary().toString(), "Red wins the battle, 3+1 against 3");
        // 1 − (5/12)² and (7/12)².
        VERIFY_CONTAINS(table.at("prompts.0.notes.0").toString(), "1 segment 83%, 2 segments 34%");
        table.all("followUp", "'to': '1b'").all("combat", "'attack': 1, 'defence': 2");
        table.all("followUp", "'to': '1c'").all("combat", "'attack': 4, 'defence': 4");
        VERIFY_REFUSED(table.all("followUp", "'to': '1b'"), "No spare token");
        QCOMPARE(firstMismatch(table.at("segments"), json("{'1a': {'holder': 'Red', 'tokens': 1}, '1b': {'holder': "
                                                          "'Blue'}, '1c': {'holder': 'Red', 'tokens': 1}}")),
                 "");
        QCOMPARE(
            firstMismatch(table.at("players"), json("{'Red': {'tokens': 2, 'territories': 2}, 'Blue': {'tokens': 4}}")),
            "");
    }

    void aFollowUpIsNoFreeMove()
    {
        auto table = contestedUniverse();
        setSegment(table, "3a", "'holder': 'Red', 'tokens': 3");
        setSegment(table, "3b", "'holder': 'Blue', 'tokens': 1");
        table.by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 3").all("combat", "'won': true");
        VERIFY_REFUSED(table.all("followUp", "'to': '7a'"), "a rival’s segment");
        VERIFY_REFUSED(table.all("followUp", "'to': '3b'"), "at most 3");
    }

    void spareTokensWithNothingToAttackAreNotAskedAbout()
    {
        auto table = placedUniverse();
        setSegment(table, "2b", "'holder': 'Blue'").by("Red", "move", "'from': '2a', 'to': '2b', 'tokens': 2");
        QCOMPARE(table.at("prompts.0.id"), "map");
    }

    void aCardDoesNotCostTheFollowUps()
    {
        for (const char* answer : {"draw", "decline"}) {
            auto table = contestedUniverse("'draw_cost': 'action'");
            table.all("tile", "'hex': 1, 'a': 'artifact'").by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 2");
            QCOMPARE(table.all("combat", "'won': true").all(answer, "'what': 'card'").at("prompts.0.id"), "follow-up");
        }
    }

    void correctingADieLeavesTheLaterTurnsAlone()
    {
        auto table = contestedUniverse();
        table.by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 2");
        const int combat = table.play().count();
        // The win, no follow-up, and the end of Red's turn.
        for (int entry = 0; entry < 3; ++entry)
            table.send(table.play().advance().value());
        TestTable mended(editEntry(table.play(), combat, json("{'type': 'combat', 'won': false}")).result);
        QCOMPARE(mended.phase(), "actions");
        QCOMPARE(mended.due(), "Blue");
    }

    void countersFollowACombat()
    {
        auto table = countedUniverse("'building_defence': 'book'");
        VERIFY_REFUSED(table.by("Red", "attack", "'defender': 'Blue', 'defenders': 4"), "Blue has only 3");
        VERIFY_REFUSED(table.by("Red", "attack", "'defender': 'Blue', 'port': true"), "no Nuclear Port");
        table.adjust("Blue", "ports", 1);
        VERIFY_CONTAINS(
            table.by("Red", "attack", "'defender': 'Blue', 'defenders': 2, 'buildings': 1, 'port': true").lastNotes(),
            "42%");
        table.all("combat", "'won': true").by("Red", "nn", "'territories': 1, 'from': 'Blue'");
        QCOMPARE(firstMismatch(table.at("players"), json("{'Red': {'bases': 2, 'territories': 2, 'ports': 0}, 'Blue': "
                                                         "{'bases': 0, 'territories': 0, 'ports': 0, 'tokens': 1}}")),
                 "");
    }

    void diplomacyTakesASegmentAndDrawsNoCard()
    {
        auto table = placedUniverse();
        setSegment(table, "1a", "'holder': 'Red', 'ground': 'artifact'");
        VERIFY_REFUSED(table.by("Red", "diplomacy", "'to': '5a'"), "Only the Terano");
        VERIFY_REFUSED(table.all("next").by("Blue", "diplomacy", "'to': '2a'"), "nothing adjacent");
        QCOMPARE(table.by("Blue", "diplomacy", "'to': '1a'").at("segments.1a.holder"), "Blue");
        QCOMPARE(table.at("prompts.0.id"), "map");
        QCOMPARE(table.number("Blue", "actions"), 2);
    }
};

TABLESIDE_SUITE(NeutroniumCombatTest)

} // namespace tableside

#include "combat_test.moc"
