#include "ui/warhammer/armies/armies_screen.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/tap_button.h"
#include "ui/common/title_bar.h"
#include "ui/warhammer/armies/army_overview.h"
#include "ui/warhammer/armies/unit_editor.h"
#include "ui/warhammer/datasheets/datasheets_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressBar>
#include <QShortcut>

namespace tableside::warhammer {

ArmiesScreen::ArmiesScreen(Journal& journal, bool offersAttack)
    : m_shelf(journal)
    , m_importer(journal, m_shelf)
    , m_overview(new ArmyOverview(m_shelf, offersAttack))
    , m_editor(new UnitEditor(m_shelf))
    , m_notice(new NoticeBar)
{
    m_loading = makeLoadingBar();
    setLayout(column({makeTopBar(), {m_overview, 1}, {m_editor, 1}, m_loading, m_notice}, 3 * gap / 2));
    setAcceptDrops(true);
    // Buttons take no focus from a tap, so this does: what was being typed is saved before the button acts.
    setFocusPolicy(Qt::ClickFocus);
    new QShortcut(QKeySequence::Paste, this, this, &ArmiesScreen::paste);
    new QShortcut(QKeySequence::Undo, this, &m_shelf, &ArmyShelf::undo);
    connect(m_overview, &ArmyOverview::attackWanted, this, &ArmiesScreen::attackWanted);
    connect(&m_shelf, &ArmyShelf::changed, this, &ArmiesScreen::refresh);
    connect(&m_importer, &ListImporter::loadingChanged, this, &ArmiesScreen::refresh);
    connect(&m_importer.loader(), &CatalogueLoader::aboutToFinish, this, &ArmiesScreen::finishTyping);
    connectNotices();
    refresh();
}

ArmiesScreen::~ArmiesScreen()
{
    finishTyping();
    m_importer.addWaitingLists();
    // They use the shelf, so they go first.
    delete m_editor;
    delete m_overview;
}

QWidget* ArmiesScreen::makeTopBar()
{
    m_undo = TapButton::make({.title = tr("Undo"), .icon = "undo"}, &m_shelf, &ArmyShelf::undo);
    const auto newArmy = [this] {
        if (m_shelf.add({.name = tr("New army")}))
            m_overview->startRenaming();
    };
    return titleBar(TapButton::make(Face::ofIcon("back", tr("Back")), this, &ArmiesScreen::closed), "warhammer",
                    tr("Armies"),
                    {TapButton::make({tr("Open a list…")}, this, &ArmiesScreen::chooseFile),
                     TapButton::make({tr("Paste a list")}, this, &ArmiesScreen::paste),
                     TapButton::make({tr("New army")}, this, newArmy),
                     TapButton::make({tr("Get datasheets…")}, this, &ArmiesScreen::getDatasheets), m_undo});
}

QWidget* ArmiesScreen::makeLoadingBar()
{
    auto* text = new Label(tr("Reading the BSData folder…"));
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    connect(&m_importer.loader(), &CatalogueLoader::progressed, bar,
            [text, bar](int done, int total, const QString& file) {
                text->setText(tr("Reading %1…").arg(file));
                bar->setRange(0, total);
                bar->setValue(done);
            });
    return widgetOf(
        row({{text, 1}, {bar, 1}, TapButton::make({tr("Cancel")}, &m_importer.loader(), &CatalogueLoader::cancel)}));
}

void ArmiesScreen::connectNotices()
{
    const auto warn = [this](const QString& cause) { m_notice->warn(cause); };
    connect(&m_shelf, &ArmyShelf::refused, this, warn);
    connect(&m_importer, &ListImporter::refused, this, warn);
    connect(&m_importer, &ListImporter::informed, m_notice, &NoticeBar::inform);
    connect(&m_shelf, &ArmyShelf::saved, this, [this](const QString& news, bool canBeUndone) {
        if (canBeUndone)
            m_notice->offerUndo(news, [this] { m_shelf.undo(); }, {});
        else
            m_notice->inform(news);
    });
    m_notice->inform(tr("Open, paste or drop an army list. Every change is saved as you make it."));
}

void ArmiesScreen::refresh()
{
    const bool isEditing = m_shelf.unit() != nullptr;
    QWidget* leaving = isEditing ? static_cast<QWidget*>(m_overview) : m_editor;
    if (leaving->isAncestorOf(focusWidget()))
        setFocus();
    leaving->hide();
    m_overview->setVisible(!isEditing);
    m_editor->setVisible(isEditing);
    m_undo->setEnabled(m_shelf.canUndo());
    m_loading->setVisible(m_importer.loader().isLoading());
}

void ArmiesScreen::finishTyping()
{
    if (auto* box = qobject_cast<QLineEdit*>(focusWidget()))
        box->clearFocus();
}

void ArmiesScreen::openFile(const QByteArray& bytes, const QString& source)
{
    finishTyping();
    m_importer.openFile(bytes, source);
}

void ArmiesScreen::select(const QString& uuid)
{
    finishTyping();
    m_shelf.select(uuid);
}

void ArmiesScreen::chooseFile()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open an army list")); !path.isEmpty())
        m_importer.importFile(path);
}

void ArmiesScreen::getDatasheets()
{
    auto* dialog = new DatasheetsDialog(m_importer.journal(), this);
    connect(dialog, &DatasheetsDialog::changed, &m_importer, &ListImporter::useFolder);
    dialog->open();
}

void ArmiesScreen::paste()
{
    take(QApplication::clipboard()->mimeData(), tr("Pasted list"));
}

void ArmiesScreen::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        // A move would let the other program delete its original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ArmiesScreen::dropEvent(QDropEvent* event)
{
    take(event->mimeData(), tr("Dropped list"));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void ArmiesScreen::take(const QMimeData* data, const QString& source)
{
    finishTyping();
    QList<QUrl> files = data ? data->urls() : QList<QUrl>();
    files.removeIf([](const QUrl& url) { return !url.isLocalFile(); });
    for (const QUrl& file : std::as_const(files)) {
        if (const QString path = file.toLocalFile(); QFileInfo(path).isDir())
            m_importer.useFolder(path);
        else
            m_importer.importFile(path);
    }
    if (!files.isEmpty())
        return;
    if (data && !data->text().trimmed().isEmpty())
        m_importer.openFile(data->text().toUtf8(), source);
    else
        m_notice->warn(tr("There is no text to read. Copy the list in your list builder first."));
}

} // namespace tableside::warhammer
