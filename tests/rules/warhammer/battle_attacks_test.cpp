#include "rules/warhammer/attack/plan.h"
#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/casualties.h"
#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/suite.h"

namespace tableside {

class BattleAttacksTest : public QObject
{
    Q_OBJECT

private slots:
    void theAttackIsFilledInFromTheBattle()
    {
        auto table = battleAt("movement");
        table.all("move", "'unit': 'Longwatch Battery', 'move': 'stationary'");
        table.all("wounds", "'unit': 'Longwatch Battery', 'count': 3");
        table.all("wounds", "'unit': 'Mudskitters', 'count': 6").all("next");
        const warhammer::Attack attack = attackOf(table, "Longwatch Battery", "Mudskitters");
        QCOMPARE(attack.weapons.front().models, 2);
        QCOMPARE(attack.target.models(), 14);
        QVERIFY(attack.situation.stationary);
    }

    void onlyEligibleUnitsAndWeaponsShoot()
    {
        auto table = battleAt("movement");
        table.all("move", "'unit': 'Cinder Divers', 'move': 'advance'").all("next");
        VERIFY_REFUSED(table.all("attack", "'unit': 'Cinder Divers', 'target': 'Mudskitters'"), "only Assault");
        table.all("engage", "'unit': 'Lamplighters', 'target': 'Mudskitters'");
        VERIFY_REFUSED(table.all("attack", "'unit': 'Longwatch Battery', 'target': 'Mudskitters'"), "cannot be shot");
        VERIFY_REFUSED(table.all("attack", "'unit': 'Lamplighters', 'target': 'Silt Lurkers'"), "Pistols shoot only");
        QCOMPARE(attackOf(table, "Lamplighters", "Mudskitters").weapons.size(), 2);
        table.all("engage", "'unit': 'Tinderbox Carrier', 'target': 'Fenback Colossus'");
        QCOMPARE(attackOf(table, "Tinderbox Carrier", "Silt Lurkers").weapons.front().hitModifier, -1);
        VERIFY_REFUSED(table.all("attack", "'unit': 'Longwatch Battery', 'target': 'Fenback Colossus', 'options': "
                                           "{'weapons': [{'name': 'Starfall mortar'}]}"),
                       "Blast");
        QCOMPARE(
            table
                .all("attack",
                     "'unit': 'Cinder Divers', 'target': 'Silt Lurkers', 'slain': 1, 'wounds': 1, 'override': true")
                .at("units.Silt Lurkers.wounds"),
            5);
    }

    void hazardousKillsTheBearerAndItsWeaponStopsFiring()
    {
        auto table = battleAt("shooting");
        table.all("attack", "'unit': 'Lamplighters', 'target': 'Bog Stalkers', 'losses': [2, 0, 1], 'hazards': 1, "
                            "'split': true, 'options': {'weapons': [{'name': 'Arc projector (surge)'}]}");
        QCOMPARE(firstMismatch(table.at("units"), json("{'Bog Stalkers': {'models': 9, 'wounds': 12}, 'Lamplighters': "
                                                       "{'models': 10, 'woundsDealt': 3, 'woundsTaken': 2}}")),
                 "");
        for (const warhammer::Weapon& weapon : attackOf(table, "Lamplighters", "Mudskitters").weapons)
            QVERIFY(!weapon.name.startsWith("Arc"));
        VERIFY_REFUSED(table.all("instead", "'unit': 'Lamplighters', 'line': 1"), "cannot take the place");
    }

    void splitFireTestsHazardousOnceAfterTheLastTarget()
    {
        for (const bool isEleventh : {false, true}) {
            auto table = battleAt(
                "shooting",
                QString(isEleventh ? "'edition': 11, " : "") +
                    "'edits': {'Cinder Divers': {'loadouts': [], 'weapons': [{'name': 'Flare', 'models': 3, "
                    "'range': 12, 'A': '1', 'skill': 3, 'S': 4, 'AP': 0, 'D': '1', 'abilities': ['Hazardous']}]}}");
            const QString shot = "'unit': 'Cinder Divers', 'target': '%1', 'split': %2, 'options': {'weapons': "
                                 "[{'name': 'Flare', 'count': 1}]}";
            table.all("attack", shot.arg("Mudskitters", "true"));
            QCOMPARE(table.at("prompts.0.choices.0.label"), "Cinder Divers is done");
            QCOMPARE(table.at("prompts.0.choices.1.result"), "skips the rolls");
            auto stopped = table;
            VERIFY_CONTAINS(stopped.all("done", "'unit': 'Cinder Divers'").at("prompts.0.text").toString(),
                            "Hazardous");
            QCOMPARE(stopped.at("prompts.0.fields.0.max"), 1);
            QCOMPARE(table.all("attack", shot.arg("Silt Lurkers", "false")).at("prompts.0.fields.0.max"), 2);
            VERIFY_CONTAINS(table.at("prompts.0.text").toString(), isEleventh ? "safe on 3+" : "safe on 2+");
            QCOMPARE(table.all("roll", "'unit': 'Cinder Divers', 'failed': 1").at("units.Cinder Divers.woundsTaken"),
                     isEleventh ? 1 : 3);
            QCOMPARE(table.at("prompts.0.id"), "shooting");
        }
    }

    void psychicIgnoresTheBattlesPenaltyOnlyInEleventh()
    {
        for (const bool isEleventh : {false, true}) {
            auto table =
                battleAt("shooting", QString(isEleventh ? "'edition': 11, " : "") +
                                         "'edits': {'Tinderbox Carrier': {'loadouts': [], 'weapons': [{'name': 'Hex', "
                                         "'range': 12, 'A': '1', "
                                         "'skill': 4, 'S': 4, 'AP': 0, 'D': '1', 'abilities': ['Psychic']}]}}");
            table.all("engage", "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters'");
            const auto need = [&](const char* options) {
                const warhammer::Battle& battle = warhammer::battleOf(table.play().state());
                warhammer::MakeAttack entry{battle, "Tinderbox Carrier", "Mudskitters"};
                entry.options = Value(json(options), "options");
                const auto attack = preparedAttack(entry).value().attack;
                return poolOf(attack.weapons.at(0), attack).hit.value().need;
            };
            QCOMPARE(need("{}"), isEleventh ? 4 : 5);
            QCOMPARE(need("{'cover': true}"), isEleventh ? 4 : 5);
            QCOMPARE(need("{'hitModifier': 1}"), isEleventh ? 3 : 4);
        }
    }

    void aRolledStrengthMustBeOneThatItsDiceCanShow()
    {
        auto table = battleAt("shooting", "'edits': {'Cinder Divers': {'loadouts': [], 'weapons': [{'name': 'Zap', "
                                          "'range': 12, 'A': '1', 'skill': 3, 'S': 'D6+6', 'AP': 0, 'D': '1'}]}}");
        QVERIFY(attackOf(table, "Cinder Divers", "Mudskitters").weapons.empty());
        const QString shot = "'unit': 'Cinder Divers', 'target': 'Mudskitters', 'slain': 1, 'options': {'weapons': "
                             "[{'name': 'Zap'}], 'strengths': {%1}}";
        for (const char* given : {"", "'Zap': 6", "'Zap': 13"})
            VERIFY_REFUSED(table.all("attack", shot.arg(given)), "Roll the D6+6");
        QCOMPARE(table.all("attack", shot.arg("'Zap': 7")).at("units.Mudskitters.models"), 19);
    }

    void fightsAlternateInEachEditionsOrder()
    {
        for (const bool isEleventh : {false, true}) {
            auto table = battleAt("charge", isEleventh ? "'edition': 11" : "");
            table.all("engage", "'unit': 'Cinder Divers', 'target': 'Silt Lurkers'");
            table.all("charge", "'unit': 'Lamplighters', 'target': 'Mudskitters', 'gap': 8, 'roll': 8");
            // 8″ needs 7 in 10th, and 8 in 11th.
            table.all("charge", "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters', 'gap': 8, 'roll': 7")
                .all("next");
            VERIFY_REFUSED(table.all("done", "'unit': 'Mudskitters'"), "Fights First");
            table.all("done", "'unit': 'Lamplighters'");
            QCOMPARE(table.due(), isEleventh ? "Blue" : "Red");
            if (!isEleventh)
                table.all("done", "'unit': 'Tinderbox Carrier'");
            VERIFY_REFUSED(table.all("done", "'unit': 'Cinder Divers'"), "Blue’s pick");
            QCOMPARE(table.all("done", "'unit': 'Mudskitters'").due(), "Red");
        }
    }

    void hazardousDiffersByEdition_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<int>("woundsLeft");
        QTest::newRow("3 mortal wounds on a bearer of 2 W") << ""
                                                            << "Lamplighters" << 23;
        QTest::newRow("11th: 1 on the unit") << "'edition': 11"
                                             << "Lamplighters" << 24;
        QTest::newRow("11th: 3 on a Vehicle") << "'edition': 11"
                                              << "Tinderbox Carrier" << 8;
        QTest::newRow("launch: a Vehicle is not killed") << "'launchRules': true"
                                                         << "Tinderbox Carrier" << 8;
    }

    void hazardousDiffersByEdition()
    {
        QFETCH(QString, setup);
        QFETCH(QString, unit);
        QFETCH(int, woundsLeft);
        auto table = battleAt("shooting", setup);
        table.all("attack", "'target': 'Mudskitters', 'hazards': 1, 'unit': '" + unit + "'");
        QCOMPARE(table.at("units." + unit + ".wounds"), woundsLeft);
    }

    void eachHazardFindsALivingBearerThroughFeelNoPain()
    {
        auto table = battleAt(
            "fight", "'edits': {'Silt Lurkers': {'loadouts': [{'profile': 'Silt Lurker', 'models': 1, 'weapons': []}, "
                     "{'profile': 'Silt Lurker', 'models': 2, 'weapons': ['Dredging claws']}]}}");
        table.all("attack", "'unit': 'Silt Lurkers', 'target': 'Lamplighters', 'hazards': 2, 'override': true");
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "Feel No Pain 5+");
        table.all("roll", "'unit': 'Silt Lurkers', 'failed': 3").all("roll", "'unit': 'Silt Lurkers', 'failed': 2");
        QCOMPARE(table.at("units.Silt Lurkers.wounds"), 4);
    }

    void feelNoPainAgainstMortalWoundsIsRolled()
    {
        auto table = battleAt("shooting");
        table.all("mortal", "'unit': 'Lamplighters', 'target': 'Fenback Colossus', 'count': 5");
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "Feel No Pain 4+");
        QCOMPARE(table.all("roll", "'unit': 'Fenback Colossus', 'failed': 2").at("units.Fenback Colossus.wounds"), 11);
        QCOMPARE(table.at("units.Lamplighters.woundsDealt"), 2);
    }

    void aModelUsesOneKindOfWeaponOverSeveralTargets()
    {
        auto table = battleAt(
            "shooting",
            "'edits': {'Lamplighters': {'loadouts': [{'profile': 'Lamplighter', 'models': 8, 'weapons': ['Coil rifle', "
            "'Coil pistol']}, {'profile': 'Lamplighter', 'models': 1, 'weapons': ['Arc projector (steady)', 'Arc "
            "projector (surge)']}, {'profile': 'Wick Sergeant', 'models': 1, 'weapons': ['Shock maul']}]}}");
        const QString past = "'unit': 'Lamplighters', 'target': 'Mudskitters', 'split': true, 'options': {'weapons': "
                             "[{'name': '%1', 'count': %2}]}";
        table.all("attack", past.arg("Coil rifle").arg(6));
        VERIFY_REFUSED(table.all("attack", past.arg("Coil pistol").arg(3)), "has 2 of Coil pistol left");
        table.all("attack", past.arg("Coil pistol").arg(2));
    }

    void aUnitWithNothingLeftHasFoughtThoughMoreTargetsWereAskedFor()
    {
        auto table = battleAt("charge");
        table.all("charge", "'unit': 'Cinder Divers', 'target': 'Mudskitters'").all("next");
        QCOMPARE(table.at("prompts.0.choices.0.result"), "yet to fight: 2");
        QCOMPARE(table.all("attack", "'unit': 'Cinder Divers', 'target': 'Mudskitters', 'split': true").due(), "Blue");
    }

    void aUnitAllowedAnywayFiresWhatItHas()
    {
        auto table = battleAt("movement");
        table.all("move", "'unit': 'Cinder Divers', 'move': 'advance'").all("next");
        QCOMPARE(attackOf(table, "Cinder Divers", "Mudskitters").weapons.at(0).models, 3);
    }

    void oneShotFiresOnceABattle()
    {
        auto table = battleAt(
            "shooting", "'edits': {'Cinder Divers': {'loadouts': [], 'weapons': [{'name': 'Flare', 'models': 3, "
                        "'range': 12, 'A': '1', 'skill': 3, 'S': 4, 'AP': 0, 'D': '1', 'abilities': ['One Shot']}]}}");
        const QString shot = "'unit': 'Cinder Divers', 'target': 'Mudskitters'";
        table.all("attack", shot).advanceTo("command").advanceTo("fight").all("next").advanceTo("shooting");
        VERIFY_REFUSED(table.all("attack", shot), "One Shot");
    }

    void aFiringDeckSharesItsPlacesBetweenTargets()
    {
        auto table = newBattle();
        table.all("embark", "'unit': 'Longwatch Battery', 'transport': 'Tinderbox Carrier'").advanceTo("shooting");
        const QString past = "'unit': 'Tinderbox Carrier', 'target': '%1', 'split': true, 'options': {'weapons': "
                             "[{'name': 'Starfall mortar (Longwatch Battery)', 'count': %2}]}";
        table.all("attack", past.arg("Mudskitters").arg(1));
        VERIFY_REFUSED(table.all("attack", past.arg("Silt Lurkers").arg(2)), "Firing Deck");
        table.all("attack", past.arg("Silt Lurkers").arg(1));
    }

    void guidedDiceAreStoredAsPlainCasualties()
    {
        auto table = battleAt("shooting");
        const warhammer::MakeAttack attack{warhammer::battleOf(table.play().state()), "Lamplighters", "Bog Stalkers"};
        const QJsonObject entry = entryOf(withLosses(attack, {3, 0, 2}));
        QCOMPARE(firstMismatch(entry, json("{'slain': 3, 'wounds': 0, 'leaderWounds': 2}")), "");
        QCOMPARE(table.send(entry).at("units.Bog Stalkers.wounds"), 10);
    }

    void eachPartOfAnAttachedUnitIsDestroyedOnceInTenth()
    {
        auto table = battleAt("shooting");
        QCOMPARE(table.all("wounds", "'unit': 'Bog Stalkers', 'count': 11").lastNotes(), "Bog Stalkers is destroyed.");
        QCOMPARE(table.all("wounds", "'unit': 'Bog Stalkers', 'count': 4").lastNotes(), "Reed Witch is destroyed.");
        auto eleventh = battleAt("shooting", "'edition': 11");
        QCOMPARE(eleventh.all("wounds", "'unit': 'Bog Stalkers', 'count': 11").lastNotes(), "");
        QCOMPARE(eleventh.all("wounds", "'unit': 'Bog Stalkers', 'count': 4").lastNotes(),
                 "Bog Stalkers is destroyed.");
    }

    void luckIsThePlaceAmongAllResults()
    {
        // Each shot hits by itself, wounds T3 on 4+ and beats the save: half a wound. Two of two beats 3/4 + 1/8.
        auto table =
            battleAt("shooting", "'edits': {'Cinder Divers': {'loadouts': [], 'weapons': [{'name': 'Puff', 'models': "
                                 "2, 'range': 12, 'A': '1', 'S': 3, 'AP': -4, 'D': '1', 'abilities': ['Torrent']}]}}");
        const QString shot = "'unit': 'Cinder Divers', 'target': 'Mudskitters', 'slain': 1, 'split': true, 'options': "
                             "{'weapons': [{'name': 'Puff', 'count': 1}]}";
        table.all("attack", shot).all("attack", shot);
        QCOMPARE(describeLuck(warhammer::battleOf(table.play().state()), 0).toString(),
                 "Red: wounds dealt 2, expected 1.0. Luckier than 88% of battles.");
    }
};

TABLESIDE_SUITE(BattleAttacksTest)

} // namespace tableside

#include "battle_attacks_test.moc"
