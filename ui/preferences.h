#pragma once

#include "journal/journal.h"

namespace tableside {

// How the app looks and speaks. Kept in the database, beside the plays.
struct Preferences {
    QString language; // empty to follow the system
    bool isDark = true;
    int textPercent = 100;

    static Preferences load(Journal& journal);
    void save(Journal& journal) const;
    // Screens that are already built keep their old words and colours.
    void apply() const;
};

} // namespace tableside
