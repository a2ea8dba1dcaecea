#pragma once

#include "rosters/catalogue_index.h"

#include <QSet>

namespace tableside::warhammer {

// All that a unit can be: what it always has, and every model and item that a list may name.
struct Datasheet {
    struct Option {
        Selection selection; // its children are the items that come with it
        QString model;       // This is empty for an option of the whole unit.
    };

    Selection unit;
    QList<Option> options; // Those with the fewest links from the unit come first.
};

class Catalogue
{
public:
    explicit Catalogue(CatalogueIndex index);

    const CatalogueIndex& index() const { return m_index; }
    // If several units have that name, this returns the one nearest to the army's edition and faction.
    std::optional<Datasheet> datasheet(const QString& name, const Army& army) const;
    // Returns the rules of each detachment that the army names.
    QList<Ability> detachmentRules(const Army& army) const;

private:
    // Returns an entry together with all that its links lead to.
    struct Resolved {
        Selection content;
        QList<int> choices;
    };

    Datasheet datasheetOf(const CatalogueRoot& root) const;
    Resolved resolve(int entry) const;
    void absorb(int entry, const QString& suffix, Resolved& into, QSet<int>& seen) const;
    Selection withRequiredItems(const Resolved& resolved) const;

    CatalogueIndex m_index;
    QHash<QString, int> m_byId;
    QHash<QString, QList<CatalogueRoot>> m_byName;
};

} // namespace tableside::warhammer
