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

    void aTieOnAllThreeGoesToTheDieRoll()
    {
        auto table = steamAt("scoring", {}, 3, 10, "western-us");
        table.by("Red", "track", "'sections': 9")
            .by("Blue", "track", "'sections': 9")
            .by("Green", "track", "'sections': 8");
        QCOMPARE(table.names("winners"), "Red Blue");
        VERIFY_REFUSED(table.by("Green", "roll-off"), "not in a tie");
        QCOMPARE(table.send(table.at("prompts.0.choices.1.entry").toObject()).names("winners"), "Blue");
        QCOMPARE(table.number("Blue", "score"), 3);
        QCOMPARE(table.at("prompts"), QJsonArray());
    }

    void theCoastsCanBeJoinedApartFromABuild()
    {
        auto table = steamAt("move", {}, 3, 2, "western-us");
        QCOMPARE(table.at("prompts.1.id"), "transcontinental");
        QCOMPARE(table.all("transcontinental", "'owners': ['Green']").number("Green", "income"), 4);
        QCOMPARE(table.due(), "Red");
        QCOMPARE(table.at("prompts.1.id"), "all-moves");
        VERIFY_REFUSED(table.all("transcontinental", "'owners': ['Red']"), "paid already");
        VERIFY_REFUSED(steamAt("build").all("transcontinental", "'owners': ['Red']"), "does not have the rule");

        TestTable again("steam", colourNames(3), "{'map': 'western-us', 'transcontinentalRepeats': true}");
        VERIFY_CONTAINS(again.names("prompts.0.notes"), "is open. In this play it does.");
        again.advanceTo("build")
            .all("transcontinental", "'owners': ['Red']")
            .all("transcontinental", "'owners': ['Red', 'Blue']");
        QCOMPARE(again.number("Red", "income"), 6);
    }

    void aReminderAboutTownsGoesToWhoeverUrbanizes()
    {
        auto table = steamAt("build", "'Red': {'action': 'urbanization'}", 3, 2, "southern-us");
        VERIFY_CONTAINS(table.names("prompts.0.notes"), "Cotton stays");
        QCOMPARE(table.by("Red", "urbanize").names("prompts.0.notes"), "");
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

    void onStLuciaWhoeverWasAskedFirstLeadsForFree()
    {
        auto table = newSteamTable(2, "st-lucia");
        table.adjust({}, "turn", "Blue").by("Blue", "first", "'pay': false").by("Red", "first", "'pay': false");
        QCOMPARE(table.names("order"), "Blue Red");
    }

    void openMapsSaySo()
    {
        for (const char* map : {"france", "hungary", "finland"})
            VERIFY_CONTAINS(newSteamTable(3, map).names("prompts.0.notes"), "map editor");
    }
};

TABLESIDE_SUITE(SteamMapsTest)

} // namespace tableside

#include "maps_test.moc"
