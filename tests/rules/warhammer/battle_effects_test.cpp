#include "journal/open_play.h"
#include "rules/warhammer/battle/battle_rules.h"
#include "rules/warhammer/battle/unit_words.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/suite.h"

namespace tableside::warhammer {

class BattleEffectsTest : public QObject
{
    Q_OBJECT

    static Weapon weapon(TestTable& table, const QString& name)
    {
        const std::vector<Weapon> all = attackOf(table, "Lamplighters", "Mudskitters").weapons;
        return all.at(std::ranges::find(all, name, &Weapon::name) - all.begin());
    }

    static QJsonObject choiceLabelled(TestTable& table, const QString& label)
    {
        const Prompt asked = table.play().state().prompts().front();
        for (const Choice& choice : asked.choices) {
            if (choice.label.toString() == label)
                return choice.entry;
        }
        return {};
    }

private slots:
    void aLeaderHelpsItsUnitUntilItDies()
    {
        auto table = battleAt("shooting", richRules());
        QCOMPARE(weapon(table, "Coil rifle").hitModifier, 1);
        table.all("wounds", "'unit': 'Lamplighters', 'line': 4, 'count': 5");
        QCOMPARE(weapon(table, "Coil rifle").hitModifier, 0);
    }

    void aLeaderAloneLeadsNobody()
    {
        auto table = battleAt("shooting", richRules());
        table.all("wounds", "'unit': 'Lamplighters', 'count': 20");
        QCOMPARE(weapon(table, "Flare pistol").hitModifier, 0);
    }

    void aBearersOwnRulesReachOnlyThatModel()
    {
        auto table = battleAt("fight", richRules());
        QCOMPARE(weapon(table, "Dawn sabre").strength, 5 + 2);
        QCOMPARE(weapon(table, "Boarding knife").strength, 4);
        const Target target = attackOf(table, "Mudskitters", "Lamplighters").target;
        QCOMPARE(target.groups.front().feelNoPain, impossible);
        QCOMPARE(target.groups.back().feelNoPain, 4);
    }

    void wargearOnOneModelSplitsTheWeaponThatItShares()
    {
        auto table = battleAt("fight", "'edits': {'Silt Lurkers': {'abilities': [{'name': 'Whetstone', 'text': 'Add 1 "
                                       "to the Damage characteristic of melee weapons equipped by the bearer.'}], "
                                       "'loadouts': [{'models': 2, 'weapons': ['Dredging claws']}, {'models': 1, "
                                       "'weapons': ['Dredging claws'], 'abilities': ['Whetstone']}]}}");
        QStringList used;
        for (const Weapon& each : attackOf(table, "Silt Lurkers", "Lamplighters").weapons)
            used << QString("%1 with +%2").arg(each.models).arg(each.damageModifier);
        QCOMPARE(used, (QStringList{"1 with +1", "2 with +0"}));
    }

    void anAbilityUnderAHeadingOfItsOwnWaitsToBePicked()
    {
        auto table = battleAt(
            "fight",
            "'edits': {'Lamplighters': {'listedUnder': {'Stand Fast': 'Orders'}, 'abilities': [{'name': 'Stand Fast', "
            "'text': 'Add 1 to the Strength characteristic of melee weapons equipped by models in this unit.'}]}}");
        QCOMPARE(weapon(table, "Boarding knife").strength, 4);
        table.by("Red", "declare", "'rule': 'Stand Fast', 'lasts': 'round'");
        QCOMPARE(weapon(table, "Boarding knife").strength, 5);
    }

    void aDamagedProfileWorsensHitsAndLosesAMarker()
    {
        auto table = battleAt("shooting", richRules());
        table.all("inRange", "'unit': 'Fenback Colossus', 'marker': 1")
            .all("inRange", "'unit': 'Cinder Divers', 'marker': 1");
        table.all("wounds", "'unit': 'Fenback Colossus', 'count': 8");
        QCOMPARE(attackOf(table, "Fenback Colossus", "Lamplighters").weapons.front().hitModifier, 0);
        QCOMPARE(table.at("markers.0"), "Blue");
        table.all("wounds", "'unit': 'Fenback Colossus', 'count': 1");
        QCOMPARE(attackOf(table, "Fenback Colossus", "Lamplighters").weapons.front().hitModifier, -1);
        QCOMPARE(table.at("markers.0"), "Red");
    }

    void aLeadersFeelNoPainIsOwedAgainstMortalWounds()
    {
        auto table = battleAt("shooting", richRules());
        table.all("mortal", "'target': 'Bog Stalkers', 'count': 3");
        QCOMPARE(table.at("units.Bog Stalkers.models"), 11);
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "5+");
    }

    void aMarkedEnemyStaysMarkedUntilTheNextCommandPhase()
    {
        auto table = battleAt("command", richRules());
        table.send(choiceLabelled(table, "Lantern Oath")).send(choiceLabelled(table, "Mudskitters"));
        const Battle& battle = battleOf(table.play().state());
        VERIFY_CONTAINS(marksOf(battle, *battle.find("Mudskitters")).toString(), "Marked: Lantern Oath");
        table.advanceTo("shooting");
        QCOMPARE(attackOf(table, "Cinder Divers", "Mudskitters").weapons.front().rerollHits, Reroll::Failed);
        QCOMPARE(attackOf(table, "Cinder Divers", "Bog Stalkers").weapons.front().rerollHits, Reroll::None);
        table.advanceTo("command");
        QCOMPARE(table.at("turn"), "Blue");
        QCOMPARE(table.at("declared.0.target"), "Mudskitters");
        table.advanceTo("fight").advanceTo("command");
        QCOMPARE(table.at("declared"), QJsonArray());
    }

    void anArmyRuleLastsTheRoundAndIsUsedOnce()
    {
        auto table = battleAt("command", richRules());
        table.by("Blue", "declare", "'rule': 'high tide'").advanceTo("fight");
        QCOMPARE(attackOf(table, "Silt Lurkers", "Lamplighters").weapons.front().strength, 6 + 1);
        table.advanceTo("command").advanceTo("fight");
        QCOMPARE(attackOf(table, "Mudskitters", "Lamplighters").weapons.front().strength, 3 + 1);
        table.advanceTo("command");
        VERIFY_REFUSED(table.by("Blue", "declare", "'rule': 'High Tide'"), "once a battle");
        VERIFY_REFUSED(table.by("Red", "declare", "'rule': 'High Tide'"), "Red has no rule");
        table.advanceTo("fight");
        QCOMPARE(attackOf(table, "Silt Lurkers", "Lamplighters").weapons.front().strength, 6);
    }

    void aUnitsOwnRuleIsForItsPhaseAndCanBeEnded()
    {
        auto table = battleAt("movement", richRules());
        VERIFY_REFUSED(table.by("Red", "declare", "'rule': 'Last Spark'"), "not declared at this point");
        table.advanceTo("shooting").by("Red", "declare", "'rule': 'Last Spark'");
        QVERIFY(attackOf(table, "Cinder Divers", "Mudskitters").weapons.front().abilities.lethalHits);
        QVERIFY(!weapon(table, "Coil rifle").abilities.lethalHits);
        table.by("Red", "declare", "'rule': 'Last Spark', 'end': true");
        QVERIFY(!attackOf(table, "Cinder Divers", "Mudskitters").weapons.front().abilities.lethalHits);
    }

    void aStratagemOfThePlayersOwnGetsAnEffectForThePhase()
    {
        auto table = battleAt("shooting", richRules());
        table.by("Red", "define", "'name': 'Focused Beam'")
            .all("correct", "'rule': 'Focused Beam', 'effects': [{'changes': [{'what': 'wound', 'amount': 1}]}]")
            .by("Red", "stratagem", "'name': 'Focused Beam', 'unit': 'Lamplighters'");
        QCOMPARE(weapon(table, "Coil rifle").woundModifier, 1);
        QCOMPARE(attackOf(table, "Cinder Divers", "Mudskitters").weapons.front().woundModifier, 0);
        table.advanceTo("fight");
        QCOMPARE(weapon(table, "Boarding knife").woundModifier, 0);
    }

    void aCorrectionCountsAtOnceAndInTheNextBattle()
    {
        auto table = battleAt("shooting", richRules());
        VERIFY_REFUSED(
            table.all("correct",
                      "'rule': 'Odd Lamp', 'effects': [{'changes': [{'what': 'invulnerable', 'amount': 9}]}]"),
            "from 2 to 6");
        table.all("correct", "'rule': 'Odd Lamp', 'effects': [{'changes': [{'what': 'ap', 'amount': 2}]}]");
        QCOMPARE(weapon(table, "Coil rifle").ap, 1 + 2);
        TestTable next(Play(table.play().game(), merged(table.play().setup(), table.play().state().rememberedSetup())));
        QCOMPARE(weapon(next, "Coil rifle").ap, 1 + 2);
    }

    void aBattleKeepsTheReadingsThatItBeganWith()
    {
        auto table = battleAt("shooting", richRules());
        const Game& game = table.play().game();
        const QJsonObject pinned = Record::of(table.play(), {}).setup;
        QVERIFY(!pinned["effects"].toObject().isEmpty());
        TestTable stored(Play(game, pinned, Origin::Stored));
        QCOMPARE(weapon(stored, "Coil rifle").hitModifier, 1);
        QCOMPARE(stored.at("ignoredFields"), QJsonArray());
        TestTable unlike(Play(game, merged(pinned, {{"effects", QJsonObject()}})));
        QCOMPARE(weapon(unlike, "Coil rifle").hitModifier, 0);
    }

    void aBattleStoredWithNoReadingsIsOwedNoNewRolls()
    {
        auto fresh = battleAt("shooting", richRules());
        TestTable table(Play(fresh.play().game(), fresh.play().setup(), Origin::Stored));
        QCOMPARE(weapon(table, "Coil rifle").hitModifier, 0);
        QCOMPARE(table.all("mortal", "'target': 'Bog Stalkers', 'count': 3").at("units.Bog Stalkers.models"), 8);
        QVERIFY(!Record::of(table.play(), {}).setup.contains("effects"));
    }
};

TABLESIDE_SUITE(BattleEffectsTest)

} // namespace tableside::warhammer

#include "battle_effects_test.moc"
