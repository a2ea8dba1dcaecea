#include "rules/warhammer/grammar/layout.h"

#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

QString withOneSpelling(QString text)
{
    for (QChar& letter : text) {
        if (letter.unicode() < 0x80)
            continue;
        if (QStringView(u"’‘`´").contains(letter))
            letter = u'\'';
        else if (QStringView(u"“”″").contains(letter))
            letter = u'"';
        else if (QStringView(u"‐‑‒–—−").contains(letter))
            letter = u'-';
        else if (letter.isSurrogate() || letter.category() == QChar::Other_Format)
            letter = u' ';
    }
    static const Pattern reroll = part(R"(\b(re)(?: |- )?(roll))");
    static const Pattern inlineBullet = part(R"( ([■▪•]))");
    static const Pattern inlineLabel(R"( ((?:WHEN|TARGET|EFFECT|RESTRICTIONS?):))");
    static const Pattern looseMark = part(R"((?<=[\[(]) | (?=[\]),.:]|'s\b))");
    return text.replace(reroll, "\\1-\\2")
        .replace(inlineBullet, "\n\\1")
        .replace(inlineLabel, "\n\\1")
        .remove(looseMark);
}

// Catalogues sometimes break a line in the middle of a sentence.
bool runsOn(const QString& line, const QString& next)
{
    static const Pattern open = part(R"((?:,|\b(?-i:the|a|an|of|to|and|or|by|that|this|in|with|has|have|Armour))$)");
    return !line.endsWith(u'.') && !line.endsWith(u':') && (next[0].isLower() || line.right(8).contains(open));
}

QStringList splitOutsideBrackets(const QString& words, const Pattern& gap)
{
    QStringList pieces;
    qsizetype start = 0;
    for (const Match& match : gap.globalMatch(words)) {
        const QStringView piece = QStringView(words).sliced(start, match.capturedStart() - start);
        if (piece.count(u'(') > piece.count(u')') || (piece.count(u'[') > piece.count(u']')))
            continue;
        pieces << piece.trimmed().toString();
        start = match.capturedEnd();
    }
    pieces << words.mid(start).trimmed();
    pieces.removeAll(QString());
    return pieces;
}

} // namespace

QString withoutMarkup(const QString& text)
{
    static const Pattern tag = part(R"(</?(?:ins|b|i|u|em|strong)>)");
    QString plain;
    plain.reserve(text.size());
    for (const QChar letter : text) {
        if (letter == u'*' || letter == u'^' || letter == u'\r')
            continue;
        if (letter == u'\n' || !letter.isSpace())
            plain += letter;
        else if (!plain.isEmpty() && !plain.back().isSpace())
            plain += u' ';
    }
    return (plain.contains(u'<') ? plain.remove(tag) : plain).trimmed();
}

QSet<QString> markedKeywords(const QString& text)
{
    static const Pattern gap = part(R"([\s*,/]+)");
    QSet<QString> keywords;
    const QStringList spans = text.split("^^");
    for (qsizetype i = 1; i + 1 < spans.size(); i += 2) {
        for (QString word : spans[i].toLower().split(gap, Qt::SkipEmptyParts))
            keywords << word.replace(u'’', u'\'');
    }
    return keywords;
}

QList<Line> linesOf(const QString& plain)
{
    static const Pattern bullet = part(R"(^(?:(--|[◦▫□○])|[■▪•●·]|-(?!\d))\s*)");
    QList<Line> lines;
    for (const QString& each : withOneSpelling(plain).split(u'\n')) {
        const QString words = each.simplified();
        const Match mark = bullet.match(words);
        if (words.size() == mark.capturedLength())
            continue;
        if (mark.hasMatch())
            lines << Line{words.mid(mark.capturedLength()), mark.capturedLength(1) > 0 ? 2 : 1};
        else if (!lines.isEmpty() && runsOn(lines.last().words, words))
            lines.last().words += u' ' + words;
        else
            lines << Line{words};
    }
    return lines;
}

QStringList sentencesOf(const QString& line)
{
    static const Pattern stop = part(R"((?<!e\.g|i\.e)\.(?: |$|(?=(?-i:[A-Z][a-z])))|(?<=\.\)) )");
    static const Pattern remark = part(R"( ?\((?!excluding|except|or |and |but |unless|only)([^()]*)\))");
    static const Pattern aside = part(R"(^(?:e\.g|i\.e|see |for example|to a m|rounding|this rule can only|note))");
    QStringList sentences;
    for (QString sentence : splitOutsideBrackets(line, stop)) {
        QStringList remarks;
        for (const Match& match : remark.globalMatch(sentence)) {
            if (!match.captured(1).contains(aside))
                remarks << splitOutsideBrackets(match.captured(1), stop);
        }
        sentences << sentence.remove(remark).trimmed() << remarks;
    }
    sentences.removeAll(QString());
    return sentences;
}

QStringList clausesOf(const QString& sentence)
{
    // A comma within a list of names, abilities or rolls ends no clause.
    static const Pattern comma = part(
        R"((?-i:\b[A-Z][\w'-]*+\+?|\]|\d\+), (?:and |or )?(?-i:[A-Z\[])(*SKIP)(*FAIL))"
        R"(|(?:roll|characteristic), (?:or )?(?:one |a |the )?(?:wound|damage|saving)\b(*SKIP)(*FAIL)|[,;:](?: |$))");
    static const Pattern beforeOrder =
        part(R"( (?=(?:and|but|or|then) (?:then )?(?:<order>|each time|until|once per))"
             R"(|(?<!and|but|or|then|you can|you must|also|to) (?:you can re-roll|add \d to|subtract \d from)))");
    static const Pattern beforeStatement = part(
        R"( (?=(?:and|but) (?:<opener>|\d (?:to|from) |(?:can|cannot|is|are|has|have|gains?) )"
        R"(|(?:its|their|the) (?:(?! and ).){1,40} characteristics? (?:of (?:(?! and ).){1,60} )?(?:to|by) \d(?<=\d)(?!.* by \d))"
        R"(|(?:that|this|those|the|its?|they|their|models|melee|ranged|weapons|an?|all|each|friendly|attacks))"
        R"((?: (?:(?! and | against | if | while | that (?:is|are|has|have|can)).){0,70})? <verb>)))");
    static const Pattern condition = part(R"(^(?:(?:and|but|or|then) )*(?:<opener>|select|you can select))");
    static const Pattern listOfStats = part(R"((?:to|from|improve|worsen) the <stats> characteristics?$)");
    QStringList clauses;
    for (const QString& stretch : splitOutsideBrackets(sentence, comma)) {
        for (const QString& piece : splitOutsideBrackets(stretch, beforeOrder)) {
            if (piece.contains(condition) || (!piece.contains(" and ") && !piece.contains(" but "))) {
                clauses << piece;
                continue;
            }
            const qsizetype first = clauses.size();
            for (const QString& each : splitOutsideBrackets(piece, beforeStatement)) {
                if (clauses.size() > first && clauses.last().contains(listOfStats))
                    clauses.last() += u' ' + each;
                else
                    clauses << each;
            }
        }
    }
    return clauses;
}

} // namespace tableside::warhammer::grammar
