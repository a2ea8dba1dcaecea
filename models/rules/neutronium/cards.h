#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

inline constexpr int artifactValue = 5;

struct Draw : PlayerEntry {
    static inline const EntryType type{"draw", Text::tr("Draw a card")};
    bool isParadox = optional(&isParadox, "paradox", Text::tr("Paradox X"), Flag());
    void apply(Universe& universe, Referee& referee) const;
};

struct Sell : PlayerEntry {
    static inline const EntryType type{"sell", Text::tr("Sell an artifact")};
    void apply(Universe& universe, Referee& referee) const;
};

bool cardsEndIt(const Universe& universe);
bool drawsCard(const Universe& universe, Place from, Place to);
void spendArtifact(Universe& universe, Seat seat, const Text& reason, Referee& referee);
QList<Choice> drawChoices(const Universe& universe);
Prompt drawPrompt(const Universe& universe);

} // namespace tableside::neutronium
