#include "rules/warhammer/battle/declaration_prompts.h"

namespace tableside::warhammer {
namespace {

std::optional<QString> idOrNone(const QString& id)
{
    return id.isEmpty() ? std::nullopt : std::optional(id);
}

Text labelOf(const Declaration& declared)
{
    return declared.option.isEmpty() ? declared.name : declared.option;
}

Choice choiceOf(const Battle& battle, Seat player, const Declarable& rule, int key = noKey)
{
    return {rule.label(), Text::join({rule.by, rule.summary()}, ": "),
            entryOf(Declare{battle, player, rule.switchId, idOrNone(rule.by)}), key};
}

} // namespace

std::optional<Prompt> pickPrompt(const Battle& battle)
{
    using Awaits = Declaration::Awaits;
    const Declaration* open =
        firstWhere(battle.declarations, [](const Declaration& each) { return each.awaits != Awaits::Nothing; });
    const QList<Declarable> all = open ? declarablesOf(battle, open->player) : QList<Declarable>();
    const Declarable* rule = firstWhere(all, [&](const Declarable& each) { return each.isBehind(*open); });
    if (!rule)
        return std::nullopt;
    const bool isEnemy = open->awaits == Awaits::Enemy;
    Prompt prompt{
        .id = "pick",
        .title = labelOf(*open),
        .text = (isEnemy ? Text::tr("%1: against which unit?") : Text::tr("%1: for which unit?")).with(labelOf(*open)),
        .player = open->player,
        .likely = noneLikely};
    Declare entry{
        battle,     open->player, open->switchId, idOrNone(open->by), idOrNone(open->unit), idOrNone(open->enemy),
        open->lasts};
    Declare cancel = entry;
    cancel.ends = true;
    for (const Piece* piece : battle.piecesOf(isEnemy ? opponentOf(open->player) : open->player)) {
        const QStringList& wanted = rule->first().ownAny;
        if (!piece->isAlive() ||
            (!isEnemy && !wanted.isEmpty() && !fitsKeywords(wanted, piece->squad.keywords() << piece->name())))
            continue;
        (isEnemy ? entry.target : entry.unit) = piece->id;
        prompt.offer(piece->name(), {}, entry, prompt.nextKey());
    }
    prompt.advancing = int(prompt.choices.size());
    prompt.offer(Text::tr("None"), {}, cancel, 0);
    prompt.entry = entryOf(cancel);
    return prompt;
}

std::optional<Prompt> declarePrompt(const Battle& battle, Seat player)
{
    Prompt prompt{.id = "unit-rules-" + QString::number(player + 1),
                  .title = Text::tr("%1: rules").with(battle.name(player)),
                  .text = Text::tr("Declare a rule once, and it counts in every attack until it ends."),
                  .player = player,
                  .reminder = Text::tr("Those shown can be declared now. Adjust has the rest."),
                  .likely = noneLikely};
    for (const Declarable& rule : declarablesNow(battle, player))
        prompt.choices << choiceOf(battle, player, rule, prompt.nextKey());
    const QList<Declarable> all = battle.declarations.isEmpty() ? QList<Declarable>() : declarablesOf(battle, player);
    for (const Declaration& each : battle.declarations) {
        const auto isIts = [&](const Declarable& rule) { return rule.isBehind(each); };
        if (each.player == player && std::ranges::any_of(all, isIts))
            prompt.offer(Text::tr("End: %1").with(labelOf(each)), Text::join({each.unit, each.enemy}),
                         Declare{battle, player, each.switchId, idOrNone(each.by), idOrNone(each.unit), {}, {}, true});
    }
    if (prompt.choices.isEmpty())
        return std::nullopt;
    prompt.entry = prompt.choices.front().entry;
    return prompt;
}

QList<Choice> armyRuleChoices(const Battle& battle, Seat player)
{
    constexpr int mostBesideThePhase = 4;
    QList<Choice> choices;
    for (const Declarable& rule : declarablesNow(battle, player)) {
        if (rule.by.isEmpty() && !rule.first().phases.isEmpty())
            choices << choiceOf(battle, player, rule);
    }
    return choices.size() <= mostBesideThePhase ? choices : QList<Choice>();
}

UnitActions declareActions(const Battle& battle, const Piece& piece)
{
    UnitActions actions;
    for (const Declarable& rule : declarablesNow(battle, piece.owner)) {
        const Text label = rule.first().option.isEmpty() ? rule.rule.name : rule.first().option;
        if (rule.by == piece.id)
            actions << UnitAction{label, rule.summary(), choiceOf(battle, piece.owner, rule).entry};
    }
    return actions;
}

Texts declaredOn(const Battle& battle, const Piece& piece)
{
    Texts marks;
    for (const Declaration& each : battle.declarations) {
        if (each.enemy == piece.id)
            marks << Text::tr("Marked: %1").with(labelOf(each));
        else if (each.unit == piece.id)
            marks << labelOf(each);
    }
    return marks;
}

Text declaredForArmies(const Battle& battle)
{
    Texts names;
    for (const Declaration& each : battle.declarations) {
        if (each.unit.isEmpty() && each.awaits == Declaration::Awaits::Nothing)
            names << Text::tr("%1 (%2)").with(labelOf(each), Text::join({battle.name(each.player), each.enemy}, " → "));
    }
    return names.isEmpty() ? Text() : Text::tr("In force: %1.").with(Text::join(names, "; "));
}

} // namespace tableside::warhammer
