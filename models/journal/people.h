#pragma once

#include "journal/database.h"

// Who the players are across plays. Nothing here touches a setup, an entry or a revision.
namespace tableside {

// Refuses a name that a play would refuse, or that another player has.
void renamePlayer(Database& database, const QString& uuid, const QString& name);

// This holds what undoMerge() needs.
struct Merge {
    QString from;
    QStringList moved; // `from`, and whoever had been merged into them
};
// Counts the plays of `from` as those of `into`. Refuses two who have sat at one table.
Merge mergePlayers(Database& database, const QString& from, const QString& into);
void undoMerge(Database& database, const Merge& merge);

} // namespace tableside
