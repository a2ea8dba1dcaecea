#include "rosters/catalogue_index.h"

#include "rosters/document.h"
#include "rosters/roster_file.h"
#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

bool flagAt(const QJsonObject& element, const char* key)
{
    return textAt(element, key).compare(u"true", Qt::CaseInsensitive) == 0;
}

int amountAt(const QJsonObject& element, const char* key)
{
    return std::clamp(textAt(element, key).section(u'.', 0, 0).toInt(), -mostListPoints, mostListPoints);
}

CatalogueCondition::Test testNamed(const QString& type)
{
    static const QStringList names{"and",      "or",      "count",      "atleast",    "atmost",       "greaterthan",
                                   "lessthan", "equalto", "notequalto", "instanceof", "notinstanceof"};
    const qsizetype place = names.indexOf(type.toLower());
    return place < 0 ? CatalogueCondition::Test::Unknown : CatalogueCondition::Test(place);
}

} // namespace

CatalogueIndexer::CatalogueIndexer()
{
    for (const char* word : {"",
                             "self",
                             "parent",
                             "ancestor",
                             "root-entry",
                             "force",
                             "roster",
                             "primary-catalogue",
                             "model-or-unit",
                             "unit",
                             "model",
                             "upgrade",
                             "any",
                             "selections",
                             "forces",
                             "hidden",
                             "name",
                             "category",
                             "error",
                             "defaultamount"})
        idOf(word);
}

CatalogueId CatalogueIndexer::idOf(const QString& word)
{
    const QString key = word.toLower();
    const auto known = m_ids.constFind(key);
    return known != m_ids.cend() ? *known : *m_ids.insert(key, CatalogueId(m_ids.size()));
}

CatalogueId CatalogueIndexer::idAt(const QJsonObject& element, const char* key)
{
    return idOf(element[QLatin1String(key)].toString().trimmed());
}

CatalogueCondition CatalogueIndexer::conditionFrom(const QJsonObject& element)
{
    CatalogueCondition condition{testNamed(textAt(element, "type")),
                                 idAt(element, "field"),
                                 idAt(element, "scope"),
                                 idAt(element, "childId"),
                                 amountAt(element, "value"),
                                 amountAt(element, "repeats"),
                                 flagAt(element, "includeChildSelections"),
                                 flagAt(element, "roundUp")};
    if (condition.test == CatalogueCondition::Test::Count) {
        condition.value = amountAt(element, "min");
        condition.upTo = element.contains(u"max") ? amountAt(element, "max") : mostListPoints;
    }
    for (const QJsonObject& part : elementsAt(element, "conditions") + elementsAt(element, "conditionGroups"))
        condition.parts << conditionFrom(part);
    // These count a unit's earlier copies in the army.
    if (!elementsAt(element, "localConditionGroups").isEmpty())
        condition.parts << CatalogueCondition{CatalogueCondition::Test::Unknown};
    return condition;
}

// `affects` is a path such as "self.entries.recursive.<category>.profiles.Melee Weapons".
ModifierReach CatalogueIndexer::reachFrom(const QJsonObject& element)
{
    ModifierReach reach{idAt(element, "scope")};
    QStringList steps = textAt(element, "affects").toLower().split(u'.', Qt::SkipEmptyParts);
    if (const qsizetype profiles = steps.indexOf(u"profiles"); profiles >= 0) {
        reach.profileType = wordKey(steps.mid(profiles + 1).join(u' '));
        steps.resize(profiles);
    }
    const bool hasEntries = steps.removeOne(u"entries");
    reach.hasSelf = steps.removeOne(u"self") || !hasEntries;
    reach.depth = steps.removeOne(u"recursive") ? mostSelections : int(hasEntries);
    steps.removeOne(u"forces");
    reach.only = idOf(steps.value(0));
    return reach;
}

QList<CatalogueModifier> CatalogueIndexer::modifiersFrom(const QJsonObject& element, bool isInformation)
{
    QList<CatalogueModifier> modifiers;
    for (const QJsonObject& each : elementsAt(element, "modifiers") + elementsAt(element, "modifierGroups")) {
        CatalogueModifier modifier{.field = idAt(each, "field"), .parts = modifiersFrom(each, isInformation)};
        // A unit's name changes only to show its rank in a campaign.
        if (modifier.field == CatalogueId::Name && !isInformation)
            continue;
        if (modifier.parts.isEmpty()) {
            modifier.type = textAt(each, "type").toLower();
            modifier.value = proseFrom(each[u"value"]);
            modifier.category = modifier.field == CatalogueId::Category ? idAt(each, "value") : CatalogueId::None;
            modifier.replaced = textAt(each, "arg");
            modifier.joint = each[u"join"].toString(" ").left(8).replace(QChar::Nbsp, u' ');
            modifier.reach = reachFrom(each);
        }
        modifier.when.parts = conditionFrom(each).parts;
        for (const QJsonObject& repeat : elementsAt(each, "repeats"))
            modifier.repeats << conditionFrom(repeat);
        modifiers << modifier;
    }
    return modifiers;
}

void CatalogueIndexer::readNumbers(CatalogueEntry& entry, const QJsonObject& element)
{
    for (const QJsonObject& cost : elementsAt(element, "costs")) {
        if (wordKey(textAt(cost, "name")) == u"pts") {
            entry.points = amountAt(cost, "value");
            m_names.insert(int(idAt(cost, "typeId")), "pts");
        }
    }
    for (const QJsonObject& limit : elementsAt(element, "constraints")) {
        if (idAt(limit, "field") == CatalogueId::Selections)
            entry.limits << CatalogueLimit{idAt(limit, "id"), wordKey(textAt(limit, "type")) == u"min",
                                           idAt(limit, "scope"), std::min(amountAt(limit, "value"), mostModels)};
    }
    // "1,1" asks for two models that are set up apart.
    for (const QString& amount : textAt(element, "defaultAmount").split(u','))
        entry.defaultAmount += std::clamp(amount.toInt(), 0, mostModels);
    entry.defaultChoice = idAt(element, "defaultSelectionEntryId");
}

void CatalogueIndexer::addParts(CatalogueEntry& entry, const QJsonObject& element)
{
    for (const char* list : {"profiles", "rules", "infoGroups", "infoLinks"}) {
        for (const QJsonObject& part : elementsAt(element, list))
            entry.information << addEntry(part, QString(list).toLower());
    }
    QList<std::pair<int, int>> choices;
    for (const char* list : {"selectionEntries", "entryLinks", "selectionEntryGroups"}) {
        for (const QJsonObject& part : elementsAt(element, list))
            choices.emplace_back(part.contains(u"sortIndex") ? amountAt(part, "sortIndex") : mostListPoints,
                                 addEntry(part, QString(list).toLower()));
    }
    std::ranges::sort(choices);
    entry.choices = mapped(choices, &std::pair<int, int>::second);
}

int CatalogueIndexer::addEntry(const QJsonObject& element, const QString& list)
{
    CatalogueEntry entry{.content = {textAt(element, "name"), kindFrom(element)},
                         .isGroup = list.endsWith(u"entrygroups") ||
                                    wordKey(textAt(element, "type")) == u"selectionentrygroup",
                         .isHidden = flagAt(element, "hidden")};
    if (list.endsWith(u"profiles")) {
        addProfile(entry.content, element);
        entry.profileType = wordKey(textAt(element, "typeName"));
        for (const QJsonObject& characteristic : elementsAt(element, "characteristics")) {
            if (const int type = int(idAt(characteristic, "typeId")); !m_names.contains(type))
                m_names.insert(type, wordKey(textAt(characteristic, "name")));
        }
    } else if (list.endsWith(u"rules")) {
        entry.content.rules << ruleFrom(element);
    }
    for (const QJsonObject& category : elementsAt(element, "categoryLinks")) {
        entry.content.keywords << keywordFrom(category);
        entry.categories << idAt(category, "targetId");
    }
    readNumbers(entry, element);
    entry.modifiers = modifiersFrom(element, !list.contains(u"entr"));
    addParts(entry, element);

    const int place = int(m_entries.size());
    if (const CatalogueId id = idAt(element, "id"); id != CatalogueId::None) {
        entry.ids << id;
        m_entriesById.insert(int(id), place);
    }
    if (const CatalogueId target = idAt(element, "targetId"); target != CatalogueId::None)
        m_entryLinks << Link{place, int(m_index.files.size()), target};
    m_entries << entry;
    return place;
}

void CatalogueIndexer::add(const QJsonObject& document)
{
    const bool isSystem = document.contains(u"gameSystem");
    const QJsonObject element = document[isSystem ? u"gameSystem" : u"catalogue"].toObject();
    if (element.isEmpty())
        throw Refusal(Text::tr("It is not a catalogue."));
    const QString name = textAt(element, "name");
    CatalogueFile file{name, editionOf(textAt(element, isSystem ? "id" : "gameSystemId"), isSystem ? name : QString()),
                       idAt(element, "id"), flagAt(element, "library"), isSystem};
    for (const char* list : {"sharedSelectionEntries", "sharedSelectionEntryGroups", "sharedProfiles", "sharedRules",
                             "sharedInfoGroups"}) {
        for (const QJsonObject& shared : elementsAt(element, list))
            addEntry(shared, QString(list).toLower());
    }
    for (const QJsonObject& category : elementsAt(element, "categoryEntries"))
        m_names.insert(int(idAt(category, "id")), keywordFrom(category));
    for (const QJsonObject& force : elementsAt(element, "forceEntries")) {
        if (wordKey(textAt(force, "name")) == u"armyroster")
            m_index.usualForces << idAt(force, "id");
    }
    for (const QJsonObject& link : elementsAt(element, "catalogueLinks"))
        m_fileLinks << Link{0, int(m_index.files.size()), idAt(link, "targetId"), textAt(link, "name"),
                            flagAt(link, "importRootEntries")};
    CatalogueEntry whole;
    addParts(whole, element);
    file.entry = int(m_entries.size());
    m_entries << whole;
    m_index.files << file;
}

void CatalogueIndexer::nameFields(QList<CatalogueModifier>& modifiers) const
{
    for (CatalogueModifier& modifier : modifiers) {
        if (modifier.field == CatalogueId::Category)
            modifier.value = m_names.value(int(modifier.category));
        else if (modifier.field != CatalogueId::None)
            modifier.fieldName = m_names.value(int(modifier.field));
        nameFields(modifier.parts);
    }
}

// A group that began as a copy may still name the original's default, which has the same name as its own.
void CatalogueIndexer::mendDefault(CatalogueEntry& group) const
{
    const int named = m_entriesById.value(int(group.defaultChoice), -1);
    if (named < 0 || group.choices.contains(named))
        return;
    for (const int choice : std::as_const(group.choices)) {
        if (matchKey(m_entries[choice].content.name) == matchKey(m_entries[named].content.name))
            group.defaultChoice = m_entries[choice].ids.value(0);
    }
}

void CatalogueIndexer::linkFiles()
{
    QList<CatalogueFile>& files = m_index.files;
    QStringList missing;
    for (const Link& link : std::as_const(m_fileLinks)) {
        const auto found = std::ranges::find_if(files, [&](const CatalogueFile& file) {
            return file.id == link.to && file.edition == files[link.file].edition;
        });
        if (found == files.end())
            missing << link.name;
        else
            (link.imports ? files[link.file].imports : files[link.file].links) << int(found - files.begin());
    }
    missing.removeDuplicates();
    for (const QString& name : std::as_const(missing))
        m_index.warnings << Text::tr("The catalogue “%1” is linked to, but is not in the folder.").with(name);
}

CatalogueIndex CatalogueIndexer::finish()
{
    linkFiles();
    // The editions use the same ids, and so does a file that began as a copy of another.
    for (const Link& link : std::as_const(m_entryLinks)) {
        const CatalogueFile& own = m_index.files[link.file];
        int& target = m_entries[link.from].target = CatalogueEntry::missingTarget;
        int best = 0;
        auto found = m_entriesById.constFind(int(link.to));
        for (int tried = 0; tried < 100 && found != m_entriesById.cend() && found.key() == int(link.to);
             ++tried, ++found) {
            const int file = fileOfEntry(m_index.files, *found);
            const int nearness = int(m_index.files[file].edition == own.edition) + 2 * int(file == link.file) +
                                 int(own.imports.contains(file) || own.links.contains(file));
            if (nearness > best) {
                best = nearness;
                target = *found;
            }
        }
    }
    for (CatalogueEntry& entry : m_entries) {
        nameFields(entry.modifiers);
        mendDefault(entry);
    }
    m_index.roots = rootsOf(m_index.files, m_entries);
    for (qsizetype first = 0; first < m_entries.size(); first += CatalogueIndex::blockSize)
        m_index.blocks << packedEntries(m_entries.mid(first, CatalogueIndex::blockSize));
    return m_index;
}

int fileOfEntry(const QList<CatalogueFile>& files, int entry)
{
    return int(std::ranges::lower_bound(files, entry, {}, &CatalogueFile::entry) - files.begin());
}

} // namespace tableside::warhammer
