#pragma once

#include "rules/warhammer/army/army.h"

// Values typed as a datasheet prints them. Each reader gives the tidy form, or refuses with what it needs.
namespace tableside::warhammer::typed {

QString name(const QString& text);
int number(const QString& text, int least, int most);
// "2", "D6" or "2D6+1".
QString amount(const QString& text);
// Inches, as a number or dice; empty for "-".
QString distance(const QString& text);
// Reads a target number from 2+ to `worst`. There is none for "-" or "N/A".
std::optional<int> roll(const QString& text, int worst);
// "1" is taken for "-1", since no weapon improves a save.
QString armourPenetration(const QString& text);
// Parted by commas, with or without a datasheet's square brackets.
QStringList words(const QString& text);

} // namespace tableside::warhammer::typed
