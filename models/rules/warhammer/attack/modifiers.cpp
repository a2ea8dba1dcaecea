#include "rules/warhammer/attack/modifiers.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/army/army.h"

namespace tableside::warhammer {

int readPrinted(const Value& value, int least, int most, std::optional<int> none)
{
    const QString printed = value.json().toString();
    const QString key = wordKey(printed);
    const bool isDash =
        value.json().isString() && !printed.contains(u'*') && (key.isEmpty() || key == u"na" || key == u"none");
    if (none && (!value || isDash))
        return *none;
    const std::optional<int> number = plainNumber(printed);
    return number && *number >= least && *number <= most ? *number : value.toInt(least, most);
}

Field Steps::field() const
{
    QList<Option> options;
    for (int step = mostOffered; step >= leastOffered; --step)
        options << Option{step, Text::signedNumber(step)};
    return Field::choice({}, {}, options);
}

Field Need::field() const
{
    QList<Option> options;
    for (int need = worst; need >= 2; --need)
        options << Option{need, needText(need)};
    return Field::choice({}, {}, options);
}

Reroll RerollChoice::read(const Value& value)
{
    if (value.json().isBool())
        return value.toBool() ? Reroll::Failed : Reroll::None;
    return value.toEnum<Reroll>(rerollIds);
}

Field RerollChoice::field() const
{
    const QList<Option> options{{rerollIds[0], Text::tr("No")},
                                {rerollIds[1], Text::tr("1s")},
                                {rerollIds[2], isOfDamage ? Text::tr("Below average") : Text::tr("Failures")},
                                {rerollIds[3], Text::tr("All but criticals")}};
    return Field::choice({}, {}, options.first(isOfDamage ? 3 : 4));
}

void WeaponModifiers::applyTo(Weapon& weapon) const
{
    weapon.hitModifier += hit;
    weapon.woundModifier += wound;
    weapon.skillModifier += skill;
    weapon.damageModifier += damage;
    weapon.rerollHits = rerollHits;
    weapon.rerollWounds = rerollWounds;
    weapon.rerollDamage = rerollDamage;
    weapon.criticalHitOn = criticalHitOn;
    weapon.criticalWoundOn = criticalWoundOn;
    weapon.declinesLethalHits = declinesLethalHits;
}

} // namespace tableside::warhammer
