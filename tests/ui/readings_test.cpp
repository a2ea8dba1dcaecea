#include "journal/army_store.h"
#include "journal/stored_corrections.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/roster_xml.h"
#include "support/suite.h"
#include "ui/common/tap_button.h"
#include "ui/warhammer/armies/armies_screen.h"
#include "ui/warhammer/armies/reading_dialog.h"

#include <QApplication>
#include <QDialog>
#include <QTimer>

namespace tableside::warhammer {

class ReadingsTest : public QObject
{
    Q_OBJECT

    static Ability riddle() { return {"Riddle", "Swap the <b>Hit roll</b> with the Wound roll, as the moon decides."}; }

    static QByteArray list()
    {
        const auto hero = [](const QString& name) {
            return xml::selection(
                "model", 1, name,
                xml::statline(name, "6|4|3+|5|6+|1") + xml::ability("Riddle", riddle().text.toHtmlEscaped()) +
                    xml::ability("Steady", "Each time this model makes a ranged attack, add 1 to the Wound roll."));
        };
        const QString curfew =
            xml::ability("Curfew", "Each time a model from your army makes a melee attack, re-roll a Hit roll of 1.");
        return xml::roster(
            xml::selection("upgrade", 1, "Detachment", {}, xml::selection("upgrade", 1, "Night Watch", curfew)) +
            hero("Marshal") + hero("Herald"));
    }

    static void importList(Hands& hands)
    {
        auto* screen = new ArmiesScreen(hands.journal());
        hands.window().setCentralWidget(screen);
        screen->show();
        screen->openFile(list(), "list.ros");
        QApplication::processEvents();
    }

    // The dialog waits for its answer, so the taps in it are made from its own event loop.
    static void inDialog(const std::function<void()>& open, const std::function<void()>& taps)
    {
        QTimer timer;
        QString failure = "No dialog opened.";
        connect(&timer, &QTimer::timeout, &timer, [&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                timer.stop();
                failure = refusalOf(taps);
                if (QApplication::activeModalWidget() == dialog)
                    dialog->reject();
            }
        });
        timer.start(10);
        open();
        QCOMPARE(failure, "");
    }

    static QJsonObject answerTo(Hands& hands, const QString& now, const std::function<void()>& taps)
    {
        std::optional<Reading> answer;
        inDialog([&] { answer = askForReading(&hands.window(), riddle(), read<Reading>(Reader(json(now)))); }, taps);
        return answer ? write(*answer) : json("{'cancelled': true}");
    }

private slots:
    void anImportSaysWhatWasRead()
    {
        Hands hands;
        importList(hands);
        const QString shown = hands.shoot("readings-army").screenText();
        for (const char* part : {"Night Watch", "Abilities read: 2. Not understood: 1.", "Not understood: Riddle.",
                                 "[Curfew Re-roll 1s to hit"})
            VERIFY_CONTAINS(shown, part);
        VERIFY_CONTAINS(hands.tapCell("Units", 0, 0).screenText(), "[Steady +1 to wound");
        inDialog([&] { hands.tap("Riddle"); }, [&] { hands.tap("It changes no attack"); });
        VERIFY_CONTAINS(hands.shoot("readings-unit").screenText(), "[Riddle It changes no attack.");
        VERIFY_CONTAINS(hands.tap("Undo").screenText(), "Riddle Not understood.");
        QVERIFY(storedCorrections(hands.journal()).isEmpty());
    }

    void aCorrectionHoldsForTheSameTextAfterANewImport()
    {
        Hands hands;
        importList(hands);
        inDialog([&] { hands.tap("Riddle"); },
                 [&] {
                     VERIFY_CONTAINS(hands.shoot("reading-empty").screenText(), "Hit roll");
                     hands.tap("Add an effect").pick("Change", "Feel No Pain").shoot("reading-new").tap("Accept");
                 });
        importList(hands.relaunch());
        QVERIFY(!hands.screenText().contains("Not understood"));
        VERIFY_CONTAINS(hands.tapCell("Units", 1, 0).screenText(), "[Riddle Feel No Pain 5+ · When it is attacked");
        inDialog([&] { hands.tap("Riddle"); }, [&] { hands.tap("Back to the app’s reading"); });
        VERIFY_CONTAINS(hands.screenText(), "Riddle Not understood.");
        QVERIFY(storedCorrections(hands.journal()).isEmpty());
    }

    void aRuleIsCorrectedFromItsChipInABattle()
    {
        Hands hands;
        hands.open(battleAt("shooting", richRules()).play());
        hands.tapCell("Red’s units", 0, 0).tapCell("Blue’s units", 3, 0).tap("Odd Lamp", "chips");
        inDialog([&] { hands.tap("Correct…"); },
                 [&] { hands.tap("Add an effect").pick("Change", "Re-roll wounds").tap("Accept"); });
        VERIFY_CONTAINS(hands.shoot("rules-corrected").screenText(), "☑ Re-roll wounds");
        QCOMPARE(storedCorrections(hands.journal()).size(), 1);
        QVERIFY(!hands.press(QKeySequence::Undo).screenText().contains("☑ Re-roll wounds"));
    }

    void anAttackOutsideABattleUsesTheListsRulesAndCorrections()
    {
        Hands hands;
        Army army = readArmy(Reader(battleAt("shooting", richRules()).play().setup()["armies"]["Red"].toObject()));
        army.name = "Ours";
        ArmyStore(hands.journal().database()).save(army);
        hands.tap("40K attack").type("lamp\nbog\n").tap("Odd Lamp", "chips");
        VERIFY_CONTAINS(hands.shoot("rules-alone").screenText(), "☑ +1 to hit");
        inDialog([&] { hands.tap("Correct…"); },
                 [&] { hands.tap("Add an effect").pick("Change", "Re-roll wounds").tap("Accept"); });
        VERIFY_CONTAINS(hands.relaunch().tap("40K attack").screenText(), "☑ Re-roll wounds");
    }

    void whatTheFormDoesNotShowIsKept()
    {
        Hands hands;
        const QString effect =
            "{'changes': [{'what': 'attacks', 'words': 'D3'}, {'what': 'ability', 'words': 'Lance'}], 'role': "
            "'attacker', "
            "'reach': 'model', 'needs': ['led', 'melee'], 'forbids': ['charged'], 'foeNone': ['Titanic'], "
            "'weapons': ['Pike, long'], 'option': 'Wrath', 'woundsLeftAtMost': 4, 'phases': ['fight'], 'lasts': "
            "'turn'}";
        QCOMPARE(
            answerTo(hands, "{'unread': true, 'effects': [" + effect + "]}",
                     [&] { hands.shoot("reading-full").tap("Conditions…").shoot("reading-conditions").tap("Accept"); }),
            json("{'effects': [" + effect + "]}"));
    }

    void aRuleThatIsDeclaredBecomesASwitch()
    {
        Hands hands;
        const auto taps = [&] {
            hands.tap("Add an effect").tap("Ranged").tap("Conditions…").tap("stationary").tap("Once a battle");
            hands.fill("Only against", "Monster, Vehicle").tap("Accept");
        };
        QCOMPARE(answerTo(hands, "{}", taps),
                 json("{'effects': [{'changes': [{'what': 'hit', 'amount': 1}], 'role': 'attacker', 'reach': 'unit', "
                      "'needs': ['stationary'], 'forbids': ['melee'], 'foeAny': ['Monster', 'Vehicle'], 'once': true, "
                      "'asks': 'it is in use'}]}"));
    }

    void nonsenseIsRefusedInWords()
    {
        Hands hands;
        const auto taps = [&] {
            VERIFY_CONTAINS(hands.tap("Add an effect").tap("Less").screenText(), "needs a number other than 0");
            QVERIFY(!hands.type("\n").button("Accept")->isEnabled());
            hands.pick("Change", "Gain a weapon ability").shoot("reading-ability");
            QVERIFY(hands.tap("Lethal Hits").button("Accept")->isEnabled());
            hands.tap("Cancel");
        };
        QCOMPARE(answerTo(hands, "{}", taps), json("{'cancelled': true}"));
    }
};

TABLESIDE_SUITE(ReadingsTest)

} // namespace tableside::warhammer

#include "readings_test.moc"
