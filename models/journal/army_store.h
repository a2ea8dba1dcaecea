#pragma once

#include "journal/database.h"
#include "rules/warhammer/army/army.h"

namespace tableside::warhammer {

struct SavedArmy {
    QString uuid;
    Army army;
};

// The armies that the user has saved.
class ArmyStore
{
public:
    // The first use of a database gives it the sample armies.
    explicit ArmyStore(Database& database);

    // The most recently saved army comes first.
    QList<SavedArmy> armies();
    // Saves a new army if no uuid is given, and returns the army's uuid.
    QString save(const Army& army, const QString& uuid = {});
    void remove(const QString& uuid);

private:
    Database& m_database;
};

// Returns invented units of the usual kinds, for trying an attack with no enemy list.
Army genericTargets();

} // namespace tableside::warhammer
