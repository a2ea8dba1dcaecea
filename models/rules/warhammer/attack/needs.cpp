#include "rules/warhammer/attack/needs.h"

#include "rules/warhammer/attack/working.h"

namespace tableside::warhammer {
namespace {

int woundNeed(int strength, int toughness)
{
    if (strength >= 2 * toughness)
        return 2;
    if (2 * strength <= toughness)
        return 6;
    return strength > toughness ? 3 : strength == toughness ? 4 : 5;
}

void explainSingleReroll(const Test& test, Texts* reasons)
{
    if (reasons && test.chanceToWantOne() > 0)
        *reasons << Text::tr("One failed die is re-rolled");
}

} // namespace

double Test::chanceOf(int face) const
{
    return chanceOnD6(std::max(face, lowestKept())) + (1 - chanceOnD6(lowestKept())) * chanceOnD6(face);
}

bool firesBlind(const Weapon& weapon, const Attack& attack)
{
    return weapon.abilities.indirectFire && attack.situation.notVisible && !weapon.isMelee;
}

bool meetsCover(const Weapon& weapon, const Attack& attack)
{
    const bool isHidden = (attack.situation.stealth || weapon.meetsStealth) && attack.edition.stealthIsCover;
    return !weapon.isMelee && !weapon.abilities.ignoresCover &&
           (attack.situation.cover || weapon.meetsCover || isHidden || firesBlind(weapon, attack));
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
    const bool isPsychic = weapon.abilities.psychic && edition.psychicIgnoresPenalties;
    const bool ignoresSkill = isPsychic || weapon.ignoresSkillModifiers;
    const bool ignoresRoll = isPsychic || weapon.ignoresHitModifiers;
    const bool isStealthy = situation.stealth || weapon.meetsStealth;
    const auto asSkill = [&](int skill) { return std::clamp(skill, 2, edition.worstSkill); };

    Working roll(asSkill(weapon.skill), reasons);
    roll.say([&] { return weapon.isMelee ? Text::tr("WS") : Text::tr("BS"); });
    int skill = weapon.skill;
    const auto modifySkill = [&](int amount, const auto& name) {
        skill -= roll.unlessIgnored(ignoresSkill, amount, name);
        roll.setCharacteristic(asSkill(skill), name);
    };
    modifySkill(weapon.skillModifier,
                [&] { return Text::tr("%1 to skill").with(Text::signedNumber(weapon.skillModifier)); });
    if (edition.coverWorsensSkill && meetsCover(weapon, attack))
        modifySkill(-1, [&] { return isStealthy ? Text::tr("Stealth") : Text::tr("Cover"); });

    roll.modify(
        weapon.hitModifier, [&] { return Text::tr("%1 to hit").with(Text::signedNumber(weapon.hitModifier)); },
        ignoresRoll);
    if (isStealthy && !edition.stealthIsCover && !weapon.isMelee)
        roll.modify(
            -1, [] { return Text::tr("Stealth"); }, ignoresRoll);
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
        roll.modify(
            edition.indirectModifier, [] { return Text::tr("Indirect Fire"); }, ignoresRoll);
        roll.failBelow(lowest, [&] { return Text::tr("Unseen, so 1–%1 fail").with(lowest - 1); });
    }
    if (situation.overwatch && !weapon.isMelee)
        roll.failBelow(6, [] { return Text::tr("Overwatch"); });
    // Only a successful roll converts, so this comes after all that changes the need.
    if (weapon.abilities.conversion && situation.longRange) {
        const int face = std::max(4, roll.need());
        roll.makeCriticalOn(face, [&] { return Text::tr("Conversion, critical on %1").with(needText(face)); });
    }
    if (forbidsHitRerolls(weapon, attack))
        return {roll.need(), roll.critical()};
    const Test test{roll.need(), roll.critical(), weapon.rerollHits, weapon.rerollsOneHit};
    explainSingleReroll(test, reasons);
    return test;
}

Test woundTest(const Weapon& weapon, int toughness, const Situation& situation, Texts* reasons)
{
    toughness = std::max(1, toughness + weapon.toughnessModifier);
    Working roll(woundNeed(weapon.strength, toughness), reasons);
    roll.say([&] { return Text::tr("S%1 against T%2").with(weapon.strength, toughness); });
    roll.modify(
        weapon.woundModifier, [&] { return Text::tr("%1 to wound").with(Text::signedNumber(weapon.woundModifier)); },
        weapon.ignoresWoundModifiers);
    if (weapon.abilities.lance && situation.charged)
        roll.modify(1, [] { return Text::tr("Lance"); });
    roll.makeCriticalOn(weapon.criticalWoundOn,
                        [&] { return Text::tr("Critical on %1").with(needText(weapon.criticalWoundOn)); });
    roll.makeCriticalOn(weapon.abilities.anti,
                        [&] { return Text::tr("Anti %1").with(needText(weapon.abilities.anti)); });
    if (reasons && weapon.abilities.twinLinked)
        *reasons << Text::tr("Twin-linked: re-roll");
    const Test test{roll.need(), roll.critical(),
                    weapon.abilities.twinLinked ? std::max(weapon.rerollWounds, Reroll::Failed) : weapon.rerollWounds,
                    weapon.rerollsOneWound};
    explainSingleReroll(test, reasons);
    return test;
}

} // namespace tableside::warhammer
