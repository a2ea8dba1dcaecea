#include "rules/core/chance.h"
#include "rules/warhammer/attack/small_rolls.h"
#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {

Text whyNotCharge(const Battle& battle, const Piece& piece)
{
    if (Text why = whyNotNow(battle, piece, Phase::Charge); !why.isEmpty() && !piece.is(Status::Intervening))
        return why;
    if (!piece.isOnTable())
        return Text::tr("%1 is not on the table.").with(piece.id);
    if (piece.isEngaged())
        return Text::tr("An engaged unit cannot charge.");
    if (piece.is(Status::Advanced) || piece.is(Status::FellBack))
        return Text::tr("A unit that Advanced or Fell Back cannot charge.");
    if (piece.is(Status::CannotCharge) || piece.is(Status::Charged))
        return Text::tr("%1 cannot charge again, or after that disembarkation.").with(piece.id);
    return piece.squad.hasKeyword("Aircraft") ? Text::tr("An Aircraft cannot charge.") : Text();
}

Text chargeChances(const Edition& edition)
{
    Texts gaps;
    for (int gap = 4; gap <= 12; ++gap) {
        const int need = chargeNeed(gap, edition);
        gaps << Text::tr("%1″: %2+ (%3)").with(gap, need, percent(chanceOn2D6(need)));
    }
    return Text::tr("The roll for a gap up to %1").with(Text::join(gaps, "  ·  "));
}

void engage(Piece& piece, Piece& enemy)
{
    if (piece.owner == enemy.owner)
        throw Refusal(Text::tr("%1 and %2 are in the same army.").with(piece.id, enemy.id));
    if (!piece.engagedWith.contains(enemy.id) && piece.isOnTable() && enemy.isOnTable()) {
        piece.engagedWith << enemy.id;
        enemy.engagedWith << piece.id;
    }
}

void applyCharge(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    Piece& target = battle.pieceNamed(entry["target"]);
    const Value roll = entry["roll"];
    const bool isMade =
        roll ? roll.toInt(0, 30) >= chargeNeed(entry["gap"].toInt(0, 30), battle.edition) : entry["made"].toBool(true);
    check(whyNotCharge(battle, piece), referee);
    if (!target.isOnTable())
        referee.breach(Text::tr("%1 is not on the table.").with(target.id));
    piece.set(isMade ? Status::Charged : Status::CannotCharge);
    if (isMade) {
        engage(piece, target);
        piece.set(Status::FightsFirst, !piece.is(Status::Intervening));
    }
    referee.say((isMade ? Text::tr("%1 charges %2") : Text::tr("%1 fails to charge %2")).with(piece.id, target.id));
}

void applyEngage(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    Piece& enemy = battle.pieceNamed(entry["target"]);
    const bool isEngaged = entry["value"].toBool(true);
    engage(piece, enemy);
    if (!isEngaged) {
        piece.engagedWith.removeAll(enemy.id);
        enemy.engagedWith.removeAll(piece.id);
    }
    referee.say(
        (isEngaged ? Text::tr("%1 is engaged with %2") : Text::tr("%1 is clear of %2")).with(piece.id, enemy.id));
}

QList<Prompt> chargePrompts(const Battle& battle)
{
    const Field unit = unitField(battle, "unit", Text::tr("Unit"),
                                 [&](const Piece& piece) { return whyNotCharge(battle, piece).isEmpty(); });
    const Field target = unitField(battle, "target", Text::tr("Target"), [&](const Piece& piece) {
        return piece.owner != battle.active && piece.isOnTable();
    });
    Prompt prompt{.id = "charge",
                  .title = Text::tr("Charge"),
                  .text = battle.edition.rollsChargeFirst
                              ? Text::tr("Roll 2D6 for a unit, then pick a target within the roll.")
                              : Text::tr("Pick a unit and a target within 12″, then roll 2D6."),
                  .player = battle.active,
                  .reminder = chargeChances(battle.edition),
                  .choices = {nextChoice(battle)},
                  .entry = {{"type", "next"}}};
    if (!unit.options.isEmpty() && !target.options.isEmpty()) {
        prompt.entry = {{"type", "charge"}};
        prompt.fields = {unit, target, Field::flag("made", Text::tr("It gets there"), true)};
    }
    return {prompt};
}

} // namespace tableside::warhammer
