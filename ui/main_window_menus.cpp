#include "phones/phone_server.h"
#include "rules/games.h"
#include "ui/common/label.h"
#include "ui/main_window.h"
#include "ui/table_display.h"

#include <QApplication>
#include <QMenu>
#include <QOperatingSystemVersion>
#include <QTimer>

namespace tableside {

void MainWindow::buildMenus()
{
    delete m_menu;
    QMenu* file = m_menu = new QMenu(this);
    // The window has no menu bar, so it takes the menu's keys itself.
    addAction(m_menu->menuAction());
    m_playActions = {file->addAction(tr("Share with the table"), QKeySequence("Ctrl+T"), this, [this] { share(); }),
                     file->addAction(tr("&Export this play as a record…"), this, &MainWindow::exportPlay),
                     file->addSeparator()};
    // On macOS Qt's Ctrl is Command, and Command+H hides the app. Its Meta is the key that is marked Control.
    const bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    file->addAction(tr("&Home"), QKeySequence(isMac ? "Meta+H" : "Ctrl+H"), this, &MainWindow::showHome);
    file->addAction(tr("&Open a file…"), QKeySequence::Open, this, &MainWindow::chooseFile);
    QMenu* boxes = file->addMenu(tr("Export what we entered from the &box"));
    connect(file, &QMenu::aboutToShow, this, [this, boxes] {
        boxes->clear();
        for (const Game& game : games()) {
            guarded([&] {
                if (!m_journal.rememberedSetup(game).isEmpty())
                    boxes->addAction(game.name.toString(), this, [this, &game] { exportBoxFile(game); });
            });
        }
        boxes->setEnabled(!boxes->isEmpty());
    });
    file->addAction(tr("&Table display"), QKeySequence("F11"), this, [this] { m_display->present(); });
    buildViewMenu(file->addMenu(tr("&View")));

    QMenu* help = file->addMenu(tr("&Help"));
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    help->addAction(tr("&Keys"), QKeySequence::HelpContents, this, [this] {
        showMessage(
            this, tr("Enter: the lit answer, or Confirm\nA digit or letter: the answer with that key\nBackspace, Esc: "
                     "take back a tap, or all of them\n"
                     "R: roll the dice\nTab, arrows, Space: reach and press anything else\nCtrl+Z, "
                     "Ctrl+Shift+Z: undo, redo\nCtrl+E: adjust\n"
                     "F2: the rules\n"
                     "Ctrl+1, Ctrl+2…: the tabs\nCtrl++, Ctrl+-: text size\nF11: table display\nCtrl+T: share "
                     "with phones\nCtrl+H, "
                     "Ctrl+O, Ctrl+Q: home, open, quit"));
    });
    help->addAction(tr("&About"), this, [this] {
        showMessage(this, tr("Tableside %1 is free software under the GNU GPL, version 3 or later.\n\nThe games belong "
                             "to their publishers, who do not "
                             "endorse this app.\n\nThe Korean and Malay translations are model-written.")
                              .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::showMenu(const QWidget* button)
{
    m_menu->popup(button->mapToGlobal(button->rect().bottomRight() - QPoint(m_menu->sizeHint().width(), -gap / 2)));
}

void MainWindow::buildViewMenu(QMenu* view)
{
    // This is queued, because a change builds this very menu again.
    const auto change = [this](const std::function<void(Preferences&)>& edit) {
        return [this, edit] {
            Preferences wanted = m_preferences;
            edit(wanted);
            QTimer::singleShot(0, this, [this, wanted] { setPreferences(wanted); });
        };
    };
    const auto offer = [&](const QString& text, bool isOn, const std::function<void(Preferences&)>& edit) {
        QAction* action = view->addAction(text, this, change(edit));
        action->setCheckable(true);
        action->setChecked(isOn);
    };

    offer(tr("&Dark theme"), m_preferences.isDark, [](Preferences& wanted) { wanted.isDark = !wanted.isDark; });
    QAction* larger = view->addAction(tr("&Larger text"), this, change([](Preferences& wanted) {
                                          wanted.textPercent = std::min(160, wanted.textPercent + 10);
                                      }));
    // On many keyboards + is Shift and =.
    larger->setShortcuts({QKeySequence::ZoomIn, QKeySequence("Ctrl+=")});
    view->addAction(tr("&Smaller text"), QKeySequence::ZoomOut, this,
                    change([](Preferences& wanted) { wanted.textPercent = std::max(80, wanted.textPercent - 10); }));
    view->addSeparator();
    // Each language is listed under its own name, so that anyone can find theirs.
    for (const auto& [id, name] : QList<std::pair<QString, QString>>{
             {{}, tr("The system’s language")}, {"en", "English"}, {"ko", "한국어"}, {"ms", "Bahasa Melayu"}})
        offer(name, m_preferences.language == id, [language = id](Preferences& wanted) { wanted.language = language; });
}

void MainWindow::setPreferences(const Preferences& preferences)
{
    Preferences kept = preferences;
    // A language from the command line is for this run only, so only one that is chosen here is stored.
    const bool keepsLanguage = std::exchange(m_preferences, preferences).language == preferences.language;
    m_preferences.apply();
    buildMenus();
    // The function is copied, because showing a screen replaces it.
    const std::function<void()> reopen = m_reopen;
    guarded(reopen);
    guarded([&] {
        if (keepsLanguage)
            kept.language = Preferences::load(m_journal).language;
        kept.save(m_journal);
    });
}

} // namespace tableside
