#include "rules/warhammer/grammar/sheet_phrases.h"

#include "rules/warhammer/grammar/layout.h"

namespace tableside::warhammer::grammar {

QString plainWords(const QString& text)
{
    return withPlainMarks(withoutMarkup(text));
}

Match firstMatch(const QList<Ability>& abilities, const Pattern& pattern)
{
    for (const Ability& ability : abilities) {
        if (Match match = pattern.match(plainWords(ability.text)))
            return match;
    }
    return {};
}

QStringList phrasesIn(const QString& list)
{
    static const Pattern gap = part(R"(\s*(?:[\n,;/■▪•●·]|(?<!\S)-|\.$|\bor\b)\s*)");
    return list.trimmed().split(gap, Qt::SkipEmptyParts);
}

} // namespace tableside::warhammer::grammar
