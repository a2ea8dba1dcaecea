#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/invented_battle.h"
#include "support/suite.h"

namespace tableside {

class BattleAbilitiesTest : public QObject
{
    Q_OBJECT

    static QJsonObject bows() { return withGun(inventedUnit("Bows", 1, 6), "Bow"); }
    static QJsonObject foes() { return inventedUnit("Foes", 20, 1); }
    static double woundsOf(TestTable& table, const QString& target = "Foes", const QString& options = "{}")
    {
        return exactOdds(attackOf(table, "Bows", target, options), warhammer::Effort::live).woundsLost.mean();
    }
    static QString remindersOf(TestTable& table)
    {
        return phaseReminders(warhammer::battleOf(table.play().state())).toString();
    }

private slots:
    void oneModelsToughnessCountsThroughTheHighest()
    {
        const QJsonObject flock =
            withAbility(inventedUnit("Flock", 1, 1,
                                     "'profiles': [{'name': 'Goose', 'models': 2, 'T': 2, 'W': 1, 'Sv': 7}, {'name': "
                                     "'Herder', 'T': 5, 'W': 1, 'Sv': 7}]"),
                        "Herder",
                        "While this unit contains one or more Goose models, Herder models in it have a Toughness "
                        "characteristic of 2.");
        auto table = inventedBattle({bows()}, {flock});
        // S4 wounds T2 on 2+, T5 on 5+ and T8 on 6+.
        QCOMPARE(woundsOf(table.advanceTo("shooting"), "Flock"), 2.0 / 3 * 5 / 6);
        QCOMPARE(woundsOf(table.all("wounds", "'unit': 'Flock', 'count': 2"), "Flock"), 2.0 / 3 * 2 / 6);
        QCOMPARE(woundsOf(table, "Flock", "{'toughness': 8}"), 2.0 / 3 / 6);
    }

    void aDamagedModelHitsWorseInAnyWording_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("short") << "On 1-2 wounds, subtract 1 from the Hit roll of this model's attacks.";
        QTest::newRow("beside what is not read")
            << "While this model has 1-2 wounds remaining, halve the Attacks characteristic of its lance, and each "
               "time this unit makes an attack, subtract 1 from the Hit roll.";
    }

    void aDamagedModelHitsWorseInAnyWording()
    {
        QFETCH(QString, text);
        auto table = inventedBattle({withAbility(bows(), "Damaged", text)}, {foes()});
        QCOMPARE(woundsOf(table.advanceTo("shooting").all("wounds", "'unit': 'Bows', 'count': 3")), 1.0 / 3);
        QCOMPARE(woundsOf(table.all("wounds", "'unit': 'Bows'")), 1.0 / 4);
    }

    void aLeadersFeelNoPainHoldsForAttacksAndMortalWoundsWhileItLeads()
    {
        const QJsonObject nurse = withAbility(inventedUnit("Nurse", 1, 3, "'leads': 'Foes'"), "Salve",
                                              "While leading a unit, this model gives that unit Feel No Pain 5+.");
        auto table = inventedBattle({bows()}, {foes(), nurse});
        QCOMPARE(woundsOf(table.advanceTo("shooting")), 1.0 / 3 * 4 / 6);
        table.all("mortal", "'target': 'Foes', 'count': 3").all("roll", "'unit': 'Foes', 'failed': 1");
        QCOMPARE(table.at("units.Foes.models"), 20);
        table.all("wounds", "'unit': 'Foes', 'count': 3, 'line': 2");
        QCOMPARE(woundsOf(table), 1.0 / 3);
        QCOMPARE(table.all("mortal", "'target': 'Foes', 'count': 3").at("units.Foes.models"), 16);
    }

    void onlyTheNamedModelExplodesAndAUnitRollsOnce()
    {
        const QJsonObject barge = inventedUnit(
            "Barge", 1, 1, "'profiles': [{'name': 'Buoy', 'models': 2, 'W': 2}, {'name': 'Pilot', 'W': 9}]");
        auto table = inventedBattle({withAbility(barge, "Deadly Demise D6+3 (Pilot model only)"),
                                     withAbility(barge, "Deadly Demise 1"), bows()},
                                    {foes()});
        QCOMPARE(table.by("Red", "first").all("wounds", "'unit': 'Barge', 'count': 2").at("prompts.0.id"),
                 "objectives");
        VERIFY_CONTAINS(table.all("wounds", "'unit': 'Barge', 'count': 11").at("prompts.0.text").toString(),
                        "roll 1 di");
        table.all("demise", "'unit': 'Barge'").all("wounds", "'unit': 'Barge 2', 'count': 13");
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "roll 3 dice");
        QCOMPARE(table.all("demise", "'unit': 'Barge 2'").at("prompts.0.id"), "objectives");
    }

    void aModifierCanBeForOneWeaponOrOneModel()
    {
        const QJsonObject band = inventedUnit(
            "Bows", 1, 1, "'profiles': [{'name': 'Yeoman', 'models': 2, 'W': 1}, {'name': 'Chief', 'W': 1}]");
        auto table = inventedBattle({withGun(withGun(band, "Bow"), "Sling")}, {foes()});
        // Each of six shots deals 1/3 of a wound, or 5/12 with +1 to hit.
        table.advanceTo("shooting");
        QCOMPARE(woundsOf(table, "Foes", "{'only': [{'for': 'Sling', 'hitModifier': 1}]}"), 3.0 / 3 + 3 * 5.0 / 12);
        QCOMPARE(woundsOf(table, "Foes", "{'only': [{'for': 'Chief', 'hitModifier': 1}]}"), 4.0 / 3 + 2 * 5.0 / 12);
    }

    void aReminderComesAtItsMoment_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moments");
        const auto row = [](const char* text, const char* moments) { QTest::newRow(text) << text << moments; };
        row("At the start of your Command phase, ring it.", "Red command At;");
        row("At the end of your Movement phase, ring it until the start of your next Command phase.",
            "Red movement Before;");
        row("In your opponent’s Charge phase, it can shoot as if it were your Shooting phase.",
            "Blue charge Remember:;");
        row("In your Shooting phase or the Fight phase, ring it.",
            "Red shooting Remember:;Red fight Remember:;Blue fight Remember:;");
        row("At the start of the battle round, ring it.", "Red command At;");
        row("At the end of your opponent's turn, ring it.", "Blue fight Before;");
        row("In the Declare Battle Formations step, ring it.", "Red deploy Remember:;");
        row("It glows until the end of the phase. At the end of the phase it stops.", "");
    }

    void aReminderComesAtItsMoment()
    {
        QFETCH(QString, text);
        QFETCH(QString, moments);
        auto table = inventedBattle({withAbility(bows(), "Bell", text), inventedUnit("Pikes", 5, 1)}, {foes()});
        QString seen;
        for (; table.at("round") == 1; table.all("next")) {
            if (const QString said = remindersOf(table); said.contains("Bell (Bows)"))
                seen += table.at("turn").toString() + u' ' + table.phase() + u' ' + said.section(u' ', 0, 0) + u';';
        }
        QCOMPARE(seen, moments);
    }

    void anArmyRuleIsNamedOnceAndCanBeSilencedForGood()
    {
        const QString text = "At the end of your Command phase, each unit mends its nets.";
        const QJsonArray units{withAbility(bows(), "Mending", text), withAbility(bows(), "Mending", text),
                               inventedUnit("Pikes", 5, 1)};
        auto table = inventedBattle(units, {foes()}, {}, {QJsonObject{{"name", "Mending"}, {"text", text}}});
        QCOMPARE(remindersOf(table.by("Red", "first")), "Before the phase ends: Mending (Red).");
        QCOMPARE(remindersOf(table.all("silence", "'rule': 'Mending'")), "");

        TestTable next(Play(table.play().game(), merged(table.play().setup(), table.play().state().rememberedSetup())));
        QCOMPARE(remindersOf(next.by("Red", "first")), "");
        VERIFY_CONTAINS(remindersOf(next.all("silence", "'rule': 'Mending', 'value': false")), "Mending (Red)");
        QVERIFY(!next.play().state().rememberedSetup().contains("silenced"));
    }

    void woundsThatCanReachALeaderWithoutFeelNoPainAreRolledOneByOne()
    {
        const QJsonObject guards = inventedUnit(
            "Guards", 2, 1, "'profiles': [{'name': 'Guard', 'models': 2, 'T': 4, 'W': 1, 'Sv': 7, 'feelNoPain': 5}]");
        auto table = inventedBattle({bows()}, {guards, inventedUnit("Chief", 1, 3, "'leads': 'Guards'")});
        table.advanceTo("shooting");
        QVERIFY(!TestTable(table)
                     .all("mortal", "'target': 'Guards', 'count': 2")
                     .names("prompts.0.notes")
                     .contains("one at a time"));
        VERIFY_CONTAINS(table.all("mortal", "'target': 'Guards', 'count': 3").names("prompts.0.notes"),
                        "Once 2 have failed, the rest fall on Chief and count as failed.");
    }
};

TABLESIDE_SUITE(BattleAbilitiesTest)

} // namespace tableside

#include "battle_abilities_test.moc"
