#pragma once

#include "rules/warhammer/effects/readings.h"

class QWidget;

namespace tableside::warhammer {

// Shows an ability's text beside a form for its effects, and waits. Returns nothing if the player cancels.
// What the player accepts is never unread. Going back to the grammar's reading returns that as it is, unread or not.
std::optional<Reading> askForReading(QWidget* parent, const Ability& ability, const Reading& now);

} // namespace tableside::warhammer
