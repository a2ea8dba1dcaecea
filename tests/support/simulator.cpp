#include "support/simulator.h"

#include <cmath>
#include <utility>

namespace simulator {

// SplitMix64, among the fastest sound generators, so that the baseline is a fair one.
int Attack::d6()
{
    std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return int(((bits >> 32) * 6) >> 32) + 1;
}

int Attack::roll(const Dice& dice)
{
    int sum = dice.plus;
    for (int die = 0; die < dice.count; ++die)
        sum += dice.sides == 3 ? (d6() + 1) / 2 : d6();
    return sum;
}

// 0 for a failure, 1 for a success, 2 for a critical.
int Attack::test(int need, int modifier, int lowest, int critical, char reroll, bool& hasOneReroll)
{
    const auto judge = [&](int die) { return die < lowest ? 0 : die >= critical ? 2 : die + modifier >= need ? 1 : 0; };
    const int die = d6();
    const int result = judge(die);
    const bool again = (reroll == 'o' && die == 1) || (reroll == 'f' && result == 0) || (reroll == 'n' && result < 2);
    return again || (hasOneReroll && result == 0 && std::exchange(hasOneReroll, false)) ? judge(d6()) : result;
}

void Attack::rollToWound(size_t index, int toughness, int& normal, int& critical)
{
    const Gun& gun = m_guns[index];
    const Needs& needs = m_needs[index];
    const int strength = gun.strength;
    toughness = std::max(1, toughness + gun.toughnessModifier);
    const int need = strength >= 2 * toughness   ? 2
                     : strength > toughness      ? 3
                     : strength == toughness     ? 4
                     : 2 * strength <= toughness ? 6
                                                 : 5;
    int attacks = 0;
    for (int model = 0; model < gun.models; ++model)
        attacks += roll(gun.attacks) + (m_halfRange ? roll(gun.rapidFire) : 0) + gun.perFive * int(m_fresh.size() / 5);
    int hits = 0;
    bool oneHit = needs.oneHit;
    bool oneWound = gun.oneWound;
    const bool criticalsDiffer = gun.devastating || gun.criticalAp > 0 || gun.criticalDamage > 0;
    for (; attacks > 0; --attacks) {
        const int hit = gun.torrent ? 1
                                    : test(needs.skill, needs.hitModifier, needs.lowestHit, needs.criticalHit,
                                           needs.rerollHits, oneHit);
        if (hit == 2)
            hits += roll(gun.sustained);
        (hit == 2 && gun.lethal ? normal : hits) += hit > 0 ? 1 : 0;
    }
    for (; hits > 0; --hits) {
        const int wound = test(need, needs.woundModifier, 2, gun.criticalWound, gun.rerollWounds, oneWound);
        (wound == 2 && criticalsDiffer ? critical : normal) += wound > 0 ? 1 : 0;
    }
}

Model* Attack::victim(bool precision)
{
    for (size_t index = 0; precision && index < m_models.size(); ++index) {
        if (m_models[index].isPrecisionTarget && m_models[index].wounds > 0)
            return &m_models[index];
    }
    while (m_firstAlive < m_models.size() && m_models[m_firstAlive].wounds <= 0)
        ++m_firstAlive;
    return m_firstAlive < m_models.size() ? &m_models[m_firstAlive] : nullptr;
}

const Model& Attack::asMet(const Gun* gun, const Model* model) const
{
    return gun && !gun->modelsMet.empty() ? gun->modelsMet[model - m_models.data()] : *model;
}

void Attack::rollSaves(size_t index, int dice, bool isCritical)
{
    std::array<int, 7> faces{};
    for (; dice > 0; --dice)
        m_eleventh ? void(++faces[d6()]) : save(index, d6(), isCritical);
    for (int face = 1; m_eleventh && face <= 6; ++face) {
        for (; faces[face] > 0; --faces[face])
            save(index, face, isCritical);
    }
}

void Attack::save(size_t index, int die, bool isCritical)
{
    const Gun& gun = m_guns[index];
    const Model* hurt = victim(gun.precision);
    if (!hurt)
        return;
    const Model& model = asMet(&gun, hurt);
    const int ap = gun.ap + (isCritical ? gun.criticalAp : 0);
    const int cover = m_needs[index].armourInCover && (model.save > 3 || ap > 0) ? 1 : 0;
    const auto fails = [&](int face) {
        return face == 1 || (face - ap + cover < model.save && face < model.invulnerable);
    };
    if ((model.rerollSaves == 'o' && die == 1) || (model.rerollSaves == 'f' && fails(die)))
        die = d6();
    if (fails(die))
        damage(index, isCritical);
}

void Attack::damage(size_t index, bool isCritical)
{
    const Gun& gun = m_guns[index];
    Model* hurt = victim(gun.precision);
    if (!hurt)
        return;
    const Model& model = asMet(&gun, hurt);
    const bool isDevastating = isCritical && gun.devastating;
    int rolled = roll(gun.damage);
    const bool isLow = 2 * rolled < gun.damage.count * (gun.damage.sides + 1) + 2 * gun.damage.plus;
    if ((gun.rerollDamage == 'o' && rolled == gun.damage.count + gun.damage.plus) ||
        (gun.rerollDamage == 'f' && isLow) || (gun.oneDamage && isLow && std::exchange(m_hasDamageReroll[index], 0)))
        rolled = roll(gun.damage);
    const int added = roll(m_needs[index].melta) + gun.damageModifier + (isCritical ? gun.criticalDamage : 0);
    int points = rolled + added;
    if ((model.halves || model.reduction > 0) && (!isDevastating || m_reducesDevastating)) {
        const double half = model.halves ? 0.5 : 1;
        const std::array orders{points * half - model.reduction, rolled * half + added - model.reduction,
                                (points - model.reduction) * half};
        points = int(std::ceil(orders[m_damageOrder]));
    }
    points = std::max(rolled == 0 ? 0 : 1, points);
    if (isDevastating && m_launch)
        return mortalWounds(points, &gun);
    const int shrug = isDevastating ? std::min(model.feelNoPain, model.feelNoPainMortal) : model.feelNoPain;
    for (int point = points; shrug < 7 && point > 0; --point)
        points -= d6() >= shrug ? 1 : 0;
    hurt->wounds = std::max(0, hurt->wounds - points);
}

void Attack::mortalWounds(int count, const Gun* gun)
{
    const bool precision = gun && gun->precision;
    for (; count > 0 && victim(precision); --count) {
        Model* hurt = victim(precision);
        const Model& model = asMet(gun, hurt);
        hurt->wounds -= d6() < std::min(model.feelNoPain, model.feelNoPainMortal) ? 1 : 0;
    }
}

void Attack::rollOnce()
{
    for (const std::vector<size_t>& pool : m_pools) {
        int toughness = m_toughness;
        const auto guards = [](const Model& model) { return !model.isCharacter && model.wounds > 0; };
        if (m_leaderToughness && &pool != &m_pools.front() && m_models.back().toughness > 0 &&
            std::ranges::none_of(m_models, guards))
            toughness = m_models.back().toughness;
        int normal = 0;
        const size_t gun = pool.front();
        for (const size_t member : pool)
            rollToWound(member, toughness, normal, m_waiting[gun]);
        m_hasDamageReroll[gun] = 1;
        rollSaves(gun, normal, false);
        if (!m_guns[gun].devastating && m_waiting[gun] > 0)
            rollSaves(gun, std::exchange(m_waiting[gun], 0), true);
        for (; m_eleventh && m_waiting[gun] > 0; --m_waiting[gun])
            damage(gun, true);
    }
    for (size_t gun = 0; gun < m_guns.size(); ++gun) {
        for (; m_waiting[gun] > 0; --m_waiting[gun])
            damage(gun, true);
    }
    mortalWounds(roll(m_mortalWounds), nullptr);
}

Attack::Tally Attack::run(int trials, std::uint64_t seed)
{
    m_state = seed;
    int whole = 0;
    for (const Model& model : m_fresh)
        whole += model.wounds;
    Tally tally{std::vector<double>(whole + 1), std::vector<double>(m_fresh.size() + 1)};
    for (int trial = 0; trial < trials; ++trial) {
        m_models = m_fresh;
        m_firstAlive = 0;
        rollOnce();
        int left = 0;
        int slain = 0;
        for (const Model& model : m_models) {
            left += model.wounds;
            slain += model.wounds == 0 ? 1 : 0;
        }
        tally.woundsLost[whole - left] += 1.0 / trials;
        tally.modelsSlain[slain] += 1.0 / trials;
    }
    return tally;
}

} // namespace simulator
