#pragma once

#include "rules/core/play.h"

namespace tableside {

// One revision of a play.
struct Change {
    enum class Kind { Start, Add, Edit, Remove, Insert, Undo, Redo };
    static constexpr std::array kindIds{"start", "add", "edit", "remove", "insert", "undo", "redo"};

    Kind kind = Kind::Add;
    int position = 0; // The entries from here on are replaced by `entries`.
    Entries entries;
};

// The entries that a play's revisions add up to, with what can be undone and redone.
class Timeline
{
public:
    // Returns the position of the first entry that changed.
    int apply(const Change& change);

    const Entries& entries() const { return m_entries; }
    int revision() const { return m_revision; }
    // Each change holds the entries that it would bring back. It is null if there is nothing to undo or redo.
    const Change* nextUndo() const { return m_undo.empty() ? nullptr : &m_undo.back(); }
    const Change* nextRedo() const { return m_redo.empty() ? nullptr : &m_redo.back(); }

private:
    // Carries a change out, and returns the one that takes it back.
    Change swapIn(const Change& change);
    int step(std::vector<Change>& from, std::vector<Change>& to);

    Entries m_entries;
    int m_revision = 0;
    std::vector<Change> m_undo;
    std::vector<Change> m_redo;
};

} // namespace tableside
