#include "files/input.h"
#include "journal/army_store.h"
#include "rosters/roster.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/suite.h"

namespace tableside {

class BattlePlayTest : public QObject
{
    Q_OBJECT

private slots:
    void fiveRoundsBetweenTwoImportedLists_data()
    {
        QTest::addColumn<QStringList>("lists");
        QTest::newRow("samples") << QStringList{sourcePath("resources/armies/sample-1.json"),
                                                sourcePath("resources/armies/sample-2.json")};
        QTest::newRow("outside") << outsideCases("rosters", "10-newrecruit-*s.json");
    }

    void fiveRoundsBetweenTwoImportedLists()
    {
        QFETCH(QStringList, lists);
        if (lists.isEmpty())
            QSKIP("The outside cases are not here.");
        Hands hands;
        warhammer::ArmyStore store(hands.journal().database());
        QStringList saved;
        for (const QString& list : lists) {
            warhammer::Army army = warhammer::readRoster(readFile(list));
            army.name = QString("List %1").arg(saved.size() + 1);
            saved << store.save(army);
        }
        hands.tap("Warhammer 40,000")
            .pick("Player 1, Army", "List 1")
            .pick("Player 2, Army", "List 2")
            .fill("Player 1", "Red")
            .fill("Player 2", "Blue");
        hands.tap("Take and Hold")
            .tap("60 min")
            .tap("Random first order")
            .shoot("battle-setup")
            .tap("Start")
            .shoot("battle-deploy")
            .tap("Red goes first");
        store.remove(saved[0]);
        hands.relaunch().type("12").shoot("battle-command");
        const auto battle = [&]() -> const warhammer::Battle& { return warhammer::battleOf(hands.play().state()); };
        const auto rowOf = [&](Seat seat, const auto& wanted) {
            const auto army = battle().piecesOf(seat);
            const auto found =
                std::ranges::find_if(army, [&](const warhammer::Piece* piece) { return wanted(*piece); });
            return found == army.end() ? -1 : int(found - army.begin());
        };
        int attacks = 0;
        while (!hands.play().state().moment().isFinished) {
            const QString id = hands.presenter().prompts().front().id;
            const Seat seat = hands.presenter().prompts().front().player.value();
            const int ready = rowOf(seat, [&](const warhammer::Piece& piece) { return isReady(battle(), piece); });
            const int target = rowOf(1 - seat, std::mem_fn(&warhammer::Piece::isOnTable));
            if (id == u"shooting" && ready >= 0 && target >= 0) {
                hands.tapCell(battle().name(seat) + "’s units", ready, 0)
                    .shoot("battle-board")
                    .tapCell(battle().name(1 - seat) + "’s units", target, 0);
                hands.shoot("battle-attack").tap("Roll the dice").tap("Roll all the rest").type("\n");
                ++attacks;
                if (hands.presenter().prompts().front().id != id)
                    continue;
            }
            hands.type(id == u"shooting" ? "e" : "\n");
        }
        QVERIFY(attacks >= 5);
        // Two markers at 5 VP, in rounds 2 to 5.
        QCOMPARE(hands.at("players.Red.score"), 40);
        VERIFY_CONTAINS(hands.tap("Log").tap("Report").shoot("battle-report").screenText(), "Luckier than");
    }

    void armiesAreEditedWithoutLeavingTheSetup()
    {
        Hands hands;
        hands.tap("Warhammer 40,000")
            .fill("Player 1", "Red")
            .fill("Player 2", "Blue")
            .tap("Random first order")
            .tap("11th");
        hands.pick("Red, Army", "Lantern").pick("Blue, Army", "Mirefen").tap("Armies…").shoot("setup-armies");
        QVERIFY(!hands.button("Try an attack"));
        hands.tapCell("Saved armies", 0, 0).fill("Army name", "Renamed").type("\n\n");
        hands.tapCell("Saved armies", 1, 0).tap("Delete army").tap("Back").shoot("setup-back").tap("Start");
        const warhammer::Battle& battle = warhammer::battleOf(hands.play().state());
        QCOMPARE(battle.name(0), "Red");
        QCOMPARE(battle.edition.number, 11);
        QVERIFY(battle.sides[0].hasArmy());
        QCOMPARE(battle.sides[0].army->name, "Renamed");
        QVERIFY(!battle.sides[1].hasArmy());
    }

    void aMapMadeDuringTheSetupIsOffered()
    {
        Hands hands;
        hands.tap("Age of Steam").fill("Player 1", "Red").tap("Map editor").tap("Copy").shoot("setup-maps");
        hands.tap("Back").tap("Rust Belt (ours)");
        QCOMPARE(hands.named("Player 1")->property("text"), "Red");
    }

    void aListOpenedDuringTheSetupKeepsTheNames()
    {
        Hands hands;
        const QString path = hands.databasePath() + ".txt";
        writeFile(path, "Night Watch (100 points)\n\nSentries (100 points)\n  • 5x Sentry\n");
        hands.tap("Warhammer 40,000").fill("Player 1", "Red").fill("Player 2", "Blue").window().openFile(path);
        QTRY_VERIFY(hands.screenText().contains("Sentries"));
        hands.tap("Back").pick("Blue, Army", "Night Watch");
        QCOMPARE(hands.named("Player 1")->property("text"), "Red");
    }

    void splitFireARolledStrengthAndAnotherCasualty()
    {
        Hands hands;
        hands.open(
            battleAt(
                "shooting",
                "'edits': {'Cinder Divers': {'loadouts': [], 'weapons': [{'name': 'Zap', 'models': 3, "
                "'range': 12, 'A': '1', 'skill': 3, 'S': '2D6', 'AP': -4, 'D': '1', 'abilities': ['Hazardous']}]}}")
                .play());
        hands.tapCell("Red’s units", 1, 0)
            .tapCell("Blue’s units", 1, 0)
            .tapCell("Weapons", 0, 1)
            .shoot("battle-strength");
        hands.tap("2").tapCell("Weapons", 0, 0).tap("More targets").type("\n2");
        VERIFY_CONTAINS(hands.screenText(), "Roll 2 dice\nWound on 5+.");
        VERIFY_CONTAINS(hands.type("1").screenText(), "after the unit’s last attack");
        VERIFY_CONTAINS(hands.type("\n").tap("Done").shoot("battle-hazardous").screenText(),
                        "Hazardous for Cinder Divers: roll 2 dice");
        hands.type("0").tapWound("Red’s units", 0).tapWound("Red’s units", 0);
        QVERIFY(!hands.tapCell("Red’s units", 0, 0).tap("More").button("Lose instead: Wick Sergeant"));
        hands.tap("Mortal wounds…").tap("2").tapCell("Red’s units", 0, 0).tap("More").shoot("battle-instead");
        VERIFY_CONTAINS(hands.tap("Lose instead: Wick Sergeant").screenText(), "8 × Lamplighter");
    }

    void theBoardMovesChargesAndTakesWounds()
    {
        Hands hands;
        hands.open(newBattle("'clockMinutes': 60", 6).advanceTo("movement").play()).shoot("battle-large");
        hands.tapCell("Red’s units", 1, 0).shoot("battle-move").tap("Advance").tapWound("Blue’s units", 20).type("\n");
        QCOMPARE(hands.at("units.Bog Stalkers 5.models"), 9);
        VERIFY_CONTAINS(hands.tapCell("Red’s units", 1, 0).screenText(), "only Assault weapons shoot");
        hands.tapCell("Blue’s units", 1, 0)
            .shoot("battle-barred")
            .tap("Attack anyway")
            .tap("Casualties only")
            .shoot("battle-casualties")
            .tap("4");
        QCOMPARE(hands.at("units.Mudskitters.models"), 16);
        hands.type("e")
            .tapCell("Red’s units", 0, 0)
            .tapCell("Blue’s units", 1, 0)
            .shoot("battle-charge")
            .tap("Charge made");
        QCOMPARE(hands.at("units.Lamplighters.engagedWith"), QJsonArray{"Mudskitters"});
        hands.tapCell("Red’s units", 0, 0)
            .tap("Marker 2", "markers")
            .tap("More")
            .shoot("battle-more")
            .tap("Back")
            .tap("Blue: CP")
            .shoot("battle-stratagems")
            .type("1");
        QCOMPARE(hands.at("markers.1"), "Red");
        QCOMPARE(hands.at("players.Blue.cp"), 0);
        hands.tap("Blue’s clock").relaunch();
        QCOMPARE(warhammer::battleOf(hands.play().state()).clock.runsFor, 1);
    }

    void anAttackRolledByHandTakesFiveTaps()
    {
        Hands hands;
        hands.open(battleAt("shooting").play());
        hands.tapCell("Red’s units", 1, 0).tapCell("Blue’s units", 2, 0).type("c11");
        QCOMPARE(hands.taps(), 5);
        QCOMPARE(hands.at("units.Silt Lurkers.wounds"), 5);
        VERIFY_CONTAINS(hands.screenText(), "Silt Lurkers, One on 2 W, 2/3");
    }

    void aStratagemDoesNotLoseTheAttackInHand()
    {
        Hands hands;
        hands.open(battleAt("shooting").play());
        hands.tapCell("Red’s units", 1, 0)
            .tapCell("Blue’s units", 0, 0)
            .tap("Blue: CP")
            .tap("Go to Ground, 1 CP")
            .shoot("battle-aim")
            .tap("Bog Stalkers");
        VERIFY_CONTAINS(hands.screenText(), "☑ Cover, 6+ invulnerable");
        hands.tap("Roll the dice").type("3").tap("Red: CP").tap("Command Re-roll, 1 CP");
        VERIFY_CONTAINS(hands.screenText(), "Wound on");
        hands.tap("Roll all the rest").type("\n");
        QCOMPARE(hands.at("units.Cinder Divers.marks"), QJsonArray{"shot"});
    }

    void overwatchAndFurtherTargetsKeepTheUnitInHand()
    {
        Hands hands;
        hands.open(battleAt("movement").play());
        hands.tapCell("Blue’s units", 0, 0).tap("Fire Overwatch").tapCell("Red’s units", 3, 0).type("c").tap("1");
        QCOMPARE(hands.at("units.Tinderbox Carrier.wounds"), 10);
        hands.type("\n")
            .tapCell("Red’s units", 3, 0)
            .tapCell("Blue’s units", 1, 0)
            .tapCell("Weapons", 0, 1)
            .tap("More targets")
            .type("c")
            .tap("2");
        hands.tapCell("Blue’s units", 3, 0).type("c").tap("3");
        QCOMPARE(hands.at("units.Tinderbox Carrier.woundsDealt"), 5);
    }

    void aUnitThatHasFoughtConsolidatesIntoAnother()
    {
        Hands hands;
        hands.open(
            battleAt("charge").all("charge", "'unit': 'Lamplighters', 'target': 'Mudskitters'").all("next").play());
        VERIFY_CONTAINS(hands.tapCell("Red’s units", 0, 0).shoot("battle-fight").screenText(),
                        "Mudskitters, Engaged, 20/20, can be targeted");
        hands.tap("Done").tapCell("Red’s units", 0, 0).tapCell("Blue’s units", 2, 0).tap("Engaged");
        hands.tapCell("Red’s units", 0, 0).tap("More").tap("with Mudskitters");
        QCOMPARE(hands.at("units.Lamplighters.engagedWith"), QJsonArray{"Silt Lurkers"});
    }

    void countsAreAskedForInPlace()
    {
        Hands hands;
        hands.open(battleAt("movement").all("engage", "'unit': 'Lamplighters', 'target': 'Mudskitters'").play());
        hands.tapCell("Red’s units", 0, 0).shoot("battle-engaged").tap("Fall Back through them").tap("4").type("2");
        QCOMPARE(hands.at("units.Lamplighters.models"), 9);
        hands.tapCell("Blue’s units", 1, 0).tap("Marker 1", "markers").tap("More").tap("Models on marker 1…").tap("3");
        hands.tapCell("Red’s units", 3, 0).tap("Marker 1", "markers");
        QCOMPARE(hands.at("markers.0"), "Blue");
        QCOMPARE(hands.tap("Turn").tap("Marker 2", "holders").at("markers.1"), "Red");
        QCOMPARE(hands.tap("Marker 2", "holders").at("markers.1"), "Blue");
    }

    void aListWithNoStatisticsGoesStraightToCasualties()
    {
        Hands hands;
        hands.open(
            battleAt("shooting",
                     "'edits': {'Fenback Colossus': {'profiles': [], 'loadouts': [], 'weapons': [], 'abilities': []}}")
                .play());
        VERIFY_CONTAINS(hands.tapCell("Red’s units", 1, 0).tapCell("Blue’s units", 3, 0).screenText(), "Models slain");
        QCOMPARE(hands.type("1").at("units.Fenback Colossus.models"), 0);
    }

    void aModifierForOneWeaponAndAnExplosion()
    {
        Hands hands;
        hands.open(battleAt("shooting").all("wounds", "'unit': 'Fenback Colossus', 'count': 12").play());
        hands.tapCell("Red’s units", 3, 0).tapCell("Blue’s units", 3, 0).tap("Modifiers").pick("To wound", "+1");
        hands.pick("Modifiers for", "Rotary coilgun")
            .pick("To hit", "+1")
            .tap("Keep this turn")
            .shoot("battle-own-modifier");
        VERIFY_CONTAINS(hands.screenText(), "To wound: +1 · To hit: +1 (Rotary coilgun)");
        hands.tap("Casualties only").tap("1").tapCell("Blue’s units", 1, 0).shoot("battle-blast-count").tap("3");
        QCOMPARE(hands.shoot("battle-blast").tap("Done").at("units.Mudskitters.models"), 17);
    }

    void theBoardFollowsUndo()
    {
        Hands hands;
        hands.open(battleAt("movement").play()).tapWound("Blue’s units", 3);
        VERIFY_CONTAINS(hands.screenText(), "12/13");
        VERIFY_CONTAINS(hands.press(QKeySequence::Undo).screenText(), "13/13");
    }
};

TABLESIDE_SUITE(BattlePlayTest)

} // namespace tableside

#include "battle_play_test.moc"
