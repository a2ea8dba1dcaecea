#include "rosters/selection.h"

#include "rosters/document.h"
#include "rosters/name_search.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

using Characteristics = QMap<QString, QString>;

WeaponSheet weaponFrom(QString name, const Characteristics& values, const QString& holder)
{
    static const QRegularExpression arrow("^[➤►▶>] ?");
    static const QRegularExpression dash(" [-—] ");
    const bool hasArrow = name.contains(arrow);
    name.remove(arrow);
    WeaponSheet weapon{.name = name,
                       .range = values["range"],
                       .attacks = values["a"].toUpper(),
                       .skill = values.value("bs", values["ws"]),
                       .strength = values["s"].toUpper(),
                       .ap = values["ap"] == u"-" ? QStringLiteral("0") : values["ap"],
                       .damage = values["d"].toUpper(),
                       .isMelee = wordKey(values["range"]) == u"melee" ||
                                  (values.contains("ws") && !plainNumber(values["range"]))};
    weapon.abilities = weaponAbilitiesIn(values["keywords"]);
    if (const qsizetype end = name.indexOf(dash); end > 0)
        weapon.modeOf = name.left(end);
    else if (hasArrow)
        weapon.modeOf = holder;
    return weapon;
}

} // namespace

bool Selection::hasContent() const
{
    return !statlines.isEmpty() || !weapons.isEmpty() || !abilities.isEmpty() || !rules.isEmpty();
}

void Selection::takeContentOf(const Selection& other)
{
    keywords << other.keywords;
    statlines << other.statlines;
    weapons << other.weapons;
    abilities << other.abilities;
    rules << other.rules;
    warnings << other.warnings;
}

QString proseFrom(const QJsonValue& text)
{
    QStringList lines;
    for (const QString& line :
         firstCharacters(text.toVariant().toString(), 10'000).remove("**").remove("^^").split(u'\n'))
        lines << tidied(line, 10'000);
    return lines.join(u'\n').trimmed();
}

QStringList weaponAbilitiesIn(const QString& keywords)
{
    QStringList abilities;
    for (const QString& keyword : keywords.split(u',')) {
        if (!wordKey(keyword).isEmpty() && !abilities.contains(keyword.trimmed(), Qt::CaseInsensitive))
            abilities << keyword.trimmed();
    }
    return abilities;
}

void addProfile(Selection& selection, const QJsonObject& profile)
{
    const QString name = textAt(profile, "name");
    const QString type = wordKey(textAt(profile, "typeName"));
    Characteristics values;
    QStringList prose;
    for (const QJsonObject& characteristic : elementsAt(profile, "characteristics")) {
        values[wordKey(textAt(characteristic, "name"))] = textAt(characteristic, "$text");
        prose << proseFrom(characteristic[u"$text"]);
    }
    if (type == u"unit") {
        selection.statlines << Statline{
            {name, 1, values["m"], values["t"], values["sv"], values["w"], values["ld"], values["oc"]}, values["insv"]};
    } else if (type.endsWith(u"weapons") || (values.contains("ap") && values.contains("a"))) {
        selection.weapons << weaponFrom(name, values, selection.name);
    } else {
        // A transport's capacity is a profile named after the vehicle.
        const bool isPlain = type == u"abilities" || type == u"ability" || type == u"transport";
        selection.abilities << Ability{type == u"transport" ? QStringLiteral("Transport") : name, prose.join(u'\n'),
                                       false, isPlain ? QString() : textAt(profile, "typeName")};
    }
}

Ability ruleFrom(const QJsonObject& rule)
{
    return {textAt(rule, "name"), proseFrom(rule[u"description"])};
}

QString keywordFrom(const QJsonObject& category)
{
    static const QRegularExpression prefix("^faction: ?", QRegularExpression::CaseInsensitiveOption);
    return textAt(category, "name").remove(prefix);
}

Selection::Kind kindFrom(const QJsonObject& element)
{
    using enum Selection::Kind;
    const QString type = wordKey(textAt(element, "type"));
    if (type == u"unit" || type == u"model")
        return type == u"unit" ? Unit : Model;
    return wordKey(textAt(element, "name")) == u"warlord" ? Note : Wargear;
}

QString matchKey(const QString& name)
{
    return wordKey(name.normalized(QString::NormalizationForm_KD)).replace("armour", "armor").remove("legends");
}

QStringList profileKeys(const Selection& selection)
{
    QStringList keys;
    for (const WeaponSheet& weapon : selection.weapons)
        keys << singularKey(weapon.name) << singularKey(weapon.modeOf);
    for (const Ability& ability : selection.abilities)
        keys << singularKey(ability.name);
    keys.removeAll(QString());
    keys.removeDuplicates();
    return keys;
}

int likeness(const QString& one, const QString& other)
{
    const auto stems = [](const QString& name) {
        QStringList words;
        for (const QString& word : name.split(u' ').mid(0, 12)) {
            const QString key = matchKey(word);
            words << (key.endsWith(u's') || key.endsWith(u'z') ? key.chopped(1) : key);
        }
        return words;
    };
    const QStringList ours = stems(one);
    const QStringList theirs = stems(other);
    const auto shared = std::ranges::count_if(theirs, [&](const QString& word) { return ours.contains(word); });
    // Of two names that share as many words, the one with fewer other words is nearer.
    return shared == 0 ? 0 : int(20 * shared - std::abs(theirs.size() - shared));
}

int checkedCount(qint64 count, const QString& name)
{
    if (count < 0 || count > mostModels)
        throw Refusal(Text::tr("The number of “%1” must be from 0 to %2.").with(excerpt(name), mostModels));
    return int(count);
}

void checkSelectionCount(qsizetype count)
{
    if (count > mostSelections)
        throw Refusal(Text::tr("A unit has more than %1 models, items and abilities listed.").with(mostSelections));
}

} // namespace tableside::warhammer
