#include "rules/core/spelling.h"
#include "rules/warhammer/army/army.h"

namespace tableside::warhammer {
namespace {

constexpr std::array saveKindIds{"invulnerable", "feelNoPain", "feelNoPainMortal"};
constexpr int longestPart = 500;
constexpr int longestRule = 20'000;
constexpr int mostCarried = 10'000;
constexpr int mostPoints = 1'000'000;

QJsonValue characteristicJson(const QString& printed)
{
    if (const std::optional<int> number = plainNumber(printed))
        return *number;
    const QString key = wordKey(printed);
    return (key.isEmpty() && !printed.contains(u'*')) || key == u"na" || key == u"melee" ? QJsonValue()
                                                                                         : printed.trimmed();
}

QJsonValue optionalJson(std::optional<int> number)
{
    return number ? *number : QJsonValue();
}

QJsonObject profileJson(const Profile& profile)
{
    return {{"name", profile.name},
            {"models", profile.models},
            {"M", characteristicJson(profile.move)},
            {"T", characteristicJson(profile.toughness)},
            {"Sv", characteristicJson(profile.save)},
            {"W", characteristicJson(profile.wounds)},
            {"Ld", characteristicJson(profile.leadership)},
            {"OC", characteristicJson(profile.control)},
            {"invulnerable", optionalJson(profile.invulnerable)},
            {"feelNoPain", optionalJson(profile.feelNoPain)}};
}

QJsonObject loadoutJson(const Loadout& loadout)
{
    QJsonObject json{{"profile", loadout.profile},
                     {"models", loadout.models},
                     {"weapons", QJsonArray::fromStringList(loadout.weapons)}};
    if (!loadout.abilities.isEmpty())
        json["abilities"] = QJsonArray::fromStringList(loadout.abilities);
    return json;
}

QJsonObject armyRuleJson(const Ability& rule)
{
    return {{"name", rule.name}, {"text", rule.text}};
}

QJsonObject saveJson(const ConditionalSave& save)
{
    return {{"kind", saveKindIds[size_t(save.kind)]},
            {"value", save.value},
            {"source", save.source},
            {"condition", save.condition},
            {"profile", save.profile}};
}

QJsonObject unitJson(const Unit& unit, const Army& army)
{
    QJsonObject texts;
    QJsonArray inProfile;
    QJsonObject headings;
    for (const Ability& ability : unit.abilities) {
        if (!ability.text.isEmpty())
            texts[ability.name] = ability.text;
        if (ability.isInProfile)
            inProfile << ability.name;
        if (!ability.listedUnder.isEmpty())
            headings[ability.name] = ability.listedUnder;
    }
    QJsonObject json{{"name", unit.name},
                     {"points", unit.points},
                     {"models", unit.models},
                     {"keywords", QJsonArray::fromStringList(unit.keywords)},
                     {"abilities", jsonArray(unit.abilities, &Ability::name)},
                     {"abilityTexts", texts},
                     {"profiles", jsonArray(unit.profiles, profileJson)},
                     {"weapons", jsonArray(unit.weapons, [](const WeaponSheet& weapon) { return toJson(weapon); })},
                     {"loadouts", jsonArray(unit.loadouts, loadoutJson)},
                     {"conditionalSaves", jsonArray(unit.conditionalSaves, saveJson)},
                     {"warnings", jsonArray(unit.warnings, &Text::toString)}};
    if (!inProfile.isEmpty())
        json["inProfile"] = inProfile;
    if (!headings.isEmpty())
        json["listedUnder"] = headings;
    if (unit.leads) {
        json["leads"] = army.units.value(*unit.leads).name;
        json["leadsUnit"] = *unit.leads + 1;
    }
    return json;
}

QString printed(const Value& value)
{
    return value.json().isDouble() ? QString::number(value.json().toDouble()) : value.toString(QString());
}

std::optional<int> optionalSave(const Value& value)
{
    if (!value)
        return std::nullopt;
    const std::optional<int> number = plainNumber(printed(value));
    if (!number || *number < 2 || *number > 7)
        value.refuseAsNot(Text::tr("a save from 2+ to 7+"));
    return number;
}

QStringList wordsIn(const Value& list)
{
    return mapped(list.toOptionalList(longestPart), [](const Value& word) { return word.toString(); });
}

auto objectsIn(const Value& list, auto read, int longest = longestPart)
{
    return mapped(list.toOptionalList(longest), [&](const Value& item) { return read(item.toObject()); });
}

Profile readProfile(const Reader& fields)
{
    return {fields["name"].toString(QString()),
            fields["models"].toInt(0, mostCarried, 1),
            printed(fields["M"]),
            printed(fields["T"]),
            printed(fields["Sv"]),
            printed(fields["W"]),
            printed(fields["Ld"]),
            printed(fields["OC"]),
            optionalSave(fields["invulnerable"]),
            optionalSave(fields["feelNoPain"])};
}

WeaponSheet readWeaponSheet(const Reader& fields)
{
    return {fields["name"].toString(QString()),
            fields["models"].toInt(0, mostCarried, 1),
            printed(fields["range"]),
            printed(fields["A"]),
            printed(fields["skill"]),
            printed(fields["S"]),
            printed(fields["AP"]),
            printed(fields["D"]),
            fields["melee"].toBool(false),
            wordsIn(fields["abilities"]),
            fields["modeOf"].toString(QString())};
}

Loadout readLoadout(const Reader& fields)
{
    return {fields["profile"].toString(QString()), fields["models"].toInt(0, mostCarried, 1),
            wordsIn(fields["weapons"]), wordsIn(fields["abilities"])};
}

Ability readArmyRule(const Reader& fields)
{
    const Value text = fields["text"];
    return {fields["name"].toString(), text ? text.toString(longestRule).replace(QChar::Nbsp, u' ') : QString()};
}

// A file that was written by hand may spell an ability's name in two ways. A name that the unit lacks is dropped.
QStringList ownAbilityNames(const Unit& unit, const QStringList& names)
{
    QStringList own;
    for (const QString& name : names) {
        if (const Ability* found = firstNamed(unit.abilities, name))
            own << found->name;
    }
    return own;
}

ConditionalSave readConditionalSave(const Reader& fields)
{
    const Value condition = fields["condition"];
    return {fields["kind"].toEnum<ConditionalSave::Kind>(saveKindIds), fields["value"].toInt(2, 7),
            fields["source"].toString(QString()), condition ? condition.toString(longestRule) : QString(),
            fields["profile"].toString(QString())};
}

Unit readUnit(const Reader& fields)
{
    Unit unit{.name = fields["name"].toString(),
              .points = fields["points"].toInt(-mostPoints, mostPoints, 0),
              .keywords = wordsIn(fields["keywords"]),
              .profiles = objectsIn(fields["profiles"], readProfile),
              .weapons = objectsIn(fields["weapons"], readWeaponSheet),
              .loadouts = objectsIn(fields["loadouts"], readLoadout),
              .conditionalSaves = objectsIn(fields["conditionalSaves"], readConditionalSave)};
    unit.models = fields["models"].toInt(0, mostCarried, sumOf(unit.profiles, &Profile::models));
    QHash<QString, QString> texts;
    for (const auto& [name, text] : fields["abilityTexts"].toOptionalObject().members())
        texts[nameKey(name)] = text.json().toString().replace(QChar::Nbsp, u' ');
    for (const QString& name : wordsIn(fields["abilities"]))
        unit.abilities << Ability{name, texts.value(nameKey(name))};
    const QStringList inProfile = ownAbilityNames(unit, wordsIn(fields["inProfile"]));
    QHash<QString, QString> headings;
    for (const auto& [name, heading] : fields["listedUnder"].toOptionalObject().members())
        headings[nameKey(name)] = heading.toString();
    for (Ability& ability : unit.abilities) {
        ability.isInProfile = inProfile.contains(ability.name);
        ability.listedUnder = headings.value(nameKey(ability.name));
    }
    for (Loadout& loadout : unit.loadouts)
        loadout.abilities = ownAbilityNames(unit, loadout.abilities);
    for (const QString& warning : wordsIn(fields["warnings"]))
        unit.warnings << warning;
    return unit;
}

std::optional<int> unitLedBy(const Reader& fields, const Army& army)
{
    const Value name = fields["leads"];
    if (const Value place = fields["leadsUnit"])
        return place.toInt(1, int(army.units.size())) - 1;
    if (!name)
        return std::nullopt;
    const Unit* led = firstNamed(army.units, name.toString());
    if (!led)
        name.refuseAsNot(Text::tr("the name of a unit in this army"));
    return int(led - army.units.data());
}

} // namespace

QJsonObject toJson(const WeaponSheet& weapon)
{
    QJsonObject json{{"name", weapon.name},
                     {"models", weapon.models},
                     {"range", characteristicJson(weapon.range)},
                     {"A", weapon.attacks},
                     {"skill", characteristicJson(weapon.skill)},
                     {"S", characteristicJson(weapon.strength)},
                     {"AP", characteristicJson(weapon.ap)},
                     {"D", weapon.damage},
                     {"melee", weapon.isMelee},
                     {"abilities", QJsonArray::fromStringList(weapon.abilities)}};
    if (!weapon.modeOf.isEmpty())
        json["modeOf"] = weapon.modeOf;
    return json;
}

QJsonObject toJson(const Army& army)
{
    QJsonObject json{{"name", army.name},
                     {"edition", army.edition.isEmpty() ? QJsonValue() : army.edition},
                     {"faction", army.faction},
                     {"points", army.points},
                     {"units", jsonArray(army.units, [&](const Unit& unit) { return unitJson(unit, army); })},
                     {"warnings", jsonArray(army.warnings, &Text::toString)}};
    // A setup finds an edited army by the fields that still agree, so empty ones would make any two armies look alike.
    if (!army.detachment.isEmpty())
        json["detachment"] = army.detachment;
    if (!army.rules.isEmpty())
        json["rules"] = jsonArray(army.rules, armyRuleJson);
    return json;
}

Army readArmy(const Reader& fields)
{
    Army army{fields["name"].toString(QString()), printed(fields["edition"]), fields["faction"].toString(QString())};
    army.detachment = fields["detachment"].toString(QString());
    army.rules = objectsIn(fields["rules"], readArmyRule);
    // `tableside roster` adds this report, which is worked out anew each time.
    fields.allow({"reading"});
    army.units = objectsIn(fields["units"], readUnit, mostUnits);
    int place = 0;
    for (const Value& unit : fields["units"].toOptionalList(mostUnits))
        army.units[place++].leads = unitLedBy(unit.toObject(), army);
    army.points = fields["points"].toInt(-mostPoints, mostPoints, sumOf(army.units, &Unit::points));
    for (const Value& warning : fields["warnings"].toOptionalList(5 * longestPart))
        army.warnings << warning.toString();
    return army;
}

} // namespace tableside::warhammer
