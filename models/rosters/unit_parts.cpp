#include "rosters/unit_parts.h"

#include "rules/core/spelling.h"

#include <QRegularExpression>
#include <QSet>

namespace tableside::warhammer {
namespace {

template <typename Sheet>
bool sameNumbers(Sheet one, const Sheet& other)
{
    one.name = other.name;
    one.models = other.models;
    return one == other;
}

template <typename IsTaken>
QString distinctName(const QString& name, const QString& owner, IsTaken isTaken)
{
    QString distinct = name;
    if (isTaken(distinct) && !owner.isEmpty() && owner != name)
        distinct = name + " (" + owner + u')';
    for (int number = 2; isTaken(distinct); ++number)
        distinct = name + " (" + QString::number(number) + u')';
    return distinct;
}

Selection multiplied(Selection item, int times)
{
    item.number = checkedCount(qint64(item.number) * times, item.name);
    for (Selection& part : item.children)
        part = multiplied(part, times);
    return item;
}

// A list may offer "Axe and claw" as two items too, and the catalogue has shown that it is one weapon.
bool isWordOfWeapon(const Selection& part, const Selection& whole)
{
    return whole.kind == Selection::Kind::Wargear && !whole.weapons.isEmpty() && !part.hasContent() &&
           part.children.isEmpty() && whole.name.contains(part.name);
}

class UnitBuilder
{
public:
    explicit UnitBuilder(const Selection& root)
        : m_root(root)
    {
    }

    Unit build(bool hasModifiersApplied)
    {
        m_unit.name = m_root.name;
        survey(m_root);
        gather(m_root, -1);
        if (m_found.groups.isEmpty()) {
            m_unit.warnings << Text::tr("The list marks none of it as a model, so it is taken as one model.");
            m_unit.models = 1;
            m_found.groups << ModelGroup{m_root.name, 1};
        }
        armPlainModels();
        handOutUnitWargear(m_unitWargear, m_found.groups, m_unit);
        for (ModelGroup& group : m_found.groups)
            chooseProfile(group);
        readSaves(m_found, m_unit);
        findBearers(m_found, m_unit);
        markAbilitiesInProfiles(m_found, m_unit, hasModifiersApplied);
        mergeProfiles();
        addLoadouts(m_found.groups, m_unit);
        dropLoneModes();
        warnOfGaps();
        m_unit.keywords.removeDuplicates();
        return m_unit;
    }

private:
    void survey(const Selection& selection)
    {
        m_parts += 1 + selection.weapons.size() + selection.abilities.size() + selection.statlines.size();
        checkSelectionCount(m_parts);
        if (selection.isModel())
            m_unit.models = checkedCount(m_unit.models + selection.number, m_root.name);
        else if (!selection.weapons.isEmpty())
            m_namesakes.insert(matchKey(selection.name), selection.weapons);
        for (const Selection& child : selection.children)
            survey(child);
    }

    void gather(const Selection& selection, int group)
    {
        if (selection.number == 0)
            return;
        const bool isRoot = &selection == &m_root;
        if (selection.isModel()) {
            group = int(m_found.groups.size());
            m_found.groups << ModelGroup{selection.name, selection.number};
        }
        if (isRoot || selection.isModel() || selection.weapons.isEmpty())
            m_unit.keywords << selection.keywords;
        m_unit.warnings << selection.warnings;
        (group < 0 || isRoot ? m_statlines : m_found.groups[group].statlines) << selection.statlines;
        gatherAbilities(selection, isRoot ? -1 : group);
        for (const Selection& child : selection.children) {
            if (isForPlainModels(child))
                m_plainWeapons << child;
            else if (!isWordOfWeapon(child, selection))
                gather(child, group);
        }
        if (isRoot && selection.kind == Selection::Kind::Unit && m_unit.models > 1)
            listUnclaimedWeapons();
        else
            gatherWeapons(selection, group);
    }

    // A unit has only one of a token, even an armed one. With no statistics, anything else is taken for a weapon.
    bool isForPlainModels(const Selection& item) const
    {
        static const QRegularExpression token(R"(\b(icon|instrument|banner|standard|token|drone|vox|turret|plasmacyte|)"
                                              R"(cherub|familiar|watcher|runt|squig)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
        if (!item.isOnUnitLine || m_unit.models <= 1)
            return false;
        return !item.name.contains(token) && (holdsWeapon(item) || (m_namesakes.isEmpty() && !item.hasContent()));
    }

    void armPlainModels()
    {
        const QList<ModelGroup> groups = m_found.groups;
        const QString plain = std::ranges::max(groups, {}, &ModelGroup::models).name;
        const auto isUnarmed = [&](const ModelGroup& group) { return group.name == plain && group.carried.isEmpty(); };
        const bool areAllArmed = std::ranges::none_of(groups, isUnarmed);
        for (int group = 0; group < groups.size(); ++group) {
            if (groups[group].name != plain || !(areAllArmed || isUnarmed(groups[group])))
                continue;
            for (const Selection& weapon : std::as_const(m_plainWeapons))
                gather(multiplied(weapon, groups[group].models), group);
        }
    }

    void gatherAbilities(const Selection& selection, int group)
    {
        const bool isOnAll = selection.number >= (group < 0 ? m_unit.models : m_found.groups[group].models);
        const bool isPicked = selection.kind == Selection::Kind::Wargear || selection.kind == Selection::Kind::Note;
        const auto add = [&](const Ability& ability, bool isRule) {
            m_found.abilities << HeldAbility{ability, group, isRule, isOnAll, isPicked, selection.number};
            checkSelectionCount(m_found.abilities.size() / 2);
            const auto isSame = [&](const Ability& each) {
                return each.name.compare(ability.name, Qt::CaseInsensitive) == 0;
            };
            if (std::ranges::none_of(m_unit.abilities, isSame))
                m_unit.abilities << ability;
        };
        for (const Ability& ability : selection.abilities)
            add(ability, false);
        const bool isWeapon = selection.kind == Selection::Kind::Wargear && !selection.weapons.isEmpty();
        for (const Ability& rule : selection.rules) {
            if (!isWeapon && !isWeaponGlossary(rule.name))
                add(rule, true);
        }
        if (selection.kind == Selection::Kind::Note && selection.abilities.isEmpty())
            add({selection.name, {}}, true);
    }

    void gatherWeapons(const Selection& selection, int group)
    {
        static const QRegularExpression countInName("^([2-9])x? ");
        const bool isBare =
            selection.kind == Selection::Kind::Wargear && !selection.hasContent() && selection.children.isEmpty();
        const QList<WeaponSheet> weapons = isBare ? m_namesakes.value(matchKey(selection.name)) : selection.weapons;
        Carried carried{{}, selection.number};
        if (const auto count = countInName.match(selection.name); count.hasMatch() && weapons.size() == 1 &&
                                                                  selection.number == 1 &&
                                                                  !weapons.front().name.contains(countInName)) {
            carried.number = count.captured(1).toInt();
            m_unit.warnings << Text::tr("The number of “%1” is taken from its name.").with(selection.name);
        }
        for (const WeaponSheet& weapon : weapons)
            carried.names << addWeapon(weapon, carried.number, group < 0 ? QString() : m_found.groups[group].name);
        if (isBare && weapons.isEmpty()) {
            carried.names << selection.name;
            m_unread << selection.name;
        }
        carried.names.removeDuplicates();
        if (!carried.names.isEmpty())
            (group < 0 ? m_unitWargear : m_found.groups[group].carried) << carried;
    }

    // Returns the weapon's name for loadouts. It must differ from that of a namesake with other statistics.
    QString addWeapon(WeaponSheet weapon, int number, const QString& owner)
    {
        const QString key = matchKey(weapon.name);
        for (const qsizetype index : std::as_const(m_weaponsByName[key])) {
            if (WeaponSheet& known = m_unit.weapons[index]; sameNumbers(weapon, known)) {
                known.models += number;
                return known.name;
            }
        }
        weapon.models = number;
        weapon.name = distinctName(weapon.name, owner, [&](const QString& name) {
            return m_weaponNames.contains({name, weapon.isMelee});
        });
        m_weaponNames.insert({weapon.name, weapon.isMelee});
        m_weaponsByName[key] << m_unit.weapons.size();
        m_unit.weapons << weapon;
        return weapon.name;
    }

    // A profile on the unit itself can belong to a model that the list did not take.
    void listUnclaimedWeapons()
    {
        for (const WeaponSheet& weapon : m_root.weapons) {
            if (m_weaponsByName.contains(matchKey(weapon.name)))
                continue;
            addWeapon(weapon, 0, {});
            m_unit.warnings << Text::tr("The list does not say that any model carries “%1”.").with(weapon.name);
        }
    }

    void chooseProfile(ModelGroup& group)
    {
        const QList<Statline> choices = group.statlines.isEmpty() ? m_statlines : group.statlines;
        group.profile.name = group.name;
        if (choices.isEmpty()) {
            m_withoutProfile << group.name;
            return;
        }
        const auto fit = [&](const Statline& each) { return likeness(group.name, each.profile.name); };
        const Statline best = *std::ranges::max_element(choices, {}, fit);
        const auto isRival = [&](const Statline& each) {
            return !sameNumbers(each.profile, best.profile) && fit(each) == fit(best);
        };
        if (std::ranges::any_of(choices, isRival))
            m_unit.warnings << Text::tr("Several profiles could be that of “%1”; “%2” is used.")
                                   .with(group.name, best.profile.name);
        group.profile = best.profile;
        group.statlines = {best};
        if (!plainNumber(best.profile.toughness) || !plainNumber(best.profile.wounds) ||
            !plainNumber(best.profile.save))
            m_unit.warnings << Text::tr("“%1” lacks a number for T, Sv or W.").with(best.profile.name);
    }

    void mergeProfiles()
    {
        std::ranges::stable_sort(m_found.groups, std::greater(), &ModelGroup::models);
        QList<QList<ConditionalSave>> savesOfProfiles;
        for (ModelGroup& group : m_found.groups) {
            qsizetype place = 0;
            while (place < m_unit.profiles.size() &&
                   !(sameNumbers(group.profile, m_unit.profiles[place]) &&
                     group.conditionalSaves == savesOfProfiles[place] &&
                     (!group.statlines.isEmpty() || group.name == m_unit.profiles[place].name)))
                ++place;
            if (place == m_unit.profiles.size()) {
                addProfileOf(group);
                savesOfProfiles << group.conditionalSaves;
            }
            m_unit.profiles[place].models += group.models;
            group.profile.name = m_unit.profiles[place].name;
        }
    }

    void addProfileOf(const ModelGroup& group)
    {
        Profile profile = group.profile;
        profile.models = 0;
        profile.name = distinctName(profile.name, group.name, [&](const QString& name) {
            return std::ranges::count(m_unit.profiles, name, &Profile::name) > 0;
        });
        m_unit.profiles << profile;
        for (ConditionalSave save : group.conditionalSaves) {
            save.profile = profile.name;
            m_unit.conditionalSaves << save;
        }
    }

    void dropLoneModes()
    {
        for (WeaponSheet& weapon : m_unit.weapons) {
            if (std::ranges::count(m_unit.weapons, weapon.modeOf, &WeaponSheet::modeOf) == 1)
                weapon.modeOf.clear();
        }
    }

    void warnOfGaps()
    {
        const auto listed = [](QStringList names) {
            names.removeDuplicates();
            return firstCharacters(names.join(", "), 1000);
        };
        if (!m_withoutProfile.isEmpty())
            m_unit.warnings << Text::tr("No profile is given for: %1.").with(listed(m_withoutProfile));
        if (!m_unread.isEmpty())
            m_unit.warnings << Text::tr("No statistics are given for: %1.").with(listed(m_unread));
        for (const WeaponSheet& weapon : std::as_const(m_unit.weapons)) {
            if (weapon.attacks.isEmpty() || weapon.strength.isEmpty() || weapon.damage.isEmpty())
                m_unit.warnings << Text::tr("“%1” lacks a value for A, S or D.").with(weapon.name);
            if (weapon.isMelee && m_unit.models > 1 && weapon.models > m_unit.models)
                m_unit.warnings << Text::tr("It has %1 of “%2” for %3 models. Check its size.")
                                       .with(weapon.models, weapon.name, m_unit.models);
        }
    }

    const Selection& m_root;
    Unit m_unit;
    UnitParts m_found;
    qsizetype m_parts = 0;
    QList<Statline> m_statlines;
    QList<Carried> m_unitWargear;
    QList<Selection> m_plainWeapons;
    QHash<QString, QList<WeaponSheet>> m_namesakes;
    QHash<QString, QList<qsizetype>> m_weaponsByName;
    QSet<std::pair<QString, bool>> m_weaponNames;
    QStringList m_unread;
    QStringList m_withoutProfile;
};

} // namespace

bool holdsWeapon(const Selection& selection)
{
    return !selection.weapons.isEmpty() || std::ranges::any_of(selection.children, holdsWeapon);
}

bool isWeaponGlossary(const QString& rule)
{
    static const QRegularExpression known(
        "^(anti(\\b.*)?|assault|blast|cleave|close.quarters|devastating wounds|extra attacks|hazardous|heavy|"
        "ignores cover|indirect fire|lance|lethal hits|melta|one shot|pistol|precision|psychic|rapid fire|"
        "sustained hits|torrent|twin.linked|feel no pain)( [d\\d+]*\\d)?$",
        QRegularExpression::CaseInsensitiveOption);
    return rule.contains(known);
}

QStringList sentencesOf(const Ability& ability)
{
    static const QRegularExpression sentenceEnd(R"((?<=\.)\s+|\n)");
    return ability.text.split(sentenceEnd);
}

bool namesCondition(const QString& sentence)
{
    static const QRegularExpression condition(
        R"(\b(while|if|once per|until|when|each time|within|select|at the (start|end)|during)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return sentence.contains(condition);
}

Unit unitFrom(const Selection& selection, bool hasModifiersApplied)
{
    return UnitBuilder(selection).build(hasModifiersApplied);
}

} // namespace tableside::warhammer
