#pragma once

#include "app/invocation.h"

namespace tableside {

bool hasDisplay();
// With no display it replays a demo in the terminal.
int windowCommand(const Invocation& call);
int screenshotCommand(const Invocation& call);

} // namespace tableside
