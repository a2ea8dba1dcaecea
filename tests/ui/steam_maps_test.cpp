#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class SteamMapsScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void aMapIsCopiedChangedAndPlayed()
    {
        Hands hands;
        hands.tap("Map editor")
            .pick("Maps", "France")
            .fill("Starting cash", "12")
            .tap("Income for towns")
            .shoot("map-editor");
        VERIFY_CONTAINS(hands.fill("Terrain: cost", "river: 3").screenText(), "must have “plain”");
        hands.fill("Terrain: cost", "plain: 1").tap("Home").shoot("home-all").tap("Age of Steam");
        hands.fill("Player 1", "Red")
            .fill("Player 2", "Blue")
            .fill("Player 3", "Green")
            .tap("France (ours)")
            .tap("Track the goods display")
            .shoot("new-play-maps")
            .tap("Start");
        QCOMPARE(hands.at("players.Red.cash"), 12);
        VERIFY_CONTAINS(hands.type("123").shoot("goods-filling").tap("Goods").shoot("goods").screenText(),
                        "light 1 | Red 42%, Blue 7%, Purple <1%");
    }

    void eachMapsExtrasCanBeTapped()
    {
        Hands hands;
        hands.open(steamAt("build", {}, 6, 2, "western-us").play())
            .pick("Joins the coasts", "Red, Blue")
            .tap("Swamp")
            .shoot("western-build")
            .tap("Confirm");
        hands.type("00000").tap("Blue", "links").tap("Blue", "eastWest").shoot("western-move").type("\n");
        QCOMPARE(hands.at("players.Blue.income"), 4);
        QCOMPARE(hands.open(steamAt("build", {}, 3, 2, "germany").play())
                     .tap("$8")
                     .tap("Direct link")
                     .shoot("germany-build")
                     .tap("Confirm")
                     .at("players.Red.cash"),
                 0);
        QCOMPARE(hands.open(newSteamTable(2, "st-lucia").play()).tap("Pay").at("players.Red.cash"), 5);
    }
};

TABLESIDE_SUITE(SteamMapsScreenTest)

} // namespace tableside

#include "steam_maps_test.moc"
