#pragma once

#include "journal/journal.h"
#include "presenters/new_play.h"
#include "ui/preferences.h"

#include <QHostAddress>
#include <QMainWindow>
#include <QPointer>

namespace tableside {

class PlayScreen;
class ShareWindow;
class TableDisplay;
class ToolScreen;
struct BoxFile;
struct Tool;

// Shows one screen at a time, and holds the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    // The caller has already applied the preferences.
    explicit MainWindow(Journal& journal, Preferences preferences = {});
    ~MainWindow() override;

    // Shows the play in progress, or the home screen if there is none.
    void resume();
    void showHome();
    void showArchive(bool startsOnStatistics = false);
    void showNewPlay(const Game& game, NewPlay::Purpose purpose = NewPlay::Purpose::Start);
    void showRules(const Game& game);
    void showPlay(const QString& uuid);
    // Plays a record without storing it.
    void showUnstored(const Record& record);
    void openFile(const QString& path);

    // Takes effect at once: the screen is built again, and a play carries on where it was.
    void setPreferences(const Preferences& preferences);

    // Shows the QR code for the open play, and starts sharing it on this address if it is not shared yet.
    void share(const std::optional<QHostAddress>& address = {});

    PlayScreen* playScreen() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ToolScreen* showTool(const Tool& tool);
    bool openInTool(const QByteArray& bytes, const QString& name);
    void showScreen(QWidget* screen, const QString& title = {});
    void showPlayOf(Journal& journal, const QString& uuid);
    void buildMenus();
    void showMenu(const QWidget* button);
    void buildViewMenu(QMenu* view);
    void chooseFile();
    void exportPlay();
    void importBoxFile(const BoxFile& file);
    void exportBoxFile(const Game& game);
    void rematch();
    QString fileName(const QString& suffix) const;
    void saveAs(const QString& title, const QString& name, const QByteArray& bytes);
    void guarded(const std::function<void()>& work);

    Journal& m_journal;
    Preferences m_preferences;
    TableDisplay* m_display;
    QPointer<ShareWindow> m_share;
    std::function<void()> m_reopen;     // builds the present screen again
    std::unique_ptr<Journal> m_scratch; // for demos, which stay out of the history
    QMenu* m_menu = nullptr;
    QList<QAction*> m_playActions; // They are in the menu while a play is open.
};

} // namespace tableside
