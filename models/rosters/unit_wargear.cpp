#include "rosters/unit_parts.h"

namespace tableside::warhammer {
namespace {

// An item goes first to models that are named for it, then to a group of just that size, and then to the largest.
void shareOut(const Carried& item, QList<ModelGroup>& groups, int models)
{
    QList<ModelGroup*> order;
    for (ModelGroup& group : groups)
        order << &group;
    std::ranges::stable_sort(order, std::greater(), [&](const ModelGroup* group) {
        const QString weapon = item.names.front().section(" - ", 0, 0);
        return std::tuple(group->name.contains(weapon, Qt::CaseInsensitive), group->models == item.number,
                          group->models);
    });
    const int rounds = item.number / models;
    int left = item.number % models;
    for (ModelGroup* group : std::as_const(order)) {
        const int extra = std::min(left, group->models);
        left -= extra;
        if (rounds + extra > 0)
            group->carried << Carried{item.names, rounds * group->models + extra};
    }
}

} // namespace

void handOutUnitWargear(const QList<Carried>& wargear, QList<ModelGroup>& groups, Unit& unit)
{
    ModelGroup& likeliest = *std::ranges::max_element(
        groups, {}, [](const ModelGroup& group) { return std::pair(group.carried.isEmpty(), group.models); });
    const bool isCertain = groups.size() == 1 || likeliest.carried.isEmpty();
    const auto isBare = [](const ModelGroup& group) { return group.carried.isEmpty(); };
    const bool hasOnlyTotals = groups.size() > 1 && wargear.size() > 1 && std::ranges::all_of(groups, isBare);
    bool isSharedOut = false;
    for (const Carried& item : wargear) {
        if (item.number % unit.models == 0) {
            for (ModelGroup& group : groups)
                group.carried << Carried{item.names, item.number / unit.models * group.models};
            continue;
        }
        if (hasOnlyTotals) {
            shareOut(item, groups, unit.models);
            isSharedOut = true;
            continue;
        }
        likeliest.carried << item;
        if (!isCertain)
            unit.warnings << Text::tr("The list does not say who carries “%1”, so it is given to “%2”.")
                                 .with(item.names.front(), likeliest.name);
    }
    if (isSharedOut)
        unit.warnings << Text::tr("The list does not say which “%1” carries what, so their wargear is shared out.")
                             .with(unit.name);
}

} // namespace tableside::warhammer
