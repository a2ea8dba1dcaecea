#pragma once

#include "app/invocation.h"

namespace tableside {

int rulesCommand(const Invocation& call);
int mapsCommand(const Invocation& call);

} // namespace tableside
