#include "rules/core/chance.h"
#include "rules/warhammer/attack/small_rolls.h"
#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

std::optional<int> leadershipOf(const Piece& piece)
{
    std::optional<int> best;
    for (const Squad::Line& line : piece.squad.lines()) {
        if (const std::optional<int> own = plainNumber(line.profile.leadership); own && line.alive > 0)
            best = std::min(*own, best.value_or(*own));
    }
    return best;
}

Text testText(const Piece& piece)
{
    const std::optional<int> need = leadershipOf(piece);
    return need ? Text::tr("%1: %2+ on 2D6, %3").with(piece.label(), *need, percent(chanceOn2D6(*need)))
                : Text::tr("%1: its Ld on 2D6").with(piece.label());
}

Prompt battleShockPrompt(const Battle& battle, const Piece& piece)
{
    Prompt prompt{
        .id = "battle-shock",
        .title = Text::tr("Battle-shock"),
        .text = Text::tr("Battle-shock test. %1").with(testText(piece)),
        .reminder = Text::tr("A shocked unit has OC 0, takes no stratagems, and risks every model if it falls back."),
        .choices = {{Text::tr("Passed"), {}, entryFor(piece, "test", {{"passed", true}}), 1},
                    {Text::tr("Failed"), Text::tr("Battle-shocked"), entryFor(piece, "test", {{"passed", false}}), 2}}};
    const int bravery =
        int(std::ranges::find(battle.stratagems, "insane-bravery", &Stratagem::id) - battle.stratagems.begin());
    if (whyNotUse(battle, piece.owner, bravery, &piece).isEmpty())
        prompt.choices << Choice{
            battle.stratagems[bravery].name, Text::tr("1 CP: it passes"),
            entryFor(piece, "stratagem", {{"player", battle.name(piece.owner)}, {"name", "insane-bravery"}}), 3};
    if (battle.phase == Phase::Command)
        prompt.choices << nextChoice(battle);
    Texts others;
    for (const Duty& duty : battle.duties.sliced(1)) {
        if (duty.kind == Duty::Kind::BattleShock)
            others << testText(*battle.find(duty.unit));
    }
    if (!others.isEmpty())
        prompt.notes << Text::tr("Still to test: %1.").with(Text::join(others, "; "));
    return prompt;
}

Text rollText(const Battle& battle, const Piece& piece, const Duty& duty)
{
    if (duty.kind == Duty::Kind::FeelNoPain)
        return Text::tr("%1 takes %n mortal wound(s). Roll Feel No Pain %2+: how many failed?", "", duty.dice)
            .with(piece.label(), feelNoPainFor(piece, duty));
    if (duty.kind == Duty::Kind::Hazardous)
        return Text::tr("Hazardous for %1: roll %n dice. Each is safe on %2. How many failed?", "", duty.dice)
            .with(piece.label(), needText(battle.edition.hazardFailsUpTo + 1));
    if (duty.kind == Duty::Kind::DesperateEscape)
        return Text::tr("Desperate Escape for %1: roll %n dice. How many show 1 or 2?", "", duty.dice)
            .with(piece.label());
    return (battle.edition.hazard == Edition::Hazard::WoundsUnit
                ? Text::tr("%1 bails out within 6″: roll %n dice. How many show 1 or 2?", "", duty.dice)
                : Text::tr("%1 bails out: roll %n dice. How many show 1, or 1 to 3 if there is no room within 3″?", "",
                           duty.dice))
        .with(piece.label());
}

Prompt rollPrompt(const Battle& battle, const Piece& piece, const Duty& duty)
{
    Prompt prompt{.id = "roll",
                  .title = Text::tr("Roll"),
                  .text = rollText(battle, piece, duty),
                  .entry = entryFor(piece, "roll"),
                  .fields = {Field::number("failed", Text::tr("Failed"), 0, duty.dice, 0)}};
    if (duty.kind == Duty::Kind::Bailout)
        prompt.reminder = Text::tr("It is Battle-shocked and cannot charge. Remove any model with no room within 6″.");
    if (!duty.bearers && piece.squad.allocationOrder().size() > 1)
        prompt.notes << Text::tr("To lose another model instead, tap the unit afterwards, then More.");
    for (int failed = 0; failed <= std::min(duty.dice, 9); ++failed)
        prompt.choices << Choice{failed, {}, entryFor(piece, "roll", {{"failed", failed}}), failed};
    return prompt;
}

} // namespace

bool owes(const Battle& battle, const Piece& piece, Duty::Kind kind)
{
    return std::ranges::any_of(battle.duties,
                               [&](const Duty& duty) { return duty.kind == kind && duty.unit == piece.id; });
}

std::optional<Duty> takeDuty(Battle& battle, const Piece& piece, std::initializer_list<Duty::Kind> kinds)
{
    const auto found = std::ranges::find_if(battle.duties, [&](const Duty& duty) {
        return duty.unit == piece.id && std::ranges::count(kinds, duty.kind) > 0;
    });
    return found == battle.duties.end() ? std::nullopt
                                        : std::optional(battle.duties.takeAt(found - battle.duties.begin()));
}

void oweBattleShockTests(Battle& battle)
{
    const Edition& edition = battle.edition;
    for (const Piece* piece : battle.piecesOf(battle.active)) {
        const bool isShaken = isBelowHalf(*piece, edition, edition.testsAtHalf) || piece->is(Status::Shocked);
        if (isShaken && (piece->isOnTable() || (piece->isAlive() && edition.testsOffTable)))
            battle.duties << Duty{Duty::Kind::BattleShock, piece->id};
    }
}

// Many abilities call for a test, so one that is not owed breaks no rule.
void applyTest(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    const Value roll = entry["roll"];
    const bool hasPassed =
        roll && leadershipOf(piece) ? roll.toInt(2, 12) >= *leadershipOf(piece) : entry["passed"].toBool();
    takeDuty(battle, piece, {Duty::Kind::BattleShock});
    if (!hasPassed || battle.edition.shockLastsUntilPassed)
        piece.set(Status::Shocked, !hasPassed);
    referee.say((hasPassed ? Text::tr("%1 passes its Battle-shock test") : Text::tr("%1 is Battle-shocked"))
                    .with(piece.label()));
}

void applyRoll(Battle& battle, const Reader& entry, Referee& referee)
{
    using enum Duty::Kind;
    Piece& piece = battle.pieceNamed(entry["unit"]);
    const std::optional<Duty> duty = takeDuty(battle, piece, {DesperateEscape, Bailout, Hazardous, FeelNoPain});
    if (!duty)
        throw Refusal(Text::tr("%1 owes no roll.").with(piece.id));
    const int failed = entry["failed"].toInt(0, duty->dice);
    referee.say(Text::tr("%1 fails %2 of %n dice", "", duty->dice).with(piece.label(), failed));
    if (duty->kind == FeelNoPain)
        return failFeelNoPain(battle, piece, *duty, failed, referee);
    if (duty->kind == Hazardous || battle.edition.hazard == Edition::Hazard::WoundsUnit)
        return sufferHazards(battle, piece, duty->bearers.value_or(QList<int>()), failed, referee);
    if (duty->kind == Bailout)
        return sufferMortalWounds(battle, piece, failed, referee);
    const Squad before = piece.squad;
    piece.squad.loseModels(failed);
    settleLosses(battle, piece, before, referee);
    for (int index = 0; failed > 0 && index < piece.lastLosses.size(); ++index)
        piece.lastLosses[index].isAnyModel = true;
}

Prompt dutyPrompt(const Battle& battle)
{
    const Duty& duty = battle.duties.front();
    if (duty.kind == Duty::Kind::Aim)
        return aimPrompt(battle, duty);
    const Piece& piece = *battle.find(duty.unit);
    Prompt prompt = duty.kind == Duty::Kind::BattleShock    ? battleShockPrompt(battle, piece)
                    : duty.kind == Duty::Kind::DeadlyDemise ? demisePrompt(battle, piece, duty)
                    : duty.kind == Duty::Kind::Strike       ? strikePrompt(battle, piece, duty)
                                                            : rollPrompt(battle, piece, duty);
    prompt.player = piece.owner;
    return prompt;
}

} // namespace tableside::warhammer
