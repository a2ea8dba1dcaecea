#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

inline constexpr int artifactValue = 5;

struct Draw : PlayerEntry {
    static constexpr auto type = "draw";
    static Text title() { return Text::tr("Draw a card"); }
    bool isParadox = optional(&isParadox, "paradox", Text::tr("Paradox X"), Flag());
};
void apply(Universe& universe, const Draw& entry, Referee& referee);

struct Sell : PlayerEntry {
    static constexpr auto type = "sell";
    static Text title() { return Text::tr("Sell an artifact"); }
};
void apply(Universe& universe, const Sell& entry, Referee& referee);

bool cardsEndIt(const Universe& universe);
bool drawsCard(const Universe& universe, Place from, Place to);
void spendArtifact(Universe& universe, Seat seat, const Text& reason, Referee& referee);
QList<Choice> drawChoices(const Universe& universe);
Prompt drawPrompt(const Universe& universe);

} // namespace tableside::neutronium
