#include "files/input.h"
#include "support/hands.h"
#include "support/suite.h"
#include "ui/warhammer/armies/armies_screen.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QSignalSpy>
#include <QStandardPaths>

namespace tableside::warhammer {

class ArmiesTest : public QObject
{
    Q_OBJECT

    static ArmiesScreen* visit(Hands& hands)
    {
        auto* screen = new ArmiesScreen(hands.journal());
        hands.window().setCentralWidget(screen);
        screen->show();
        screen->setFocus();
        QApplication::processEvents();
        return screen;
    }

    static QList<SavedArmy> stored(Hands& hands) { return ArmyStore(hands.journal().database()).armies(); }
    static Unit storedUnit(Hands& hands, int place) { return stored(hands).front().army.units.value(place); }

    static void drop(ArmiesScreen* screen, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(screen, &enter);
        QApplication::sendEvent(screen, &release);
    }

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void anArmyIsChosenForAnAttack()
    {
        Hands hands;
        ArmiesScreen* screen = visit(hands);
        const QSignalSpy attacks(screen, &ArmiesScreen::attackWanted);
        const QSignalSpy closings(screen, &ArmiesScreen::closed);
        VERIFY_CONTAINS(hands.shoot("armies").screenText(), "Leads Lamplighters");
        VERIFY_CONTAINS(hands.tapCell("Saved armies", 1, 0).screenText(), "Fenback Colossus");
        hands.tap("Try an attack").tap("Back");
        QCOMPARE(attacks.value(0).value(0).toString(), stored(hands)[1].uuid);
        QCOMPARE(closings.size(), 1);
    }

    void deletionsAreUndone()
    {
        Hands hands;
        visit(hands);
        const QJsonObject before = toJson(stored(hands).front().army);
        VERIFY_CONTAINS(hands.tap("Delete army").tap("Delete army").shoot("armies-none").screenText(), "No armies");
        QVERIFY(stored(hands).isEmpty());
        hands.press(QKeySequence::Undo).tap("Undo");
        QCOMPARE(stored(hands).size(), 2);
        QCOMPARE(toJson(stored(hands).front().army), before);
    }

    void aUnitIsTypedInFromItsDatasheet()
    {
        Hands hands;
        visit(hands);
        hands.tap("New army").type("<b>Mine</b>").tap("Add a unit").fill("Unit name", "Pikes").fill("Points", "90");
        hands.tapCell("Profiles", 0, 1)
            .type("5")
            .press(Qt::Key_Tab)
            .press(Qt::Key_Tab)
            .type("6\n")
            .tapCell("Weapons", 0, 7)
            .type("d3\n")
            .shoot("unit-new");
        const Army army = stored(hands).front().army;
        QCOMPARE(army.name, "<b>Mine</b>");
        QCOMPARE(army.points, 90);
        QCOMPARE(army.units[0].name, "Pikes");
        QCOMPARE(army.units[0].profiles[0].toughness, "6");
        QCOMPARE(army.units[0].weapons[0].models, 5);
        QCOMPARE(army.units[0].weapons[0].damage, "D3");
        QCOMPARE(hands.tap("Add an ability").type("Scouts 6\n").tap("Copy unit").button("Remove"), nullptr);
        QCOMPARE(storedUnit(hands, 1).abilities.value(0).name, "Scouts 6");
    }

    void aBadValueIsRefusedWithItsCause()
    {
        Hands hands;
        visit(hands);
        hands.tapCell("Units", 1, 0).shoot("unit").tapCell("Profiles", 0, 4).type("9+\n");
        VERIFY_CONTAINS(hands.shoot("unit-refused").screenText(), "Sv: “9+” is not a roll from 2+ to 7+");
        QCOMPARE(storedUnit(hands, 1).profiles[0].save, "3");
    }

    void aLeaderJoinsAnotherUnit()
    {
        Hands hands;
        visit(hands);
        QVERIFY(!hands.tapCell("Units", 1, 0).named("Leads")->isEnabled());
        hands.tap("Back to the army").tapCell("Units", 0, 0).pick("Leads", "Cinder Divers");
        QCOMPARE(storedUnit(hands, 0).leads.value_or(-1), 2);
    }

    void aConditionalSaveChangesItsKind()
    {
        Hands hands;
        visit(hands);
        hands.tapCell("Units", 3, 0).tapCell("Saves with a condition", 0, 2).type("6+\n").shoot("unit-saves");
        QCOMPARE(storedUnit(hands, 3).conditionalSaves[0].kind, ConditionalSave::Kind::FeelNoPain);
        QCOMPARE(storedUnit(hands, 3).conditionalSaves[0].value, 6);
    }

    void whatIsBeingTypedIsSavedOnLeaving()
    {
        Hands hands;
        visit(hands);
        hands.tapCell("Units", 1, 0).tapCell("Profiles", 0, 3).type("5").tap("Back to the army");
        QCOMPARE(storedUnit(hands, 1).profiles[0].toughness, "5");
        hands.tapCell("Units", 2, 0).tapCell("Profiles", 0, 5).type("7").relaunch();
        QCOMPARE(storedUnit(hands, 2).profiles[0].wounds, "7");
    }

    void oneModelSwapsItsWeapon()
    {
        Hands hands;
        visit(hands);
        hands.tapCell("Units", 1, 0).tapCell("Who carries what", 0, 2).tap("Split off a model");
        hands.tap("Coil rifle").tap("Arc projector").shoot("unit-loadouts");
        const Unit unit = storedUnit(hands, 1);
        QCOMPARE(unit.models, 10);
        QCOMPARE(unit.weapons[0].models, 7);
        QCOMPARE(unit.weapons[1].models, 2);
        QCOMPARE(unit.weapons[2].models, 2);
    }

    void aDroppedFileIsAddedAndABadOneRefused()
    {
        Hands hands;
        ArmiesScreen* screen = visit(hands);
        drop(screen, sourcePath("resources/armies/targets.json"));
        QCOMPARE(stored(hands).front().army.name, "Generic targets");
        screen->openFile("{\"units\": [", "cut.json");
        VERIFY_CONTAINS(hands.screenText(), "cut.json: ");
        QApplication::clipboard()->clear();
        VERIFY_CONTAINS(hands.tap("Paste a list").screenText(), "no text to read");
        QCOMPARE(stored(hands).size(), 3);
    }

    void aPastedListIsFilledFromSavedUnits()
    {
        Hands hands;
        visit(hands);
        QApplication::clipboard()->setText("Night Patrol (180 points)\n\nOTHER DATASHEETS\n\n"
                                           "Cinder Divers (120 points)\n  • 3x Cinder Diver\n    ◦ 3x Slag lance\n\n"
                                           "Moth Riders (60 points)\n  • 3x Moth Rider\n    ◦ 3x Dust gun\n");
        hands.press(QKeySequence::Paste).shoot("armies-pasted");
        QCOMPARE(storedUnit(hands, 0).profiles.value(0).toughness, "5");
        QVERIFY(!storedUnit(hands, 1).warnings.isEmpty());
        VERIFY_CONTAINS(hands.tapCell("Units", 1, 0).shoot("unit-unfilled").screenText(),
                        storedUnit(hands, 1).warnings[0].toString());
        VERIFY_CONTAINS(hands.tap("Dismiss warnings").screenText(), "lacks T or W");
        hands.tap("Add a weapon").type("\n");
        QCOMPARE(storedUnit(hands, 1).weapons.value(0).name, "Dust gun");
        QCOMPARE(storedUnit(hands, 1).weapons.value(0).models, 3);
        QVERIFY(storedUnit(hands, 1).warnings.isEmpty());
    }

    void aListIsFilledFromTheFolderWhicheverComesFirst_data()
    {
        QTest::addColumn<bool>("isListFirst");
        QTest::newRow("the list waits for the folder") << false;
        QTest::newRow("the folder is chosen afterwards") << true;
    }

    void aListIsFilledFromTheFolderWhicheverComesFirst()
    {
        QFETCH(bool, isListFirst);
        const QTemporaryDir folder;
        writeFile(folder.filePath("moths.cat"), R"(<catalogue id="c" name="Moths"><sharedSelectionEntries>
            <selectionEntry id="u" name="Moth Queen" type="model"><profiles>
            <profile id="p" name="Moth Queen" typeName="Unit"><characteristics>
            <characteristic name="T">8</characteristic><characteristic name="SV">3+</characteristic>
            <characteristic name="W">9</characteristic></characteristics></profile></profiles></selectionEntry>
            </sharedSelectionEntries>
            <entryLinks><entryLink id="l" name="Moth Queen" targetId="u" type="selectionEntry"/></entryLinks>
            </catalogue>)");
        Hands hands;
        ArmiesScreen* screen = visit(hands);
        if (!isListFirst)
            drop(screen, folder.path());
        screen->openFile("Swarm (90 points)\n\nCHARACTERS\n\nMoth Queen (90 points)\n  • 1x Sting\n", "swarm.txt");
        if (isListFirst)
            drop(screen, folder.path());
        QVERIFY(hands.shoot("armies-loading").button("Cancel"));
        QTRY_COMPARE(hands.journal().setting("catalogue-folder").toString(), folder.path());
        QCOMPARE(stored(hands).size(), 3);
        QCOMPARE(storedUnit(hands, 0).profiles.value(0).toughness, "8");
    }

    void aListIsKeptWhenTheCatalogueFolderHasGone()
    {
        const QTemporaryDir folder;
        Hands hands;
        hands.journal().setSetting("catalogue-folder", folder.filePath("gone"));
        visit(hands)->openFile("Swarm (90 points)\n\nCHARACTERS\n\nMoth King (90 points)\n  • 1x Sting\n", "a.txt");
        QTRY_COMPARE(stored(hands).size(), 3);
        VERIFY_CONTAINS(hands.screenText(), "The BSData folder was not read.");
    }
};

TABLESIDE_SUITE(ArmiesTest)

} // namespace tableside::warhammer

#include "armies_test.moc"
