#include "rosters/unit_search.h"
#include "support/catalogue_xml.h"
#include "support/program.h"
#include "support/roster_xml.h"
#include "support/suite.h"

#include <QDir>

namespace tableside::warhammer {

class UnitSearchTest : public QObject
{
    Q_OBJECT

    static QString hero(const QString& name, QStringList parts = {})
    {
        return cat::entry("model", name, parts << cat::stats(name, "4|3+|4") << cat::fixedWeapon("Sabre"));
    }

    // A captain and 4 to 9 others, for 80 points or 150 from six models. One in five may have a cannon.
    static QString wardenSquad()
    {
        using namespace cat;
        const QString pavise =
            entry("upgrade", "Pavise",
                  {limit("max", 1), ability("Pavise", "Add 1 to the bearer’s Wounds characteristic."),
                   modifier("increment", "W", "1", {}, "scope='model' affects='profiles.Unit'")});
        const QString captain =
            entry("model", "Captain",
                  {limit("min", 1), limit("max", 1), pavise,
                   group("Arms", "Sabre", {limit("min", 1), limit("max", 1), weapon("Maul"), weapon("Sabre")})});
        const QString warden =
            entry("model", "Warden",
                  {limit("max", 9),
                   group("Guns", "Rifle", {limit("min", 1), limit("max", 1), weapon("Carbine"), weapon("Rifle")})});
        const QString gunner = entry("model", "Warden w/ cannon",
                                     {limit("max", 0), fixedWeapon("Cannon"),
                                      modifier("increment", "max", "1", {forEvery(5, "model", "unit")})});
        const QString relic = weapon(
            "Relic", {limit("min", 1), modifier("set", "hidden", "true", {when("lessThan", 1, "Campaign", "roster")})});
        return entry("unit", "Warden Squad",
                     {stats("Warden", "4|3+|2"), keyword("Battleline"), cost(80), relic,
                      modifier("set", "pts", "150", {when("atLeast", 6, "model", "self")}),
                      group("Models", "Warden", {limit("min", 5), limit("max", 10), captain, gunner, warden})});
    }

    static QByteArray guard()
    {
        return cat::file(
            "Guard", {wardenSquad(), cat::rule("Vigil", "It watches."), hero("Warded Saint"),
                      hero("Warden Lord [Legends]"), hero("High Warden"),
                      hero("Marshal", {cat::ability("Leader", "It can join these units:\n■ WARDEN SQUAD\n■ Hounds")})});
    }

    static QString namesOf(const QList<FoundUnit>& units) { return mapped(units, &FoundUnit::name).join(", "); }

    static BuiltUnit built(const QString& entry, const UnitOrder& order = {})
    {
        const auto catalogue = cat::loaded({cat::file("Guard", {entry})});
        return buildUnit(*catalogue, foundUnitAt(*catalogue, 0), order);
    }

private slots:
    void aNameIsFoundByAnyWordDespiteASlip_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<bool>("isFound");
        for (const char* query :
             {"k", "KAL", "kal’dur", "guard", "guard kal", "guards", "gaurd", "gard", "guuard", "kaldurhon", "honour"})
            QTest::newRow(query) << query << true;
        for (const char* query : {"", " - ", "uar", "gxa", "gxxrd", "guard tank", "guard guard", "legends"})
            QTest::newRow(query) << query << false;
    }

    void aNameIsFoundByAnyWordDespiteASlip()
    {
        QFETCH(QString, query);
        QTEST(nameScore(query, "Kâl'dur Honor-Guard [Legends]") > 0, "isFound");
    }

    void theBestMatchComesFirst()
    {
        const auto catalogue = cat::loaded({guard(), cat::file("Guard", {hero("Wardrum")}, 11)});
        QCOMPARE(namesOf(findUnits(*catalogue, "ward", 10, 9)),
                 "Warden Squad, Warded Saint, High Warden, Warden Lord [Legends]");
        QCOMPARE(namesOf(findUnits(*catalogue, "warden", 10, 9)),
                 "Warden Squad, High Warden, Warden Lord [Legends], Warded Saint");
        QCOMPARE(namesOf(findUnits(*catalogue, "ward", 11, 9)), "Wardrum");
        QCOMPARE(findUnits(*catalogue, "ward", 0, 9).size(), 5);
        QCOMPARE(findUnits(*catalogue, "ward", 0, 2).size(), 2);
        QCOMPARE(buildUnit(*catalogue, findUnits(*catalogue, "marshal", 0, 1)[0]).rules.value(0).name, "Vigil");
        VERIFY_REFUSED(buildUnit(*catalogue, {"Stranger", "Guard", 10, 0}), "No unit of this name");
    }

    void aSharedDatasheetIsListedOnceUnderItsOwnFaction()
    {
        const auto catalogue =
            cat::loaded({cat::file("Realm - Allies", {cat::link("Marshal")}),
                         cat::file("Realm - Guard", {cat::link("Marshal"),
                                                     cat::shared(hero("Marshal", {cat::keyword("Faction: Guard")}))})});
        QCOMPARE(mapped(findUnits(*catalogue, "mar", 0, 9), &FoundUnit::faction), QStringList{"Realm - Guard"});
    }

    void aUnitComesWithItsDefaultWargear()
    {
        const BuiltUnit five = built(wardenSquad());
        QCOMPARE(xml::loadoutsOf(five.unit), "4 Rifle; 1 Sabre");
        QCOMPARE(five.unit.points, 80);
        QCOMPARE(five.sizes, QList({5, 10}));
        QCOMPARE(Text::join(five.unit.warnings).toString(), "");
        const BuiltUnit ten = built(wardenSquad(), {10});
        QCOMPARE(xml::loadoutsOf(ten.unit), "9 Rifle; 1 Sabre");
        QCOMPARE(ten.unit.points, 150);
        QCOMPARE(ten.wargear, (QList<Wargear>{{"Pavise", 0, 1},
                                              {"Maul", 0, 1},
                                              {"Sabre", 1, 1},
                                              {"Warden w/ cannon", 0, 2},
                                              {"Carbine", 0, 9},
                                              {"Rifle", 9, 9}}));
        QCOMPARE(built(wardenSquad(), {7}).unit.models, 7);
        VERIFY_CONTAINS(Text::join(built(wardenSquad(), {12}).unit.warnings).toString(), "the size is 10");
    }

    void anAlternativeReplacesWhatItExcludes()
    {
        const auto loadouts = [](const UnitOrder& order) { return xml::loadoutsOf(built(wardenSquad(), order).unit); };
        QCOMPARE(loadouts({5, {{"Maul", 1}}}), "4 Rifle; 1 Maul");
        QCOMPARE(loadouts({5, {{"Sabre", 0}}}), "4 Rifle; 1 Maul");
        QCOMPARE(loadouts({10, {{"Carbine", 3}, {"Warden w/ cannon", 2}}}), "4 Rifle; 3 Carbine; 2 Cannon; 1 Sabre");
        const Unit greedy = built(wardenSquad(), {5, {{"Warden w/ cannon", 2}}}).unit;
        QCOMPARE(xml::loadoutsOf(greedy), "3 Rifle; 1 Cannon; 1 Sabre");
        VERIFY_CONTAINS(Text::join(greedy.warnings).toString(), "does not allow 2");
    }

    void wargearChangesOnlyItsBearerAndOnlyOnce()
    {
        const Unit unit = built(wardenSquad(), {5, {{"Pavise", 1}}}).unit;
        QCOMPARE(cat::woundsOf(unit), "4 W2; 1 W3");
        QVERIFY(unit.ability("Pavise")->isInProfile);
    }

    void eachCompositionIsASize()
    {
        using namespace cat;
        const auto pack = [](int hounds) {
            return entry("upgrade", QString("%1 hounds").arg(hounds),
                         {entry("model", "Hound", {limit("min", hounds), limit("max", hounds), fixedWeapon("Jaws")})});
        };
        const QString hounds = entry("unit", "Hounds",
                                     {stats("Hound", "3|6+|1"),
                                      group("Size", "3 hounds", {limit("min", 1), limit("max", 1), pack(6), pack(3)})});
        QCOMPARE(built(hounds).sizes, QList({3, 6}));
        QCOMPARE(xml::loadoutsOf(built(hounds, {6}).unit), "6 Jaws");
        QCOMPARE(built(hounds, {6}).wargear.size(), 0);
    }

    void aDefaultIsReadOrSaidToBeAGuess()
    {
        using namespace cat;
        const Unit lifted =
            built(hero("Marshal", {weapon("Flare", {limit("min", 1), modifier("set", "min", "0")})})).unit;
        QCOMPARE(xml::loadoutsOf(lifted), "1 Flare+Sabre");
        const Unit guessed =
            built(hero("Marshal", {group("Arms", {}, {limit("min", 1), weapon("Maul"), weapon("Pike")})})).unit;
        QCOMPARE(xml::loadoutsOf(guessed), "1 Maul+Sabre");
        VERIFY_CONTAINS(Text::join(guessed.warnings).toString(), "no default");
    }

    void aCampaignsUnitHasItsModels()
    {
        using namespace cat;
        const QString hides = modifier("set", "hidden", "true", {when("lessThan", 1, "Campaign", "roster")});
        QCOMPARE(built(entry("unit", "Wisps", {hero("Wisp", {limit("min", 3), hides})})).unit.models, 3);
    }

    void linksThatGoRoundAreNamed()
    {
        VERIFY_REFUSED(built(hero("Marshal", {cat::link("Marshal", {cat::limit("min", 1)})})), "circle");
        const QString loop = cat::element("entryLink", "entryLinks", cat::named("Loop", "targetId='Loop'"));
        const Army army =
            readRoster("1x Marshal (70 pts): Loop", {{}, cat::loaded({cat::file("Guard", {hero("Marshal", {loop})})})});
        VERIFY_CONTAINS(Text::join(army.units[0].warnings).toString(), "circle");
    }

    void leadersComeFromTheSameArmy()
    {
        const QString leads = cat::ability("Leader", "It can join these units: Hounds, Warden Squads.");
        const QString veterans =
            hero("Veterans", {cat::ability("Attached Unit", "Whoever can be attached to a WARDEN SQUAD can join it.")});
        const auto catalogue =
            cat::loaded({guard(), cat::file("Marines", {cat::imports("Guard"), hero("Admiral", {leads}), veterans}),
                         cat::file("Raiders", {hero("Pirate", {leads})})});
        const auto leaders = [&](const QString& name) {
            return namesOf(leadersOf(*catalogue, findUnits(*catalogue, name, 0, 1)[0]));
        };
        QCOMPARE(leaders("warden squad"), "Marshal, Admiral");
        QCOMPARE(leaders("veterans"), "Admiral, Marshal");
        QCOMPARE(leaders("high warden"), "");
    }

    void theCommandListsUnitsWithTheirFaction()
    {
        const Program program;
        const QTemporaryDir folder;
        writeFile(folder.filePath("guard.cat"), guard());
        const QJsonValue units = program.run({"units", "warden sq", "--catalogue", folder.path(), "--json"}).json();
        QCOMPARE(units.toArray().size(), 1);
        QCOMPARE(firstMismatch(units[0],
                               json("{'name': 'Warden Squad', 'faction': 'Guard', 'models': 5, 'sizes': [5, 10]}")),
                 "");
        QCOMPARE(QDir(program.path("cache/tableside/catalogues")).entryList(QDir::Files).size(), 1);
        VERIFY_CONTAINS(program.run({"units", "marshal", "--catalogue", folder.path()}).out, "Sabre");
        QCOMPARE(program.run({"units", "zebra", "--catalogue", folder.path(), "--json"}).json(),
                 QJsonValue(QJsonArray()));
        QCOMPARE(program.run({"units", "marshal"}).status, 2);
        QCOMPARE(program.run({"units", "marshal", "--catalogue", folder.filePath("absent")}).status, 1);
    }
};

TABLESIDE_SUITE(UnitSearchTest)

} // namespace tableside::warhammer

#include "unit_search_test.moc"
