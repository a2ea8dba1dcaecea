#pragma once

#include "ui/common/play/play_screen.h"
#include "ui/common/tool_screen.h"

namespace tableside {

struct Tool {
    QString title;
    QString detail;
    ToolScreen* (*make)(Journal& journal) = nullptr;
    // Asked of each file that is not a record.
    bool (*takesFile)(const QByteArray& bytes) = nullptr;
};

// What a game adds to the shared screens. All of it is optional.
struct GameViews {
    const char* game = "";
    // Draws a picture that the game's prompts name, in the square from (−1, −1) to (1, 1).
    void (*paintPicture)(QPainter& painter, const QStringList& name) = nullptr;
    QList<PlayScreen::Tab> tabs;
    QList<Tool> tools;
    // Goes under the standings.
    QWidget* (*makeSide)(PlayScreen& screen) = nullptr;
    // For tabs that some plays have no use for.
    bool (*hasTabs)(const State& state) = nullptr;
    // Adds what the user has saved, such as armies or maps, to the fields of a new play.
    QList<Field> (*withStoredOptions)(Journal& journal, const Players& players, QList<Field> fields) = nullptr;
    // Where those are added and edited, opened from the new play's own screen.
    Tool setupTool;
};

template <typename Widget>
QWidget* makeTab(PlayScreen& screen)
{
    return new Widget(screen);
}

QList<Tool> allTools();
GameViews viewsOf(const Game& game);
// `name` is a game's id and that game's own parts, such as "steam/simple/river".
QPixmap picture(const QString& name, int size, qreal pixelRatio);

} // namespace tableside
