#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/game.h"
#include "support/battle_table.h"
#include "support/random_player.h"
#include "support/suite.h"

namespace tableside {

class BattleTest : public QObject
{
    Q_OBJECT

private slots:
    void bothGainCommandPointsAndOneExtraARound()
    {
        auto table = newBattle();
        table.by("Blue", "first").by("Red", "cp");
        VERIFY_REFUSED(table.advanceTo("fight").all("next").by("Red", "cp"), "at most 1 extra CP");
        QCOMPARE(table.number("Red", "cp"), 3);
        QCOMPARE(table.number("Blue", "cp"), 2);
        QCOMPARE(table.advanceTo("fight").all("next").by("Red", "cp").at("turn"), "Blue");
    }

    void whoTestsForBattleShock()
    {
        for (const bool isEleventh : {false, true}) {
            auto table = battleAt("fight", isEleventh ? "'edition': 11" : "");
            table.all("wounds", "'unit': 'Mudskitters', 'count': 10");
            table.all("wounds", "'unit': 'Fenback Colossus', 'count': 7");
            table.all("next");
            // Ten of twenty is not below half; 6 wounds of 13 is.
            VERIFY_CONTAINS(table.at("prompts.0.text").toString(), isEleventh ? "Mudskitters" : "Fenback Colossus");
            QCOMPARE(warhammer::battleOf(table.play().state()).pendingRolls.size(), isEleventh ? 2 : 1);
            table.all("test", "'unit': 'Fenback Colossus', 'roll': 2");
            table.all("wounds", "'unit': 'Fenback Colossus', 'count': -7");
            table.all("next").advanceTo("fight").all("next").advanceTo("fight").all("next");
            QCOMPARE(table.names("units.Fenback Colossus.marks"), isEleventh ? "shocked" : "");
        }
    }

    void aShockedUnitHoldsNothingTakesNoStratagemAndEscapesDesperately()
    {
        auto table = battleAt("movement");
        table.all("inRange", "'unit': 'Lamplighters', 'marker': 1, 'models': 3");
        table.all("inRange", "'unit': 'Mudskitters', 'marker': 1, 'models': 1");
        QCOMPARE(table.at("markers.0"), "Red");
        table.all("test", "'unit': 'Lamplighters', 'passed': false");
        QCOMPARE(table.at("markers.0"), "Blue");
        VERIFY_REFUSED(table.by("Red", "stratagem", "'name': 'Command Re-roll', 'unit': 'Lamplighters'"),
                       "Battle-shocked");
        table.all("engage", "'unit': 'Lamplighters', 'target': 'Mudskitters'");
        VERIFY_REFUSED(table.all("move", "'unit': 'Lamplighters', 'move': 'advance'"), "only stay or Fall Back");
        VERIFY_CONTAINS(
            table.all("move", "'unit': 'Lamplighters', 'move': 'fall-back'").at("prompts.0.text").toString(),
            "roll 11 dice");
        QCOMPARE(table.all("roll", "'unit': 'Lamplighters', 'failed': 3").at("units.Lamplighters.models"), 8);
        VERIFY_REFUSED(table.all("next").all("done", "'unit': 'Lamplighters'"), "Fell Back");
    }

    void aLeaderStandsAloneInTenthOnly()
    {
        auto tenth = battleAt("movement");
        auto eleventh = battleAt("movement", "'edition': 11");
        QCOMPARE(tenth.all("wounds", "'unit': 'Bog Stalkers', 'count': 11").at("units.Bog Stalkers.belowHalf"), false);
        QCOMPARE(eleventh.all("wounds", "'unit': 'Bog Stalkers', 'count': 11").at("units.Bog Stalkers.belowHalf"),
                 true);
    }

    void markersScoreByMission()
    {
        for (const auto& [mission, score] : {std::pair("only-war", 12), {"take-and-hold", 50}, {"matched", 0}}) {
            TestTable table("warhammer", {"Red", "Blue"}, QString("{'mission': '%1'}").arg(mission));
            for (int marker = 1; marker <= 4; ++marker)
                table.all("control", QString("'marker': %1, 'holder': 'Blue'").arg(marker));
            // Four rounds of at most three markers: 1 VP each, or 5 each up to 50.
            QCOMPARE(table.advanceTo("finished").number("Blue", "score"), score);
        }
    }

    void aScorePastACapIsCut()
    {
        auto table = battleAt("command", "'edition': 11, 'mission': 'matched'");
        QCOMPARE(table.by("Red", "score", "'points': 18").number("Red", "primary"), 15);
        auto tenth = battleAt("command", "'mission': 'matched', 'caps': {'secondary': 30}");
        QCOMPARE(tenth.by("Red", "score", "'kind': 'fixed-1', 'points': 24").number("Red", "score"), 20);
        QCOMPARE(tenth.by("Red", "score", "'kind': 'secondary', 'points': 14").number("Red", "score"), 30);
    }

    void aLateScoreCountsAgainstItsOwnRound()
    {
        auto table = battleAt("command", "'edition': 11, 'mission': 'matched'", 3);
        table.by("Red", "score", "'points': 15")
            .by("Red", "score", "'points': 10, 'round': 2")
            .by("Red", "score", "'points': 4, 'kind': 'secondary'");
        QCOMPARE(table.by("Red", "score", "'points': 10, 'round': 2").number("Red", "primary"), 30);
        QCOMPARE(Text::join(scorePad(warhammer::battleOf(table.play().state())).rows.front().cells).toString(),
                 "Red, 0 + 0, 15 + 0, 15 + 4");
        VERIFY_REFUSED(table.by("Red", "score", "'points': 1, 'round': 4"), "has not begun");
    }

    void theSecondPlayerTakesAndHoldsAtTheVeryEnd()
    {
        auto table = battleAt("fight", "'mission': 'take-and-hold'", 5);
        table.all("control", "'marker': 1, 'holder': 'Blue'").all("next").advanceTo("fight");
        QCOMPARE(table.number("Blue", "score"), 0);
        VERIFY_CONTAINS(table.names("prompts.0.notes"), "painted");
        QCOMPARE(table.all("next").number("Blue", "score"), 5);
    }

    void aMarkerTakenByHandFollowsTheUnitThatThenStandsOnIt()
    {
        auto table = battleAt("movement");
        table.all("control", "'marker': 1, 'holder': 'Red'").all("inRange", "'unit': 'Cinder Divers', 'marker': 1");
        // OC 3 against 3.
        QVERIFY(table.all("inRange", "'unit': 'Mudskitters', 'marker': 1, 'models': 3").at("markers.0").isNull());
        QCOMPARE(table.all("wounds", "'unit': 'Cinder Divers', 'count': 3").at("markers.0"), "Blue");
    }

    void theClockStartsWithTheFirstTurn()
    {
        auto table = newBattle("'clockMinutes': 60");
        table.by("Blue", "first", "'at': '2026-03-01T19:00:00Z'").all("next", "'at': '2026-03-01T19:02:00Z'");
        QCOMPARE(table.number("Blue", "secondsUsed"), 120);
    }

    void tablingEndsOnlyTheIntroductoryMission()
    {
        for (const char* mission : {"only-war", "matched"}) {
            auto table = battleAt("fight", QString("'mission': '%1'").arg(mission));
            table.by("Blue", "score", "'points': 5");
            for (const char* unit : {"Fenback Colossus", "Bog Stalkers", "Mudskitters", "Silt Lurkers"})
                table.all("wounds", QString("'unit': '%1', 'count': 99").arg(unit));
            QCOMPARE(table.all("demise", "'unit': 'Fenback Colossus'").names("winners"),
                     QString(mission) == "matched" ? "" : "Red");
        }
        QCOMPARE(battleAt("fight").by("Red", "concede").names("winners"), "Blue");
    }

    void theClockIsWorkedOutFromTheEntries()
    {
        auto table = battleAt("fight", "'clockMinutes': 60");
        table.by("Red", "clock", "'at': '2026-03-01T19:00:00Z'")
            .all("next", "'at': '2026-03-01T19:07:00Z'")
            .all("clock", "'at': '2026-03-01T19:09:30Z'");
        table.all("next", "'at': '2026-03-01T22:00:00Z'");
        QCOMPARE(table.number("Red", "secondsUsed"), 420);
        QCOMPARE(table.number("Blue", "secondsUsed"), 150);
    }

    void randomBattlesFinishAndKeepTheirInvariants()
    {
        const auto broken = [](const Play& play) {
            const warhammer::Battle& battle = warhammer::battleOf(play.state());
            for (const warhammer::Piece& piece : battle.pieces) {
                const auto isMutual = [&](const QString& enemy) {
                    return piece.isOnTable() && battle.find(enemy)->engagedWith.contains(piece.id);
                };
                if (piece.squad.woundsLeft() < 0 || piece.squad.woundsLeft() > piece.squad.startingWounds() ||
                    !std::ranges::all_of(piece.engagedWith, isMutual) ||
                    (!piece.transport.isEmpty() && !battle.find(piece.transport)->isAlive()))
                    return piece.id + " is in an impossible state";
            }
            return QString(battle.sides[0].commandPoints < 0 || battle.sides[1].commandPoints < 0 ? "CP is negative"
                                                                                                  : "");
        };
        for (unsigned seed = 0; seed < 40; ++seed) {
            const QString setup = QString("'edition': %1, 'mission': '%2'")
                                      .arg(10 + seed % 2)
                                      .arg(seed % 4 < 2 ? "only-war" : "take-and-hold");
            QCOMPARE(playRandomGame(newBattle(setup).play(), seed, broken), "");
            QCOMPARE(survivesChaos(newBattle(setup).play(), seed), "");
        }
    }
};

TABLESIDE_SUITE(BattleTest)

} // namespace tableside

#include "battle_test.moc"
