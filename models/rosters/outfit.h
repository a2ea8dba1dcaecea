#pragma once

#include "rosters/picks.h"

namespace tableside::warhammer {

// The choices that lead from a unit down to one piece of its wargear.
using ChoicePath = QList<EntryChoice>;

// A unit as it is being put together within its datasheet's limits. Each model and each item is a pick of its own.
class Outfit
{
public:
    // Takes what is required and what is the default. `composition` is taken before anything else.
    Outfit(const Catalogue& catalogue, const CatalogueRoot& root, const EntryChoice& composition = {});

    int models() const;
    int points() const;
    // Returns the choices that bring a set of models, such as "1 Captain and 9 Wardens".
    QList<EntryChoice> compositions() const;
    // Adds the plainest model that there is room for.
    bool grow();

    // Returns the ways to each piece of wargear that can be taken or left.
    QList<ChoicePath> wargear() const;
    // Returns the picks at the ends of these paths.
    QList<int> picksAt(const QList<ChoicePath>& paths) const;
    // Takes one more in place of whatever it excludes. The number of models stays as it is.
    bool take(const QList<ChoicePath>& paths);
    // Leaves one out, and takes something else if the datasheet requires it.
    bool leave(const QList<ChoicePath>& paths);
    // Stops later changes from replacing these.
    void keep(const QList<ChoicePath>& paths);

    // Returns the picks with those that are alike counted together.
    Picks merged() const;
    Texts warnings() const;

private:
    bool isOffered(int parent, const EntryChoice& choice) const;
    QList<EntryChoice> offered(int parent) const;
    QList<int> taken(int parent, const EntryChoice& choice) const;
    int slack(int parent, const EntryChoice& choice, bool isLeast) const;
    int room(int parent, const EntryChoice& choice) const;
    int errors() const;
    bool isLegalAfter(const Outfit& before) const;
    int add(int parent, const EntryChoice& choice);
    void complete(int parent, const EntryChoice& holder, bool takesDefaults);
    void completeGroup(int parent, const EntryChoice& group, int amount);
    bool replaceFor(int added, const std::function<bool(const Pick&)>& isRival);
    bool takeAlong(int parent, const ChoicePath& path, const std::function<bool(const Outfit&)>& isDone);

    Picks m_picks;
    const CatalogueEntry* m_refused = nullptr;
    QList<int> m_guessed;
};

} // namespace tableside::warhammer
