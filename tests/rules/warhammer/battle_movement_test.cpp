#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/suite.h"

namespace tableside {

class BattleMovementTest : public QObject
{
    Q_OBJECT

private slots:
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

    void reservesWithoutDeepStrikeAreAQuarterOfTheLimit()
    {
        // Lamplighters and their leader are 230 points, and the Battery 95.
        auto table = newBattle("'pointsLimit': 1000");
        table.all("reserve", "'unit': 'Lamplighters'").all("reserve", "'unit': 'Cinder Divers'");
        VERIFY_REFUSED(table.all("reserve", "'unit': 'Longwatch Battery'"),
                       "may be worth 250 points, and these are worth 325");
        auto eleventh = newBattle("'pointsLimit': 800, 'edition': 11");
        eleventh.all("reserve", "'unit': 'Lamplighters'").all("reserve", "'unit': 'Longwatch Battery'");
        VERIFY_REFUSED(eleventh.all("reserve", "'unit': 'Cinder Divers'"),
                       "may be worth 400 points, and these are worth 445");
    }

    void passengersCountTowardsReservesAndCapacity()
    {
        auto table = newBattle("'pointsLimit': 1000");
        auto full = table;
        full.all("embark", "'unit': 'Lamplighters', 'transport': 'Tinderbox Carrier'");
        VERIFY_REFUSED(full.all("embark", "'unit': 'Cinder Divers', 'transport': 'Tinderbox Carrier'"),
                       "holds 12 models, and this would make 14");
        full.all("embark", "'unit': 'Cinder Divers', 'transport': 'Tinderbox Carrier', 'override': true");
        QCOMPARE(full.at("units.Cinder Divers.transport"), "Tinderbox Carrier");
        table.all("reserve", "'unit': 'Tinderbox Carrier'");
        VERIFY_REFUSED(table.all("embark", "'unit': 'Lamplighters', 'transport': 'Tinderbox Carrier'"), "worth 335");
    }

    void theDeadlineSparesAUnitThatLeftTheTable()
    {
        auto table = battleAt("fight", "'mission': 'matched'", 3);
        table.all("reserve", "'unit': 'Cinder Divers', 'override': true").all("next").advanceTo("fight").all("next");
        QCOMPARE(table.at("units.Cinder Divers.models"), 3);
        QCOMPARE(table.advanceTo("finished").at("units.Cinder Divers.models"), 0);
    }

    void aLeaderCanBeDetachedAndJoinAnother()
    {
        auto table = newBattle();
        table.all("detach", "'unit': 'Lamplighters'");
        QCOMPARE(table.at("units.Lamplighters.models"), 10);
        table.all("attach", "'unit': 'Beacon Marshal', 'to': 'Longwatch Battery', 'override': true");
        QCOMPARE(table.at("units.Longwatch Battery.wounds"), 14);
        QCOMPARE(table.number("Red", "army"), 550);
        VERIFY_REFUSED(table.all("next").all("detach", "'unit': 'Longwatch Battery'"), "before the battle");
        table.all("wounds", "'unit': 'Longwatch Battery'")
            .all("detach", "'unit': 'Longwatch Battery', 'override': true");
        QCOMPARE(table.at("units.Longwatch Battery.wounds"), 8);
    }

    void eleventhTakesOneLeaderAndOneSupport()
    {
        const QString support = "'edits': {'Cinder Divers': {'abilities': ['Support']}}";
        const QString joins = "'unit': 'Cinder Divers', 'to': 'Lamplighters'";
        QCOMPARE(newBattle(support + ", 'edition': 11").all("attach", joins).at("units.Lamplighters.models"), 14);
        VERIFY_REFUSED(newBattle(support).all("attach", joins), "no more leaders");
        VERIFY_REFUSED(newBattle("'edition': 11", 2).all("attach", "'unit': 'Beacon Marshal', 'to': 'Lamplighters'"),
                       "no more leaders");
    }

    void theOwnerChoosesWhoDiesInADesperateEscape()
    {
        auto table = battleAt("movement");
        table.all("engage", "'unit': 'Lamplighters', 'target': 'Mudskitters'").all("wounds", "'unit': 'Lamplighters'");
        table.all("move", "'unit': 'Lamplighters', 'move': 'fall-back', 'crossing': 4");
        QCOMPARE(table.all("roll", "'unit': 'Lamplighters', 'failed': 1").at("units.Lamplighters.wounds"), 23);
        // The wounded trooper comes back on 1 W, and the leader's 5 W go.
        table.all("instead", "'unit': 'Lamplighters', 'line': 4");
        QCOMPARE(table.lastNotes(), "Beacon Marshal is destroyed.");
        QCOMPARE(firstMismatch(table.at("units.Lamplighters"), json("{'models': 10, 'wounds': 19, 'woundsTaken': 6}")),
                 "");
        VERIFY_REFUSED(table.all("instead", "'unit': 'Lamplighters', 'line': 2"), "cannot take the place");
    }

    void woundsMoveOnlyToAModelThatTheyWouldHaveKilled()
    {
        auto table = battleAt("movement");
        table.all("mortal", "'target': 'Lamplighters', 'count': 2");
        VERIFY_REFUSED(table.all("instead", "'unit': 'Lamplighters', 'line': 4"), "cannot take the place");
        auto healed = table;
        healed.all("adjust", "'target': 'Lamplighters', 'field': 'wounds', 'value': 25");
        VERIFY_REFUSED(healed.all("instead", "'unit': 'Lamplighters', 'line': 2"), "cannot take the place");
        auto later = table;
        VERIFY_REFUSED(later.all("next").all("instead", "'unit': 'Lamplighters', 'line': 2"), "cannot take the place");
        QCOMPARE(table.all("instead", "'unit': 'Lamplighters', 'line': 2").at("units.Lamplighters.wounds"), 23);
        QCOMPARE(attackOf(table, "Lamplighters", "Mudskitters").weapons.at(0).models, 8);
        // A model that was wounded already had to take them.
        table.all("wounds", "'unit': 'Lamplighters'").all("wounds", "'unit': 'Lamplighters'");
        VERIFY_REFUSED(table.all("instead", "'unit': 'Lamplighters', 'line': 3"), "cannot take the place");
    }

    void desperateEscapeDiffersByEdition()
    {
        for (const bool isEleventh : {false, true}) {
            auto table = battleAt("movement", isEleventh ? "'edition': 11" : "");
            table.all("engage", "'unit': 'Lamplighters', 'target': 'Mudskitters'")
                .all("engage", "'unit': 'Cinder Divers', 'target': 'Mudskitters'");
            auto flying = table;
            QCOMPARE(
                flying.all("move", "'unit': 'Cinder Divers', 'move': 'fall-back', 'crossing': 3").at("prompts.0.id"),
                isEleventh ? "roll" : "movement");
            table.all("move", "'unit': 'Lamplighters', 'move': 'fall-back', 'crossing': 4");
            QCOMPARE(table.at("prompts.0.fields.0.max"), isEleventh ? 11 : 4);
            // Two models of 2 W, or two mortal wounds.
            QCOMPARE(table.all("roll", "'unit': 'Lamplighters', 'failed': 2").at("units.Lamplighters.wounds"),
                     isEleventh ? 23 : 21);
            QCOMPARE(table.at("prompts.0.id"), isEleventh ? "battle-shock" : "movement");
        }
    }

    void onlyEleventhLeavesATransportWithNoRoom()
    {
        const auto inside = [](const QString& more) {
            return newBattle(more)
                .all("embark", "'unit': 'Longwatch Battery', 'transport': 'Tinderbox Carrier'")
                .advanceTo("movement");
        };
        const QString exit = "'unit': 'Longwatch Battery', 'move': 'emergency'";
        VERIFY_REFUSED(inside({}).all("move", exit), "stays inside");
        auto table = inside("'edition': 11");
        table.all("move", exit).all("roll", "'unit': 'Longwatch Battery', 'failed': 2");
        QCOMPARE(table.at("units.Longwatch Battery.wounds"), 7);
        QCOMPARE(table.names("units.Longwatch Battery.marks"), "moved shocked");
    }

    void eleventhsPassengersLeaveBeforeTheExplosion()
    {
        auto table = newBattle("'edition': 11");
        table.all("embark", "'unit': 'Longwatch Battery', 'transport': 'Tinderbox Carrier'").advanceTo("movement");
        QCOMPARE(table.all("wounds", "'unit': 'Tinderbox Carrier', 'count': 11").at("prompts.0.id"), "roll");
        table.all("roll", "'unit': 'Longwatch Battery', 'failed': 0");
        QCOMPARE(table.at("prompts.0.fields.0.options.2.value"), "Longwatch Battery");
    }

    void nobodyIsLeftInsideATransportThatIsSetToNoWounds()
    {
        auto table = newBattle();
        table.all("embark", "'unit': 'Longwatch Battery', 'transport': 'Tinderbox Carrier'").advanceTo("movement");
        table.all("adjust", "'target': 'Tinderbox Carrier', 'field': 'wounds', 'value': 0");
        QVERIFY(table.at("units.Longwatch Battery.transport").isNull());
        QCOMPARE(table.at("units.Longwatch Battery.models"), 3);
    }

    void anEngagedUnitLeftUnmarkedHasStayed()
    {
        auto table = battleAt("movement");
        table.all("engage", "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters'").all("next");
        QCOMPARE(table.names("units.Tinderbox Carrier.marks"), "stationary");
        QCOMPARE(table.names("units.Mudskitters.marks") + table.names("units.Lamplighters.marks"), "");
    }

    void chargesNeedTheGapAndComeOnce()
    {
        // Just over 9″ needs a 9: 10 in 36, or 47.8% with a re-roll.
        const warhammer::ChargeChance ten = warhammer::chargeChances({})[6];
        QCOMPARE(std::pair(ten.gap, ten.need), std::pair(10, 9));
        QCOMPARE(qRound(ten.chance * 360), 100);
        QCOMPARE(qRound(ten.withReroll * 1000), 478);
        auto table = battleAt("charge", "'edits': {'Cinder Divers': {'keywords': ['Aircraft']}, 'Tinderbox Carrier': "
                                        "{'keywords': ['Aircraft'], 'abilities': ['Hover']}}");
        VERIFY_REFUSED(table.all("charge", "'unit': 'Lamplighters', 'target': 'Mudskitters', 'gap': 13, 'roll': 12"),
                       "within 12″");
        table.all("charge", "'unit': 'Lamplighters', 'target': 'Mudskitters', 'made': false");
        VERIFY_REFUSED(table.all("charge", "'unit': 'Lamplighters', 'target': 'Mudskitters'"), "has had its charge");
        VERIFY_REFUSED(table.all("charge", "'unit': 'Cinder Divers', 'target': 'Mudskitters'"), "Aircraft");
        QCOMPARE(table.all("charge", "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters'")
                     .names("units.Tinderbox Carrier.marks"),
                 "charged");
    }

    void anAbilityCanAllowAChargeAfterAnAdvance()
    {
        const auto advanced = [](const QString& text) {
            return battleAt("movement",
                            "'edits': {'Lamplighters': {'abilities': [{'name': 'Haste', 'text': '" + text + "'}]}}")
                .all("move", "'unit': 'Lamplighters', 'move': 'advance'")
                .advanceTo("charge");
        };
        const QString charge = "'unit': 'Lamplighters', 'target': 'Mudskitters'";
        const QString eligible = "unit is eligible to declare a charge in a turn in which it ";
        VERIFY_CONTAINS(advanced("This " + eligible + "Advanced or Fell Back.")
                            .all("charge", charge)
                            .names("units.Lamplighters.marks"),
                        "charged");
        VERIFY_REFUSED(advanced("While it is dark, this " + eligible + "Advanced.").all("charge", charge), "“Haste”");
        VERIFY_REFUSED(advanced("This model" + eligible.mid(4) + "Advanced.").all("charge", charge), "“Haste”");
        VERIFY_REFUSED(advanced("This " + eligible + "Fell Back.").all("charge", charge), "cannot charge");
    }

    void aDeclaredArmyRuleAllowsAChargeAfterAnAdvance()
    {
        const auto table = battleAt(
            "command",
            "'edits': {'Red': {'rules': [{'name': 'Onrush', 'text': 'Once per battle, at the start of your Command "
            "phase, you can call the Onrush. If you do, until the end of the turn, units from your army are eligible "
            "to "
            "declare a charge in a turn in which they Advanced, and add 1 to the Strength characteristic of melee "
            "weapons equipped by models from your army.'}]}}");
        const auto charge = [](TestTable played) {
            return played.advanceTo("movement")
                .all("move", "'unit': 'Lamplighters', 'move': 'advance'")
                .advanceTo("charge")
                .all("charge", "'unit': 'Lamplighters', 'target': 'Mudskitters'")
                .names("units.Lamplighters.marks");
        };
        VERIFY_REFUSED(charge(table), "“Onrush”");
        VERIFY_CONTAINS(charge(TestTable(table).by("Red", "declare", "'rule': 'Onrush', 'lasts': 'turn'")), "charged");
    }
};

TABLESIDE_SUITE(BattleMovementTest)

} // namespace tableside

#include "battle_movement_test.moc"
