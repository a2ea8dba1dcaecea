#include "rules/warhammer/attack/casualties.h"

namespace tableside::warhammer {

Casualties::Casualties(Target target)
    : m_target(std::move(target))
    , m_lost(m_target.groups.size())
{
}

int Casualties::current(bool isPrecise) const
{
    const auto lives = [this](int group) { return m_lost[group] < m_target.groups[group].woundsLeft(); };
    if (isPrecise && lives(precisionGroup(m_target)))
        return precisionGroup(m_target);
    for (int group = 0; group < int(m_lost.size()); ++group) {
        if (lives(group))
            return group;
    }
    return -1;
}

std::vector<Group> Casualties::living(const std::vector<Group>& asMet) const
{
    std::vector<Group> groups;
    for (int group = 0; group < int(m_lost.size()); ++group) {
        if (slainIn(group) < m_target.groups[group].models)
            groups.push_back(asMet[group]);
    }
    return groups;
}

int Casualties::slainIn(int group) const
{
    return (m_target.groups[group].woundsLost + m_lost[group]) / m_target.groups[group].wounds;
}

int Casualties::leftOnModel(int group) const
{
    const Group& models = m_target.groups[group];
    return models.wounds - (models.woundsLost + m_lost[group]) % models.wounds;
}

int Casualties::totalLost() const
{
    return std::reduce(m_lost.begin(), m_lost.end());
}

int Casualties::modelsLeft() const
{
    int left = m_target.models();
    for (int group = 0; group < int(m_lost.size()); ++group)
        left -= slainIn(group);
    return left;
}

int Casualties::blowsOnOneSave(const Pool& pool, const Edition& edition) const
{
    const int first = current(pool.isPrecise);
    const std::vector<Group>& groups = pool.groupsOf(m_target);
    const Save save = saveOf(pool, groups[first]);
    const auto fewestToKill = [&](int index) {
        const Group& group = groups[index];
        const int most = std::max(1, damageOf(pool, group, false, edition).most());
        const auto blowsFor = [&](int wounds) { return (wounds + most - 1) / most; };
        return blowsFor(leftOnModel(index)) + (group.models - slainIn(index) - 1) * blowsFor(group.wounds);
    };
    int blows = fewestToKill(first);
    for (int index = 0; index < int(m_lost.size()); ++index) {
        if (index == first || slainIn(index) == m_target.groups[index].models)
            continue;
        if (saveOf(pool, groups[index]) != save)
            return blows;
        blows += fewestToKill(index);
    }
    return std::numeric_limits<int>::max();
}

void Casualties::wound(int damage, bool isPrecise)
{
    if (const int group = current(isPrecise); group >= 0)
        m_lost[group] += std::min(damage, leftOnModel(group));
}

Texts Casualties::instructions() const
{
    if (modelsLeft() == 0)
        return {Text::tr("The unit is destroyed.")};
    const bool isAlone = m_lost.size() == 1;
    Texts lines;
    for (int group = 0; group < int(m_lost.size()); ++group) {
        const Group& models = m_target.groups[group];
        const Text name = models.name.isEmpty() ? Text::tr("Group %1").with(group + 1) : models.name;
        if (slainIn(group) > 0)
            lines << (isAlone ? Text::tr("Remove %n model(s).", "", slainIn(group))
                              : Text::tr("%1: remove %n model(s).", "", slainIn(group)).with(name));
        if (leftOnModel(group) < models.wounds)
            lines << (isAlone ? Text::tr("One model has %n wound(s) left.", "", leftOnModel(group))
                              : Text::tr("%1: one model has %n wound(s) left.", "", leftOnModel(group)).with(name));
    }
    return totalLost() == 0 ? Texts{Text::tr("No wounds are lost.")} : lines;
}

} // namespace tableside::warhammer
