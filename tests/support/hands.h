#pragma once

#include "ui/common/play/play_screen.h"
#include "ui/main_window.h"

#include <QTemporaryDir>

namespace tableside {

class TapButton;

// A player at the real window, on a database of its own. It reaches only what is on the screen, and counts its taps.
class Hands
{
public:
    // Several can share a database that is named here.
    explicit Hands(const QString& databasePath = {});

    MainWindow& window() { return *m_window; }
    Journal& journal() { return *m_journal; }
    const QString& databasePath() const { return m_databasePath; }
    const Play& play() { return m_window->playScreen()->open().play(); }
    PlayPresenter& presenter() { return m_window->playScreen()->presenter(); }
    QJsonValue at(const QString& path);

    // Stores a play and opens it.
    Hands& open(const Play& play);
    Hands& relaunch();
    // Taps the one visible button with this title, or else this caption. `within` names the widgets around it,
    // outermost first, with "/" between them.
    Hands& tap(const QString& title, const QString& within = {});
    Hands& tapCell(const QString& table, int row, int column);
    // Taps the −1 of a unit's tile.
    Hands& tapWound(const QString& list, int row);
    Hands& tapAt(QWidget* widget, QPoint point);
    // Picks a line of the list or drop-down box with this accessible name.
    Hands& pick(const QString& list, const QString& line);
    // "\n" is Enter and "\b" is Backspace.
    Hands& type(const QString& keys);
    Hands& press(const QKeySequence& shortcut);
    // Replaces the text of the box with this accessible name.
    Hands& fill(const QString& box, const QString& text);

    TapButton* button(const QString& title, const QString& within = {});
    QWidget* named(const QString& accessibleName);
    // All the text that can be seen in labels, buttons and tables.
    QString screenText();
    int taps() const { return m_taps; }
    // Saves a picture, if TABLESIDE_SHOTS names a folder for it.
    Hands& shoot(const QString& name);

    // The pop-up or dialog if one is open, or else the window.
    QWidget* front();
    // Lets layouts and paints catch up.
    Hands& settle();

private:
    QTemporaryDir m_folder;
    QString m_databasePath;
    std::unique_ptr<Journal> m_journal;
    std::unique_ptr<MainWindow> m_window;
    int m_taps = 0;
};

} // namespace tableside
