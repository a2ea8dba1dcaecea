#include "rules/warhammer/attack/plan.h"

#include "rules/warhammer/attack/needs.h"

namespace tableside::warhammer {
namespace {

Texts saveReasons(const Pool& pool, const Group& group)
{
    Texts reasons;
    saveOf(pool, group, &reasons);
    if (const Pool criticals = pool.ofCriticalWounds(); criticals.addedAp > 0 && !pool.isDevastating)
        reasons << Text::tr("A critical wound has AP %1: %2")
                       .with(-pool.weapon->ap - criticals.addedAp, needText(saveNeed(criticals, group)));
    return reasons;
}

Texts damageReasons(const Pool& pool, const Group& group, const Attack& attack)
{
    const Weapon& weapon = *pool.weapon;
    Texts reasons{Text::tr("D %1").with(textOf(weapon.damage))};
    if (pool.rerollsOneDamage)
        reasons << Text::tr("The first roll below average is re-rolled");
    if (attack.situation.halfRange && weapon.abilities.melta.most() > 0)
        reasons << Text::tr("%1: +%2").with(Text::tr("Melta"), textOf(weapon.abilities.melta));
    if (weapon.damageModifier != 0)
        reasons << Text::tr("%1: %2").with(Text::tr("Modifier"), Text::signedNumber(weapon.damageModifier));
    if (weapon.criticalWoundDamage > 0)
        reasons << Text::tr("%1: +%2").with(Text::tr("Critical wounds"), weapon.criticalWoundDamage);
    reasons << damageChanges(group, false, attack.edition);
    if (group.feelNoPain < impossible)
        reasons << Text::tr("%1: %2").with(Text::tr("Feel No Pain"), needText(group.feelNoPain));
    return reasons;
}

} // namespace

Pool Pool::ofCriticalWounds() const
{
    Pool criticals = *this;
    criticals.addedAp += weapon->criticalWoundAp;
    criticals.addedDamage.bonus += weapon->criticalWoundDamage;
    return criticals;
}

const Group& Pool::firstGroupOf(const Target& target) const
{
    return groupsOf(target)[isPrecise ? precisionGroup(target) : 0];
}

bool Pool::rollsLike(const Pool& other) const
{
    const auto profile = [](const Pool& pool) {
        const Weapon& weapon = *pool.weapon;
        return std::tie(weapon.skill, weapon.strength, weapon.ap, weapon.damage, weapon.rerollDamage, weapon.isMelee,
                        pool.hit, pool.extraHits, pool.criticalsWound, pool.wound, pool.isDevastating, pool.isPrecise,
                        pool.addedDamage, weapon.criticalWoundAp, weapon.criticalWoundDamage,
                        weapon.ignoresHitModifiers, weapon.ignoresSkillModifiers, weapon.ignoresWoundModifiers,
                        weapon.groupsMet, weapon.toughnessModifier, weapon.meetsCover, weapon.meetsStealth);
    };
    // A single re-roll is for the weapon's own dice, so they cannot be mixed with another's.
    const auto rollsAlone = [](const Weapon& one) {
        return one.rerollsOneHit || one.rerollsOneWound || one.rerollsOneDamage;
    };
    return profile(*this) == profile(other) && !rollsAlone(*weapon) && !rollsAlone(*other.weapon);
}

Handful attacksOf(const Weapon& weapon, const Attack& attack, Texts* reasons)
{
    const Abilities& abilities = weapon.abilities;
    Handful attacks;
    const auto add = [&](const Roll& each, const auto& name) {
        attacks += each.times(weapon.models);
        if (reasons && each.most() > 0)
            *reasons << Text::tr("%1: %2").with(name(), attacks.text());
    };
    if (abilities.torrent && firesBlind(weapon, attack) && !attack.edition.torrentFiresIndirectly) {
        if (reasons)
            *reasons << Text::tr("Torrent cannot fire at an unseen target");
        return attacks;
    }
    add(weapon.attacks, [&] { return Text::tr("%1 × A %2").with(weapon.models, textOf(weapon.attacks)); });
    if (attack.situation.halfRange)
        add(abilities.rapidFire, [] { return Text::tr("Rapid Fire"); });
    if (const int perFive = abilities.blast + (weapon.isMelee ? abilities.cleave : 0); perFive > 0) {
        const int models = attack.target.models();
        add(Roll::fixed(perFive * (models / 5)), [&] {
            return abilities.blast > 0 ? Text::tr("Blast into %1 models").with(models)
                                       : Text::tr("Cleave into %1 models").with(models);
        });
    }
    return attacks;
}

Pool poolOf(const Weapon& weapon, const Attack& attack, Reasons* reasons)
{
    const Abilities& abilities = weapon.abilities;
    if (reasons && weapon.sources)
        *reasons = *weapon.sources;
    Pool pool{.weapon = &weapon,
              .attacks = attacksOf(weapon, attack, reasons ? &reasons->attacks : nullptr),
              .wound =
                  woundTest(weapon, attack.target.toughness, attack.situation, reasons ? &reasons->wound : nullptr),
              .isDevastating = abilities.devastating,
              .coverHelpsArmour = !attack.edition.coverWorsensSkill && meetsCover(weapon, attack),
              .isPrecise = abilities.precision && precisionGroup(attack.target) > 0,
              .addedDamage = attack.situation.halfRange ? abilities.melta : Roll()};
    pool.addedDamage.bonus += weapon.damageModifier;
    pool.rerollsOneDamage = weapon.rerollsOneDamage && (wantsOneDamageReroll(weapon, weapon.damage.least()) ||
                                                        wantsOneDamageReroll(weapon, weapon.damage.least() + 1));
    if (!abilities.torrent) {
        pool.hit = hitTest(weapon, attack, reasons ? &reasons->hit : nullptr);
        pool.forbidsHitRerolls = forbidsHitRerolls(weapon, attack);
        pool.extraHits = abilities.sustainedHits;
        pool.criticalsWound =
            abilities.lethalHits && !(weapon.declinesLethalHits && attack.edition.lethalHitsAreOptional);
    } else if (reasons) {
        reasons->hit << Text::tr("Torrent: every attack hits");
    }
    if (reasons) {
        reasons->save << saveReasons(pool, pool.firstGroupOf(attack.target));
        reasons->damage << damageReasons(pool, pool.firstGroupOf(attack.target), attack);
    }
    return pool;
}

std::vector<Pool> poolsOf(const Attack& attack)
{
    std::vector<Pool> pools;
    pools.reserve(attack.weapons.size());
    for (const Weapon& weapon : attack.weapons) {
        const Pool pool = poolOf(weapon, attack);
        if (pool.attacks.most() == 0)
            continue;
        const auto alike = attack.edition.poolsWeapons
                               ? std::ranges::find_if(pools, std::bind_front(&Pool::rollsLike, &pool))
                               : pools.end();
        if (alike == pools.end()) {
            pools.push_back(pool);
        } else {
            alike->attacks += Roll{pool.attacks.d6, 6, pool.attacks.fixed};
            alike->attacks += Roll{pool.attacks.d3, 3};
        }
    }
    return pools;
}

int toughnessOfLeaders(const Attack& attack)
{
    int highest = 0;
    for (const Group& group : attack.target.groups)
        highest = std::max(highest, group.isCharacter ? group.toughness : 0);
    return attack.edition.leaderLendsToughness && highest > 0 ? highest : attack.target.toughness;
}

int precisionGroup(const Target& target)
{
    const auto character = std::ranges::find_if(target.groups, &Group::isCharacter);
    return character == target.groups.end() ? -1 : int(character - target.groups.begin());
}

int hazardousTests(const Attack& attack)
{
    return sumOf(attack.weapons, [](const Weapon& weapon) { return weapon.abilities.hazardous ? weapon.models : 0; });
}

} // namespace tableside::warhammer
