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

std::optional<Duty> takeDuty(Battle& battle, const Piece& piece, std::initializer_list<Duty::Kind> kinds)
{
    const auto found = std::ranges::find_if(battle.duties, [&](const Duty& duty) {
        return duty.unit == piece.id && std::ranges::count(kinds, duty.kind) > 0;
    });
    return found == battle.duties.end() ? std::nullopt
                                        : std::optional(battle.duties.takeAt(found - battle.duties.begin()));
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
    Texts others;
    for (const Duty& duty : battle.duties.sliced(1)) {
        if (duty.kind == Duty::Kind::BattleShock)
            others << testText(*battle.find(duty.unit));
    }
    if (!others.isEmpty())
        prompt.notes << Text::tr("Still to test: %1.").with(Text::join(others, "; "));
    return prompt;
}

Prompt demisePrompt(const Battle& battle, const Piece& piece, const Duty& duty)
{
    const Ability* demise = piece.squad.unit(piece.squad.lines()[duty.line].unit).ability("Deadly Demise");
    const Field victim = unitField(battle, "", {}, [&](const Piece& other) {
        const auto isBailingOut = [&](const Duty& owed) {
            return owed.kind == Duty::Kind::Bailout && owed.unit == other.id;
        };
        return other.isOnTable() && std::ranges::none_of(battle.duties, isBailingOut);
    });
    return {
        .id = "demise",
        .title = Text::tr("Deadly Demise"),
        .text = Text::tr("%1 has %2: roll %n dice. On a 6, tap each unit within 6″ once for each mortal wound.", "",
                         duty.dice)
                    .with(piece.id, demise->name),
        .choices = {{Text::tr("No 6"), {}, entryFor(piece, "demise", {{"victims", QJsonArray()}}), 1}},
        .entry = entryFor(piece, "demise"),
        .fields = {Field::list("victims", Text::tr("Mortal wounds"), victim, 0, victim.options.isEmpty() ? 0 : 60)}};
}

Text rollText(const Battle& battle, const Piece& piece, const Duty& duty)
{
    if (duty.kind == Duty::Kind::FeelNoPain)
        return Text::tr("%1 takes %n mortal wound(s). Roll Feel No Pain: how many failed?", "", duty.dice)
            .with(piece.label());
    if (duty.kind == Duty::Kind::DesperateEscape)
        return Text::tr("Desperate Escape for %1: roll %n dice. How many show 1 or 2?", "", duty.dice)
            .with(piece.label());
    return (battle.edition.hazard == Edition::Hazard::WoundsUnit
                ? Text::tr("%1 bails out within 6″: roll %n dice. How many show 1 or 2?", "", duty.dice)
                : Text::tr("%1 bails out: roll %n dice. How many show 1, or 1 to 3 if there is no room within 3″?", "",
                           duty.dice))
        .with(piece.label());
}

} // namespace

void oweBattleShockTests(Battle& battle)
{
    const Edition& edition = battle.edition;
    for (const Piece* piece : battle.piecesOf(battle.active)) {
        const bool isShaken = isBelowHalf(*piece, edition, edition.testsAtHalf) || piece->is(Status::Shocked);
        if (isShaken && (piece->isOnTable() || (piece->isAlive() && edition.testsOffTable)))
            battle.duties << Duty{Duty::Kind::BattleShock, piece->id};
    }
}

int hazardWounds(const Piece& piece, const Edition& edition, int failed)
{
    const bool isAllLarge = std::ranges::all_of(piece.squad.livingUnits(), [&](int unit) {
        return piece.squad.unit(unit).hasKeyword("Monster") || piece.squad.unit(unit).hasKeyword("Vehicle");
    });
    return failed * (edition.hazard == Edition::Hazard::WoundsUnit && isAllLarge ? 3 : 1);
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
    const std::optional<Duty> duty = takeDuty(battle, piece, {DesperateEscape, Bailout, FeelNoPain});
    if (!duty)
        throw Refusal(Text::tr("%1 owes no roll.").with(piece.id));
    const int failed = entry["failed"].toInt(0, duty->dice);
    referee.say(Text::tr("%1 fails %2 of %n dice", "", duty->dice).with(piece.label(), failed));
    if (duty->kind == Bailout ||
        (duty->kind == DesperateEscape && battle.edition.hazard == Edition::Hazard::WoundsUnit))
        return sufferMortalWounds(battle, piece, hazardWounds(piece, battle.edition, failed), referee);

    const Squad before = piece.squad;
    if (duty->kind == DesperateEscape)
        piece.squad.loseModels(failed);
    else if (duty->line >= 0)
        piece.squad.woundOneModel(duty->line, failed);
    else
        piece.squad.takeWounds(failed);
    settleLosses(battle, piece, before, referee);
}

void applyDemise(Battle& battle, const Reader& entry, Referee& referee)
{
    const Piece& wreck = battle.pieceNamed(entry["unit"]);
    if (!takeDuty(battle, wreck, {Duty::Kind::DeadlyDemise}))
        throw Refusal(Text::tr("%1 owes no roll.").with(wreck.id));
    QMap<QString, int> wounds;
    for (const Value& name : entry["victims"].toOptionalList(500))
        ++wounds[battle.pieceNamed(name).id];
    referee.say((wounds.isEmpty() ? Text::tr("%1 hurts nobody as it dies") : Text::tr("%1 explodes")).with(wreck.id));
    for (const auto [id, count] : wounds.asKeyValueRange())
        sufferMortalWounds(battle, battle.piece(id), count, referee);
}

Prompt dutyPrompt(const Battle& battle)
{
    const Duty& duty = battle.duties.front();
    const Piece& piece = *battle.find(duty.unit);
    Prompt prompt{.id = "roll",
                  .title = Text::tr("Roll"),
                  .text = rollText(battle, piece, duty),
                  .entry = entryFor(piece, "roll"),
                  .fields = {Field::number("failed", Text::tr("Failed"), 0, duty.dice, 0)}};
    for (int failed = 0; failed <= std::min(duty.dice, 9); ++failed)
        prompt.choices << Choice{failed, {}, entryFor(piece, "roll", {{"failed", failed}}), failed};
    if (duty.kind == Duty::Kind::BattleShock) {
        prompt = battleShockPrompt(battle, piece);
        prompt.choices << nextChoice(battle);
    } else if (duty.kind == Duty::Kind::DeadlyDemise) {
        prompt = demisePrompt(battle, piece, duty);
    }
    prompt.player = piece.owner;
    return prompt;
}

} // namespace tableside::warhammer
