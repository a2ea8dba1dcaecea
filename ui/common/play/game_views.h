#pragma once

#include "ui/common/picture.h"
#include "ui/common/play/play_screen.h"
#include "ui/common/tool_screen.h"

namespace tableside {

struct Tool {
    QString title;
    QString detail;
    ToolScreen* (*make)(Journal& journal) = nullptr;
    // The window asks this about each opened file that is not a record.
    bool (*takesFile)(const QByteArray& bytes) = nullptr;
};

// What a game adds to the shared screens. All of it is optional.
struct GameViews {
    const char* game = "";
    PaintPicture paintPicture = nullptr;
    QList<PlayScreen::Tab> tabs;
    QList<Tool> tools;
    // This widget goes under the standings.
    QWidget* (*makeSide)(PlayScreen& screen) = nullptr;
    // Returns false for a play that has no use for the tabs.
    bool (*hasTabs)(const State& state) = nullptr;
    // Adds what the user has saved, such as armies or maps, to the fields of a new play.
    QList<Field> (*withStoredOptions)(Journal& journal, const Players& players, QList<Field> fields) = nullptr;
    // The screen for a new play opens this tool to add and edit those saved things.
    Tool setupTool;
};

template <typename Widget>
QWidget* makeTab(PlayScreen& screen)
{
    return new Widget(screen);
}

} // namespace tableside
