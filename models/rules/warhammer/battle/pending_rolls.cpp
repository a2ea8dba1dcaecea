#include "rules/warhammer/battle/pending_rolls.h"

#include "rules/core/chance.h"
#include "rules/warhammer/attack/small_rolls.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/mortal_wounds.h"
#include "rules/warhammer/battle/stratagems.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

Text testText(const Piece& piece)
{
    const std::optional<int> need = leadershipOf(piece);
    return need ? Text::tr("%1: %2+ on 2D6, %3").with(piece.label(), *need, percent(chanceOn2D6(*need)))
                : Text::tr("%1: its Ld on 2D6").with(piece.label());
}

Prompt battleShockPrompt(const Battle& battle, const Piece& piece)
{
    Prompt prompt{.id = "battle-shock",
                  .title = Text::tr("Battle-shock"),
                  .text = Text::tr("Battle-shock test. %1").with(testText(piece)),
                  .reminder =
                      Text::tr("A shocked unit has OC 0, takes no stratagems, and risks every model if it falls back."),
                  .choices = {{Text::tr("Passed"), {}, entryOf(BattleShockTest{battle, piece.id, {}, true}), 1},
                              {Text::tr("Failed"), Text::tr("Battle-shocked"),
                               entryOf(BattleShockTest{battle, piece.id, {}, false}), 2}}};
    const int bravery = placeOfStratagem(battle, "insane-bravery");
    if (whyNotUse(battle, piece.owner, bravery, &piece).isEmpty())
        prompt.offer(battle.stratagems[bravery].name, Text::tr("1 CP: it passes"),
                     UseStratagem{battle, piece.owner, bravery, {}, piece.id}, 3);
    if (battle.phase == Phase::Command)
        prompt.choices << nextChoice(battle);
    Texts others;
    for (const PendingRoll& owed : battle.pendingRolls.sliced(1)) {
        if (owed.kind == PendingRoll::Kind::BattleShock)
            others << testText(*battle.find(owed.unit));
    }
    if (!others.isEmpty())
        prompt.notes << Text::tr("Still to test: %1.").with(Text::join(others, "; "));
    return prompt;
}

Text rollText(const Battle& battle, const Piece& piece, const PendingRoll& owed)
{
    if (owed.kind == PendingRoll::Kind::FeelNoPain)
        return Text::tr("%1 takes %n mortal wound(s). Roll Feel No Pain %2+: how many failed?", "", owed.dice)
            .with(piece.label(), feelNoPainFor(battle, piece, owed));
    if (owed.kind == PendingRoll::Kind::Hazardous)
        return Text::tr("Hazardous for %1: roll %n dice. Each is safe on %2. How many failed?", "", owed.dice)
            .with(piece.label(), needText(battle.edition.hazardFailsUpTo + 1));
    if (owed.kind == PendingRoll::Kind::DesperateEscape)
        return Text::tr("Desperate Escape for %1: roll %n dice. How many show 1 or 2?", "", owed.dice)
            .with(piece.label());
    return (battle.edition.hazard == Edition::Hazard::WoundsUnit
                ? Text::tr("%1 bails out within 6″: roll %n dice. How many show 1 or 2?", "", owed.dice)
                : Text::tr("%1 bails out: roll %n dice. How many show 1, or 1 to 3 if there is no room within 3″?", "",
                           owed.dice))
        .with(piece.label());
}

Prompt rollPrompt(const Battle& battle, const Piece& piece, const PendingRoll& owed)
{
    Prompt prompt{.id = "roll", .title = Text::tr("Roll"), .text = rollText(battle, piece, owed)};
    ask(prompt, OwedRoll{battle, piece.id}, &OwedRoll::failed).front().limitTo(0, owed.dice);
    if (owed.kind == PendingRoll::Kind::Bailout)
        prompt.reminder = Text::tr("It is Battle-shocked and cannot charge. Remove any model with no room within 6″.");
    if (const Text warning =
            owed.kind == PendingRoll::Kind::FeelNoPain ? feelNoPainWarning(battle, piece, owed) : Text();
        !warning.isEmpty())
        prompt.notes << warning;
    if (!owed.bearers && piece.squad.allocationOrder().size() > 1)
        prompt.notes << Text::tr("To lose another model instead, tap the unit afterwards, then More.");
    for (int failed = 0; failed <= std::min(owed.dice, 9); ++failed)
        prompt.offer(failed, {}, OwedRoll{battle, piece.id, failed}, failed);
    return prompt;
}

} // namespace

std::optional<int> leadershipOf(const Piece& piece)
{
    std::optional<int> best;
    for (const Squad::Line& line : piece.squad.lines()) {
        if (const std::optional<int> own = plainNumber(line.profile.leadership); own && line.alive > 0)
            best = std::min(*own, best.value_or(*own));
    }
    return best;
}

void limitPendingRolls(Battle& battle, Referee& referee)
{
    constexpr int mostPendingRolls = 500;
    if (battle.pendingRolls.size() <= mostPendingRolls)
        return;
    battle.pendingRolls.remove(mostPendingRolls, battle.pendingRolls.size() - mostPendingRolls);
    referee.note(Text::tr("More than %1 rolls are owed, so the last are passed over.").with(mostPendingRolls));
}

bool owes(const Battle& battle, const Piece& piece, PendingRoll::Kind kind)
{
    return std::ranges::any_of(battle.pendingRolls,
                               [&](const PendingRoll& owed) { return owed.kind == kind && owed.unit == piece.id; });
}

std::optional<PendingRoll> takePendingRoll(Battle& battle, const Piece& piece,
                                           std::initializer_list<PendingRoll::Kind> kinds)
{
    const auto found = std::ranges::find_if(battle.pendingRolls, [&](const PendingRoll& owed) {
        return owed.unit == piece.id && std::ranges::count(kinds, owed.kind) > 0;
    });
    return found == battle.pendingRolls.end()
               ? std::nullopt
               : std::optional(battle.pendingRolls.takeAt(found - battle.pendingRolls.begin()));
}

void oweBattleShockTests(Battle& battle)
{
    const Edition& edition = battle.edition;
    for (const Piece* piece : battle.piecesOf(battle.active)) {
        const bool isShaken = isBelowHalf(piece->squad, edition, edition.testsAtHalf) || piece->is(Status::Shocked);
        if (isShaken && (piece->isOnTable() || (piece->isAlive() && edition.testsOffTable)))
            battle.pendingRolls << PendingRoll{PendingRoll::Kind::BattleShock, piece->id};
    }
}

// Many abilities call for a test, so one that is not owed breaks no rule.
void BattleShockTest::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    const bool passes = isDecidedByRoll() ? roll >= leadershipOf(piece) : hasPassed;
    takePendingRoll(battle, piece, {PendingRoll::Kind::BattleShock});
    if (!passes || battle.edition.shockLastsUntilPassed)
        piece.set(Status::Shocked, !passes);
    referee.say(
        (passes ? Text::tr("%1 passes its Battle-shock test") : Text::tr("%1 is Battle-shocked")).with(piece.label()));
}

void OwedRoll::apply(Battle& battle, Referee& referee) const
{
    using enum PendingRoll::Kind;
    Piece& piece = battle.piece(unit);
    const std::optional<PendingRoll> owed =
        takePendingRoll(battle, piece, {DesperateEscape, Bailout, Hazardous, FeelNoPain});
    if (!owed)
        throw Refusal(Text::tr("%1 owes no roll.").with(piece.id));
    if (failed > owed->dice)
        throw Refusal(Text::tr("%1 rolls %n dice, so %2 cannot fail.", "", owed->dice).with(piece.id, failed));
    referee.say(Text::tr("%1 fails %2 of %n dice", "", owed->dice).with(piece.label(), failed));
    if (owed->kind == FeelNoPain)
        return failFeelNoPain(battle, piece, *owed, failed, referee);
    if (owed->kind == Hazardous || battle.edition.hazard == Edition::Hazard::WoundsUnit)
        return sufferHazards(battle, piece, owed->bearers.value_or(QList<int>()), failed, referee);
    if (owed->kind == Bailout)
        return sufferMortalWounds(battle, piece, failed, referee);
    const Squad before = piece.squad;
    piece.squad.loseModels(failed);
    settleLosses(battle, piece, before, referee);
    for (int index = 0; failed > 0 && index < piece.lastLosses.size(); ++index)
        piece.lastLosses[index].isAnyModel = true;
}

Prompt pendingRollPrompt(const Battle& battle)
{
    const PendingRoll& owed = battle.pendingRolls.front();
    if (owed.kind == PendingRoll::Kind::Aim)
        return aimPrompt(battle, owed);
    const Piece& piece = *battle.find(owed.unit);
    Prompt prompt = owed.kind == PendingRoll::Kind::BattleShock    ? battleShockPrompt(battle, piece)
                    : owed.kind == PendingRoll::Kind::DeadlyDemise ? demisePrompt(battle, piece, owed)
                    : owed.kind == PendingRoll::Kind::Strike       ? strikePrompt(battle, piece, owed)
                                                                   : rollPrompt(battle, piece, owed);
    prompt.player = piece.owner;
    return prompt;
}

} // namespace tableside::warhammer
