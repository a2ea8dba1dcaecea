#include "rules/warhammer/attack/attack.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/army/army.h"
#include "rules/warhammer/attack/modifiers.h"
#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {
namespace {

constexpr int mostModels = 1000;
constexpr int mostAttackDice = 5000;
constexpr int mostTargetWounds = 2000;

Group readGroup(const Reader& fields, const Group& ofTheUnit)
{
    Group group{.name = fields["name"].toString(QString()),
                .models = fields["models"].toInt(1, mostModels),
                .wounds = readPrinted(fields["W"], 1, largestCharacteristic)};
    const Value save = fields["Sv"];
    group.save = save.json().isUndefined() ? save.toInt(2, impossible) : readPrinted(save, 2, impossible, impossible);
    group.invulnerable = readPrinted(fields["invulnerable"], 2, impossible, impossible);
    group.feelNoPain = readPrinted(fields["feelNoPain"], 2, impossible, impossible);
    group.feelNoPainMortal = readPrinted(fields["feelNoPainMortal"], 2, impossible, impossible);
    group.woundsLost = fields["woundsLost"].toInt(0, group.wounds - 1, 0);
    group.damageReduction = fields["damageReduction"].toInt(0, largestCharacteristic, ofTheUnit.damageReduction);
    group.halvesDamage = fields["halveDamage"].toBool(ofTheUnit.halvesDamage);
    group.isCharacter = fields["character"].toBool(false);
    group.toughness = readPrinted(fields["T"], 1, largestCharacteristic, 0);
    if (const Value rerollSaves = fields["rerollSaves"])
        group.rerollSaves = rerollSaves.toEnum<Reroll>(std::span(rerollIds).first(3));
    // A profile copied from an army list brings these along.
    fields.allow({"M", "Ld", "OC"});
    return group;
}

Target readTarget(const Reader& fields)
{
    Target target{readPrinted(fields["T"], 1, largestCharacteristic), readWords(fields["keywords"])};
    const Group ofTheUnit{.damageReduction = fields["damageReduction"].toInt(0, largestCharacteristic, 0),
                          .halvesDamage = fields["halveDamage"].toBool(false)};
    const Value groups = fields["groups"];
    for (const Value& group : groups.toList(mostModels))
        target.groups.push_back(readGroup(group.toObject(), ofTheUnit));
    if (target.groups.empty())
        groups.refuse(Text::tr("The target needs at least one group of models."));
    fields.allow({"name"});
    return target;
}

} // namespace

QStringList readWords(const Value& list)
{
    if (list.json().isString())
        return mapped(list.toString().split(u','), [](const QString& word) { return word.trimmed(); });
    return mapped(list.toOptionalList(200), [](const Value& word) { return word.toString(200); });
}

Roll readRoll(const Value& value, int least)
{
    const std::optional<Roll> roll = Roll::parse(nameKey(value.json().toVariant().toString()).toStdString());
    if (!roll || roll->least() < least || roll->most() > largestCharacteristic)
        value.refuseAsNot(
            Text::tr("a number, or dice such as 2D6+1, from %1 to %2").with(least, largestCharacteristic));
    return *roll;
}

Weapon readWeapon(const Reader& fields, const QStringList& targetKeywords)
{
    const Value strength = fields["S"];
    if (const std::optional<Roll> roll = Roll::parse(strength.json().toString().toStdString());
        roll && !roll->isFixed())
        strength.refuse(Text::tr("Roll the %1 for Strength first, and give the result.").with(textOf(*roll)));
    Weapon weapon{.name = fields["name"].toString(QString()),
                  .models = fields["models"].toInt(0, mostModels, 1),
                  .attacks = readRoll(fields["A"], 0),
                  .strength = readPrinted(strength, 1, largestCharacteristic),
                  .ap = std::abs(readPrinted(fields["AP"], -largestCharacteristic, largestCharacteristic, 0)),
                  .damage = readRoll(fields["D"], 0),
                  .isMelee = fields["melee"].toBool(false),
                  .abilities = Abilities::read(readWords(fields["abilities"]), targetKeywords)};
    const Value skill = fields["skill"];
    if (readPrinted(skill, 1, impossible, 0) == 0 && !weapon.abilities.torrent)
        skill.refuseAsNot(Text::tr("a number such as 3+, since the weapon has no Torrent"));
    weapon.skill = readPrinted(skill, 1, impossible, impossible);
    read<WeaponModifiers>(fields).applyTo(weapon);
    weapon.criticalWoundAp =
        std::abs(readPrinted(fields["criticalWoundAP"], -largestCharacteristic, largestCharacteristic, 0));
    weapon.criticalWoundDamage = readPrinted(fields["criticalWoundDamage"], 0, largestCharacteristic, 0);
    constexpr std::array rolls{"hit", "wound", "damage"};
    const std::array flags{&weapon.rerollsOneHit, &weapon.rerollsOneWound, &weapon.rerollsOneDamage};
    for (const Value& roll : fields["rerollOne"].toOptionalList(int(rolls.size())))
        *flags[roll.toEnum<size_t>(rolls)] = true;
    // A weapon copied from an army list brings these along.
    fields.allow({"range", "modeOf"});
    return weapon;
}

Situation Situation::read(const Reader& fields)
{
    const auto flag = [&](const char* key) { return fields[key].toBool(false); };
    return {flag("cover"),      flag("halfRange"), flag("stationary"), flag("movedLittle"), flag("charged"),
            flag("notVisible"), flag("spotter"),   flag("overwatch"),  flag("stealth"),     flag("longRange")};
}

Attack Attack::read(const Reader& fields)
{
    const Value mortalWounds = fields["mortalWounds"];
    std::vector<Reader> weapons;
    for (const Value& weapon :
         mortalWounds ? fields["weapons"].toOptionalList(mostModels) : fields["weapons"].toList(mostModels))
        weapons.push_back(weapon.toObject());
    Attack attack{tableside::read<EditionSettings>(fields).edition(), {}, readTarget(fields["target"].toObject())};
    attack.mortalWounds = mortalWounds ? readRoll(mortalWounds, 0) : Roll();
    for (const Reader& weapon : weapons)
        attack.weapons.push_back(readWeapon(weapon, attack.target.keywords));
    attack.situation = Situation::read(fields["situation"].toOptionalObject());
    fields.allow({"damageOrder", "reduceDevastating", "leaderToughness"});
    const StrayKeys strays = fields.strayKeys();
    refuseMisspelt(strays);
    attack.ignoredFields = pathsOf(strays);
    attack.checkLimits();
    return attack;
}

void Attack::checkLimits() const
{
    if (target.models() > mostModels)
        throw Refusal(Text::tr("The target has %1 models, and the limit is %2.").with(target.models(), mostModels));
    if (target.woundsLeft() > mostTargetWounds)
        throw Refusal(
            Text::tr("The target has %1 wounds, and the limit is %2.").with(target.woundsLeft(), mostTargetWounds));
    int attackDice = 0;
    for (const Weapon& weapon : weapons) {
        attackDice += attacksOf(weapon, *this).most();
        if (attackDice > mostAttackDice)
            throw Refusal(Text::tr("The weapons can make more than the limit of %1 attack dice.").with(mostAttackDice));
    }
}

QStringList Attack::ignoredAbilities() const
{
    QStringList all;
    for (const Weapon& weapon : weapons)
        all += weapon.abilities.unknown;
    all.removeDuplicates();
    return all;
}

Text textOf(const Roll& roll)
{
    return QString::fromStdString(roll.toString());
}

Text needText(int need)
{
    return need >= impossible ? QStringLiteral("–") : QString::number(need) + u'+';
}

} // namespace tableside::warhammer
