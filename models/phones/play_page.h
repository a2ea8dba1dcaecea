#pragma once

#include "phones/phone_table.h"

namespace tableside {

// Adds whose turn it is, what just happened, and the phone's question or board. For a play that is over, the result.
void addPlay(Screen& screen, const PhoneTable& table, const Phone& phone);
void addLedger(Screen& screen, const Play& play, Seat seat, const QByteArray& field, int mostLines);

} // namespace tableside
