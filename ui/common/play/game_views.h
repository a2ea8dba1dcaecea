#pragma once

#include "presenters/presenter.h"
#include "ui/common/look/picture.h"
#include "ui/common/look/theme.h"
#include "ui/common/tool_screen.h"

namespace tableside {

class Journal;

struct Tool {
    QString title;
    ToolScreen* (*make)(Journal& journal) = nullptr;
    // The window asks this about each opened file that is not a record.
    bool (*takesFile)(const QByteArray& bytes) = nullptr;
    QString game;        // The tool has this game's colours.
    bool isQuick = true; // The others are in the home screen's top bar.
};

struct PlayTab {
    // A wide tab folds the standings to a strip, and one that has the whole screen shows the score itself.
    enum class Room { Beside, Wide, Whole };

    QString title;
    QString icon;
    // A tab is made when it is first shown, so that a launch does not pay for it.
    QWidget* (*make)(PlayPresenter& play) = nullptr;
    Room room = Room::Beside;
};

// What a game adds to the shared screens. All of it but the colours is optional.
struct GameViews {
    const char* game = "";
    Accent dark;
    Accent light;
    GamePresenters presenters;
    PaintPicture paintPicture = nullptr;
    // These are for a play that keeps a board. The first is the board itself.
    QList<PlayTab> tabs;
    QList<Tool> tools;
    // This widget goes under the standings.
    QWidget* (*makeSide)(PlayPresenter& play) = nullptr;
    // Adds what the user has saved, such as armies or maps, to the fields of a new play.
    QList<Field> (*withStoredOptions)(Journal& journal, const Players& players, QList<Field> fields) = nullptr;
    // The screen for a new play opens these tools to add and edit those saved things. Files go to the first.
    QList<Tool> setupTools;
    // The play's menu offers the forms of these types of entry, under these titles.
    QList<std::pair<QString, QString>> menuEntries;
};

template <typename Widget>
QWidget* makeTab(PlayPresenter& play)
{
    return new Widget(play);
}

} // namespace tableside
