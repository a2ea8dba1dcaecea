#include "files/input.h"
#include "journal/database.h"
#include "rules/warhammer/attack/guide.h"
#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/attack/small_rolls.h"
#include "rules/warhammer/squad/advice.h"
#include "support/heavy_attacks.h"
#include "support/program.h"
#include "support/random_attack.h"
#include "support/simulator.h"
#include "support/suite.h"

#include <random>

namespace tableside {

class OddsTest : public QObject
{
    Q_OBJECT

    static QJsonObject reportOf(const QJsonObject& given)
    {
        const auto attack = warhammer::Attack::read(Reader(given));
        return oddsReport(attack, exactOdds(attack));
    }

    // Each "at least N" within five standard errors of the exact chance, and a few counts' grace in the far tails.
    static bool agrees(const dice::Distribution& exact, const std::vector<double>& sampled, int trials)
    {
        const dice::Distribution seen(sampled);
        for (int value = 1; value <= exact.most(); ++value) {
            const double chance = std::min(1.0, exact.atLeast(value));
            if (std::abs(seen.atLeast(value) - chance) > 5 * std::sqrt(chance * (1 - chance) / trials) + 3.0 / trials)
                return false;
        }
        return seen.most() == exact.most();
    }

private slots:
    void outsideCasesHold()
    {
        if (outsideCases("odds").isEmpty())
            QSKIP("The outside cases are not here.");
        for (const QString& file : outsideCases("odds")) {
            const QJsonObject given = fromFile(file, parseObject);
            QCOMPARE(firstMismatch(reportOf(given["input"].toObject()), given["expect"], given["tolerance"].toDouble(),
                                   file),
                     "");
        }
    }

    void workedByHand_data()
    {
        QTest::addColumn<QString>("weapon");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<double>("woundsLost");
        const QString plain = "'target': {'T': 4, 'groups': [{'models': 1, 'W': 30, 'Sv': 4}]}";
        QTest::newRow("3+, 4+, 4+") << "'D': 1" << plain << 2.0 / 3 / 2 / 2;
        QTest::newRow("printed values") << "'D': 'd3 + 1', 'AP': '−1', 'abilities': ['TWIN LINKED', '-']" << plain
                                        << 2.0 / 3 * 3 / 4 * 2 / 3 * 3;
        QTest::newRow("a condition that fails") << "'D': 1, 'abilities': ['Lethal Hits: Vehicle']" << plain << 1.0 / 6;
        QTest::newRow("a condition that holds")
            << "'D': 1, 'abilities': ['LETHAL HITS: non-MONSTER/VEHICLE']" << plain << (1.0 / 6 + 0.25) / 2;
        QTest::newRow("the better copy") << "'D': 1, 'abilities': ['Sustained Hits 2', 'Sustained Hits 1']" << plain
                                         << 0.25;
        QTest::newRow("Overwatch") << "'D': 1, 'criticalHitOn': 4" << plain + ", 'situation': {'overwatch': true}"
                                   << 1.0 / 24;
        QTest::newRow("no damage but Melta")
            << "'D': 0, 'abilities': ['Melta 2']" << plain + ", 'situation': {'halfRange': true}" << 1.0 / 3;
        QTest::newRow("added damage is not halved")
            << "'D': 3, 'damageModifier': 1"
            << "'target': {'T': 4, 'halveDamage': true, 'groups': [{'models': 1, 'W': 30, 'Sv': 4}]}" << 3.0 / 6;
        QTest::newRow("Stealth adds to cover")
            << "'D': 1, 'AP': -1" << plain + ", 'situation': {'stealth': true, 'cover': true}" << 1.0 / 8;
        QTest::newRow("in 11th Stealth is cover")
            << "'D': 1" << plain + ", 'edition': 11, 'situation': {'stealth': true, 'cover': true}" << 1.0 / 8;
        QTest::newRow("Stealth is for shooting")
            << "'D': 1, 'melee': true" << plain + ", 'situation': {'stealth': true}" << 1.0 / 6;
        const QString horde = "'target': {'T': 4, 'groups': [{'models': 5, 'W': 1, 'Sv': 4}]}";
        QTest::newRow("Devastating stays")
            << "'D': 3, 'abilities': ['Devastating Wounds']" << horde << 2.0 / 3 * (1.0 / 6 + 1.0 / 6);
        QTest::newRow("at launch it spills") << "'D': 3, 'abilities': ['Devastating Wounds']"
                                             << horde + ", 'launchRules': true" << 2.0 / 3 * (3.0 / 6 + 1.0 / 6);
        QTest::newRow("Precision") << "'D': 3, 'abilities': ['Precision']"
                                   << "'target': {'T': 4, 'groups': [{'models': 5, 'W': 1, 'Sv': 4}, {'models': 1, "
                                      "'W': 4, 'Sv': 2, 'character': true}]}"
                                   << 1.0 / 3 / 6 * 3;
    }

    void workedByHand()
    {
        QFETCH(QString, weapon);
        QFETCH(QString, rest);
        QFETCH(double, woundsLost);
        QCOMPARE(reportOf(json("{'weapons': [{'A': 1, 'skill': '3+', 'S': 4, " + weapon + "}], " + rest +
                               "}"))["meanWoundsLost"]
                     .toDouble(),
                 woundsLost);
    }

    void theSimulatorAgrees()
    {
        constexpr int trials = 40'000;
        for (unsigned seed = 0; seed < 600; ++seed) {
            const QJsonObject given = randomAttackWithRules(seed);
            const warhammer::Odds odds = exactOdds(readAttackWithRules(given));
            const simulator::Attack::Tally tally = simulator::Attack(given).run(trials, seed);
            QVERIFY2(std::abs(odds.woundsLost.atLeast(0) - 1) < 1e-9 &&
                         std::abs(odds.modelsSlain.atLeast(0) - 1) < 1e-9,
                     qPrintable(toStored(given)));
            QVERIFY2(agrees(odds.woundsLost, tally.woundsLost, trials) &&
                         agrees(odds.modelsSlain, tally.modelsSlain, trials),
                     qPrintable(toStored(given)));
        }
    }

    void theGuidedDiceAgree()
    {
        constexpr int trials = 1500;
        std::mt19937 random(1);
        for (unsigned seed = 0; seed < 150; ++seed) {
            const auto attack = readAttackWithRules(randomAttackWithRules(seed));
            std::vector<double> lost(attack.target.woundsLeft() + 1);
            for (int trial = 0; trial < trials; ++trial)
                lost[rollTheRest(attack, {}, [&] { return int(random() % 6) + 1; }).casualties.totalLost()] +=
                    1.0 / trials;
            QVERIFY2(agrees(exactOdds(attack).woundsLost, lost, trials),
                     qPrintable(toStored(randomAttackWithRules(seed))));
        }
    }

    // One model that cannot die wastes nothing, so it loses on average just the funnel's damage.
    void theFunnelAgreesWithTheOdds()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            auto attack = readAttackWithRules(randomAttackWithRules(seed));
            const auto keepOne = [](std::vector<warhammer::Group>& groups) {
                groups.resize(std::min<size_t>(1, groups.size()));
                for (warhammer::Group& group : groups) {
                    group.models = 1;
                    group.wounds = 1500;
                    group.feelNoPain = group.feelNoPainMortal = warhammer::impossible;
                }
            };
            keepOne(attack.target.groups);
            for (warhammer::Weapon& weapon : attack.weapons)
                keepOne(weapon.groupsMet);
            QVERIFY2(std::abs(exactOdds(attack).woundsLost.mean() - funnelOf(attack).damage) < 1e-8,
                     qPrintable(toStored(randomAttackWithRules(seed))));
        }
    }

    void badAndHugeInputIsRefused_data()
    {
        QTest::addColumn<QString>("weapon");
        QTest::addColumn<QString>("groups");
        QTest::addColumn<QString>("cause");
        const QString one = "{'models': 1, 'W': 1, 'Sv': 3}";
        QTest::newRow("no skill") << "'A': 1" << one << "weapons[1].skill";
        QTest::newRow("bad dice") << "'A': 'D7', 'skill': 3" << one << "dice such as";
        QTest::newRow("a misspelt field") << "'A': 1, 'skill': 3, 'hitModifer': 1" << one << "Did you mean";
        QTest::newRow("no target") << "'A': 1, 'skill': 3"
                                   << ""
                                   << "at least one group";
        QTest::newRow("too many dice") << "'models': 1000, 'A': 'D6', 'skill': 3" << one << "5000 attack dice";
        QTest::newRow("too many wounds") << "'A': 1, 'skill': 3"
                                         << "{'models': 1000, 'W': 3, 'Sv': 3}"
                                         << "limit is 2000";
        QTest::newRow("mixed saves past the method")
            << "'models': 1000, 'A': 5, 'skill': 2"
            << "{'models': 900, 'W': 1, 'Sv': 6}, {'models': 100, 'W': 9, 'Sv': 2}"
            << "too large";
    }

    void badAndHugeInputIsRefused()
    {
        QFETCH(QString, weapon);
        QFETCH(QString, groups);
        QFETCH(QString, cause);
        VERIFY_REFUSED(reportOf(json("{'edition': 11, 'weapons': [{'S': 8, 'D': 1, " + weapon +
                                     "}], 'target': {'T': 4, 'groups': [" + groups + "]}}")),
                       cause);
    }

    void workThatWouldTakeSecondsIsRefused()
    {
        VERIFY_REFUSED(reportOf(manyWeaponsIntoManyGroups(1000, "30D6", "Assault")), "too large");
        VERIFY_REFUSED(reportOf(manyWeaponsIntoManyGroups(1000, "D6", "Devastating Wounds")), "too large");
        VERIFY_REFUSED(reportOf(fiveThousandDiceWith("Sustained Hits 200")), "too large");
    }

    void aLargeAttackThatIsQuickIsAnswered()
    {
        // Each die gives 5/6 of a hit with its extra one. Half of those wound, and 5/6 of the wounds are not saved.
        const double mean = reportOf(fiveThousandDiceWith("Sustained Hits 1"))["meanWoundsLost"].toDouble();
        QVERIFY(std::abs(mean - 5000.0 * 25 / 72) < 1e-6);
    }

    void aFieldOutOfPlaceIsListed()
    {
        const QJsonObject report = reportOf(
            json("{'cover': true, 'weapons': [{'count': 5, 'A': 1, 'Skill': 3, 'S': 4, 'D': 1, 'range': 24}], 'target':"
                 " {'T': 4, 'feelNoPain': 5, 'groups': [{'models': 1, 'W': 1, 'Sv': 3, 'invuln': 4}]}}"));
        QCOMPARE(report["ignoredFields"].toVariant().toStringList().join(u' '),
                 "cover weapons[1].count target.feelNoPain target.groups[1].invuln");
        for (unsigned seed = 0; seed < 100; ++seed)
            QCOMPARE(warhammer::Attack::read(Reader(randomAttack(seed))).ignoredFields, QStringList());
    }

    void aHordeStaysWithinTheWindowsAllowance()
    {
        const auto attack = warhammer::Attack::read(Reader(
            json("{'weapons': [{'models': 60, 'A': '2D6', 'skill': 4, 'S': 4, 'D': 1, 'abilities': ['Sustained Hits 1',"
                 " 'Devastating Wounds']}], 'target': {'T': 5, 'groups': [{'models': 20, 'W': 3, 'Sv': 3, "
                 "'feelNoPain': 5}]}}")));
        QVERIFY(std::abs(exactOdds(attack, warhammer::Effort::live).woundsLost.atLeast(0) - 1) < 1e-9);
    }

    void theCommandGivesTheLargestAttackWhole()
    {
        const QJsonObject largest = json("{'weapons': [{'models': 1000, 'A': 5, 'skill': 4, 'S': 4, 'D': 1, "
                                         "'abilities': ['Sustained Hits 1', 'Odd']}],"
                                         " 'target': {'T': 4, 'groups': [{'models': 1000, 'W': 2, 'Sv': 4}]}}");
        const QJsonValue odds = Program().run({"odds", "-", "--json"}, toStored(largest).toUtf8()).json();
        QCOMPARE(firstMismatch(odds, json("{'meanWoundsLost': 833.3333333, 'ignored': ['Odd']}"), 1e-6), "");
        QCOMPARE(odds["woundsLost"].toArray().size(), 2001);
    }

    // Big damage first wastes less: after the small shot, the big one would hit a wounded model.
    void theBestOrderAvoidsOverkill()
    {
        const auto attack = warhammer::Attack::read(
            Reader(json("{'weapons': [{'name': 'Small', 'A': 1, 'S': 8, 'D': 1, 'abilities': ['Torrent']},"
                        " {'name': 'Big', 'A': 1, 'S': 8, 'D': 2, 'abilities': ['Torrent']}], 'target': {'T': 4, "
                        "'groups': [{'models': 2, 'W': 2, 'Sv': 7}]}}")));
        QCOMPARE(bestOrder(attack).front().name, "Big");
    }

    void theSmallRolls()
    {
        QCOMPARE(warhammer::chargeNeed(9.1, {}), 9);
        QCOMPARE(warhammer::chanceOn2D6(9), 10.0 / 36);
        QCOMPARE(warhammer::chanceOn2D6(9, true), 1 - 26.0 * 26 / 36 / 36);
        QCOMPARE(warhammer::advanceChance(5, true), 5.0 / 9);
        QCOMPARE(warhammer::hazardsPassed(2, {}), 25.0 / 36);
        QCOMPARE(warhammer::hazardsPassed(2, {}, true), 25.0 / 36 + 10.0 / 36 * 5 / 6);
    }
};

TABLESIDE_SUITE(OddsTest)

} // namespace tableside

#include "odds_test.moc"
