#pragma once

#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

// Asks for a mission, for Fixed or Tactical, or for a card that is to be drawn. There is none if nothing is owed.
std::optional<Prompt> owedCardPrompt(const Battle& battle);

// Both players' cards, with a button for each award that is due and each way to part with a card.
Prompt cardsPrompt(const Battle& battle);

// A row for each card that has scored, with its points by round.
QList<Statement::Row> cardRows(const Battle& battle);

} // namespace tableside::warhammer
