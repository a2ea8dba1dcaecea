#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

struct Note : Entry {
    static inline const EntryType type{"note", Text::tr("A note on a universe")};
    int number = defaulted(&number, "universe", Text::tr("Universe"), Number{1, lastUniverse}, table().number);
    QString text = required(&text, "text", Text::tr("Note"), Words(), {.start = table().notes.value(table().number)});
    void apply(Universe& universe, Referee& referee) const;
};

void carryOver(Universe& universe, Referee& referee);
// Everyone's progress by name, with this universe in it.
QJsonObject campaignAfter(const Universe& universe);
Prompt notePrompt(const Universe& universe);

} // namespace tableside::neutronium
