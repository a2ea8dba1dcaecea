#pragma once

#include "rosters/catalogue_index.h"

#include <QMutex>

#include <map>

namespace tableside::warhammer {

class Catalogue
{
public:
    // A file that a faction has no tie to is this far from it.
    static constexpr int unrelated = 1'000'000;
    // A file that a faction is tied to, but takes no units from, is at least this far.
    static constexpr int related = 10'000;

    explicit Catalogue(CatalogueIndex index);

    const CatalogueIndex& index() const { return m_index; }
    // Returns an entry joined with all that it links to. It lives as long as the catalogue.
    const CatalogueEntry& entry(int place) const;

    // Returns the file of the army's faction, if its name is known.
    std::optional<int> factionOf(const Army& army) const;
    // A list may name no faction, or use another name for it. This returns the one that alone fits its units best.
    QString likeliestFaction(const Army& army, const QStringList& units) const;
    // Returns how far each file is from a faction's own, along the catalogue links.
    QList<int> distancesFrom(int faction) const;
    // Returns the army's datasheet of that name, or null. Says in `warnings` if it may be the wrong one.
    const CatalogueRoot* datasheet(const QString& name, const Army& army, Texts& warnings) const;

private:
    const CatalogueEntry& stored(int place) const;

    CatalogueIndex m_index;
    mutable QMutex m_mutex;
    mutable std::map<int, QList<CatalogueEntry>> m_blocks;
    mutable std::map<int, CatalogueEntry> m_entries;
};

} // namespace tableside::warhammer
