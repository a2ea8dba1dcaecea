#include "presenters/steam/saved_maps.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/common/play/prompt_panel.h"
#include "ui/common/tap_button.h"
#include "ui/steam/map_editor.h"

#include <QScrollBar>

namespace tableside {

class SteamMapsScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void aMapIsCopiedChangedAndPlayed()
    {
        Hands hands;
        hands.tap("Map editor")
            .pick("Maps", "Hungary")
            .fill("Starting cash", "12")
            .fill("2 players", "9")
            .shoot("map-numbers");
        VERIFY_CONTAINS(hands.tap("Terrain").fill("Terrain 1", "Salt").screenText(),
                        "Not saved yet. Salt needs a cost");
        hands.fill("Cost 1", "5").shoot("map-terrain").tap("Actions").shoot("map-actions");
        hands.tap("Special rules").tap("Income for towns").shoot("map-rules");
        hands.tap("Bonuses").fill("Bonus 1", "Wine").fill("Income 1", "2").shoot("map-bonuses");
        hands.tap("Cities").fill("Light 1", "Paris").shoot("map-cities").tap("Setup").shoot("map-setup");
        hands.tap("Reminders").fill("Reminder: Build", "Mind the vines.").shoot("map-reminders");
        hands.tap("Back")
            .tap("Age of Steam")
            .fill("Player 1", "Red")
            .fill("Player 2", "Blue")
            .fill("Player 3", "Green");
        hands.tap("Random first order").tap("Hungary (ours)").shoot("new-play-maps");
        QVERIFY(!hands.screenText().contains("plays by the base rules"));
        VERIFY_CONTAINS(hands.tap("Start").type("000dd").type("127").screenText(), "Mind the vines.");
        // Everyone dropped out in turn, so Green leads, and Blue has First Build.
        hands.tap("Salt").tap("Town, 2 exits").type("\n00").tap("Wine").tap("1 own link");
        QCOMPARE(firstMismatch(hands.at("players"), json("{'Blue': {'cash': 4, 'income': 1}, 'Green': {'income': 3}}")),
                 "");
    }

    void theMechanismsCanBeEditedAndAreKept()
    {
        Hands hands;
        hands.tap("Map editor").pick("Maps", "Holland").fill("Most shares", "18").tap("Terrain").shoot("map-late");
        hands.tap("Actions")
            .shoot("map-alternating")
            .tap("Track")
            .fill("Cost of redirecting", "5")
            .tap("Add a line", "links");
        hands.fill("Name", "Dyke").fill("Cost", "7").shoot("map-track");
        const QJsonObject holland = firstWith(steam::builtInMaps(), "holland", &steam::Map::id)->toJson();
        const QJsonObject copy = steam::savedMaps(hands.journal()).front().toJson();
        QCOMPARE(
            firstMismatch(copy, json("{'mostShares': 18, 'redirectCost': 5, 'links': [{'id': 'dyke', 'cost': 7}]}")),
            "");
        for (const char* key : {"lateTerrains", "alternating", "newCities", "terrains", "cities"})
            QCOMPARE(copy[key], holland[key]);
    }

    void thePickerSearchesFiltersAndRemembers()
    {
        Hands hands;
        hands.open(newSteamTable(3, "korea").play()).tap("Home").tap("Age of Steam").shoot("map-picker");
        QVERIFY(hands.screenText().indexOf("Korea") < hands.screenText().indexOf("Rust Belt"));
        VERIFY_CONTAINS(hands.screenText(), "Cities take the colours");
        QVERIFY(!hands.tap("Show all 27").shoot("map-picker-all").screenText().contains("Scotland"));
        VERIFY_CONTAINS(hands.tap("For 3 players").screenText(), "Scotland");
        hands.fill("Search", "monsoon").tap("India").shoot("map-picker-search");
        VERIFY_CONTAINS(hands.screenText(), "not a publisher’s sheet");
    }

    void theMonsoonIsOneTap()
    {
        Hands hands;
        hands.open(steamAt("settle", "'Red': {'cash': 0, 'income': 3}", 6, 2, "india").play()).shoot("india-settle");
        QCOMPARE(hands.tap("Die 6").at("players.Blue.cash"), 10 - 2 - 3);
        hands.open(TestTable("steam", colourNames(3), "{'map': 'ireland', 'goods': true}").play())
            .type("1234")
            .shoot("ireland-goods");
        hands.open(steamAt("actions", {}, 3, 2, "moon").play()).shoot("moon-actions").type("8");
        QCOMPARE(hands.at("players.Red.action"), "low-gravitation");
    }

    void aFileIsTakenInOnceAndReplacesNothing()
    {
        Hands hands;
        auto* editor = hands.tap("Map editor").window().findChild<steam::MapEditor*>();
        const QByteArray file =
            R"({"format": "tableside-steam-map", "version": 1, "id": "rust-belt", "name": "Rust Belt", "money": 9})";
        editor->openFile(file, "a.json");
        editor->openFile(file, "a.json");
        VERIFY_CONTAINS(hands.screenText(), "these were left out: money");
        QCOMPARE(steam::savedMaps(hands.journal()).size(), 1);
        QCOMPARE(steam::savedMaps(hands.journal()).front().name, "Rust Belt 2");
        editor->openFile(QByteArray(file).replace("money", "rounds"), "b.json");
        VERIFY_CONTAINS(hands.screenText(), "b.json: Field “rounds” must be an object");
        hands.tap("Copy").tap("Delete");
        QCOMPARE(steam::savedMaps(hands.journal()).size(), 1);
        QCOMPARE(steam::savedMaps(hands.tap("Undo").journal()).size(), 2);
    }

    void theGoodsDisplayIsFilledAndProducedForOnItsBoard()
    {
        Hands hands;
        hands.open(TestTable("steam", colourNames(3),
                             "{'goods': true, 'start': {'round': 2, 'phase': 'growth', 'newCities': ['B'], "
                             "'players': {'Blue': {'action': 'production'}}}}")
                       .play());
        VERIFY_CONTAINS(hands.tap("Yellow").type("023").shoot("goods-filling").screenText(), "Chicago, Blue, 7%");
        // The last of the 52 places ends the filling.
        VERIFY_CONTAINS(hands.type(QString("1234").repeated(11) + "5550").shoot("goods-production").screenText(),
                        "Blue produces cube 1 of 2");
        QCOMPARE(hands.type("1").play().count(), 52);
        hands.tapCell("Goods display", 2, 0).tap("Black").tap("Done").type("111654").shoot("goods-growth");
        VERIFY_CONTAINS(hands.type("\n").screenText(), "Chicago gets Yellow + Black + Blue");
        VERIFY_CONTAINS(hands.tap("Goods").tapCell("Goods display", 3, 0).type("3").shoot("goods").screenText(),
                        "Chicago, Purple, 42%");
    }

    void eachMapsExtrasCanBeTapped()
    {
        Hands hands;
        hands.open(steamAt("build", {}, 6, 2, "western-us").play())
            .tap("Coasts joined")
            .type("12")
            .shoot("western-coasts")
            .type("\n");
        QCOMPARE(
            hands.tap("All tiles").tap("Swamp, crossing").shoot("western-build").tap("Confirm").at("players.Red.cash"),
            14);
        hands.type("00000").tap("Blue", "links").tap("Blue", "eastWest").shoot("western-move").type("\n");
        QCOMPARE(hands.at("players.Blue.income"), 4);
        hands.open(steamAt("build", {}, 3, 2, "germany").play()).tap("$8").tap("Direct link").shoot("germany-build");
        QCOMPARE(hands.tap("Confirm").at("players.Red.cash"), 0);
        QCOMPARE(hands.open(newSteamTable(2, "st-lucia").play()).tap("Pay").at("players.Red.cash"), 5);
        hands.open(steamAt("scoring", {}, 3, 10, "western-us").play()).type("\n\n\n").shoot("western-tie");
        VERIFY_CONTAINS(hands.type("3").screenText(), "Green wins");
    }

    void everyMapsTilesFitWithoutScrolling()
    {
        Hands hands;
        hands.window().setFixedSize(1280, 720);
        for (const steam::Map& map : steam::builtInMaps()) {
            hands.open(steamAt("build", {}, map.rounds.lastKey(), 2, map.id).play());
            const PromptPanel* panel = hands.window().findChild<PromptPanel*>();

            for (const QScrollBar* bar : panel->findChildren<QScrollBar*>())
                QVERIFY2(!bar->isVisible(), qPrintable(map.id));
            // Once the tiles are laid, a map's own note may make way for them and for their cost.
            hands.type("123").shoot("build-" + map.id);
            for (const TapButton* button : panel->findChildren<TapButton*>())
                QVERIFY2(!button->isVisible() || button->visibleRegion() == button->rect(), qPrintable(map.id));
        }
    }
};

TABLESIDE_SUITE(SteamMapsScreenTest)

} // namespace tableside

#include "steam_maps_test.moc"
