#include "files/input.h"
#include "journal/army_store.h"
#include "journal/datasheet_places.h"
#include "support/hands.h"
#include "support/suite.h"
#include "ui/common/tap_button.h"

#include <QChartView>
#include <QLineEdit>

namespace tableside::warhammer {

class QuickAttackTest : public QObject
{
    Q_OBJECT

    static QString lineOf(Hands& hands, const QString& side)
    {
        return qobject_cast<QLineEdit*>(hands.named(side))->text();
    }
    static QString oddsOf(Hands& hands) { return hands.window().findChild<QChartView*>()->accessibleDescription(); }

private slots:
    // Twelve shots hit on 3+, wound on 4+ and pass a 4+ save: 12 × 2/3 × 1/2 × 1/2 is 2.
    void theOddsFollowEachKey()
    {
        Hands hands;
        VERIFY_CONTAINS(hands.tap("40K attack").type("12 3+ s4").screenText(), "The attacker still needs D");
        VERIFY_CONTAINS(oddsOf(hands.type(" ap1 d1\n20x t4 3+ w1")), "2.0");
        VERIFY_CONTAINS(oddsOf(hands.type(" 4+++")), "1.0");
        VERIFY_CONTAINS(hands.type(" cover").screenText(), "☑ Cover");
        VERIFY_CONTAINS(hands.type("\b").screenText(), "☐ Cover");
        VERIFY_CONTAINS(hands.shoot("typed").screenText(), "“cove” is not understood. Left out of the odds.");
    }

    void tapsAloneWriteBothLines()
    {
        Hands hands;
        hands.tap("40K attack")
            .tap("A")
            .shoot("typed-box")
            .tap("12")
            .tap("BS")
            .tap("3+")
            .tap("S")
            .tap("4")
            .tap("AP")
            .tap("−1")
            .tap("D")
            .tap("1");
        hands.tap("T").tap("4").tap("Sv").tap("3+").tap("W").tap("1").tap("Models", "Target").tap("20");
        QCOMPARE(lineOf(hands, "Target"), "20x T4 Sv3+ W1");
        VERIFY_CONTAINS(oddsOf(hands), "2.0");
        hands.tap("More", "Attacker")
            .tap("Lethal Hits")
            .tap("Twin-linked")
            .tap("Lethal Hits")
            .tap("Done")
            .tap("D")
            .tap("D3");
        QCOMPARE(lineOf(hands, "Attacker"), "A12 3+ S4 AP-1 Dmg D3 Twin-linked");
    }

    void aBoxChangesTheWeaponThatTheCursorIsIn()
    {
        Hands hands;
        hands.tap("40K attack").type("2 3+ s4 d1; Lamp 12\" 1 3+ 9 -4 D6").tap("S").tap("12");
        QCOMPARE(lineOf(hands, "Attacker"), "2 3+ s4 d1; Lamp 12\" 1 3+ 12 -4 D6");
    }

    void aNameIsFoundByAnyWordAndDespiteASlip()
    {
        Hands hands;
        VERIFY_CONTAINS(hands.tap("40K attack").type("7 divres").shoot("search").screenText(),
                        "Cinder Divers Lantern Company");
        hands.type("\nstalk cover\n");
        QCOMPARE(lineOf(hands, "Attacker"), "7 Cinder Divers");
        QCOMPARE(lineOf(hands, "Target"), "Bog Stalkers cover");
        VERIFY_CONTAINS(hands.screenText(), "[Models 7]");
        VERIFY_CONTAINS(hands.fill("Target", "zzyzx").screenText(), "No unit is called “zzyzx”.");
    }

    void linesComeBackWithATapAndAfterARestart()
    {
        Hands hands;
        hands.tap("40K attack").type("cinder\nt9 3+ w9\n").fill("Attacker", "3 2+ s9 d2\n");
        const QString odds = oddsOf(hands);
        QCOMPARE(oddsOf(hands.relaunch().tap("40K attack")), odds);
        QCOMPARE(lineOf(hands.tap("Cinder Divers"), "Attacker"), "Cinder Divers");
        QCOMPARE(oddsOf(hands.tap("3 2+ s9 d2")), odds);
    }

    void aSavedLineHasTheSameOddsUnderItsName()
    {
        Hands hands;
        hands.tap("40K attack")
            .type("3x a4 3+ s5 d2 sus 1 +1 to wound; 2 4+ s9 d6 reroll hits\n5x t5 3+ w3 4++ 6+++ -1 damage stealth");
        const QString odds = oddsOf(hands);
        hands.tap("Save as a unit").fill("Name", "Squad A2").tap("Save the attacker");
        hands.tap("Save as a unit").fill("Name", "<b>Wardens").tap("Save the target");
        QCOMPARE(ArmyStore(hands.journal().database()).armies().front().army.units.size(), 2);
        hands.relaunch()
            .tap("40K attack")
            .tap("Units and recent lines", "Attacker")
            .tap("Squad A2")
            .fill("Target", "wardens\n");
        QVERIFY(!hands.button("Save as a unit"));
        QCOMPARE(oddsOf(hands), odds);
    }

    void aLineWithAnUnknownWordIsNotSaved()
    {
        Hands hands;
        hands.tap("40K attack").type("3 3+ s5 d2 gloom\nt5 3+ w3").tap("Save as a unit").tap("Save the attacker");
        VERIFY_CONTAINS(hands.screenText(), "“gloom” is not understood.");
        QCOMPARE(ArmyStore(hands.journal().database()).armies().size(), 2);
    }

    void aUnitSavedBetweenVisitsToTheArmiesIsKept()
    {
        Hands hands;
        hands.tap("40K attack").type("3 3+ s5 d2\nt5 3+ w3");
        hands.tap("Save as a unit").fill("Name", "Pikes").tap("Save the attacker").tap("Armies…").tap("Back");
        hands.tap("Save as a unit").fill("Name", "Wardens").tap("Save the target").tap("Armies…").tap("Add a unit");
        const QList<SavedArmy> armies = ArmyStore(hands.journal().database()).armies();
        QCOMPARE(firstWith(armies, u"typed-units", &SavedArmy::uuid)->army.units.size(), 3);
    }

    void aDeletedArmyCanComeBackOnTheNextVisit()
    {
        Hands hands;
        hands.tap("40K attack").tap("Armies…").tap("Delete army").tap("Back").tap("Armies…").press(QKeySequence::Undo);
        QCOMPARE(ArmyStore(hands.journal().database()).armies().size(), 2);
    }

    void onlyTheLastRollsLossesCanBeKept()
    {
        Hands hands;
        hands.tap("40K attack").type("2 3+ s4 d1\n5x t4 7+ w1\n");
        QVERIFY(hands.tap("Roll the dice").tap("2").tap("2").tap("Done").button("Keep the losses"));
        QVERIFY(!hands.tap("Roll the dice").tap("0").tap("Done").button("Keep the losses"));
    }

    void aLineInTheMakingOutlastsAChangeOfTextSize()
    {
        Hands hands;
        hands.tap("40K attack").type("12 3+ s").press(QKeySequence::ZoomIn).settle();
        QCOMPARE(lineOf(hands, "Attacker"), "12 3+ s");
    }

    void tabGoesOnToTheTarget()
    {
        Hands hands;
        hands.tap("40K attack").type("12 3+ s4 d1").press(Qt::Key_Tab).type("5x T4 3+ W2");
        QCOMPARE(lineOf(hands, "Attacker"), "12 3+ s4 d1");
        QCOMPARE(lineOf(hands, "Target"), "5x T4 3+ W2");
    }
};

TABLESIDE_SUITE(QuickAttackTest)

} // namespace tableside::warhammer

#include "quick_attack_test.moc"
