#include "rules/warhammer/battle/casualties.h"

#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {
namespace {

QList<int> leaderLines(const Squad& squad)
{
    return filtered(squad.allocationOrder(), [&](int line) { return squad.lines()[line].isLeader; });
}

// Returns the leaders' wounds, or 0 if no bodyguard stands in front of them.
int guardedWounds(const Squad& squad)
{
    const QList<int> leaders = leaderLines(squad);
    const int wounds = sumOf(leaders, [&](int line) { return squad.lines()[line].woundsLeft(); });
    return leaders.size() < squad.allocationOrder().size() ? wounds : 0;
}

constexpr QLatin1String unsavedKey("unsaved");

// There is none unless every attack that gets through takes the same wounds off whichever model it meets.
std::optional<int> sureDamage(const Attack& attack)
{
    std::optional<int> sure;
    for (const Pool& pool : poolsOf(attack)) {
        for (const Group& group : pool.groupsOf(attack.target)) {
            const Distribution damage = damageOf(pool, group, false, attack.edition);
            if (damage[damage.most()] < 1 || sure.value_or(damage.most()) != damage.most() ||
                group.feelNoPain < impossible || pool.criticalWoundsDiffer() || pool.isPrecise)
                return std::nullopt;
            sure = damage.most();
        }
    }
    return attack.mortalWounds.most() > 0 || sure == 0 ? std::nullopt : sure;
}

Field unsavedField(const Squad& squad, int damage)
{
    const int most = sumOf(squad.lines(), [&](const Squad::Line& line) {
        const auto blows = [&](int wounds) { return (wounds + damage - 1) / damage; };
        return line.alive == 0 ? 0 : blows(line.woundsOnFirstModel()) + (line.alive - 1) * blows(line.wounds);
    });
    return Field::number(unsavedKey, Text::tr("Failed saves, at %1 damage each").with(damage), 0, most, 0);
}

Field question(const MakeAttack& entry, std::optional<int> MakeAttack::*member, int most, const Text& label = {})
{
    Field field = fieldsOf(entry, member).front().limitTo(0, most);
    field.label = label.isEmpty() ? field.label : label;
    return field;
}

} // namespace

void takeCasualties(Squad& squad, const MakeAttack& entry, const std::optional<Matchup::Prepared>& prepared)
{
    if (entry.losses && (!prepared || entry.losses->size() != prepared->lines.size()))
        throw Refusal(Text::tr("The losses must have a number for each group of the target."));
    for (int group = 0; entry.losses && group < entry.losses->size(); ++group) {
        if (const int left = prepared->attack.target.groups[group].woundsLeft(); entry.losses->at(group) > left)
            throw Refusal(Text::tr("Group %1 of the target has only %n wound(s) to lose.", "", left).with(group + 1));
        squad.takeWounds(entry.losses->at(group), prepared->lines[group]);
    }
    squad.takeWounds(entry.leaderWounds.value_or(0), leaderLines(squad));
    squad.loseModels(entry.slain.value_or(0));
    squad.takeWounds(entry.wounds.value_or(0));
}

std::optional<Field> nextCasualtyField(const MakeAttack& entry)
{
    const Piece& target = *entry.table().find(entry.target);
    const auto prepared = preparedAttack(entry);
    const bool isPrecise =
        prepared && std::ranges::any_of(prepared->attack.weapons, &Abilities::precision, &Weapon::abilities);
    const int hazards = prepared ? hazardousTests(prepared->attack) : 0;
    Squad left = target.squad;
    takeCasualties(left, entry, {});

    if (isPrecise && !entry.leaderWounds && guardedWounds(target.squad) > 0)
        return question(entry, &MakeAttack::leaderWounds, guardedWounds(target.squad));
    const bool isLastModel = target.squad.models() == 1 && target.hasKnownWounds();
    if (isLastModel && !entry.wounds)
        return question(entry, &MakeAttack::wounds, left.woundsLeft(), Text::tr("Wounds lost"));
    // One number then stands for both the slain and the wounds on the next model.
    const bool mayBeWounded = left.models() > 0 && left.lines()[left.allocationOrder().front()].wounds > 1;
    if (const std::optional<int> damage =
            prepared && !isLastModel && !entry.slain && mayBeWounded ? sureDamage(prepared->attack) : std::nullopt)
        return unsavedField(left, *damage);
    if (!isLastModel && !entry.slain)
        return question(entry, &MakeAttack::slain, left.models());
    if (left.models() > 0 && !entry.wounds) {
        const Squad::Line& next = left.lines()[left.allocationOrder().front()];
        if (const int spare = next.woundsOnFirstModel() - 1; spare > 0)
            return question(entry, &MakeAttack::wounds, spare, Text::tr("Wounds on the next model"));
    }

    return hazards > 0 && !holdsHazards(entry) && !entry.hazards
               ? std::optional(question(entry, &MakeAttack::hazards, hazards))
               : std::nullopt;
}

QJsonObject casualtiesFor(const MakeAttack& entry, const QString& key, int count)
{
    if (key != unsavedKey)
        return {{key, count}};
    const int damage = sureDamage(preparedAttack(entry).value().attack).value();
    Squad before = entry.table().find(entry.target)->squad;
    Squad after = before;
    for (; count > 0 && after.models() > 0; --count)
        after.woundOneModel(after.allocationOrder().front(), damage);
    const int slain = before.models() - after.models();
    before.loseModels(slain);
    return {{"slain", slain}, {"wounds", before.woundsLeft() - after.woundsLeft()}};
}

// Plain casualties can be read and edited in the log, and they outlive a correction to an earlier entry.
MakeAttack withLosses(const MakeAttack& entry, const QList<int>& losses)
{
    const Piece& target = *entry.table().find(entry.target);
    MakeAttack byGroup = entry;
    byGroup.losses = losses;
    Squad after = target.squad;
    takeCasualties(after, byGroup, preparedAttack(entry));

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
    MakeAttack counted = entry;
    counted.slain = slain;
    counted.wounds = wounds;
    counted.leaderWounds = onLeaders;
    return isSame ? counted : byGroup;
}

} // namespace tableside::warhammer
