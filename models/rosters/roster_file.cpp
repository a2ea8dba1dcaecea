#include "rosters/roster_file.h"

#include "rosters/army_rules.h"
#include "rosters/document.h"
#include "rosters/unit_parts.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

int wholeNumberAt(const QJsonObject& element, const char* key)
{
    const QString text = textAt(element, key);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) <= mostListPoints) || number != std::floor(number))
        throw Refusal(Text::tr("“%1” has “%2” for its %3, which must be a whole number up to %4.")
                          .with(excerpt(textAt(element, "name")), excerpt(text), QString(key), mostListPoints));
    return int(number);
}

std::optional<int> ownPoints(const QJsonObject& element)
{
    for (const QJsonObject& cost : elementsAt(element, "costs")) {
        if (const QString name = wordKey(textAt(cost, "name")); name == u"pts" || name == u"points")
            return wholeNumberAt(cost, "value");
    }
    return std::nullopt;
}

struct UnitTally {
    int points = 0;
    int selections = 0;
    QStringList ids;
    Texts warnings;
};

Selection selectionFrom(const QJsonObject& element, UnitTally& tally)
{
    checkSelectionCount(++tally.selections);
    Selection selection{textAt(element, "name"), kindFrom(element)};
    const int number = element.contains(u"number") ? wholeNumberAt(element, "number") : 1;
    // New Recruit can count an item below zero after it has been taken away.
    if (number < 0 && selection.kind == Selection::Kind::Wargear) {
        tally.warnings << Text::tr("“%1” has a count of %2, so it is left out.").with(selection.name, number);
        selection.number = 0;
        return selection;
    }
    selection.number = checkedCount(number, selection.name);
    tally.points += ownPoints(element).value_or(0);
    tally.ids << textAt(element, "id");
    for (const QJsonObject& category : elementsAt(element, "categories"))
        selection.keywords << keywordFrom(category);
    for (const QJsonObject& profile : elementsAt(element, "profiles"))
        addProfile(selection, profile);
    for (const QJsonObject& rule : elementsAt(element, "rules"))
        selection.rules << ruleFrom(rule);
    for (const QJsonObject& child : elementsAt(element, "selections"))
        selection.children << selectionFrom(child, tally);
    return selection;
}

bool isModelOrHoldsOne(const Selection& selection)
{
    return selection.isModel() || std::ranges::any_of(selection.children, isModelOrHoldsOne);
}

// An error in the data can type a model as an upgrade. Wargear that only changes a profile has no weapon.
void findMistypedModels(Selection& holder)
{
    for (Selection& child : holder.children) {
        if (child.isModel())
            continue;
        findMistypedModels(child);
        if (!child.statlines.isEmpty() && holdsWeapon(child) && !isModelOrHoldsOne(child))
            child.kind = Selection::Kind::Model;
    }
}

// An error in the data can give a unit the type "upgrade", which the list's settings also have.
bool holdsModels(const QJsonObject& element)
{
    const Selection::Kind kind = kindFrom(element);
    const auto isStatline = [](const QJsonObject& profile) { return wordKey(textAt(profile, "typeName")) == u"unit"; };
    return kind == Selection::Kind::Unit || kind == Selection::Kind::Model ||
           std::ranges::any_of(elementsAt(element, "profiles"), isStatline) ||
           std::ranges::any_of(elementsAt(element, "selections"), holdsModels);
}

void collectUnits(const QJsonObject& parent, QList<QJsonObject>& units)
{
    for (const QJsonObject& force : elementsAt(parent, "forces")) {
        for (const QJsonObject& selection : elementsAt(force, "selections")) {
            if (holdsModels(selection))
                units << selection;
            checkUnitCount(units.size());
        }
        collectUnits(force, units);
    }
}

void addRulesOf(const Selection& detachment, Army& army)
{
    addArmyRules(army, detachment.rules + detachment.abilities);
    for (const Selection& choice : detachment.children)
        addRulesOf(choice, army);
}

// An 11th edition army can have several detachments.
void readForces(const QJsonObject& parent, Army& army, QStringList& detachments)
{
    for (const QJsonObject& force : elementsAt(parent, "forces")) {
        for (const QJsonObject& rule : elementsAt(force, "rules"))
            addArmyRules(army, {ruleFrom(rule)});
        for (const QJsonObject& element : elementsAt(force, "selections")) {
            if (!isDetachmentSetting(textAt(element, "name")) || holdsModels(element))
                continue;
            UnitTally tally;
            const Selection setting = selectionFrom(element, tally);
            for (const Selection& detachment : setting.children)
                detachments << detachment.name;
            addRulesOf(setting, army);
        }
        readForces(force, army, detachments);
    }
}

void joinLeaders(Army& army, const QList<QJsonObject>& elements, const QHash<QString, int>& places)
{
    for (int place = 0; place < elements.size(); ++place) {
        for (const QJsonObject& link : elementsAt(elements[place], "associations")) {
            if (wordKey(textAt(link, "type")) != u"outgoing")
                continue;
            if (const int led = places.value(textAt(link, "to"), place); led != place)
                army.units[place].leads = led;
            else
                army.units[place].warnings << Text::tr("It joins a unit that is not in the list.");
        }
    }
}

} // namespace

void checkUnitCount(qsizetype count)
{
    if (count > mostUnits)
        throw Refusal(Text::tr("It has more than the limit of %1 units.").with(mostUnits));
}

QString editionOf(const QString& systemId, const QString& systemName)
{
    static const QRegularExpression named(R"(^warhammer ?40(?:[,. ]?000|k)\W*(\d+)th)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> known{{"sys-352e-adc2-7639-d6a9", "10"}, {"sys-352e-adc2-7639-d610", "11"}};
    QString edition = known.value(systemId.toLower(), named.match(systemName).captured(1));
    if (edition == u"10" || edition == u"11")
        return edition;
    if (!edition.isEmpty() || systemId == u"28ec-711c-d87f-3aeb")
        throw Refusal(Text::tr("It is for %1th edition. Only 10th and 11th edition can be read.")
                          .with(edition.isEmpty() ? QStringLiteral("8th or 9") : edition));
    if (systemId.isEmpty() && systemName.isEmpty())
        return {};
    throw Refusal(Text::tr("It is for another game, “%1”, not Warhammer 40,000 10th or 11th edition.")
                      .with(excerpt(systemName.isEmpty() ? systemId : systemName)));
}

Army readRosterFile(const QJsonObject& roster)
{
    Army army{textAt(roster, "name"), editionOf(textAt(roster, "gameSystemId"), textAt(roster, "gameSystemName")),
              textAt(elementsAt(roster, "forces").value(0), "catalogueName")};
    QList<QJsonObject> elements;
    collectUnits(roster, elements);
    QStringList detachments;
    readForces(roster, army, detachments);
    detachments.removeDuplicates();
    army.detachment = firstCharacters(detachments.join(", "), 200);
    // These builders apply the modifiers of wargear to the profiles that they export. BattleScribe's lists may lack
    // them.
    const QString builder = wordKey(textAt(roster, "generatedBy"));
    const bool hasModifiersApplied = builder.contains(u"newrecruit") || builder == u"rosterizer";
    QList<Ability> sharedRules;
    QHash<QString, int> places;
    qint64 sum = 0;
    for (const QJsonObject& element : std::as_const(elements)) {
        UnitTally tally;
        try {
            Selection selection = selectionFrom(element, tally);
            if (!selection.isModel()) {
                selection.kind = Selection::Kind::Unit;
                findMistypedModels(selection);
            }
            selection.warnings << tally.warnings;
            army.units << unitFrom(selection, hasModifiersApplied);
            sharedRules += sharedRulesOf(selection);
        } catch (const Refusal& refusal) {
            throw refusal.within(excerpt(textAt(element, "name")));
        }
        army.units.back().points = tally.points;
        sum += tally.points;
        for (const QString& id : std::as_const(tally.ids))
            places.insert(id, int(army.units.size()) - 1);
    }
    joinLeaders(army, elements, places);
    addRulesFromUnits(army, sharedRules);
    army.points = ownPoints(roster).value_or(int(std::min<qint64>(sum, mostListPoints)));
    return army;
}

} // namespace tableside::warhammer
