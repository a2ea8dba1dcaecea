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

} // namespace

ChargePermit permitAfter(const Battle& battle, const Piece& piece, Status move)
{
    using namespace grammar;
    static const Pattern permit =
        part(R"((^\W*this (?:unit|model's unit|(model)) is )?eligible to (?:shoot and )?(?:declare a )?charge )"
             R"(in a turn in which (?:it|they) ((?:advanced|fell back| or )+)(\.?$|, and )?)");
    QList<Ability> abilities;
    for (const int unit : piece.squad.livingUnits())
        abilities += piece.squad.unit(unit).abilities;
    ChargePermit found;
    for (const Ability& ability : abilities + battle.sides[piece.owner].army->rules) {
        const Match match = permit.match(plainWords(ability.text).simplified());
        if (!match.captured(3).contains(move == Status::Advanced ? "advanced" : "fell back", Qt::CaseInsensitive))
            continue;
        const auto isInForce = [&](const Declaration& each) {
            return each.player == piece.owner && each.name == ability.name && each.option.isEmpty() &&
                   each.awaits == Declaration::Awaits::Nothing &&
                   (each.unit == piece.id || (each.unit.isEmpty() && each.by.isEmpty()));
        };
        const bool isPlain = match.has(1) && match.hasCaptured(4) && (!match.has(2) || piece.squad.models() == 1);
        found = {ability.name, isPlain || std::ranges::any_of(battle.declarations, isInForce)};
        if (found.holds)
            break;
    }
    return found;
}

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
    for (const Status move : {Status::Advanced, Status::FellBack}) {
        if (!piece.is(move))
            continue;
        if (const ChargePermit permit = permitAfter(battle, piece, move); !permit.holds)
            return Text::join({Text::tr("A unit that Advanced or Fell Back cannot charge."),
                               permit.ability.isEmpty()
                                   ? Text()
                                   : Text::tr("If “%1” applies now, allow it anyway.").with(permit.ability)},
                              " ");
    }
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
