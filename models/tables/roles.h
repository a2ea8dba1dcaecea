#pragma once

#include <Qt>

namespace tableside {

// What the models tell delegates beyond Qt's own roles.
enum Role {
    SeatRole = Qt::UserRole, // the player whose mark leads the cell
    SubtitleRole,            // a smaller second line
    EmphasisRole,            // an Emphasis
    HeatRole,                // from 0 to 1, how strongly to tint the cell
    AccentRole,              // whether its text has the game's colour
    PictureRole,             // the name of a drawing that leads the cell
    IdRole,                  // what the row stands for, such as a play's id
};

enum class Emphasis { None, Current, Warning, Faded };

} // namespace tableside
