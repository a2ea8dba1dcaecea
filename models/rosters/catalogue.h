#pragma once

#include "rosters/catalogue_index.h"

#include <QSet>

namespace tableside::warhammer {

// All that a unit can be: what it always has, and every model and item that a list may name.
struct Datasheet {
    struct Option {
        Selection selection; // its children are the items that come with it
        QString model;       // whose option it is; empty for the unit's
    };

    Selection unit;
    QList<Option> options; // the nearest first
};

class Catalogue
{
public:
    explicit Catalogue(CatalogueIndex index);

    const CatalogueIndex& index() const { return m_index; }
    // Of several with that name, the one nearest to the army's edition and faction.
    std::optional<Datasheet> datasheet(const QString& name, const Army& army) const;

private:
    // An entry with all that its links lead to.
    struct Resolved {
        Selection content;
        QList<int> choices;
    };

    Resolved resolve(int entry) const;
    void absorb(int entry, const QString& suffix, Resolved& into, QSet<int>& seen) const;
    Selection withRequiredItems(const Resolved& resolved) const;

    CatalogueIndex m_index;
    QHash<QString, int> m_byId;
    QHash<QString, QList<CatalogueRoot>> m_byName;
};

} // namespace tableside::warhammer
