#pragma once

#include "app/invocation.h"

namespace tableside {

int rosterCommand(const Invocation& call);
int unitsCommand(const Invocation& call);

} // namespace tableside
