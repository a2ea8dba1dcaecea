#include "rules/warhammer/typed/typed_attack.h"

#include "rules/core/prompt.h"
#include "rules/core/spelling.h"
#include "rules/warhammer/attack/attack.h"

namespace tableside::warhammer {
namespace {

QJsonValue typedJson(const QString& value)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    return isNumber ? QJsonValue(number) : value == u"true" ? QJsonValue(true) : QJsonValue(value);
}

QJsonObject typedFields(const TypedLine& line, int weapon, const QStringList& keys)
{
    QJsonObject json;
    for (const QString& key : keys) {
        if (const TypedWord* word = line.word(key, weapon))
            json[key] = key == u"name" ? word->value : typedJson(word->value);
    }
    return json;
}

QJsonObject typedWeapon(const TypedLine& line, int weapon)
{
    return merged({{"models", 1},
                   {"skill", QJsonValue()},
                   {"AP", -line.value("AP", weapon).toInt()},
                   {"melee", saysMelee(line, weapon).value_or(false)},
                   {"abilities", QJsonArray::fromStringList(line.values("abilities", weapon))}},
                  typedFields(line, weapon,
                              {"name", "range", "models", "A", "skill", "S", "D", "hitModifier", "woundModifier",
                               "damageModifier", "rerollHits", "rerollWounds", "rerollDamage", "criticalHitOn",
                               "criticalWoundOn"}));
}

QJsonObject typedTarget(const TypedLine& line)
{
    const QJsonObject group =
        merged({{"models", 1}}, typedFields(line, 0, {"models", "W", "Sv", "invulnerable", "feelNoPain"}));
    return merged(typedFields(line, 0, {"name", "T", "damageReduction", "halveDamage"}),
                  {{"keywords", QJsonArray::fromStringList(line.values("keywords"))}, {"groups", QJsonArray{group}}});
}

// Each weapon has a name of its own, by which its rules find it.
QString typedWeaponName(const TypedLine& line, int weapon)
{
    QString typed = firstCharacters(line.value("name", weapon), 60);
    if (!typed.isEmpty() && line.values("name").count(line.value("name", weapon)) == 1)
        return typed;
    const Text name = typed.isEmpty() ? Text::tr("Weapon") : typed;
    return Text::join({name, line.weapons > 1 ? Text(weapon + 1) : Text()}, " ").toString();
}

std::optional<Change> changeOf(const TypedWord& word)
{
    using enum Change::What;
    static const QHash<QString, Change::What> changes{{"hitModifier", Hit},
                                                      {"woundModifier", Wound},
                                                      {"damageModifier", Damage},
                                                      {"criticalHitOn", CriticalHitOn},
                                                      {"criticalWoundOn", CriticalWoundOn},
                                                      {"invulnerable", Invulnerable},
                                                      {"feelNoPain", FeelNoPain},
                                                      {"damageReduction", DamageReduction},
                                                      {"halveDamage", HalveDamage},
                                                      {"stealth", Stealth},
                                                      {"rerollHits ones", RerollHitOnes},
                                                      {"rerollHits failed", RerollHits},
                                                      {"rerollWounds ones", RerollWoundOnes},
                                                      {"rerollWounds failed", RerollWounds},
                                                      {"rerollDamage ones", RerollDamageOnes},
                                                      {"rerollDamage failed", RerollDamage}};
    if (word.key == u"abilities")
        return Change::of(Ability, 0, word.value);
    const auto found = changes.find(changes.contains(word.key) ? word.key : word.key + u' ' + word.value);
    return found == changes.end() ? std::nullopt : std::optional(Change::of(*found, word.value.toInt()));
}

// The limits are those of `tableside odds`, but the refusal quotes the word and not a field's path.
void checkNumber(const TypedLine& line, const TypedWord& word)
{
    constexpr int most = largestCharacteristic;
    static const QHash<QString, std::pair<int, int>> limits{{"models", {1, 1000}},
                                                            {"A", {0, most}},
                                                            {"skill", {1, impossible}},
                                                            {"BS", {1, impossible}},
                                                            {"WS", {1, impossible}},
                                                            {"S", {1, most}},
                                                            {"AP", {0, most}},
                                                            {"D", {0, most}},
                                                            {"T", {1, most}},
                                                            {"Sv", {2, impossible}},
                                                            {"W", {1, most}},
                                                            {"invulnerable", {2, 6}},
                                                            {"feelNoPain", {2, 6}},
                                                            {"criticalHitOn", {2, 6}},
                                                            {"criticalWoundOn", {2, 6}},
                                                            {"hitModifier", {-20, 20}},
                                                            {"woundModifier", {-20, 20}},
                                                            {"damageModifier", {0, 20}},
                                                            {"damageReduction", {1, 20}}};
    if (word.key == u"abilities" && !Abilities::read({word.value}).unknown.isEmpty())
        throw Refusal(Text::tr("“%1” is not a weapon ability that Tableside knows.").with(excerpt(line.asTyped(word))));
    const auto limit = limits.find(word.key);
    if (limit == limits.end())
        return;
    const std::optional<Roll> roll =
        word.value.contains(u'D') ? Roll::parse(word.value.toStdString()) : Roll::fixed(word.value.toInt());
    if (!roll || roll->least() < limit->first || roll->most() > limit->second)
        throw Refusal(Text::tr("“%1” needs a number from %2 to %3.")
                          .with(excerpt(line.asTyped(word)), limit->first, limit->second));
}

} // namespace

void checkAllPlaced(const TypedLine& line)
{
    if (line.unplaced.isEmpty())
        return;
    const auto quoted = [&](const TypedWord& word) {
        return (word.key.isEmpty() ? Text::tr("“%1” is not understood.")
                                   : Text::tr("“%1” says again what the line has said."))
            .with(excerpt(line.asTyped(word)));
    };
    throw Refusal(Text::join(mapped(line.unplaced.mid(0, 5), quoted), " "));
}

void checkProfile(const TypedLine& line)
{
    for (const TypedWord& word : line.words)
        checkNumber(line, word);
    for (int weapon = 0; weapon < line.weapons && line.name.isEmpty(); ++weapon) {
        const QString missing = line.missing(weapon).replaceInStrings("skill", "BS/WS").join(", ");
        if (missing.isEmpty())
            continue;
        if (line.role == Role::Target)
            throw Refusal(Text::tr("The target still needs %1, as in “5x T4 3+ W2”.").with(missing));
        throw Refusal(
            Text::tr("%1 still needs %2, as in “20 3+ S4 AP-1 D1”.")
                .with(line.weapons > 1 ? Text(typedWeaponName(line, weapon)) : Text::tr("The attacker"), missing));
    }
}

QJsonObject situationOf(const TypedLine& line)
{
    QJsonObject flags;
    for (const QString key : {"cover", "halfRange", "charged", "stationary", "stealth"}) {
        if (!line.values(key).isEmpty())
            flags[key] = true;
    }
    return flags;
}

QJsonObject oddsInputOf(const TypedLine& attacker, const TypedLine& target)
{
    QJsonArray weapons;
    for (int index = 0; index < attacker.weapons; ++index) {
        QJsonObject weapon = typedWeapon(attacker, index);
        // A target that is harder to hit or to wound is so for every weapon.
        for (const QString key : {"hitModifier", "woundModifier"}) {
            if (target.word(key))
                weapon[key] = weapon.value(key).toInt() + target.value(key).toInt();
        }
        weapons << weapon;
    }
    return {{"weapons", weapons},
            {"target", typedTarget(target)},
            {"situation", merged(situationOf(attacker), situationOf(target))}};
}

std::optional<bool> saysMelee(const TypedLine& line, int weapon)
{
    if (!(line.values("WS", weapon) + line.values("melee", weapon)).isEmpty())
        return true;
    return (line.values("BS", weapon) + line.values("range", weapon)).isEmpty() ? std::nullopt : std::optional(false);
}

Unit unitOf(const TypedLine& line, bool isMelee)
{
    const auto modelsOf = [&](int weapon) { return std::max(1, line.value("models", weapon).toInt()); };
    const QStringList names = line.values("name");
    Unit unit{.name = firstCharacters(names.size() == 1 ? names.front() : line.text.simplified(), 60),
              .keywords = line.values("keywords")};
    const QString model = Text::tr("Model").toString();
    for (int weapon = 0; weapon < line.weapons; ++weapon) {
        unit.models += modelsOf(weapon);
        unit.loadouts << Loadout{model, modelsOf(weapon)};
        if (line.role == Role::Target)
            continue;
        const auto typed = [&](const char* key) { return line.value(key, weapon); };
        const bool hitsItself = line.values("abilities", weapon).contains("Torrent");
        unit.weapons << WeaponSheet{typedWeaponName(line, weapon),
                                    modelsOf(weapon),
                                    typed("range"),
                                    typed("A"),
                                    typed("skill"),
                                    typed("S"),
                                    QString::number(-typed("AP").toInt()),
                                    typed("D"),
                                    saysMelee(line, weapon).value_or(isMelee),
                                    hitsItself ? QStringList{"Torrent"} : QStringList()};
        unit.loadouts.back().weapons << unit.weapons.back().name;
    }
    unit.profiles << Profile{.name = model,
                             .models = unit.models,
                             .toughness = line.value("T"),
                             .save = line.value("Sv"),
                             .wounds = line.value("W")};
    return unit;
}

QList<HeldRule> rulesOf(const TypedLine& line)
{
    QList<HeldRule> rules;
    for (const TypedWord& word : line.words) {
        const std::optional<Change> change = changeOf(word);
        // Torrent is on the weapon itself, which has no skill without it.
        if (!change || word.value == u"Torrent")
            continue;
        Effect effect{{}, {*change}, word.key == u"stealth" ? Role::Target : line.role};
        if (line.weapons > 1 && effect.role == Role::Attacker)
            effect.weapons << typedWeaponName(line, word.weapon);
        const QString key = "typed-" + QString::number(qHash(word.key + word.value, word.weapon), 36);
        if (!firstWith(rules, key, &HeldRule::key))
            rules << HeldRule::of(key, Text::tr("From “%1”").with(line.asTyped(word)), effect);
    }
    return rules;
}

KeptUnit keptUnitOf(const TypedLine& line, bool isMelee)
{
    KeptUnit kept{unitOf(line, isMelee)};
    for (int weapon = 0; weapon < kept.unit.weapons.size(); ++weapon)
        kept.unit.weapons[weapon].abilities = line.values("abilities", weapon);
    for (const HeldRule& rule : rulesOf(line)) {
        const Effect& effect = rule.reading.effects.front();
        const Change& change = effect.changes.front();
        if (change.what == Change::What::Invulnerable) {
            kept.unit.profiles.front().invulnerable = change.amount;
        } else if (change.what == Change::What::FeelNoPain) {
            kept.unit.profiles.front().feelNoPain = change.amount;
        } else if (change.what != Change::What::Ability && effect.role == line.role) {
            const Text said = Text::join({effect.summary(), effect.conditions()});
            kept.unit.abilities << Ability{
                said.toString(), Text::tr("%1: %2").with(Effect::roles().labelOf(effect.role), said).toString()};
            kept.readings << rule.reading;
        }
    }
    return kept;
}

} // namespace tableside::warhammer
