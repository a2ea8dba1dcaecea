#include "rules/core/spelling.h"
#include "rules/warhammer/attack/attack.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

// `list` is such as "Vehicle", "Infantry/Beasts" or "non-Monster/Vehicle".
bool matchesKeywords(QString list, const QStringList& keywords)
{
    static const QRegularExpression negation(R"(^\s*non\b)");
    const bool isNegated = list.contains(negation);
    const QStringList wanted = list.remove(negation).split(u'/');
    return isNegated != std::ranges::any_of(wanted, [&](const QString& one) {
               return std::ranges::any_of(keywords,
                                          [key = wordKey(one)](const QString& has) { return wordKey(has) == key; });
           });
}

bool takeFlag(Abilities& abilities, const QString& key)
{
    static const QHash<QString, bool Abilities::*> flags{{"assault", &Abilities::assault},
                                                         {"conversion", &Abilities::conversion},
                                                         {"devastatingwounds", &Abilities::devastating},
                                                         {"extraattacks", &Abilities::extraAttacks},
                                                         {"hazardous", &Abilities::hazardous},
                                                         {"heavy", &Abilities::heavy},
                                                         {"ignorescover", &Abilities::ignoresCover},
                                                         {"indirectfire", &Abilities::indirectFire},
                                                         {"lance", &Abilities::lance},
                                                         {"lethalhits", &Abilities::lethalHits},
                                                         {"oneshot", &Abilities::oneShot},
                                                         {"pistol", &Abilities::pistol},
                                                         {"closequarters", &Abilities::pistol},
                                                         {"precision", &Abilities::precision},
                                                         {"psychic", &Abilities::psychic},
                                                         {"torrent", &Abilities::torrent},
                                                         {"twinlinked", &Abilities::twinLinked}};
    const auto flag = flags.value(key);
    if (flag)
        abilities.*flag = true;
    return flag != nullptr;
}

bool takeAmount(Abilities& abilities, const QString& text)
{
    static const QRegularExpression withAmount(R"(^(blast|cleave|melta|rapid\W?fire|sustained\W?hits)\s*(.*?)\+?$)");
    const QRegularExpressionMatch match = withAmount.match(text);
    const QString name = wordKey(match.captured(1));
    const bool isBareBlast = name == u"blast" && match.capturedLength(2) == 0;
    const std::optional<Roll> amount = isBareBlast ? Roll::fixed(1) : Roll::parse(match.captured(2).toStdString());
    if (!amount)
        return false;
    if (amount->most() > largestCharacteristic)
        throw Refusal(
            Text::tr("The amount in “%1” is past the limit of %2.").with(excerpt(text), largestCharacteristic));
    if (name == u"blast" || name == u"cleave") {
        int& best = name == u"blast" ? abilities.blast : abilities.cleave;
        best = std::max(best, amount->isFixed() ? amount->bonus : 0);
        return amount->isFixed();
    }
    Roll& best = name == u"melta"       ? abilities.melta
                 : name == u"rapidfire" ? abilities.rapidFire
                                        : abilities.sustainedHits;
    if (amount->mean() > best.mean())
        best = *amount;
    return true;
}

bool takeAnti(Abilities& abilities, const QString& text, const QStringList& keywords)
{
    static const QRegularExpression anti(R"(^anti\W+(.*?\w)\W*([2-6])\s*\+?$)");
    const QRegularExpressionMatch match = anti.match(text);
    if (match.hasMatch() && matchesKeywords(match.captured(1), keywords))
        abilities.anti = std::min(abilities.anti, match.captured(2).toInt());
    return match.hasMatch();
}

} // namespace

Abilities Abilities::read(const QStringList& printed, const QStringList& targetKeywords)
{
    Abilities abilities;
    for (const QString& asPrinted : printed) {
        if (takeFlag(abilities, wordKey(asPrinted)) || wordKey(asPrinted).isEmpty())
            continue;
        const QString whole = nameKey(asPrinted).remove(u'[').remove(u']');
        const QString text = whole.section(u':', 0, 0).trimmed();
        const QString condition = whole.section(u':', 1);
        // One whose condition fails is still read, to tell whether it is known.
        Abilities unused;
        Abilities& into = condition.isEmpty() || matchesKeywords(condition, targetKeywords) ? abilities : unused;
        if (!takeFlag(into, wordKey(text)) && !takeAmount(into, text) && !takeAnti(into, text, targetKeywords))
            abilities.unknown << asPrinted;
    }
    return abilities;
}

} // namespace tableside::warhammer
