#include "rosters/rosterizer.h"

#include "rosters/document.h"
#include "rosters/roster_file.h"
#include "rosters/selection.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

class Asset
{
public:
    explicit Asset(QJsonObject json)
        : m_json(std::move(json))
    {
    }

    bool is(const char* kind) const { return m_json[u"lineage"].toArray().contains(QLatin1String(kind)); }
    QString designation() const { return textAt(m_json, "designation"); }
    // A unit's designation can be marked as the warlord's, or renamed by the player.
    QString itemName() const { return textAt(m_json, "item").section(u'§', -1); }
    QString text() const { return m_json[u"text"].toString(); }
    double quantity() const { return m_json[u"quantity"].toDouble(1); }
    QJsonArray keywords(const char* kind) const { return m_json[u"keywords"][QLatin1String(kind)].toArray(); }

    // The plain value is the one from before any wargear or enhancement.
    QString stat(const QString& name) const
    {
        const QString value = processed(name, u"format").toVariant().toString();
        return value == u"n/a" ? QString() : tidied(value).replace(u'″', u'"');
    }

    double points() const { return processed("Points", u"numeric").toDouble(); }

    QList<Asset> children() const
    {
        const QJsonObject assets = m_json[u"assets"].toObject();
        QList<Asset> all;
        for (const QJsonObject& child : elementsAt(assets, "traits") + elementsAt(assets, "included"))
            all << Asset(child);
        return all;
    }

    QList<Asset> children(const char* kind) const
    {
        return filtered(children(), [&](const Asset& child) { return child.is(kind); });
    }

private:
    QJsonValue processed(const QString& name, QStringView form) const
    {
        return m_json[u"stats"][name][u"processed"][form][u"current"];
    }

    QJsonObject m_json;
};

QJsonObject profileElement(const QString& name, const char* type, const QList<std::pair<QString, QString>>& values)
{
    QJsonArray characteristics;
    for (const auto& [key, value] : values)
        characteristics << QJsonObject{{"name", key}, {"$text", value}};
    return {{"name", name}, {"typeName", type}, {"characteristics", characteristics}};
}

QList<std::pair<QString, QString>> statsOf(const Asset& asset, const QStringList& names)
{
    return mapped(names, [&](const QString& name) { return std::pair(name, asset.stat(name)); });
}

// A weapon with several profiles holds each as a weapon of its own.
void addWeaponProfiles(QJsonArray& profiles, const Asset& weapon, const QString& name)
{
    const QList<Asset> modes = weapon.children("Weapon");
    const bool areModes = weapon.children("Melee Weapon").isEmpty() || weapon.children("Ranged Weapon").isEmpty();
    for (const Asset& mode : modes) {
        const QString own = mode.designation();
        addWeaponProfiles(profiles, mode, areModes && !own.startsWith(name) ? QString(name + " - " + own) : own);
    }
    if (!modes.isEmpty())
        return;
    QStringList keywords;
    for (const Asset& ability : weapon.children("Ability"))
        keywords << ability.designation();
    auto values = statsOf(weapon, {"Range", "A", weapon.is("Melee Weapon") ? "WS" : "BS", "S", "AP", "D"});
    values.emplace_back("Keywords", keywords.join(", "));
    profiles << profileElement(name, "Weapons", values);
}

QJsonObject abilityElement(const Asset& asset)
{
    static const QRegularExpression save("^Invulnerable(?! Save)");
    return profileElement(asset.designation().replace(save, "Invulnerable Save"), "Abilities",
                          {{"Description", asset.text()}});
}

// Wargear that states a save in its text also links to the core rule, without a number.
bool isUnfilledSave(const Asset& ability)
{
    return ability.designation().startsWith(u"Invulnerable") && !ability.designation().contains(u'+');
}

QJsonArray costElements(double points)
{
    return {QJsonObject{{"name", "pts"}, {"value", points}}};
}

// Rosterizer counts for each model, and a roster counts in all.
QJsonObject selectionElement(const Asset& asset, double number)
{
    const bool hasStatline = !asset.stat("T").isEmpty();
    const bool isModel = asset.is("Model") ||
                         (asset.is("Unit") &&
                          (asset.children("Model").isEmpty() || (hasStatline && !asset.children("Weapon").isEmpty())));
    const QString name = asset.is("Unit") ? asset.itemName() : asset.designation();
    QJsonArray profiles;
    QJsonArray rules;
    QJsonArray selections;
    if (asset.is("Weapon"))
        addWeaponProfiles(profiles, asset, name);
    else if (hasStatline)
        profiles << profileElement(name, "Unit", statsOf(asset, {"M", "T", "Sv", "W", "Ld", "OC", "InSv"}));
    else if (!asset.is("Unit") && !isModel)
        profiles << abilityElement(asset);
    for (const Asset& child : asset.is("Weapon") ? QList<Asset>() : asset.children()) {
        if (child.is("Ability") && child.keywords("Keywords").contains("Faction"))
            rules << QJsonObject{{"name", child.designation()}, {"description", child.text()}};
        else if (child.is("Ability") && !isUnfilledSave(child))
            profiles << abilityElement(child);
        else if (!child.is("Ability") && !child.is("Unit"))
            selections << selectionElement(child, number * child.quantity());
        checkSelectionCount(rules.size() + profiles.size() + selections.size());
    }
    if (asset.is("Unit") && asset.designation().startsWith(u"WL "))
        selections << QJsonObject{{"name", "Warlord"}};
    QJsonArray categories;
    for (const char* kind : {"Keywords", "Faction"}) {
        for (const auto& keyword : asset.is("Unit") || isModel ? asset.keywords(kind) : QJsonArray())
            categories << QJsonObject{{"name", keyword}};
    }
    const char* type = asset.is("Unit") ? "unit" : "upgrade";
    return {{"name", name},   {"type", isModel ? "model" : type}, {"number", number},        {"profiles", profiles},
            {"rules", rules}, {"selections", selections},         {"categories", categories}};
}

// Returns the points of the units that it adds. An asset's points include those of the units inside it.
double addUnitElements(QJsonArray& units, const Asset& holder)
{
    double points = 0;
    for (const Asset& asset : holder.children()) {
        if (!asset.is("Unit")) {
            points += addUnitElements(units, asset);
            continue;
        }
        for (int copy = 0; copy < asset.quantity(); ++copy) {
            QJsonObject unit = selectionElement(asset, 1);
            unit["costs"] = costElements(asset.points() - addUnitElements(units, asset));
            units << unit;
            checkUnitCount(units.size());
            points += asset.points();
        }
    }
    return points;
}

QJsonObject detachmentElement(const Asset& roster)
{
    QJsonArray detachments;
    for (const Asset& asset : roster.children("Detachment")) {
        QJsonArray rules;
        for (const Asset& rule : asset.children("Ability") + QList{asset})
            rules << QJsonObject{{"name", rule.designation()}, {"description", rule.text()}};
        detachments << QJsonObject{{"name", asset.designation()}, {"rules", rules}};
    }
    if (const QString name = roster.stat("Detachment"); detachments.isEmpty() && name.size() > 1)
        detachments << QJsonObject{{"name", name}};
    return {{"name", "Detachment"}, {"selections", detachments}};
}

} // namespace

bool isRosterizer(const QJsonObject& document)
{
    return Asset(document).is("Roster") && document[u"assets"].isObject();
}

QJsonObject rosterFromRosterizer(const QJsonObject& registry)
{
    // The game's name need not give an edition.
    static const QRegularExpression anyEdition("^warhammer ?40(?:[,. ]?000|k)$",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression shortEdition(R"((\d)e\b)");
    const Asset roster(registry);
    const QJsonObject info = registry[u"info"].toObject();
    QJsonArray selections;
    addUnitElements(selections, roster);
    selections << detachmentElement(roster);
    const QString faction = textAt(info, "name").isEmpty() ? roster.stat("Faction") : textAt(info, "name");
    return {{"name", textAt(registry, "name")},
            {"gameSystemName", textAt(info, "game").remove(anyEdition).replace(shortEdition, "\\1th")},
            {"generatedBy", "Rosterizer"},
            {"costs", costElements(roster.points())},
            {"forces", QJsonArray{QJsonObject{{"catalogueName", faction}, {"selections", selections}}}}};
}

} // namespace tableside::warhammer
