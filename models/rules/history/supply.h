#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

// It says how many of the card's armies the supply lacks.
struct Lack : TurnEntry {
    static inline const EntryType type{"lack", Text::tr("Short supply")};
    int armies =
        required(&armies, "value", Text::tr("Count"), Number{0, armiesAPlayer}, {.start = table().force.lacking});
    void apply(World& world, Referee& referee) const;
};

// Puts a card's armies on it. Those that are `reserved` are on another card, and so not in the supply.
Force startingForce(const World& world, const Empire& card, int reserved, Referee& referee);
// Whether only the table can tell that the supply is short.
bool mayLackUnseen(const World& world);
Prompt lackPrompt(const World& world);

// It counts capitals and cities together, then monuments, forts and siege tokens.
using PieceCounts = std::array<int, 4>;
PieceCounts piecesInUse(const World& world);
int freeMonuments(const World& world);
void noteShortPieces(const World& world, const PieceCounts& before, Referee& referee);
Text piecesSummary();

} // namespace tableside::history
