#include "files/input.h"
#include "rosters/roster.h"
#include "support/roster_xml.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace tableside::warhammer {

class PastedTest : public QObject
{
    Q_OBJECT

    static QByteArray fromTheApp()
    {
        return "Dawn Patrol (150 points)\nGuard\nStrike Force (2,000 points)\nCHARACTERS\n"
               "Marshal (70 points)\n  • Warlord\n  • 1x Sabre\n  • Enhancement: Old Medal\n"
               "Wardens (80 points)\n  • 1x Reeve\n    • 1x Sabre\n  • 4x Warden\n    • 4x Rifle\n      8x Knife\n"
               "Exported with App Version: v1";
    }

    // Its group of options links to itself, and one link leads nowhere.
    static void writeCatalogue(const QString& folder, const QString& toughness)
    {
        const QString text =
            "<catalogue id='c' name='Guard'>"
            "<entryLinks><entryLink name='Wardens' targetId='w'/></entryLinks>"
            "<sharedRules><rule id='f' name='Feel No Pain'/></sharedRules>"
            "<sharedSelectionEntries><selectionEntry id='w' name='Wardens' type='unit'><profiles>%1</profiles>"
            "<infoLinks><infoLink targetId='f'><modifiers><modifier type='append' field='name' "
            "value='5+'/></modifiers></infoLink></infoLinks>"
            "<entryLinks><entryLink type='selectionEntryGroup' "
            "targetId='g'/></entryLinks></selectionEntry></sharedSelectionEntries>"
            "<sharedSelectionEntryGroups><selectionEntryGroup id='g'><selectionEntries>"
            "<selectionEntry name='Rifle'><profiles>%2</profiles></selectionEntry>"
            "<selectionEntry name='Cannon'><profiles>%3</profiles></selectionEntry></selectionEntries>"
            "<entryLinks><entryLink type='selectionEntryGroup' targetId='g'/><entryLink name='Knife' "
            "targetId='gone'/></entryLinks>"
            "</selectionEntryGroup></sharedSelectionEntryGroups></catalogue>";
        writeFile(folder + "/guard.cat", text.arg(xml::statline("Warden", "6|" + toughness + "|3+|2|6+|2"),
                                                  xml::gun("Rifle"), xml::gun("Cannon"))
                                             .toUtf8());
    }

private slots:
    void everyStyleGivesTheSameUnits_data()
    {
        QTest::addColumn<QByteArray>("list");
        const QByteArray header = "++++\n+ FACTION KEYWORD: Guard\n+ TOTAL ARMY POINTS: 150pts\n++++\n";
        const QByteArray marshal = "Char1: 1x Marshal (70 pts): Warlord, Sabre\nEnhancement: Old Medal (+15 pts)\n";
        QTest::newRow("app") << fromTheApp();
        QTest::newRow("hollow bullets") << fromTheApp().replace("    •", "  ◦").replace("      8x", "  ◦ 8x");
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + fromTheApp().replace("\n", "\r\n");
        QTest::newRow("no-break spaces") << fromTheApp().replace(" ", "\u00a0");
        QTest::newRow("from a chat") << "```text\n" + fromTheApp() + "\n```";
        QTest::newRow("quoted in a mail") << "> " + fromTheApp().replace("\n", "\n> ");
        QTest::newRow("letter case") << fromTheApp().replace("points", "POINTS").replace("x ", "X ");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(QString::fromUtf8(fromTheApp())));
        QTest::newRow("New Recruit") << QByteArray("Guard - Dawn Patrol - [150 pts]\n## Infantry [150 pts]\n"
                                                   "Marshal [70 pts]: Warlord, Sabre\nWardens [80 pts]:\n• 1x Reeve: "
                                                   "Sabre\n• 4x Warden: Rifle, 2 knives (2x Knife)");
        QTest::newRow("WTC compact") << header + marshal + "5x Wardens (80 pts): 1 with Sabre, 4 with Rifle, 2x Knife";
        QTest::newRow("WTC") << header + marshal +
                                    "5x Wardens (80 pts)\n• 1x Reeve: Sabre\n• 4x Warden\n  4 with Rifle, 2x Knife";
        QTest::newRow("GW style") << header +
                                         "1x Marshal (70 pts)\n• 1x Sabre\n• Old Medal (+15 pts)\n5x Wardens (80 pts)\n"
                                         "• 1x Reeve\n    • 1x Sabre\n    • Reeve\n• 4x Warden\n    • 4x Rifle\n    • "
                                         "8x Knife\n    • 4x Warden";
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
            const Army army = readRoster(fromTheApp().replace("Dawn Patrol", title));
            QCOMPARE(army.name, QString::fromUtf8(title));
            QCOMPARE(army.units.size(), 2);
            QCOMPARE(army.points, 150);
        }
    }

    void anAttachedLeaderJoinsItsBodyguard()
    {
        const Army army = readRoster(fromTheApp()
                                         .replace("CHARACTERS", "Attached Unit 1")
                                         .replace("  • Warlord", "• Attached as: Leader")
                                         .replace("(80 points)", "(80 points)\n• Attached as: Bodyguard"));
        QCOMPARE(army.units[0].leads, 1);
        QCOMPARE(army.units[1].models, 5);
    }

    void whatIsUnclearIsAWarning()
    {
        const Army army =
            readRoster(fromTheApp().replace("4x Rifle", "3x Rifle\n      1x Cannon\nWho knows").replace("150", "160"));
        QCOMPARE(xml::loadoutsOf(army.units[1]), "3 Knife+Knife+Rifle; 1 Cannon+Knife+Knife; 1 Sabre");
        VERIFY_CONTAINS(Text::join(army.units[1].warnings).toString(), "shared out");
        VERIFY_CONTAINS(Text::join(army.units[1].warnings).toString(), "Who knows");
        VERIFY_CONTAINS(Text::join(army.warnings).toString(), "add up to 150");
        VERIFY_CONTAINS(Text::join(readRoster(fromTheApp().replace("  ", "")).units[1].warnings).toString(), "indents");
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
        Army army = readRoster(fromTheApp(), {{}, loadCatalogue(folder.path())});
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
                readRoster(fromTheApp(), {{}, loadCatalogue(folder.path(), folder.filePath("cache"), count)}));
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
