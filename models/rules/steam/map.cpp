#include "rules/steam/map.h"

#include <QJsonDocument>
#include <QResource>

namespace tableside::steam {

Map Map::read(const Reader& fields)
{
    Map map;
    map.id = fields["id"].toString();
    map.name = fields["name"].toString();
    for (const auto& [players, rounds] : fields["rounds"].toObject().members())
        map.rounds[players.toInt()] = rounds.toInt(1, 30);
    map.startingCash = fields["startingCash"].toInt(0, largestAmount);
    for (const Value& terrain : fields["terrains"].toList(8))
        map.terrains << Terrain{terrain.toObject()["id"].toString(), terrain.toObject()["cost"].toInt(0, 99)};
    for (size_t side = 0; side < sideIds.size(); ++side) {
        for (const Value& city : fields["cities"].toObject()[sideIds[side]].toList(6))
            map.cities[side] << city.toString();
    }
    for (const Value& step : fields["setup"].toList(20))
        map.setupSteps << step.toString();
    return map;
}

QStringList Map::terrainIds() const
{
    QStringList ids;
    for (const Terrain& terrain : terrains)
        ids << terrain.id;
    return ids;
}

const QList<Map>& builtInMaps()
{
    static const QList<Map> maps{
        Map::read(Reader(QJsonDocument::fromJson(QResource(":/maps/rust-belt.json").uncompressedData()).object()))};
    return maps;
}

} // namespace tableside::steam
