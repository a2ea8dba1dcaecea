#include "files/input.h"
#include "rosters/roster.h"
#include "rules/warhammer/army/army_edits.h"
#include "rules/warhammer/army/loadout_edits.h"
#include "rules/warhammer/army/sheet_edits.h"
#include "support/roster_xml.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace tableside::warhammer {

class ArmyRulesTest : public QObject
{
    Q_OBJECT

    static QString rule(const QString& name, const QString& text)
    {
        return QString("<rule name='%1'><description>%2</description></rule>").arg(name, text);
    }

    static QString rules(const QString& each) { return "<rules>" + each + "</rules>"; }

    static QString namesOf(const QList<Ability>& abilities)
    {
        QStringList names;
        for (const Ability& ability : abilities)
            names << ability.name;
        return names.join(", ");
    }

    static QString hero(const QString& name, const QString& wargear, const QString& shared = {})
    {
        return xml::selection("model", 1, name, xml::statline(name, "6|4|3+|5|6+|1"), wargear, rules(shared));
    }

    static QString item(const QString& name, const QString& text, int number = 1)
    {
        return xml::selection("upgrade", number, name, xml::ability(name, text));
    }

    static Army squadWith(const QString& onModels, const QString& onUnit = {})
    {
        const QString rifles = xml::selection("upgrade", 5, "Rifle", xml::gun("Rifle"));
        return readRoster(xml::roster(xml::selection(
            "unit", 1, "Wardens", xml::statline("Warden", "6|4|3+|2|6+|1") + xml::ability("Drill", "They march."),
            xml::selection("model", 5, "Warden", {}, rifles + onModels) + onUnit)));
    }

    static QString bearersOf(const Unit& unit)
    {
        QStringList parts;
        for (const Loadout& loadout : unit.loadouts)
            parts << (QString::number(loadout.models) + u' ' + loadout.abilities.join(u'+')).trimmed();
        return parts.join("; ");
    }

private slots:
    void theArmyHasEachOfItsRulesOnce()
    {
        const QString vigil = rule("Vigil", "Units from your army keep watch.");
        const QString core = rule("Deep Strike", "Units from your army drop in.") + rule("Lethal Hits", "Explained.");
        const QString detachment =
            xml::selection("upgrade", 1, "Detachment", {},
                           xml::selection("upgrade", 1, "Night Watch", xml::ability("Lamps", "They shine."), {},
                                          rules(rule("Curfew", "Nobody leaves.") + core)));
        const Army army =
            readRoster(xml::roster(detachment + hero("Marshal", {}, vigil + core + rule("Loner", "He sulks.")) +
                                   hero("Herald", {}, vigil))
                           .replace("</force>", rules(rule("Muster", "All gather.")).toUtf8() + "</force>"));
        QCOMPARE(army.detachment, "Night Watch");
        QCOMPARE(namesOf(army.rules), "Muster, Curfew, Lamps, Vigil");
        QCOMPARE(namesOf(army.units[0].abilities), "Vigil, Deep Strike, Loner");
        QCOMPARE(readArmy(Reader(toJson(army))).rules, army.rules);
    }

    void aPastedListNamesItsDetachment_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("detachment");
        const QString title = "Dawn (80 points)\nGuard\n";
        QTest::newRow("after the size") << title + "Strike Force (2000 points)\nNight Watch"
                                        << "Night Watch";
        QTest::newRow("before the size") << title + "Night Watch\nStrike Force (2000 points)"
                                         << "Night Watch";
        QTest::newRow("none") << title + "Strike Force (2000 points)"
                              << "";
        QTest::newRow("11th edition") << title + "Strike Force (2000 points)\nDusk and Dawn (3 Detachment Points)"
                                      << "Dusk and Dawn";
        QTest::newRow("tournament") << "+ DETACHMENT: Night Watch (Curfew)"
                                    << "Night Watch";
        QTest::newRow("New Recruit") << "## Configuration\nDetachment Choice: Night Watch\n## Troops"
                                     << "Night Watch";
    }

    void aPastedListNamesItsDetachment()
    {
        QFETCH(const QString, head);
        QTEST(readRoster(head.toUtf8() + "\n5x Wardens (80 pts): 5 with Rifle").detachment, "detachment");
    }

    void aCatalogueGivesThePastedListItsRules()
    {
        const auto entry = [](const QString& type, const QString& name, const QString& inside) {
            return QString("<selectionEntry id='%2' type='%1' name='%2'>%3</selectionEntry>").arg(type, name, inside);
        };
        const auto entries = [](const QString& each) { return "<selectionEntries>" + each + "</selectionEntries>"; };
        const QString detachments = entry("upgrade", "Dusk and Dawn", rules(rule("Twilight", "It dims."))) +
                                    entry("upgrade", "Night Watch", rules(rule("Curfew", "Nobody leaves."))) +
                                    entry("upgrade", "Day Watch", rules(rule("Noon", "It glares.")));
        const QString marshal = rules(rule("Vigil", "Units from your army keep watch.")) +
                                entries(entry("upgrade", "Old Medal",
                                              "<profiles>" + xml::ability("Old Medal", "It gleams.") + "</profiles>"));
        const QTemporaryDir folder;
        writeFile(folder.filePath("guard.cat"), QString("<catalogue name='Guard'>%1</catalogue>")
                                                    .arg(entries(entry("upgrade", "Detachment", entries(detachments)) +
                                                                 entry("model", "Marshal", marshal)))
                                                    .toUtf8());
        const Army army =
            readRoster("+ DETACHMENT: Dusk and Dawn and Night Watch\n1x Marshal (70 pts)\nEnhancement: Old Medal",
                       {{}, loadCatalogue(folder.path())});
        QCOMPARE(namesOf(army.rules), "Vigil, Twilight, Curfew");
        QCOMPARE(army.units[0].ability("Old Medal")->text, "It gleams.");
    }

    void wargearOnSomeModelsStaysWithThem()
    {
        const QString text = "The bearer hides.";
        QCOMPARE(bearersOf(squadWith(item("Pavise", text, 2)).units[0]), "3; 2 Pavise");
        QCOMPARE(bearersOf(squadWith(item("Pavise", text, 5)).units[0]), "5");
        QCOMPARE(bearersOf(squadWith({}, item("Pavise", text)).units[0]), "4; 1 Pavise");
        QCOMPARE(bearersOf(squadWith({}, item("Chant", "This unit sings.")).units[0]), "5");
        const QJsonObject json = toJson(squadWith(item("Pavise", text)));
        QVERIFY(!json["units"][0]["loadouts"][0].toObject().contains("abilities"));
        QCOMPARE(bearersOf(readArmy(Reader(json)).units[0]), "4; 1 Pavise");
    }

    void editsKeepAnAbilityWithItsBearers()
    {
        Army army = squadWith(item("Pavise", "The bearer hides."));
        edit::changeUnit(army, 0, [](Unit& unit) { edit::setWeaponCount(unit, 0, 10); });
        edit::changeUnit(army, 0, [](Unit& unit) { edit::renameAbility(unit, 1, "Mantlet"); });
        QCOMPARE(bearersOf(army.units[0]), "4; 1 Mantlet");
        edit::changeUnit(army, 0, [](Unit& unit) { edit::setLoadoutModels(unit, 1, 0); });
        QCOMPARE(namesOf(army.units[0].abilities), "Drill");
    }

    void aChangeThatTheProfileHoldsIsMarked_data()
    {
        QTest::addColumn<QString>("builder");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isInProfile");
        const QString adds = "Add 4 to the bearer’s Wounds characteristic.";
        const QString newRecruit = "https://newrecruit.eu";
        QTest::newRow("New Recruit") << newRecruit << "Marshal" << adds << true;
        QTest::newRow("BattleScribe") << ""
                                      << "Marshal" << adds << false;
        QTest::newRow("named in the profile") << ""
                                              << "Marshal (Old Medal)" << adds << true;
        QTest::newRow("under a condition") << newRecruit << "Marshal"
                                           << "Once per battle, it gleams. " + adds << false;
        QTest::newRow("for the whole unit") << newRecruit << "Marshal"
                                            << "Add 4 to the Toughness characteristic of the bearer’s unit." << false;
    }

    void aChangeThatTheProfileHoldsIsMarked()
    {
        QFETCH(const QString, builder);
        QFETCH(const QString, name);
        QFETCH(const QString, text);
        const Army army = readRoster(xml::roster(hero(name, item("Old Medal", text)))
                                         .replace("<roster ", "<roster generatedBy='" + builder.toUtf8() + "' "));
        QTEST(readArmy(Reader(toJson(army))).units[0].abilities[0].isInProfile, "isInProfile");
    }

    void theReportOfWhatWasReadIsNeitherStrayNorKept()
    {
        const Reader fields(json("{'units': [], 'reading': {'read': 1, 'unread': ['Drill']}}"));
        QVERIFY(!toJson(readArmy(fields)).contains("reading"));
        QVERIFY(fields.strayKeys().isEmpty());
    }

    void realListsHaveTheirDetachments()
    {
        const QStringList lists = outsideCases("rosters", "10-*");
        if (lists.isEmpty())
            QSKIP("The outside cases are absent.");
        for (const QString& list : lists) {
            const Army army = readRoster(readFile(list));
            QVERIFY2(!army.detachment.isEmpty(), qPrintable(list));
            QVERIFY2(list.endsWith(".txt") || !army.rules.isEmpty(), qPrintable(list));
        }
    }
};

TABLESIDE_SUITE(ArmyRulesTest)

} // namespace tableside::warhammer

#include "army_rules_test.moc"
