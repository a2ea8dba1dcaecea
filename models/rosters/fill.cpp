#include "rosters/fill.h"

#include "rosters/army_rules.h"
#include "rosters/unit_parts.h"

namespace tableside::warhammer {
namespace {

class Filler
{
public:
    explicit Filler(Datasheet sheet)
        : m_sheet(std::move(sheet))
    {
        for (const Datasheet::Option& option : std::as_const(m_sheet.options)) {
            if (option.selection.kind == Selection::Kind::Model)
                m_models << option.selection;
            else
                m_items[matchKey(option.selection.name)] << option;
        }
        // The official app names weapons by their profiles, which an option may hold under another name.
        addWeaponsOf({m_sheet.unit, {}});
        for (const Datasheet::Option& option : std::as_const(m_sheet.options))
            addWeaponsOf(option);
    }

    void fill(Selection& unit) const
    {
        Selection always = m_sheet.unit;
        always.weapons.clear();
        unit.takeContentOf(always);
        for (Selection& child : unit.children) {
            if (child.kind == Selection::Kind::Model)
                fillModels(child, unit);
            else
                fillItem(child, {});
        }
    }

private:
    void addWeaponsOf(const Datasheet::Option& option)
    {
        QMap<QString, Selection> weapons;
        for (const WeaponSheet& weapon : option.selection.weapons) {
            weapons[matchKey(weapon.name)].weapons << weapon;
            if (!weapon.modeOf.isEmpty())
                weapons[matchKey(weapon.modeOf)].weapons << weapon;
        }
        for (auto weapon = weapons.cbegin(); weapon != weapons.cend(); ++weapon)
            m_items[weapon.key()] << Datasheet::Option{*weapon, option.model};
    }

    // This picks the model that is nearest in name, and then in wargear.
    std::pair<int, int> fit(const Selection& listed, const Selection& model) const
    {
        const auto isOffered = [&](const Selection& item) {
            return std::ranges::count(m_items.value(matchKey(item.name)), model.name, &Datasheet::Option::model) > 0;
        };
        const bool isSame = matchKey(listed.name) == matchKey(model.name);
        const QString rank = model.name.section(" w/", 0, 0);
        return {isSame ? mostModels : likeness(listed.name, rank), std::ranges::count_if(listed.children, isOffered)};
    }

    void fillModels(Selection& listed, const Selection& unit) const
    {
        QString model;
        if (!m_models.isEmpty()) {
            Selection best =
                *std::ranges::max_element(m_models, {}, [&](const Selection& each) { return fit(listed, each); });
            best.weapons.clear();
            model = best.name;
            listed.takeContentOf(best);
            const auto differs = [&](const Selection& other) {
                const Profile ours = best.statlines.value(0).profile;
                const Profile theirs = other.statlines.value(0).profile;
                return ours.toughness != theirs.toughness || ours.wounds != theirs.wounds || ours.save != theirs.save;
            };
            const bool isUnnamed = listed.name == unit.name || fit(listed, best).first == 0;
            if (isUnnamed && matchKey(listed.name) != matchKey(model) && std::ranges::any_of(m_models, differs))
                listed.warnings
                    << Text::tr("The list does not say which models “%1” are; “%2” is used.").with(listed.name, model);
        }
        for (Selection& item : listed.children)
            fillItem(item, model);
    }

    void fillItem(Selection& item, const QString& model) const
    {
        const QList<Datasheet::Option> options = m_items.value(matchKey(item.name));
        for (Selection& part : item.children)
            fillItem(part, model);
        if (options.isEmpty())
            return;
        const auto own = std::ranges::find(options, model, &Datasheet::Option::model);
        const Selection& found = (own == options.end() ? options.front() : *own).selection;
        if (!item.children.isEmpty()) {
            // If the brackets name any weapons, the model has no others.
            const bool isSpeltOut = std::ranges::any_of(item.children, [&](const Selection& part) {
                return !part.weapons.isEmpty() && found.weapons.contains(part.weapons.front());
            });
            item.takeContentOf(found);
            if (isSpeltOut)
                item.weapons.clear();
            return;
        }
        item.takeContentOf(found);
        if (found.hasContent())
            return;
        for (Selection part : found.children) {
            part.number = checkedCount(qint64(part.number) * item.number, part.name);
            item.children << part;
        }
    }

    Datasheet m_sheet;
    QList<Selection> m_models;
    QHash<QString, QList<Datasheet::Option>> m_items;
};

// The catalogue still supplies wargear that the saved unit did not take.
Datasheet savedDatasheet(const Unit& saved, const std::optional<Datasheet>& published)
{
    Datasheet sheet{{.name = saved.name, .keywords = saved.keywords, .weapons = saved.weapons}};
    for (const Profile& profile : saved.profiles)
        sheet.unit.statlines << Statline{profile};
    for (const Ability& ability : saved.abilities)
        sheet.options << Datasheet::Option{{.name = ability.name, .abilities = {{ability.name, {}}}}};
    sheet.options.removeIf([](const Datasheet::Option& option) {
        return option.selection.name.startsWith(u"Invulnerable", Qt::CaseInsensitive);
    });
    QSet<QString> known;
    for (const WeaponSheet& weapon : saved.weapons)
        known << matchKey(weapon.name) << matchKey(weapon.modeOf);
    for (const Datasheet::Option& option : published.value_or(Datasheet()).options) {
        if (option.selection.kind != Selection::Kind::Model && !known.contains(matchKey(option.selection.name)))
            sheet.options << Datasheet::Option{option.selection};
    }
    return sheet;
}

// A saved unit's saves have been read, and perhaps corrected, so its abilities are not read again.
void keepSavedAbilities(Unit& unit, const Unit& saved)
{
    for (const Ability& ability : saved.abilities) {
        const auto listed = std::ranges::find(unit.abilities, ability.name, &Ability::name);
        if (listed != unit.abilities.end())
            *listed = ability;
        else if (matchKey(ability.name) != u"warlord")
            unit.abilities << ability;
    }
    for (const ConditionalSave& save : saved.conditionalSaves) {
        if (save.profile.isEmpty() || std::ranges::count(unit.profiles, save.profile, &Profile::name) > 0)
            unit.conditionalSaves << save;
    }
}

} // namespace

Unit filledUnit(Selection listed, const Army& army, const UnitSources& sources, QList<Ability>& sharedRules)
{
    const QString key = matchKey(listed.name);
    const auto saved = std::ranges::find_if(sources.saved, [&](const Unit& unit) {
        return matchKey(unit.name) == key && !unit.profiles.value(0).toughness.isEmpty();
    });
    const bool isSaved = saved != sources.saved.end();
    std::optional<Datasheet> sheet = sources.catalogue ? sources.catalogue->datasheet(listed.name, army) : std::nullopt;
    if (sheet)
        sharedRules += sheet->unit.rules;
    if (isSaved)
        sheet = savedDatasheet(*saved, sheet);
    if (sheet)
        Filler(std::move(*sheet)).fill(listed);
    else if (sources.catalogue)
        listed.warnings << Text::tr("No unit of this name is in the catalogues.");
    sharedRules += sharedRulesOf(listed);
    Unit unit = unitFrom(listed);
    if (isSaved)
        keepSavedAbilities(unit, *saved);
    return unit;
}

} // namespace tableside::warhammer
