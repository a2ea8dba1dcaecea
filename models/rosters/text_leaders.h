#pragma once

#include "rosters/text_list.h"

// Who leads whom in a pasted list.
namespace tableside::warhammer {

// The units between two headings.
struct UnitBlock {
    enum class Kind {
        Section,  // Only the units' own lines attach them.
        Attached, // The heading says that they are one attached unit.
        Named,    // They are one attached unit if they look like leaders and a squad.
    };

    Kind kind = Kind::Section;
    int number = 0;
};

// What the list says of one unit's attachment.
struct UnitTies {
    enum class Role { None, Leader, Bodyguard };
    struct Link {
        QString name;    // It is empty for the next unit in the list.
        int ordinal = 0; // This counts the units of that name from 1, and is 0 if the list does not say.
        bool isFromLeader = true;
    };

    UnitBlock block;
    Role role = Role::None;
    QList<Link> links;

    // Returns false for a line that says nothing of attachment.
    bool read(const QString& text);
};

void joinListedLeaders(QList<ListedUnit>& units, const QList<UnitTies>& ties);

} // namespace tableside::warhammer
