#include "rules/warhammer/battle/own_stratagems.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/grammar/stratagem_text.h"

namespace tableside::warhammer {
namespace {

constexpr int mostStratagems = 200;

Stratagem stratagemOf(const OwnStratagem& own, Seat owner)
{
    if (wordKey(own.name).isEmpty())
        throw Refusal(Text::tr("A stratagem needs a name."));
    const QList<Phase> phases =
        (own.phase ? QList{*own.phase} : QList<Phase>()) + mapped(own.morePhases, [](int each) { return Phase(each); });
    const Text when =
        phases.isEmpty() ? Text::tr("any phase") : Text::join(mapped(phases, [](Phase each) { return nameOf(each); }));
    return {.id = own.name,
            .name = own.name,
            .effect = Text::join({when, own.turn == Turn::Any ? Text() : Effect::turns().labelOf(own.turn)}, " · "),
            .cost = own.cost,
            .phases = phases,
            .turn = own.turn,
            .once = own.isOnceATurn ? Stratagem::Once::Turn : Stratagem::Once::Phase,
            .owner = owner};
}

void setPhases(OwnStratagem& own, const QList<Phase>& phases)
{
    own.phase = phases.isEmpty() ? std::nullopt : std::optional(phases.front());
    own.morePhases = mapped(phases.mid(1), [](Phase each) { return int(each); });
}

Stratagem* ownNamesake(Battle& battle, const Stratagem& stratagem)
{
    return firstWhere(battle.stratagems, [&](const Stratagem& each) {
        return each.owner == stratagem.owner && wordKey(each.id) == wordKey(stratagem.id);
    });
}

// A detachment has the same stratagems in every list. An army that names none is known by its own name.
QString armyKeyOf(const Side& side)
{
    return !side.army ? QString()
                      : wordKey(side.army->detachment.isEmpty() ? side.army->name : side.army->detachment).left(200);
}

} // namespace

void addListedStratagems(Battle& battle, Seat owner, const Reader& army)
{
    for (const OwnStratagem& own : read<ListedStratagems>(army).stratagems)
        battle.stratagems.emplace_back(stratagemOf(own, owner)).isProvisional = true;
}

void recallStratagems(Battle& battle, const RememberedSetup& remembered)
{
    for (const RememberedStratagem& each : remembered.stratagems) {
        const Seats owners = filtered(battle.players.seats(), [&](Seat seat) {
            const bool isOfPlayer = each.army.value_or(QString()).isEmpty();
            return (!each.army || each.army == armyKeyOf(battle.sides[seat])) &&
                   (!isOfPlayer || battle.players.find(each.player) == seat);
        });
        for (const Seat owner : owners) {
            Stratagem recalled = stratagemOf(each.own, owner);
            recalled.isOfPlayer = !each.army;
            Stratagem* same = ownNamesake(battle, recalled);
            (same ? *same : battle.stratagems.emplace_back()) = recalled;
        }
        if (owners.isEmpty() && battle.absentStratagems.size() < 8 * mostStratagems)
            battle.absentStratagems << write(each, noContext, Schema::Job::WriteAll);
    }
}

void DefineStratagem::apply(Battle& battle, Referee& referee) const
{
    const StratagemText said = readStratagemText(text);
    OwnStratagem whole = own;
    if (!own.phase && own.morePhases.isEmpty())
        setPhases(whole, said.phases);
    whole.turn = own.turn == Turn::Any ? said.turn : own.turn;
    Stratagem added = stratagemOf(whole, player);
    added.isForgotten = forgets;
    Stratagem* same = ownNamesake(battle, added);
    if (!same && added.isForgotten)
        throw Refusal(Text::tr("%1 has no stratagem “%2”.").with(battle.name(player), added.name));
    if (!same && battle.stratagems.size() >= mostStratagems)
        throw Refusal(Text::tr("A battle can hold at most 200 stratagems."));
    (same ? *same : battle.stratagems.emplace_back()) = added;
    if (!said.reading.effects.isEmpty()) {
        battle.corrections[stratagemKey(added.id)] = said.reading;
        referee.note(Text::tr("Its effect: %1.").with(Text::join(mapped(said.reading.effects, &Effect::summary))));
    }
    if (!text.isEmpty() && (said.reading.isUnread || said.reading.effects.isEmpty()))
        referee.note(Text::tr("Some of its text is not applied to attacks."));
    referee.say((added.isForgotten ? Text::tr("%1 drops the stratagem %2") : Text::tr("%1 adds the stratagem %2"))
                    .with(battle.name(player), added.name));
}

QJsonObject rememberedSetupOf(const Battle& battle)
{
    RememberedSetup remembered;
    remembered.silenced = battle.silenced;
    for (const auto& absent : battle.absentStratagems)
        remembered.stratagems << read<RememberedStratagem>(Reader(absent.toObject()));
    for (const Stratagem& each : battle.stratagems) {
        if (!each.owner || each.isForgotten || each.isProvisional)
            continue;
        RememberedStratagem kept{{},
                                 battle.name(*each.owner),
                                 {{}, each.id, each.cost, {}, each.turn, {}, each.once == Stratagem::Once::Turn}};
        setPhases(kept.own, each.phases);
        kept.army = each.isOfPlayer ? std::nullopt : std::optional(armyKeyOf(battle.sides[*each.owner]));
        remembered.stratagems << kept;
    }
    return merged(write(remembered), write(Corrections{{}, battle.corrections}));
}

} // namespace tableside::warhammer
