#pragma once

#include <QSet>
#include <QStringList>

namespace tableside::warhammer::grammar {

// A paragraph, a bullet or a heading, with one spelling for quotes and dashes.
struct Line {
    QString words;
    int depth = 0; // It is 0 outside a list, and 2 in a list within a list.
};

QString withoutMarkup(const QString& text);
// The words that the markup shows to be keywords, in lower case.
QSet<QString> markedKeywords(const QString& text);

QList<Line> linesOf(const QString& plain);
// A remark in brackets follows its sentence as a sentence of its own, unless it narrows a noun.
QStringList sentencesOf(const QString& line);
// A clause keeps the "and", "but" or "or" that opens it.
QStringList clausesOf(const QString& sentence);

} // namespace tableside::warhammer::grammar
