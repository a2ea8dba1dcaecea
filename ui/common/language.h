#pragma once

#include <QStringList>

namespace tableside {

inline const QStringList languages{"en", "ko", "ms"};

// One of `languages`, or empty for the system's.
void useLanguage(const QString& language);

} // namespace tableside
