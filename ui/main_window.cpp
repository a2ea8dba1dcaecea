#include "ui/main_window.h"

#include "files/input.h"
#include "journal/box_file.h"
#include "rules/games.h"
#include "ui/archive/archive_screen.h"
#include "ui/common/label.h"
#include "ui/common/play/play_screen.h"
#include "ui/common/wake_lock.h"
#include "ui/demos.h"
#include "ui/game_views.h"
#include "ui/home/home_screen.h"
#include "ui/home/new_play_screen.h"
#include "ui/home/rules_screen.h"
#include "ui/share_window.h"
#include "ui/table_display.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

namespace tableside {

MainWindow::MainWindow(Journal& journal, Preferences preferences)
    : m_journal(journal)
    , m_preferences(std::move(preferences))
    , m_display(new TableDisplay(this))
{
    buildMenus();
    setWindowIcon(QIcon(":/icons/tableside.png"));
    setAcceptDrops(true);
    resize(1280, 720);
}

MainWindow::~MainWindow()
{
    // Screens use the scratch journal, so they are deleted first.
    qDeleteAll(findChildren<PlayScreen*>());
    delete m_share;
}

PlayScreen* MainWindow::playScreen() const
{
    return qobject_cast<PlayScreen*>(centralWidget());
}

void MainWindow::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Refusal& refusal) {
        if (!centralWidget())
            showScreen(new QWidget);
        showWarning(this, refusal.cause().toString());
    }
}

void MainWindow::showScreen(QWidget* screen, const QString& title)
{
    // The old screen is deleted later, and its actions must not keep their keys until then.
    for (QAction* action : playScreen() ? playScreen()->menuActions() : QList<QAction*>())
        m_menu->removeAction(action);
    setCentralWidget(screen);
    setWindowTitle(title);
    m_reopen = [this] { showHome(); };
    m_display->follow(playScreen() ? &playScreen()->presenter() : nullptr);
    screen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QAction* action : std::as_const(m_playActions))
        action->setVisible(playScreen() != nullptr);
    if (playScreen()) {
        m_menu->insertActions(m_playActions.front(), playScreen()->menuActions());
        if (m_share)
            m_share->follow(playScreen()->presenter());
    }
    screen->show();
    if (!playScreen())
        screen->setFocus();
}

void MainWindow::resume()
{
    guarded([this] {
        if (const std::optional<PlaySummary> play = playInProgress(m_journal))
            showPlayOf(m_journal, play->uuid);
    });
    if (!playScreen())
        showHome();
}

void MainWindow::showHome()
{
    guarded([this] {
        useAccentOf(playInProgress(m_journal).value_or(PlaySummary()).game);
        auto* home = new HomeScreen(m_journal);
        connect(home, &HomeScreen::playWanted, this, &MainWindow::showPlay);
        connect(home, &HomeScreen::newPlayWanted, this, [this](const Game& game) { showNewPlay(game); });
        connect(home, &HomeScreen::scoringWanted, this,
                [this](const Game& game) { showNewPlay(game, NewPlay::Purpose::Score); });
        connect(home, &HomeScreen::demoWanted, this, [this](const Game& game) { showUnstored(demoOf(game)); });
        connect(home, &HomeScreen::toolWanted, this, [this](const Tool& tool) { guarded([&] { showTool(tool); }); });
        connect(home, &HomeScreen::rulesWanted, this, [this] { showRules(games().front()); });
        connect(home, &HomeScreen::fileWanted, this, &MainWindow::chooseFile);
        connect(home, &HomeScreen::historyWanted, this, [this] { showArchive(); });
        connect(home, &HomeScreen::statisticsWanted, this, [this] { showArchive(true); });
        connect(home, &HomeScreen::menuWanted, this, &MainWindow::showMenu);
        showScreen(home);
    });
}

void MainWindow::showArchive(bool startsOnStatistics)
{
    guarded([&] {
        useAccentOf({});
        auto* screen = new ArchiveScreen(m_journal, startsOnStatistics);
        connect(screen, &ArchiveScreen::playWanted, this, &MainWindow::showPlay);
        connect(screen, &ToolScreen::closed, this, &MainWindow::showHome);
        showScreen(screen, tr("History"));
        m_reopen = [this] { showArchive(); };
    });
}

void MainWindow::showNewPlay(const Game& game, NewPlay::Purpose purpose)
{
    guarded([&] {
        useAccentOf(game.id);
        auto* screen = new NewPlayScreen(m_journal, game, purpose);
        connect(screen, &NewPlayScreen::otherGameWanted, this, [=, this](const Game& other) {
            const QJsonArray players = screen->draft().players;
            showNewPlay(other, purpose);
            static_cast<NewPlayScreen*>(centralWidget())->takePlayers(players);
        });
        connect(screen, &NewPlayScreen::started, this, &MainWindow::showPlay);
        connect(screen, &NewPlayScreen::cancelled, this, &MainWindow::showHome);
        showScreen(screen, game.name.toString());
        m_reopen = [this, &game, screen, purpose] {
            const NewPlayScreen::Draft draft = screen->draft();
            showNewPlay(game, purpose);
            static_cast<NewPlayScreen*>(centralWidget())->restore(draft);
        };
    });
}

void MainWindow::showRules(const Game& game)
{
    guarded([&] {
        useAccentOf(game.id);
        auto* screen = new RulesScreen(m_journal, game);
        connect(screen, &RulesScreen::gameWanted, this, &MainWindow::showRules);
        connect(screen, &RulesScreen::setupWanted, this, [this, &game] { showNewPlay(game); });
        connect(screen, &ToolScreen::closed, this, &MainWindow::showHome);
        showScreen(screen, tr("Rules"));
        m_reopen = [this, &game] { showRules(game); };
    });
}

void MainWindow::showPlay(const QString& uuid)
{
    guarded([&] {
        showPlayOf(m_journal, uuid);
        rememberAsOpen(m_journal, uuid);
    });
}

void MainWindow::showUnstored(const Record& record)
{
    guarded([&] {
        if (!m_scratch)
            m_scratch = std::make_unique<Journal>(Database::inMemory());
        showPlayOf(*m_scratch, m_scratch->add(record));
    });
}

void MainWindow::showPlayOf(Journal& journal, const QString& uuid)
{
    auto open = std::make_unique<OpenPlay>(journal, uuid);
    const GameViews views = viewsOf(open->play().game());
    useAccentOf(views.game);
    auto* screen = new PlayScreen(std::move(open), views);
    connect(screen, &PlayScreen::homeWanted, this, &MainWindow::showHome);
    connect(screen, &PlayScreen::sharingWanted, this, [this] { share(); });
    connect(screen, &PlayScreen::setupWanted, this, [this, screen] { showNewPlay(screen->open().play().game()); });
    connect(screen, &PlayScreen::menuWanted, this, &MainWindow::showMenu);
    connect(screen, &PlayScreen::exportWanted, this, &MainWindow::exportPlay);
    connect(screen, &PlayScreen::rematchWanted, this, &MainWindow::rematch);
    connect(screen, &PlayScreen::pictureReady, this,
            [this](const QByteArray& png) { saveAs(tr("Save picture"), fileName("png"), png); });
    const QString name = screen->open().play().game().name.toString();
    showScreen(screen, &journal == &m_journal ? name : tr("%1 (demo, not saved)").arg(name));
    m_reopen = [this, &journal, uuid] {
        const int tab = playScreen()->tab();
        showPlayOf(journal, uuid);
        playScreen()->showTab(std::min(tab, playScreen()->tabCount() - 1));
    };
    new WakeLock(screen);
}

ToolScreen* MainWindow::showTool(const Tool& tool)
{
    useAccentOf(tool.game);
    ToolScreen* screen = tool.make(m_journal);
    connect(screen, &ToolScreen::closed, this, &MainWindow::showHome);
    showScreen(screen, tool.title);
    m_reopen = [this, tool] {
        // A tool stores what is being typed as it goes, and the new one must find that.
        delete takeCentralWidget();
        showTool(tool);
    };
    return screen;
}

bool MainWindow::openInTool(const QByteArray& bytes, const QString& name)
{
    if (auto* setup = qobject_cast<NewPlayScreen*>(centralWidget()); setup && setup->takeFile(bytes, name))
        return true;
    const QList<Tool> tools = allTools();
    const auto tool =
        std::ranges::find_if(tools, [&](const Tool& each) { return each.takesFile && each.takesFile(bytes); });
    if (tool != tools.end())
        showTool(*tool)->openFile(bytes, name);
    return tool != tools.end();
}

void MainWindow::openFile(const QString& path)
{
    const auto open = [&](const QByteArray& bytes) {
        if (hasFormat(bytes, BoxFile::format))
            return importBoxFile(BoxFile::read(bytes));
        if (!Record::looksLikeOne(bytes) && openInTool(bytes, QFileInfo(path).fileName()))
            return;
        showPlay(m_journal.add(Record::read(bytes)));
    };
    guarded([&] { fromFile(path, open); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::share(const std::optional<QHostAddress>& address)
{
    guarded([&] {
        OpenPlay& open = playScreen()->open();
        if (!m_share) {
            m_share = new ShareWindow(open.journal(), open.uuid(), address, this);
            m_share->follow(playScreen()->presenter());
        }
        m_share->open();
    });
}

void MainWindow::chooseFile()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a file")); !path.isEmpty())
        openFile(path);
}

QString MainWindow::fileName(const QString& suffix) const
{
    return QString(playScreen()->open().play().game().id) + u'-' + QDate::currentDate().toString(Qt::ISODate) + u'.' +
           suffix;
}

void MainWindow::exportPlay()
{
    saveAs(tr("Export this play"), fileName("tableside"), playScreen()->open().record().toBytes());
}

// A demo's rematch stays out of the history, as the demo does.
void MainWindow::rematch()
{
    guarded([this] {
        Journal& journal = playScreen()->open().journal();
        const QString uuid = journal.rematch(playScreen()->open().uuid());
        showPlayOf(journal, uuid);
        rememberAsOpen(journal, uuid);
    });
}

void MainWindow::importBoxFile(const BoxFile& file)
{
    const auto take = [this, file] {
        guarded([&] {
            m_journal.replaceRememberedSetup(*file.game, file.appliedTo(m_journal.rememberedSetup(*file.game)));
        });
        showNewPlay(*file.game);
    };
    if (const QJsonObject ours = m_journal.rememberedSetup(*file.game); ours.isEmpty() || ours == file.appliedTo(ours))
        return take();
    confirm(this,
            tr("This file’s values for %1 differ from those that you have entered. Use the file’s for new plays? "
               "Stored plays keep their own.")
                .arg(file.game->name.toString()),
            tr("Use the file’s"), take);
}

void MainWindow::exportBoxFile(const Game& game)
{
    guarded([&] {
        saveAs(tr("Export what we entered from the box"), QString(game.id) + "-box.json",
               BoxFile{&game, m_journal.rememberedSetup(game)}.toBytes());
    });
}

void MainWindow::saveAs(const QString& title, const QString& name, const QByteArray& bytes)
{
    if (const QString path = QFileDialog::getSaveFileName(this, title, name); !path.isEmpty())
        guarded([&] { writeFile(path, bytes); });
}

} // namespace tableside
