#include "files/input.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/stored_plays.h"
#include "support/suite.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>

namespace tableside {

class ArchiveScreenTest : public QObject
{
    Q_OBJECT

    static void openHistory(Hands& hands)
    {
        storeSteamResult(hands.journal(), {"Annie", "<b>Bo", "민준"}, {4, 5, 1}, "france");
        storeSteamResult(hands.journal(), {"Ann", "<b>Bo", "Cy", "Di", "Ed", "Flo"}, {10, 6, 1, 2, 3, 4});
        hands.relaunch().shoot("archive-home").tap("Search");
    }

    static void chooseFile(Hands& hands, const QString& button, const QString& path)
    {
        hands.tap(button);
        QDialog* dialog = hands.window().findChildren<QFileDialog*>().back();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->accept();
        hands.tap("Plays");
    }

private slots:
    void anEmptyHistorySaysSo()
    {
        Hands hands;
        VERIFY_CONTAINS(hands.tap("Search").screenText(), "No plays found");
        VERIFY_CONTAINS(hands.tap("Players").tap("Statistics").tap("Head to head").screenText(), "No finished plays");
        QVERIFY(hands.tap("Home").button("Search"));
    }

    void aPlayIsFoundSteppedThroughAndPlayedAgain()
    {
        Hands hands;
        openHistory(hands);
        hands.shoot("archive-plays").fill("Search", "fran");
        QCOMPARE(hands.window().size(), QSize(1280, 720));
        QVERIFY(!hands.screenText().contains("Rust Belt"));
        const int count = OpenPlay(hands.journal(), hands.journal().plays().back().uuid).play().count();
        for (int step = 0; step < count; ++step)
            hands.tap("Back");
        VERIFY_CONTAINS(hands.screenText(), "At the start");
        VERIFY_CONTAINS(hands.tap("Next").screenText(), "Entry 1 of");
        hands.tap("Rematch");
        QCOMPARE(hands.play().count(), 0);
        QCOMPARE(hands.play().state().moment().round, 1);
        QCOMPARE(hands.play().state().variant(), "France");
        hands.tap("Home").tap("Search").tapCell("Past plays", 1, 0).tap("Open");
        QCOMPARE(hands.play().players().count(), 6);
    }

    void aDeletedPlayIsNotResumedAndCanComeBack()
    {
        Hands hands;
        hands.open(newSteamTable().play()).tap("Home").tap("Search").tap("Delete").tap("Undo");
        QCOMPARE(hands.journal().plays().size(), 1);
        hands.tap("Delete").relaunch();
        QVERIFY(!hands.window().playScreen());
        hands.tap("Search").pick("Status", "Deleted").tap("Bring back");
        QCOMPARE(hands.journal().plays().size(), 1);
    }

    void mergedPlayersShareTheirStatistics()
    {
        Hands hands;
        openHistory(hands);
        hands.tap("Players").tapCell("People", 2, 0).pick("Same person as", "Ann").tap("Merge");
        hands.fill("Name", "Anna").tap("Rename").shoot("archive-players");
        VERIFY_CONTAINS(hands.screenText(), "<b>Bo, Age of Steam | 2 | 1 | 1");
        VERIFY_CONTAINS(hands.tap("Statistics").shoot("archive-statistics").screenText(),
                        "Anna, Age of Steam | 2 | 1 | 30 | 21.0");
        VERIFY_CONTAINS(hands.tap("By map").screenText(), "France, Age of Steam | 1 | – | 15 | 10.0");
    }

    void everyExportWritesItsFile()
    {
        const QTemporaryDir folder;
        Hands hands;
        openHistory(hands);
        chooseFile(hands, "PNG sheet", folder.filePath("a.png"));
        const QImage sheet(folder.filePath("a.png"));
        QCOMPARE(sheet.pixelColor(0, 0), QColor(Qt::white));
        chooseFile(hands, "PDF sheet", folder.filePath("a.pdf"));
        if (const QString shots = qEnvironmentVariable("TABLESIDE_SHOTS"); !shots.isEmpty()) {
            sheet.save(shots + "/archive-sheet.png");
            writeFile(shots + "/archive-sheet.pdf", readFile(folder.filePath("a.pdf")));
        }
        QVERIFY(readFile(folder.filePath("a.pdf")).trimmed().endsWith("%%EOF"));
        chooseFile(hands, "Export CSV", folder.filePath("a.csv"));
        QCOMPARE(readFile(folder.filePath("a.csv")).count('\n'), 10);
        chooseFile(hands, "BG Stats file", folder.filePath("a.bgsplay"));
        VERIFY_CONTAINS(hands.screenText(), "has not been tried");
        hands.tap("BG Stats link");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "createPlay");
        chooseFile(hands, "Restore", folder.filePath("a.csv"));
        VERIFY_CONTAINS(hands.screenText(), "not a Tableside backup");
        chooseFile(hands, "Back up", folder.filePath("a.backup"));

        Hands other;
        chooseFile(other.tap("Search"), "Restore", folder.filePath("a.backup"));
        VERIFY_CONTAINS(other.screenText(), "Won by Ann");
    }

    void aPlayerIsListedWithNoGame()
    {
        Hands hands;
        openHistory(hands);
        QVERIFY(!hands.tap("Players").screenText().contains("Another game"));
    }
};

TABLESIDE_SUITE(ArchiveScreenTest)

} // namespace tableside

#include "archive_test.moc"
