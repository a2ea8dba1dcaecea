#include "rosters/outfit.h"

#include "files/input.h"

namespace tableside::warhammer {
namespace {

// These belong to a campaign or a detachment, and not to the datasheet.
bool isArmyExtra(const CatalogueEntry& entry)
{
    const QString& name = entry.content.name;
    return entry.content.kind == Selection::Kind::Note ||
           (entry.isGroup && (name.startsWith(u"Crusade ") || name == u"Crusade" || name.contains(u"Enhancement")));
}

bool isDefault(const EntryChoice& choice)
{
    return std::ranges::any_of(
        choice.groups, [&](const CatalogueEntry* group) { return choice.entry->ids.contains(group->defaultChoice); });
}

// The catalogues also mark a default as a least number that a modifier always lifts.
int usualAmount(const CatalogueEntry& entry)
{
    int amount = entry.defaultAmount;
    for (const CatalogueLimit& limit : entry.limits) {
        const auto lifts = [&](const CatalogueModifier& modifier) {
            return modifier.field == limit.id && modifier.type == u"set" && modifier.when.parts.isEmpty();
        };
        if (limit.isLeast && std::ranges::any_of(entry.modifiers, lifts))
            amount = std::max(amount, limit.value);
    }
    return amount;
}

QString signatureOf(const Picks& picks, int place)
{
    QStringList parts = mapped(picks.at(place).children, [&](int child) { return signatureOf(picks, child); });
    parts.sort();
    return QString::number(quintptr(picks.at(place).choice.entry)) + u'(' + parts.join(u' ') + u')';
}

void addMerged(const Picks& picks, int place, int parent, int number, Picks& merged)
{
    const int added = merged.add({picks.at(place).choice, parent, number});
    const QList<int>& children = picks.at(place).children;
    const QStringList signatures = mapped(children, [&](int child) { return signatureOf(picks, child); });
    for (qsizetype child = 0; child < children.size(); ++child) {
        if (signatures.indexOf(signatures[child]) == child)
            addMerged(picks, children[child], added, number * int(signatures.count(signatures[child])), merged);
    }
}

} // namespace

Outfit::Outfit(const Catalogue& catalogue, const CatalogueRoot& root, const EntryChoice& composition)
    : m_picks(&catalogue, catalogue.index().files[root.faction].id)
{
    const EntryChoice unit{&catalogue.entry(root.entry)};
    m_picks.add({unit});
    if (composition.entry)
        add(0, composition);
    complete(0, unit, true);
    // A limit can depend on what is taken after it.
    complete(0, unit, false);
    if (models() > 0 || grow())
        return;
    // A campaign's unit may hide its models outside that campaign, but it has been asked for by name.
    for (const EntryChoice& choice : choicesOf(catalogue, *unit.entry)) {
        while (choice.entry->isModel() && slack(0, choice, true) < 0)
            add(0, choice);
    }
}

int Outfit::models() const
{
    return int(m_picks.at(0).isModel()) + m_picks.count(m_picks.at(0), true, &Pick::isModel);
}

int Outfit::points() const
{
    qint64 sum = 0;
    for (const int place : m_picks.within(0)) {
        const Pick& pick = m_picks.at(place);
        sum += m_picks.modified(pick.choice.entry->points, pick,
                                [](const CatalogueModifier& modifier) { return modifier.fieldName == u"pts"; });
    }
    return int(std::clamp<qint64>(sum, 0, mostListPoints));
}

bool Outfit::isOffered(int parent, const EntryChoice& choice) const
{
    return choice.entry != m_refused && !isArmyExtra(*choice.entry) &&
           !m_picks.isHidden(*choice.entry, {choice, parent});
}

QList<EntryChoice> Outfit::offered(int parent) const
{
    return choicesOf(*m_picks.catalogue(), *m_picks.at(parent).choice.entry,
                     [&](const EntryChoice& choice) { return isOffered(parent, choice); });
}

// For a group, this returns all that is taken from it.
QList<int> Outfit::taken(int parent, const EntryChoice& choice) const
{
    return filtered(m_picks.at(parent).children, [&](int child) {
        const EntryChoice& own = m_picks.at(child).choice;
        return own == choice || (own.groups.value(choice.groups.size()) == choice.entry &&
                                 std::equal(choice.groups.begin(), choice.groups.end(), own.groups.begin()));
    });
}

// Returns how many can be left out, or how many more can be taken. It is negative where a limit is broken.
int Outfit::slack(int parent, const EntryChoice& choice, bool isLeast) const
{
    const Pick probe{choice, parent};
    int slack = mostModels;
    for (const CatalogueLimit& limit : choice.entry->limits) {
        if (limit.isLeast != isLeast || (isLeast && isWholeArmy(limit.scope)))
            continue;
        const int value = m_picks.modified(
            limit.value, probe, [&](const CatalogueModifier& modifier) { return modifier.field == limit.id; });
        const Pick* scope = m_picks.scopeOf(probe, limit.scope);
        if (value < 0 || !scope)
            continue;
        const bool isLocal = scope == &probe || limit.scope == CatalogueId::Parent || choice.entry->ids.isEmpty();
        const int count =
            isLocal ? int(taken(parent, choice).size())
                    : m_picks.count(*scope, true, [&](const Pick& pick) { return pick.is(choice.entry->ids.back()); });
        slack = std::min(slack, isLeast ? count - value : value - count);
    }
    return slack;
}

int Outfit::room(int parent, const EntryChoice& choice) const
{
    int room = slack(parent, choice, false);
    for (const EntryChoice& group : choice.groupChoices())
        room = std::min(room, slack(parent, group, false));
    return room;
}

// The catalogues state some limits, such as one in five models, only as errors to show.
int Outfit::errors() const
{
    int errors = 0;
    for (const int place : m_picks.within(0)) {
        const Pick& pick = m_picks.at(place);
        const auto countIn = [&](const CatalogueEntry* entry) {
            for (const CatalogueModifier& modifier : entry->modifiers)
                errors += int(modifier.field == CatalogueId::Error && !modifier.when.parts.isEmpty() &&
                              m_picks.timesOf(modifier, pick) > 0);
        };
        countIn(pick.choice.entry);
        std::ranges::for_each(pick.choice.groups, countIn);
    }
    return errors;
}

bool Outfit::isLegalAfter(const Outfit& before) const
{
    const auto isTooMany = [&](int place) {
        return place >= before.m_picks.size() && room(m_picks.at(place).parent, m_picks.at(place).choice) < 0;
    };
    if (std::ranges::any_of(m_picks.within(0), isTooMany))
        return false;
    const int found = errors();
    return found == 0 || found <= before.errors();
}

int Outfit::add(int parent, const EntryChoice& choice)
{
    const int place = m_picks.add({choice, parent});
    int depth = 0;
    for (int above = parent; above >= 0; above = m_picks.at(above).parent) {
        if (++depth > deepestNesting)
            throw Refusal(Text::tr("The links of “%1” lead round in a circle.").with(choice.entry->content.name));
    }
    complete(place, {choice.entry}, true);
    return place;
}

// `holder` is the parent's own entry, or one of its groups.
void Outfit::complete(int parent, const EntryChoice& holder, bool takesDefaults)
{
    const auto isAmount = [](const CatalogueModifier& modifier) {
        return modifier.field == CatalogueId::DefaultAmount;
    };
    const QList<const CatalogueEntry*> groups =
        holder.entry->isGroup ? holder.groups + QList{holder.entry} : holder.groups;
    // The walk below trusts that the groups are not too many to open, which this refuses.
    if (takesDefaults && !holder.entry->isGroup)
        offered(parent);
    for (const int place : holder.entry->choices) {
        const EntryChoice choice{&m_picks.catalogue()->entry(place), groups};
        if (groups.contains(choice.entry) || groups.size() > deepestNesting || !isOffered(parent, choice))
            continue;
        const int amount = takesDefaults ? m_picks.modified(usualAmount(*choice.entry), {choice, parent}, isAmount) : 0;
        if (choice.entry->isGroup) {
            complete(parent, choice, takesDefaults);
            completeGroup(parent, choice, amount);
            continue;
        }
        while (slack(parent, choice, true) < 0 || (taken(parent, choice).size() < amount && room(parent, choice) > 0))
            add(parent, choice);
    }
}

void Outfit::completeGroup(int parent, const EntryChoice& group, int amount)
{
    while (slack(parent, group, true) < 0 || taken(parent, group).size() < amount) {
        const QList<EntryChoice> choices = filtered(offered(parent), [&](const EntryChoice& choice) {
            return choice.groups.contains(group.entry) && room(parent, choice) > 0;
        });
        if (choices.isEmpty())
            return;
        const auto rank = [&](const EntryChoice& choice) {
            return std::tuple(isDefault(choice), choice.entry->isModel() ? room(parent, choice) : 0,
                              taken(parent, choice).size());
        };
        const EntryChoice best = *std::ranges::max_element(choices, {}, rank);
        const bool isGuess = std::ranges::count(choices, rank(best), rank) > 1;
        const int added = add(parent, best);
        if (isGuess && !m_refused)
            m_guessed << added;
    }
}

QList<EntryChoice> Outfit::compositions() const
{
    const auto isModel = [](const EntryChoice& choice) { return choice.entry->isModel(); };
    return filtered(offered(0), [&](const EntryChoice& choice) {
        const auto isPlain = [](const EntryChoice& each) { return !isArmyExtra(*each.entry); };
        return !isModel(choice) && taken(0, choice).isEmpty() &&
               std::ranges::any_of(choicesOf(*m_picks.catalogue(), *choice.entry, isPlain), isModel);
    });
}

bool Outfit::grow()
{
    QList<Pick> places;
    for (const int parent : m_picks.within(0)) {
        const Pick& holder = m_picks.at(parent);
        const auto isModel = [&](int child) { return m_picks.at(child).isModel(); };
        if (parent != 0 && std::ranges::none_of(holder.children, isModel))
            continue;
        for (const EntryChoice& choice : offered(parent)) {
            if (choice.entry->isModel() && room(parent, choice) > 0)
                places << Pick{choice, parent};
        }
    }
    std::ranges::stable_sort(places, std::greater(), [&](const Pick& pick) {
        return std::tuple(taken(pick.parent, pick.choice).size(), isDefault(pick.choice),
                          room(pick.parent, pick.choice));
    });
    for (const Pick& pick : std::as_const(places)) {
        Outfit grown = *this;
        grown.add(pick.parent, pick.choice);
        grown.complete(0, m_picks.at(0).choice, false);
        if (grown.isLegalAfter(*this)) {
            *this = grown;
            return true;
        }
    }
    return false;
}

Picks Outfit::merged() const
{
    Picks merged = m_picks.emptied();
    addMerged(m_picks, 0, -1, 1, merged);
    return merged;
}

Texts Outfit::warnings() const
{
    QStringList names;
    for (const int place : m_picks.within(0)) {
        if (m_guessed.contains(place) && !m_picks.at(place).isOrdered)
            names << m_picks.at(place).choice.entry->content.name;
    }
    names.removeDuplicates();
    return mapped(names, [](const QString& name) {
        return Text::tr("The catalogue names no default for one choice, so “%1” is taken.").with(name);
    });
}

} // namespace tableside::warhammer
