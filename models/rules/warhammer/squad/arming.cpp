#include "rules/warhammer/squad/arming.h"

namespace tableside::warhammer {
namespace {

// Some of a weapon's bearers, who all bear the same rules.
struct Bearers {
    QList<int> lines;
    QList<bool> bearsRule;
    int count = 0;
};

bool mayPassSomeOver(const HeldRule& rule, const Effect& effect)
{
    return effect.reach == Reach::Model
               ? !rule.lines.isEmpty()
               : effect.reach == Reach::Unit && !(effect.ownAny.isEmpty() && effect.ownNone.isEmpty());
}

// Those with rules of their own come first, so that they are the ones who fire when only some do.
QList<Bearers> bearersOf(const CarriedWeapon& carried, const Squad& squad, const Combatant& attacker)
{

    QList<Bearers> all;
    for (const auto [line, each] : carried.eachOnLine.asKeyValueRange()) {
        QList<bool> bearsRule;
        for (const HeldRule& rule : attacker.rules) {
            for (const Effect& effect : rule.reading.effects) {
                if (effect.role == Role::Attacker && mayPassSomeOver(rule, effect))
                    bearsRule << helpsLine(attacker, rule, effect, line);
            }
        }
        const auto alike = std::ranges::find(all, bearsRule, &Bearers::bearsRule);
        Bearers& bearers = alike == all.end() ? all.emplace_back(Bearers{{}, bearsRule}) : *alike;
        bearers.lines << line;
        bearers.count += squad.lines()[line].alive * (carried.isMainMelee() ? 1 : each);
    }
    std::ranges::stable_sort(all, std::greater(), [](const Bearers& each) { return each.bearsRule.count(true); });
    return all;
}

// A weapon that the list gives to no model goes with its unit's first. A passenger's counts as the transport's own.
QList<int> linesBehind(const CarriedWeapon& carried, const Squad& squad)
{
    if (!carried.eachOnLine.isEmpty())
        return carried.eachOnLine.keys();
    const auto first = std::ranges::find_if(squad.lines(), [&](const Squad::Line& line) {
        return line.alive > 0 && (line.unit == carried.unit || !carried.passenger.isEmpty());
    });
    return {int(first - squad.lines().begin())};
}

} // namespace

Arming::Used Arming::bestUse(const Attack& atTarget) const
{
    const auto addRules = [this](Attack& attack, const CarriedWeapon& carried) {
        applyEffects(attack, {attacker, target, {linesBehind(carried, squad)}, groupLines}, switches);
    };
    Used used;
    used.reserve(available.size());
    for (const int count : bestCounts(squad, available, atTarget, addRules))
        used.emplace_back(int(used.size()), count);
    return used;
}

void Arming::arm(Attack& attack, const Used& used, Chips* chips,
                 const std::function<void(Weapon&, const CarriedWeapon&)>& adjust) const
{
    const bool bearersDiffer = std::ranges::any_of(attacker.rules, [](const HeldRule& rule) {
        return std::ranges::any_of(rule.reading.effects,
                                   [&](const Effect& effect) { return mayPassSomeOver(rule, effect); });
    });
    Combatants units{attacker, target, {}, groupLines};
    QMap<int, QList<Bearers>> unused;
    attack.weapons.reserve(used.size());
    for (auto [index, count] : used) {
        const CarriedWeapon& carried = available[index];
        const auto add = [&](int models) {
            Weapon& weapon = attack.weapons.emplace_back(aimedAt(carried, models, attack.target));
            if (adjust)
                adjust(weapon, carried);
        };
        if (count > 0 && !bearersDiffer) {
            add(count);
            continue;
        }
        if (count > 0 && !unused.contains(index))
            unused[index] = carried.eachOnLine.isEmpty() ? QList{Bearers{linesBehind(carried, squad)}}
                                                         : bearersOf(carried, squad, attacker);
        for (qsizetype part = 0; count > 0; ++part) {
            Bearers& bearers = unused[index][part];
            // The last take whatever is over, which the players may have allowed.
            const int models = part + 1 == unused[index].size() ? count : std::min(count, bearers.count);
            bearers.count -= models;
            count -= models;
            if (models > 0) {
                add(models);
                units.weaponLines << bearers.lines;
            }
        }
    }
    applyEffects(attack, units, switches, chips);
    attack.checkLimits();
}

} // namespace tableside::warhammer
