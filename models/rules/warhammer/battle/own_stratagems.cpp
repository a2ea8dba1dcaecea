#include "rules/core/spelling.h"
#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

constexpr int mostStratagems = 200;

Stratagem readOwnStratagem(const Reader& fields, Seat owner)
{
    const QString name = fields["name"].toString(Players::longestName).simplified();
    if (wordKey(name).isEmpty())
        fields["name"].refuseAsNot(Text::tr("a name"));
    Stratagem stratagem{.id = name,
                        .name = name,
                        .effect = Text::tr("any phase"),
                        .cost = fields["cost"].toInt(0, 9, 1),
                        .owner = owner};
    if (const Value phase = fields["phase"]) {
        stratagem.phases = {phase.toEnum<Phase>(phaseIds)};
        stratagem.effect = nameOf(stratagem.phases.front());
    }
    return stratagem;
}

} // namespace

void recallStratagems(Battle& battle, const Value& remembered)
{
    for (const Value& own : remembered.toOptionalList(10 * mostStratagems)) {
        if (const std::optional<Seat> owner = battle.players.find(own.toObject()["player"].toString()))
            battle.stratagems << readOwnStratagem(own.toObject(), *owner);
        else if (battle.absentStratagems.size() < 8 * mostStratagems)
            battle.absentStratagems << own.json();
    }
}

void applyDefine(Battle& battle, const Reader& entry, Referee& referee)
{
    const Seat player = battle.players.seatOf(entry["player"]);
    Stratagem added = readOwnStratagem(entry, player);
    added.isForgotten = entry["forget"].toBool(false);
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

QJsonObject battleLore(const Battle& battle)
{
    if (!battle.stratagems.back().owner)
        return {};
    QJsonArray own = battle.absentStratagems;
    for (const Stratagem& stratagem : battle.stratagems) {
        if (stratagem.owner && !stratagem.isForgotten)
            own << QJsonObject{
                {"player", battle.name(*stratagem.owner)},
                {"name", stratagem.id},
                {"cost", stratagem.cost},
                {"phase", stratagem.phases.isEmpty() ? QJsonValue() : phaseIds[size_t(stratagem.phases.front())]}};
    }
    return {{"stratagems", own}};
}

} // namespace tableside::warhammer
