#pragma once

#include "rules/warhammer/squad/squad.h"

// What a transport's datasheet says of its passengers. Words that cannot be read allow everything.
namespace tableside::warhammer {

std::optional<int> capacityOf(const Unit& transport);
int placesFor(const Squad& passengers, const Unit& transport);
Text whyNotCarry(const Squad& passengers, const Unit& transport);

} // namespace tableside::warhammer
