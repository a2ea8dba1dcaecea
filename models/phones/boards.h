#pragma once

#include "phones/screen.h"

namespace tableside {

// What a game adds to a phone.
struct PhoneGame {
    GamePresenters presenters;
    Text boardTitle;
    // Adds the board with the view that goes with it.
    void (*addBoard)(Screen& screen, const PlayPresenter& play) = nullptr;
    // Adds the roll that `play`'s draft is waiting for.
    void (*addAwaited)(Screen& screen, const PlayPresenter& play) = nullptr;
};

PhoneGame phoneGameOf(const Game& game);

} // namespace tableside
