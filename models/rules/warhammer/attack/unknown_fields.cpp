#include "rules/core/spelling.h"
#include "rules/warhammer/attack/attack.h"

namespace tableside::warhammer {
namespace {

constexpr auto keysOfAttack =
    u"edition weapons target situation mortalWounds launchRules damageOrder reduceDevastating leaderToughness";
// With `range` and `modeOf`, which a weapon copied from an army list brings along.
constexpr auto keysOfWeapon =
    u"name models A skill S AP D melee abilities hitModifier woundModifier skillModifier damageModifier rerollHits "
    u"rerollWounds rerollDamage criticalHitOn criticalWoundOn declineLethalHits range modeOf";
constexpr auto keysOfTarget = u"name T keywords groups damageReduction halveDamage";
constexpr auto keysOfGroup = u"name models T W Sv invulnerable feelNoPain feelNoPainMortal woundsLost damageReduction "
                             u"halveDamage character M Ld OC";
constexpr auto keysOfSituation = u"cover halfRange stationary movedLittle charged notVisible spotter overwatch stealth";

} // namespace

QStringList unknownFieldsIn(const Reader& attack)
{
    constexpr int mostListed = 50;
    QStringList unknown;
    const auto check = [&](const Reader& fields, QStringView keys, const QString& place) {
        const QList<QStringView> known = keys.split(u' ');
        for (const QString& key : fields.json().keys()) {
            const auto isSame = [word = wordKey(key)](QStringView each) {
                return each.compare(word, Qt::CaseInsensitive) == 0;
            };
            if (unknown.size() < mostListed && std::ranges::none_of(known, isSame))
                unknown << place + excerpt(key);
        }
    };
    const auto checkEach = [&](const Value& list, QStringView keys, const QString& place) {
        const QJsonArray items = list.json().toArray();
        for (int index = 0; index < items.size(); ++index)
            check(Reader(items[index].toObject()), keys, place.arg(index + 1));
    };
    const Reader target = attack["target"].toObject();
    check(attack, keysOfAttack, {});
    checkEach(attack["weapons"], keysOfWeapon, "weapons[%1].");
    check(target, keysOfTarget, "target.");
    checkEach(target["groups"], keysOfGroup, "target.groups[%1].");
    check(attack["situation"].toOptionalObject(), keysOfSituation, "situation.");
    return unknown;
}

} // namespace tableside::warhammer
