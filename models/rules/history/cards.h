#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct NoteEmpire : Entry {
    static constexpr auto type = "empire";
    static Text title() { return Text::tr("An empire’s card"); }
    QString name = required(&name, "name", Text::tr("Name"), Name());
    int epoch = defaulted(&epoch, "epoch", Text::tr("Epoch"), Number{1, lastEpoch}, table().epoch);
    CardDetails card = inlined(&card, true);
    bool forgets = optional(&forgets, "forget", Text::tr("Forget this card"), Flag());
};
void apply(World& world, const NoteEmpire& entry, Referee& referee);

struct NoteEvent : Entry {
    static constexpr auto type = "event-card";
    static Text title() { return Text::tr("An event’s card"); }
    Event card = inlined(&card, {table().epoch});
    bool forgets = optional(&forgets, "forget", Text::tr("Forget this card"), Flag());
};
void apply(World& world, const NoteEvent& entry, Referee& referee);

struct NoteTrack : Entry {
    static constexpr auto type = "track";
    static Text title() { return Text::tr("Siege track"); }
    QList<int> bonuses = required(&bonuses, "bonuses", title(), trackBonuses());
};
void apply(World& world, const NoteTrack& entry, Referee& referee);

// Says what is known of the box, in a line for the setup checklist.
Text boxSummary(const Box& box);

} // namespace tableside::history
