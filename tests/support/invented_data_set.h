#pragma once

#include <QString>

namespace tableside::warhammer {

// The layout is 40kdc-data's, and everything in it is invented.
void writeDataSet(const QString& folder, const QString& timing = "end-of-turn");

} // namespace tableside::warhammer
