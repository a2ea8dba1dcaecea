#include "rosters/modifiers.h"

#include "rosters/document.h"
#include "rosters/name_search.h"
#include "rosters/unit_parts.h"

#include <QSet>

namespace tableside::warhammer {
namespace {

// A profile or rule as one pick has it.
struct Shown {
    const CatalogueEntry* entry = nullptr;
    int holder = 0; // This differs from the pick where a model borrows a profile.
    Selection content;
};

struct DueModifier {
    const CatalogueModifier* modifier = nullptr;
    int from = 0;
    int times = 0;
    Shown* target = nullptr;

    // A value is set before it is added to, and is kept within bounds last.
    int stage() const
    {
        return modifier->type == u"set" ? 0 : 1 + int(modifier->type == u"floor" || modifier->type == u"ceil");
    }
};

QString* printedField(Selection& content, const CatalogueModifier& modifier)
{
    const QString name = modifier.field == CatalogueId::Name ? QStringLiteral("name") : modifier.fieldName;
    QHash<QString, QString*> fields;
    for (auto& [it, invulnerable] : content.statlines)
        fields = {{"name", &it.name}, {"m", &it.move},        {"t", &it.toughness}, {"sv", &it.save},
                  {"w", &it.wounds},  {"ld", &it.leadership}, {"oc", &it.control},  {"insv", &invulnerable}};
    for (WeaponSheet& it : content.weapons)
        fields = {{"name", &it.name}, {"range", &it.range}, {"a", &it.attacks}, {"bs", &it.skill},
                  {"ws", &it.skill},  {"s", &it.strength},  {"ap", &it.ap},     {"d", &it.damage}};
    for (Ability& it : content.abilities.isEmpty() ? content.rules : content.abilities)
        return name == u"name" ? &it.name : &it.text;
    return fields.value(name);
}

bool applyModifier(Selection& content, const CatalogueModifier& modifier, int times)
{
    if (modifier.fieldName == u"keywords" && !content.weapons.isEmpty()) {
        QStringList& abilities = content.weapons.front().abilities;
        CatalogueModifier listed = modifier;
        listed.joint = u',';
        const std::optional<QString> changed = modifiedValue(abilities.join(", "), listed, times);
        if (changed)
            abilities = weaponAbilitiesIn(tidied(*changed, 1000));
        return changed.has_value();
    }
    QString* field = printedField(content, modifier);
    const std::optional<QString> changed = field ? modifiedValue(*field, modifier, times) : std::nullopt;
    const bool isProse =
        modifier.field != CatalogueId::Name && content.statlines.isEmpty() && content.weapons.isEmpty();
    if (changed)
        *field = isProse ? *changed : tidied(*changed);
    return changed.has_value();
}

bool isShared(const Pick& pick, const Selection& content)
{
    if (pick.share != Pick::Share::Named)
        return pick.share == Pick::Share::Whole ||
               (pick.share == Pick::Share::AllButWeapons && content.weapons.isEmpty());
    return profileKeys(content).contains(singularKey(pick.listed->name));
}

bool asksFor(const CatalogueCondition& condition, const Pick& pick)
{
    return (condition.subject > CatalogueId::DefaultAmount && pick.is(condition.subject)) ||
           std::ranges::any_of(condition.parts, [&](const CatalogueCondition& part) { return asksFor(part, pick); });
}

class ModifierRun
{
public:
    explicit ModifierRun(Picks picks)
        : m_picks(std::move(picks))
        , m_places(m_picks.within(0))
        , m_shown(m_picks.size())
        , m_extras(m_picks.size())
    {
        m_places.removeIf([&](int place) { return !m_picks.at(place).choice.entry; });
    }

    ModifiedUnit result()
    {
        for (const int place : std::as_const(m_places))
            m_extras[place].keywords = m_picks.at(place).choice.entry->content.keywords;
        for (const int place : std::as_const(m_places))
            changeCategories(place);
        for (const int place : std::as_const(m_places))
            show(place);
        for (const int place : m_picks.within(0))
            lendProfiles(place);
        for (const int place : m_picks.within(0))
            collectModifiers(place);
        std::ranges::stable_sort(m_due, {}, &DueModifier::stage);
        for (const DueModifier& due : std::as_const(m_due)) {
            if (!applyModifier(due.target->content, *due.modifier, due.times))
                warnOf(due.from, due.target->entry->content.name);
        }
        ModifiedUnit result;
        result.selection = selectionAt(0, result.unapplied);
        return result;
    }

private:
    void warnOf(int from, const QString& name)
    {
        const Text warning =
            Text::tr("The catalogue may change “%1” in a way that cannot be worked out. Check it.").with(name);
        if (!m_warned.contains(name))
            m_extras[from].warnings << warning;
        m_warned << name;
    }

    // Returns the picks that a modifier reaches, or nothing if its scope is not among them.
    std::optional<QList<int>> reachOf(const ModifierReach& reach, int from) const
    {
        const Pick* scope = m_picks.scopeOf(m_picks.at(from), reach.scope);
        if (!scope)
            return std::nullopt;
        QList<int> places = m_picks.within(int(scope - &m_picks.at(0)), reach.depth);
        if (!reach.hasSelf && !isWholeArmy(reach.scope))
            places.removeFirst();
        return filtered(places, [&](int place) { return m_picks.at(place).is(reach.only); });
    }

    void changeCategories(int from)
    {
        for (const CatalogueModifier& modifier : m_picks.at(from).choice.entry->modifiers) {
            const bool adds = modifier.type == u"add";
            if (modifier.field != CatalogueId::Category || (!adds && modifier.type != u"remove") ||
                m_picks.timesOf(modifier, m_picks.at(from)).value_or(0) == 0)
                continue;
            for (const int place : reachOf(modifier.reach, from).value_or(QList<int>())) {
                m_picks.edit(place).categories.removeAll(modifier.category);
                m_extras[place].keywords.removeAll(modifier.value);
                if (adds)
                    m_picks.edit(place).categories << modifier.category;
                if (adds && !modifier.value.isEmpty())
                    m_extras[place].keywords << modifier.value;
            }
        }
    }

    QList<Shown> shownBy(const CatalogueEntry& entry, int holder) const
    {
        return mapped(informationOf(*m_picks.catalogue(), entry, &m_picks, m_picks.at(holder)),
                      [&](const CatalogueEntry* each) {
                          return Shown{each, holder, each->content};
                      });
    }

    void show(int place)
    {
        const Pick& pick = m_picks.at(place);
        for (const Shown& shown : shownBy(*pick.choice.entry, place)) {
            if (isShared(pick, shown.content))
                m_shown[place] << shown;
        }
        // A group's profile is that of its models. Whatever else it shows belongs to the pick that offers it.
        for (const CatalogueEntry* group : pick.choice.groups) {
            for (const Shown& shown : shownBy(*group, pick.parent)) {
                if (shown.content.statlines.isEmpty() && shown.content.weapons.isEmpty() &&
                    m_picks.at(pick.parent).share != Pick::Share::Nothing &&
                    !firstWith(m_shown[pick.parent], shown.entry, &Shown::entry))
                    m_shown[pick.parent] << shown;
            }
        }
    }

    static QList<Shown> profilesAmong(const QList<Shown>& shown)
    {
        return filtered(shown, [](const Shown& each) { return !each.content.statlines.isEmpty(); });
    }

    // A model with no profile takes its group's, else its unit's, else those of the datasheet's other models.
    void lendProfiles(int place)
    {
        const Pick& model = m_picks.at(place);
        const auto hasProfile = [&](int each) { return !profilesAmong(m_shown[each]).isEmpty(); };
        if (!model.isModel() || m_picks.at(0).share == Pick::Share::Nothing || !m_picks.at(0).choice.entry ||
            std::ranges::any_of(m_picks.within(place), hasProfile))
            return;
        QList<Shown> lent;
        for (const CatalogueEntry* group : model.choice.groups)
            lent << profilesAmong(shownBy(*group, place));
        for (int above = model.parent; lent.isEmpty() && above >= 0; above = m_picks.at(above).parent)
            lent = profilesAmong(m_shown[above]);
        if (lent.isEmpty() && !m_offers)
            m_offers = offersOf(*m_picks.catalogue(), *m_picks.at(0).choice.entry);
        for (const Offer& offer : lent.isEmpty() ? *m_offers : QList<Offer>()) {
            for (const CatalogueEntry* entry : offer.choice.groups + QList{offer.choice.entry}) {
                for (const Shown& shown : profilesAmong(shownBy(*entry, place))) {
                    if (!firstWith(lent, shown.entry, &Shown::entry))
                        lent << shown;
                }
            }
        }
        m_shown[place] << lent;
    }

    void makeDue(const CatalogueModifier& modifier, int from, Shown& target)
    {
        const std::optional<int> times = m_picks.timesOf(modifier, m_picks.at(from));
        // A modifier that counts its own wargear must not be applied again for each line that lists it.
        const auto isSame = [&](const DueModifier& due) { return due.modifier == &modifier && due.target == &target; };
        if (!times)
            warnOf(from, target.entry->content.name);
        else if (*times > 0 && (modifier.repeats.isEmpty() || std::ranges::none_of(m_due, isSame)))
            m_due << DueModifier{&modifier, from, *times, &target};
        checkSelectionCount(m_due.size() / 10);
    }

    void makeDueInReach(const CatalogueModifier& modifier, int from)
    {
        if (modifier.fieldName.isEmpty() || modifier.reach.profileType.isEmpty())
            return;
        const std::optional<QList<int>> reached = reachOf(modifier.reach, from);
        if (!reached && m_picks.timesOf(modifier, m_picks.at(from)) != 0)
            warnOf(from, m_picks.at(0).choice.entry->content.name);
        for (int place = 0; reached && place < m_shown.size(); ++place) {
            for (Shown& shown : m_shown[place]) {
                if (shown.entry->profileType == modifier.reach.profileType &&
                    (reached->contains(place) || reached->contains(shown.holder)))
                    makeDue(modifier, from, shown);
            }
        }
    }

    void collectModifiers(int from)
    {
        for (Shown& shown : m_shown[from]) {
            for (const CatalogueModifier& modifier : shown.entry->modifiers) {
                const QString& type = modifier.reach.profileType;
                if (!type.isEmpty() && type != shown.entry->profileType)
                    makeDueInReach(modifier, from);
                else if (shown.content.hasContent() &&
                         (modifier.field == CatalogueId::Name || !modifier.fieldName.isEmpty()))
                    makeDue(modifier, shown.holder, shown);
            }
        }
        const Pick& pick = m_picks.at(from);
        if (!pick.choice.entry || pick.isEcho)
            return;
        for (const CatalogueModifier& modifier : pick.choice.entry->modifiers)
            makeDueInReach(modifier, from);
        // A group's modifiers count once, as those of the pick that offers it.
        for (const CatalogueEntry* group : pick.choice.groups) {
            const auto isInGroup = [&](int child) { return m_picks.at(child).choice.groups.contains(group); };
            if (*firstWhere(m_picks.at(pick.parent).children, isInGroup) != from)
                continue;
            for (const CatalogueModifier& modifier : group->modifiers)
                makeDueInReach(modifier, pick.parent);
        }
    }

    // A profile already includes the wargear that its model must take, or is named for.
    bool isInNumbers(int place) const
    {
        const Pick& pick = m_picks.at(place);
        const auto isRequired = [](const CatalogueLimit& limit) { return limit.isLeast && limit.value > 0; };
        const CatalogueEntry* holder = m_picks.at(std::max(0, pick.parent)).choice.entry;
        return std::ranges::any_of(pick.choice.entry->limits, isRequired) ||
               (holder && holder->isModel() &&
                holder->content.name.contains(pick.choice.entry->content.name, Qt::CaseInsensitive)) ||
               std::ranges::any_of(m_due, [&](const DueModifier& due) {
                   return !due.modifier->fieldName.isEmpty() &&
                          (due.from == place || due.from == pick.parent || asksFor(due.modifier->when, pick) ||
                           asksFor({.parts = due.modifier->repeats}, pick));
               });
    }

    Selection selectionAt(int place, QStringList& unapplied) const
    {
        const Pick& pick = m_picks.at(place);
        const CatalogueEntry* entry = pick.choice.entry;
        Selection selection = pick.listed ? *pick.listed : Selection{entry->content.name, entry->content.kind};
        selection.number = pick.number;
        selection.children.clear();
        for (const Shown& shown : m_shown[place])
            selection.takeContentOf(shown.content);
        selection.warnings << m_extras[place].warnings;
        if (entry && pick.share != Pick::Share::Nothing) {
            selection.warnings << entry->content.warnings;
            if (pick.share != Pick::Share::Named)
                selection.keywords << m_extras[place].keywords;
            if (!selection.abilities.isEmpty() && !isInNumbers(place))
                unapplied << mapped(selection.abilities, &Ability::name);
        }
        for (const int child : pick.children) {
            Selection part = selectionAt(child, unapplied);
            // The catalogues have picks that are only switches for their modifiers.
            if (m_picks.at(child).listed || part.isModel() || part.hasContent() || !part.children.isEmpty() ||
                !part.warnings.isEmpty())
                selection.children << part;
            else
                selection.keywords << part.keywords;
        }
        return selection;
    }

    Picks m_picks;
    QList<int> m_places;
    QList<QList<Shown>> m_shown;
    QList<Selection> m_extras; // These hold each pick's keywords and warnings.
    QList<DueModifier> m_due;
    QSet<QString> m_warned;
    std::optional<QList<Offer>> m_offers;
};

} // namespace

Unit ModifiedUnit::unit() const
{
    Unit made = unitFrom(selection, true);
    for (Ability& ability : made.abilities)
        ability.isInProfile = ability.isInProfile && !unapplied.contains(ability.name);
    return made;
}

ModifiedUnit withModifiers(Picks picks)
{
    return ModifierRun(std::move(picks)).result();
}

} // namespace tableside::warhammer
