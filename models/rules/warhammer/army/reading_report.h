#pragma once

#include "rules/warhammer/effects/readings.h"

// Tells the player what was made of an army's abilities.
namespace tableside::warhammer {

// Each text counts once, however many units have it. Core rules, and texts that change no attack, do not count.
struct ReadingReport {
    int read = 0;
    QList<Ability> unread; // These were understood only in part or not at all, or came without their text.

    QStringList unreadNames() const { return mapped(unread, &Ability::name); }
    // Says "Abilities read: 12. Not understood: 3.", or nothing for an army that has none.
    Text counts() const;
    // Says the same with the names of those that were not understood.
    Text summary() const;
};

ReadingReport reportReadings(const Army& army, const Readings& corrections);

// Says what an effect changes, for whom and when, on one line.
Text effectInWords(const Effect& effect);
// Says how an ability was read, with a line for each effect.
Text readingInWords(const Ability& ability, const Readings& corrections);
// Returns whether the player should look at it, because some of it could not be read.
bool needsCorrection(const Ability& ability, const Readings& corrections);

} // namespace tableside::warhammer
