#pragma once

namespace tableside {

// The whole program; returns its exit status.
int runProgram(int argc, char** argv);

} // namespace tableside
