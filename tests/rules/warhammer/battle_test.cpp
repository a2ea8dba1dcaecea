#include "rules/warhammer/battle/phases.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/random_player.h"
#include "support/suite.h"

namespace tableside {

class BattleTest : public QObject
{
    Q_OBJECT

    static warhammer::Attack attackOf(TestTable& table, const QString& unit, const QString& target)
    {
        const warhammer::Battle& battle = warhammer::battleOf(table.play().state());
        return clashIn(battle, *battle.find(unit), *battle.find(target))
            .prepare(Reader(knownOptions(battle, *battle.find(unit), *battle.find(target))))
            .attack;
    }

private slots:
    void bothGainCommandPointsAndOneExtraARound()
    {
        auto table = newBattle();
        table.by("Blue", "first").by("Red", "cp");
        VERIFY_REFUSED(table.advanceTo("fight").all("next").by("Red", "cp"), "at most 1 extra CP");
        QCOMPARE(table.number("Red", "cp"), 3);
        QCOMPARE(table.number("Blue", "cp"), 2);
        QCOMPARE(table.advanceTo("fight").all("next").by("Red", "cp").at("turn"), "Blue");
    }

    void whoTestsForBattleShock()
    {
        for (const bool isEleventh : {false, true}) {
            auto table = battleAt("fight", isEleventh ? "'edition': 11" : "");
            table.all("wounds", "'unit': 'Mudskitters', 'count': 10");
            table.all("wounds", "'unit': 'Fenback Colossus', 'count': 7");
            table.all("next");
            // Ten of twenty is not below half; 6 wounds of 13 is.
            VERIFY_CONTAINS(table.at("prompts.0.text").toString(), isEleventh ? "Mudskitters" : "Fenback Colossus");
            QCOMPARE(warhammer::battleOf(table.play().state()).duties.size(), isEleventh ? 2 : 1);
            table.all("test", "'unit': 'Fenback Colossus', 'roll': 2");
            table.all("wounds", "'unit': 'Fenback Colossus', 'count': -7");
            table.all("next").advanceTo("fight").all("next").advanceTo("fight").all("next");
            QCOMPARE(table.names("units.Fenback Colossus.marks"), isEleventh ? "shocked" : "");
        }
    }

    void aShockedUnitHoldsNothingTakesNoStratagemAndEscapesDesperately()
    {
        auto table = battleAt("movement");
        table.all("inRange", "'unit': 'Lamplighters', 'marker': 1, 'models': 3");
        table.all("inRange", "'unit': 'Mudskitters', 'marker': 1, 'models': 1");
        QCOMPARE(table.at("markers.0"), "Red");
        table.all("test", "'unit': 'Lamplighters', 'passed': false");
        QCOMPARE(table.at("markers.0"), "Blue");
        VERIFY_REFUSED(table.by("Red", "stratagem", "'name': 'Command Re-roll', 'unit': 'Lamplighters'"),
                       "Battle-shocked");
        table.all("engage", "'unit': 'Lamplighters', 'target': 'Mudskitters'");
        VERIFY_REFUSED(table.all("move", "'unit': 'Lamplighters', 'move': 'advance'"), "only stay or Fall Back");
        VERIFY_CONTAINS(
            table.all("move", "'unit': 'Lamplighters', 'move': 'fall-back'").at("prompts.0.text").toString(),
            "roll 11 dice");
        QCOMPARE(table.all("roll", "'unit': 'Lamplighters', 'failed': 3").at("units.Lamplighters.models"), 8);
        VERIFY_REFUSED(table.all("next").all("done", "'unit': 'Lamplighters'"), "Fell Back");
    }

    void aLeaderStandsAloneInTenthOnly()
    {
        auto tenth = battleAt("movement");
        auto eleventh = battleAt("movement", "'edition': 11");
        QCOMPARE(tenth.all("wounds", "'unit': 'Bog Stalkers', 'count': 11").at("units.Bog Stalkers.belowHalf"), false);
        QCOMPARE(eleventh.all("wounds", "'unit': 'Bog Stalkers', 'count': 11").at("units.Bog Stalkers.belowHalf"),
                 true);
    }

    void reservesComeInTimeOrDie()
    {
        auto table = newBattle("'mission': 'matched'");
        table.all("reserve", "'unit': 'Cinder Divers'");
        table.all("reserve", "'unit': 'Silt Lurkers'");
        VERIFY_REFUSED(table.all("reserve", "'unit': 'Lamplighters'"), "half the points");
        table.advanceTo("movement");
        VERIFY_REFUSED(table.all("move", "'unit': 'Cinder Divers', 'move': 'arrive'"), "from round 2");
        table.adjust({}, "round", 3);
        table.all("move", "'unit': 'Cinder Divers', 'move': 'arrive'")
            .advanceTo("fight")
            .all("next")
            .advanceTo("fight")
            .all("next");
        QCOMPARE(table.at("units.Silt Lurkers.models"), 0);
        QCOMPARE(table.at("units.Cinder Divers.models"), 3);
    }

    void transportsCarryAndBailOut()
    {
        auto table = newBattle();
        table.all("embark", "'unit': 'Longwatch Battery', 'transport': 'Tinderbox Carrier'").advanceTo("movement");
        auto moved = table;
        moved.all("move", "'unit': 'Tinderbox Carrier', 'move': 'normal'");
        moved.all("move", "'unit': 'Longwatch Battery', 'move': 'disembark'");
        VERIFY_REFUSED(moved.all("embark", "'unit': 'Longwatch Battery', 'transport': 'Tinderbox Carrier'"),
                       "cannot embark");
        VERIFY_REFUSED(moved.advanceTo("charge").all("charge", "'unit': 'Longwatch Battery', 'target': 'Mudskitters'"),
                       "disembarkation");
        auto advanced = table;
        advanced.all("move", "'unit': 'Tinderbox Carrier', 'move': 'advance'");
        VERIFY_REFUSED(advanced.all("move", "'unit': 'Longwatch Battery', 'move': 'disembark'"), "Advanced");

        table.all("next");
        table.all("attack", "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters', 'options': {'weapons': [{'name': "
                            "'Starfall mortar (Longwatch Battery)', 'count': 2}]}");
        QCOMPARE(table.names("units.Longwatch Battery.marks"), "shot");
        QCOMPARE(table.all("wounds", "'unit': 'Tinderbox Carrier', 'count': 11").at("prompts.0.id"), "demise");
        table.all("demise", "'unit': 'Tinderbox Carrier', 'victims': ['Mudskitters', 'Mudskitters']");
        table.all("roll", "'unit': 'Longwatch Battery', 'failed': 1");
        QCOMPARE(firstMismatch(table.at("units"), json("{'Mudskitters': {'models': 18}, 'Longwatch Battery': "
                                                       "{'wounds': 8, 'marks': ['moved', 'shot', 'shocked']}}")),
                 "");
    }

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

    void stratagemsHaveCostTimingAndEffect()
    {
        auto table = battleAt("shooting");
        VERIFY_REFUSED(table.by("Red", "stratagem", "'name': 'go-to-ground'"), "not for this moment");
        table.by("Blue", "stratagem", "'name': 'go-to-ground', 'unit': 'Bog Stalkers'");
        VERIFY_REFUSED(table.by("Blue", "stratagem", "'name': 'go-to-ground'"), "already used");
        QCOMPARE(attackOf(table, "Lamplighters", "Bog Stalkers").target.groups.front().invulnerable, 6);
        table.by("Blue", "define", "'name': 'Bog Call', 'cost': 2")
            .by("Blue", "stratagem", "'name': 'bog call'")
            .all("next");
        VERIFY_REFUSED(table.by("Blue", "stratagem", "'name': 'fire-overwatch'"), "costs 1 CP, and Blue has 0");
        QCOMPARE(table.play().state().lore()["stratagems"].toArray().size(), 1);
    }

    void remindersAppearInTheirPhase()
    {
        auto table = battleAt("movement");
        table.all("remind", "'unit': 'Cinder Divers', 'phase': 'charge', 'text': 'Re-roll it'").all("next");
        QVERIFY(!table.names("prompts.0.notes").contains("Re-roll it"));
        VERIFY_CONTAINS(table.all("next").names("prompts.0.notes"), "Cinder Divers: Re-roll it");
    }

    void markersScoreByMission()
    {
        for (const auto& [mission, score] : {std::pair("only-war", 12), {"take-and-hold", 50}, {"matched", 0}}) {
            TestTable table("warhammer", {"Red", "Blue"}, QString("{'mission': '%1'}").arg(mission));
            for (int marker = 1; marker <= 4; ++marker)
                table.all("control", QString("'marker': %1, 'holder': 'Blue'").arg(marker));
            // Four rounds of at most three markers: 1 VP each, or 5 each up to 50.
            QCOMPARE(table.advanceTo("finished").number("Blue", "score"), score);
        }
    }

    void aScorePastACapIsCut()
    {
        auto table = battleAt("command", "'edition': 11, 'mission': 'matched'");
        QCOMPARE(table.by("Red", "score", "'points': 18").number("Red", "primary"), 15);
        auto tenth = battleAt("command", "'mission': 'matched', 'caps': {'secondary': 30}");
        QCOMPARE(tenth.by("Red", "score", "'kind': 'fixed-1', 'points': 24").number("Red", "score"), 20);
        QCOMPARE(tenth.by("Red", "score", "'kind': 'secondary', 'points': 14").number("Red", "score"), 30);
    }

    void tablingEndsOnlyTheIntroductoryMission()
    {
        for (const char* mission : {"only-war", "matched"}) {
            auto table = battleAt("fight", QString("'mission': '%1'").arg(mission));
            table.by("Blue", "score", "'points': 5");
            for (const char* unit : {"Fenback Colossus", "Bog Stalkers", "Mudskitters", "Silt Lurkers"})
                table.all("wounds", QString("'unit': '%1', 'count': 99").arg(unit));
            QCOMPARE(table.all("demise", "'unit': 'Fenback Colossus'").names("winners"),
                     QString(mission) == "matched" ? "" : "Red");
        }
        QCOMPARE(battleAt("fight").by("Red", "concede").names("winners"), "Blue");
    }

    void theClockIsWorkedOutFromTheEntries()
    {
        auto table = battleAt("fight", "'clockMinutes': 60");
        table.by("Red", "clock", "'at': '2026-03-01T19:00:00Z'")
            .all("next", "'at': '2026-03-01T19:07:00Z'")
            .all("clock", "'at': '2026-03-01T19:09:30Z'");
        table.all("next", "'at': '2026-03-01T22:00:00Z'");
        QCOMPARE(table.number("Red", "secondsUsed"), 420);
        QCOMPARE(table.number("Blue", "secondsUsed"), 150);
    }

    void randomBattlesFinishAndKeepTheirInvariants()
    {
        const auto broken = [](const Play& play) {
            const warhammer::Battle& battle = warhammer::battleOf(play.state());
            for (const warhammer::Piece& piece : battle.pieces) {
                const auto isMutual = [&](const QString& enemy) {
                    return piece.isOnTable() && battle.find(enemy)->engagedWith.contains(piece.id);
                };
                if (piece.squad.woundsLeft() < 0 || piece.squad.woundsLeft() > piece.squad.startingWounds() ||
                    !std::ranges::all_of(piece.engagedWith, isMutual))
                    return piece.id + " is in an impossible state";
            }
            return QString(battle.sides[0].commandPoints < 0 || battle.sides[1].commandPoints < 0 ? "CP is negative"
                                                                                                  : "");
        };
        for (unsigned seed = 0; seed < 40; ++seed) {
            const QString setup = QString("'edition': %1, 'mission': '%2'")
                                      .arg(10 + seed % 2)
                                      .arg(seed % 4 < 2 ? "only-war" : "take-and-hold");
            QCOMPARE(playRandomGame(newBattle(setup).play(), seed, broken), "");
            QCOMPARE(survivesChaos(newBattle(setup).play(), seed), "");
        }
    }
};

TABLESIDE_SUITE(BattleTest)

} // namespace tableside

#include "battle_test.moc"
