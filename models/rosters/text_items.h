#pragma once

#include "rosters/selection.h"

#include <QSet>

// The names, counts and lists of wargear on one line of a pasted list.
namespace tableside::warhammer {

struct CountedName {
    QString name; // A price after it is taken off.
    int count = 1;
    bool isCounted = false;

    static CountedName of(const QString& text);
};

QStringList splitOutsideBrackets(const QString& text);
// Returns whether the text is an enhancement, or says that the unit is the warlord.
bool isNote(const QString& text);
// Returns whether the text starts as "4 with Rifle" does.
bool isWithGroup(const QString& text);
// Reads "Icon, 4 with Rifle, 2x Knife". Each "with" starts a group of models, and covers the items after it.
void addItemList(Selection& holder, const QString& text, int times);
int modelsUnder(const Selection& holder);

// Returns the words of a name in the singular, up to its wargear: "Wardens w/ flamer" has only "warden".
QSet<QString> stemsOf(const QString& name);
// Returns whether the name has only words of the unit's name.
bool isNamedAfter(const QString& name, const QString& unit);
// This is also true of "Warden Prime" in a unit of Wardens, and not of "Warden rifle".
bool soundsLikeModelOf(const QString& name, const QString& unit);

} // namespace tableside::warhammer
