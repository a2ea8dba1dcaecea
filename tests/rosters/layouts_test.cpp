#include "rosters/roster.h"
#include "support/list_layouts.h"
#include "support/roster_xml.h"
#include "support/sample_lists.h"
#include "support/suite.h"

namespace tableside::warhammer {

class LayoutsTest : public QObject
{
    Q_OBJECT

    // A list without statistics always lacks those, so only its other warnings are of interest.
    static QString warningsOf(const Army& army)
    {
        Texts all = army.warnings;
        for (const Unit& unit : army.units)
            all += unit.warnings;
        all.removeIf([](const Text& each) {
            return each.toString().contains(" given for: ") || each.toString().contains("shared out");
        });
        return Text::join(all, "\n").toString();
    }

    // "Marshal 1>2; Wardens 5": each unit's models, and the place from 1 of the unit that it leads.
    static QString sizesOf(const Army& army)
    {
        QStringList units;
        for (const Unit& unit : army.units) {
            units << unit.name + u' ' + QString::number(unit.models) +
                         (unit.leads ? u'>' + QString::number(*unit.leads + 1) : QString());
        }
        return units.join("; ");
    }

    static UnitSources wardensWith(const QStringList& weapons)
    {
        QString profiles;
        for (const QString& weapon : weapons)
            profiles += xml::selection("upgrade", 1, weapon, xml::gun(weapon));
        const QString statline = xml::statline("Wardens", "6|4|3+|2|6+|2");
        return {readRoster(xml::roster(xml::selection("model", 1, "Wardens", statline, profiles))).units};
    }

private slots:
    void everyLayoutGivesTheSameArmy_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<bool>("saysWhoLeads");
        QTest::addColumn<bool>("saysWhoCarries");
        for (const ListLayout& layout : textLayouts())
            QTest::newRow(layout.name) << layout.text << layout.saysWhoLeads << layout.saysWhoCarries;
    }

    void everyLayoutGivesTheSameArmy()
    {
        QFETCH(const QByteArray, list);
        QFETCH(const bool, saysWhoLeads);
        QFETCH(const bool, saysWhoCarries);
        const Army army = readRoster(list);
        QCOMPARE(warningsOf(army), "");
        QCOMPARE(QStringList({army.name, army.faction, army.detachment}).join(u'|'), "Dawn Patrol|Guard|Night Watch");
        QCOMPARE(army.points, 1150);
        QCOMPARE(sizesOf(army), saysWhoLeads ? "Marshal 1>2; Wardens 5; Wagon 1" : "Marshal 1; Wardens 5; Wagon 1");
        QVERIFY(army.units[0].ability("Warlord") && army.units[0].ability("Old Medal"));
        QCOMPARE(xml::loadoutsOf(army.units[0]), "1 Sabre");
        if (saysWhoCarries)
            QCOMPARE(xml::loadoutsOf(army.units[1]).toLower(), "4 knife+rifle; 1 sabre");
        else
            VERIFY_CONTAINS(Text::join(army.units[1].warnings).toString(), "shared out");
        QCOMPARE(xml::loadoutsOf(army.units[2]), "1 Cannon+Cannon+Wheels");
    }

    void aUnitHasItsModels_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("loadouts");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QString& lines, const QString& loadouts,
                            const QString& warning = {}) { QTest::newRow(name) << lines << loadouts << warning; };
        row("a mascot without indents", "• 1x Mascot\n• 3x Hound\n• 3x Jaws\n3x Claws",
            "2 Claws+Jaws; 1 Claws+Jaws+Mascot");
        row("a bullet on every line", "• 1x Reeve\n• 1x Sabre\n• 4x Warden\n• 4x Rifle", "4 Rifle; 1 Sabre", "a guess");
        row("no bullets", "1x Reeve\n1x Sabre\n4x Warden\n4x Rifle", "4 Rifle; 1 Sabre", "a guess");
        row("a weapon named like the unit", "• 2x Warden gun\n• 1x Hull", "1 Hull+Warden gun+Warden gun");
        row("models that cannot be told", "• 1x Chief\n• 3x Hound", "1 Chief+Hound+Hound+Hound", "indents");
        row("only models", "• 1x Warden Prime\n• 4x Warden", "4 ; 1 ");
        row("only weapons", "  • 5x Axe", "5 Axe", "taken to be 5");
        row("drones", "  • Fists\n  • 2x Gun Drone\n    • 2x Carbine", "1 Carbine+Carbine+Fists");
        row("models named for their weapons", ". 4x Axe and gun: 4x Axe, 4x Gun\n. Heavy gun: Gun", "4 Axe+Gun; 1 Gun");
        row("a model with no choices", ". 3x Warden\n. Warden Prime: Axe", "3 ; 1 Axe");
        row("a choice that is no weapon", "  • Oath: Silence\n  • 1x Axe", "1 Axe");
    }

    void aUnitHasItsModels()
    {
        QFETCH(const QString, lines);
        QFETCH(const QString, warning);
        const Army army = readRoster("Wardens (80 points)\n" + lines.toUtf8());
        QTEST(xml::loadoutsOf(army.units[0]), "loadouts");
        VERIFY_CONTAINS(warningsOf(army), warning);
        if (warning.isEmpty())
            QVERIFY2(!warningsOf(army).contains("model"), qPrintable(warningsOf(army)));
    }

    void aWeaponOnTheUnitsLineIsForAllItsPlainModels()
    {
        const UnitSources sources = wardensWith({"Rifle", "Knife", "Sabre", "Gun turret"});
        const auto loadouts = [&](const QByteArray& list) {
            return xml::loadoutsOf(readRoster(list, sources).units[0]);
        };
        QCOMPARE(loadouts("5x Wardens (80 pts): Rifle"), "5 Rifle");
        QCOMPARE(loadouts("5x Wardens (80 pts): Rifle, 5 with Knife"), "5 Knife+Rifle");
        QCOMPARE(loadouts("5x Wardens (80 pts): Rifle\n• 1x Reeve: Sabre\n• 4x Warden"), "4 Rifle; 1 Sabre");
        QCOMPARE(loadouts("5x Wardens (80 pts): Lamp, 5 with Rifle"), "4 Rifle; 1 Lamp+Rifle");
        QCOMPARE(loadouts("5x Wardens (80 pts): Gun turret, Rifle"), "4 Rifle; 1 Gun turret+Rifle");
        QCOMPARE(loadouts("5x Wardens (80 pts): 2x Rifle"), "3 ; 2 Rifle");
    }

    void aTitleMayBeASectionsNameAndAPluralMayBeIrregular()
    {
        const Army army = readRoster("Swarm (90 points)\n\nINFANTRY\n\nSentries (90 points)\n  • 5x Sentry");
        QCOMPARE(army.name, "Swarm");
        QCOMPARE(xml::loadoutsOf(army.units[0]), "5 ");
    }

    void groupsThatOverlapAreTotals()
    {
        const Army army = readRoster("3x Wardens (80 pts)\n3 with Knife\n2 with Rifle");
        QCOMPARE(xml::loadoutsOf(army.units[0]), "2 Knife+Rifle; 1 Knife");
    }

    void theStatisticsSayWhetherAnAndJoinsTwoWeapons()
    {
        const QByteArray list = "Wardens (80 points)\n• 2 Wardens with Axe and claw";
        QCOMPARE(xml::loadoutsOf(readRoster(list, wardensWith({"Axe and claw"})).units[0]), "2 Axe and claw");
        QCOMPARE(xml::loadoutsOf(readRoster(list, wardensWith({"Axe", "Claw"})).units[0]), "2 Axe+Claw");
    }

    void aLeaderJoinsTheNamesakeThatTheListCounts()
    {
        const auto read = [](const QByteArray& leading, const QByteArray& attached = {}) {
            return readRoster("1x Marshal (70 pts)\n" + leading + "\n5x Wardens (80 pts)\n9x Wardens (90 pts)\n" +
                              attached);
        };
        QCOMPARE(read("Leading Wardens[1]").units[0].leads, 1);
        QCOMPARE(read("Supporting Wardens[2]").units[0].leads, 2);
        QCOMPARE(read("Leading Wardens", "  Attached to Marshal").units[0].leads, 2);
        QCOMPARE(read("Attached to Wardens[2]").units[0].leads, 2);
        VERIFY_CONTAINS(warningsOf(read("Leading Wardens")), "which “Wardens” it joins");
        VERIFY_CONTAINS(warningsOf(read("Leading Wardens[3]")), "not in the list");
    }

    void aPlayersNotesAreQuotedAndChangeNothing()
    {
        const Army army = readRoster(
            "Round 2\n\n" +
            textLayout("app").replace("(80 points)", "(80 points) hold the hill").replace("Cannon", "Cannon <- new") +
            "\nI think Wardens (80 points) are dear");
        QCOMPARE(sizesOf(army), "Marshal 1>2; Wardens 5; Wagon 1");
        QCOMPARE(xml::loadoutsOf(army.units[2]), "1 Cannon+Cannon+Wheels");
        for (const char* note : {"“Round 2”", "“hold the hill”", "“new”", "are dear”"})
            VERIFY_CONTAINS(warningsOf(army), QString::fromUtf8(note));
        QCOMPARE(readRoster(textLayout("ListForge").replace("Points)", "Points) for Friday")).faction, "Guard");
        QCOMPARE(readRoster("My list (2000 points) is below\nThanks\n" + textLayout("app")).name, "Dawn Patrol");
    }

    void theModelsOfAnUnreadUnitDoNotGoToTheOneAbove()
    {
        const Army army = readRoster(textLayout("app").replace("Wardens (80 points)", "Wardens (80 pionts)"));
        QCOMPARE(sizesOf(army), "Marshal 1; Wagon 1");
        VERIFY_CONTAINS(warningsOf(army), "pionts");
        VERIFY_CONTAINS(warningsOf(army), "add up to 1070");
    }

    void aListWithStatisticsKeepsThem_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QStringList>("rules");
        QTest::newRow("web page") << battleScribePage() << QStringList{"Nobody sleeps.", "Lamps out.\nDoors shut."};
        QTest::newRow("Rosterizer") << rosterizerRegistry() << QStringList{"Lamps out."};
        QTest::newRow("Rosterizer, zipped") << zipOf(rosterizerRegistry()) << QStringList{"Lamps out."};
    }

    void aListWithStatisticsKeepsThem()
    {
        QFETCH(const QByteArray, list);
        const Army army = readRoster(list);
        QStringList rules;
        for (const Ability& rule : army.rules)
            rules << rule.text;
        QTEST(rules, "rules");
        QCOMPARE(
            firstMismatch(toJson(army), json("{'name': 'Dawn & Dusk', 'faction': 'Guard', 'detachment': 'Night Watch',"
                                             "'points': 1080, 'warnings': [], 'units': ["
                                             "{'points': 80, 'warnings': [], 'profiles': ["
                                             " {'models': 4, 'M': 6, 'W': 2, 'invulnerable': null},"
                                             " {'models': 1, 'W': 3, 'invulnerable': 4}], 'weapons': ["
                                             " {'models': 1, 'S': 7, 'modeOf': 'Arc gun'},"
                                             " {'models': 1, 'S': 8, 'modeOf': 'Arc gun'},"
                                             " {'models': 4, 'range': 24, 'AP': -1, 'abilities': ['Heavy']}]},"
                                             "{'points': 1000, 'warnings': [], 'profiles': [{'models': 3, 'T': 5}],"
                                             " 'weapons': [{'models': 3, 'skill': 4, 'melee': true}]}]}")),
            "");
    }

    void aRosterFilesDataErrorsAreMended()
    {
        using namespace xml;
        const QString profile = statline("Warden", "6|4|3+|2|6+|2");
        const QString models =
            selection("model", 1, "Reeve", profile) + selection("upgrade", 1, "Shield", profile) +
            selection("upgrade", 4, "Warden", profile, selection("upgrade", 4, "Rifle", gun("Rifle"))) +
            selection("upgrade", -1, "Kite", gun("Darts"));
        const Army army = readRoster(roster(selection("unit", 1, "Wardens", {}, models)));
        QCOMPARE(loadoutsOf(army.units[0]), "4 Rifle; 1 ");
        VERIFY_CONTAINS(warningsOf(army), "“Kite” has a count");
    }

    void otherGamesAndPagesAreRefused()
    {
        VERIFY_REFUSED(readRoster("<html><body><p>Sign in</p></body></html>"), "web page");
        VERIFY_REFUSED(readRoster(battleScribePage().replace("10th", "9th")), "9th edition");
        VERIFY_REFUSED(readRoster(textLayout("BattleScribe").replace("10th", "9th")), "9th edition");
        VERIFY_REFUSED(readRoster(rosterizerRegistry().replace("40k", "40k 9e")), "9th edition");
        VERIFY_REFUSED(readRoster(rosterizerRegistry().replace("Warhammer 40k", "Tiddlywinks")), "another game");
        VERIFY_REFUSED(readRoster(rosterizerRegistry().replace("\"quantity\":4", "\"quantity\":4000")),
                       "from 0 to 1000");
        VERIFY_REFUSED(readRoster("<html>" + QByteArray("<li>").repeated(70)), "64 levels");
    }
};

TABLESIDE_SUITE(LayoutsTest)

} // namespace tableside::warhammer

#include "layouts_test.moc"
