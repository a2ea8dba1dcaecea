#include "rules/core/korean.h"

#include <QRegularExpression>
#include <array>

namespace tableside {

namespace {

enum class Ending { Vowel, Rieul, Consonant };

// Latin spelling only suggests the sound, so that part is a rule of thumb.
Ending endingOf(QStringView whole)
{
    static const QRegularExpression dollars("\\$[0-9,]+$");
    static const QRegularExpression rieul("([178]|\\b[A-Z]*[LR]|l|le)$");
    static const QRegularExpression consonant("([036]|\\b[A-Z]*[MN]|[mn]|ng|ck|(?<![aeiou])[aeiou][pt])$");
    // These are read as words that end in a vowel: inch, plus and per cent.
    if (whole.endsWith(u'″') || whole.endsWith(u'+') || whole.endsWith(u'%'))
        return Ending::Vowel;
    while (!whole.isEmpty() && !whole.back().isLetterOrNumber())
        whole.chop(1);
    const QString word = whole.right(20).toString();
    if (!word.isEmpty() && isHangul(word.back())) {
        const int final = (word.back().unicode() - 0xAC00) % 28;
        return final == 0 ? Ending::Vowel : final == 8 ? Ending::Rieul : Ending::Consonant;
    }
    if (word.contains(dollars))
        return Ending::Vowel;
    return word.contains(rieul) ? Ending::Rieul : word.contains(consonant) ? Ending::Consonant : Ending::Vowel;
}

} // namespace

bool isHangul(QChar character)
{
    return character >= u'가' && character <= u'힣';
}

QString withFittingParticle(QStringView word, QString rest)
{
    struct Particle {
        QStringView open;
        QStringView afterVowel;
        QStringView afterConsonant;
    };
    static constexpr std::array<Particle, 7> particles{{{u"이(가)", u"가", u"이"},
                                                        {u"을(를)", u"를", u"을"},
                                                        {u"은(는)", u"는", u"은"},
                                                        {u"과(와)", u"와", u"과"},
                                                        {u"와(과)", u"와", u"과"},
                                                        {u"(으)로", u"로", u"으로"},
                                                        {u"(이)", u"", u"이"}}};
    const qsizetype start =
        std::ranges::find_if_not(rest, [](QChar each) { return QStringView(u"”’)").contains(each); }) - rest.begin();
    for (const Particle& particle : particles) {
        if (!QStringView(rest).sliced(start).startsWith(particle.open))
            continue;
        const Ending ending = endingOf(word);
        const bool isAsVowel = ending == Ending::Vowel || (ending == Ending::Rieul && particle.open.endsWith(u'로'));
        return rest.replace(start, particle.open.size(),
                            (isAsVowel ? particle.afterVowel : particle.afterConsonant).toString());
    }
    return rest;
}

QString withUnbrokenWords(const QString& text)
{
    if (std::ranges::none_of(text, isHangul))
        return text;
    constexpr QChar wordJoiner(0x2060);
    QString joined;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar before = index > 0 ? text[index - 1] : u' ';
        if ((isHangul(text[index]) && (before.isLetterOrNumber() || QStringView(u"”’)″%+").contains(before))) ||
            (isHangul(before) && text[index].isLetterOrNumber()))
            joined += wordJoiner;
        joined += text[index];
    }
    return joined;
}

} // namespace tableside
