#pragma once

#include "ui/common/play/play_screen.h"

namespace tableside {

// What a game adds to the shared screens. All of it is optional.
struct GameViews {
    const char* game = "";
    // Draws a picture that the game's prompts name, in the square from (−1, −1) to (1, 1).
    void (*paintPicture)(QPainter& painter, const QStringList& name) = nullptr;
    QList<PlayScreen::Tab> tabs;
};

GameViews viewsOf(const Game& game);
// `name` is a game's id and that game's own parts, such as "steam/simple/river".
QPixmap picture(const QString& name, int size, qreal pixelRatio);

} // namespace tableside
