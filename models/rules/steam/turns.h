#pragma once

#include "rules/core/types.h"
#include "rules/steam/table.h"

// Whose turn it is, and which phase follows which.
namespace tableside::steam {

// A table with chips grows its goods by itself, unless it tracks the display.
bool entersGrowth(const Table& table);
// The phases of the current round, in order.
QList<Phase> phasesOfRound(const Table& table);
// Play can start at any phase of the round, or at scoring, for a table that stops early.
OneOf phasesToJoin(const Table& table);
void requirePhaseInRound(const Table& table, Phase phase);
// Sets the phase and lines up its turns.
void beginPhase(Table& table, Phase phase);
void beginNextPhase(Table& table);
// As a round starts on a map where Turn Order goes first, puts its holder in front and drops the auction.
void takeTheLead(Table& table);

// Brings the table to the phase if that comes next, noting what was skipped. Refuses an entry from any other phase.
void requirePhase(Table& table, Phase phase, Referee& referee);
Text wrongPhase(const Table& table, Phase wanted);
void requireInGame(const Table& table, Seat player);
// Brings the table to the phase if that comes next, and notes a breach unless the player is then due. Spends no turn.
void checkTurn(Table& table, Phase phase, Seat player, Referee& referee);
// Notes a breach unless the player is next, and takes their turn off the list.
void spendTurn(Table& table, Seat player, Referee& referee);
// Checks the turn and spends it. An entry from another phase counts all the same, and uses up nobody's turn.
void takeTurn(Table& table, Phase phase, Seat player, Referee& referee);
// Moves on if nobody is due any more.
void endTurn(Table& table);

void goBankrupt(Table& table, Seat player);

} // namespace tableside::steam
