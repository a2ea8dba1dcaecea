#include "rules/warhammer/squad/clash.h"

#include "rules/core/prompt.h"
#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {
namespace {

constexpr std::array grantable{
    "Lethal Hits", "Sustained Hits 1", "Sustained Hits 2", "Devastating Wounds", "Ignores Cover", "Lance", "Precision"};

Field stepsField(const char* key, const Text& label, int least, int most)
{
    QList<Option> options;
    for (int step = most; step >= least; --step)
        options << Option{step, Text::signedNumber(step)};
    return Field::choice(key, label, options, 0);
}

Field needField(const char* key, const Text& label, int usual)
{
    QList<Option> options;
    for (int need = usual; need >= 2; --need)
        options << Option{need, needText(need)};
    return Field::choice(key, label, options);
}

Field rerollField(const char* key, const Text& label, const Text& failed, bool hasCriticals)
{
    const QList<Option> options{{rerollIds[0], Text::tr("No")},
                                {rerollIds[1], Text::tr("1s")},
                                {rerollIds[2], failed},
                                {rerollIds[3], Text::tr("All but criticals")}};
    return Field::choice(key, label, options.first(hasCriticals ? 4 : 3));
}

QByteArray saveKey(qsizetype index)
{
    return "save" + QByteArray::number(index + 1);
}

// A rule that several parts of the squad have gets one switch: that of the first.
qsizetype switchOf(const ConditionalSave& save, const QList<ConditionalSave>& saves)
{
    const auto rule = [](const ConditionalSave& each) { return std::tie(each.kind, each.value, each.source); };
    return std::ranges::find(saves, rule(save), rule) - saves.begin();
}

Text switchLabel(const ConditionalSave& save)
{
    std::array labels{Text::tr("%1: %2 invulnerable"), Text::tr("%1: FNP %2"), Text::tr("%1: FNP %2 on mortals")};
    return std::move(labels[size_t(save.kind)]).with(save.source, needText(save.value));
}

Defence defenceWith(const Clash& clash, const Reader& options)
{
    QList<int> savesOn;
    const QList<ConditionalSave> saves = clash.defender.conditionalSaves();
    for (int index = 0; index < saves.size(); ++index) {
        if (options.json()[QLatin1String(saveKey(switchOf(saves[index], saves)))].toBool())
            savesOn << index;
    }
    Defence defence = Defence::of(clash.defender, clash.edition, savesOn);
    const int invulnerable = options["invulnerable"].toInt(2, impossible, impossible);
    const int feelNoPain = options["feelNoPain"].toInt(2, impossible, impossible);
    const int reduction = options["damageReduction"].toInt(0, largestCharacteristic, 0);
    const bool halves = options["halveDamage"].toBool(false);
    for (Group& group : defence.target.groups) {
        group.invulnerable = std::min(group.invulnerable, invulnerable);
        group.feelNoPain = std::min(group.feelNoPain, feelNoPain);
        group.damageReduction = reduction;
        group.halvesDamage = halves;
    }
    return defence;
}

// Each is a place in the arms and a count.
QList<std::pair<int, int>> weaponsUsed(const Clash& clash, const Value& given, const Attack& attack)
{
    QList<std::pair<int, int>> used;
    if (!given) {
        for (const int count : bestCounts(clash.attacker, clash.arms, attack))
            used.emplace_back(int(used.size()), count);
        return used;
    }
    QStringList keys;
    for (const Arm& arm : clash.arms)
        keys << arm.key;
    for (const Value& each : given.toList(200)) {
        const Reader weapon = each.toObject();
        const int index = weapon["name"].toIndex(keys);
        used.emplace_back(index, weapon["count"].toInt(0, 1000, clash.arms[index].carried));
    }
    return used;
}

int rolledStrength(const Arm& arm, const Reader& options)
{
    const Roll& dice = *arm.strengthDice;
    const int rolled = options["strengths"].toOptionalObject().json().value(arm.key).toInt();
    if (rolled < dice.least() || rolled > dice.most())
        throw Refusal(Text::tr("Roll the %1 for Strength first, and give the result.").with(textOf(dice)))
            .within(arm.key);
    return rolled;
}

} // namespace

Clash Clash::between(const Edition& edition, const Squad& attacker, const Squad& defender, bool isMelee)
{
    return {edition, attacker, defender, isMelee, armsOf(attacker, isMelee), false, 0, defender.allHave("Stealth")};
}

QList<Field> Clash::situationFields() const
{
    const auto any = [this](auto has) { return std::ranges::any_of(arms, has, &Arm::abilities); };
    QList<Field> fields;
    if (!isMelee)
        fields << Field::flag("cover", Text::tr("Cover"));
    if (any([](const Abilities& each) { return each.melta.most() + each.rapidFire.most() > 0; }))
        fields << Field::flag("halfRange", Text::tr("Half range"));
    if (any(&Abilities::heavy) || any(&Abilities::indirectFire))
        fields << Field::flag("stationary", Text::tr("Stationary"));
    if (any(&Abilities::heavy) && edition.heavyAllowsShortMove)
        fields << Field::flag("movedLittle", Text::tr("Moved up to 3″"));
    if (isMelee)
        fields << Field::flag("charged", Text::tr("Charged"));
    if (any(&Abilities::indirectFire))
        fields << Field::flag("notVisible", Text::tr("Unseen"));
    if (any(&Abilities::indirectFire) && edition.spottedLowestHit != edition.indirectLowestHit)
        fields << Field::flag("spotter", Text::tr("Spotter"));
    const QList<ConditionalSave> saves = defender.conditionalSaves();
    for (int index = 0; index < saves.size(); ++index) {
        if (switchOf(saves[index], saves) == index)
            fields << Field::flag(saveKey(index), switchLabel(saves[index]));
    }
    return fields;
}

QList<Field> Clash::modifierFields() const
{
    QList<Option> mortals;
    for (const QString amount : {"0", "1", "2", "3", "4", "5", "6", "D3", "D6", "D3+3", "2D6"})
        mortals << Option{amount, amount};
    QList<Option> gifts{{QString(), Text::tr("None")}};
    for (const QString ability : grantable)
        gifts << Option{ability, ability};
    QList<Field> fields{stepsField("hitModifier", Text::tr("To hit"), -2, 2),
                        stepsField("woundModifier", Text::tr("To wound"), -2, 2),
                        rerollField("rerollHits", Text::tr("Re-roll hits"), Text::tr("Failures"), true),
                        rerollField("rerollWounds", Text::tr("Re-roll wounds"), Text::tr("Failures"), true),
                        rerollField("rerollDamage", Text::tr("Re-roll damage"), Text::tr("Below average"), false),
                        needField("criticalHitOn", Text::tr("Critical hits"), 6),
                        needField("criticalWoundOn", Text::tr("Critical wounds"), 6),
                        Field::choice("gift", Text::tr("Extra ability"), gifts),
                        Field::choice("secondGift", Text::tr("Another"), gifts),
                        Field::choice("mortalWounds", Text::tr("Mortal wounds"), mortals),
                        stepsField("attacksModifier", Text::tr("Attacks"), -1, 3),
                        stepsField("skillModifier", Text::tr("Skill"), -2, 2),
                        stepsField("strengthModifier", Text::tr("Strength"), -2, 4),
                        stepsField("apModifier", Text::tr("Better AP"), -2, 2),
                        stepsField("damageModifier", Text::tr("Damage"), 0, 3),
                        needField("invulnerable", Text::tr("Invulnerable"), impossible),
                        needField("feelNoPain", Text::tr("Feel No Pain"), impossible),
                        Field::number("damageReduction", Text::tr("Damage reduced by"), 0, 3, 0),
                        Field::flag("halveDamage", Text::tr("Halve damage"))};
    if (!isMelee)
        fields << Field::flag("overwatch", Text::tr("Overwatch"));
    if (edition.lethalHitsAreOptional)
        fields << Field::flag("declineLethalHits", Text::tr("No Lethal Hits"));
    if (std::ranges::any_of(arms, &Abilities::precision, &Arm::abilities))
        fields << Field::flag("noPrecision", Text::tr("No Precision"));
    if (standsAlone)
        fields << edition.settingFields();
    return fields;
}

Text Clash::whyUnarmed() const
{
    if (attacker.models() == 0)
        return Text::tr("%1 has no model left.").with(attacker.name());
    if (attacker.gear().isEmpty())
        return Text::tr("%1 has no weapon statistics in its list. Fill them in under Armies.").with(attacker.name());
    if (!arms.isEmpty())
        return Text::tr("%1 has no weapon in use for this attack.").with(attacker.name());
    return (isMelee ? Text::tr("%1 has no melee weapon.") : Text::tr("%1 has no ranged weapon.")).with(attacker.name());
}

bool Clash::isAboutTarget(const QString& key)
{
    static const QStringList keys{"cover",      "notVisible",      "invulnerable",
                                  "feelNoPain", "damageReduction", "halveDamage"};
    return keys.contains(key) || key.startsWith(u"save");
}

Clash::Prepared Clash::prepare(const Reader& options) const
{
    Defence defence = defenceWith(*this, options);
    Attack attack{standsAlone ? Edition::read(Reader(merged(options.json(), {{"edition", edition.number}}))) : edition,
                  {},
                  std::move(defence.target),
                  Situation::read(options)};
    attack.situation.stealth = attack.situation.stealth || hasStealth;
    if (const Value mortalWounds = options["mortalWounds"])
        attack.mortalWounds = readRoll(mortalWounds, 0);
    QStringList gifts = QStringList{options["gift"].toString(QString()), options["secondGift"].toString(QString())};
    gifts.removeAll(QString());

    const auto step = [&](const char* key) { return options[key].toInt(-20, 20, 0); };
    for (const auto& [index, count] : weaponsUsed(*this, options["weapons"], attack)) {
        if (count == 0)
            continue;
        Weapon& weapon = attack.weapons.emplace_back(aimedAt(arms[index], count, attack.target, gifts));
        if (arms[index].strengthDice)
            weapon.strength = rolledStrength(arms[index], options);
        readModifiers(options, weapon);
        const bool isExempt = weapon.abilities.pistol || (weapon.abilities.psychic && edition.psychicIgnoresPenalties);
        weapon.hitModifier += isExempt ? std::max(0, hitModifier) : hitModifier;
        weapon.strength = std::max(1, weapon.strength + step("strengthModifier"));
        weapon.ap = std::max(0, weapon.ap + step("apModifier"));
        if (!weapon.abilities.extraAttacks)
            weapon.attacks.bonus =
                std::max(weapon.attacks.isFixed() ? 1 : 0, weapon.attacks.bonus + step("attacksModifier"));
        weapon.abilities.precision = weapon.abilities.precision && !options["noPrecision"].toBool(false);
    }
    attack.checkLimits();
    return {std::move(attack), std::move(defence.lines)};
}

Squad Clash::defenderAfter(const Casualties& casualties, const Reader& options) const
{
    Squad after = defender;
    const QList<QList<int>> lines = prepare(options).lines;
    for (int group = 0; group < lines.size(); ++group)
        after.takeWounds(casualties.lostBy(group), lines[group]);
    return after;
}

QJsonArray weaponsJson(const std::vector<Weapon>& weapons)
{
    QJsonArray list;
    for (const Weapon& weapon : weapons)
        list << QJsonObject{{"name", weapon.name}, {"count", weapon.models}};
    return list;
}

} // namespace tableside::warhammer
