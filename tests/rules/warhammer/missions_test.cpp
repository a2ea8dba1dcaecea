#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/random_player.h"
#include "support/suite.h"

namespace tableside::warhammer {

class MissionsTest : public QObject
{
    Q_OBJECT

    // Both play "Keep the Lamps Lit", and it is Red's Command phase.
    static TestTable withCards(const QString& redsFixed = {}, int round = 2, const QString& more = {})
    {
        TestTable table = battleAt("command", samplePack() + more, round);
        table.by("Red", "mission", "'primary': 'keep the lamps lit'")
            .by("Red", "secondaries", redsFixed)
            .by("Blue", "secondaries");
        return table;
    }

    static TestTable& hold(TestTable& table, const QList<int>& markers)
    {
        for (const int marker : markers)
            table.all("control", QString("'marker': %1, 'holder': 'Red'").arg(marker));
        return table;
    }

    static QStringList suggested(TestTable& table)
    {
        QStringList labels;
        for (const Prompt& prompt : table.play().state().prompts())
            labels += mapped(filtered(prompt.choices, &Choice::isSuggested), [](const Choice& choice) {
                return choice.label.toString() + u' ' + choice.result.toString();
            });
        return labels;
    }

private slots:
    // Four markers at 4 VP would be 16, and the award stops at 12.
    void anAwardIsDueAtItsMomentAndCutToItsCap()
    {
        TestTable table = withCards();
        hold(table.by("Red", "draw"), {1, 2, 3, 4});
        QCOMPARE(suggested(table), QStringList{"Red: Keep the Lamps Lit: Markers held × 3 +12 VP"});
        QCOMPARE(table.by("Red", "award", "'card': 'Keep the Lamps Lit', 'count': 4").number("Red", "primary"), 12);
        VERIFY_CONTAINS(table.lastNotes(), "4 VP over the cap");
        VERIFY_REFUSED(table.by("Blue", "award", "'card': 'Keep the Lamps Lit'"), "not due now");
        VERIFY_REFUSED(table.by("Red", "award", "'card': 'Keep the Lamps Lit', 'award': 2"), "not due now");
        VERIFY_REFUSED(table.by("Red", "award", "'card': 'Far Watch'"), "does not have Far Watch in play");
        VERIFY_REFUSED(withCards({}, 1).by("Red", "award", "'card': 'Keep the Lamps Lit'"), "not due now");
    }

    void aTacticalCardScoresOneTierAndThenGoes()
    {
        TestTable table = withCards();
        QCOMPARE(table.at("prompts.0.id"), "draw");
        table.by("Red", "draw", "'cards': ['Break the Line', 'Far Watch']").adjust({}, "phase", "fight");
        QCOMPARE(table.by("Red", "award", "'card': 'Break the Line', 'award': 2").number("Red", "secondary"), 5);
        VERIFY_REFUSED(table.by("Red", "award", "'card': 'Break the Line', 'award': 1"), "has scored for that already");
        QCOMPARE(table.all("next").names("players.Red.cards"), "Far Watch");
        table.by("Blue", "draw").adjust({}, "phase", "fight").all("next");
        VERIFY_REFUSED(table.by("Red", "draw", "'cards': ['Cut the Wick', 'Bar the Door']"), "Red has 1 card to draw");
        VERIFY_REFUSED(table.by("Red", "draw", "'cards': ['Break the Line']"), "has been discarded");
    }

    void cardsAreDiscardedForOneCommandPointOrReplaced()
    {
        TestTable table = withCards();
        table.by("Red", "draw", "'cards': ['Topple a Giant', 'Far Watch']");
        VERIFY_REFUSED(table.by("Red", "discard", "'card': 'Far Watch'"), "end of your own turn");
        VERIFY_REFUSED(table.by("Red", "discard", "'card': 'Far Watch', 'how': 'replace'"),
                       "cannot be changed for nothing");
        QCOMPARE(table.by("Red", "discard", "'card': 'Topple a Giant', 'how': 'replace'").number("Red", "cp"), 3);
        table.by("Red", "draw", "'cards': ['Cut the Wick']")
            .by("Red", "discard", "'card': 'Far Watch', 'how': 'new-orders'");
        QCOMPARE(table.by("Red", "draw", "'cards': ['Bar the Door']").number("Red", "cp"), 2);
        VERIFY_REFUSED(table.by("Red", "discard", "'card': 'Bar the Door', 'how': 'new-orders'"),
                       "already used New Orders");
        table.adjust({}, "phase", "fight")
            .by("Red", "discard", "'card': 'Bar the Door'")
            .by("Red", "discard", "'card': 'Cut the Wick'");
        QCOMPARE(table.number("Red", "cp"), 3);
    }

    // It scores 8, 8 and then 4 of its third 8, since a Fixed card stops at 20.
    void aFixedCardStaysAndItsLastPointsAreCut()
    {
        TestTable table = withCards("'fixed': ['Topple a Giant', 'Thin the Ranks']");
        for (const int total : {8, 16, 20, 20}) {
            table.adjust({}, "phase", "fight").by("Red", "award", "'card': 'Topple a Giant', 'count': 2");
            QCOMPARE(table.all("next").number("Red", "secondary"), total);
        }
        QCOMPARE(table.names("players.Red.cards"), "Topple a Giant Thin the Ranks");
        VERIFY_REFUSED(table.by("Red", "draw", "'cards': ['Far Watch']"), "draws no cards");
        VERIFY_REFUSED(withCards("'fixed': ['Far Watch', 'Thin the Ranks']"), "cannot be taken as a Fixed card");
    }

    void theBoardSuggestsWhatItKnows()
    {
        TestTable table = withCards();
        hold(table.by("Red", "draw", "'cards': ['Far Watch', 'Thin the Ranks']"), {1, 2}).adjust({}, "phase", "fight");
        QCOMPARE(suggested(table), QStringList());
        hold(table, {3}).all("adjust", "'target': 'Mudskitters', 'field': 'wounds', 'value': 0");
        QCOMPARE(suggested(table), (QStringList{"Red: Far Watch: Markers held, not home · 2 or more +5 VP",
                                                "Red: Thin the Ranks: Units destroyed this turn × 1 +2 VP"}));
        QCOMPARE(suggested(table.all("next").by("Blue", "draw").adjust({}, "phase", "fight")), QStringList());
    }

    void aLighterDepthAsksNothingOfADeeperOne()
    {
        TestTable table = battleAt("shooting", "'mission': 'matched'");
        table.all("adjust", "'target': 'Cinder Divers', 'field': 'wounds', 'value': 1")
            .all("depth", "'depth': 'wounds'");
        QCOMPARE(table.phase() + u' ' + table.at("prompts.0.id").toString(), "fight objectives");
        QCOMPARE(table.all("next").all("next").all("next").at("prompts.0.id"), "battle-shock");
        QCOMPARE(table.all("depth", "'depth': 'score'").at("prompts.0.id"), "objectives");
        QCOMPARE(table.all("next").by("Red", "stratagem", "'name': 'grenade'").at("prompts.0.id"), "objectives");
        QCOMPARE(table.all("depth", "'depth': 'full'").all("next").all("next").phase(), "movement");
    }

    void aBrokenPackIsRefusedWithItsCause()
    {
        const auto start = [](const QString& cards) { newBattle("'pack': {'name': 'P', " + cards + u'}'); };
        VERIFY_REFUSED(start("'cards': [{'name': 'A'}, {'name': 'a'}]"), "a name of its own");
        VERIFY_REFUSED(start("'cards': [{'name': 'A', 'awards': [{'points': 1, 'from': 4, 'to': 2}]}]"),
                       "last round comes before");
        VERIFY_REFUSED(start("'matchups': [{'own': 'x', 'opposing': 'x', 'primary': 'Z'}]"), "needs the primary “Z”");
        VERIFY_REFUSED(start("'edition': 11"), "is for 11th edition");
        VERIFY_REFUSED(start("'version': 2"), "newer Tableside");
        VERIFY_REFUSED(newBattle().by("Red", "draw"), "no mission pack");
    }

    void randomBattlesKeepTheirBooksAtEveryDepth()
    {
        for (unsigned seed = 0; const QString depth : {"score", "wounds", "full"}) {
            const Play start = newBattle(samplePack() + ", 'depth': '" + depth + "', 'edition': 11").play();
            for (int game = 0; game < 3; ++game, ++seed) {
                QCOMPARE(playRandomGame(start, seed, [](const Play&) { return QString(); }), "");
                QCOMPARE(survivesChaos(start, seed), "");
            }
        }
    }

    void aPastedStratagemHasItsMomentAndItsEffect()
    {
        TestTable table = battleAt("movement");
        table.by(
            "Red", "define",
            "'name': 'Trim the Wick', 'text': 'WHEN: Your Shooting phase. TARGET: One Infantry unit from your army. "
            "EFFECT: Until the end of the phase, each time a model in your unit makes an attack, add 1 to the Hit "
            "roll.'");
        VERIFY_REFUSED(table.by("Red", "stratagem", "'name': 'Trim the Wick'"), "not for this moment");
        VERIFY_CONTAINS(table.all("next").names("prompts.0.notes"), "Trim the Wick. Blue can react with Go to Ground");
        table.by("Red", "stratagem", "'name': 'Trim the Wick', 'unit': 'Cinder Divers'");
        QCOMPARE(attackOf(table, "Cinder Divers", "Mudskitters").weapons.front().hitModifier, 1);
        QCOMPARE(attackOf(table, "Lamplighters", "Mudskitters").weapons.front().hitModifier, 0);
    }
};

TABLESIDE_SUITE(MissionsTest)

} // namespace tableside::warhammer

#include "missions_test.moc"
