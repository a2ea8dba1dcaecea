#include "reference/rulebook.h"
#include "rules/steam/map.h"
#include "support/steam_table.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace tableside {

class SteamMechanismsTest : public QObject
{
    Q_OBJECT

    static TestTable building(const QString& map, const QString& action = "first-move", int players = 3, int round = 2)
    {
        return steamAt("build", "'Red': {'cash': 50, 'action': '" + action + "'}", players, round, map);
    }

    static int paidFor(TestTable table, const QString& tiles, const QString& more = {})
    {
        return 50 - table.by("Red", "build", "'tiles': [" + tiles + "]" + more).number("Red", "cash");
    }

    static QString red(const TestTable& table, const char* expected)
    {
        return firstMismatch(table.at("players.Red"), json(expected));
    }

private slots:
    void tilesATurnFollowTheMap()
    {
        for (const char* map : {"moon", "cyprus"}) {
            VERIFY_REFUSED(paidFor(building(map), "{}, {}, {}"), "may build 2");
            VERIFY_REFUSED(paidFor(building(map, "engineer"), "{}, {}, {}, {}"), "may build 3");
        }
        VERIFY_REFUSED(paidFor(building("london", "engineer"), "{}, {}, {}, {}, {}, {'work': 'link'}"), "may build 5");
        VERIFY_REFUSED(paidFor(building("france", "engineer"), "{}, {}, {}, {}"), "may build 3");
    }

    void terrainAndTownsArePricedByTheMap()
    {
        QCOMPARE(paidFor(building("moon", "engineer"), "{}, {'tile': 'town', 'exits': 3}, {'tile': 'crossing'}"),
                 3 + 5 + 5);
        QCOMPARE(paidFor(building("india"), "{'terrain': 'mountain'}, {'printedCost': 6}, {'terrain': 'desert'}"), 15);
        QCOMPARE(paidFor(building("union-pacific-express"),
                         "{'tile': 'town', 'exits': 4}, {'work': 'redirect'}, {'tile': 'crossing'}"),
                 9);
        VERIFY_REFUSED(paidFor(building("moon"), "{'terrain': 'plain'}"), "crater");
        VERIFY_REFUSED(paidFor(building("pittsburgh"), "{}"), "give the total");
        QCOMPARE(building("pittsburgh").by("Red", "build", "'cost': 17").number("Red", "cash"), 33);
    }

    void printedLinksHavePricesAndLimits()
    {
        const QString two = "{'work': 'link'}, {'work': 'link'}";
        for (const char* map : {"ireland", "scandinavia"})
            VERIFY_REFUSED(paidFor(building(map), two), "at most 1 in one turn");
        QCOMPARE(paidFor(building("portugal"), two), 12);
        const TestTable bay = building("northern-california");
        QCOMPARE(paidFor(bay, "{'work': 'link', 'link': 'oakland'}, {'work': 'link', 'link': 'hayward'}"), 16);
        VERIFY_REFUSED(paidFor(bay, "{'work': 'link'}"), "oakland");
        VERIFY_REFUSED(paidFor(building("japan"), "{'work': 'link'}"), "no printed links");
        QCOMPARE(building("korea").by("Red", "build", "'tiles': [" + two + "]").number("Red", "estimate"), 2 - 6);
    }

    void aNewCityCanTakeATile()
    {
        const TestTable japan = building("japan", "urbanization");
        VERIFY_REFUSED(paidFor(japan, "{}, {}, {}", ", 'urbanize': true"), "may build 2");
        VERIFY_REFUSED(paidFor(TestTable(japan).by("Red", "urbanize", "'newCity': 'A'"), "{}, {}, {}"), "may build 2");
        QCOMPARE(paidFor(TestTable(japan).by("Red", "urbanize"), "{}, {}, {}"), 6);
        VERIFY_REFUSED(paidFor(building("australia", "urbanization", 4), "{}, {}, {}", ", 'newCity': 'B'"),
                       "may build 2");
    }

    void missingNewCitiesAreRefusedAndNotOffered()
    {
        for (const auto& lacks : {std::pair("moon", "C"), {"holland", "E"}, {"northern-california", "A"}})
            VERIFY_REFUSED(
                paidFor(building(lacks.first, "urbanization"), {}, QString(", 'newCity': '%1'").arg(lacks.second)),
                "has no new city");
        QCOMPARE(building("moon", "urbanization").at("prompts.0.choices").toArray().size(), 4 + 1);
        VERIFY_REFUSED(steamAt("actions", {}, 3, 2, "ireland").by("Red", "action", "'action': 'urbanization'"),
                       "no action");
    }

    void theEngineersDearestTileCanBeFree()
    {
        auto table = steamAt("build", "'Red': {'cash': 6, 'action': 'engineer'}", 4, 2, "australia");
        QCOMPARE(table.by("Red", "build", "'tiles': [{}, {'terrain': 'mountain'}, {}, {}]").number("Red", "cash"), 0);
    }

    void londonChargesFeesAndScoresItsOwnWay()
    {
        const QString five = "{}, {}, {}, {}, {}";
        QCOMPARE(paidFor(building("london"), five), 10 + 15);
        QCOMPARE(paidFor(building("london", "engineer"), five), 10 + 8);
        QCOMPARE(paidFor(building("london"), "{'work': 'link'}, {}, {}"), 4 + 4 + 3);
        QCOMPARE(paidFor(building("london"), "{'work': 'link'}"), 4);
        QCOMPARE(building("london").by("Red", "build", "'cost': 7").number("Red", "cash"), 43);
        auto shares = steamAt("shares", "'Red': {'shares': 18}", 3, 2, "london");
        VERIFY_REFUSED(shares.by("Red", "shares", "'count': 3"), "more than 20");
        QCOMPARE(shares.by("Red", "shares", "'count': 2").number("Red", "score"), -40);
        const QString row = "{'income': 30, 'shares': 17, 'sections': 11}";
        QCOMPARE(newSteamTable(3, "london")
                     .all("tally", QString("'players': {'Red': %1, 'Blue': %1, 'Green': %1}").arg(row))
                     .number("Red", "score"),
                 60 + 11 - 34);
        QCOMPARE(steamAt("move", "'Red': {'income': 21}", 3, 9, "london").number("Red", "estimate"), 2 * 17 - 4);
    }

    void anActionCanDependOnTheCountOfPlayers()
    {
        VERIFY_REFUSED(steamAt("actions", {}, 3, 2, "london").by("Red", "action", "'action': 'locomotive'"),
                       "for 3 players");
        QCOMPARE(steamAt("actions", {}, 4, 2, "london")
                     .by("Red", "action", "'action': 'locomotive'")
                     .number("Red", "engine"),
                 2);
        QCOMPARE(steamAt("actions", {}, 3, 2, "moon")
                     .by("Red", "action", "'action': 'Low Gravitation'")
                     .at("players.Red.action"),
                 "low-gravitation");
        VERIFY_REFUSED(steamAt("actions").by("Red", "action", "'action': 'ferry'"), "first-move");
        VERIFY_REFUSED(steamAt("actions", {}, 3, 2, "moon").by("Red", "action", "'action': 'none'"), "first-move");
    }

    void alternatingActionsClose()
    {
        const auto takes = [](TestTable table, const QString& action) {
            table.by("Red", "action", "'action': '" + action + "'");
        };
        VERIFY_REFUSED(takes(steamAt("actions", {}, 3, 1, "holland"), "urbanization"), "closed");
        VERIFY_REFUSED(takes(steamAt("actions", {}, 3, 2, "holland"), "engineer"), "closed");
        VERIFY_REFUSED(takes(steamAt("actions", {}, 3, 3, "cyprus"), "locomotive"), "closed");
        const QString swapped = "{'map': 'holland', 'closedFirst': 'engineer', 'start': {'phase': 'actions'}}";
        VERIFY_REFUSED(takes({"steam", colourNames(3), swapped}, "engineer"), "closed");
        QCOMPARE(TestTable("steam", colourNames(3), swapped).at("prompts.0.choices").toArray().size(), 6);
        QCOMPARE(TestTable("steam", colourNames(4), swapped).at("prompts.0.choices").toArray().size(), 7);
    }

    void lateTerrainOpensByTheCountOfPlayers()
    {
        const QString polder = "{'terrain': 'polder'}";
        VERIFY_REFUSED(paidFor(building("holland", "first-move", 3, 4), polder), "before round 5");
        VERIFY_REFUSED(
            paidFor(building("holland", "first-move", 4, 3), "{'tile': 'town', 'exits': 1, 'terrain': 'polder'}"),
            "before round 4");
        QCOMPARE(paidFor(building("holland", "first-move", 3, 5), polder), 3);
        QCOMPARE(paidFor(building("holland", "first-move", 4, 4), polder), 3);
        QVERIFY(!QJsonDocument(building("holland").at("prompts.0.fields").toArray()).toJson().contains("polder"));
    }

    void locomotiveCanBeTemporaryOrGiveTwoRaises()
    {
        const QString seven = "'links': [" + QStringList(7, "'Red'").join(", ") + "]";
        auto japan =
            steamAt("move", "'Red': {'engine': 6, 'action': 'locomotive'}, 'Blue': {'engine': 6}", 3, 2, "japan");
        QCOMPARE(japan.by("Red", "deliver", seven).number("Red", "income"), 7);
        VERIFY_REFUSED(japan.by("Blue", "deliver", seven), "at most");
        for (const char* map : {"japan", "ireland"})
            QCOMPARE(
                steamAt("actions", {}, 3, 2, map).by("Red", "action", "'action': 'locomotive'").number("Red", "engine"),
                1);

        auto ireland = steamAt("move", "'Red': {'action': 'locomotive'}", 3, 2, "ireland");
        QCOMPARE(TestTable(ireland)
                     .all("all-moves", "'players': {'Red': {'engine': true, 'engineAgain': true}}")
                     .number("Red", "engine"),
                 3);
        ireland.by("Red", "engine").by("Blue", "engine").by("Green", "skip").by("Red", "engine");
        QCOMPARE(ireland.number("Red", "engine"), 3);
        VERIFY_REFUSED(ireland.by("Blue", "engine"), "already raised");
    }

    void turnOrderCanLeadARoundWithNoAuction()
    {
        auto table = steamAt("growth", "'Blue': {'action': 'turn-order'}", 2, 2, "scotland");
        VERIFY_REFUSED(table.all("growth", "'light': [1, 2]"), "takes 4 dice");
        QCOMPARE(table.all("growth").names("order"), "Blue Red");
        QCOMPARE(table.by("Blue", "shares", "'count': 0").by("Red", "shares", "'count': 0").at("phase"), "actions");
        table.by("Blue", "action", "'action': 'engineer'")
            .by("Red", "action", "'action': 'first-move'")
            .advanceTo("growth")
            .all("growth");
        QCOMPARE(table.by("Blue", "shares", "'count': 0").by("Red", "shares", "'count': 0").at("phase"), "auction");
        QCOMPARE(steamAt("shares", "'Blue': {'action': 'turn-order'}", 2, 2, "scotland").due(), "Blue");
    }

    void theLevyComesBeforeIncome()
    {
        const auto india = [](const QString& numbers) { return steamAt("settle", "'Red': " + numbers, 4, 2, "india"); };
        QCOMPARE(red(india("{'cash': 5, 'income': 4}").all("settle", "'levy': 2"), "{'cash': 4, 'income': 4}"), "");
        QCOMPARE(red(india("{'cash': 1, 'income': 6}").all("settle", "'levy': 2"), "{'cash': 2, 'income': 5}"), "");
        QCOMPARE(red(india("{'cash': 0, 'income': 4}").all("settle", "'levy': 2"), "{'cash': 0, 'income': 1}"), "");
        QCOMPARE(
            red(india("{'cash': 0, 'income': 1}").all("settle", "'levy': 2"), "{'cash': 0, 'income': -1, 'out': true}"),
            "");
        VERIFY_REFUSED(india("{}").all("settle"), "levy");
        VERIFY_REFUSED(india("{}").all("settle", "'levy': 3"), "No face");
        VERIFY_CONTAINS(india("{'cash': 0, 'income': 3}").at("prompts.0.choices.2.result").toString(), "Bankrupt: Red");
        QCOMPARE(red(india("{'cash': 9, 'income': 1}"), "{'forecast': {'spare': 5}}"), "");
        QCOMPARE(red(india("{'cash': 0, 'income': 4}"), "{'forecast': {'spare': 0, 'toAvoidShortfall': 1}}"), "");

        TestTable chips(
            "steam", colourNames(3),
            "{'map': 'india', 'chips': true, 'start': {'phase': 'settle', 'players': {'Red': {'income': 4}}}}");
        QCOMPARE(chips.all("settle", "'levy': 2, 'levyShort': {'Red': 2}").number("Red", "income"), 1);
    }

    void growthFollowsTheMapsDiceAndColumns()
    {
        VERIFY_REFUSED(steamAt("growth", {}, 3, 2, "moon").all("growth", "'light': [1, 2, 3]"), "takes 6 dice");
        VERIFY_REFUSED(steamAt("growth", {}, 2, 2, "alabama-railways").all("growth", "'dark': [1, 2, 3]"),
                       "takes 0 dice");
        const auto checklist = [](const QString& map) {
            return Text::join(newSteamTable(3, map).play().state().checklist()).toString();
        };
        VERIFY_CONTAINS(checklist("ireland"), "with 24 cubes");
        VERIFY_CONTAINS(checklist("moon"), "with 44 cubes");
        VERIFY_CONTAINS(checklist("london"), "with 52 cubes");
        TestTable ireland("steam", colourNames(3), "{'map': 'ireland', 'goods': true}");
        for (int place = 0; place < 24; ++place)
            ireland.send(ireland.at(QString("prompts.0.choices.%1.entry").arg(place % 5)).toObject());
        QCOMPARE(ireland.at("prompts.0.id"), "shares");
    }

    void oneLinkCanPayNobody()
    {
        auto table = steamAt("move", "'Red': {'engine': 3}", 2, 2, "alabama-railways");
        QCOMPARE(table.send(table.at("prompts.0.choices.0.entry").toObject()).number("Red", "income"), 2);
    }

    void everyMapHasATopicWithItsOwnNumbers()
    {
        const Rulebook london(newSteamTable(3, "london").play());
        QCOMPARE(steam::builtInMaps().size(), 31);
        for (const steam::Map& map : steam::builtInMaps())
            QCOMPARE(london.search("map " + map.name).front()->id, "map-" + map.id);
        VERIFY_CONTAINS(london.topic("shares")->text, "**20**");
        VERIFY_CONTAINS(london.topic("map-holland")->text, "With 4 players: Polder takes no track before round 4.");
        VERIFY_CONTAINS(london.topic("map-moon")->text, "not a publisher’s sheet");
        QVERIFY(!london.topic("map-in-play"));
    }
};

TABLESIDE_SUITE(SteamMechanismsTest)

} // namespace tableside

#include "mechanisms_test.moc"
