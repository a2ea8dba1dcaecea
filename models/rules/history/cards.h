#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct NoteEmpire : Entry {
    static inline const EntryType type{"empire", Text::tr("An empire’s card")};
    QString name = required(&name, "name", Text::tr("Name"), Name());
    int epoch = defaulted(&epoch, "epoch", Text::tr("Epoch"), Number{1, lastEpoch}, table().epoch);
    CardDetails card = inlined(&card, true);
    bool forgets = optional(&forgets, "forget", Text::tr("Forget this card"), Flag());
    void apply(World& world, Referee& referee) const;
};

struct NoteEvent : Entry {
    static inline const EntryType type{"event-card", Text::tr("An event’s card")};
    Event card = inlined(&card, {table().epoch});
    bool forgets = optional(&forgets, "forget", Text::tr("Forget this card"), Flag());
    void apply(World& world, Referee& referee) const;
};

struct NoteTrack : Entry {
    static inline const EntryType type{"track", Text::tr("Siege track")};
    QList<int> bonuses = required(&bonuses, "bonuses", type.title, trackBonuses());
    void apply(World& world, Referee& referee) const;
};

// Says what is known of the box, in a line for the setup checklist.
Text boxSummary(const Box& box);

} // namespace tableside::history
