#include "presenters/warhammer/unit_finder.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

UnitMatch matchOfDatasheet(const FoundUnit& found)
{
    return {.id = "datasheet/" + found.faction + u'/' + found.name,
            .name = found.name,
            .title = found.name,
            .source = found.faction,
            .datasheet = found};
}

} // namespace

void UnitFinder::setArmies(const QList<SavedArmy>& armies, const Readings& corrections)
{
    m_armies = armies + QList{SavedArmy{"generic", genericTargets()}};
    m_readings = corrections;
    m_saved.clear();
    for (const SavedArmy& saved : std::as_const(m_armies)) {
        const auto army = std::make_shared<const Army>(saved.army);
        const QList<Squad> squads = Squad::allOf(army);
        const QStringList titles = Squad::titlesOf(squads);
        for (int row = 0; row < squads.size(); ++row)
            m_saved << UnitMatch{saved.uuid + u'/' + titles[row],
                                 squads[row].firstUnit().name.simplified(),
                                 titles[row],
                                 army->name,
                                 saved.uuid,
                                 army,
                                 squads[row].units()};
    }
    ++m_revision;
}

void UnitFinder::setCatalogue(std::shared_ptr<const Catalogue> catalogue, int edition)
{
    m_catalogue = std::move(catalogue);
    m_edition = edition;
    ++m_revision;
}

UnitMatches UnitFinder::find(const QString& name, int most) const
{
    if (name.isEmpty())
        return m_saved.mid(0, most);
    // A name typed in full comes first, and a guess at a slip last. Within each of these, saved units lead.
    const auto rankOf = [typed = wordKey(name)](const UnitMatch& match) {
        const QString whole = wordKey(match.name);
        return whole == typed ? 0 : whole.contains(typed) ? 1 : 2;
    };
    const auto scoreOf = [&](const UnitMatch& match) { return nameScore(name, match.name); };
    UnitMatches found = filtered(m_saved, scoreOf);
    std::ranges::stable_sort(found, std::greater(), scoreOf);
    if (m_catalogue)
        found += mapped(findUnits(*m_catalogue, name, m_edition, most), matchOfDatasheet);
    std::ranges::stable_sort(found, {}, rankOf);
    return found.mid(0, most);
}

std::optional<UnitMatch> UnitFinder::withId(const QString& id, const QString& name) const
{
    constexpr int mostNamesakes = 100;
    const UnitMatches all = m_saved + (id.startsWith(u"datasheet/") ? find(name, mostNamesakes) : UnitMatches());
    const UnitMatch* found = firstWith(all, id, &UnitMatch::id);
    return found ? std::optional(*found) : std::nullopt;
}

UnitMatches UnitFinder::ofArmy(const QString& uuid) const
{
    return filtered(m_saved, [&](const UnitMatch& match) { return match.armyUuid == uuid; });
}

UnitMatches UnitFinder::leadersFor(const UnitMatch& led) const
{
    if (led.datasheet)
        return mapped(leadersOf(*m_catalogue, *led.datasheet), matchOfDatasheet);
    return filtered(ofArmy(led.armyUuid), [&](const UnitMatch& other) {
        const Unit& unit = other.army->units[other.units.front()];
        return other.id != led.id && other.units.size() == 1 &&
               (unit.ability("Leader") || unit.hasKeyword("Character"));
    });
}

ArmyRules UnitFinder::rulesOf(const Army& army) const
{
    for (const Ability& ability : army.allAbilities())
        m_readings.insert(textKey(ability), readingOf(ability, m_readings));
    return {army, readingsOf(army, m_readings)};
}

} // namespace tableside::warhammer
