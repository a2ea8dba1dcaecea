#include "files/input.h"
#include "journal/open_play.h"
#include "rules/steam/display.h"
#include "rules/steam/game.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class SteamMapsTest : public QObject
{
    Q_OBJECT

private slots:
    void westernUs()
    {
        auto table = steamAt("build", "'Red': {'engine': 2}", 3, 2, "western-us");
        QCOMPARE(
            TestTable(table).by("Red", "build", "'tiles': [], 'transcontinental': ['Red']").number("Red", "income"), 4);
        VERIFY_REFUSED(table.by("Red", "build", "'tiles': [], 'transcontinental': ['Red', 'Blue', 'Green']"),
                       "picks two");
        table.by("Red", "build",
                 "'tiles': [{'terrain': 'swamp'}, {'terrain': 'mountain'}], 'transcontinental': ['Red', 'Green']");
        QCOMPARE(table.number("Red", "cash"), 20 - 4 - 5);
        VERIFY_REFUSED(table.by("Blue", "build", "'tiles': [], 'transcontinental': ['Blue']"), "paid already");
        VERIFY_REFUSED(table.advanceTo("move").by("Red", "deliver", "'links': ['Red'], 'eastWest': 'Blue'"),
                       "owner of a link");
        QCOMPARE(table.by("Red", "deliver", "'links': ['Red', 'Green'], 'eastWest': 'Green'").number("Green", "income"),
                 2 + 1 + 1);
    }

    void westernTiesGoToCashThenTrack()
    {
        auto table = steamAt("scoring", "'Red': {'cash': 5, 'income': 1}, 'Blue': {'cash': 5}, 'Green': {'cash': 4}", 3,
                             10, "western-us");
        table.by("Red", "track", "'sections': 7")
            .by("Blue", "track", "'sections': 10")
            .by("Green", "track", "'sections': 10");
        QCOMPARE(table.names("winners"), "Blue");
    }

    void southernUs()
    {
        QCOMPARE(steamAt("move", {}, 3, 2, "southern-us")
                     .by("Red", "deliver", "'links': ['Blue'], 'cotton': true")
                     .number("Red", "income"),
                 1);
        auto fourth = steamAt("settle", "'Red': {'income': 21}", 3, 4, "southern-us");
        QCOMPARE(fourth.all("settle").number("Red", "income"), 13);
        VERIFY_CONTAINS(fourth.names("prompts.0.notes"), "Atlanta");
        QCOMPARE(steamAt("growth", {}, 3, 5, "southern-us").names("prompts.0.notes"), "");
    }

    void germany()
    {
        auto table = steamAt("build", "'Red': {'action': 'engineer'}", 3, 2, "germany");
        VERIFY_REFUSED(table.by("Red", "build", "'tiles': [{}, {}, {}, {}]"), "may build 3");
        QCOMPARE(table.by("Red", "build", "'tiles': [{'printedCost': 9}, {'work': 'link'}, {}]").number("Red", "cash"),
                 10 - 5 - 2 - 2);
        VERIFY_REFUSED(table.by("Blue", "build", "'tiles': [{'work': 'link'}]"), "built already");
        VERIFY_REFUSED(steamAt("build").by("Red", "build", "'tiles': [{'printedCost': 9}]"), "does not have the rule");
    }

    void poland()
    {
        auto table = steamAt("build", "'Red': {'cash': 13}", 3, 2, "poland");
        table.by("Red", "build",
                 "'tiles': [{'terrain': 'swamp'}, {'terrain': 'high-mountain'}, {'tile': 'town', 'exits': 2}]");
        QCOMPARE(firstMismatch(table.at("players.Red"), json("{'cash': 0, 'income': 1}")), "");
    }

    void stLucia()
    {
        auto table = newSteamTable(2, "st-lucia");
        QCOMPARE(table.by("Red", "first", "'pay': false").by("Blue", "first", "'pay': true").names("order"),
                 "Blue Red");
        QCOMPARE(table.number("Blue", "cash"), 5);
        VERIFY_REFUSED(table.advanceTo("actions").by("Blue", "action", "'action': 'production'"),
                       "no action Production");
        QCOMPARE(TestTable(table).advanceTo("order").due(), "Blue");
        table.by("Blue", "action", "'action': 'engineer'")
            .by("Red", "action", "'action': 'turn-order'")
            .advanceTo("settle")
            .all("settle");
        QCOMPARE(table.by("Red", "first", "'pay': false").by("Blue", "first", "'pay': false").names("order"),
                 "Red Blue");
        QCOMPARE(table.at("rounds"), 8);
    }

    void openMapsSaySo()
    {
        for (const char* map : {"france", "hungary", "finland"})
            VERIFY_CONTAINS(newSteamTable(3, map).names("prompts.0.notes"), "map editor");
    }

    void theManualsExampleLoads()
    {
        const QJsonObject map = parseObject(
            QString(readFile(sourcePath("docs/steam-maps.md"))).section("```json", 1).section("```", 0, 0).toUtf8());
        TestTable table(Play(newSteamTable().play().game(), {{"map", map}, {"players", QJsonArray{"Red", "Blue"}}}));
        table.adjust({}, "phase", "build")
            .by("Red", "build", "'tiles': [{'terrain': 'salt'}]")
            .advanceTo("move")
            .by("Red", "deliver", "'links': [null], 'brine': true");
        QCOMPARE(firstMismatch(table.at("players.Red"), json("{'cash': 10, 'income': 2}")), "");
    }

    void aBrokenMapNamesItsField()
    {
        for (const auto& wrong : {std::pair("'rounds': {'3': 8, '5': 6}", "“rounds”"),
                                  {"'terrains': {'river': 3}", "“plain”"},
                                  {"'actions': ['engineer']", "as many actions"},
                                  {"'rules': ['flying']", "rules[1]"},
                                  {"'startingCash': -1", "startingCash"},
                                  {"'terains': {}", "Did you mean"}})
            VERIFY_REFUSED(steam::Map::read(Reader(json(QString("{'name': 'X', %1}").arg(wrong.first)))), wrong.second);
    }

    void aStoredPlayKeepsItsOwnMap()
    {
        Journal journal(Database::inMemory());
        Record record = OpenPlay(journal, journal.add(Record::of(newSteamTable().play(), {}))).record();
        record.setup["mapData"] = merged(record.setup["mapData"].toObject(), {{"startingCash", 33}});
        QCOMPARE(TestTable(record.replay()).number("Red", "cash"), 33);
    }

    void theDisplayNamesColoursAndChances()
    {
        TestTable table("steam", colourNames(3), "{'goods': true, 'start': {'round': 2, 'phase': 'growth'}}");
        for (const char* colour : {"red", "blue", "black"})
            table.all("cube", QString("'column': 'light-1', 'colour': '%1'").arg(colour));
        // One, two and three of three dice: 91, 16 and 1 in 216.
        QCOMPARE(displayStatement(steam::tableOf(table.play().state())).rows[0].cells[1].toString(),
                 "Red 42%, Blue 7%, Black <1%");
        QCOMPARE(table.all("cube").all("growth", "'light': [1, 1, 2]").lastNotes(), "Light: Chicago: Red + Blue.");
    }
};

TABLESIDE_SUITE(SteamMapsTest)

} // namespace tableside

#include "maps_test.moc"
