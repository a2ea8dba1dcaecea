#pragma once

#include "app/invocation.h"

namespace tableside {

int oddsCommand(const Invocation& call);
int attackCommand(const Invocation& call);

} // namespace tableside
