#pragma once

namespace tableside {

// Makes SIGTERM and SIGINT end the event loop, so that the database closes and leaves one file.
void quitOnStopSignals();

} // namespace tableside
