#include "rules/warhammer/effects/readings.h"

#include "rules/warhammer/attack/attack.h"
#include "rules/warhammer/grammar/reader.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace tableside::warhammer {

QString textKey(const Ability& ability)
{
    // The signs stay, since "+1" and "-1" are different rules.
    QString words = (ability.text.trimmed().isEmpty() ? ability.name : ability.text).toCaseFolded();
    words.replace(u'‑', u'-').replace(u'−', u'-');
    words.removeIf([](QChar each) { return !each.isLetterOrNumber() && each != u'+' && each != u'-'; });
    return QString::fromLatin1(QCryptographicHash::hash(words.toUtf8(), QCryptographicHash::Sha1).toHex().first(12));
}

bool isCoreRule(const Ability& ability)
{
    static const QRegularExpression core(
        R"(^(feel no pain\b.*|stealth|leader|support|deep strike|fights first|infiltrators|hover|)"
        R"(lone operative\b.*|anti\W*|blast|melta|rapid fire|sustained hits|(scouts|firing deck|deadly demise)\b.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    // The import puts an invulnerable save into the profile, unless it holds against some attacks only.
    if (ability.name.startsWith(u"Invulnerable Save", Qt::CaseInsensitive))
        return !ability.text.contains(u"against", Qt::CaseInsensitive);
    // A list explains each weapon ability in a rule of that name.
    return ability.name.simplified().contains(core) ||
           (!ability.name.isEmpty() && ability.name.size() < 30 && Abilities::read({ability.name}).unknown.isEmpty());
}

Reading readingOf(const Ability& ability, const Readings& corrections)
{
    if (const auto corrected = corrections.constFind(textKey(ability)); corrected != corrections.cend())
        return *corrected;
    Reading reading = isCoreRule(ability) ? Reading() : readAbility(ability.text);
    // Another rule says when such an ability is in force, and its own text reads as if it always were.
    for (Effect& effect : reading.effects) {
        if (ability.listedUnder.isEmpty() || effect.lasts != Lasts::Always)
            continue;
        effect.asks = Text::join({ability.listedUnder, effect.asks}, "; ").toString().left(400);
        effect.reach = effect.reach == Reach::Aura ? Reach::Friend : effect.reach;
    }
    return reading;
}

Reading readingOfBareAbility(const Ability& ability)
{
    Reading reading = readAbility(ability.text);
    if (reading.effects.isEmpty() && isCoreRule(ability)) {
        if (Reading byName = readAbility("This unit has " + ability.name + u'.'); !byName.effects.isEmpty())
            return byName;
    }
    return reading;
}

Readings readingsOf(const Army& army, const Readings& corrections)
{
    Readings readings;
    for (const Ability& ability : army.allAbilities()) {
        const QString key = textKey(ability);
        if (readings.contains(key))
            continue;
        if (const Reading reading = readingOf(ability, corrections); reading.isUnread || !reading.effects.isEmpty())
            readings.insert(key, reading);
    }
    return readings;
}

} // namespace tableside::warhammer
