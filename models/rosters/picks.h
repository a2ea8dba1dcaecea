#pragma once

#include "rosters/catalogue.h"

#include <functional>

// What is taken from one datasheet. The catalogue's conditions are judged on this, as if the unit were the whole army.
namespace tableside::warhammer {

// A choice, with the groups that lie between it and the entry that offers it.
struct EntryChoice {
    const CatalogueEntry* entry = nullptr;
    QList<const CatalogueEntry*> groups;

    bool operator==(const EntryChoice&) const = default;
    // Returns each of its groups as a choice, the outermost first.
    QList<EntryChoice> groupChoices() const;
};

struct Pick {
    // A list may name only one profile of an entry, and it names a model's weapons itself.
    enum class Share { Whole, AllButWeapons, Named, Nothing };

    EntryChoice choice; // It has no entry if the catalogue does not know it.
    int parent = -1;
    int number = 1; // This is a total, never a number for each model.
    Share share = Share::Whole;
    const Selection* listed = nullptr; // Where a list names it, this gives its name and kind.
    bool isOrdered = false;
    bool isEcho = false; // Another pick stands for its entry, so it only brings one more of that entry's profiles.
    QList<CatalogueId> categories;
    QList<int> children;

    Selection::Kind kind() const;
    bool isModel() const { return kind() == Selection::Kind::Model; }
    bool is(CatalogueId id) const;
};

class Picks
{
public:
    Picks(const Catalogue* catalogue, CatalogueId faction);

    const Catalogue* catalogue() const { return m_catalogue; }
    const Pick& at(int place) const { return m_picks.at(place); }
    Pick& edit(int place) { return m_picks[place]; }
    int size() const { return int(m_picks.size()); }
    Picks emptied() const { return {m_catalogue, m_faction}; }
    // The first pick is the unit. Returns the new pick's place.
    int add(Pick pick);
    void remove(int place);
    // Returns the places of a pick and of what it holds, to that depth.
    QList<int> within(int place, int depth = mostSelections) const;

    // Returns the pick that a scope means for `from`, or null. `from` need not have been added.
    const Pick* scopeOf(const Pick& from, CatalogueId scope) const;
    // Returns how often a modifier applies, or nothing if that cannot be judged.
    std::optional<int> timesOf(const CatalogueModifier& modifier, const Pick& from) const;
    bool isHidden(const CatalogueEntry& entry, const Pick& from) const;
    // Returns a limit, an amount or a cost of the pick's entry, once its modifiers are applied.
    int modified(int value, const Pick& pick, const std::function<bool(const CatalogueModifier&)>& isFor) const;
    // Returns how many of a scope's picks pass the test, for each one of the scope.
    int count(const Pick& scope, bool isDeep, const std::function<bool(const Pick&)>& test) const;

private:
    std::optional<int> countFor(const CatalogueCondition& condition, const Pick& from) const;
    bool isInstance(const CatalogueCondition& condition, const Pick& from) const;
    std::optional<bool> holds(const CatalogueCondition& condition, const Pick& from) const;
    std::optional<bool> partsHold(const CatalogueCondition& group, const Pick& from) const;

    const Catalogue* m_catalogue;
    CatalogueId m_faction;
    QList<Pick> m_picks;
};

// A model or an item that a datasheet offers at any depth.
struct Offer {
    EntryChoice choice;
    const CatalogueEntry* model = nullptr; // This is null for an offer to the whole unit.
};

// Returns what an entry offers itself or through its groups. `isWanted` is asked of the groups too.
QList<EntryChoice> choicesOf(const Catalogue& catalogue, const CatalogueEntry& entry,
                             const std::function<bool(const EntryChoice&)>& isWanted = {});
// Those with the fewest links from the unit come first.
QList<Offer> offersOf(const Catalogue& catalogue, const CatalogueEntry& unit);
// Returns an entry's profiles and rules. Given picks, it leaves out those that are hidden from `from`.
QList<const CatalogueEntry*> informationOf(const Catalogue& catalogue, const CatalogueEntry& entry,
                                           const Picks* picks = nullptr, const Pick& from = {});

} // namespace tableside::warhammer
