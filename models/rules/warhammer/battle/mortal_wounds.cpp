#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

constexpr int mostStrikeWounds = 6;

int feelNoPainOf(const Squad& squad, int index)
{
    const Squad::Line& line = squad.lines()[index];
    int need = line.profile.feelNoPain.value_or(impossible);
    for (const ConditionalSave& save : squad.unit(line.unit).conditionalSaves) {
        if (save.kind == ConditionalSave::Kind::FeelNoPainMortal &&
            (save.profile.isEmpty() || save.profile == line.profile.name))
            need = std::min(need, save.value);
    }
    return need;
}

// A wounded bearer, else one that is not a Character, else a Character.
std::optional<int> hazardBearer(const Squad& squad, const QList<int>& bearers)
{
    QList<int> order = squad.allocationOrder();
    order.removeIf([&](int line) { return !bearers.isEmpty() && !bearers.contains(line); });
    std::ranges::stable_sort(order, {}, [&](int line) { return squad.lines()[line].woundsLost == 0; });
    return order.isEmpty() ? std::nullopt : std::optional(order.front());
}

void settleMortalWounds(Battle& battle, Piece& piece, const Squad& before, const QString& source, Referee& referee)
{
    if (const Piece* dealer = battle.find(source); dealer && dealer->owner != piece.owner)
        battle.piece(source).woundsDealt += before.woundsLeft() - piece.squad.woundsLeft();
    settleLosses(battle, piece, before, referee);
}

bool isAllLarge(const Squad& squad)
{
    return std::ranges::all_of(squad.livingUnits(), [&](int unit) {
        return squad.unit(unit).hasKeyword("Monster") || squad.unit(unit).hasKeyword("Vehicle");
    });
}

} // namespace

void sufferMortalWounds(Battle& battle, Piece& piece, int wounds, Referee& referee, const QString& source)
{
    const Squad before = piece.squad;
    for (const int line : before.allocationOrder()) {
        if (wounds > 0 && feelNoPainOf(before, line) < impossible) {
            battle.duties << Duty{.kind = Duty::Kind::FeelNoPain, .unit = piece.id, .dice = wounds, .source = source};
            break;
        }
        wounds = piece.squad.takeWounds(wounds, {line});
    }
    settleMortalWounds(battle, piece, before, source, referee);
}

void sufferHazards(Battle& battle, Piece& piece, const QList<int>& bearers, int failed, Referee& referee)
{
    constexpr int hazardWounds = 3;
    if (battle.edition.hazard == Edition::Hazard::WoundsUnit)
        return sufferMortalWounds(battle, piece, failed * (isAllLarge(piece.squad) ? hazardWounds : 1), referee);
    for (; failed > 0; --failed) {
        const Squad before = piece.squad;
        const std::optional<int> line = hazardBearer(before, bearers);
        if (!line)
            return;
        const bool isKilled = battle.edition.hazard == Edition::Hazard::KillsBearer && !before.isMonsterOrVehicle() &&
                              !before.unit(before.lines()[*line].unit).hasKeyword("Character");
        if (!isKilled && feelNoPainOf(before, *line) < impossible) {
            battle.duties << Duty{
                .kind = Duty::Kind::FeelNoPain, .unit = piece.id, .dice = hazardWounds, .bearers = bearers};
        } else {
            piece.squad.woundOneModel(*line, isKilled ? largestCharacteristic : hazardWounds);
            settleLosses(battle, piece, before, referee);
            // No other model can die for a bearer.
            piece.lastLosses.clear();
        }
    }
}

int feelNoPainFor(const Piece& piece, const Duty& duty)
{
    const std::optional<int> bearer = duty.bearers ? hazardBearer(piece.squad, *duty.bearers) : std::nullopt;
    return feelNoPainOf(piece.squad, bearer.value_or(piece.squad.allocationOrder().value(0)));
}

// The bearer is found only now, since an earlier failure may have killed the first.
void failFeelNoPain(Battle& battle, Piece& piece, const Duty& duty, int failed, Referee& referee)
{
    const Squad before = piece.squad;
    if (!duty.bearers)
        piece.squad.takeWounds(failed);
    else if (const std::optional<int> line = hazardBearer(before, *duty.bearers))
        piece.squad.woundOneModel(*line, failed);
    settleMortalWounds(battle, piece, before, duty.source, referee);
    if (duty.bearers)
        piece.lastLosses.clear();
}

void applyMortal(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece* source = entry["unit"] ? &battle.pieceNamed(entry["unit"]) : nullptr;
    const Value named = entry["target"];
    const int count = entry["count"].toInt(0, 999);
    const int backlash = entry["backlash"].toInt(0, 999, 0);
    const bool isStrike = source && takeDuty(battle, *source, {Duty::Kind::Strike});
    if (isStrike && count > mostStrikeWounds)
        referee.breach(Text::tr("That stratagem deals at most %1 mortal wounds.").with(mostStrikeWounds));
    if (source && count == 0) {
        referee.say(Text::tr("%1 deals no mortal wound").with(source->name()));
    } else {
        Piece& target = battle.pieceNamed(named);
        check(whyNotOnTable(target), referee);
        referee.say(Text::tr("%1 takes %n mortal wound(s)", "", count).with(target.name()));
        sufferMortalWounds(battle, target, count, referee, source ? source->id : QString());
    }
    if (source)
        sufferMortalWounds(battle, *source, backlash, referee);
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
        sufferMortalWounds(battle, battle.piece(id), count, referee, wreck.id);
}

Prompt strikePrompt(const Battle& battle, const Piece& piece, const Duty& duty)
{
    const Stratagem& stratagem = battle.stratagems[duty.stratagem];
    const bool isThrown = stratagem.strike == Stratagem::Strike::SixDice;
    const Text dice = duty.dice > 0 ? Text::tr("%1D6").with(duty.dice) : Text::tr("a die for each point of Toughness");
    Prompt prompt{.id = "mortal",
                  .title = stratagem.name,
                  .text =
                      Text::tr("%1: roll %2. Each %3+ is a mortal wound.").with(stratagem.name, dice, isThrown ? 4 : 5),
                  .choices = {{Text::tr("No wounds"), {}, entryFor(piece, "mortal", {{"count", 0}})}},
                  .entry = entryFor(piece, "mortal")};
    const Field target = unitField(battle, "target", Text::tr("Target"), [&](const Piece& other) {
        return other.owner != piece.owner && other.isOnTable() &&
               (isThrown ? !other.isEngaged() : piece.engagedWith.contains(other.id));
    });
    if (!target.options.isEmpty())
        prompt.fields = {target, Field::number("count", Text::tr("Mortal wounds"), 0, mostStrikeWounds, 0)};
    if (!target.options.isEmpty() && stratagem.strike == Stratagem::Strike::ToughnessWithBacklash)
        prompt.fields << Field::number("backlash", Text::tr("1s rolled"), 0, duty.dice > 0 ? duty.dice : 20, 0);
    return prompt;
}

Prompt demisePrompt(const Battle& battle, const Piece& piece, const Duty& duty)
{
    const Ability* demise = piece.squad.unit(piece.squad.lines()[duty.line].unit).ability("Deadly Demise");
    const Field victim = unitField(battle, "", {}, [&](const Piece& other) {
        // In 10th the passengers are still inside.
        return other.isOnTable() && !owes(battle, other, Duty::Kind::Bailout);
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

} // namespace tableside::warhammer
