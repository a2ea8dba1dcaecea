#pragma once

#include "rules/core/game.h"

namespace tableside {

// What a group has entered from a game's box, to pass to another group.
struct LoreFile {
    static constexpr auto format = "tableside-box";

    const Game* game = nullptr;
    QJsonObject lore;

    // Refuses values that a new play could not start with.
    static LoreFile read(const QByteArray& bytes);
    QByteArray toBytes() const;
};

} // namespace tableside
