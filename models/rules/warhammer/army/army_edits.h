#pragma once

#include "rules/warhammer/army/army.h"

#include <functional>

// Changes to an army's list of units, which keep its points and its leaders' attachments right.
namespace tableside::warhammer::edit {

// Both give the new unit's place.
int addUnit(Army& army);
int copyUnit(Army& army, int place);
void removeUnit(Army& army, int place);
// A unit that lacks loadouts is given them first, and its counts follow them afterwards.
void changeUnit(Army& army, int place, const std::function<void(Unit&)>& change);
// No unit both leads and is led.
bool canLead(const Army& army, int leader, int led);

} // namespace tableside::warhammer::edit
