#include "rules/warhammer/battle/mortal_wounds.h"

#include "rules/warhammer/battle/battle_rules.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/pending_rolls.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

constexpr int mostStrikeWounds = 6;

int feelNoPainOf(const Battle& battle, const Piece& piece, int index)
{
    const Squad& squad = piece.squad;
    const Squad::Line& line = squad.lines()[index];
    int need = line.profile.feelNoPain.value_or(impossible);
    for (const ConditionalSave& save : squad.unit(line.unit).conditionalSaves) {
        if (save.kind == ConditionalSave::Kind::FeelNoPainMortal && !battle.sides[piece.owner].rules.covers(save) &&
            (save.profile.isEmpty() || save.profile == line.profile.name))
            need = std::min(need, save.value);
    }
    for (const Change& change : standingChangesOf(battle, piece, Role::Target).value(index)) {
        if (change.what == Change::What::FeelNoPain || change.what == Change::What::FeelNoPainMortal)
            need = std::min(need, change.amount);
    }
    return need;
}

// A failed Hazardous test falls on a wounded bearer, else on one that is not a Character, else on a Character.
std::optional<int> hazardBearer(const Squad& squad, const QList<int>& bearers)
{
    QList<int> order =
        filtered(squad.allocationOrder(), [&](int line) { return bearers.isEmpty() || bearers.contains(line); });
    std::ranges::stable_sort(order, {}, [&](int line) { return squad.lines()[line].woundsLost == 0; });
    return order.isEmpty() ? std::nullopt : std::optional(order.front());
}

void settleMortalWounds(Battle& battle, Piece& piece, const Squad& before, const QString& source, Referee& referee)
{
    if (const Piece* dealer = battle.find(source); dealer && dealer->owner != piece.owner)
        battle.piece(source).woundsDealt += before.woundsLeft() - piece.squad.woundsLeft();
    settleLosses(battle, piece, before, referee);
}

const QString& demiseName(const Battle& battle, const PendingRoll& owed)
{
    const Squad& squad = battle.find(owed.unit)->squad;
    return squad.unit(squad.lines()[owed.line].unit).ability("Deadly Demise")->name;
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
        if (wounds > 0 && feelNoPainOf(battle, piece, line) < impossible) {
            battle.pendingRolls << PendingRoll{
                .kind = PendingRoll::Kind::FeelNoPain, .unit = piece.id, .dice = wounds, .source = source};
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
        if (!isKilled && feelNoPainOf(battle, piece, *line) < impossible) {
            battle.pendingRolls << PendingRoll{
                .kind = PendingRoll::Kind::FeelNoPain, .unit = piece.id, .dice = hazardWounds, .bearers = bearers};
        } else {
            piece.squad.woundOneModel(*line, isKilled ? largestCharacteristic : hazardWounds);
            settleLosses(battle, piece, before, referee);
            // No other model can die for a bearer.
            piece.lastLosses.clear();
        }
    }
}

int feelNoPainFor(const Battle& battle, const Piece& piece, const PendingRoll& owed)
{
    const std::optional<int> bearer = owed.bearers ? hazardBearer(piece.squad, *owed.bearers) : std::nullopt;
    return feelNoPainOf(battle, piece, bearer.value_or(piece.squad.allocationOrder().value(0)));
}

Text feelNoPainWarning(const Battle& battle, const Piece& piece, const PendingRoll& owed)
{
    int covered = 0;
    for (const int index : owed.bearers ? QList<int>() : piece.squad.allocationOrder()) {
        const Squad::Line& line = piece.squad.lines()[index];
        const int need = feelNoPainOf(battle, piece, index);
        if (need == feelNoPainFor(battle, piece, owed))
            covered += line.woundsLeft();
        else if (covered < owed.dice)
            return (need < impossible
                        ? Text::tr("Roll one at a time. Once %1 have failed, the rest fall on %2 and need %3+.")
                        : Text::tr("Roll one at a time. Once %1 have failed, the rest fall on %2 and count as failed."))
                .with(covered, line.profile.name, need);
    }
    return {};
}

// The bearer is found only now, since an earlier failure may have killed the first.
void failFeelNoPain(Battle& battle, Piece& piece, const PendingRoll& owed, int failed, Referee& referee)
{
    const Squad before = piece.squad;
    if (!owed.bearers)
        piece.squad.takeWounds(failed);
    else if (const std::optional<int> line = hazardBearer(before, *owed.bearers))
        piece.squad.woundOneModel(*line, failed);
    settleMortalWounds(battle, piece, before, owed.source, referee);
    if (owed.bearers)
        piece.lastLosses.clear();
}

void MortalWounds::apply(Battle& battle, Referee& referee) const
{
    Piece* dealer = source ? &battle.piece(*source) : nullptr;
    const bool isStrike = dealer && takePendingRoll(battle, *dealer, {PendingRoll::Kind::Strike});
    if (isStrike && count > mostStrikeWounds)
        referee.breach(Text::tr("That stratagem deals at most %1 mortal wounds.").with(mostStrikeWounds));
    if (dealer && count == 0) {
        referee.say(Text::tr("%1 deals no mortal wound").with(dealer->name()));
    } else {
        Piece& victim = battle.piece(target);
        referee.breach(whyNotOnTable(victim));
        if (const PendingRoll* explosion = explosionOf(battle); explosion && explosion->unit == source)
            battle.pendingRolls.front().hurt << victim.id;
        referee.say(Text::tr("%1 takes %n mortal wound(s)", "", count).with(victim.name()));
        sufferMortalWounds(battle, victim, count, referee, dealer ? dealer->id : QString());
    }
    if (dealer)
        sufferMortalWounds(battle, *dealer, backlash, referee);
}

void Demise::apply(Battle& battle, Referee& referee) const
{
    const Piece& wreck = battle.piece(unit);
    const std::optional<PendingRoll> owed = takePendingRoll(battle, wreck, {PendingRoll::Kind::DeadlyDemise});
    if (!owed)
        referee.breach(Text::tr("%1 owes no roll.").with(wreck.id));
    QMap<QString, int> wounds;
    for (const QString& id : victims)
        ++wounds[id];
    const bool isHarmless = wounds.isEmpty() && (!owed || owed->hurt.isEmpty());
    referee.say((isHarmless ? Text::tr("%1 hurts nobody as it dies") : Text::tr("%1 explodes")).with(wreck.id));
    for (const auto [id, count] : wounds.asKeyValueRange())
        sufferMortalWounds(battle, battle.piece(id), count, referee, wreck.id);
}

Prompt strikePrompt(const Battle& battle, const Piece& piece, const PendingRoll& owed)
{
    const Stratagem& stratagem = battle.stratagems[owed.stratagem];
    const bool isThrown = stratagem.strike == Stratagem::Strike::SixDice;
    const Text dice = owed.dice > 0 ? Text::tr("%1D6").with(owed.dice) : Text::tr("a die for each point of Toughness");
    Prompt prompt{.id = "mortal",
                  .title = stratagem.name,
                  .text =
                      Text::tr("%1: roll %2. Each %3+ is a mortal wound.").with(stratagem.name, dice, isThrown ? 4 : 5),
                  .choices = {{Text::tr("No wounds"), {}, entryOf(MortalWounds{battle, piece.id, 0})}}};
    QList<Field>& fields = ask(prompt, MortalWounds{battle, piece.id, 1}, &MortalWounds::target, &MortalWounds::count,
                               &MortalWounds::backlash);
    fields[1].limitTo(0, mostStrikeWounds).initial = 0;
    fields[2].limitTo(0, owed.dice > 0 ? owed.dice : 20).label = Text::tr("1s rolled");
    if (stratagem.strike != Stratagem::Strike::ToughnessWithBacklash)
        fields.removeLast();
    if (!offerUnits(fields.front(), battle, [&](const Piece& other) {
            return other.owner != piece.owner && other.isOnTable() &&
                   (isThrown ? !other.isEngaged() : piece.engagedWith.contains(other.id));
        }))
        fields.clear();
    return prompt;
}

const PendingRoll* explosionOf(const Battle& battle)
{
    const bool isAsked =
        !battle.pendingRolls.isEmpty() && battle.pendingRolls.front().kind == PendingRoll::Kind::DeadlyDemise;
    return isAsked ? &battle.pendingRolls.front() : nullptr;
}

// In 10th edition a transport explodes before its passengers bail out, so the blast spares them.
bool isInBlast(const Battle& battle, const Piece& piece)
{
    const PendingRoll* explosion = explosionOf(battle);
    return explosion && piece.isOnTable() && !owes(battle, piece, PendingRoll::Kind::Bailout) &&
           explosion->hurt.count(piece.id) < explosion->dice;
}

Field blastCount(const Battle& battle, const PendingRoll& owed)
{
    const std::optional<Roll> roll = Roll::parse(
        demiseName(battle, owed).simplified().section(u'(', 0, 0).section(u' ', 2).remove(u' ').toStdString());
    Field count = fieldsOf(MortalWounds{battle}, &MortalWounds::count).front().limitTo(1, 24);
    if (roll && roll->least() > 0 && roll->most() < 100)
        count.limitTo(roll->least(), roll->most()).initial = roll->least();
    return count;
}

Prompt demisePrompt(const Battle& battle, const Piece& piece, const PendingRoll& owed)
{
    Prompt prompt{.id = "demise",
                  .title = Text::tr("Deadly Demise"),
                  .text = Text::tr("%1 has %2: roll %n dice. On a 6, pick each unit within 6″.", "", owed.dice)
                              .with(piece.id, demiseName(battle, owed)),
                  .choices = {{owed.hurt.isEmpty() ? Text::tr("No 6") : Text::tr("Done"),
                               {},
                               entryOf(Demise{battle, piece.id}),
                               1}},
                  .entry = entryOf(Demise{battle, piece.id})};
    Prompt withForm = prompt;
    QList<Field>& fields =
        ask(withForm, MortalWounds{battle, piece.id, 1}, &MortalWounds::target, &MortalWounds::count);
    // The entry declares the count first, but the form asks for the target first.
    std::ranges::sort(fields, std::greater(), &Field::key);
    fields.back() = blastCount(battle, owed);
    return offerUnits(fields.front(), battle, std::bind_front(isInBlast, std::cref(battle))) ? withForm : prompt;
}

} // namespace tableside::warhammer
