#include "rosters/modifiers.h"
#include "rosters/name_search.h"
#include "support/catalogue_xml.h"
#include "support/roster_xml.h"
#include "support/suite.h"

namespace tableside::warhammer {

class CatalogueFillTest : public QObject
{
    Q_OBJECT

    static Unit filled(const QString& entry, const QString& list)
    {
        return readRoster(list.toUtf8(), {{}, cat::loaded({cat::file("Guard", {entry})})}).units[0];
    }

    static QString marshal(QStringList parts, const QString& wounds = "4")
    {
        return cat::entry("model", "Marshal", parts << cat::stats("Marshal", "4|3+|" + wounds));
    }

    static QString kite(const QStringList& parts)
    {
        return cat::entry("upgrade", "Kite",
                          parts + QStringList{cat::ability("Kite", "Add 1 to the bearer’s Wounds characteristic.")});
    }

    static QString addsWound(const QStringList& parts = {})
    {
        return cat::modifier("increment", "W", "1", parts, "scope='model' affects='self.entries.profiles.Unit'");
    }

private slots:
    void aModifierChangesAPrintedValue_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("amount");
        QTest::addColumn<QString>("after");
        for (const QString row :
             {"3+ decrement 1 2+", "-1 decrement 1 -2", "6\" increment 2 8\"", "D6 increment 1 D6+1",
              "2D3+1 increment 2 2D3+3", "D6+1 decrement 1 D6", "N/A decrement 1 N/A", "1+ floor 2 2+",
              "14\" ceil 12 12\"", "D6 append +0 D6", "4 set 6 6", "D6 ceil 3 ?", "4 invert 1 ?"}) {
            const QStringList words = row.split(u' ');
            QTest::newRow(qPrintable(row)) << words[0] << words[1] << words[2] << words[3];
        }
    }

    void aModifierChangesAPrintedValue()
    {
        QFETCH(QString, before);
        QFETCH(QString, type);
        QFETCH(QString, amount);
        QTEST(modifiedValue(before, {.type = type, .value = amount}, 1).value_or("?"), "after");
    }

    void wargearAddsAWoundForEachOneTaken()
    {
        const QString entry = marshal({kite({addsWound({cat::forEvery(1, "Kite", "model")})})});
        QCOMPARE(cat::woundsOf(filled(entry, "1x Marshal (70 pts)")), "1 W4");
        QCOMPARE(cat::woundsOf(filled(entry, "1x Marshal (70 pts): 2x Kite")), "1 W6");
        QCOMPARE(cat::woundsOf(filled(entry, "1x Marshal (70 pts): Kite, Kite")), "1 W6");
        QVERIFY(filled(entry, "1x Marshal (70 pts): Kite").ability("Kite")->isInProfile);
        // With no modifier, the ability's text must still be applied in an attack.
        QVERIFY(!filled(marshal({kite({})}), "1x Marshal (70 pts): Kite").ability("Kite")->isInProfile);
    }

    void anEntryCountsOnceThoughTheListNamesEachOfItsProfiles()
    {
        using namespace cat;
        const QString pair =
            entry("upgrade", "Pike and targe", {gun("Pike"), ability("Targe", "It shields."), addsWound()});
        const Unit unit = filled(marshal({pair}), "1x Marshal (70 pts): Pike, Targe");
        QCOMPARE(woundsOf(unit), "1 W5");
        QCOMPARE(xml::loadoutsOf(unit), "1 Pike");
    }

    void aProfileMayAskForWargearOrItsBundle()
    {
        using namespace cat;
        const QString bundle = entry("upgrade", "Maul and targe", {fixedWeapon("Maul"), fixedWeapon("Targe")});
        const QString lord = entry(
            "model", "Lord",
            {bundle, weapon("Pike"),
             stats("Lord", "4|3+|4", {modifier("set", "W", "5", {when("atLeast", 1, "Maul and targe", "self")})})});
        QCOMPARE(woundsOf(filled(lord, "1x Lord (70 pts): Maul, Targe")), "1 W5");
        QCOMPARE(woundsOf(filled(lord, "1x Lord (70 pts): Maul, Pike")), "1 W4");
    }

    void anEnhancementChangesItsBearersWeapons()
    {
        using namespace cat;
        const QString reach = "scope='model' affects='self.entries.recursive.Lamp.profiles.Ranged Weapons'";
        const QString lens = entry("upgrade", "Lens",
                                   {ability("Lens", "It burns."), modifier("increment", "D", "1", {}, reach),
                                    modifier("append", "Keywords", "Lethal Hits", {}, reach)});
        const QString torch = entry("upgrade", "Torch", {keyword("Lamp"), gun("Torch", "1|3+|4|0|D3|Heavy")});
        const Unit unit =
            filled(marshal({lens, torch, weapon("Pike")}), "1x Marshal (70 pts): Torch, Pike\nEnhancement: Lens");
        QCOMPARE(unit.weapons[0].damage, "D3+1");
        QCOMPARE(unit.weapons[0].abilities, QStringList({"Heavy", "Lethal Hits"}));
        QCOMPARE(unit.weapons[1].damage, "1");
        QCOMPARE(unit.ability("Lens")->text, "It burns.");
    }

    void aSharedWeaponDiffersByItsBearer()
    {
        using namespace cat;
        const QString flare =
            entry("upgrade", "Flare",
                  {gun("Flare", "1|4+|4|0|1|-",
                       {modifier("set", "BS", "2+", {when("instanceOf", 1, "Officer", "ancestor")})})});
        QCOMPARE(filled(marshal({flare, keyword("Officer")}), "1x Marshal (70 pts): Flare").weapons[0].skill, "2+");
        QCOMPARE(filled(marshal({flare}), "1x Marshal (70 pts): Flare").weapons[0].skill, "4+");
    }

    void aModifierThatCannotBeJudgedWarns()
    {
        const Unit unit =
            filled(marshal({kite({addsWound({cat::when("before", 1, "any", "self")})})}), "1x Marshal (70 pts): Kite");
        QCOMPARE(cat::woundsOf(unit), "1 W4");
        VERIFY_CONTAINS(Text::join(unit.warnings).toString(), "cannot be worked out");
    }

    void wargearCountedOverAGroupChangesOnlyItsBearers()
    {
        using namespace cat;
        const QString list = "Sentries (90 points)\n  • 5x Sentry\n    ◦ 3x Rifle\n    ◦ 2x Kite\n    ◦ 5x Knife";
        const QString byModifier =
            entry("unit", "Sentries",
                  {stats("Sentry", "4|3+|2"),
                   entry("model", "Sentry", {weapon("Rifle"), weapon("Knife"), kite({addsWound()})})});
        const QString byModel =
            entry("unit", "Sentries",
                  {entry("model", "Sentry w/ kite", {stats("Sentry", "4|3+|3"), weapon("Knife"), kite({})}),
                   entry("model", "Sentry w/ rifle", {stats("Sentry", "4|3+|2"), weapon("Knife"), weapon("Rifle")})});
        for (const QString& entry : {byModifier, byModel}) {
            const Unit unit = filled(entry, list);
            QCOMPARE(woundsOf(unit), "3 W2; 2 W3");
            QCOMPARE(xml::loadoutsOf(unit), "3 Knife+Rifle; 2 Knife");
            QVERIFY(unit.ability("Kite")->isInProfile);
        }
    }

    void wargearStaysWithWhatItComesWith()
    {
        using namespace cat;
        const auto sentry = [](const QString& arms, const QString& wounds, QStringList parts) {
            return entry("model", "Sentry (" + arms + u')',
                         parts << stats("Sentry", "4|3+|" + wounds) << fixedWeapon(arms));
        };
        const QString shield = kite({limit("min", 1)});
        const Unit unit =
            filled(entry("unit", "Sentry",
                         {sentry("Pike", "2", {}), sentry("Maul", "3", {shield}), sentry("Knife", "3", {shield})}),
                   "Sentry (90 points)\n  • 5x Sentry\n    ◦ 3x Pike\n    ◦ 2x Kite\n    ◦ 1x Maul\n    ◦ 1x Knife");
        QCOMPARE(woundsOf(unit), "3 W2; 2 W3");
        QCOMPARE(unit.loadouts.value(0).weapons, QStringList{"Pike"});
        QCOMPARE(unit.loadouts.value(0).models, 3);

        const QString shields = group("Shields", {}, {kite({addsWound()}), weapon("Targe")});
        const Unit either =
            filled(entry("unit", "Sentries", {stats("Sentry", "4|3+|2"), entry("model", "Sentry", {shields})}),
                   "Sentries (90 points)\n  • 2x Sentry\n    ◦ 1x Kite\n    ◦ 1x Targe");
        QCOMPARE(woundsOf(either), "1 W2; 1 W3");
        QCOMPARE(xml::loadoutsOf(either), "1 Targe; 1 ");
    }

    void aProfileIsFoundWhereverItSits()
    {
        using namespace cat;
        const QString hound = entry("model", "Hound", {});
        const QString profile = stats("Hound", "3|6+|7");
        const QString onLink = element("infoLink", "infoLinks", "targetId='far'");
        const QString far = element("infoGroup", "infoGroups", "id='far'", {profile});
        for (const QStringList& parts : {QStringList{group("Pack", {}, {profile, hound})},
                                         {hound, entry("model", "Alpha", {profile})},
                                         {entry("model", "Hound", {onLink}), entry("upgrade", "Collar", {far})}})
            QCOMPARE(
                woundsOf(filled(entry("unit", "Hounds", parts), "Hounds (40 points)\n  • 4x Hound\n    ◦ 4x Jaws")),
                "4 W7");
    }

    void aNameMatchesItsPlural()
    {
        for (const QString pair : {"Skiff|Skiffs", "Knife|Knives", "Battery|Batteries", "Torch|Torches", "Boy|Boyz",
                                   "Spearman|Spearmen", "Cutlass|Cutlasses", "Blade of Ash|Blades of Ash"})
            QCOMPARE(singularKey(pair.section(u'|', 0, 0)), singularKey(pair.section(u'|', 1)));
        QCOMPARE(filled(marshal({cat::weapon("Knives")}), "1x Marshals (70 pts): Knife").weapons.size(), 1);
    }

    void anUnknownFactionIsToldByItsUnits()
    {
        using namespace cat;
        const auto catalogue =
            loaded({file("Amber", {marshal({}, "9")}),
                    file("Ridge", {marshal({}, "5"), entry("model", "Hound", {}), rule("Vigil", "It watches.")})});
        const Army army =
            readRoster("+ FACTION KEYWORD: Hill Folk\n1x Marshal (70 pts)\n1x Hound (9 pts)", {{}, catalogue});
        QCOMPARE(woundsOf(army.units[0]), "1 W5");
        QCOMPARE(army.rules.value(0).name, "Vigil");
        QCOMPARE(army.faction, "Hill Folk");
    }

    void anArmyTakesOnlyTheDatasheetsThatItsFactionLinksTo()
    {
        using namespace cat;
        const auto detachment = [](const QString& name) {
            return entry("upgrade", "Detachment", {entry("upgrade", "Vanguard", {rule(name, "It leads.")})});
        };
        const auto catalogue =
            loaded({file("Realm - Amber", {marshal({}, "9"), rule("Glow", "It glows."), detachment("Blaze")}),
                    file("Realm - Fen", {imports("Realm - Ridge")}), file("Realm - Moor", {}),
                    file("Realm - Ridge", {marshal({}, "5"), rule("Vigil", "It watches."), detachment("Charge")}),
                    file("Realm - Ridge", {marshal({}, "7")}, 11)});
        const auto armyOf = [&](const QByteArray& faction) {
            return readRoster("+ FACTION KEYWORD: " + faction + "\n+ DETACHMENT: Vanguard\n1x Marshal (70 pts)",
                              {{}, catalogue});
        };
        QCOMPARE(woundsOf(armyOf("Fen").units[0]), "1 W5");
        QCOMPARE(Text::join(armyOf("Fen").units[0].warnings).toString(), "");
        QCOMPARE(mapped(armyOf("Fen").rules, &Ability::name), QStringList({"Vigil", "Charge"}));
        QCOMPARE(woundsOf(armyOf("Realm - Amber").units[0]), "1 W9");
        QCOMPARE(woundsOf(armyOf("Moor").units[0]), "1 W");
        VERIFY_CONTAINS(Text::join(armyOf("Moor").units[0].warnings).toString(), "Only other factions");
        VERIFY_CONTAINS(Text::join(armyOf("Strangers").units[0].warnings).toString(), "Check that this is its faction");
    }
};

TABLESIDE_SUITE(CatalogueFillTest)

} // namespace tableside::warhammer

#include "catalogue_fill_test.moc"
