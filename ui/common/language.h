#pragma once

#include <QStringList>

namespace tableside {

inline const QStringList languages{"en", "ko", "ms"};

// Takes one of `languages`, or empty text for the system's language.
void useLanguage(const QString& language);

} // namespace tableside
