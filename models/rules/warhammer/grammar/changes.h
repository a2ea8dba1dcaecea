#pragma once

#include "rules/warhammer/grammar/context.h"

namespace tableside::warhammer::grammar {

// Each of these reads the whole of a clause that has lost its trailing conditions, and adds its changes to the reading.
// If it gives false, the reading may hold a part of them and must be thrown away.

// Reads words such as "add 1 to the Hit roll" or "re-roll a Wound roll of 1". With a party, they are said of its
// attacks.
bool readRollChange(const QString& words, const Context& context, Reading& reading,
                    const std::optional<Party>& party = {});

// Reads words such as "improve the Strength characteristic of this model's weapons by 1".
bool readCharacteristicChange(const QString& words, Context& context, Reading& reading);

// Reads words such as "this unit's attacks have +1 AP and [LANCE]", or one item of a list that such words opened.
bool readGrant(const QString& words, Context& context, Reading& reading);

enum class Operation { Add, Subtract, Improve, Worsen, Set, Halve };

// Changes each characteristic in a list such as "Strength and AP" by a number or dice.
bool addCharacteristics(const QString& list, Operation operation, const QString& amount, const Context& context,
                        Reading& reading, const std::optional<Party>& party);

// Reads whose characteristic or ability it is, and narrows the context. For "that attack" the party is left empty.
bool readSubject(const QString& words, Context& context, std::optional<Party>& party);

} // namespace tableside::warhammer::grammar
