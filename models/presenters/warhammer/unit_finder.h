#pragma once

#include "journal/army_store.h"
#include "rosters/unit_search.h"
#include "rules/warhammer/squad/army_rules.h"

namespace tableside::warhammer {

// A unit of a saved army with its attached leaders, or a datasheet.
struct UnitMatch {
    QString id;
    QString name;
    QString title;  // It is numbered where an army has the name more than once.
    QString source; // It is the army's name, or the faction.
    QString armyUuid;
    std::shared_ptr<const Army> army;
    QList<int> units;
    std::optional<FoundUnit> datasheet;
};
using UnitMatches = QList<UnitMatch>;

// Finds units by name in the saved armies, and then in the catalogues.
class UnitFinder
{
public:
    // The generic targets come after these.
    void setArmies(const QList<SavedArmy>& armies, const Readings& corrections);
    void setCatalogue(std::shared_ptr<const Catalogue> catalogue, int edition);

    const QList<SavedArmy>& armies() const { return m_armies; }
    const Catalogue* catalogue() const { return m_catalogue.get(); }
    // It changes whenever a match may have.
    int revision() const { return m_revision; }

    // The best comes first. With no name, it lists the saved units.
    UnitMatches find(const QString& name, int most) const;
    std::optional<UnitMatch> withId(const QString& id, const QString& name) const;
    UnitMatches ofArmy(const QString& uuid) const;
    UnitMatches leadersFor(const UnitMatch& led) const;
    ArmyRules rulesOf(const Army& army) const;

private:
    QList<SavedArmy> m_armies;
    UnitMatches m_saved;
    std::shared_ptr<const Catalogue> m_catalogue;
    int m_edition = 0;
    int m_revision = 0;
    mutable Readings m_readings; // Each text is read once, since a search comes back to it with every key.
};

} // namespace tableside::warhammer
