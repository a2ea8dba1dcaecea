#include "../rules/neutronium/universe_table.h"
#include "support/hands.h"
#include "support/suite.h"
#include "ui/neutronium/map_view.h"

namespace tableside {

class NeutroniumPlayTest : public QObject
{
    Q_OBJECT

    // Taps each of the segments named, such as "2a 2a 1b".
    static Hands& tapMap(Hands& hands, const QString& places)
    {
        auto* map = hands.window().playScreen()->findChild<neutronium::MapView*>();
        for (const QString& name : places.split(u' '))
            hands.tapAt(map->viewport(),
                        map->centreOf(neutronium::PlaceName{neutronium::Board(true)}.read(Value(name, {}))));
        return hands;
    }

private slots:
    void aUniverseThroughTheWidgetsAndTheMap()
    {
        Hands hands;
        hands.tap("Neutronium: Parallel Wars")
            .fill("Player 1", "Red")
            .fill("Player 2", "Blue")
            .tap("Random first order")
            .fill("Universe", "10")
            .shoot("neutronium-setup")
            .tap("Start");
        tapMap(hands, "5a 5a").shoot("neutronium-tile").type("\n");
        tapMap(hands, "2a").type("\n");
        tapMap(hands, "2a").shoot("neutronium-routes");
        tapMap(hands, "1a").tap("The Alpha Core").tap("Drew Paradox X");
        tapMap(hands, "1a 14b").type("\n");
        QCOMPARE(hands.at("players.Red.actions"), 1);
        VERIFY_CONTAINS(hands.type("\n").screenText(), "within a rival’s reach: 1a");
        // Enter alone does not make the port free for good.
        tapMap(hands, "5a").tap("Nuclear Port").type("\n");
        VERIFY_CONTAINS(hands.screenText(), "type the price");
        hands.type("5\n");
        tapMap(hands, "5a 5a").shoot("neutronium-map");
        tapMap(hands, "1a")
            .tap("Drew Paradox X")
            .shoot("neutronium-follow-up")
            .type("\n\n\n")
            .shoot("neutronium-income")
            .type("\n");
        tapMap(hands, "1a 2a").tap("6", "attack").shoot("neutronium-combat").tap("2", "defence");
        tapMap(hands, "2a 1b").tap("Drew Paradox X").shoot("neutronium-ending").type("\n").shoot("neutronium-result");
        // Blue: 10 − 5 for the port + 5 + 10 for the cards, and a territory and a port's 2 as income.
        QCOMPARE(hands.at("players.Blue.score"), 23);
        VERIFY_CONTAINS(hands.screenText(), "Blue wins");
        VERIFY_CONTAINS(hands.tap("Home").tap("Neutronium: Parallel Wars").screenText(), "Blue: 23 Nn");
        QCOMPARE(hands.tap("Start").at("universe"), 11);
        QCOMPARE(hands.at("players.Blue.nn"), 33);
    }

    void aTurnByKeyboardAlone()
    {
        Hands hands;
        hands.open(contestedUniverse().play()).press(Qt::Key_Down).press(Qt::Key_Space).press(Qt::Key_Space);
        VERIFY_CONTAINS(hands.screenText(), "1a: 58% / 34%");
        hands.press(Qt::Key_Down).shoot("neutronium-keyboard").type("\n");
        QCOMPARE(hands.play().steps().back().entry["to"], "1a");
        // Enter decides no combat. The dice, the likeliest follow-up and its dice do.
        hands.type("\n43116\n");
        QCOMPARE(firstMismatch(hands.at("players"), json("{'Red': {'tokens': 2}, 'Blue': {'tokens': 5}}")), "");
        QCOMPARE(hands.at("prompts.0.player"), "Blue");
    }

    void arrowsLeadFromAnySegmentToEveryOther()
    {
        for (const int hexes : {7, 19}) {
            const neutronium::MapView map(hexes);
            for (int start = 0; start < 3 * hexes; ++start) {
                QList<int> reached{start};
                for (int index = 0; index < reached.size(); ++index) {
                    for (const QPointF arrow : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
                        if (const int next = map.nextTo(reached[index], arrow); !reached.contains(next))
                            reached << next;
                    }
                }
                QCOMPARE(reached.size(), 3 * hexes);
            }
        }
    }

    void aSegmentIsCorrectedFromTheMap()
    {
        Hands hands;
        tapMap(hands.open(placedUniverse().play()), "5a")
            .tap("Correct…")
            .tap("1", "tokens")
            .shoot("neutronium-correct")
            .tap("Accept");
        QCOMPARE(firstMismatch(hands.at("segments.5a"), json("{'holder': 'Blue', 'tokens': 1, 'base': true}")), "");
    }

    void aWipedOutPlayerReturnsFromTheMap()
    {
        auto table = placedUniverse("'prices': {'base': 5}");
        Hands hands;
        tapMap(hands.open(setSegment(table, "2a", "'holder': 'Blue'").play()), "3a").tap("Base");
        QCOMPARE(hands.at("segments.3a.base"), true);
    }

    void theMapGivesAHintAndTheStrengths()
    {
        Hands hands;
        VERIFY_CONTAINS(hands.open(contestedUniverse("'combat': 'strength'").play()).screenText(), "Hint: Attack 1a");
        VERIFY_CONTAINS(tapMap(hands, "2a 2a").shoot("neutronium-strengths").screenText(), "1a: 3–13 against 1–6");
    }

    void aRaceStaysChosenWhileItsNameIsTyped()
    {
        Hands hands;
        hands.tap("Neutronium: Parallel Wars")
            .pick("Player 1, Race", "Asters")
            .fill("Player 1", "Ann")
            .fill("Player 2", "Bo");
        QCOMPARE(hands.tap("Start").at("players.Ann.race"), "asters");
    }

    void countersAloneWork()
    {
        Hands hands;
        hands.open(countedUniverse().play()).shoot("neutronium-counters").type("2");
        hands.tap("Attack")
            .shoot("neutronium-attack")
            .type("2\n")
            .type("7")
            .shoot("neutronium-spare")
            .type("0")
            .shoot("neutronium-taken")
            .tap("Take a hex");
        QCOMPARE(
            firstMismatch(hands.at("players"),
                          json("{'Red': {'actions': 0, 'territories': 3}, 'Blue': {'tokens': 2, 'territories': 0}}")),
            "");
        // The amount typed for the first tribute is on a button for the next.
        hands.type("\n\n2\n").shoot("neutronium-tribute").tap("Blue pays Red").type("\n\n");
        QCOMPARE(hands.at("players.Red.nn"), 13);
        hands.type("555\n").tap("Home").tap("Neutronium: Parallel Wars").tap("Start");
        QCOMPARE(hands.at("universe"), 2);
        QCOMPARE(hands.at("prompts.0.id"), "actions");
    }
};

TABLESIDE_SUITE(NeutroniumPlayTest)

} // namespace tableside

#include "neutronium_play_test.moc"
