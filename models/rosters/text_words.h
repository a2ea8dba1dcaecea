#pragma once

#include <QRegularExpression>

// The fixed labels of pasted lists, in each language that the list builders write.
namespace tableside::warhammer {

// Ignores case, as everything in a pasted list does. A name in angle brackets, such as <warlord>, stands for that label
// in every language.
QRegularExpression linePattern(const char* pattern);

} // namespace tableside::warhammer
