#include "rules/warhammer/battle/own_stratagems.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

constexpr int mostStratagems = 200;

Stratagem stratagemOf(const OwnStratagem& own, Seat owner)
{
    if (wordKey(own.name).isEmpty())
        throw Refusal(Text::tr("A stratagem needs a name."));
    return {.id = own.name,
            .name = own.name,
            .effect = own.phase ? nameOf(*own.phase) : Text::tr("any phase"),
            .cost = own.cost,
            .phases = own.phase ? QList{*own.phase} : QList<Phase>(),
            .owner = owner};
}

} // namespace

void recallStratagems(Battle& battle, const RememberedSetup& remembered)
{
    for (const RememberedStratagem& each : remembered.stratagems) {
        if (const std::optional<Seat> owner = battle.players.find(each.player))
            battle.stratagems << stratagemOf(each.own, *owner);
        else if (battle.absentStratagems.size() < 8 * mostStratagems)
            battle.absentStratagems << write(each, noContext, Schema::Job::WriteAll);
    }
}

void DefineStratagem::apply(Battle& battle, Referee& referee) const
{
    Stratagem added = stratagemOf(own, player);
    added.isForgotten = forgets;
    const auto same = std::ranges::find_if(battle.stratagems, [&](const Stratagem& each) {
        return each.owner == player && wordKey(each.id) == wordKey(added.id);
    });
    const bool isNew = same == battle.stratagems.end();
    if (isNew && added.isForgotten)
        throw Refusal(Text::tr("%1 has no stratagem “%2”.").with(battle.name(player), added.name));
    if (isNew && battle.stratagems.size() >= mostStratagems)
        throw Refusal(Text::tr("A battle can hold at most 200 stratagems."));
    (isNew ? battle.stratagems.emplace_back() : *same) = added;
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
        const std::optional<Phase> phase = each.phases.isEmpty() ? std::nullopt : std::optional(each.phases.front());
        if (each.owner && !each.isForgotten)
            remembered.stratagems << RememberedStratagem{{}, battle.name(*each.owner), {{}, each.id, each.cost, phase}};
    }
    return merged(write(remembered), write(Corrections{{}, battle.corrections}));
}

} // namespace tableside::warhammer
