#include "rules/warhammer/battle/depth.h"

#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {

OneOf depths()
{
    return {{{"score", Text::tr("Score and CP")},
             {"wounds", Text::tr("Also wounds")},
             {"full", Text::tr("Every move and attack")}}};
}

void SetDepth::apply(Battle& battle, Referee& referee) const
{
    battle.depth = depth;
    if (depth != Depth::Full && battle.phase > Phase::Command && battle.phase < Phase::Fight)
        beginPhase(battle, Phase::Fight, referee);
    referee.say(Text::tr("%1: %2").with(type.title, depths().labelOf(depth)));
}

void keepToDepth(Battle& battle)
{
    if (battle.depth == Depth::Full)
        return;
    battle.pendingRolls.removeIf([&](const PendingRoll& roll) {
        using enum PendingRoll::Kind;
        return battle.depth == Depth::Score || (roll.kind != BattleShock && roll.kind != FeelNoPain);
    });
    // Nobody enters a unit's arrival, so each counts as on the table once the battle is under way.
    for (Piece& piece : battle.pieces) {
        if (battle.phase != Phase::Deploy && piece.isAlive()) {
            piece.set(Status::Reserve, false);
            piece.transport.clear();
        }
    }
}

bool tracksActions(const Battle& battle)
{
    return battle.depth == Depth::Full || battle.phase == Phase::Deploy;
}

PhaseLabel stepOfTurn(const Battle& battle, Phase phase)
{
    return {phaseIds[size_t(phase)],
            battle.depth != Depth::Full && phase == Phase::Fight ? Text::tr("Rest of the turn") : nameOf(phase)};
}

} // namespace tableside::warhammer
