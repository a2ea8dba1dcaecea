#include "rules/warhammer/battle/declarations.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

using Awaits = Declaration::Awaits;
constexpr int mostDeclarations = 500;

void addSwitches(QList<Declarable>& all, const HeldRule& rule, const QString& by)
{
    const qsizetype begin = all.size();
    for (const Effect& effect : rule.reading.effects) {
        // An army's rule is declared for the whole army, unless each unit uses it by itself.
        if ((!effect.isSwitch() && !effect.marksEnemy) || (rule.isArmys && effect.isOfOneUnit() == by.isEmpty()))
            continue;
        const QString id = rule.switchId(effect);
        const auto same = std::find_if(all.begin() + begin, all.end(), [&](const Declarable& each) {
            return each.switchId == id || (!effect.option.isEmpty() && each.first().option == effect.option);
        });
        (same == all.end() ? all.emplace_back(Declarable{id, rule, {}, by}) : *same).effects << effect;
    }
}

bool isOfRule(const Declaration& declared, Seat player, const Declarable& rule)
{
    return declared.player == player && declared.by == rule.by && declared.switchId.startsWith(rule.rule.key);
}

Text whyNotDeclare(const Battle& battle, Seat player, const Declarable& rule)
{
    const Effect& effect = rule.first();
    if (effect.isOnce && battle.usedOnce.contains(onceKey(player, rule.rule.key, rule.by)))
        return Text::tr("%1 is once a battle, and has been used.").with(rule.rule.name);
    // What is picked at the start of the battle may also be entered in the first Command phase.
    const bool isAtStart =
        battle.round == 1 && battle.phase == Phase::Command && effect.phases.contains(int(Phase::Deploy));
    const bool isItsPhase =
        effect.phases.isEmpty() ? battle.phase != Phase::Deploy : effect.phases.contains(int(battle.phase));
    if (!isAtStart && !(isItsPhase && (battle.phase == Phase::Deploy || battle.isTurn(effect.turn, player))))
        return Text::tr("%1 is not declared at this point of the turn.").with(rule.rule.name);
    return {};
}

bool endsNow(const Battle& battle, const Declaration& declared)
{
    const bool isNewTurn = battle.phase == Phase::Command;
    switch (declared.awaits == Awaits::Nothing ? declared.lasts : Lasts::Phase) {
    case Lasts::Turn:
        return isNewTurn;
    case Lasts::NextTurn:
        return isNewTurn && battle.active == declared.player;
    case Lasts::Round:
        return isNewTurn && battle.active == battle.first && battle.round > 1;
    case Lasts::Battle:
        return false;
    default:
        return true;
    }
}

Text wordsOf(const Battle& battle, const Declaration& declared, const Text& label)
{
    const Text& player = battle.name(declared.player);
    if (!declared.enemy.isEmpty())
        return Text::tr("%1 declares %2 against %3").with(player, label, declared.enemy);
    return declared.unit.isEmpty() ? Text::tr("%1 declares %2").with(player, label)
                                   : Text::tr("%1 declares %2 for %3").with(player, label, declared.unit);
}

} // namespace

Text Declarable::label() const
{
    return first().option.isEmpty() ? rule.name : Text::tr("%1: %2").with(rule.name, first().option);
}

Text Declarable::summary() const
{
    return Text::join(mapped(effects, &Effect::summary));
}

QList<Declarable> declarablesOf(const Battle& battle, Seat player)
{
    const ArmyRules& rules = battle.sides[player].rules;
    QList<Declarable> all;
    for (const HeldRule& rule : rules.ofArmy())
        addSwitches(all, rule, {});
    for (const Piece* piece : battle.readings ? battle.piecesOf(player) : QList<const Piece*>()) {
        QStringList seen;
        for (const HeldRule& rule : piece->isAlive() ? rules.of(piece->squad) : QList<HeldRule>()) {
            if (!seen.contains(rule.key))
                addSwitches(all, rule, piece->id);
            seen << rule.key;
        }
    }
    return all;
}

QList<Declarable> declarablesNow(const Battle& battle, Seat player)
{
    QList<Declarable> all = declarablesOf(battle, player);
    all.removeIf([&](const Declarable& each) {
        const Piece* piece = battle.find(each.by);
        const auto isInForce = [&](const Declaration& declared) {
            return isOfRule(declared, player, each) &&
                   (declared.switchId == each.switchId || !declared.option.isEmpty());
        };
        const auto helps = [&](const Effect& effect) {
            return !piece || !effect.isOfOneUnit() || effect.ownAny.isEmpty() ||
                   fitsKeywords(effect.ownAny, piece->squad.keywords());
        };
        // An army's switch that names no moment to declare it is one that each attack answers anew.
        const bool hasNoMoment = !piece && each.first().phases.isEmpty() && !each.first().isOnce;
        return each.first().lasts <= Lasts::Attack || hasNoMoment || !whyNotDeclare(battle, player, each).isEmpty() ||
               (piece && !piece->isOnTable() && battle.phase != Phase::Deploy) ||
               std::ranges::none_of(each.effects, helps) || std::ranges::any_of(battle.declarations, isInForce);
    });
    return all;
}

QString SwitchName::read(const Value& given) const
{
    const QString wanted = given.toString();
    for (const Declarable& each : declarablesOf(battle, player)) {
        if (each.switchId == wanted || nameKey(each.rule.ability.name) == nameKey(wanted) ||
            (!wanted.isEmpty() && nameKey(each.first().option) == nameKey(wanted)))
            return each.switchId;
    }
    given.refuse(Text::tr("%1 has no rule “%2” to declare.").with(battle.name(player), excerpt(wanted)));
}

Field SwitchName::field() const
{
    QList<Option> options;
    for (const Declarable& each : declarablesOf(battle, player) + declarablesOf(battle, opponentOf(player))) {
        if (!firstWith(options, each.switchId, &Option::value))
            options << Option{each.switchId, Text::tr("%1 (%2)").with(each.label(), each.summary())};
    }
    return Field::choice({}, {}, options);
}

bool Declare::isOffered(const Battle& battle)
{
    return !declarablesOf(battle, 0).isEmpty() || !declarablesOf(battle, 1).isEmpty();
}

void Declare::apply(Battle& battle, Referee& referee) const
{
    const QList<Declarable> all = declarablesOf(battle, player);
    const Declarable* found = firstWhere(all, [&](const Declarable& each) {
        const std::optional<QString> owner = by || !each.first().isOfOneUnit() ? by : unit;
        return each.switchId == rule && (!owner || each.by == *owner || each.by.isEmpty());
    });
    if (!found)
        throw Refusal(Text::tr("That unit does not have the rule."));
    const Declarable& chosen = *found;
    const Effect& effect = chosen.first();
    if ((unit && battle.find(*unit)->owner != player) || (target && battle.find(*target)->owner == player))
        throw Refusal(Text::tr("A rule is declared for a unit of your own, and against one of the enemy’s."));

    const bool isPicking = std::ranges::any_of(battle.declarations, [&](const Declaration& each) {
        return isOfRule(each, player, chosen) && each.awaits != Awaits::Nothing;
    });
    Declaration declared{player,
                         chosen.switchId,
                         chosen.rule.ability.name,
                         effect.option,
                         lasts.value_or(std::max(effect.lasts, Lasts::Phase)),
                         chosen.by,
                         unit.value_or(effect.isOfOneUnit() ? chosen.by : QString()),
                         target.value_or(QString())};
    // A new mark takes the place of the old, and a new option that of the last one for the same unit.
    const qsizetype replaced = battle.declarations.removeIf([&](const Declaration& each) {
        const bool isRival = each.switchId == chosen.switchId || (!each.option.isEmpty() && !effect.option.isEmpty());
        return isOfRule(each, player, chosen) && isRival &&
               (each.unit == declared.unit || each.awaits != Awaits::Nothing || (ends && !unit));
    });
    if (ends && replaced == 0)
        throw Refusal(Text::tr("%1 is not in force.").with(chosen.label()));
    if (ends)
        return referee.say(Text::tr("%1 ends %2").with(battle.name(player), chosen.label()));
    if (battle.declarations.size() >= mostDeclarations)
        throw Refusal(Text::tr("At most %1 rules can be in force at once.").with(mostDeclarations));

    if (!isPicking)
        referee.breach(whyNotDeclare(battle, player, chosen));
    if (effect.reach == Reach::Friend && declared.unit.isEmpty())
        declared.awaits = Awaits::Friend;
    else if (declared.enemy.isEmpty() && std::ranges::any_of(chosen.effects, &Effect::marksEnemy))
        declared.awaits = Awaits::Enemy;
    else if (effect.isOnce)
        battle.usedOnce << onceKey(player, chosen.rule.key, chosen.by);
    battle.declarations << declared;
    referee.say(wordsOf(battle, declared, chosen.label()));
}

void noteStratagem(Battle& battle, Seat player, const QString& name, const Piece& piece)
{
    const Declaration used{.player = player, .name = name, .unit = piece.id, .isStratagem = true};
    battle.declarations.removeIf(
        [&](const Declaration& each) { return each.isStratagem && each.name == name && each.unit == piece.id; });
    battle.declarations << used;
    for (const Effect& effect : battle.corrections.value(stratagemKey(name)).effects)
        battle.declarations.back().lasts = std::max(battle.declarations.back().lasts, effect.lasts);
}

void expireDeclarations(Battle& battle)
{
    battle.declarations.removeIf([&](const Declaration& each) { return endsNow(battle, each); });
}

QString onceKey(Seat player, const QString& ruleKey, const QString& by)
{
    return QString::number(player) + ruleKey + by;
}

} // namespace tableside::warhammer
