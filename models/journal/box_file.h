#pragma once

#include "rules/core/game.h"

namespace tableside {

// A file of the values that a group has entered from a game's box, which they can pass to another group.
struct BoxFile {
    static constexpr auto format = "tableside-box";

    const Game* game = nullptr;
    QJsonObject setup;

    // Refuses values that a new play could not start with.
    static BoxFile read(const QByteArray& bytes);
    QByteArray toBytes() const;
};

} // namespace tableside
