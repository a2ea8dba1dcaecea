#include "rules/core/spelling.h"

#include <QTextBoundaryFinder>

namespace tableside {

QString nameKey(const QString& name)
{
    QString key = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
    key.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    key.replace(u'’', u'\'').replace(u'‘', u'\'').replace(u'‐', u'-').replace(u'–', u'-');
    return key.simplified();
}

QString wordKey(QStringView word)
{
    QString key;
    key.reserve(word.size());
    for (QChar character : word) {
        // Korean keyboards have a mode that types full-width Latin letters.
        if (character >= u'０' && character <= u'ｚ')
            character = QChar(character.unicode() - u'０' + u'0');
        if (character.isLetterOrNumber())
            key += character.toLower();
    }
    return key;
}

bool oneSlipApart(QStringView one, QStringView other)
{
    while (!one.isEmpty() && !other.isEmpty() && one.front() == other.front()) {
        one = one.sliced(1);
        other = other.sliced(1);
    }
    while (!one.isEmpty() && !other.isEmpty() && one.back() == other.back()) {
        one.chop(1);
        other.chop(1);
    }
    const bool swapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return swapped || (one.size() <= 1 && other.size() <= 1);
}

int characterCount(QStringView text)
{
    QTextBoundaryFinder boundaries(QTextBoundaryFinder::Grapheme, text);
    int count = 0;
    while (boundaries.toNextBoundary() > 0)
        ++count;
    return count;
}

QString firstCharacters(const QString& text, int count)
{
    if (text.size() <= count)
        return text;
    const qsizetype mostUnits = qsizetype(count) * mostUnitsPerCharacter;
    // The code point after the limit decides whether a character ends there.
    QTextBoundaryFinder boundaries(QTextBoundaryFinder::Grapheme, QStringView(text).left(mostUnits + 2));
    qsizetype end = 0;
    for (; count > 0 && boundaries.toNextBoundary() > 0 && boundaries.position() <= mostUnits; --count)
        end = boundaries.position();
    return text.left(end);
}

QString excerpt(const QString& text)
{
    constexpr int longest = 60;
    QString shown = firstCharacters(text, longest);
    if (shown.size() < text.size())
        shown += u'…';
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return shown;
}

} // namespace tableside
