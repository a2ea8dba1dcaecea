#pragma once

#include "rosters/picks.h"

namespace tableside::warhammer {

// What the picks come to, once the catalogue's modifiers are applied.
struct ModifiedUnit {
    Selection selection;
    QStringList unapplied; // The catalogue changes no number for these abilities of wargear.

    Unit unit() const;
};

ModifiedUnit withModifiers(Picks picks);

// Applies one modifier to a printed value. Returns nothing if it cannot.
std::optional<QString> modifiedValue(const QString& value, const CatalogueModifier& modifier, int times);

} // namespace tableside::warhammer
