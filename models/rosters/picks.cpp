#include "rosters/picks.h"

#include "files/input.h"

#include <QSet>

namespace tableside::warhammer {
namespace {

constexpr int mostPicks = 5000;
constexpr int mostOffers = 20'000;

int withinPoints(qint64 value)
{
    return int(std::clamp<qint64>(value, -mostListPoints, mostListPoints));
}

} // namespace

QList<EntryChoice> EntryChoice::groupChoices() const
{
    QList<EntryChoice> choices;
    for (qsizetype depth = 0; depth < groups.size(); ++depth)
        choices << EntryChoice{groups[depth], groups.first(depth)};
    return choices;
}

Selection::Kind Pick::kind() const
{
    return listed ? listed->kind : choice.entry->content.kind;
}

bool Pick::is(CatalogueId id) const
{
    using enum Selection::Kind;
    if (id > CatalogueId::DefaultAmount) {
        const auto hasId = [&](const CatalogueEntry* entry) { return !isEcho && entry && entry->ids.contains(id); };
        return categories.contains(id) || hasId(choice.entry) || std::ranges::any_of(choice.groups, hasId);
    }
    const Selection::Kind own = kind();
    return id == CatalogueId::Any || id == CatalogueId::None ||
           (own == Model && (id == CatalogueId::Model || id == CatalogueId::ModelOrUnit)) ||
           (own == Unit && (id == CatalogueId::Unit || id == CatalogueId::ModelOrUnit)) ||
           (own != Model && own != Unit && id == CatalogueId::Upgrade);
}

Picks::Picks(const Catalogue* catalogue, CatalogueId faction)
    : m_catalogue(catalogue)
    , m_faction(faction)
{
}

int Picks::add(Pick pick)
{
    // An outfit has a pick for each model and item, so it may have more than a list, but is refused in the same words.
    if (size() >= mostPicks)
        checkSelectionCount(mostPicks);
    pick.children.clear();
    if (pick.choice.entry)
        pick.categories = pick.choice.entry->categories;
    if (pick.parent >= 0)
        m_picks[pick.parent].children << size();
    m_picks << pick;
    return size() - 1;
}

void Picks::remove(int place)
{
    m_picks[at(place).parent].children.removeOne(place);
}

QList<int> Picks::within(int place, int depth) const
{
    QList<int> places{place};
    for (qsizetype first = 0; depth > 0 && first < places.size(); --depth) {
        for (const qsizetype end = places.size(); first < end; ++first)
            places << at(places[first]).children;
    }
    return places;
}

const Pick* Picks::scopeOf(const Pick& from, CatalogueId scope) const
{
    if (scope == CatalogueId::None || scope == CatalogueId::Self)
        return &from;
    if (scope == CatalogueId::Parent)
        return from.parent < 0 ? &from : &at(from.parent);
    for (const Pick* pick = &from;; pick = &at(pick->parent)) {
        // A group is no pick, so what it holds is counted in the pick that offers it.
        const auto isScope = [&](const CatalogueEntry* group) { return group->ids.contains(scope); };
        const bool isGroup = pick->choice.entry && pick->choice.entry->isGroup;
        if (std::ranges::any_of(pick->choice.groups, isScope) || (isGroup && isScope(pick->choice.entry)))
            return &at(pick->parent);
        if (!isGroup && pick->is(scope))
            return pick;
        // A lone model is a unit too.
        if (pick->parent < 0)
            return scope == CatalogueId::RootEntry || scope == CatalogueId::Unit || isWholeArmy(scope) ? pick : nullptr;
    }
}

int Picks::count(const Pick& scope, bool isDeep, const std::function<bool(const Pick&)>& test) const
{
    const auto total = [&](const auto& self, const Pick& holder) -> int {
        int sum = 0;
        for (const int child : holder.children)
            sum += (test(at(child)) ? at(child).number : 0) + (isDeep ? self(self, at(child)) : 0);
        return sum;
    };
    const int each = std::max(1, scope.number);
    return (total(total, scope) + each - 1) / each;
}

std::optional<int> Picks::countFor(const CatalogueCondition& condition, const Pick& from) const
{
    if (condition.field == CatalogueId::Forces)
        return int(m_catalogue->index().usualForces.contains(condition.subject));
    // Any other field is a cost. A unit has none of a campaign's, and the army's total is not known.
    if (condition.field != CatalogueId::Selections)
        return isWholeArmy(condition.scope) ? std::nullopt : std::optional(0);
    const auto isSubject = [&](const Pick& pick) { return pick.is(condition.subject); };
    const Pick* scope = scopeOf(from, condition.scope);
    if (!scope)
        return 0;
    if (isWholeArmy(condition.scope))
        return int(isSubject(*scope)) + (condition.isDeep ? count(*scope, true, isSubject) : 0);
    return count(*scope, condition.isDeep, isSubject);
}

bool Picks::isInstance(const CatalogueCondition& condition, const Pick& from) const
{
    if (condition.scope == CatalogueId::PrimaryCatalogue)
        return condition.subject == m_faction;
    if (isWholeArmy(condition.scope))
        return condition.subject == m_faction || m_catalogue->index().usualForces.contains(condition.subject);
    const Pick* scope = scopeOf(from, condition.scope == CatalogueId::Ancestor ? condition.subject : condition.scope);
    return scope && (condition.scope == CatalogueId::Ancestor || scope->is(condition.subject));
}

std::optional<bool> Picks::partsHold(const CatalogueCondition& group, const Pick& from) const
{
    using enum CatalogueCondition::Test;
    int held = 0;
    bool isOpen = false;
    for (const CatalogueCondition& part : group.parts) {
        const std::optional<bool> result = holds(part, from);
        if (group.test != Count && result == (group.test == Or))
            return result;
        held += int(result == true);
        isOpen = isOpen || !result;
    }
    if (isOpen)
        return std::nullopt;
    return group.test == Count ? held >= group.value && held <= group.upTo : group.test == And;
}

std::optional<bool> Picks::holds(const CatalogueCondition& condition, const Pick& from) const
{
    using enum CatalogueCondition::Test;
    if (condition.test <= Count)
        return partsHold(condition, from);
    if (condition.test == Is || condition.test == IsNot)
        return isInstance(condition, from) == (condition.test == Is);
    const std::optional<int> found = countFor(condition, from);
    if (!found || condition.test == Unknown)
        return std::nullopt;
    if (*found == condition.value)
        return condition.test == AtLeast || condition.test == AtMost || condition.test == Equal;
    return condition.test == Unequal ||
           (*found > condition.value ? condition.test == AtLeast || condition.test == Above
                                     : condition.test == AtMost || condition.test == Below);
}

std::optional<int> Picks::timesOf(const CatalogueModifier& modifier, const Pick& from) const
{
    const std::optional<bool> isMet = holds(modifier.when, from);
    if (isMet != true || modifier.repeats.isEmpty())
        return isMet;
    qint64 times = 0;
    for (const CatalogueCondition& repeat : modifier.repeats) {
        const std::optional<int> found = countFor(repeat, from);
        if (!found || repeat.value <= 0)
            return std::nullopt;
        times += qint64(*found + (repeat.roundsUp ? repeat.value - 1 : 0)) / repeat.value * repeat.upTo;
    }
    return int(std::clamp<qint64>(times, 0, mostModels));
}

bool Picks::isHidden(const CatalogueEntry& entry, const Pick& from) const
{
    bool isHidden = entry.isHidden;
    for (const CatalogueModifier& modifier : entry.modifiers) {
        if (modifier.field == CatalogueId::Hidden && modifier.reach.depth == 0 && timesOf(modifier, from) > 0)
            isHidden = modifier.value.compare(u"true", Qt::CaseInsensitive) == 0;
    }
    return isHidden;
}

int Picks::modified(int value, const Pick& pick, const std::function<bool(const CatalogueModifier&)>& isFor) const
{
    for (const CatalogueModifier& modifier : pick.choice.entry->modifiers) {
        const int times = isFor(modifier) ? timesOf(modifier, pick).value_or(0) : 0;
        if (times == 0)
            continue;
        const qint64 amount = modifier.value.section(u'.', 0, 0).toInt();
        if (modifier.type == u"set")
            value = withinPoints(amount);
        else if (modifier.type == u"increment" || modifier.type == u"decrement")
            value = withinPoints(value + amount * (modifier.type == u"increment" ? times : -times));
        else if (modifier.type == u"multiply")
            value = withinPoints(value * amount);
    }
    return value;
}

QList<EntryChoice> choicesOf(const Catalogue& catalogue, const CatalogueEntry& entry,
                             const std::function<bool(const EntryChoice&)>& isWanted)
{
    QList<EntryChoice> choices;
    int budget = mostOffers;
    const auto open = [&](const auto& self, const CatalogueEntry& holder,
                          const QList<const CatalogueEntry*>& groups) -> void {
        for (const int place : holder.choices) {
            const CatalogueEntry* part = &catalogue.entry(place);
            if (--budget < 0)
                throw Refusal(Text::tr("“%1” has more than %2 choices.").with(entry.content.name, mostOffers));
            if (isWanted && !isWanted({part, groups}))
                continue;
            if (!part->isGroup)
                choices << EntryChoice{part, groups};
            else if (!groups.contains(part) && groups.size() < deepestNesting)
                self(self, *part, groups + QList{part});
        }
    };
    open(open, entry, {});
    return choices;
}

QList<Offer> offersOf(const Catalogue& catalogue, const CatalogueEntry& unit)
{
    // The walk is breadth first, so that a unit's own wargear comes before the campaign extras that all units link to.
    QList<Offer> offers;
    QSet<std::pair<const CatalogueEntry*, const CatalogueEntry*>> seen;
    const auto open = [&](const CatalogueEntry& holder, const CatalogueEntry* model) {
        for (const EntryChoice& choice : choicesOf(catalogue, holder)) {
            if (!seen.contains(std::pair(choice.entry, model)))
                offers << Offer{choice, model};
            seen.insert({choice.entry, model});
        }
    };
    open(unit, nullptr);
    for (qsizetype next = 0; next < offers.size() && offers.size() < mostOffers; ++next) {
        const CatalogueEntry* entry = offers[next].choice.entry;
        open(*entry, entry->isModel() ? entry : offers[next].model);
    }
    return offers;
}

QList<const CatalogueEntry*> informationOf(const Catalogue& catalogue, const CatalogueEntry& entry, const Picks* picks,
                                           const Pick& from)
{
    QList<const CatalogueEntry*> found;
    const auto open = [&](const auto& self, const CatalogueEntry& holder) -> void {
        for (const int place : holder.information) {
            const CatalogueEntry* part = &catalogue.entry(place);
            if (found.contains(part) || (picks && picks->isHidden(*part, from)))
                continue;
            found << part;
            checkSelectionCount(found.size());
            self(self, *part);
        }
    };
    open(open, entry);
    return found;
}

} // namespace tableside::warhammer
