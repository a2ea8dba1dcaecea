#include "rules/warhammer/attack/track.h"

#include <cmath>

namespace tableside::warhammer {

double stepsOfDamage(const Pool& pool)
{
    const Roll& damage = pool.weapon->damage;
    const Roll& added = pool.addedDamage;
    if (damage.isFixed() && added.isFixed())
        return 30 + std::max(0, damage.most() + added.most()) / 4.0;
    const auto stepsToRoll = [](const Roll& roll) { return 100 + 100 * roll.count + 0.75 * roll.most() * roll.most(); };
    return stepsToRoll(damage) + stepsToRoll(added) +
           3.0 * (damage.most() - damage.least() + 1) * (added.most() - added.least() + 1);
}

Blow Blow::of(const Pool& pool, const Attack& attack, bool isDevastating, Effort& effort,
              const std::function<double(const Group&)>& lands)
{
    Blow blow{.isPrecise = pool.isPrecise, .rerollFlag = pool.rerollFlag};
    blow.losses.reserve(attack.target.groups.size());
    const int parts = pool.rerollFlag == 0 ? 1 : 3;
    std::optional<Distribution> damage;
    std::optional<SplitDamage> split;
    const Group* previous = nullptr;
    for (const Group& group : pool.groupsOf(attack.target)) {
        // Neighbouring groups seldom differ in what they do to damage, so it is seldom worked out again.
        if (!previous || previous->halvesDamage != group.halvesDamage ||
            previous->damageReduction != group.damageReduction) {
            // The funnel works a split out again, and has no allowance of its own.
            effort.spend((pool.rerollFlag == 0 ? 1 : 10) * stepsOfDamage(pool));
            damage = damageOf(pool, group, isDevastating, attack.edition);
            if (pool.rerollFlag != 0)
                split = splitDamageOf(pool, group, isDevastating, attack.edition);
        }
        previous = &group;
        const int feelNoPain = feelNoPainNeed(group, isDevastating);
        effort.spend(parts * (100 + damage->most() * (feelNoPain < impossible ? 3 + 0.75 * damage->most() : 3)));
        const double unsaved = lands(group);
        blow.losses.push_back(Loss::of(group, *damage, feelNoPain, unsaved, 1 - unsaved));
        if (split) {
            blow.keepingReroll.push_back(Loss::of(group, split->keepingReroll, feelNoPain, unsaved, 1 - unsaved));
            blow.spendingReroll.push_back(Loss::of(group, split->spendingReroll, feelNoPain, unsaved, 0));
        }
    }
    return blow;
}

double Blow::numbersHeld() const
{
    // Each loss is a vector, which the allocator pads.
    double numbers = 0;
    for (const Loss& loss : losses)
        numbers += 6 + 2 * double(loss.byWounds.capacity());
    return rerollFlag == 0 ? numbers : 3 * numbers;
}

Blow::Loss Blow::Loss::of(const Group& group, const Distribution& damage, int feelNoPain, double lands, double nothing)
{
    // Feel No Pain is rolled for all the damage, and only then is the excess lost.
    const std::optional<Distribution> felt =
        feelNoPain < impossible ? std::optional(damage.thinned(1 - chanceOnD6(feelNoPain))) : std::nullopt;
    const std::vector<double>& chances = felt ? felt->chances() : damage.chances();
    Loss loss{std::vector<Chance>(std::min<size_t>(chances.size(), group.wounds + 1))};
    double atLeast = 0;
    for (int lost = int(chances.size()) - 1; lost >= 0; --lost) {
        const double exactly = chances[lost] * lands + (lost == 0 ? nothing : 0);
        atLeast += exactly;
        if (lost <= group.wounds)
            loss.byWounds[lost] = {lost == group.wounds ? atLeast : exactly, atLeast};
    }
    return loss;
}

std::vector<Track::Aim> Track::lineOf(const Target& target, int onlyGroup, int withoutGroup)
{
    std::vector<Aim> line;
    line.reserve(target.woundsLeft() + 1);
    int slain = 0;
    for (int index = 0; index < int(target.groups.size()); ++index) {
        if (index == withoutGroup || (onlyGroup >= 0 && index != onlyGroup))
            continue;
        const Group& group = target.groups[index];
        for (int model = 0; model < group.models; ++model, ++slain) {
            for (int left = group.wounds - (model == 0 ? group.woundsLost : 0); left > 0; --left)
                line.push_back({index, left, 1, slain});
        }
    }
    line.push_back({.slain = slain});
    return line;
}

Track::Track(const Target& target, bool hasPrecision, int flags, Effort& effort)
    : m_target(target)
{
    for (int index = 0; index < int(target.groups.size()); ++index)
        m_lastBodyguard = target.groups[index].isCharacter ? m_lastBodyguard : index;
    const int character = hasPrecision ? precisionGroup(target) : -1;
    std::vector<Aim> rest = lineOf(target, -1, character);
    m_restStates = int(rest.size());
    if (flags > 0) {
        const double ofCharacter = hasPrecision ? target.groups[character].woundsLeft() + 1 : 1;
        // This refuses long before the number of layers could overflow.
        effort.hold(std::ldexp(8.0 * m_restStates * ofCharacter, flags));
        m_layers <<= flags;
    }
    if (!hasPrecision) {
        m_usual = std::move(rest);
        return;
    }
    const std::vector<Aim> own = lineOf(target, character, -1);
    // A state has two aims, and a few lists of chances are always in use.
    const size_t states = own.size() * rest.size();
    effort.hold(10.0 * double(states));
    effort.spend(30.0 * double(states));
    m_precise.reserve(states);
    m_usual.reserve(states);
    for (const Aim& onCharacter : own) {
        for (Aim onRest : rest) {
            const Aim precise{onCharacter.group, onCharacter.woundsLeft, m_restStates,
                              onCharacter.slain + onRest.slain};
            onRest.slain = precise.slain;
            const bool isAlive = precise.group >= 0;
            m_precise.push_back(isAlive ? precise : onRest);
            m_usual.push_back(isAlive && (onRest.group < 0 || onRest.group > character) ? precise : onRest);
        }
    }
}

Chances Track::untouched() const
{
    Chances chances(size());
    chances.front() = 1;
    return chances;
}

bool Track::hasOnlyCharactersAt(int state) const
{
    return std::max(0, groupAt(state, false)) > m_lastBodyguard;
}

// Wounds only move a state onward, so going backward lets it be done in place.
template <bool isInPlace>
int Track::move(double* from, double* to, const std::vector<Blow::Loss>& losses, bool isPrecise) const
{
    const Aim* aims = (isPrecise ? m_precise : m_usual).data();
    int steps = 0;
    // Neighbouring states mostly aim at the same group, so its loss is looked up only when that changes.
    int group = -1;
    int mostLost = 0;
    const Blow::Loss::Chance* loss = nullptr;
    for (int state = layerSize() - 2; state >= 0; --state) {
        const double chance = from[state];
        if (chance < negligible / 1000) {
            from[state] = 0;
            continue;
        }
        const Aim& aim = aims[state];
        if (aim.group != group || !loss) {
            group = aim.group;
            loss = losses[group].byWounds.data();
            mostLost = int(losses[group].byWounds.size()) - 1;
        }
        const int most = std::min(aim.woundsLeft, mostLost);
        steps += most + 4;
        double* next = to + state;
        *next = isInPlace ? chance * loss->exactly : *next + chance * loss->exactly;
        for (int lost = 1; lost < most; ++lost)
            *(next += aim.stride) += chance * loss[lost].exactly;
        if (most > 0)
            next[aim.stride] += chance * loss[most].atLeast;
    }
    return steps;
}

bool Track::strike(Chances& chances, const Blow& blow, Effort& effort) const
{
    if (m_layers == 1) {
        const int steps = move<true>(chances.data(), chances.data(), blow.losses, blow.isPrecise);
        effort.spend(steps + layerSize());
        return steps > 0;
    }
    double steps = 0;
    // The higher layers go first, so that a chance which moves up is not struck twice.
    for (int flags = m_layers - 1; flags >= 0; --flags) {
        double* layer = &chances[size_t(flags) * layerSize()];
        const bool hasReroll = (blow.rerollFlag & ~flags) != 0;
        if (hasReroll)
            steps += move<false>(layer, layer + ptrdiff_t(blow.rerollFlag) * layerSize(), blow.spendingReroll,
                                 blow.isPrecise);
        steps += move<true>(layer, layer, hasReroll ? blow.keepingReroll : blow.losses, blow.isPrecise);
    }
    effort.spend(steps + (blow.rerollFlag == 0 ? 1 : 1.5) * size() + 5 * m_layers);
    return steps > 0;
}

void Track::clearFlags(Chances& chances, int flags, Effort& effort) const
{
    if (flags == 0 || chances.empty())
        return;
    effort.spend(size());
    for (int layer = 1; layer < m_layers; ++layer) {
        for (int state = 0; (layer & flags) != 0 && state < layerSize(); ++state)
            chances[(layer & ~flags) * layerSize() + state] += std::exchange(chances[layer * layerSize() + state], 0);
    }
}

Distribution Track::woundsLost(const Chances& chances) const
{
    std::vector<double> lost(m_target.woundsLeft() + 1);
    for (int first = 0, ofCharacter = 0; first < layerSize(); first += m_restStates, ++ofCharacter) {
        for (int ofRest = 0; ofRest < m_restStates; ++ofRest)
            lost[ofCharacter + ofRest] += chances[first + ofRest];
    }
    return Distribution(std::move(lost));
}

Distribution Track::modelsSlain(const Chances& chances) const
{
    std::vector<double> slain(m_usual.back().slain + 1);
    for (int state = 0; state < layerSize(); ++state)
        slain[m_usual[state].slain] += chances[state];
    return Distribution(std::move(slain));
}

} // namespace tableside::warhammer
