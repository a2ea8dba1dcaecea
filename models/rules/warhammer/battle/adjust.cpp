#include "rules/warhammer/battle/adjust.h"

#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/transports.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

// A unit that is adjusted off the table takes nobody with it, and nothing explodes.
void settleAdjusted(Battle& battle, Piece& piece)
{
    if (!piece.isAlive()) {
        for (const Piece* passenger : battle.passengersOf(piece))
            disembark(battle, battle.piece(passenger->id));
        wipeOut(battle, piece);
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

void AdjustSide::apply(Battle& battle, Referee& referee) const
{
    Side& side = battle.sides[player];
    const auto [field, number] = std::array<std::pair<const char*, int*>, 4>{{{"cp", &side.commandPoints},
                                                                              {"primary", &side.primary},
                                                                              {"secondary", &side.secondary},
                                                                              {"bonus", &side.bonus}}}[size_t(what)];
    referee.add(player, field, *number, value - (what == What::Score ? side.victoryPoints() : *number),
                adjustmentReason(reason));
    referee.sayAdjusted(Text::tr("%1: %2").with(battle.name(player), title()), value, reason);
}

OneOf AdjustMoment::parts()
{
    return {{{"round", Text::tr("Round")}, {"phase", Text::tr("Phase")}, {"turn", Text::tr("Whose turn")}}};
}

void AdjustMoment::apply(Battle& battle, Referee& referee) const
{
    if (what == What::Round)
        return referee.sayAdjusted(title(), battle.round = round, reason);
    if (what == What::Turn)
        return referee.sayAdjusted(title(), battle.name(battle.active = turn), reason);
    // Going back to the Command phase does not start the turn again.
    beginPhase(battle, phase == Phase::Command ? Phase::Movement : phase, referee);
    battle.phase = phase;
    for (Side& side : battle.sides)
        side.hasConceded = side.hasConceded && phase == Phase::Finished;
    referee.sayAdjusted(title(), nameOf(phase), reason);
}

void AdjustWounds::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    const int lost = piece.squad.woundsLeft() - wounds;
    piece.squad.takeWounds(std::max(0, lost));
    piece.squad.restoreWounds(std::max(0, -lost));
    piece.lastLosses.clear();
    settleAdjusted(battle, piece);
    referee.sayAdjusted(Text::tr("%1: %2").with(piece.id, type.title), wounds, reason);
}

// Programs know this form by the id that it has always had.
QList<Prompt> AdjustMark::variants(const Battle& battle)
{
    Prompt form = formOf(AdjustMark{battle});
    form.id = "adjust-shocked";
    return {form};
}

void AdjustMark::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    piece.set(mark, isOn);
    settleAdjusted(battle, piece);
    referee.sayAdjusted(Text::tr("%1: %2").with(piece.id, nameOf(mark)), valueText(isOn), reason);
}

} // namespace tableside::warhammer
