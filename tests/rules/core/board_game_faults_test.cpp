#include "rules/core/players.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class BoardGameFaultsTest : public QObject
{
    Q_OBJECT

    static TestTable world(const QString& setup = "{}")
    {
        TestTable table("history", colourNames(3), setup);
        table.all("region", "'region': 1, 'presence': 2, 'dominance': 4, 'supremacy': 6")
            .all("next")
            .all("next")
            .by("Red", "claim");
        return table;
    }

    // Red is Terano, and has three tokens beside two of Blue's segments.
    static TestTable neighbours()
    {
        TestTable table("neutronium", {"Red", "Blue"}, "{'races': {'Red': 'terano', 'Blue': 'iit'}}");
        table.by("Blue", "place", "'segment': '1a'")
            .all("tile", "'hex': 1")
            .by("Red", "place", "'segment': '2a'")
            .all("tile", "'hex': 2");
        table.all(
            "adjust",
            "'target': '1a', 'field': 'segment', 'value': {'holder': 'Blue', 'tokens': 1, 'base': true, 'port': true}");
        return table.all("adjust", "'target': '1b', 'field': 'segment', 'value': {'holder': 'Blue', 'tokens': 1}");
    }

private slots:
    void theOutsideCasesHold()
    {
        const QStringList files = outsideCases("faults", "steam-*") + outsideCases("faults", "history-*") +
                                  outsideCases("faults", "neutronium-*");
        if (files.isEmpty())
            QSKIP("The outside cases are not here.");
        for (const QString& file : files)
            QCOMPARE(faultOfCase(file), "");
    }

    void theLastRoundsEstimateCountsTheReduction()
    {
        const QString players = "'Red': {'income': 21}, 'Blue': {'income': 20}";
        QCOMPARE(steamAt("move", players, 3, 10).number("Red", "estimate"), 3 * (21 - 4) - 6);
        QCOMPARE(steamAt("move", players, 3, 10).number("Blue", "estimate"), 3 * (20 - 2) - 6);
        QCOMPARE(steamAt("move", players, 3, 9).number("Red", "estimate"), 3 * 21 - 6);
    }

    void noTwoBidsOrActionsAreTheSame()
    {
        VERIFY_REFUSED(steamAt("auction").all(
                           "auction", "'order': ['Red', 'Blue', 'Green'], 'bids': {'Red': 4, 'Blue': 2, 'Green': 2}"),
                       "both have bid $2");
        VERIFY_REFUSED(steamAt("build", "'Red': {'action': 'engineer'}, 'Green': {'action': 'engineer'}"),
                       "Red has Engineer");
    }

    void aStandingLimitsTheRivals()
    {
        TestTable table = world("{'grid': false}");
        table.all("score", "'standings': {'1': 'supremacy'}")
            .by("Blue", "claim")
            .all("score", "'standings': {'1': 'dominance'}");
        QCOMPARE(table.at("players.Red.regions.0.level"), "presence");
        table.by("Green", "claim").all("score", "'standings': {'1': 'supremacy'}");
        QCOMPARE(table.at("players.Blue.regions.0.level"), "none");
    }

    void aPlayerHoldsNoMoreThanTheirArmiesCan()
    {
        QStringList nine;
        for (int region = 1; region <= 9; ++region)
            nine << QString("'%1': 'supremacy'").arg(region);
        VERIFY_REFUSED(world("{'grid': false}").all("score", "'standings': {" + nine.join(u',') + u'}'), "27 armies");
        VERIFY_REFUSED(world().all("found", "'region': 1").all("next").all("build", "'resources': 2"), "at most 1");
        // The Sumerians have three armies.
        VERIFY_REFUSED(world("{'grid': false}").all("found").all("next").all("build", "'resources': 4"), "at most 3");
    }

    void onlyAStructureThatIsHeldCanFall()
    {
        TestTable table = world();
        table.all("found", "'region': 1, 'town': 'city'").all("score").by("Blue", "claim");
        VERIFY_REFUSED(table.all("found", "'region': 1, 'ousts': 'Red', 'monument': true"), "Monuments");
        table.all("found", "'region': 1");
        VERIFY_REFUSED(table.all("invade", "'defender': 'Red', 'region': 1, 'town': 'capital'"), "Capitals");
        table.all("invade", "'defender': 'Red', 'region': 1, 'town': 'city', 'fort': true");
        QCOMPARE(table.at("prompts.0.text"), "The attacker rolls 2 dice at +0, and Red rolls 2 at +0.");
    }

    void aSegmentIsFollowedUpOnce()
    {
        TestTable table = neighbours();
        table.by("Red", "move", "'from': '2a', 'to': '1a', 'tokens': 3").all("combat", "'won': true");
        table.all("followUp", "'to': '1b'").all("combat", "'won': false");
        QCOMPARE(table.at("prompts.0.choices").toArray().size(), 1);
        VERIFY_REFUSED(table.all("followUp", "'to': '1b'"), "1b has been tried");
        QCOMPARE(table.all("followUp", "'to': '1b', 'override': true").at("prompts.0.id"), "combat");
    }

    void diplomacyHasTheTermsThatTheTableGives()
    {
        TestTable table = neighbours();
        table.by(
            "Red", "diplomacy",
            "'to': '1a', 'price': 4, 'paysHolder': true, 'keepsPort': true, 'removesBuildings': true, 'retreat': '1b'");
        QCOMPARE(firstMismatch(table.at("segments"),
                               json("{'1a': {'holder': 'Red', 'port': true, 'base': false}, '1b': {'tokens': 2}}")),
                 "");
        QCOMPARE(table.number("Red", "nn"), 6);
        QCOMPARE(table.number("Blue", "nn"), 14);
    }

    void theBoxAndTheBoardLimitWhatIsHeld()
    {
        VERIFY_REFUSED(TestTable("neutronium", {"Red", "Blue"},
                                 "{'start': {'players': {'Red': {'paradoxes': 2}, 'Blue': {'paradoxes': 2}}}}"),
                       "There are 3");
        TestTable table("neutronium", {"Red", "Blue"}, "{'map': false}");
        table.by("Red", "nn", "'territories': 5");
        VERIFY_REFUSED(table.by("Red", "act", "'territories': 1"), "The board has 7");
        QCOMPARE(table.by("Red", "nn", "'territories': 1, 'from': 'Blue'").number("Red", "territories"), 7);
    }

    void aClockwiseGameDrawsOnlyItsFirstPlayer()
    {
        QRandomGenerator random(1);
        QSet<QString> clockwise;
        QSet<QString> any;
        for (int draw = 0; draw < 400; ++draw) {
            for (const bool isClockwise : {true, false})
                (isClockwise ? clockwise : any) << QJsonValue(inRandomOrder({"1", "2", "3", "4"}, isClockwise, random))
                                                       .toVariant()
                                                       .toStringList()
                                                       .join("");
        }
        QCOMPARE(clockwise, (QSet<QString>{"1234", "2341", "3412", "4123"}));
        QCOMPARE(any.size(), 24);
    }
};

TABLESIDE_SUITE(BoardGameFaultsTest)

} // namespace tableside

#include "board_game_faults_test.moc"
