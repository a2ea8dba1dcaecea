#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {
namespace {

bool firesBlind(const Weapon& weapon, const Attack& attack)
{
    return weapon.abilities.indirectFire && attack.situation.notVisible && !weapon.isMelee;
}

bool meetsCover(const Weapon& weapon, const Attack& attack)
{
    return !weapon.isMelee && !weapon.abilities.ignoresCover && (attack.situation.cover || firesBlind(weapon, attack));
}

// Works a need out step by step, and says each step where someone is listening.
class Working
{
public:
    Working(int characteristic, Texts* reasons)
        : m_characteristic(characteristic)
        , m_reasons(reasons)
    {
    }

    // A natural 1 fails, a critical succeeds, and all modifiers together count for 1 at most.
    int need() const
    {
        return std::max(m_lowest, std::min(m_critical, m_characteristic - std::clamp(m_modifier, -1, 1)));
    }
    int critical() const { return std::max(m_lowest, m_critical); }

    template <typename Name>
    void say(Name name) const
    {
        if (m_reasons)
            *m_reasons << Text::tr("%1: %2").with(name(), needText(need()));
    }
    template <typename Name>
    void change(int& part, int value, Name name)
    {
        if (std::exchange(part, value) != value)
            say(name);
    }
    template <typename Name>
    void setCharacteristic(int value, Name name)
    {
        change(m_characteristic, value, name);
    }
    template <typename Name>
    void modify(int amount, Name name)
    {
        change(m_modifier, m_modifier + amount, name);
    }
    template <typename Name>
    void makeCriticalOn(int face, Name name)
    {
        change(m_critical, std::min(m_critical, face), name);
    }
    template <typename Name>
    void failBelow(int face, Name name)
    {
        change(m_lowest, std::max(m_lowest, face), name);
    }

private:
    int m_characteristic;
    int m_modifier = 0;
    int m_critical = 6;
    int m_lowest = 2;
    Texts* m_reasons;
};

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
        roll.setCharacteristic(asSkill(skill - felt(-1)), [] { return Text::tr("Cover"); });

    roll.modify(felt(weapon.hitModifier),
                [&] { return Text::tr("%1 to hit").with(Text::signedNumber(weapon.hitModifier)); });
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
    const bool isOverwatch = situation.overwatch && !weapon.isMelee;
    if (isOverwatch)
        roll.failBelow(6, [] { return Text::tr("Overwatch"); });
    const bool mayReroll = edition.blindFireRerolls || !(isOverwatch || firesBlind(weapon, attack));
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

bool Pool::rollsLike(const Pool& other) const
{
    const auto profile = [](const Pool& pool) {
        const Weapon& weapon = *pool.weapon;
        return std::tie(weapon.skill, weapon.strength, weapon.ap, weapon.damage, weapon.rerollDamage, weapon.isMelee,
                        pool.hit, pool.extraHits, pool.criticalsWound, pool.wound, pool.isDevastating, pool.isPrecise,
                        pool.melta);
    };
    return profile(*this) == profile(other);
}

Handful attacksOf(const Weapon& weapon, const Attack& attack)
{
    const Abilities& abilities = weapon.abilities;
    Handful attacks;
    if (abilities.torrent && firesBlind(weapon, attack) && !attack.edition.torrentFiresIndirectly)
        return attacks;
    attacks += weapon.attacks.times(weapon.models);
    if (attack.situation.halfRange)
        attacks += abilities.rapidFire.times(weapon.models);
    if (const int perFive = abilities.blast + (weapon.isMelee ? abilities.cleave : 0); perFive > 0)
        attacks.fixed += weapon.models * perFive * (attack.target.models() / 5);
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
    return {roll.need(), roll.critical(),
            weapon.abilities.twinLinked ? std::max(weapon.rerollWounds, Reroll::Failed) : weapon.rerollWounds};
}

Pool poolOf(const Weapon& weapon, const Attack& attack, Reasons* reasons)
{
    const Abilities& abilities = weapon.abilities;
    Pool pool{.weapon = &weapon,
              .attacks = attacksOf(weapon, attack),
              .wound =
                  woundTest(weapon, attack.target.toughness, attack.situation, reasons ? &reasons->wound : nullptr),
              .isDevastating = abilities.devastating,
              .coverHelpsArmour = !attack.edition.coverWorsensSkill && meetsCover(weapon, attack),
              .isPrecise = abilities.precision && precisionGroup(attack.target) > 0,
              .melta = attack.situation.halfRange ? abilities.melta : Roll()};
    if (!abilities.torrent) {
        pool.hit = hitTest(weapon, attack, reasons ? &reasons->hit : nullptr);
        pool.extraHits = abilities.sustainedHits;
        pool.criticalsWound =
            abilities.lethalHits && !(weapon.declinesLethalHits && attack.edition.lethalHitsAreOptional);
    } else if (reasons) {
        reasons->hit << Text::tr("Torrent: every attack hits");
    }
    if (reasons)
        saveNeed(pool, attack.target.groups[pool.isPrecise ? precisionGroup(attack.target) : 0], &reasons->save);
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
        if (group.invulnerable < armour)
            *reasons << Text::tr("%1: %2").with(Text::tr("Invulnerable"), needText(group.invulnerable));
    }
    return std::min(armour, group.invulnerable);
}

bool rerollsDamage(const Weapon& weapon, int rolled)
{
    if (weapon.rerollDamage == Reroll::None || weapon.damage.isFixed())
        return false;
    return weapon.rerollDamage == Reroll::Ones ? rolled == weapon.damage.least() : rolled < weapon.damage.mean();
}

int damageDealt(int rolled, int melta, const Group& group, bool isDevastating, const Edition& edition)
{
    if (isDevastating && !edition.devastatingIsReduced)
        return rolled + melta;
    const auto halved = [&](int damage) { return group.halvesDamage ? (damage + 1) / 2 : damage; };
    const int reduction = group.damageReduction;
    const std::array inEachOrder{halved(rolled + melta) - reduction, halved(rolled) + melta - reduction,
                                 halved(rolled + melta - reduction)};
    return std::max(rolled == 0 ? 0 : 1, inEachOrder[size_t(edition.damageOrder)]);
}

Distribution damageOf(const Pool& pool, const Group& group, bool isDevastating, const Edition& edition)
{
    const Weapon& weapon = *pool.weapon;
    const auto dealt = [&](int rolled, int melta) { return damageDealt(rolled, melta, group, isDevastating, edition); };
    if (weapon.damage.isFixed() && pool.melta.isFixed())
        return Distribution::constant(dealt(weapon.damage.bonus, pool.melta.bonus));

    const Distribution rolls =
        weapon.damage.distribution().rerolled([&](int rolled) { return rerollsDamage(weapon, rolled); });
    const Distribution melta = pool.melta.distribution();
    std::vector<double> chances(dealt(rolls.most(), melta.most()) + 1);
    for (int rolled = weapon.damage.least(); rolled <= rolls.most(); ++rolled) {
        for (int extra = pool.melta.least(); extra <= melta.most(); ++extra)
            chances[dealt(rolled, extra)] += rolls[rolled] * melta[extra];
    }
    return Distribution(std::move(chances));
}

int feelNoPainNeed(const Group& group, bool isMortal)
{
    return isMortal ? std::min(group.feelNoPain, group.feelNoPainMortal) : group.feelNoPain;
}

int precisionGroup(const Target& target)
{
    const auto character = std::ranges::find_if(target.groups, &Group::isCharacter);
    return character == target.groups.end() ? -1 : int(character - target.groups.begin());
}

void applyStealth(Attack& attack)
{
    attack.situation.cover = attack.situation.cover || attack.edition.stealthIsCover;
    for (Weapon& weapon : attack.weapons)
        weapon.hitModifier -= weapon.isMelee || attack.edition.stealthIsCover ? 0 : 1;
}

int hazardousTests(const Attack& attack)
{
    int tests = 0;
    for (const Weapon& weapon : attack.weapons)
        tests += weapon.abilities.hazardous ? weapon.models : 0;
    return tests;
}

} // namespace tableside::warhammer
