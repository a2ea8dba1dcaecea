#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

enum class Move { Stationary, Normal, Advance, FallBack, Arrive, Disembark, Emergency };
inline constexpr std::array moveIds{"stationary", "normal", "advance", "fall-back", "arrive", "disembark", "emergency"};
Text nameOf(Move move);

struct MoveUnits : Entry {
    static inline const EntryType type{"move", Text::tr("Move")};
    static constexpr auto isOffered = UnitEntry::isOffered;
    std::optional<QList<QString>> units =
        optional(&units, "units", Text::tr("Units"), ListOf{UnitName{table()}, 2 * mostUnits}, hidden);
    QString unit = units ? QString() : required(&unit, "unit", Text::tr("Unit"), UnitName{table()});
    Move move = required(&move, "move", type.title, oneOf<Move>(moveIds), {.start = "normal"});
    int crossing = optional(&crossing, "crossing", Text::tr("Models crossing enemies"), Number{0, 1000, 99});
    void apply(Battle& battle, Referee& referee) const;
};

Text whyNotMove(const Battle& battle, const Piece& piece, Move move);
Text whyNotArrive(const Battle& battle, const Piece& piece);
Text describeMove(const Battle& battle, const Piece& piece, Move move);
Text coherencyOf(const Battle& battle, const Piece& piece);
// An engaged unit that did not Fall Back can only have stayed.
void endMovement(Battle& battle);
bool hasMoved(const Piece& piece);
bool escapesFreely(const Battle& battle, const Piece& piece);
// Whether a unit in reserve is lost if it is still there when this round ends.
bool isLastChance(const Battle& battle, const Piece& piece);
QList<Prompt> movementPrompts(const Battle& battle);

} // namespace tableside::warhammer
