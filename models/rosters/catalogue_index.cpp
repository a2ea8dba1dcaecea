#include "rosters/catalogue_index.h"

#include "rosters/document.h"
#include "rosters/roster_file.h"
#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

using EntryRole = CatalogueEntry::Role;

constexpr std::array entryLists{"selectionEntries", "entryLinks", "selectionEntryGroups", "profiles", "rules",
                                "infoGroups",       "infoLinks"};
constexpr std::array sharedLists{"sharedSelectionEntries",
                                 "sharedSelectionEntryGroups",
                                 "sharedProfiles",
                                 "sharedRules",
                                 "sharedInfoGroups",
                                 "profiles",
                                 "rules"};

// Returns whether a modifier or a group of conditions applies only once something more is picked.
bool needsAPick(const QJsonObject& element)
{
    const auto isPick = [](const QJsonObject& condition) {
        const QString type = textAt(condition, "type");
        return type == u"atLeast" || type == u"greaterThan" || type == u"instanceOf";
    };
    return std::ranges::any_of(elementsAt(element, "conditions"), isPick) ||
           std::ranges::any_of(elementsAt(element, "conditionGroups"), needsAPick);
}

// Information that is hidden until something is picked belongs to a detachment or a campaign.
bool isForOtherLists(const QJsonObject& element, const QString& list)
{
    const auto hides = [](const QJsonObject& modifier) {
        return textAt(modifier, "field") == u"hidden" && textAt(modifier, "value") == u"true" && !needsAPick(modifier);
    };
    const bool isProfile = list.endsWith(u"profiles") || textAt(element, "type") == u"profile";
    return textAt(element, "hidden") == u"true" ||
           (!isProfile && std::ranges::any_of(elementsAt(element, "modifiers"), hides));
}

void readAmounts(CatalogueEntry& entry, const QJsonObject& element)
{
    for (const QJsonObject& modifier : elementsAt(element, "modifiers")) {
        if (textAt(modifier, "type") == u"append" && textAt(modifier, "field") == u"name" &&
            elementsAt(modifier, "conditions").isEmpty() && elementsAt(modifier, "conditionGroups").isEmpty())
            entry.nameSuffix = firstCharacters(entry.nameSuffix + u' ' + textAt(modifier, "value"), 200);
    }
    for (const QJsonObject& constraint : elementsAt(element, "constraints")) {
        if (textAt(constraint, "type") == u"min" && textAt(constraint, "field") == u"selections")
            entry.least = std::clamp(textAt(constraint, "value").section(u'.', 0, 0).toInt(), 0, mostModels);
    }
}

int addEntry(CatalogueIndex& index, const QJsonObject& element, const QString& list)
{
    CatalogueEntry entry{.content = {textAt(element, "name"), kindFrom(element)},
                         .id = textAt(element, "id"),
                         .target = textAt(element, "targetId")};
    if (list.endsWith(u"entrygroups") || textAt(element, "type") == u"selectionEntryGroup")
        entry.role = EntryRole::Group;
    else if (!list.contains(u"entr"))
        entry.role = EntryRole::Information;

    if (entry.role != EntryRole::Information || !isForOtherLists(element, list)) {
        if (list.endsWith(u"profiles"))
            addProfile(entry.content, element);
        else if (list.endsWith(u"rules"))
            entry.content.rules << ruleFrom(element);
        for (const QJsonObject& category : elementsAt(element, "categoryLinks"))
            entry.content.keywords << keywordFrom(category);
        readAmounts(entry, element);
        for (const char* key : entryLists) {
            for (const QJsonObject& part : elementsAt(element, key))
                entry.parts << addEntry(index, part, QString(key).toLower());
        }
    } else {
        entry.target.clear();
    }
    index.entries << entry;
    return int(index.entries.size()) - 1;
}

} // namespace

QString addToIndex(CatalogueIndex& index, const QJsonObject& document)
{
    const bool isSystem = document.contains(u"gameSystem");
    const QJsonObject file = document[isSystem ? u"gameSystem" : u"catalogue"].toObject();
    if (file.isEmpty())
        throw Refusal(Text::tr("It is not a catalogue."));
    const QString name = textAt(file, "name");
    const QString edition = editionOf(textAt(file, isSystem ? "id" : "gameSystemId"), isSystem ? name : QString());
    for (const char* key : {"entryLinks", "selectionEntries"}) {
        for (const QJsonObject& element : elementsAt(file, key))
            index.roots << CatalogueRoot{addEntry(index, element, QString(key).toLower()), name, edition};
    }
    for (const char* key : sharedLists) {
        for (const QJsonObject& element : elementsAt(file, key))
            addEntry(index, element, QString(key).toLower());
    }
    return textAt(file, "id");
}

} // namespace tableside::warhammer
