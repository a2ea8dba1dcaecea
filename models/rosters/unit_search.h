#pragma once

#include "rosters/roster.h"

#include <QMap>

// Finds datasheets by name, and makes units of them without an army list.
namespace tableside::warhammer {

struct FoundUnit {
    QString name;
    QString faction;
    int edition = 0; // This is 10 or 11, or 0 if the catalogue does not say.
    int id = -1;     // This holds only for the catalogue in which it was found.

    bool operator==(const FoundUnit&) const = default;
};

// `id` is a place among the roots of the catalogue's index.
FoundUnit foundUnitAt(const Catalogue& catalogue, int id);
// Returns 0 for no match, and more for a better one. A query may give the start of any of the name's words, in any
// case, with one slip in each.
int nameScore(const QString& query, const QString& name);
// Returns the best first, with ordinary datasheets before Legends. Edition 0 stands for any.
QList<FoundUnit> findUnits(const Catalogue& catalogue, const QString& query, int edition, int most);
// Returns the datasheets that can lead it, by name.
QList<FoundUnit> leadersOf(const Catalogue& catalogue, const FoundUnit& found);

struct UnitOrder {
    int models = 0;             // 0 stands for the smallest size.
    QMap<QString, int> wargear; // These counts replace the default ones.

    bool operator==(const UnitOrder&) const = default;
};

struct Wargear {
    QString name;
    int taken = 0;
    int most = 0;

    bool operator==(const Wargear&) const = default;
};

struct BuiltUnit {
    Unit unit;
    QList<int> sizes; // These are the smallest size and the largest at each price. Any between can be ordered too.
    QList<Wargear> wargear;
    QList<Ability> rules; // These belong to its army.
};

// Where the datasheet does not allow the order, the unit comes as near as it can and has a warning. Refuses a unit that
// is not in this catalogue, and a datasheet whose links go round in a circle.
BuiltUnit buildUnit(const Catalogue& catalogue, const FoundUnit& found, const UnitOrder& order = {});

} // namespace tableside::warhammer
