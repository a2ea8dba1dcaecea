#include "rules/warhammer/battle/turns.h"

#include "rules/core/turn_rules.h"
#include "rules/warhammer/battle/declarations.h"
#include "rules/warhammer/battle/depth.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/pending_rolls.h"
#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/missions/awards.h"
#include "rules/warhammer/missions/tallies.h"

namespace tableside::warhammer {
namespace {

void expire(Battle& battle, std::initializer_list<Status> statuses, Stratagem::Once once)
{
    for (Piece& piece : battle.pieces) {
        for (const Status status : statuses)
            piece.set(status, false);
    }
    battle.stratagemsUsed.removeIf([&](const auto& used) { return battle.stratagems[used.second].once == once; });
}

void beginTurn(Battle& battle, Referee& referee)
{
    using enum Status;
    expire(
        battle,
        {Stationary, Moved, Advanced, FellBack, Shot, Charged, Fought, SetUp, CannotCharge, FailedCharge, FightsFirst},
        Stratagem::Once::Turn);
    for (const Seat seat : battle.players.seats())
        referee.add(seat, "cp", battle.sides[seat].commandPoints, 1,
                    Text::tr("%1’s Command phase").with(battle.name(battle.active)));
    for (Piece& piece : battle.pieces) {
        if (piece.owner == battle.active && !battle.edition.shockLastsUntilPassed)
            piece.set(Shocked, false);
    }
    if (battle.clock.runsFor)
        battle.clock.runsFor = battle.active;
    oweBattleShockTests(battle);
    noteStartOfTurn(battle);
    oweDraws(battle);
}

void beginFights(Battle& battle)
{
    for (Piece& piece : battle.pieces) {
        piece.set(Status::MayFight, piece.isEngaged() && battle.edition.staysEligibleToFight);
        if (piece.isEngaged() && piece.squad.allHave("Fights First"))
            piece.set(Status::FightsFirst);
    }
    battle.isFightsFirst = true;
    battle.picker = battle.edition.activePicksFirst ? battle.active : opponentOf(battle.active);
}

void loseLateReserves(Battle& battle, Referee& referee)
{
    for (Piece& piece : battle.pieces) {
        if (isLastChance(battle, piece)) {
            referee.note(Text::tr("%1 never arrived, and counts as destroyed.").with(piece.label()));
            wipeOut(battle, piece);
        }
    }
}

// What ending the phase now would pass over.
Text whatIsLeft(const Battle& battle)
{
    if (!battle.pendingRolls.isEmpty() || std::ranges::any_of(battle.pieces, &Piece::hazardsHeld))
        return Text::tr("skips the rolls");
    if (battle.depth != Depth::Full)
        return {};
    if (battle.phase == Phase::Fight && std::ranges::any_of(battle.pieces, canFight))
        return Text::tr("yet to fight: %1").with(int(std::ranges::count_if(battle.pieces, canFight)));
    if (const int guns = battle.phase == Phase::Shooting ? attackersLeft(battle) : 0; guns > 0)
        return Text::tr("yet to shoot: %1").with(guns);
    const auto isLost = [&](const Piece& piece) { return piece.owner == battle.active && isLastChance(battle, piece); };
    return battle.phase == Phase::Movement && std::ranges::any_of(battle.pieces, isLost) ? Text::tr("reserves are lost")
                                                                                         : Text();
}

Phase phaseAfter(const Battle& battle)
{
    return battle.depth != Depth::Full && battle.phase == Phase::Command ? Phase::Fight : Phase(int(battle.phase) + 1);
}

} // namespace

bool endsBattle(const Battle& battle)
{
    return battle.phase == Phase::Fight && battle.active != battle.first && battle.round == lastRound;
}

void beginPhase(Battle& battle, Phase phase, Referee& referee)
{
    using enum Status;
    expire(battle,
           {Disembarked, OnDeck, Countering, MayFight, Targeted, GoneToGround, Smoked, Challenging, Overwatching,
            Ingressing, Intervening},
           Stratagem::Once::Phase);
    for (Piece& piece : battle.pieces) {
        piece.fired.clear();
        piece.deckShots = 0;
        piece.hazardsHeld = 0;
        piece.hazardBearers.clear();
        piece.lastLosses.clear();
    }
    for (int marker = 0; marker < battle.stickyHolders.size(); ++marker) {
        if (holderOf(battle, marker) != battle.stickyHolders[marker])
            battle.stickyHolders[marker].reset();
    }
    battle.pendingRolls.clear();
    battle.phase = phase;
    battle.isScoring = false;
    discardAchievedCards(battle);
    expireDeclarations(battle);
    if (phase == Phase::Command)
        beginTurn(battle, referee);
    else if (phase == Phase::Fight)
        beginFights(battle);
    else if (phase == Phase::Finished)
        battle.clock.runsFor.reset();
}

void Next::apply(Battle& battle, Referee& referee) const
{
    if (battle.phase == Phase::Finished)
        throw Refusal(gameIsOver());
    referee.say(
        Text::tr("%1 ends the phase “%2”").with(battle.name(battle.active), stepOfTurn(battle, battle.phase).name));
    scoreMarkers(battle, referee);
    if (battle.phase == Phase::Movement)
        endMovement(battle);
    if (battle.phase == Phase::Deploy && battle.clock.minutes > 0)
        battle.clock.runsFor = battle.active;
    if (battle.phase != Phase::Fight)
        return beginPhase(battle, phaseAfter(battle), referee);

    const bool isOver = endsBattle(battle);
    if (!battle.pieces.isEmpty() && !isOver && battle.depth == Depth::Full)
        referee.note(Text::tr("Remove models from any unit that is out of coherency."));
    if (battle.active != battle.first) {
        loseLateReserves(battle, referee);
        battle.round += isOver ? 0 : 1;
    }
    battle.active = opponentOf(battle.active);
    beginPhase(battle, isOver ? Phase::Finished : Phase::Command, referee);
}

void SetClock::apply(Battle& battle, Referee& referee) const
{
    if (player && battle.phase == Phase::Finished)
        throw Refusal(gameIsOver());
    battle.clock.runsFor = player;
    referee.say(player ? Text::tr("The clock runs for %1").with(battle.name(*player)) : Text::tr("The clock stops"));
}

Choice nextChoice(const Battle& battle)
{
    if (battle.isScoring || !hasAwardsDue(battle))
        return endPhaseChoice(battle);
    return {Text::tr("Score the cards"), whatIsLeft(battle), entryOf(BeginScoring{battle}), endKey};
}

Choice endPhaseChoice(const Battle& battle)
{
    const Text label = endsBattle(battle) ? Text::tr("End the battle")
                       : battle.phase == Phase::Fight
                           ? Text::tr("End the turn")
                           : Text::tr("On to %1").with(stepOfTurn(battle, phaseAfter(battle)).name);
    const int points = pointsDue(battle);
    return {label, Text::join({points > 0 ? Text::tr("scores %1 VP").with(points) : Text(), whatIsLeft(battle)}),
            entryOf(Next{battle}), endKey};
}

Text whyNotNow(const Battle& battle, const Piece& piece, Phase phase)
{
    if (!piece.isAlive())
        return Text::tr("%1 is destroyed.").with(piece.id);
    if (battle.phase != phase)
        return phaseObjection(nameOf(phase), nameOf(battle.phase));
    return phase == Phase::Fight || phase == Phase::Deploy ? Text()
                                                           : turnObjection(battle.players, battle.active, piece.owner);
}

Text whyNotOnTable(const Piece& piece)
{
    return piece.isOnTable() ? Text() : Text::tr("%1 is not on the table.").with(piece.name());
}

} // namespace tableside::warhammer
