#pragma once

#include "app/invocation.h"

namespace tableside {

int replayCommand(const Invocation& call);
int playsCommand(const Invocation& call);
int importCommand(const Invocation& call);
int exportCommand(const Invocation& call);
int addCommand(const Invocation& call);

} // namespace tableside
