#pragma once

#include "rules/warhammer/squad/squad.h"

// What datasheets say of who may lead or join whom. Words that cannot be read allow everything.
namespace tableside::warhammer {

// Its own ability lets it become part of a bodyguard, though it is no Leader.
bool isRetinue(const Unit& unit);
// A Character whose list gives no abilities may be one.
bool mayBeLeader(const Unit& unit);
Text whyNotJoin(const Unit& unit, const Squad& guard, const Edition& edition);

} // namespace tableside::warhammer
