#pragma once

#include <QStringList>

namespace tableside {

// The words of a text, in lower case. For each it gives the forms under which it is indexed and looked up: the word, a
// Malay word's possible roots, and a Korean word's pairs of syllables, which a particle leaves as they are.
QList<QStringList> searchForms(const QString& text, const QString& language);

} // namespace tableside
