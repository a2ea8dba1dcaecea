#pragma once

#include "rosters/roster.h"
#include "rosters/selection.h"

#include <QHash>

namespace tableside::warhammer {

// One element of a catalogue, without what a list has no use for.
struct CatalogueEntry {
    enum class Role { Choice, Group, Information };

    Role role = Role::Choice;
    Selection content;
    QString id;
    QString target;     // the id that it links to
    QString nameSuffix; // the amount of a rule, as in "Feel No Pain" + "5+"
    int least = 0;
    QList<int> parts;
};

struct CatalogueRoot {
    int entry = 0;
    QString faction;
    QString edition;
};

struct CatalogueIndex {
    QList<CatalogueEntry> entries;
    QList<CatalogueRoot> roots;
    Texts warnings;
};

// Adds a parsed catalogue or game system, and gives its id.
QString addToIndex(CatalogueIndex& index, const QJsonObject& document);

// Returns nothing if the file is absent or damaged, or if the folder has changed since it was written.
std::optional<CatalogueIndex> readCachedIndex(const QString& path, const QByteArray& stamp);
void writeCachedIndex(const QString& path, const QByteArray& stamp, const CatalogueIndex& index);

} // namespace tableside::warhammer
