#include "rules/warhammer/effects/change.h"

#include "rules/warhammer/attack/attack.h"

namespace tableside::warhammer {
namespace {

// Each has its id, its label in a form and its summary, in which %1 is the amount. They are in the order of the enum.
struct ChangeWords {
    const char* id;
    Text label;
    Text summary;
};

const QList<ChangeWords>& changeWords()
{
    static const QList<ChangeWords> all{
        {"hit", Text::tr("Add to the Hit roll"), Text::tr("%1 to hit")},
        {"wound", Text::tr("Add to the Wound roll"), Text::tr("%1 to wound")},
        {"skill", Text::tr("Improve BS or WS"), Text::tr("%1 to skill")},
        {"attacks", Text::tr("Add to Attacks"), Text::tr("%1 A")},
        {"strength", Text::tr("Add to Strength"), Text::tr("%1 S")},
        {"ap", Text::tr("Improve AP"), Text::tr("%1 AP")},
        {"damage", Text::tr("Add to Damage"), Text::tr("%1 D")},
        {"toughness", Text::tr("Add to Toughness"), Text::tr("%1 T")},
        {"save", Text::tr("Improve the armour save"), Text::tr("%1 to the save")},
        {"wounds", Text::tr("Add to Wounds"), Text::tr("%1 W")},
        {"control", Text::tr("Add to OC"), Text::tr("%1 OC")},
        {"critical-ap", Text::tr("Improve AP on a critical wound"), Text::tr("%1 AP on a critical wound")},
        {"critical-damage", Text::tr("Add to Damage on a critical wound"), Text::tr("%1 D on a critical wound")},
        {"set-skill", Text::tr("Set BS or WS"), Text::tr("Hits on %1+")},
        {"set-attacks", Text::tr("Set Attacks"), Text::tr("A becomes %1")},
        {"set-strength", Text::tr("Set Strength"), Text::tr("S becomes %1")},
        {"set-ap", Text::tr("Set AP"), Text::tr("AP becomes %1")},
        {"set-damage", Text::tr("Set Damage"), Text::tr("D becomes %1")},
        {"set-toughness", Text::tr("Set Toughness"), Text::tr("T becomes %1")},
        {"set-save", Text::tr("Set the armour save"), Text::tr("%1+ save")},
        {"set-wounds", Text::tr("Set Wounds"), Text::tr("W becomes %1")},
        {"set-control", Text::tr("Set OC"), Text::tr("OC becomes %1")},
        {"critical-hit", Text::tr("Critical hits on"), Text::tr("Critical hits on %1+")},
        {"critical-wound", Text::tr("Critical wounds on"), Text::tr("Critical wounds on %1+")},
        {"invulnerable", Text::tr("Invulnerable"), Text::tr("%1+ invulnerable")},
        {"feel-no-pain", Text::tr("Feel No Pain"), Text::tr("Feel No Pain %1+")},
        {"feel-no-pain-mortal", Text::tr("Feel No Pain on mortal wounds"), Text::tr("Feel No Pain %1+ on mortals")},
        {"damage-reduction", Text::tr("Damage reduced by"), Text::tr("Damage reduced by %1")},
        {"ability", Text::tr("Gain a weapon ability")},
        {"reroll-hit-ones", Text::tr("Re-roll 1s to hit")},
        {"reroll-hits", Text::tr("Re-roll hits")},
        {"reroll-wound-ones", Text::tr("Re-roll 1s to wound")},
        {"reroll-wounds", Text::tr("Re-roll wounds")},
        {"reroll-damage-ones", Text::tr("Re-roll 1s for damage")},
        {"reroll-damage", Text::tr("Re-roll damage")},
        {"reroll-save-ones", Text::tr("Re-roll 1s to save")},
        {"reroll-saves", Text::tr("Re-roll saves")},
        {"reroll-one-hit", Text::tr("Re-roll one hit")},
        {"reroll-one-wound", Text::tr("Re-roll one wound")},
        {"reroll-one-damage", Text::tr("Re-roll one damage roll")},
        {"ignore-hit-modifiers", Text::tr("Ignore Hit modifiers")},
        {"ignore-skill-modifiers", Text::tr("Ignore BS and WS modifiers")},
        {"ignore-wound-modifiers", Text::tr("Ignore Wound modifiers")},
        {"halve-damage", Text::tr("Halve damage")},
        {"halve-control", Text::tr("Halve OC")},
        {"cover", Text::tr("Cover")},
        {"stealth", Text::tr("Stealth")}};
    return all;
}

} // namespace

const OneOf& Change::kinds()
{
    static const OneOf all{mapped(changeWords(), [](const ChangeWords& each) { return Option{each.id, each.label}; })};
    return all;
}

Text Change::summary() const
{
    ChangeWords said = changeWords()[int(what)];
    if (what >= What::Ability)
        return what == What::Ability ? Text(words) : said.label;
    const bool isAdded = what < What::SetSkill;
    const Text number = !words.isEmpty() ? Text(isAdded ? u'+' + words : words)
                        : isAdded        ? Text::signedNumber(amount)
                                         : Text(what == What::SetAp ? -amount : amount);
    return std::move(said.summary).with(number);
}

void Change::check() const
{
    using enum What;
    const Text label = kinds().labelOf(what);
    const bool takesDice = what == Attacks || what == Damage || what == SetAttacks || what == SetDamage;
    if (what == Ability && (words.trimmed().isEmpty() || !Abilities::read({words}).unknown.isEmpty()))
        throw Refusal(Text::tr("“%1” is not a weapon ability that Tableside knows.").with(words));
    if (what != Ability && !words.isEmpty()) {
        if (!takesDice)
            throw Refusal(Text::tr("“%1” takes no words or dice.").with(label));
        readRoll(Value(words, "words"), 1);
        return;
    }
    const bool isTargetNumber =
        what == SetSkill || what == SetSave || (what >= CriticalHitOn && what < DamageReduction);
    const bool mayBeZero = what == SetAp || what == SetDamage || what == SetControl;
    const int least = isTargetNumber ? 2 : mayBeZero ? 0 : 1;
    const int most = isTargetNumber ? 6 : 30;
    if (what < SetSkill && amount == 0)
        throw Refusal(Text::tr("“%1” needs a number other than 0.").with(label));
    if (what >= CriticalAp && what < Ability && (amount < least || amount > most))
        throw Refusal(Text::tr("“%1” needs a number from %2 to %3.").with(label, least, most));
}

} // namespace tableside::warhammer
