#pragma once

#include "app/invocation.h"

namespace tableside {

int rosterCommand(const Invocation& call);

} // namespace tableside
