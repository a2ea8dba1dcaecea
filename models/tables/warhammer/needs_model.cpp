#include "tables/warhammer/needs_model.h"

#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {
namespace {

Cell explainedCell(const Text& number, const Texts& why, const Text& subtitle = {})
{
    return {.text = number.toString(),
            .subtitle = subtitle.toString(),
            .isNumber = true,
            .id = Text::join(why, "; ").toString()};
}

Cells nameCells(const Arm& arm, int count)
{
    const Emphasis emphasis = count > 0 ? Emphasis::None : Emphasis::Faded;
    QString about = arm.barred.isEmpty() ? arm.sheet.abilities.join(", ") : arm.barred.toString();
    if (!arm.abilities.unknown.isEmpty() && arm.barred.isEmpty())
        about = NeedsModel::tr("Ignored: %1").arg(arm.abilities.unknown.join(", ")) + " · " + about;
    return {{QString::number(count), NeedsModel::tr("of %1").arg(arm.carried), {}, emphasis, true, arm.key},
            {(count > 0 ? "☑ " : "☐ ") + arm.key, about, {}, emphasis, false, arm.key}};
}

Cells needCells(const Weapon& weapon, const Attack& attack)
{
    Reasons why;
    const Pool pool = poolOf(weapon, attack, &why);
    const auto rerollOf = [](const Test& test) { return test.reroll == Reroll::None ? Text() : Text::tr("re-roll"); };
    const Group& first = attack.target.groups[pool.isPrecise ? precisionGroup(attack.target) : 0];
    Texts otherSaves;
    for (const Group& group : attack.target.groups) {
        if (saveNeed(pool, group) != saveNeed(pool, first))
            otherSaves << needText(saveNeed(pool, group));
    }
    const Handful damage = (Handful() += weapon.damage) += pool.melta;
    return {
        explainedCell(pool.attacks.text(),
                      {Text::tr("%1 × A %2, and any Rapid Fire or Blast").with(weapon.models, textOf(weapon.attacks))}),
        pool.hit ? explainedCell(needText(pool.hit->need), why.hit, rerollOf(*pool.hit))
                 : explainedCell(Text::tr("auto"), why.hit),
        explainedCell(needText(pool.wound.need), why.wound, rerollOf(pool.wound)),
        explainedCell(needText(saveNeed(pool, first)), why.save,
                      otherSaves.isEmpty() ? Text() : Text::tr("then %1").with(otherSaves.back())),
        explainedCell(damage.text(), {Text::tr("D %1, and any Melta").with(textOf(weapon.damage))})};
}

} // namespace

void NeedsModel::showAttack(const Arms& arms, const Attack& attack)
{
    QList<Cells> rows;
    for (const Weapon& weapon : attack.weapons)
        rows << nameCells(*std::ranges::find(arms, weapon.name, &Arm::key), weapon.models) + needCells(weapon, attack);
    for (const Arm& arm : arms) {
        if (std::ranges::count(attack.weapons, arm.key, &Weapon::name) == 0)
            rows << nameCells(arm, 0) + Cells(5, {.isNumber = true});
    }
    show({tr("Using"), tr("Weapon"), tr("Attacks"), tr("Hit"), tr("Wound"), tr("Save"), tr("Damage")}, rows);
}

} // namespace tableside::warhammer
