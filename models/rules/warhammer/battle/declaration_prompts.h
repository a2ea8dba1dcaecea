#pragma once

#include "rules/warhammer/battle/declarations.h"
#include "rules/warhammer/battle/unit_actions.h"

namespace tableside::warhammer {

// Asks which unit a rule that was just declared is for, or against.
std::optional<Prompt> pickPrompt(const Battle& battle);
// Offers what the player can declare now, and to end what is in force. There is none when there is nothing to offer.
std::optional<Prompt> declarePrompt(const Battle& battle, Seat player);
// Lists the army rules that the player can declare now, for the phase's own prompt.
QList<Choice> armyRuleChoices(const Battle& battle, Seat player);
UnitActions declareActions(const Battle& battle, const Piece& piece);

// Names what is declared for the unit, or against it.
Texts declaredOn(const Battle& battle, const Piece& piece);
// Names what is in force for a whole army.
Text declaredForArmies(const Battle& battle);

} // namespace tableside::warhammer
