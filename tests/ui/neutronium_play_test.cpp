#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/neutronium/map_view.h"

namespace tableside {

class NeutroniumPlayTest : public QObject
{
    Q_OBJECT

private slots:
    void aUniverseThroughTheWidgetsAndTheMap()
    {
        Hands hands;
        const auto tap = [&](int hex, char segment) -> Hands& {
            auto* map = hands.window().findChild<neutronium::MapView*>();
            return hands.tapAt(map->viewport(), map->centreOf(3 * (hex - 1) + (segment - 'a')));
        };
        hands.tap("Neutronium: Parallel Wars")
            .fill("Player 1", "Red")
            .fill("Player 2", "Blue")
            .tap("Random first order")
            .fill("Universe", "10")
            .shoot("neutronium-setup")
            .tap("Start");
        tap(5, 'a').shoot("neutronium-tile").tap("Deposit", "a").type("\n");
        tap(2, 'a').type("\n");
        tap(2, 'a').shoot("neutronium-routes");
        tap(1, 'a').tap("The Alpha Core").tap("Drew Paradox X");
        tap(1, 'a');
        tap(14, 'b').type("\n");
        QCOMPARE(hands.at("players.Red.actions"), 1);
        hands.type("\n");
        VERIFY_CONTAINS(hands.screenText(), "within a rival’s reach: 1a");
        tap(5, 'a').tap("Nuclear Port").fill("Price in Nn", "5").type("\n");
        tap(5, 'a');
        tap(5, 'a').shoot("neutronium-map");
        tap(1, 'a')
            .tap("Drew Paradox X")
            .shoot("neutronium-follow-up")
            .type("\n\n\n")
            .shoot("neutronium-income")
            .type("\n");
        tap(1, 'a');
        tap(2, 'a').type("62").shoot("neutronium-combat").type("\n");
        tap(1, 'a');
        tap(1, 'b').tap("Drew Paradox X").type("\n").shoot("neutronium-result");
        // Blue: 10 − 5 for the port + 5 + 10 for the cards, and 2 hexes and a port's 2 as income.
        QCOMPARE(hands.at("players.Blue.score"), 24);
        VERIFY_CONTAINS(hands.screenText(), "Blue wins");
        QCOMPARE(hands.tap("Home").tap("Neutronium: Parallel Wars").tap("Start").at("universe"), 11);
    }

    void countersAloneWork()
    {
        Hands hands;
        hands.open(TestTable("neutronium", colourNames(2), "{'map': false}").play())
            .shoot("neutronium-counters")
            .type("12")
            .tap("Attack")
            .type("2\n")
            .type("7")
            .type("0");
        QCOMPARE(firstMismatch(hands.at("players"),
                               json("{'Red': {'actions': 0, 'territories': 2}, 'Blue': {'tokens': 2}}")),
                 "");
    }
};

TABLESIDE_SUITE(NeutroniumPlayTest)

} // namespace tableside

#include "neutronium_play_test.moc"
