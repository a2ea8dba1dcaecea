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
    // The group's remembered setup with this file's values. Their campaign is not from the box, and stays.
    QJsonObject appliedTo(const QJsonObject& ours) const;
};

} // namespace tableside
