#include "presenters/warhammer/pack_shelf.h"
#include "support/battle_table.h"
#include "support/hands.h"
#include "support/suite.h"
#include "ui/common/tap_button.h"

namespace tableside::warhammer {

class MissionsPlayTest : public QObject
{
    Q_OBJECT

    static Hands& setUp(Hands& hands)
    {
        hands.window().showNewPlay(newBattle().play().game());
        return hands.settle();
    }

    static TestTable withPack(const QString& phase, const QString& depth)
    {
        TestTable table = battleAt(phase, samplePack() + ", 'depth': '" + depth + u'\'');
        table.by("Red", "mission", "'primary': 'Keep the Lamps Lit'")
            .by("Red", "secondaries")
            .by("Blue", "secondaries");
        return table;
    }

private slots:
    // Two cards from a real deck, the primary, on, a secondary, and the end of the turn.
    void aTurnOfScoreAloneTakesSixTaps()
    {
        Hands hands;
        hands.open(withPack("command", "score").play())
            .shoot("cards-draw")
            .tap("Far Watch")
            .tap("Break the Line")
            .shoot("cards-command");
        hands.tap("Red: Keep the Lamps Lit: Markers held × 2")
            .type("e")
            .shoot("cards-turn")
            .tap("Red: Break the Line: Two units in their zone")
            .type("e");
        QCOMPARE(hands.taps(), 6);
        QCOMPARE(hands.at("turn"), "Blue");
        QCOMPARE(hands.at("players.Red.score"), 8 + 5);
    }

    void theBoardLeadsToTheScoringAndEnterTakesTheSuggestion()
    {
        Hands hands;
        hands.open(withPack("command", "full").play())
            .tap("Draw for me")
            .tap("Marker 2")
            .tap("Marker 3")
            .shoot("cards-board");
        QCOMPARE(hands.at("players.Red.cards").toArray().size(), 2);
        QCOMPARE(hands.tap("Score the cards").shoot("cards-suggested").type("\n").at("players.Red.primary"), 8);
        QCOMPARE(hands.type("\n").at("phase"), "movement");
        QVERIFY(hands.presenter().showsBoard());
    }

    void aNoteIsPinnedToThePhaseInHand()
    {
        Hands hands;
        hands.open(battleAt("shooting").play()).tap("Reminders").tap("Pin a note…").fill("Reminder", "Smoke first");
        QJsonObject entry = hands.type("\n").play().entries().back();
        entry.remove("at");
        QCOMPARE(entry, json("{'type': 'remind', 'text': 'Smoke first', 'phase': 'shooting', 'player': 'Red'}"));
    }

    void aLighterDepthAsksNothingOfADeeperOne()
    {
        Hands hands;
        hands.open(battleAt("shooting").play()).tap("Reminders").tap("What to track…").tap("Also wounds");
        hands.type("\n").tapCell("Red’s units", 1, 0).tapCell("Blue’s units", 3, 0).shoot("depth-wounds");
        QVERIFY(!hands.button("Attack anyway") && !hands.button("Roll the dice") && !hands.button("Done"));
        QCOMPARE(hands.tap("Lose wounds…").tap("4").at("units.Fenback Colossus.wounds"), 13 - 4);
        QCOMPARE(hands.tapCell("Blue’s units", 1, 0).tap("Destroyed").at("units.Mudskitters.models"), 0);
        QCOMPARE(hands.type("e").at("turn"), "Blue");
        hands.presenter().send(json("{'type': 'depth', 'depth': 'score'}"));
        QVERIFY(!hands.shoot("depth-score").presenter().showsBoard());
    }

    void theTargetsReactionIsOneTapInTheAttack()
    {
        Hands hands;
        hands.open(battleAt("shooting").play()).tapCell("Red’s units", 1, 0).tapCell("Blue’s units", 0, 0);
        const int before = hands.shoot("battle-reaction").at("players.Blue.cp").toInt();
        VERIFY_CONTAINS(hands.tap("Go to Ground").screenText(), "☑ Cover, 6+ invulnerable");
        QCOMPARE(hands.at("players.Blue.cp"), before - 1);
        QVERIFY(hands.presenter().view().answers.isEmpty());
    }

    void aCardIsMadeInTheEditorAndPlayed()
    {
        Hands hands;
        setUp(hands).type("Ana\nBo").tap("Missions…").shoot("missions").tap("New pack").tap("New primary");
        hands.fill("For", "<i>Towers")
            .fill("VP", "7")
            .tap("For each")
            .pick("From round", "1")
            .shoot("missions-card")
            .tap("Delete the card")
            .tap("Undo");
        QCOMPARE(
            firstMismatch(storedPacks(hands.journal())[1], json("{'cards': [{'awards': [{'for': '<i>Towers', 'points': "
                                                                "7, 'each': true, 'when': 'command', 'from': 1}]}]}")),
            "");
        hands.tap("Back")
            .tap("New pack")
            .tap("Score and CP")
            .tap("Random first order")
            .shoot("missions-setup")
            .tap("Start")
            .tap("New card")
            .tap("Ana goes first");
        QCOMPARE(hands.tap("Ana: New card: <i>Towers × 2").at("players.Ana.primary"), 14);
    }

    void theNextSetupStartsAsTheLastBattleDid()
    {
        Hands hands;
        setUp(hands)
            .type("Ana\nBo")
            .pick("Ana, Army", "Mirefen")
            .pick("Bo, Army", "Lantern")
            .tap("11th")
            .tap("60 min")
            .tap("Lamplight (sample)")
            .tap("Also wounds")
            .tap("Start");
        const QJsonObject first = hands.play().setup();
        setUp(hands).tap("Start");
        for (const char* key : {"armies", "edition", "clockMinutes", "pack", "depth"})
            QCOMPARE(hands.play().setup()[key], first[key]);
    }

    void aStratagemStaysWithItsArmy()
    {
        Hands hands;
        const Play first = battleAt("shooting").play();
        hands.open(first).presenter().send(json("{'type': 'define', 'player': 'Red', 'name': 'Trim the Wick'}"));
        const QJsonValue armies = first.setup()["armies"];
        const QJsonObject swapped{{"armies", QJsonObject{{"Red", armies["Blue"]}, {"Blue", armies["Red"]}}}};
        TestTable next(
            Play(first.game(), merged(merged(first.setup(), swapped), hands.journal().rememberedSetup(first.game()))));
        VERIFY_REFUSED(next.by("Red", "stratagem", "'name': 'Trim the Wick'"), "has no stratagem");
        QCOMPARE(next.by("Blue", "stratagem", "'name': 'Trim the Wick'").number("Blue", "cp"), 2);
    }

    void aRefusedEditIsNotCalledSavedAndTheNextCanBeUndone()
    {
        Hands hands;
        setUp(hands).type("Ana\nBo").tap("Missions…").tap("New pack").tap("New primary").fill("VP", "500");
        VERIFY_CONTAINS(hands.tap("New secondary").screenText(), "has been dropped");

        PackShelf shelf(hands.journal());
        const int points = shelf.award()->points;
        QVERIFY_THROWS_EXCEPTION(Refusal, shelf.act("edit-award", json("{'points': 500}")));
        shelf.act("edit-award", json("{'points': 1}"));
        shelf.act("undo", {});
        QCOMPARE(shelf.award()->points, points);
    }
};

TABLESIDE_SUITE(MissionsPlayTest)

} // namespace tableside::warhammer

#include "missions_play_test.moc"
