#include "rules/warhammer/squad/squad.h"

namespace tableside::warhammer {
namespace {

int requiredNumber(const QString& printed, const Text& what, const Squad::Line& line)
{
    const std::optional<int> number = plainNumber(printed);
    if (!number || *number < 1 || *number > largestCharacteristic)
        throw Refusal(Text::tr("%1 has no %2 in its list. Fill it in under Armies.").with(line.profile.name, what));
    return *number;
}

Group groupOf(const Squad::Line& line, const QList<ConditionalSave>& saves)
{
    const Profile& profile = line.profile;
    Group group{.name = profile.name,
                .models = line.alive,
                .wounds = requiredNumber(profile.wounds, Text::tr("Wounds"), line),
                .save = profile.save.trimmed() == u"-"
                            ? impossible
                            : std::clamp(requiredNumber(profile.save, Text::tr("Save"), line), 2, impossible),
                .invulnerable = profile.invulnerable.value_or(impossible),
                .feelNoPain = profile.feelNoPain.value_or(impossible),
                .woundsLost = line.woundsLost,
                .isCharacter = line.isLeader,
                .toughness = requiredNumber(profile.toughness, Text::tr("Toughness"), line)};
    for (const ConditionalSave& save : saves) {
        int& need = *std::array{&group.invulnerable, &group.feelNoPain, &group.feelNoPainMortal}[size_t(save.kind)];
        if (save.profile.isEmpty() || save.profile == profile.name)
            need = std::min(need, save.value);
    }
    return group;
}

bool canJoin(const Group& group, const Group& more)
{
    const auto defences = [](const Group& each) {
        return std::tie(each.wounds, each.save, each.invulnerable, each.feelNoPain, each.feelNoPainMortal);
    };
    return !group.isCharacter && !more.isCharacter && more.woundsLost == 0 && defences(group) == defences(more);
}

} // namespace

Defence Defence::of(const Squad& squad, const Edition& edition, const QList<int>& savesOn)
{
    QList<ConditionalSave> saves;
    for (const int index : savesOn)
        saves << squad.conditionalSaves().value(index, {.value = impossible});

    Defence defence{{.keywords = squad.keywords()}};
    std::vector<Group>& groups = defence.target.groups;
    for (const int line : squad.allocationOrder()) {
        const Group more = groupOf(squad.lines()[line], saves);
        // 11th edition gathers all equal models. 10th keeps the owner's order, so only neighbours join.
        const auto from = edition.savesLowestFirst || groups.empty() ? groups.begin() : groups.end() - 1;
        const auto group = std::find_if(from, groups.end(), [&](const Group& each) {
            // Models that bear different abilities may be protected differently.
            const int alike = defence.lines[&each - groups.data()].front();
            return canJoin(each, more) &&
                   squad.lines()[alike].loadout.abilities == squad.lines()[line].loadout.abilities;
        });
        if (group == groups.end()) {
            groups.push_back(more);
            defence.lines << QList{line};
        } else {
            group->models += more.models;
            defence.lines[group - groups.begin()] << line;
        }
        if (more.isCharacter == groups.front().isCharacter)
            defence.target.toughness = std::max(defence.target.toughness, more.toughness);
    }
    if (groups.empty())
        throw Refusal(Text::tr("%1 has no model left.").with(squad.name()));
    return defence;
}

} // namespace tableside::warhammer
