#include "rules/warhammer/battle/stratagems.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/battle/declarations.h"
#include "rules/warhammer/battle/own_stratagems.h"
#include "rules/warhammer/battle/pending_rolls.h"

namespace tableside::warhammer {
namespace {

Text whyNotPay(const Battle& battle, Seat player, int index, int cost)
{
    const Stratagem& stratagem = battle.stratagems[index];
    // At a lighter depth the rest of the turn is one step, which holds several phases.
    const bool isOneStep = battle.depth != Depth::Full && battle.phase == Phase::Fight;
    const auto isNow = [&](Phase phase) { return isOneStep ? phase != Phase::Command : phase == battle.phase; };
    if (!battle.isTurn(stratagem.turn, player) ||
        !(stratagem.phases.isEmpty() || std::ranges::any_of(stratagem.phases, isNow)))
        return Text::tr("%1 is not for this moment: %2.").with(stratagem.name, stratagem.effect);
    if (stratagem.grants == Status::Ingressing && battle.round == 1 && battle.limitsReserves())
        return Text::tr("These reserves arrive from round 2.");
    const bool hasMorePhases = isOneStep && stratagem.once == Stratagem::Once::Phase && stratagem.phases.size() != 1;
    if (battle.stratagemsUsed.contains(std::pair(player, index)) && !hasMorePhases)
        return Text::tr("%1 has already used %2.").with(battle.name(player), stratagem.name);
    if (battle.sides[player].commandPoints < cost)
        return Text::tr("%1 costs %2 CP, and %3 has %4.")
            .with(stratagem.name, cost, battle.name(player), battle.sides[player].commandPoints);
    return {};
}

Text whyNotAim(const Battle& battle, Seat player, const Stratagem& stratagem, const Piece& target)
{
    if (target.owner != player)
        return stratagem.whyNotOn ? Text::tr("%1 is for a unit of your own.").with(stratagem.name) : Text();
    if (!target.isAlive() && stratagem.whyNotOn)
        return Text::tr("%1 is destroyed.").with(target.id);
    if (target.is(Status::Shocked))
        return Text::tr("No stratagem may target %1 while it is Battle-shocked.").with(target.name());
    if (target.is(Status::Targeted) && battle.edition.hasRevisedStratagems)
        return Text::tr("%1 has already had a stratagem this phase.").with(target.name());
    if (!stratagem.keywords.isEmpty() &&
        std::ranges::none_of(stratagem.keywords, std::bind_front(&Piece::mayBe, &target)))
        return Text::tr("%1 is for a unit with the keyword %2.").with(stratagem.name, stratagem.keywords.join(u'/'));
    return stratagem.whyNotOn ? stratagem.whyNotOn(battle, target) : Text();
}

bool suits(const Battle& battle, Seat player, const Stratagem& stratagem, const Piece& piece)
{
    return piece.owner == player && whyNotAim(battle, player, stratagem, piece).isEmpty();
}

bool needsUnit(const Battle& battle, Seat player, const Stratagem& stratagem)
{
    const bool hasEffect = stratagem.owner && !battle.corrections.value(stratagemKey(stratagem.id)).effects.isEmpty();
    const bool isTracked =
        battle.depth == Depth::Full || (battle.depth == Depth::Wounds && stratagem.id == u"insane-bravery");
    return (stratagem.whyNotOn || hasEffect) && battle.sides[player].hasArmy() && isTracked;
}

void takeEffect(Battle& battle, Seat player, int index, Piece& target, Referee& referee)
{
    const Stratagem& stratagem = std::as_const(battle.stratagems)[index];
    referee.breach(whyNotAim(battle, player, stratagem, target));
    referee.say(Text::tr("%1 uses %2 on %3").with(battle.name(player), stratagem.name, target.name()));
    if (target.owner != player || !target.isAlive())
        return;
    target.set(Status::Targeted);
    if (stratagem.grants)
        target.set(*stratagem.grants);
    if (stratagem.owner)
        noteStratagem(battle, player, stratagem.id, target);
    if (stratagem.id == u"insane-bravery" && takePendingRoll(battle, target, {PendingRoll::Kind::BattleShock}) &&
        battle.edition.shockLastsUntilPassed)
        target.set(Status::Shocked, false);
    if (stratagem.strike != Stratagem::Strike::None) {
        const int toughness = plainNumber(target.squad.lines().front().profile.toughness).value_or(0);
        const int dice =
            stratagem.strike == Stratagem::Strike::SixDice ? 6 : std::clamp(toughness, 0, largestCharacteristic);
        battle.pendingRolls.prepend(
            {.kind = PendingRoll::Kind::Strike, .unit = target.id, .dice = dice, .stratagem = index});
    }
}

// These are the places of those that the player can afford now, and has a unit for.
QList<int> usableStratagems(const Battle& battle, Seat player)
{
    QList<int> usable;
    for (int index = 0; index < battle.stratagems.size(); ++index) {
        const Stratagem& stratagem = battle.stratagems[index];
        const auto isSuited = [&](const Piece& piece) { return suits(battle, player, stratagem, piece); };
        // With a mission pack, New Orders is on the card that it changes.
        const bool isOnCards = battle.mission.pack && stratagem.id == u"new-orders";
        if (isAtHand(stratagem, player) && !isOnCards && whyNotUse(battle, player, index, nullptr).isEmpty() &&
            (!needsUnit(battle, player, stratagem) || std::ranges::any_of(battle.pieces, isSuited)))
            usable << index;
    }
    return usable;
}

} // namespace

// It looks from the back, so that a player's own version of a core stratagem is the one found.
int StratagemName::read(const Value& name) const
{
    const QString wanted = wordKey(name.toString());
    for (int index = int(battle.stratagems.size()) - 1; index >= 0; --index) {
        if (isAtHand(battle.stratagems[index], player) && wordKey(battle.stratagems[index].id) == wanted)
            return index;
    }
    name.refuse(Text::tr("%1 has no stratagem “%2”.").with(battle.name(player), excerpt(name.toString())));
}

Field StratagemName::field() const
{
    QList<Option> options;
    for (const Stratagem& stratagem : battle.stratagems) {
        if (!stratagem.isForgotten)
            options << Option{stratagem.id, stratagem.name};
    }
    return Field::choice({}, {}, options);
}

bool isAtHand(const Stratagem& stratagem, Seat player)
{
    return stratagem.owner.value_or(player) == player && !stratagem.isForgotten;
}

Text whyNotUse(const Battle& battle, Seat player, int index, const Piece* target)
{
    const Text why = whyNotPay(battle, player, index, battle.stratagems[index].cost);
    return why.isEmpty() && target ? whyNotAim(battle, player, battle.stratagems[index], *target) : why;
}

void UseStratagem::apply(Battle& battle, Referee& referee) const
{
    const Stratagem& used = std::as_const(battle.stratagems)[stratagem];
    const int price = cost.value_or(used.cost);
    referee.breach(whyNotPay(battle, player, stratagem, price));
    int& points = battle.sides[player].commandPoints;
    referee.add(player, "cp", points, -std::min(price, points), used.name);
    battle.stratagemsUsed.insert({player, stratagem});
    if (unit)
        return takeEffect(battle, player, stratagem, battle.piece(*unit), referee);
    referee.say(Text::tr("%1 uses %2").with(battle.name(player), used.name));
    if (needsUnit(battle, player, used))
        battle.pendingRolls.prepend({.kind = PendingRoll::Kind::Aim, .stratagem = stratagem, .player = player});
}

int placeOfStratagem(const Battle& battle, const QString& id)
{
    return int(std::ranges::find(battle.stratagems, id, &Stratagem::id) - battle.stratagems.begin());
}

int commandRerollOf(const Battle& battle)
{
    return placeOfStratagem(battle, "command-re-roll");
}

void Aim::apply(Battle& battle, Referee& referee) const
{
    const auto found = std::ranges::find(battle.pendingRolls, PendingRoll::Kind::Aim, &PendingRoll::kind);
    if (found == battle.pendingRolls.end())
        throw Refusal(Text::tr("No stratagem is waiting for a unit."));
    const PendingRoll owed = battle.pendingRolls.takeAt(found - battle.pendingRolls.begin());
    if (unit)
        return takeEffect(battle, owed.player, owed.stratagem, battle.piece(*unit), referee);
    referee.say(Text::tr("No unit is marked for %1").with(battle.stratagems.at(owed.stratagem).name));
}

void GainCommandPoint::apply(Battle& battle, Referee& referee) const
{
    Side& side = battle.sides[player];
    if (std::exchange(side.extraGainedIn, battle.round) == battle.round)
        referee.breach(
            Text::tr("A player gains at most 1 extra CP a round, and %1 has had it.").with(battle.name(player)));
    referee.add(player, "cp", side.commandPoints, 1, Text::tr("Extra CP"));
    referee.say(Text::tr("%1 gains an extra CP").with(battle.name(player)));
}

Prompt stratagemPrompt(const Battle& battle, Seat player)
{
    Prompt prompt{.id = "stratagem-" + QString::number(player + 1),
                  .title = Text::tr("%1: CP").with(battle.name(player)),
                  .text = Text::tr("Spend or gain CP."),
                  .player = player,
                  .reminder =
                      Text::tr("Each stratagem once a phase. Those shown can be used now; Adjust has the rest.")};
    Texts names;
    for (const int index : usableStratagems(battle, player)) {
        const Stratagem& stratagem = battle.stratagems[index];
        if (index != commandRerollOf(battle))
            names << stratagem.name;
        const auto offer = [&](int cost, const Text& effect) {
            prompt.offer(Text::tr("%1, %2 CP").with(stratagem.name, cost), effect,
                         UseStratagem{battle, player, index, cost}, prompt.nextKey());
        };
        offer(stratagem.cost,
              Text::join({stratagem.effect, stratagem.isProvisional ? Text::tr("provisional") : Text()}, " · "));
        if (!stratagem.effectForOneMore.isEmpty() && battle.sides[player].commandPoints > stratagem.cost)
            offer(stratagem.cost + 1, stratagem.effectForOneMore);
    }
    if (!names.isEmpty())
        prompt.notes << (player == battle.active ? Text::tr("%1 can use %2.") : Text::tr("%1 can react with %2."))
                            .with(battle.name(player), Text::join(names));
    if (battle.sides[player].extraGainedIn != battle.round)
        prompt.offer(Text::tr("Gain an extra CP"), Text::tr("at most 1 a round"), GainCommandPoint{battle, player}, 0);
    QList<Field>& own = ask(prompt, DefineStratagem{battle, player}, &DefineStratagem::own, &DefineStratagem::text);
    own[0].label = Text::tr("Add your own");
    own[1].limitTo(0, 3);
    return prompt;
}

Prompt aimPrompt(const Battle& battle, const PendingRoll& owed)
{
    const Stratagem& stratagem = battle.stratagems[owed.stratagem];
    Prompt prompt{.id = "aim",
                  .title = stratagem.name,
                  .text = Text::tr("%1: for which unit?").with(stratagem.name),
                  .player = owed.player,
                  .entry = entryOf(Aim{battle})};
    for (const Piece& piece : battle.pieces) {
        if (suits(battle, owed.player, stratagem, piece))
            prompt.offer(piece.name(), {}, Aim{battle, piece.id}, prompt.nextKey());
    }
    prompt.offer(Text::tr("None"), {}, prompt.entry, 0);
    return prompt;
}

} // namespace tableside::warhammer
