#include "files/input.h"
#include "support/hands.h"
#include "support/suite.h"
#include "ui/common/tap_button.h"

#include <QAbstractItemModelTester>
#include <QChartView>
#include <QTableView>

namespace tableside {

class AttackScreenTest : public QObject
{
    Q_OBJECT

    static Hands& openTool(Hands& hands, const QString& attacker = "lamp", const QString& target = "bog")
    {
        return hands.tap("40K attack").type(attacker + u'\n' + target + u'\n');
    }

private slots:
    void aFewKeysReachTheFirstRoll()
    {
        Hands hands;
        hands.tap("40K attack").shoot("attack-first").type("tinde\nsilt\n").shoot("attack").type("\n");
        VERIFY_CONTAINS(hands.shoot("guide").screenText(), "Each 6 adds a hit.");
        VERIFY_CONTAINS(hands.tap("Roll for us").tap("Roll all the rest").screenText(), "luckier than");
    }

    void realDiceEndInTheModelsToRemove()
    {
        Hands hands;
        openTool(hands, "cinder", "tank").tap("Half range").type("\n");
        VERIFY_CONTAINS(hands.screenText(), "Roll 3 dice\nHit on 3+.");
        hands.tap("3").tap("1").tap("Back").type("22").shoot("guide-damage");
        // Both wounds land on the one tank, so their damage is rolled together: 7, and 4 for Melta.
        VERIFY_CONTAINS(hands.screenText(), "Roll 2D6 for all the damage.");
        VERIFY_CONTAINS(hands.tap("7").shoot("guide-result").screenText(), "11 wounds lost");
    }

    void theOddsFollowEveryChangeAndCanBeCompared()
    {
        Hands hands;
        const auto headline = [&] { return hands.window().findChild<QChartView*>()->accessibleDescription(); };
        openTool(hands, "lamp", "silt");
        QStringList seen{headline()};
        hands.tap("Compare").tapCell("Weapons", 0, 0);
        seen << headline();
        hands.tap("Modifiers").pick("To wound", "+1").shoot("attack-modifiers");
        seen << headline();
        hands.tap("Fight").tap("Modifiers (1)").tap("At least").shoot("attack-compared");
        seen << headline();
        QCOMPARE(seen.removeDuplicates(), 0);
        VERIFY_CONTAINS(hands.screenText(), "Silt Lurkers: " + seen.front());
        VERIFY_CONTAINS(hands.tapCell("Weapons", 0, 4).screenText(), "+1 to wound");
    }

    void everyTargetNumberShowsAndExplainsItself()
    {
        Hands hands;
        openTool(hands, "cinder", "silt").tap("Half range");
        VERIFY_CONTAINS(hands.screenText(), "D6+2, FNP 5+");
        VERIFY_CONTAINS(hands.tapCell("Weapons", 0, 6).screenText(), "D D6; Melta: +2; Feel No Pain: 5+");
    }

    void noStrayTapLosesTheDiceOrTheResult()
    {
        Hands hands;
        openTool(hands).tap("Roll the dice").tap("11").tap("4");
        QVERIFY(!hands.button("Fight") && !hands.button("Best targets"));
        VERIFY_CONTAINS(hands.shoot("guide-trail").screenText(), "11 of 16 hit, Coil rifle\n4 of 11 wound, Coil rifle");
        hands.tap("3").tap("0").tap("0").tap("0").type("\n");
        VERIFY_CONTAINS(hands.screenText(), "Last result: Bog Stalker: remove 3 models.");
        QVERIFY(hands.tap("Roll the dice").tap("11").tap("Cancel").button("Fight"));
    }

    void halfRolledDiceComeBackAfterARestart()
    {
        Hands hands;
        openTool(hands, "cinder").tap("Roll the dice").tap("2");
        VERIFY_CONTAINS(hands.relaunch().tap("40K attack").screenText(),
                        "Cinder Divers into Bog Stalkers + Reed Witch\nRoll 2 dice\nWound on 3+.");
    }

    void lossesCarryOverToTheNextAttackAndToTheReply()
    {
        Hands hands;
        openTool(hands).tap("Wounds left", "Attacker").tap("Models 6, wounds 15");
        VERIFY_CONTAINS(hands.tap("Roll the dice").screenText(), "Roll 6 dice\nHit on 3+.");
        hands.tap("6").tap("4").tap("3").tap("0").tap("0").tap("0").tap("Done").tap("Keep the losses");
        VERIFY_CONTAINS(hands.screenText(), "with Reed Witch · Models 8, wounds 12");
        QVERIFY(!hands.button("Keep the losses"));
        VERIFY_CONTAINS(hands.tap("Swap sides").tap("Armies…").tap("Back").screenText(), "5, of 5 | Thorn thrower");
        VERIFY_CONTAINS(hands.tap("Wounds left", "Target").tap("Destroyed").screenText(), "has no model left");
    }

    void whatIsSaidOfATargetLastsUntilItChanges()
    {
        Hands hands;
        openTool(hands).tap("Cover").tap("Modifiers").pick("To hit", "+1").tap("Modifiers (1)");
        hands.fill("Attacker", "cinder").tap("Other rolls").tap("Attack");
        VERIFY_CONTAINS(hands.screenText(), "☑ Cover");
        VERIFY_CONTAINS(hands.fill("Target", "mud").screenText(), "☐ Cover");
        VERIFY_CONTAINS(hands.screenText(), "To hit: +1");
        QVERIFY(hands.tap("Clear").button("Modifiers"));
    }

    void theSidesSwapInOneTapAndKeepTheEdition()
    {
        Hands hands;
        VERIFY_CONTAINS(openTool(hands, "cinder", "mud").tap("11th").tap("Swap sides").screenText(), "Needle teeth");
        VERIFY_CONTAINS(hands.tap("Shoot").screenText(), "Mudskitters has no ranged weapon.");
        QVERIFY(hands.fill("Target", "t4 3+ w2\n").tap("Armies…").tap("Back").button("11th")->face().isChosen);
    }

    void anAddedLeaderStaysWithItsUnit()
    {
        Hands hands;
        hands.tap("40K attack").tap("Armies…").tapCell("Units", 0, 0).pick("Leads", "No unit").tap("Back");
        hands.type("cinder\nbog\n").tap("Leader", "Attacker").tap("Beacon Marshal");
        VERIFY_CONTAINS(hands.fill("Attacker", "lamp\n").fill("Attacker", "cinder\n").screenText(),
                        "with Beacon Marshal");
        VERIFY_CONTAINS(hands.screenText(), "Flare pistol");
    }

    void theMatrixOpensItsAttack()
    {
        Hands hands;
        openTool(hands);
        for (const QTableView* view : hands.window().findChildren<QTableView*>())
            new QAbstractItemModelTester(view->model(), view->model());
        hands.tap("Best targets").shoot("matrix").tapCell("Best targets", 2, 1);
        VERIFY_CONTAINS(hands.screenText(), "Starfall mortar");
        VERIFY_CONTAINS(hands.tap("Other rolls").shoot("other-rolls").screenText(), "10″, needs 9 | 28% | 48%");
        VERIFY_CONTAINS(hands.tap("11th").screenText(), "9″, needs 9 | 28% | 48%");
    }

    void anArmyListOpensLikeARecord()
    {
        Hands hands;
        const QString path = hands.databasePath() + ".txt";
        writeFile(path, "Dawn Patrol (80 points)\n\nWardens (80 points)\n  • 5x Warden\n    • 5x Rifle\n");
        hands.window().openFile(path);
        QTRY_VERIFY(hands.screenText().contains("Wardens"));
        hands.shoot("armies");
    }
};

TABLESIDE_SUITE(AttackScreenTest)

} // namespace tableside

#include "attack_test.moc"
