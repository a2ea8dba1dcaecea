#pragma once

#include "journal/open_play.h"
#include "phones/seating.h"

// The plain view, for a program that asks for no screens: the standings, and a seat's prompts as data.
namespace tableside {

// Returns what everyone at the table may see.
QJsonObject tableView(const OpenPlay& open, const Seating& seating);
QJsonObject seatView(const OpenPlay& open, const Seating& seating, std::optional<Seat> seat);
// Says what a draft would do, or why it would be refused.
Text previewOf(const Play& play, Seat seat, const QJsonObject& entry);

} // namespace tableside
