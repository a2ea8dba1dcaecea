#include "ui/archive/archive_panel.h"

#include "rules/games.h"
#include "ui/common/grid_view.h"
#include "ui/common/play/notice_bar.h"

#include <QComboBox>

namespace tableside {

ArchivePanel::ArchivePanel(Journal& journal, NoticeBar* notice)
    : m_journal(journal)
    , m_notice(notice)
{
}

void ArchivePanel::reload()
{
    guarded([this] { refresh(); });
}

void ArchivePanel::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Refusal& refusal) {
        m_notice->warn(refusal.cause().toString());
    }
}

void ArchivePanel::offerUndo(const QString& done, const std::function<void()>& undo)
{
    m_notice->offerUndo(done, [this, undo] {
        guarded([&] {
            undo();
            m_notice->inform(tr("Undone."));
            emit journalChanged();
        });
    });
    emit journalChanged();
}

void ArchivePanel::askForPath(const QString& name, const PathUser& use)
{
    auto* dialog = new QFileDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (name.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(name).suffix());
        dialog->selectFile(name);
    }
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, use](const QString& path) { guarded([&] { use(path); }); });
    dialog->open();
}

void ArchivePanel::saveAs(const QString& name, const PathUser& write, const QString& caveat)
{
    askForPath(name, [this, write, caveat](const QString& path) {
        write(path);
        m_notice->inform((tr("Saved as %1.").arg(QFileInfo(path).fileName()) + u' ' + caveat).trimmed());
    });
}

QComboBox* ArchivePanel::dropDown(const QString& name, const QStringList& lines)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);

    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    box->addItems(lines);
    return box;
}

QComboBox* ArchivePanel::gameDropDown()
{
    QComboBox* box = dropDown(tr("Game"), {tr("All games")});
    for (const Game& game : games())
        box->addItem(game.name.toString(), QString(game.id));
    box->addItem(tr("Other games"), QString(otherGame().id));
    return box;
}

GridView* ArchivePanel::pickList(QAbstractItemModel* model, const QString& name, int wide)
{
    auto* list = new GridView(model, {}, TextSize::Body, wide);
    list->setAccessibleName(name);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setFocusPolicy(Qt::StrongFocus);
    list->setRowHeight(54);
    return list;
}

} // namespace tableside
