#include "rules/warhammer/attack/plan.h"

#include "rules/warhammer/attack/working.h"

namespace tableside::warhammer {
namespace {

bool firesBlind(const Weapon& weapon, const Attack& attack)
{
    return weapon.abilities.indirectFire && attack.situation.notVisible && !weapon.isMelee;
}

bool meetsCover(const Weapon& weapon, const Attack& attack)
{
    const bool isHidden = attack.situation.stealth && attack.edition.stealthIsCover;
    return !weapon.isMelee && !weapon.abilities.ignoresCover &&
           (attack.situation.cover || isHidden || firesBlind(weapon, attack));
}

bool forbidsHitRerolls(const Weapon& weapon, const Attack& attack)
{
    return !attack.edition.blindFireRerolls &&
           ((attack.situation.overwatch && !weapon.isMelee) || firesBlind(weapon, attack));
}

Test hitTest(const Weapon& weapon, const Attack& attack, Texts* reasons)
{
    const Edition& edition = attack.edition;
    const Situation& situation = attack.situation;
    const bool dropsPenalties = weapon.abilities.psychic && edition.psychicIgnoresPenalties;
    const auto felt = [&](int modifier) { return dropsPenalties ? std::max(0, modifier) : modifier; };
    const auto asSkill = [&](int skill) { return std::clamp(skill, 2, edition.worstSkill); };

    Working roll(asSkill(weapon.skill), reasons);
    roll.say([&] { return weapon.isMelee ? Text::tr("WS") : Text::tr("BS"); });
    const int skill = weapon.skill - felt(weapon.skillModifier);
    roll.setCharacteristic(asSkill(skill),
                           [&] { return Text::tr("%1 to skill").with(Text::signedNumber(weapon.skillModifier)); });
    if (edition.coverWorsensSkill && meetsCover(weapon, attack))
        roll.setCharacteristic(asSkill(skill - felt(-1)),
                               [&] { return situation.stealth ? Text::tr("Stealth") : Text::tr("Cover"); });

    roll.modify(felt(weapon.hitModifier),
                [&] { return Text::tr("%1 to hit").with(Text::signedNumber(weapon.hitModifier)); });
    if (situation.stealth && !edition.stealthIsCover && !weapon.isMelee)
        roll.modify(-1, [] { return Text::tr("Stealth"); });
    const bool isBraced = edition.heavyAllowsShortMove
                              ? (situation.stationary || situation.movedLittle) && !situation.overwatch
                              : situation.stationary;
    if (weapon.abilities.heavy && isBraced)
        roll.modify(1, [] { return Text::tr("Heavy"); });
    roll.makeCriticalOn(weapon.criticalHitOn,
                        [&] { return Text::tr("Critical on %1").with(needText(weapon.criticalHitOn)); });
    if (firesBlind(weapon, attack)) {
        const int lowest =
            situation.stationary && situation.spotter ? edition.spottedLowestHit : edition.indirectLowestHit;
        roll.modify(edition.indirectModifier, [] { return Text::tr("Indirect Fire"); });
        roll.failBelow(lowest, [&] { return Text::tr("Unseen, so 1–%1 fail").with(lowest - 1); });
    }
    if (situation.overwatch && !weapon.isMelee)
        roll.failBelow(6, [] { return Text::tr("Overwatch"); });
    const bool mayReroll = !forbidsHitRerolls(weapon, attack);
    return {roll.need(), roll.critical(), mayReroll ? weapon.rerollHits : Reroll::None};
}

int woundNeed(int strength, int toughness)
{
    if (strength >= 2 * toughness)
        return 2;
    if (2 * strength <= toughness)
        return 6;
    return strength > toughness ? 3 : strength == toughness ? 4 : 5;
}

Texts damageReasons(const Weapon& weapon, const Group& group, const Attack& attack)
{
    Texts reasons{Text::tr("D %1").with(textOf(weapon.damage))};
    if (attack.situation.halfRange && weapon.abilities.melta.most() > 0)
        reasons << Text::tr("%1: +%2").with(Text::tr("Melta"), textOf(weapon.abilities.melta));
    if (weapon.damageModifier > 0)
        reasons << Text::tr("%1: +%2").with(Text::tr("Modifier"), weapon.damageModifier);
    reasons << damageChanges(group, false, attack.edition);
    if (group.feelNoPain < impossible)
        reasons << Text::tr("%1: %2").with(Text::tr("Feel No Pain"), needText(group.feelNoPain));
    return reasons;
}

} // namespace

bool Test::rerolls(int die) const
{
    return die < std::array{1, 2, need, critical}[size_t(reroll)];
}

double Test::chanceOf(int face) const
{
    const int lowestKept = std::array{1, 2, need, critical}[size_t(reroll)];
    return chanceOnD6(std::max(face, lowestKept)) + (1 - chanceOnD6(lowestKept)) * chanceOnD6(face);
}

Handful& Handful::operator+=(const Roll& roll)
{
    fixed += roll.bonus;
    (roll.sides == 3 ? d3 : d6) += roll.count;
    return *this;
}

Distribution Handful::distribution() const
{
    const Distribution sixes = Roll{d6, 6, fixed}.distribution();
    return d3 == 0 ? sixes : sixes + Roll{d3, 3}.distribution();
}

Text Handful::text() const
{
    return Text::join({d6 > 0 ? textOf({d6, 6}) : Text(), d3 > 0 ? textOf({d3, 3}) : Text(),
                       fixed > 0 || isFixed() ? Text(fixed) : Text()},
                      "+");
}

const Group& Pool::firstGroupOf(const Target& target) const
{
    return target.groups[isPrecise ? precisionGroup(target) : 0];
}

bool Pool::rollsLike(const Pool& other) const
{
    const auto profile = [](const Pool& pool) {
        const Weapon& weapon = *pool.weapon;
        return std::tie(weapon.skill, weapon.strength, weapon.ap, weapon.damage, weapon.rerollDamage, weapon.isMelee,
                        pool.hit, pool.extraHits, pool.criticalsWound, pool.wound, pool.isDevastating, pool.isPrecise,
                        pool.addedDamage);
    };
    return profile(*this) == profile(other);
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

Test woundTest(const Weapon& weapon, int toughness, const Situation& situation, Texts* reasons)
{
    Working roll(woundNeed(weapon.strength, toughness), reasons);
    roll.say([&] { return Text::tr("S%1 against T%2").with(weapon.strength, toughness); });
    roll.modify(weapon.woundModifier,
                [&] { return Text::tr("%1 to wound").with(Text::signedNumber(weapon.woundModifier)); });
    if (weapon.abilities.lance && situation.charged)
        roll.modify(1, [] { return Text::tr("Lance"); });
    roll.makeCriticalOn(weapon.criticalWoundOn,
                        [&] { return Text::tr("Critical on %1").with(needText(weapon.criticalWoundOn)); });
    roll.makeCriticalOn(weapon.abilities.anti,
                        [&] { return Text::tr("Anti %1").with(needText(weapon.abilities.anti)); });
    if (reasons && weapon.abilities.twinLinked)
        *reasons << Text::tr("Twin-linked: re-roll");
    return {roll.need(), roll.critical(),
            weapon.abilities.twinLinked ? std::max(weapon.rerollWounds, Reroll::Failed) : weapon.rerollWounds};
}

Pool poolOf(const Weapon& weapon, const Attack& attack, Reasons* reasons)
{
    const Abilities& abilities = weapon.abilities;
    Pool pool{.weapon = &weapon,
              .attacks = attacksOf(weapon, attack, reasons ? &reasons->attacks : nullptr),
              .wound =
                  woundTest(weapon, attack.target.toughness, attack.situation, reasons ? &reasons->wound : nullptr),
              .isDevastating = abilities.devastating,
              .coverHelpsArmour = !attack.edition.coverWorsensSkill && meetsCover(weapon, attack),
              .isPrecise = abilities.precision && precisionGroup(attack.target) > 0,
              .addedDamage = attack.situation.halfRange ? abilities.melta : Roll()};
    pool.addedDamage.bonus += weapon.damageModifier;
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
        saveNeed(pool, pool.firstGroupOf(attack.target), &reasons->save);
        reasons->damage = damageReasons(weapon, pool.firstGroupOf(attack.target), attack);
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

int saveNeed(const Pool& pool, const Group& group, Texts* reasons)
{
    const int ap = pool.weapon->ap;
    const bool isCovered = pool.coverHelpsArmour && !(group.save <= 3 && ap == 0);
    const int armour = std::clamp(group.save + ap - (isCovered ? 1 : 0), 2, impossible);
    if (reasons) {
        *reasons << Text::tr("Sv %1 against AP %2: %3").with(needText(group.save), -ap, needText(group.save + ap));
        if (isCovered)
            *reasons << Text::tr("%1: %2").with(Text::tr("Cover"), needText(armour));
        else if (pool.coverHelpsArmour)
            *reasons << Text::tr("Cover does not help 3+ or better against AP 0");
        if (group.invulnerable < armour)
            *reasons << Text::tr("%1: %2").with(Text::tr("Invulnerable"), needText(group.invulnerable));
    }
    return std::min(armour, group.invulnerable);
}

int precisionGroup(const Target& target)
{
    const auto character = std::ranges::find_if(target.groups, &Group::isCharacter);
    return character == target.groups.end() ? -1 : int(character - target.groups.begin());
}

int hazardousTests(const Attack& attack)
{
    int tests = 0;
    for (const Weapon& weapon : attack.weapons)
        tests += weapon.abilities.hazardous ? weapon.models : 0;
    return tests;
}

} // namespace tableside::warhammer
