#pragma once

#include "rosters/selection.h"

#include <QHash>

// BSData's files, without what a list has no use for, and with every id turned into a number.
namespace tableside::warhammer {

// The format's own words stand where ids do, so they take the first numbers.
enum class CatalogueId : int {
    None,
    Self,
    Parent,
    Ancestor,
    RootEntry,
    Force,
    Roster,
    PrimaryCatalogue,
    ModelOrUnit,
    Unit,
    Model,
    Upgrade,
    Any,
    Selections,
    Forces,
    Hidden,
    Name,
    Category,
    Error,
    DefaultAmount,
};

inline bool isWholeArmy(CatalogueId scope)
{
    return scope == CatalogueId::Force || scope == CatalogueId::Roster;
}

// A count of `subject` within `scope` that is compared with `value`, or a group of such conditions.
struct CatalogueCondition {
    enum class Test { And, Or, Count, AtLeast, AtMost, Above, Below, Equal, Unequal, Is, IsNot, Unknown };

    Test test = Test::And;
    CatalogueId field{};
    CatalogueId scope{};
    CatalogueId subject{};
    int value = 0;
    int upTo = 0; // This is the most parts that may hold, or the number of times that a repeat repeats.
    bool isDeep = false;
    bool roundsUp = false;
    QList<CatalogueCondition> parts;
};

// What a modifier changes, starting from its scope.
struct ModifierReach {
    CatalogueId scope{};
    bool hasSelf = true;
    int depth = 0;
    CatalogueId only{};
    QString profileType;
};

struct CatalogueModifier {
    QString type;
    CatalogueId field{};
    QString fieldName; // This names a characteristic or a cost, in lower case.
    QString value;
    CatalogueId category{};
    QString replaced;
    QString joint;
    ModifierReach reach;
    CatalogueCondition when;
    QList<CatalogueCondition> repeats;
    QList<CatalogueModifier> parts; // A group of modifiers has these, and no type.
};

struct CatalogueLimit {
    CatalogueId id{};
    bool isLeast = false;
    CatalogueId scope{};
    int value = 0;
};

// A choice, a group of choices, a profile, a rule, or a link to one of those.
struct CatalogueEntry {
    static constexpr int noTarget = -1;
    static constexpr int missingTarget = -2;

    Selection content;
    QString profileType;
    QList<CatalogueId> ids;        // A link has its target's after its own.
    QList<CatalogueId> categories; // There is one for each keyword.
    int target = noTarget;
    bool isGroup = false;
    bool isHidden = false;
    int points = 0;
    int defaultAmount = 0;
    CatalogueId defaultChoice{};
    QList<CatalogueLimit> limits;
    QList<CatalogueModifier> modifiers;
    QList<int> information;
    QList<int> choices;

    bool isModel() const { return content.isModel(); }
};

struct CatalogueFile {
    QString name;
    QString edition;
    CatalogueId id{};
    bool isLibrary = false;
    bool isSystem = false;
    int entry = 0;      // Its information is the army's rules, and its choices are what an army can take.
    QList<int> imports; // The army can take the units of these files too.
    QList<int> links;   // These files only lend their parts.
};

// What must be known of a unit or a detachment list to find it without unpacking any entry.
struct CatalogueRoot {
    enum class Standing { Battleline, Ordinary, Legends, Setting };

    int entry = 0;
    int target = 0; // Factions that share a datasheet have the same target.
    int file = 0;
    int faction = 0; // This is the file, unless that is the library of one faction.
    QString name;
    QStringList keys;  // A link keeps the name that its target had when it was made, so there can be two.
    QStringList words; // These are the name's words as a search compares them.
    QStringList leads; // These are the keys of the units that it can lead.
    Standing standing = Standing::Ordinary;
    int claim = 0;           // Of datasheets that share a name, the one with the highest is the best known.
    bool isSearched = false; // Of the factions that share a datasheet, a search lists only one.
};

struct CatalogueIndex {
    static constexpr int blockSize = 64;

    QList<CatalogueFile> files;
    QList<CatalogueRoot> roots;
    QList<CatalogueId> usualForces;
    QList<QByteArray> blocks; // The entries stay packed until they are needed.
    Texts warnings;
};

// Collects parsed catalogues and game systems, and then ties their links.
class CatalogueIndexer
{
public:
    CatalogueIndexer();

    void add(const QJsonObject& document);
    CatalogueIndex finish();

private:
    CatalogueId idOf(const QString& word);
    CatalogueId idAt(const QJsonObject& element, const char* key);
    CatalogueCondition conditionFrom(const QJsonObject& element);
    ModifierReach reachFrom(const QJsonObject& element);
    QList<CatalogueModifier> modifiersFrom(const QJsonObject& element, bool isInformation);
    void readNumbers(CatalogueEntry& entry, const QJsonObject& element);
    void addParts(CatalogueEntry& entry, const QJsonObject& element);
    int addEntry(const QJsonObject& element, const QString& list);
    void nameFields(QList<CatalogueModifier>& modifiers) const;
    void mendDefault(CatalogueEntry& group) const;
    void linkFiles();

    struct Link {
        int from = 0;
        int file = 0;
        CatalogueId to{};
        QString name;
        bool imports = false;
    };

    CatalogueIndex m_index;
    QList<CatalogueEntry> m_entries;
    QHash<QString, CatalogueId> m_ids;
    QHash<int, QString> m_names;
    QMultiHash<int, int> m_entriesById;
    QList<Link> m_entryLinks;
    QList<Link> m_fileLinks;
};

// Returns the place of the file that an entry was read from.
int fileOfEntry(const QList<CatalogueFile>& files, int entry);
QList<CatalogueRoot> rootsOf(const QList<CatalogueFile>& files, const QList<CatalogueEntry>& entries);

QByteArray packedEntries(QList<CatalogueEntry> entries);
QList<CatalogueEntry> unpackedEntries(const QByteArray& block);
// Returns nothing if the file is absent or damaged, or if the catalogues have changed since it was written.
std::optional<CatalogueIndex> readCachedIndex(const QString& path, const QByteArray& stamp);
void writeCachedIndex(const QString& path, const QByteArray& stamp, CatalogueIndex index);

} // namespace tableside::warhammer
