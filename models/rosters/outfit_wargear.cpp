#include "rosters/outfit.h"

namespace tableside::warhammer {

QList<ChoicePath> Outfit::wargear() const
{
    constexpr int deepest = 5;
    QList<ChoicePath> paths;
    // What a choice offers is judged on a copy in which it has been taken.
    const auto explore = [&](const auto& self, const Outfit& outfit, int parent, const ChoicePath& above) -> void {
        const QList<EntryChoice> choices = outfit.offered(parent);
        for (const EntryChoice& choice : choices) {
            const QList<int> own = outfit.taken(parent, choice);
            const bool isRequired =
                !own.isEmpty() && outfit.slack(parent, choice, true) <= 0 && outfit.slack(parent, choice, false) <= 0;
            const bool isPlainModel = !own.isEmpty() && choice.entry->isModel();
            Outfit with = outfit;
            const int place = own.isEmpty() ? with.add(parent, choice) : own.front();
            const bool holdsModels = with.m_picks.count(with.m_picks.at(place), true, &Pick::isModel) > 0;
            if (!isRequired && !isPlainModel && !holdsModels)
                paths << above + QList{choice};
            if (above.size() < deepest && paths.size() < mostSelections && (!holdsModels || !own.isEmpty()))
                self(self, with, place, above + QList{choice});
        }
    };
    explore(explore, *this, 0, {});
    return paths;
}

QList<int> Outfit::picksAt(const QList<ChoicePath>& paths) const
{
    QList<int> found;
    for (const ChoicePath& path : paths) {
        QList<int> places{0};
        for (const EntryChoice& choice : path) {
            for (const int parent : std::exchange(places, {}))
                places << taken(parent, choice);
        }
        found << places;
    }
    return found;
}

// Removes one pick beside the added one: the commonest of those that may go.
bool Outfit::replaceFor(int added, const std::function<bool(const Pick&)>& isRival)
{
    const Pick pick = m_picks.at(added);
    std::optional<int> chosen;
    std::pair<qsizetype, qsizetype> best;
    for (const int place : m_picks.at(pick.parent).children) {
        const Pick& other = m_picks.at(place);
        if (other.choice == pick.choice || other.isOrdered || !isRival(other) ||
            slack(pick.parent, other.choice, true) <= 0)
            continue;
        const auto sharedGroups = std::ranges::count_if(
            other.choice.groups, [&](const CatalogueEntry* group) { return pick.choice.groups.contains(group); });
        const bool mayGo =
            std::ranges::all_of(other.choice.groupChoices().mid(sharedGroups),
                                [&](const EntryChoice& group) { return slack(pick.parent, group, true) > 0; });
        const std::pair<qsizetype, qsizetype> rank(taken(pick.parent, other.choice).size(), sharedGroups);
        if (mayGo && rank >= best) {
            chosen = place;
            best = rank;
        }
    }
    if (chosen)
        m_picks.remove(*chosen);
    return chosen.has_value();
}

bool Outfit::takeAlong(int parent, const ChoicePath& path, const std::function<bool(const Outfit&)>& isDone)
{
    const EntryChoice& choice = path.front();
    for (const int holder : path.size() > 1 ? taken(parent, choice) : QList<int>()) {
        if (takeAlong(holder, path.sliced(1), isDone))
            return true;
    }
    if (slack(parent, choice, false) <= 0 || !isOffered(parent, choice))
        return false;
    Outfit changed = *this;
    const int added = changed.add(parent, choice);
    for (qsizetype depth = choice.groups.size() - 1; depth >= 0; --depth) {
        const CatalogueEntry* group = choice.groups[depth];
        if (changed.slack(parent, {group, choice.groups.first(depth)}, false) < 0 &&
            !changed.replaceFor(added, [&](const Pick& other) { return other.choice.groups.contains(group); }))
            return false;
    }
    if (changed.models() > models())
        changed.replaceFor(added, &Pick::isModel);
    if (!isDone(changed) && (path.size() == 1 || !changed.takeAlong(added, path.sliced(1), isDone)))
        return false;
    *this = changed;
    return true;
}

bool Outfit::take(const QList<ChoicePath>& paths)
{
    const Outfit before = *this;
    const qsizetype had = picksAt(paths).size();
    const auto isDone = [&](const Outfit& after) {
        return after.picksAt(paths).size() > had && after.models() == before.models() && after.isLegalAfter(before);
    };
    return std::ranges::any_of(paths, [&](const ChoicePath& path) { return takeAlong(0, path, isDone); });
}

bool Outfit::leave(const QList<ChoicePath>& paths)
{
    for (const int place : picksAt(paths)) {
        const Pick pick = m_picks.at(place);
        Outfit changed = *this;
        changed.m_picks.remove(place);
        changed.m_refused = pick.choice.entry;
        changed.complete(pick.parent, {m_picks.at(pick.parent).choice.entry}, false);
        changed.m_refused = nullptr;
        const bool isEnough =
            std::ranges::all_of(pick.choice.groupChoices() << pick.choice,
                                [&](const EntryChoice& each) { return changed.slack(pick.parent, each, true) >= 0; });
        if (isEnough && changed.models() == models() && changed.picksAt(paths).size() < picksAt(paths).size()) {
            *this = changed;
            return true;
        }
    }
    return false;
}

void Outfit::keep(const QList<ChoicePath>& paths)
{
    for (const int kept : picksAt(paths)) {
        for (int place = kept; place >= 0; place = m_picks.at(place).parent)
            m_picks.edit(place).isOrdered = true;
    }
}

} // namespace tableside::warhammer
