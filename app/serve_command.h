#pragma once

#include "app/invocation.h"

namespace tableside {

// Runs until it is stopped.
int serveCommand(const Invocation& call);

} // namespace tableside
