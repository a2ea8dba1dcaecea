#include "tables/warhammer/needs_model.h"

#include "rules/warhammer/attack/plan.h"
#include "rules/warhammer/battle/pending_rolls.h"

namespace tableside::warhammer {
namespace {

Cell explainedCell(const Text& number, const Texts& why, const Text& subtitle = {})
{
    return {.text = number.toString(),
            .subtitle = subtitle.toString(),
            .isNumber = true,
            .id = Text::join(why, "; ").toString()};
}

Cells nameCells(const CarriedWeapon& carried, int count)
{
    const Emphasis emphasis = count > 0 ? Emphasis::None : Emphasis::Faded;
    const std::optional<int> range = carried.sheet.isMelee ? std::nullopt : plainNumber(carried.sheet.range);
    const QStringList& unknown = carried.abilities.unknown;
    const Text toRoll = carried.strengthDice && count == 0
                            ? Text::tr("Tap to give its Strength, %1").with(textOf(*carried.strengthDice))
                            : Text();
    const Text about =
        Text::join({toRoll, unknown.isEmpty() ? Text() : Text::tr("Ignored: %1").with(unknown.join(", ")),
                    range ? QString::number(*range) + u'″' : QString(), carried.sheet.abilities.join(", ")},
                   " · ");
    return {{QString::number(count), Text::tr("of %1").with(carried.count).toString(), {}, emphasis, true, carried.key},
            {carried.key,
             (carried.barred.isEmpty() ? about : carried.barred).toString(),
             {},
             emphasis,
             false,
             carried.key,
             0,
             count > 0 ? "icon/on" : "icon/off"}};
}

Cell testCell(const Test& test, bool criticalsMatter, const Texts& why)
{
    const std::array rerolls{Text(), Text::tr("re-roll 1s"), Text::tr("re-roll"), Text::tr("re-roll")};
    const Text critical = criticalsMatter ? Text::tr("crit %1").with(needText(test.critical)) : Text();
    return explainedCell(needText(test.need), why, Text::join({rerolls[size_t(test.reroll)], critical}));
}

Cell saveCell(const Pool& pool, const Target& target, Texts why)
{
    const Group& first = pool.firstGroupOf(target);
    const int need = saveNeed(pool, first);
    Text next;
    for (const Group& group : pool.groupsOf(target)) {
        if (const int other = saveNeed(pool, group); other != need) {
            why << Text::tr("%1: %2").with(group.name, needText(other));
            next = next.isEmpty() ? Text::tr("then %1").with(needText(other)) : next;
        }
    }
    return explainedCell(needText(need), why, next);
}

Cell damageCell(const Pool& pool, const Attack& attack, const Texts& why)
{
    const Group& first = pool.firstGroupOf(attack.target);
    const Handful dice = (Handful() += pool.weapon->damage) += pool.addedDamage;
    const bool isChanged = !dice.isFixed() && !damageChanges(first, false, attack.edition).isEmpty();
    const Text feelNoPain =
        first.feelNoPain < impossible ? Text::tr("FNP %1").with(needText(first.feelNoPain)) : Text();
    return explainedCell(dice.isFixed() ? Text(damageOf(pool, first, false, attack.edition).most()) : dice.text(), why,
                         Text::join({isChanged ? Text::tr("reduced") : Text(), feelNoPain}));
}

Cells needCells(const Weapon& weapon, const Attack& attack)
{
    Reasons why;
    const Pool pool = poolOf(weapon, attack, &why);
    return {explainedCell(pool.attacks.text(), why.attacks),
            pool.hit ? testCell(*pool.hit, pool.criticalsWound || pool.extraHits.most() > 0, why.hit)
                     : explainedCell(Text::tr("auto"), why.hit),
            testCell(pool.wound, pool.criticalWoundsDiffer(), why.wound), saveCell(pool, attack.target, why.save),
            damageCell(pool, attack, why.damage)};
}

} // namespace

void NeedsModel::showAttack(const CarriedWeapons& available, const Attack& attack)
{
    QList<Cells> rows;
    for (const Weapon& weapon : attack.weapons)
        rows << nameCells(*std::ranges::find(available, weapon.name, &CarriedWeapon::key), weapon.models) +
                    needCells(weapon, attack);
    for (const CarriedWeapon& carried : available) {
        if (std::ranges::count(attack.weapons, carried.key, &Weapon::name) == 0)
            rows << nameCells(carried, 0) + Cells(5, {.isNumber = true});
    }
    show({Text::tr("Using").toString(), Text::tr("Weapon").toString(), Text::tr("Attacks").toString(),
          Text::tr("Hit").toString(), Text::tr("Wound").toString(), Text::tr("Save").toString(),
          Text::tr("Damage").toString()},
         rows);
}

} // namespace tableside::warhammer
