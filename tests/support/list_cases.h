#pragma once

#include <QJsonObject>

namespace tableside {

// Runs `roster --json` on one case of an expected.json in `folder`. Returns the first difference, or nothing.
QString faultOfListCase(const QString& folder, const QJsonObject& listCase);

} // namespace tableside
