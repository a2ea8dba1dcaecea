#pragma once

#include "rules/warhammer/army/army.h"

#include <functional>
#include <memory>

namespace tableside::warhammer {

// BSData's catalogues, indexed by id and by unit name. It never changes, so threads can share it.
class Catalogue;

// This is called for each file as it is read. Returning false stops the work with a Refusal.
using CatalogueProgress = std::function<bool(int done, int total, const QString& file)>;

// Returns the user's folder for the indexes of catalogues, which the window and the command line share.
QString catalogueCacheFolder();

// Reads a folder of catalogues, or a zip archive of one. Keeps its index in `cacheFolder`, if one is given, and reads
// the files again only when they have changed.
std::shared_ptr<const Catalogue> loadCatalogue(const QString& path, const QString& cacheFolder = {},
                                               const CatalogueProgress& progress = {});

// A pasted list has no statistics, and takes them from these sources. Saved units are tried first.
struct UnitSources {
    QList<Unit> saved;
    std::shared_ptr<const Catalogue> catalogue;
};

// Reads an army list in any known format, told apart by content. What cannot be read becomes a warning.
Army readRoster(const QByteArray& bytes, const UnitSources& sources = {});

} // namespace tableside::warhammer
