#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

QList<int> leaderLines(const Squad& squad)
{
    QList<int> lines = squad.allocationOrder();
    lines.removeIf([&](int line) { return !squad.lines()[line].isLeader; });
    return lines;
}

// 0 unless a bodyguard stands in front of them.
int guardedWounds(const Squad& squad)
{
    const QList<int> leaders = leaderLines(squad);
    int wounds = 0;
    for (const int line : leaders)
        wounds += squad.lines()[line].woundsLeft();
    return leaders.size() < squad.allocationOrder().size() ? wounds : 0;
}

Field leaderField(int most)
{
    return Field::number("leaderWounds", Text::tr("Precision wounds on the leader"), 0, most, 0);
}

Field slainField(int most)
{
    return Field::number("slain", Text::tr("Models slain"), 0, most, 0);
}

Field hazardsField(int most)
{
    return Field::number("hazards", Text::tr("Hazardous failed"), 0, most, 0);
}

} // namespace

void takeCasualties(Squad& squad, const Reader& entry, const std::optional<Clash::Prepared>& prepared)
{
    const Value byGroup = entry["losses"];
    const std::vector<Value> losses = byGroup.toOptionalList(1000);
    if (byGroup && (!prepared || int(losses.size()) != prepared->lines.size()))
        byGroup.refuse(Text::tr("It must have a number for each group of the target."));
    for (int group = 0; group < int(losses.size()); ++group)
        squad.takeWounds(losses[group].toInt(0, prepared->attack.target.groups[group].woundsLeft()),
                         prepared->lines[group]);
    squad.takeWounds(entry["leaderWounds"].toInt(0, 9999, 0), leaderLines(squad));
    squad.loseModels(entry["slain"].toInt(0, 9999, 0));
    squad.takeWounds(entry["wounds"].toInt(0, 9999, 0));
}

QList<Field> casualtyFields()
{
    return {slainField(999), Field::number("wounds", Text::tr("Further wounds"), 0, 999, 0), leaderField(99),
            hazardsField(99)};
}

std::optional<Field> nextCasualtyField(const Battle& battle, const QJsonObject& entry)
{
    const Piece& target = *battle.find(entry["target"].toString());
    const auto prepared =
        preparedAttack(battle, *battle.find(entry["unit"].toString()), target, entry["options"].toObject());
    bool isPrecise = false;
    int hazards = 0;
    for (const Weapon& weapon : prepared ? prepared->attack.weapons : std::vector<Weapon>()) {
        isPrecise = isPrecise || weapon.abilities.precision;
        hazards += weapon.abilities.hazardous ? weapon.models : 0;
    }
    Squad left = target.squad;
    takeCasualties(left, Reader(entry), {});

    if (isPrecise && !entry.contains("leaderWounds") && guardedWounds(target.squad) > 0)
        return leaderField(guardedWounds(target.squad));
    const bool isLastModel = target.squad.models() == 1 && target.hasKnownWounds();
    if (isLastModel && !entry.contains("wounds"))
        return Field::number("wounds", Text::tr("Wounds lost"), 0, left.woundsLeft(), 0);
    if (!isLastModel && !entry.contains("slain"))
        return slainField(left.models());
    if (left.models() > 0 && !entry.contains("wounds")) {
        const Squad::Line& next = left.lines()[left.allocationOrder().front()];
        if (const int spare = next.wounds - next.woundsLost - 1; spare > 0)
            return Field::number("wounds", Text::tr("Wounds on the next model"), 0, spare, 0);
    }
    const bool isHeld = holdsHazards(*battle.find(entry["unit"].toString()), Reader(entry));
    return hazards > 0 && !isHeld && !entry.contains("hazards") ? std::optional(hazardsField(hazards)) : std::nullopt;
}

// Plain casualties can be read and edited in the log, and they outlive a correction to an earlier entry.
QJsonObject withLosses(const Battle& battle, const QJsonObject& entry, const QJsonArray& losses)
{
    const Piece& target = *battle.find(entry["target"].toString());
    const QJsonObject byGroup = merged(entry, {{"losses", losses}});
    Squad after = target.squad;
    takeCasualties(after, Reader(byGroup),
                   preparedAttack(battle, *battle.find(entry["unit"].toString()), target, entry["options"].toObject()));

    Squad plain = target.squad;
    const bool isGuarded = leaderLines(after).size() < after.allocationOrder().size();
    const int onLeaders = isGuarded ? guardedWounds(plain) - guardedWounds(after) : 0;
    plain.takeWounds(onLeaders, leaderLines(plain));
    const int slain = plain.models() - after.models();
    plain.loseModels(slain);
    const int wounds = std::max(0, plain.woundsLeft() - after.woundsLeft());
    plain.takeWounds(wounds);
    const bool isSame =
        std::ranges::equal(plain.lines(), after.lines(), {}, &Squad::Line::woundsLeft, &Squad::Line::woundsLeft);
    return isSame ? merged(entry, {{"slain", slain}, {"wounds", wounds}, {"leaderWounds", onLeaders}}) : byGroup;
}

} // namespace tableside::warhammer
