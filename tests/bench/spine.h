#pragma once

#include "rules/core/play.h"

namespace tableside {

// Times each of the play's entries from `first` on, from sending it to the end of the repaint.
void benchmarkEntries(const QString& what, const Play& play, int first, const QString& tab = {});
// Finished Age of Steam plays, and one in its last round on top.
void storePlays(const QString& databasePath, int count);
// The milliseconds to the first paint, and the peak MiB.
std::pair<double, double> launch(const QString& program, const QStringList& arguments);

} // namespace tableside
