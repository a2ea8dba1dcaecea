#include "rules/warhammer/army/army.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {

QList<Loadout> Unit::loadoutsByProfile() const
{
    QList<Loadout> bare;
    for (const Profile& profile : profiles) {
        if (profile.models > 0)
            bare << Loadout{profile.name, profile.models};
    }
    return bare;
}

bool Unit::hasKeyword(const QString& keyword) const
{
    return std::ranges::count(keywords, wordKey(keyword), [](const QString& each) { return wordKey(each); }) > 0;
}

const Ability* Unit::ability(const QString& name) const
{
    // "Deadly Demise D3" is Deadly Demise, but "Stealthy Hunter" is not Stealth.
    return firstWhere(abilities, [&](const Ability& each) {
        if (!each.name.startsWith(name, Qt::CaseInsensitive))
            return false;
        const QString rest = wordKey(each.name.sliced(name.size()));
        return rest.isEmpty() || rest.front().isDigit() || rest.startsWith(u"d3") || rest.startsWith(u"d6");
    });
}

QList<Ability> Army::allAbilities() const
{
    QList<Ability> all = rules;
    for (const Unit& unit : units)
        all += unit.abilities;
    return all;
}

std::optional<int> plainNumber(const QString& characteristic)
{
    QString digits = characteristic.trimmed().replace(u'−', u'-').replace(u'–', u'-');
    while (!digits.isEmpty() && QStringView(u"+\"”″").contains(digits.back()))
        digits.chop(1);
    bool isNumber = false;
    const int number = digits.toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace tableside::warhammer
