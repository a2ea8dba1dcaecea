#include "rules/warhammer/battle/adjust.h"

#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/transports.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

// A unit that is adjusted off the table takes nobody with it, and nothing explodes.
void settleAdjusted(Battle& battle, Piece& piece, Referee& referee)
{
    if (!piece.isAlive()) {
        for (const Piece* passenger : battle.passengersOf(piece))
            disembark(battle, battle.piece(passenger->id));
        wipeOut(battle, piece, referee);
    }
    if (!piece.isOnTable())
        disengage(battle, piece);
}

} // namespace

OneOf AdjustSide::parts()
{
    return {{{"cp", Text::tr("CP")},
             {"primary", Text::tr("Primary")},
             {"secondary", Text::tr("Secondary")},
             {"score", Text::tr("Score")}}};
}

void apply(Battle& battle, const AdjustSide& entry, Referee& referee)
{
    Side& side = battle.sides[entry.player];
    const auto [field, number] =
        std::array<std::pair<const char*, int*>, 4>{{{"cp", &side.commandPoints},
                                                     {"primary", &side.primary},
                                                     {"secondary", &side.secondary},
                                                     {"bonus", &side.bonus}}}[size_t(entry.what)];
    referee.add(entry.player, field, *number,
                entry.value - (entry.what == AdjustSide::What::Score ? side.victoryPoints() : *number),
                adjustmentReason(entry.reason));
    referee.sayAdjusted(Text::tr("%1: %2").with(battle.name(entry.player), entry.title()), entry.value, entry.reason);
}

OneOf AdjustMoment::parts()
{
    return {{{"round", Text::tr("Round")}, {"phase", Text::tr("Phase")}, {"turn", Text::tr("Whose turn")}}};
}

void apply(Battle& battle, const AdjustMoment& entry, Referee& referee)
{
    if (entry.what == AdjustMoment::What::Round)
        return referee.sayAdjusted(entry.title(), battle.round = entry.round, entry.reason);
    if (entry.what == AdjustMoment::What::Turn)
        return referee.sayAdjusted(entry.title(), battle.name(battle.active = entry.turn), entry.reason);
    // Going back to the Command phase does not start the turn again.
    beginPhase(battle, entry.phase == Phase::Command ? Phase::Movement : entry.phase, referee);
    battle.phase = entry.phase;
    for (Side& side : battle.sides)
        side.hasConceded = side.hasConceded && entry.phase == Phase::Finished;
    referee.sayAdjusted(entry.title(), nameOf(entry.phase), entry.reason);
}

void apply(Battle& battle, const AdjustWounds& entry, Referee& referee)
{
    Piece& piece = battle.piece(entry.unit);
    const int lost = piece.squad.woundsLeft() - entry.wounds;
    piece.squad.takeWounds(std::max(0, lost));
    piece.squad.restoreWounds(std::max(0, -lost));
    piece.lastLosses.clear();
    settleAdjusted(battle, piece, referee);
    referee.sayAdjusted(Text::tr("%1: %2").with(piece.id, AdjustWounds::title()), entry.wounds, entry.reason);
}

// Programs know this form by the id that it has always had.
QList<Prompt> AdjustMark::variants(const Battle& battle)
{
    Prompt form = formOf(AdjustMark{battle});
    form.id = "adjust-shocked";
    return {form};
}

void apply(Battle& battle, const AdjustMark& entry, Referee& referee)
{
    Piece& piece = battle.piece(entry.unit);
    piece.set(entry.mark, entry.isOn);
    settleAdjusted(battle, piece, referee);
    referee.sayAdjusted(Text::tr("%1: %2").with(piece.id, nameOf(entry.mark)), valueText(entry.isOn), entry.reason);
}

} // namespace tableside::warhammer
