#include "rules/warhammer/battle/charge.h"

#include "rules/core/chance.h"
#include "rules/warhammer/attack/small_rolls.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/grammar/sheet_phrases.h"

namespace tableside::warhammer {
namespace {

constexpr int longestCharge = 12;

Text chargeReminder(const Edition& edition)
{
    Texts gaps;
    for (const ChargeChance& each : chargeChances(edition)) {
        if (each.gap % 3 == 0)
            gaps << Text::tr("%1″: %2+ (%3)").with(each.gap, each.need, percent(each.chance));
    }
    return Text::tr("The roll for a gap up to %1").with(Text::join(gaps, "  ·  "));
}

// A rule that always allows it is obeyed. One with conditions is named, and left to the players.
Text whyNotAfterItsMove(const Battle& battle, const Piece& piece)
{
    using namespace grammar;
    if (!piece.isAny(Status::Advanced, Status::FellBack))
        return {};
    static const Pattern permit = part(R"((^this (?:unit|model) is )?eligible to (?:shoot and )?(?:declare a )?charge )"
                                       R"(in a turn in which (?:it|they) ((?:advanced|fell back| or )+)(\.?$)?)");
    QList<Ability> abilities;
    for (const int unit : piece.squad.livingUnits())
        abilities += piece.squad.unit(unit).abilities;
    Text hint;
    for (const Ability& ability : abilities + battle.sides[piece.owner].army->rules) {
        const Match match = permit.match(plainWords(ability.text).simplified());
        if (!match.captured(2).contains(piece.is(Status::Advanced) ? "advanced" : "fell back", Qt::CaseInsensitive))
            continue;
        if (match.has(1) && match.hasCaptured(3))
            return {};
        hint = Text::tr("If “%1” applies now, allow it anyway.").with(ability.name);
    }
    return Text::join({Text::tr("A unit that Advanced or Fell Back cannot charge."), hint}, " ");
}

} // namespace

Text whyNotCharge(const Battle& battle, const Piece& piece)
{
    if (Text why = whyNotNow(battle, piece, Phase::Charge); !why.isEmpty() && !piece.is(Status::Intervening))
        return why;
    if (!piece.isOnTable())
        return whyNotOnTable(piece);
    if (piece.isAny(Status::Charged, Status::FailedCharge))
        return Text::tr("%1 has had its charge.").with(piece.name());
    if (piece.isEngaged())
        return Text::tr("An engaged unit cannot charge.");
    if (Text why = whyNotAfterItsMove(battle, piece); !why.isEmpty())
        return why;
    if (piece.is(Status::CannotCharge))
        return Text::tr("%1 cannot charge after that disembarkation.").with(piece.name());
    const bool isFlying = piece.squad.hasKeyword("Aircraft") && !piece.squad.allHave("Hover");
    return isFlying ? Text::tr("An Aircraft cannot charge.") : Text();
}

QList<ChargeChance> chargeChances(const Edition& edition)
{
    QList<ChargeChance> chances;
    for (int gap = 4; gap <= longestCharge; ++gap) {
        const int need = chargeNeed(gap, edition);
        chances << ChargeChance{gap, need, chanceOn2D6(need), chanceOn2D6(need, true)};
    }
    return chances;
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

void Charge::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    Piece& enemy = battle.piece(target);
    if (piece.owner == enemy.owner)
        throw Refusal(Text::tr("%1 and %2 are in the same army.").with(piece.id, enemy.id));
    const bool arrives = roll ? *roll >= chargeNeed(gap, battle.edition) : isMade;
    referee.breach(whyNotCharge(battle, piece));
    referee.breach(whyNotOnTable(enemy));
    if (gap > longestCharge)
        referee.breach(Text::tr("A charge’s target must be within 12″, not %1″.").with(gap));
    piece.set(arrives ? Status::Charged : Status::FailedCharge);
    if (arrives) {
        engage(piece, enemy);
        piece.set(Status::FightsFirst, piece.owner == battle.active);
    }
    piece.set(Status::Intervening, false);
    referee.say(
        (arrives ? Text::tr("%1 charges %2") : Text::tr("%1 fails to charge %2")).with(piece.name(), enemy.name()));
}

void Engage::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    Piece& enemy = battle.piece(target);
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

    const bool isIntervention =
        std::ranges::any_of(battle.pieces, [](const Piece& piece) { return piece.is(Status::Intervening); });

    Prompt prompt{.id = "charge",
                  .title = Text::tr("Charge"),
                  .text = battle.edition.rollsChargeFirst
                              ? Text::tr("Roll 2D6 for a unit, then pick a target within the roll.")
                              : Text::tr("Pick a unit and a target within 12″, then roll 2D6."),
                  .player = battle.active,
                  .reminder = chargeReminder(battle.edition),
                  .choices = {nextChoice(battle)},
                  .entry = entryOf(Next{battle})};
    Prompt withForm = prompt;
    QList<Field>& fields = ask(withForm, Charge{battle}, &Charge::unit, &Charge::target, &Charge::isMade);
    const bool isPossible =
        offerUnits(fields[0], battle, [&](const Piece& piece) { return whyNotCharge(battle, piece).isEmpty(); }) &&
        offerUnits(fields[1], battle, [&](const Piece& piece) {
            return (piece.owner != battle.active || isIntervention) && piece.isOnTable();
        });
    return {isPossible ? withForm : prompt};
}

} // namespace tableside::warhammer
