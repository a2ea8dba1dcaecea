#include "files/input.h"
#include "journal/box_file.h"
#include "rules/games.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/forms/typed_editors.h"
#include "ui/common/result/result_screen.h"
#include "ui/common/tap_button.h"
#include "ui/demos.h"

#include <QChartView>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLegendMarker>
#include <QMessageBox>
#include <QTableView>
#include <QTextDocumentFragment>

namespace tableside {

class WindowTest : public QObject
{
    Q_OBJECT

    static void touch(const QWidget* box)
    {
        QWindow* window = box->window()->windowHandle();
        const QPoint centre = box->mapTo(box->window(), box->rect().center());
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(window, screen.get()).press(0, centre);
        QTest::touchEvent(window, screen.get()).release(0, centre);
    }

private slots:
    void launchingResumesThePlayAndItsUndo()
    {
        Hands hands;
        hands.open(newSteamTable().play()).type("23").press(QKeySequence::Undo).relaunch();
        QCOMPARE(hands.play().count(), 1);
        QCOMPARE(hands.press(QKeySequence("Ctrl+Y")).at("players.Blue.shares"), 5);
        QCOMPARE(hands.tap("Home").tap("Resume").play().count(), 2);
    }

    void setupCatchesEmptyAndDuplicateNamesAndRemembersTheRest()
    {
        Hands hands;
        hands.tap("Age of Steam").fill("Player 1", "North").fill("Player 3", "north");
        VERIFY_CONTAINS(hands.tap("Start").screenText(), "Player 2 has an empty name");
        VERIFY_CONTAINS(hands.fill("Player 2", "Pink").type("\n").screenText(), "same name");
        hands.fill("Player 3", "South").type("\n").tap("Home").tap("Age of Steam").tap("Start");
        const Players& players = hands.play().players();
        QCOMPARE(players[players.find("Pink").value()].colour, "pink");
        QCOMPARE(hands.journal().plays().size(), 2);
        QCOMPARE(hands.journal().knownPlayers().size(), 3);
    }

    void enterGoesFromNameToNameAndThenStarts()
    {
        Hands hands;
        QCOMPARE(hands.tap("Age of Steam").type("North\nEast\nWest\n").play().players().count(), 3);
    }

    void aGameUnderWayCanBeJoined()
    {
        Hands hands;
        hands.tap("Age of Steam")
            .fill("Player 1", "Red")
            .fill("Player 2", "Blue")
            .fill("Player 3", "Green")
            .tap("Join a game under way");
        hands.fill("Round", "4")
            .tap("Build")
            .fill("Blue, Cash", "17")
            .pick("Blue, Action", "First Build")
            .shoot("join")
            .tap("Start");
        QCOMPARE(hands.at("round"), 4);
        QCOMPARE(hands.at("players.Blue.cash"), 17);
        QCOMPARE(hands.at("prompts.0.player"), "Blue");
    }

    void aPastEntryIsCorrectedAfterAPreview()
    {
        Hands hands;
        hands.open(newSteamTable().play()).type("200").tap("Log").tapCell("Log", 0, 1).tap("Edit…").fill("Shares", "3");
        VERIFY_CONTAINS(hands.shoot("edit").screenText(), "Red: Cash 20 → 25");
        QCOMPARE(hands.at("players.Red.cash"), 20);
        QCOMPARE(hands.tap("Accept").at("players.Red.cash"), 25);

        VERIFY_CONTAINS(hands.tapCell("Log", 1, 1).tap("Remove…").shoot("remove").screenText(), "kept as an override");
        VERIFY_CONTAINS(hands.type("\n").shoot("log").screenText(), "Override. It is Blue’s turn");
        hands.tapCell("Log", 1, 0).tap("Insert before…").tap("Accept");
        QCOMPARE(hands.at("players.Blue.shares"), 3);
        QVERIFY(!hands.screenText().contains("Override"));
    }

    void aNumberShowsItsLedgerAndCanBeAdjusted()
    {
        Hands hands;
        hands.open(newSteamTable().play()).type("2").tapCell("Standings", 0, 1);
        VERIFY_CONTAINS(hands.shoot("ledger").screenText(), "Issued 2 shares, Red · Cash · round 1 | +10 | 20");
        hands.tap("Change…").tap("Less").fill("Reason", "fine").shoot("adjust").type("\n");
        QCOMPARE(hands.at("players.Red.cash"), 19);
        VERIFY_CONTAINS(hands.tapCell("Standings", 0, 1).screenText(), "fine");
    }

    void aLineUnderJustNowOrInALedgerOpensItsEntry()
    {
        Hands hands;
        hands.open(newSteamTable().play()).type("23").tapCell("Ledger", 1, 0).fill("Shares", "4").type("\n");
        QCOMPARE(hands.at("players.Red.shares"), 6);
        hands.tapCell("Standings", 1, 1).tapCell("Ledger", 0, 0).tap("Less").tap("Accept");
        QCOMPARE(hands.at("players.Blue.shares"), 4);
        QCOMPARE(hands.play().count(), 2);
    }

    void theWheelTurnsOnlyTheControlThatHasTheFocus()
    {
        Hands hands;
        auto* box = qobject_cast<QComboBox*>(hands.tap("Warhammer 40,000").named("Player 1, Army"));
        const auto turnWheel = [&] {
            const QPoint centre = box->mapTo(&hands.window(), box->rect().center());
            QWheelEvent turn(centre, hands.window().mapToGlobal(centre), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                             false);
            QApplication::sendEvent(hands.window().windowHandle(), &turn);
            return box->currentIndex();
        };
        QCOMPARE(turnWheel(), 0);
        box->setFocus();
        QCOMPARE(turnWheel(), 1);
    }

    void theResultGivesAPictureAndARematch()
    {
        Hands hands;
        hands.open(newSteamTable(4, "germany").advanceTo("finished").play());
        const QImage picture = QImage::fromData(hands.window().findChild<ResultScreen*>()->picture(), "PNG");
        QCOMPARE(picture.size(), QSize(1366, 700));
        // The winner's banner has the game's deep colour.
        QCOMPARE(picture.pixelColor(700, 20), QColor(0x35240f));
        // Enter has just ended the game, and one too many must not start the next.
        QVERIFY(hands.type("\n").presenter().isOver());
        QCOMPARE(hands.tap("Rematch").play().count(), 0);
        QCOMPARE(hands.at("map"), "germany");
        QCOMPARE(hands.play().players().count(), 4);
        QCOMPARE(hands.journal().plays().size(), 2);
    }

    void aDoubleTapDoesNotAnswerForTheNextPlayer()
    {
        Hands hands;
        const QWidget* button = hands.open(newSteamTable().play()).button("2 shares");
        QTest::mouseDClick(hands.window().windowHandle(), Qt::LeftButton, {},
                           button->mapTo(&hands.window(), button->rect().center()));
        QCOMPARE(hands.play().count(), 1);
    }

    void largeTextLeavesEveryColumnOfTheStandingsInView()
    {
        const auto restore = qScopeGuard([] { Preferences{"en"}.apply(); });
        for (const Game& game : games()) {
            Hands hands;
            hands.window().setPreferences({"en", false, 160});
            hands.window().setFixedSize(1280, 720);
            hands.open(demoOf(game).replay()).tap("Turn");
            QWidget* strip = hands.named("Open the standings");
            hands.tapAt(strip, strip->rect().center()).shoot(QString("large-") + game.id);
            const auto* view = qobject_cast<QTableView*>(hands.named("Standings"));
            QVERIFY(view->horizontalHeader()->length() <= view->viewport()->width());
            QVERIFY(view->columnWidth(0) > 150);
        }
    }

    void aChangeOfLooksKeepsWhatWasTypedAndTheTab()
    {
        const auto restore = qScopeGuard([] { Preferences{"en"}.apply(); });
        Hands hands;
        hands.tap("Age of Steam").fill("Player 1", "Ann").fill("Player 2", "Bo").fill("Player 3", "Cy");
        hands.fill("Search", "ger").tap("Germany").window().setPreferences({"en", true, 120});
        QCOMPARE(hands.tap("Start").at("map"), "germany");
        VERIFY_CONTAINS(hands.screenText(), "Cy");
        const int log = hands.tap("Log").window().playScreen()->tab();
        QVERIFY(log > 0);
        hands.window().setPreferences({"en", false, 100});
        QCOMPARE(hands.window().playScreen()->tab(), log);
    }

    void aFingerGetsAPadForANumber()
    {
        Hands hands;
        touch(hands.open(newSteamTable().play()).type("2").tapCell("Ledger", 0, 0).named("Shares"));
        QCOMPARE(hands.shoot("pad").tap("12").tap("Accept").at("players.Red.shares"), 14);
    }

    void aFingerCanGiveANumberBelowZero()
    {
        Hands hands;
        hands.window().showNewPlay(otherGame(), NewPlay::Purpose::Score);
        auto* number = hands.settle().window().findChild<NumberEditor*>();
        touch(number->focusProxy());
        hands.tap("Below zero").shoot("pad-below-zero").tap("4");
        QCOMPARE(number->value(), -4);
    }

    void theResultScreenTakesAnAnswerToAQuestion()
    {
        Hands hands;
        bool isAgreed = false;
        hands.open(newSteamTable().advanceTo("finished").play());
        hands.presenter().propose(QString("Take it back?"), QString("Agree"), [&] { isAgreed = true; });
        hands.settle().shoot("result-question").tap("Agree");
        QVERIFY(isAgreed);
    }

    void theLowestScoreLeadsWhereItWins()
    {
        Standings standings{.rows = {{.seat = 0, .score = 9}, {.seat = 1, .score = 4}}, .order = {0, 1}};
        QCOMPARE(standings.byBestGuess(), Seats({0, 1}));
        standings.lowWins = true;
        QCOMPARE(standings.byBestGuess(), Seats({1, 0}));
    }

    void aLanguageFromTheCommandLineIsNotStored()
    {
        Journal journal(Database::inMemory());
        MainWindow window(journal, {.language = "en"});
        window.showHome();
        window.setPreferences({.language = "en", .textPercent = 110});
        QCOMPARE(Preferences::load(journal).textPercent, 110);
        QCOMPARE(Preferences::load(journal).language, "");
        window.setPreferences({});
    }

    void aCorrectionShowsNumbersThatHaveNoColumn()
    {
        TestTable table("neutronium", colourNames(2));
        const Texts effects = removeEntry(table.adjust("Red", "artifacts", 2).play(), 0).effects;
        VERIFY_CONTAINS(Text::join(effects).toString(), "Artifacts 2 → 0");
    }

    void namesShowAsTyped()
    {
        const QStringList names{"<b>Red</b>", "R&D \"x\"", "빨강 أحمر"};
        Hands hands;
        hands.open(TestTable("steam", names).play());
        for (const QString& name : names)
            VERIFY_CONTAINS(hands.type("1\n").shoot("names").screenText(), name + " issues 1 share");
        hands.tap("Undo");
        QCOMPARE(hands.window().playScreen()->menuActions().front()->text(), "Undo: R&&D \"x\" issues 1 share");
        for (const QLabel* label : hands.window().findChildren<QLabel*>())
            QVERIFY(label->textFormat() == Qt::PlainText || label->text().isEmpty());
        const auto* chart = hands.tap("Charts").shoot("names-chart").window().findChild<QChartView*>()->chart();
        for (int seat = 0; seat < names.size(); ++seat)
            QCOMPARE(QTextDocumentFragment::fromHtml(chart->legend()->markers()[seat]->label()).toPlainText(),
                     names[seat]);
    }

    void aBoxFileReplacesOurValuesOnlyWhenWeAgree()
    {
        Hands hands;
        const Game& game = gameNamed(Value("history", "game"));
        const QJsonObject ours = json("{'box': {'siegeTrack': [1, 2]}}");
        hands.journal().replaceRememberedSetup(game, ours);
        const QString path = hands.databasePath() + ".box";
        writeFile(path, BoxFile{&game, json("{'box': {'siegeTrack': [3]}}")}.toBytes());
        hands.window().openFile(path);
        QCOMPARE(hands.press(Qt::Key_Escape).journal().rememberedSetup(game), ours);
        hands.window().openFile(path);
        for (QAbstractButton* button : hands.window().findChild<QMessageBox*>()->buttons()) {
            if (button->text().startsWith("Use"))
                button->click();
        }
        QCOMPARE(firstMismatch(hands.journal().rememberedSetup(game), json("{'box': {'siegeTrack': [3]}}")), "");
    }

    void aDemoStaysOutOfTheHistory()
    {
        Hands hands;
        const int entries = hands.tap("Demo of Age of Steam").play().count();
        QCOMPARE(hands.type("\n").play().count(), entries + 1);
        QVERIFY(hands.journal().plays().isEmpty());
    }

    void aTypedNameReplacesTheOneFromLastTime()
    {
        Hands hands;
        hands.open(newSteamTable().play()).tap("Home").tap("Age of Steam").type("Dan\n");
        QVERIFY(hands.play().players().find("Dan"));
    }

    void aFinishedUniverseLeadsToTheNext()
    {
        Hands hands;
        TestTable table("neutronium", colourNames(2), "{'map': false}");
        for (int found = 0; found < 3; ++found)
            table.by("Red", "draw", "'paradox': true");
        hands.open(table.play()).tap("Pay the bonuses").tap("Next universe").shoot("next-universe").tap("Start");
        QCOMPARE(hands.at("universe"), 2);
    }
};

TABLESIDE_SUITE(WindowTest)

} // namespace tableside

#include "window_test.moc"
