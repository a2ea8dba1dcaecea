#include "files/input.h"
#include "rosters/roster.h"
#include "support/roster_xml.h"
#include "support/sample_lists.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace tableside::warhammer {

class PastedTest : public QObject
{
    Q_OBJECT

    static void writeCatalogue(const QString& folder, const QString& toughness)
    {
        writeFile(folder + "/guard.cat", sampleCatalogue(toughness));
    }

private slots:
    void everyStyleGivesTheSameUnits_data()
    {
        QTest::addColumn<QByteArray>("list");
        for (const auto& [style, list] : listsInEachStyle())
            QTest::newRow(style) << list;
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + listFromTheApp().replace("\n", "\r\n");
        QTest::newRow("no-break spaces") << listFromTheApp().replace(" ", "\u00a0");
        QTest::newRow("quoted in a mail") << "> " + listFromTheApp().replace("\n", "\n> ");
        QTest::newRow("letter case") << listFromTheApp().replace("points", "POINTS").replace("x ", "X ");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE)(QString::fromUtf8(listFromTheApp())));
    }

    void everyStyleGivesTheSameUnits()
    {
        QFETCH(QByteArray, list);
        const Army army = readRoster(list);
        QCOMPARE(Text::join(army.warnings).toString(), "");
        QCOMPARE(army.points, 150);
        QCOMPARE(army.faction, "Guard");
        QCOMPARE(army.units.size(), 2);
        QCOMPARE(xml::loadoutsOf(army.units[0]), "1 Sabre");
        QCOMPARE(xml::loadoutsOf(army.units[1]), "4 Knife+Knife+Rifle; 1 Sabre");
        VERIFY_CONTAINS(Text::join(army.units[1].warnings).toString(), "No statistics");
    }

    void anArmyMayBeCalledAnything()
    {
        for (const QByteArray title : {"10x Wardens", "#1 list", "++ Doom ++", "Incursion", "Horus Heresy veterans"}) {
            const Army army = readRoster(listFromTheApp().replace("Dawn Patrol", title));
            QCOMPARE(army.name, QString::fromUtf8(title));
            QCOMPARE(army.units.size(), 2);
            QCOMPARE(army.points, 150);
        }
    }

    void anAttachedLeaderJoinsItsBodyguard()
    {
        const Army army = readRoster(listFromTheApp()
                                         .replace("CHARACTERS", "Attached Unit 1")
                                         .replace("  • Warlord", "• Attached as: Leader")
                                         .replace("(80 points)", "(80 points)\n• Attached as: Bodyguard"));
        QCOMPARE(army.units[0].leads, 1);
        QCOMPARE(army.units[1].models, 5);
    }

    void whatIsUnclearIsAWarning()
    {
        const Army army = readRoster(
            listFromTheApp().replace("4x Rifle", "3x Rifle\n      1x Cannon\nWho knows").replace("150", "160"));
        QCOMPARE(xml::loadoutsOf(army.units[1]), "3 Knife+Knife+Rifle; 1 Cannon+Knife+Knife; 1 Sabre");
        VERIFY_CONTAINS(Text::join(army.units[1].warnings).toString(), "shared out");
        VERIFY_CONTAINS(Text::join(army.units[1].warnings).toString(), "Who knows");
        VERIFY_CONTAINS(Text::join(army.warnings).toString(), "add up to 150");
    }

    void otherGamesAndHugeListsAreRefused()
    {
        VERIFY_REFUSED(readRoster("Wardens [4 PL, 80pts]"), "9th edition");
        VERIFY_REFUSED(readRoster("Host (100 points)\nDrops: 2"), "another game");
        VERIFY_REFUSED(readRoster(QByteArray("1x Marshal (70 pts)\n").repeated(mostUnits + 1)), "200 units");
        VERIFY_REFUSED(readRoster("1x Marshal (70 pts): " + QByteArray("a (").repeated(70)), "64 levels");
    }

    void aCatalogueOrASavedUnitFillsOnlyWhatTheListNames()
    {
        const QTemporaryDir folder;
        writeCatalogue(folder.path(), "4");
        writeFile(folder.filePath("broken.json"), "{\"catalogue\": ");
        Army army = readRoster(listFromTheApp(), {{}, loadCatalogue(folder.path())});
        VERIFY_CONTAINS(Text::join(army.warnings).toString(), "broken.json");
        VERIFY_CONTAINS(Text::join(army.units[0].warnings).toString(), "No unit of this name");
        VERIFY_CONTAINS(Text::join(army.units[1].warnings).toString(), "“Knife” is in a catalogue that is not");
        QCOMPARE(army.units[1].weapons.size(), 1);
        QCOMPARE(army.units[1].profiles[0].feelNoPain, 5);

        army.units[1].profiles[0].toughness = "9";
        const Unit larger =
            readRoster("10x Wardens (160 pts): 10 with rifle", {army.units, loadCatalogue(folder.path())}).units[0];
        QCOMPARE(larger.points, 160);
        QCOMPARE(larger.profiles[0].toughness, "9");
        QCOMPARE(larger.profiles[0].feelNoPain, 5);
        QCOMPARE(larger.weapons[0].models, 10);
    }

    void theIndexIsKeptUntilAFileChanges()
    {
        const QTemporaryDir folder;
        int filesRead = 0;
        const auto filled = [&] {
            const auto count = [&](int, int, const QString&) { return ++filesRead > 0; };
            return toJson(
                readRoster(listFromTheApp(), {{}, loadCatalogue(folder.path(), folder.filePath("cache"), count)}));
        };
        writeCatalogue(folder.path(), "4");
        const QJsonObject first = filled();
        QCOMPARE(filled(), first);
        QCOMPARE(filesRead, 1);
        writeCatalogue(folder.path(), "12");
        QVERIFY(filled() != first);
        VERIFY_REFUSED(loadCatalogue(folder.path(), {}, [](int, int, const QString&) { return false; }), "stopped");
        VERIFY_REFUSED(loadCatalogue(folder.filePath("absent")), "not a folder with catalogues");
    }
};

TABLESIDE_SUITE(PastedTest)

} // namespace tableside::warhammer

#include "pasted_test.moc"
