#include "rosters/name_search.h"

#include "rules/core/spelling.h"

#include <QRegularExpression>

#include <bitset>

namespace tableside::warhammer {
namespace {

enum class WordMatch { None, Slip, Start, Whole };

WordMatch matchOfWord(QStringView typed, QStringView word)
{
    if (word.startsWith(typed))
        return word.size() == typed.size() ? WordMatch::Whole : WordMatch::Start;
    if (typed.size() == word.size() + 1 && typed.endsWith(u's') && typed.startsWith(word))
        return WordMatch::Whole;
    // Almost any word is one slip from three letters.
    for (qsizetype length = typed.size() - 1; typed.size() > 3 && length <= typed.size() + 1; ++length) {
        if (oneSlipApart(typed, word.left(length)))
            return WordMatch::Slip;
    }
    return WordMatch::None;
}

// "warboss" finds "War Boss", and "war boss" finds "Warboss".
bool startsWithoutSpaces(const QStringList& query, const QStringList& name)
{
    return query.front().front() == name.front().front() && name.join(QString()).startsWith(query.join(QString()));
}

} // namespace

QStringList searchWords(const QString& name)
{
    static const QRegularExpression joint(R"(\[[^\]]*\]|[\s\-‐‑–—/,]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    QStringList words;
    for (const QString& word : name.left(200).split(joint))
        words << wordKey(word.normalized(QString::NormalizationForm_KD)).replace("armour", "armor");
    words.removeAll(QString());
    return words;
}

int wordsScore(const QStringList& query, const QStringList& name)
{
    if (query.isEmpty() || name.isEmpty())
        return 0;
    const int otherWords = int(std::clamp<qsizetype>(name.size() - query.size(), 0, 9));
    WordMatch worst = WordMatch::Whole;
    bool opensName = false;
    std::bitset<128> used;
    for (const QString& typed : query) {
        WordMatch best = WordMatch::None;
        qsizetype place = 0;
        for (qsizetype word = 0; word < std::min<qsizetype>(name.size(), used.size()); ++word) {
            if (const WordMatch match = used[word] ? WordMatch::None : matchOfWord(typed, name[word]); match > best) {
                best = match;
                place = word;
            }
        }
        worst = std::min(worst, best);
        if (best == WordMatch::None)
            break;
        used.set(place);
        opensName = opensName || place == 0;
    }
    if (worst <= WordMatch::Slip && startsWithoutSpaces(query, name))
        return (query.join(QString()) == name.join(QString()) ? wholeNameScore : spelledScore) + 10 - otherWords;
    if (worst == WordMatch::None)
        return 0;
    const int order = 10 - otherWords + 100 * int(opensName) + 20 * int(worst == WordMatch::Whole);
    if (worst == WordMatch::Slip)
        return order;
    return order + (worst == WordMatch::Whole && otherWords == 0 ? wholeNameScore : spelledScore);
}

QString singularKey(const QString& name)
{
    QString key;
    for (QString word : searchWords(name)) {
        // Both forms are cut to one stem: "knife" and "knives" to "knif", "battery" and "batteries" to "batteri".
        while (word.size() > 2 && QStringView(u"sze").contains(word.back()))
            word.chop(1);
        if (word.endsWith(u"men"))
            word.replace(word.size() - 2, 1, u'a');
        else if (word.endsWith(u'v') || word.endsWith(u'y'))
            word.back() = word.endsWith(u'v') ? u'f' : u'i';
        if (word != u"legend")
            key += word;
    }
    return key;
}

} // namespace tableside::warhammer
