#pragma once

#include "rules/core/text.h"

// The lines of a pasted list, without the marks that chat programs and forums add.
namespace tableside::warhammer {

struct ListLine {
    QString text; // The bullet is taken off.
    int number = 0;
    int indent = 0;
    QChar bullet; // BattleScribe's bullet is a full stop, and further stops add to the indent.
    bool isAfterGap = false;
    bool isMarked = false; // It is set off as a heading, by "#" or by a rule on each side.
    QString remark;        // A player has written this after an arrow.

    bool hasBullet() const { return !bullet.isNull(); }
    bool isDeeperThan(const ListLine& above) const;
};

// Leaves out lines that have no letter or digit.
QList<ListLine> listLines(QString text);
Text notUnderstood(const ListLine& line);

} // namespace tableside::warhammer
