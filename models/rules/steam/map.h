#pragma once

#include "rules/core/reader.h"
#include "rules/steam/terms.h"

#include <QMap>

namespace tableside::steam {

struct Terrain {
    QString id;
    int cost = 0; // of a simple tile
};

// What differs from one board to the next.
struct Map {
    QString id;
    Text name;
    QMap<int, int> rounds; // by the count of players
    int startingCash = 0;
    QList<Terrain> terrains;
    std::array<QStringList, 2> cities; // by side and die
    Texts setupSteps;

    static Map read(const Reader& fields);
    QStringList terrainIds() const;
};

const QList<Map>& builtInMaps();

} // namespace tableside::steam
