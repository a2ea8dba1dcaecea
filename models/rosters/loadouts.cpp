#include "rosters/unit_parts.h"

#include <QRegularExpression>

#include <set>

namespace tableside::warhammer {
namespace {

// Weapons that do not divide evenly are dealt round the group, so that alternatives land on different models.
QList<Loadout> dealtOut(ModelGroup group, Texts& warnings)
{
    const int models = group.models;
    std::ranges::stable_sort(group.carried, std::greater(), [&](const Carried& item) { return item.number % models; });
    std::set<int> ends{models};
    int dealt = 0;
    for (const Carried& item : std::as_const(group.carried)) {
        dealt += item.number;
        ends.insert(dealt % models);
    }
    ends.erase(0);
    if (ends.size() > 1)
        warnings << Text::tr("The list does not say which “%1” carries what, so their wargear is shared out.")
                        .with(group.name);

    QList<Loadout> loadouts;
    int first = 0;
    for (const int end : ends) {
        Loadout loadout{group.profile.name, end - first};
        dealt = 0;
        for (const Carried& item : std::as_const(group.carried)) {
            const bool getsSpare = (first - dealt % models + models) % models < item.number % models;
            for (int copies = item.number / models + int(getsSpare); copies > 0; --copies) {
                loadout.weapons << item.names;
                checkSelectionCount(loadout.weapons.size());
            }
            dealt += item.number;
        }
        loadout.weapons.sort(Qt::CaseInsensitive);
        loadouts << loadout;
        first = end;
    }
    return loadouts;
}

// The abilities are dealt round the group as weapons are, and a loadout is split where only some of it gets one.
QList<Loadout> withAbilities(const QList<Loadout>& loadouts, const ModelGroup& group)
{
    if (group.borne.isEmpty())
        return loadouts;
    QList<Loadout> models;
    for (const Loadout& loadout : loadouts)
        models += QList<Loadout>(loadout.models, Loadout{loadout.profile, 1, loadout.weapons});
    qsizetype dealt = 0;
    for (const Carried& ability : group.borne) {
        for (int copy = 0; copy < ability.number; ++copy)
            models[models.size() - 1 - dealt++ % models.size()].abilities << ability.names;
    }
    return models;
}

// "Warden w/ flamer" is a Warden.
QString rankOf(const ModelGroup& group)
{
    static const QRegularExpression wargear(" (w/|with |\\().*", QRegularExpression::CaseInsensitiveOption);
    const QString key = matchKey(QString(group.name).remove(wargear));
    return key.endsWith(u's') ? key.chopped(1) : key;
}

} // namespace

void addLoadouts(const QList<ModelGroup>& groups, Unit& unit)
{
    struct Placed {
        Loadout loadout;
        bool isLeader = false;
        bool isSpecial = false;
        int wounds = 0;
    };
    QHash<QString, int> modelsOfRank;
    for (const ModelGroup& group : groups)
        modelsOfRank[rankOf(group)] += group.models;

    QList<Placed> all;
    for (const ModelGroup& group : groups) {
        // No list marks the squad leader, but he is the only one of his rank.
        const bool isLeader = modelsOfRank[rankOf(group)] == 1;
        for (const Loadout& loadout : withAbilities(dealtOut(group, unit.warnings), group)) {
            const auto alike = std::ranges::find_if(all, [&](const Placed& each) {
                return each.isLeader == isLeader && each.loadout.profile == loadout.profile &&
                       each.loadout.weapons == loadout.weapons && each.loadout.abilities == loadout.abilities;
            });
            if (alike != all.end())
                alike->loadout.models += loadout.models;
            else
                all << Placed{loadout, isLeader, group.name.contains(u" w/", Qt::CaseInsensitive),
                              plainNumber(group.profile.wounds).value_or(0)};
            checkSelectionCount(all.size());
        }
    }
    std::ranges::stable_sort(all, {}, [](const Placed& each) {
        return std::tuple(each.isLeader, each.isLeader ? each.wounds : 0, each.isSpecial, -each.loadout.models,
                          each.loadout.abilities.size());
    });
    for (const Placed& each : std::as_const(all))
        unit.loadouts << each.loadout;
}

} // namespace tableside::warhammer
