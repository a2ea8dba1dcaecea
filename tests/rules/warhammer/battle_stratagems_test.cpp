#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/suite.h"

namespace tableside {

class BattleStratagemsTest : public QObject
{
    Q_OBJECT

private slots:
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
        QCOMPARE(table.play().state().rememberedSetup()["stratagems"].toArray().size(), 1);
    }

    void remindersAppearInTheirPhase()
    {
        auto table = battleAt("movement");
        table.all("remind", "'unit': 'Cinder Divers', 'phase': 'charge', 'text': 'Re-roll it'").all("next");
        QVERIFY(!table.names("prompts.0.notes").contains("Re-roll it"));
        VERIFY_CONTAINS(table.all("next").names("prompts.0.notes"), "Cinder Divers: Re-roll it");
    }

    void eachAsksSomethingOfItsUnit_data()
    {
        QTest::addColumn<QString>("phase");
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("insane-bravery") << "command"
                                        << "Red"
                                        << "Lamplighters"
                                        << "no Battle-shock test";
        QTest::newRow("fire-overwatch") << "movement"
                                        << "Blue"
                                        << "Mudskitters"
                                        << "no ranged weapon";
        QTest::newRow("rapid-ingress") << "movement"
                                       << "Blue"
                                       << "Silt Lurkers"
                                       << "not in reserve";
        QTest::newRow("grenade") << "shooting"
                                 << "Red"
                                 << "Lamplighters"
                                 << "keyword Grenades";
        QTest::newRow("smokescreen") << "shooting"
                                     << "Blue"
                                     << "Lamplighters"
                                     << "a unit of your own";
        QTest::newRow("go-to-ground") << "shooting"
                                      << "Blue"
                                      << "Mudskitters"
                                      << "keyword Infantry";
        QTest::newRow("tank-shock") << "charge"
                                    << "Red"
                                    << "Tinderbox Carrier"
                                    << "not made a charge";
        QTest::newRow("heroic-intervention") << "charge"
                                             << "Blue"
                                             << "Mudskitters"
                                             << "No enemy has charged";
        QTest::newRow("epic-challenge") << "fight"
                                        << "Red"
                                        << "Lamplighters"
                                        << "a unit that has a leader";
        QTest::newRow("counter-offensive") << "fight"
                                           << "Red"
                                           << "Lamplighters"
                                           << "No enemy has fought";
    }

    void eachAsksSomethingOfItsUnit()
    {
        QFETCH(QString, phase);
        QFETCH(QString, player);
        QFETCH(QString, unit);
        QFETCH(QString, refusal);
        VERIFY_REFUSED(battleAt(phase).by(player, "stratagem",
                                          QString("'name': '%1', 'unit': '%2'").arg(QTest::currentDataTag(), unit)),
                       refusal);
    }

    void oneThatIsPaidForWithNoUnitAsksForOne()
    {
        auto table = battleAt("movement");
        QCOMPARE(table.by("Blue", "stratagem", "'name': 'fire-overwatch'").due(), "Blue");
        // Only two of Blue's units have guns.
        QCOMPARE(table.at("prompts.0.choices.1.label"), "Fenback Colossus");
        QCOMPARE(table.at("prompts.0.choices.2.label"), "None");
        table.all("aim", "'unit': 'Bog Stalkers'");
        QVERIFY(attackOf(table, "Bog Stalkers", "Lamplighters").situation.overwatch);
        table.all("attack", "'unit': 'Bog Stalkers', 'target': 'Lamplighters'").advanceTo("charge");
        VERIFY_REFUSED(table.by("Blue", "stratagem", "'name': 'fire-overwatch'"), "already used");
    }

    void aRamRollsToughnessDice()
    {
        for (const bool isEleventh : {false, true}) {
            auto table = battleAt("charge", isEleventh ? "'edition': 11" : "");
            table.all("charge", "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters'");
            table.by("Red", "stratagem",
                     QString("'unit': 'Tinderbox Carrier', 'name': '%1'")
                         .arg(isEleventh ? "crushing-impact" : "tank-shock"));
            VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "roll 9D6. Each 5+");
            QCOMPARE(table.at("prompts.0.fields").toArray().size(), isEleventh ? 3 : 2);
            const QString ram = "'unit': 'Tinderbox Carrier', 'target': 'Mudskitters', 'count': %1, 'backlash': %2";
            VERIFY_REFUSED(table.all("mortal", ram.arg(7).arg(0)), "at most 6");
            QCOMPARE(table.all("mortal", ram.arg(4).arg(isEleventh ? 2 : 0)).at("units.Mudskitters.models"), 16);
            QCOMPARE(table.at("units.Tinderbox Carrier.wounds"), isEleventh ? 9 : 11);
        }
    }

    void aGrenadeComesBeforeShooting()
    {
        auto table = battleAt("shooting", "'edits': {'Cinder Divers': {'keywords': ['Grenades']}}");
        auto late = table;
        const QString grenade = "'name': 'grenade', 'unit': 'Cinder Divers'";
        VERIFY_REFUSED(late.all("done", "'unit': 'Cinder Divers'").by("Red", "stratagem", grenade), "or shot");
        VERIFY_CONTAINS(table.by("Red", "stratagem", grenade).at("prompts.0.text").toString(), "roll 6D6. Each 4+");
    }

    void anInterventionDoesNotFightFirstButACounterOffensiveGoesNext()
    {
        auto table = battleAt("charge");
        table.all("charge", "'unit': 'Lamplighters', 'target': 'Mudskitters'")
            .all("charge", "'unit': 'Cinder Divers', 'target': 'Bog Stalkers'");
        table.by("Blue", "stratagem", "'name': 'heroic-intervention', 'unit': 'Silt Lurkers'");
        QCOMPARE(table.all("charge", "'unit': 'Silt Lurkers', 'target': 'Lamplighters'").all("next").due(), "Red");
        table.all("done", "'unit': 'Lamplighters'");
        QCOMPARE(table.by("Blue", "stratagem", "'name': 'counter-offensive', 'unit': 'Bog Stalkers'").due(), "Blue");
        VERIFY_REFUSED(table.all("done", "'unit': 'Cinder Divers'"), "Bog Stalkers fights next");
        QCOMPARE(table.all("done", "'unit': 'Bog Stalkers'").due(), "Red");
        QCOMPARE(table.number("Blue", "cp"), 0);
    }

    void insaneBraveryPassesOneTestABattle()
    {
        auto table = battleAt("fight");
        table.all("wounds", "'unit': 'Mudskitters', 'count': 11").all("next");
        // Ld 8+ is 15 rolls in 36.
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "8+ on 2D6, 42%");
        const QString bravery = "'name': 'insane-bravery', 'unit': 'Mudskitters'";
        QCOMPARE(table.by("Blue", "stratagem", bravery).at("prompts.0.id"), "objectives");
        table.advanceTo("fight").all("next").advanceTo("fight").all("next");
        VERIFY_REFUSED(table.by("Blue", "stratagem", bravery), "already used");
    }

    void eleventhAllowsOneAUnitAndHasNoGoToGround()
    {
        auto table = battleAt("movement", "'edition': 11");
        table.by("Blue", "stratagem", "'name': 'fire-overwatch', 'unit': 'Bog Stalkers'");
        VERIFY_REFUSED(table.by("Blue", "stratagem", "'name': 'command-re-roll', 'unit': 'Bog Stalkers'"),
                       "already had a stratagem");
        VERIFY_REFUSED(table.all("next").by("Blue", "stratagem", "'name': 'go-to-ground'"), "has no stratagem");
    }

    void newOrdersIsForMatchedPlay()
    {
        QCOMPARE(battleAt("command", "'mission': 'matched'")
                     .by("Red", "stratagem", "'name': 'New Orders'")
                     .number("Red", "cp"),
                 2);
        VERIFY_REFUSED(battleAt("command").by("Red", "stratagem", "'name': 'New Orders'"), "has no stratagem");
    }

    void oneAllowedAnywayLeavesNoDebt()
    {
        auto table = battleAt("shooting");
        QCOMPARE(table.adjust("Red", "cp", 0)
                     .by("Red", "stratagem", "'name': 'command-re-roll', 'override': true")
                     .number("Red", "cp"),
                 0);
    }

    void absentPlayersKeepTheirOwnAndAnyCanBeDropped()
    {
        auto table = battleAt(
            "shooting", "'stratagems': [{'player': 'Green', 'name': 'Rush'}, {'player': 'Red', 'name': 'Flare'}]");
        table.by("Red", "define", "'name': 'Flare', 'forget': true").by("Blue", "define", "'name': 'Sink'");
        QCOMPARE(firstMismatch(table.play().state().rememberedSetup(),
                               json("{'stratagems': [{'name': 'Rush'}, {'name': 'Sink'}]}")),
                 "");
        VERIFY_REFUSED(table.by("Red", "stratagem", "'name': 'Flare'"), "has no stratagem");
    }

    void scoutsIsRecalledOnlyBeforeTheBattle()
    {
        auto table = newBattle("'edits': {'Cinder Divers': {'abilities': ['Scouts 6'], 'abilityTexts': {'Scouts 6': "
                               "'It moves early, as in your Movement phase.'}}}");
        VERIFY_CONTAINS(table.names("prompts.0.notes"), "Scouts");
        QVERIFY(!table.advanceTo("movement").names("prompts.0.notes").contains("Scouts"));
    }

    void abilitiesComeUpInThePhasesThatTheyName()
    {
        auto table =
            battleAt("command", "'edits': {'Mudskitters': {'abilities': ['Skitter'], 'abilityTexts': {'Skitter': 'In "
                                "your opponent’s Movement or Charge phase, it may scatter.'}}}");
        QStringList seen;
        for (int phase = 0; phase < 10; ++phase, table.all("next"))
            seen << table.names("prompts.0.notes").section(": ", 1).section(u' ', 0, 0);
        QCOMPARE(seen, (QStringList{"Signal", "Skitter", "Rising", "Skitter", "", "", "", "", "", ""}));
    }
};

TABLESIDE_SUITE(BattleStratagemsTest)

} // namespace tableside

#include "battle_stratagems_test.moc"
