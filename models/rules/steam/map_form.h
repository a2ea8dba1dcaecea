#pragma once

#include "rules/core/field.h"
#include "rules/steam/map.h"

namespace tableside::steam {

// One table of the map editor. An empty cell is a terrain, band, bonus or line that the map does not have.
struct MapSection {
    struct Row {
        Text caption;
        QList<Field> cells;
        Text note;
    };
    Text title;
    Text hint;
    Texts headings; // one for each cell of a row
    QList<Row> rows;
};

struct MapPage {
    Text title;
    QList<MapSection> sections;
};

// A map as a form, with spare cells for what it could gain. Every key is different.
QList<MapPage> mapPages(const Map& map);
// What the form of `map` describes once its cells hold `values`. Refuses a map that is broken or half typed.
Map editedMap(const Map& map, const QJsonObject& values);

// The rest is how mapPages() and editedMap() both lay out the cells.
QString cellKey(const QString& kind, qsizetype index);
// Changes the names and reminders among declared fields, at any depth.
QJsonObject withWords(QJsonObject fields, const std::function<QString(const QString&)>& change);
// The known terrains, then the map's own, then spares.
QStringList terrainCells(const Map& map);
// Each step's reminders, and a spare.
QList<Reminder> reminderRows(const Map& map);

} // namespace tableside::steam
