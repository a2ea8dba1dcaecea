#include "rules/warhammer/grammar/layout.h"

#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

// Each of these has a slip or a rare wording, and then the wording that the rest of the grammar expects.
const QList<std::pair<Pattern, QString>>& respellings()
{
    static const QList<std::pair<Pattern, QString>> all{
        {part(R"((?<=[\[(]) | (?=[\]),.:]|'s\b)|(?<=\])\]| \[whichever[^\]]{0,20}\])"), ""},
        {part(R"(\b(?:(?<=and )a (?=re-))?(re)[ -]? ?(roll))"), "\\1-\\2"},
        {part(R"( ([■▪•]|(?-i:WHEN|TARGET|EFFECT|RESTRICTIONS?):))"), "\n\\1"},
        {part(R"(\bunmodifed\b)"), "unmodified"},
        {part(R"(\babilty\b)"), "ability"},
        {part(R"(\brange (?=attack|weapon))"), "ranged "},
        {part(R"(\bis select to\b)"), "is selected to"},
        {part(R"(^'(?=(?-i:[A-Z])\w* [a-z]))"), ""},
        {part(R"(\b(to shoot|shoots) in your shooting phase)"), "\\1"},
        {part(R"(\battack \(excluding attacks that target ([^()]{1,80})\))"),
         "attack that targets a unit (excluding \\1)"},
        {part(R"( then,(?= until))"), ","},
        {part(R"(\bit's\b)"), "its"},
        {part(R"(\bwhile (?=(?:wholly )?within |leading |below |battle-shocked))"), "while it is "},
        {part(R"(\b(each time) (?:an? (?:armour )?saving throw is made)"
              R"(|you make an? saving throw) for ([^,.]{1,50}, (?:you can )?re-roll) (?:(an? )(?:result|roll)"
              R"(|saving throw)|the (?:result|roll|saving throw)))"),
         R"(\1 an attack targets \2 \3saving throw)"},
        {part(R"(\b(each time )([\w' ]{1,50}) would lose a wound, roll one D6: on an? (\d\+), )"
              R"((?:that wound is not lost|do not lose that wound))"),
         "\\2 has Feel No Pain \\3"},
        {part(R"(\b(subtract \d) form\b)"), "\\1 from"},
        {part(R"((?<=^|\. )(?:on|at|with) (1 ?- ?\d{1,2}) wounds(?: remaining| left)?,)"),
         "While this model has \\1 wounds remaining,"},
        {part(R"(^(while [^,.]{1,60} wounds remaining,)( halve the attacks [^,.]{1,60}), and( each time))"),
         R"(\1\2. \1\3)"},
        {part(R"((?<=, )(?:this model|the bearer|it) gives (that unit|its unit) )"), "\\1 has "},
        {part(R"(\bfeel not pain)"), "Feel No Pain"},
        {part(R"(\b(add \d) the\b)"), "\\1 to the"},
        {part(R"(\b(re-roll an? (?:hit|wound)) (?:roll|of) 1)"), "\\1 roll of 1"},
        {part(R"(\bthis (invulnerable save) is improved to (\d\+)(?= against))"), "it has a \\2 \\1"},
        {part(R"(\bthis is improved to (?=feel))"), "it has "},
        {part(R"((?:\bmodifiers to the following|\G(?!^))[^.;\n]{1,80}\K;)"), " and"},
        {part(R"(\b(modifiers to) the following:)"), "\\1"},
        {part(R"(,? (and|but), )"), ", \\1 "}};
    return all;
}

QString withOneSpelling(QString text)
{
    for (const auto& [slip, wording] : respellings())
        text.replace(slip, wording);
    return text;
}

// Catalogues sometimes break a line in the middle of a sentence.
bool runsOn(const QString& line, const QString& next)
{
    static const Pattern open = part(R"((?:,|\b(?-i:the|a|an|of|to|and|or|by|that|this|in|with|your|Armour))$)");
    static const Pattern fresh =
        part(R"(^(?:<opener>|<order>|(?:this|that|the|in|at|once|until|models|designer's)\b))");
    if (line.endsWith(u'.') || line.endsWith(u':') || line.endsWith(u')'))
        return false;
    const bool isFull =
        line.size() > 70 && line.back().isLetter() && next.size() > 30 && !next.left(20).contains(fresh);
    return isFull || next[0].isLower() || line.right(8).contains(open);
}

QStringList splitOutsideBrackets(const QString& words, const Pattern& gap)
{
    QStringList pieces;
    qsizetype start = 0;
    for (const auto& match : gap.globalMatch(words)) {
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

QString withPlainMarks(QString text)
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
    return text;
}

QSet<QString> markedKeywords(const QString& text)
{
    static const Pattern gap = part(R"([\s*,/]+)");
    QSet<QString> keywords;
    const QStringList spans = text.split("^^");
    for (qsizetype i = 1; i + 1 < spans.size(); i += 2) {
        for (const QString& word : spans[i].toLower().split(gap, Qt::SkipEmptyParts))
            keywords << word;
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
        const bool isModifierList =
            mark && !lines.isEmpty() && words.size() < 25 && lines.last().words.contains("modifiers to");
        if (isModifierList) {
            QString& opening = lines.last().words;
            const bool isFirst = opening.endsWith(u':');
            opening = opening.chopped(isFirst || opening.endsWith(u'.') ? 1 : 0) + (isFirst ? " " : " and ") +
                      words.mid(mark.capturedLength());
        } else if (mark)
            lines << Line{words.mid(mark.capturedLength()), mark.has(1) ? 2 : 1};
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
    static const Pattern proviso =
        part(R"( \((?:but )?(?:only )?((?:if|while|unless|provided) (?!applicable|any\b|possible)[^(),]*)\))");
    QStringList sentences;
    for (QString sentence : splitOutsideBrackets(line, stop)) {
        QStringList remarks;
        sentence.replace(proviso, " \\1");
        for (const auto& match : remark.globalMatch(sentence)) {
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
    static const Pattern comma =
        part(R"((?-i:\b[A-Z][\w'-]*+\+?|\]|\d\+), (?-i:(?=(?:and |or )[A-Z\[]|\[|(?:[A-Z][\w'+-]*+ ?|\d\+?"? ?|of )"
             R"(|the |with ){1,8}(?:,|and |or |and/or )))(*SKIP)(*FAIL))"
             R"(|(?:rolls?|characteristics?|first|second|third|fourth), (?=(?:or |and )?(?:one |a |the )?)"
             R"((?:hit|wound|damage|saving|advance|charge|second|third|fourth|fifth)\b)(*SKIP)(*FAIL)|[,;:](?: |$))");
    static const Pattern beforeOrder =
        part(R"( (?=(?:and|but|or|then) (?:then )?(?:<order>|each time|until|once per))"
             R"()|(?<=attack|model|unit|bearer|phase|turn) (?=you can re-roll|re-roll an? |add \d to)"
             R"(|subtract \d from|improve the))"
             R"(|^until the end of the (?:phase|turn)\K (?!and|or|in ))");
    static const Pattern beforeStatement =
        part(R"( (?=(?:and|but) (?:<opener>|\d (?:to|from) |(?:can|cannot|is|are|has|have|gains?) )"
             R"(|(?:its|their|the) (?:(?! and ).){1,40} characteristics? (?:of (?:(?! and ).){1,60} )?(?:to)"
             R"(|by) \d(?<=\d)(?!.* by \d))"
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
