#include "rules/warhammer/grammar/pattern.h"

#include <array>

namespace tableside::warhammer::grammar {
namespace {

// A fragment may use only those that follow it.
constexpr auto fragments = std::to_array<std::pair<const char*, const char*>>(
    {{"<stats>", R"((?:<stat>(?: characteristics?)?(?:(?:,| and|, and| or| and/or|/) ?(?:the )?<stat>)*))"},
     {"<stat>", R"((?:(?:attacks?|strength|armou?r penetration|damage|toughness|save|wounds?|objective control)"
                R"(|(?:ballistic|weapon)(?: skill)?(?= (?:and|or) \w+ skill)|(?:ballistic|weapon) skill|leadership)"
                R"(|move(?:ment)?|range|(?-i:AP|BS|WS|OC|Sv|Ld|[ASDTWMR]))\b))"},
     {"<amount>", R"((?:\d?d[36](?:\+\d)?|\d{1,2}))"},
     {"<ability>", R"((?:(?:lethal hits|devastating wounds|ignores cover|twin-linked|indirect fire|extra attacks)"
                   R"(|(?:sustained hits|rapid fire|melta|cleave) (?:d[36]|\d)|anti-[a-z/ -]{3,40}? \d\+)"
                   R"(|lance|heavy|assault|pistol|hazardous|precision|torrent|blast(?: \d)?)(?![a-z])))"},
     {"<verb>", R"((?:has|have|gains?|can|cannot|is|are|scores?|regains?|suffers?|must|does|do|counts?)\b)"},
     {"<order>", R"((?:you (?:can|must|gain|cannot|may)|add|subtract|improve|worsen|re-roll|change|halve|increase)"
                 R"(|reduce|ignore|select|roll|remove|replace|double)\b)"},
     {"<opener>", R"((?:each time|every time|whenever|when|while|whilst|if|unless|provided(?: that)?|as long as)\b)"},
     {"<phase>", R"((?:command|movement|shooting|charge|fight))"},
     {"<marker>", R"((?:within|in) range of (?:an|one or more|any) objective(?: markers?|s)?)"}});

QString expanded(const char* pattern)
{
    QString text = QString::fromUtf8(pattern);
    for (const auto& [name, fragment] : fragments)
        text.replace(QLatin1String(name), QLatin1String(fragment));
    return text;
}

} // namespace

Pattern whole(const char* pattern)
{
    return Pattern("^(?:" + expanded(pattern) + ")$");
}

Pattern part(const char* pattern)
{
    return Pattern(expanded(pattern));
}

bool mentionsDice(const QString& words)
{
    static const Pattern dice = part(
        R"(\[[a-z]|[+-]\d (?-i:AP|BS|WS|Sv|[ASDTW])\b|\b(?:(?:hit|wound|damage|save) (?:rolls?|modifiers?))"
        R"(|saving throw)"
        R"(|invulnerable|insv|feel no pain|critical (?:hit|wound)|benefits? of cover|ha(?:s|ve) cover|\d\+ (?:sv|save))"
        R"(|stealth\b(?! (?-i:[A-Z]))|(?:attacks?|strength|damage|toughness|save|wounds?))"
        R"((?: and [a-z ]{4,20})? characteristic)"
        R"(|armou?r penetration|(?:ballistic|weapon) skill|(?-i:AP|BS|WS)\b|\d to (?:hit|wound)\b|hits are scored)"
        R"(|automatically (?:wound|hit)|lethal hits|sustained hits|devastating wounds|ignores cover|twin-linked)"
        R"(|anti-\w{1,20} \d|(?:lance|heavy|blast|torrent|melta \d|rapid fire \d) abilit|additional (?:hit|attack))"
        R"(|re-roll (?:all |failed )?(?:hits|wounds|saves)|better than \d\+|feel not pain|would lose a wound)"
        R"(|re-?roll an? (?:hit|wound)|number of attacks|how many attacks|determine the A\b|(?:\d (?:to|from))"
        R"(|halve|improve|worsen) )"
        R"((?:the |its |their )?(?:attacks|strength|damage|toughness)))");
    return words.contains(dice);
}

bool mayChangeSomething(const QString& words)
{
    static const Pattern control = part(R"(objective control|\b(?-i:OC)\b)");
    return mentionsDice(words) || words.contains(control);
}

bool hasAlternatives(const QString& words)
{
    static const Pattern alternative = part(R"(\bor\b(?! more| less| fewer| equal))");
    return words.contains(alternative);
}

QString titleCase(const QString& words)
{
    QString title = words.toLower();
    for (qsizetype i = 0; i < title.size(); ++i) {
        if (i == 0 || QStringView(u" -/").contains(title[i - 1]))
            title[i] = title[i].toUpper();
    }
    return title;
}

} // namespace tableside::warhammer::grammar
