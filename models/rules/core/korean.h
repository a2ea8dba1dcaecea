#pragma once

#include <QString>

namespace tableside {

// If `rest` starts with a particle in both its forms, such as 이(가), leaves the one that fits `word`.
QString withFittingParticle(QStringView word, QString rest);
// Joins the syllables of each Korean word, so that a line breaks only at a space.
QString withUnbrokenWords(const QString& text);
bool isHangul(QChar character);

} // namespace tableside
