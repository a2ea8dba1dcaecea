#pragma once

#include "presenters/view.h"
#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

// The parts of a battle that stay in view whatever is being asked: the score, CP, the clock and the markers.

struct ArmyHeader {
    Text army;
    bool isActive = false;
    Button commandPoints;
    Button victoryPoints;
    Buttons cards;                   // These are the secondaries in hand. A tap brings up all the cards.
    std::optional<Button> cardCount; // It stands for them where there is no room.
};

ArmyHeader headerOf(const Battle& battle, Seat seat, const QList<Prompt>& prompts);
// Starts or stops a player's clock. `now` is in milliseconds since 1970. There is none without a chess clock.
std::optional<Button> clockButton(const Battle& battle, Seat seat, qint64 now);
// Each passes its marker on to the next holder.
Buttons markerButtons(const Battle& battle);
Button depthButton();
Button concedeButton();

} // namespace tableside::warhammer
