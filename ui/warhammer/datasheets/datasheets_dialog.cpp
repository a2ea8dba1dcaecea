#include "ui/warhammer/datasheets/datasheets_dialog.h"

#include "journal/datasheet_places.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"
#include "ui/warhammer/datasheets/download.h"

#include <QFileDialog>
#include <QProgressBar>

namespace tableside::warhammer {

DatasheetsDialog::DatasheetsDialog(Journal& journal, QWidget* parent)
    : QDialog(parent)
    , m_journal(journal)
    , m_editions(new TapGrid)
    , m_files(new TapGrid)
    , m_news(new Label)
    , m_progress(new QProgressBar)
    , m_wayOut(new TapGrid(TapGrid::Fit::Snug))
{
    setWindowTitle(tr("Get datasheets"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(std::min(scaledWithText(620), parent->window()->width() - 2 * panelPadding));
    m_news->keepLines(3);
    m_progress->setTextVisible(false);
    // The dialog does not grow once it is shown, so the bar's room is kept for it.
    QSizePolicy keepsRoom = m_progress->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsRoom);
    m_files->setFaces({{.title = tr("Use a folder…"), .icon = "folder"}, {.title = tr("Use a zip…"), .icon = "box"}});
    setLayout(column(
        {new Label(windowTitle(), TextSize::Title, true),
         Label::quiet(tr("The datasheets are the work of the volunteers of BSData, and come from their repository at "
                         "github.com/BSData. Tableside uses the internet only when you ask for a download.")),
         m_editions, m_files, m_news, m_progress, m_wayOut},
        panelPadding));
    connect(m_editions, &TapGrid::tapped, this, [this](int index) { download(10 + index); });
    connect(m_files, &TapGrid::tapped, this, [this](int index) {
        const QString place =
            index == 0 ? QFileDialog::getExistingDirectory(this, tr("Choose the folder of BSData files"))
                       : QFileDialog::getOpenFileName(this, tr("Choose the zip of BSData files"), {}, "*.zip");
        if (!place.isEmpty())
            useFolderOrZip(place);
    });
    connect(m_wayOut, &TapGrid::tapped, this, &DatasheetsDialog::reject);
    connect(&m_loader, &CatalogueLoader::progressed, this, [this](int done, int total) {
        m_progress->setRange(0, total);
        m_progress->setValue(done);
    });
    connect(&m_loader, &CatalogueLoader::finished, this, &DatasheetsDialog::finish);
    showState({}, false);
}

// Downloads take turns between two names, so that one never touches the copy that is in use.
QString DatasheetsDialog::downloadPath(int edition, bool isInUse) const
{
    const QString stem =
        QFileInfo(m_journal.database().path()).absolutePath() + "/datasheets/" + QString::number(edition);
    const bool usesFirst = datasheetPlaceOfEdition(m_journal, edition) == stem + "-a.zip";
    return stem + (usesFirst == isInUse ? "-a.zip" : "-b.zip");
}

void DatasheetsDialog::download(int edition)
{
    const QString address = m_journal.setting("datasheets-address")
                                .toString("https://github.com/BSData/wh40k-%1e/archive/refs/heads/main.zip");
    const QString path = downloadPath(edition, false);
    m_edition = edition;
    m_download = new Download(address.arg(edition), path, this);
    connect(m_download, &Download::progressed, this, [this](int kibibytes, int total) {
        m_news->setText(tr("Downloading: %1 KiB so far.").arg(kibibytes));
        m_progress->setRange(0, total);
        m_progress->setValue(kibibytes);
    });
    connect(m_download, &Download::finished, this, [this, path](const QString& failure) {
        m_download = nullptr;
        failure.isEmpty() ? useFolderOrZip(path) : finish(path, failure);
    });
    showState(tr("Downloading: %1 KiB so far.").arg(0), true);
}

void DatasheetsDialog::useFolderOrZip(const QString& place)
{
    m_loader.load(place);
    showState(tr("Reading the datasheets…"), true);
}

void DatasheetsDialog::finish(const QString& place, QString failure)
{
    try {
        if (failure.isEmpty())
            rememberDatasheets(m_journal, place,
                               m_edition != 0 ? QList{m_edition} : CatalogueLoader::editionsAt(place));
    } catch (const Refusal& refusal) {
        failure = refusal.cause().toString();
    }
    if (const int edition = std::exchange(m_edition, 0))
        QFile::remove(downloadPath(edition, false));
    if (!failure.isEmpty())
        return showState(tr("Nothing was changed. %1").arg(failure), false, true);
    showState(tr("The datasheets are ready."), false);
    emit changed(place);
}

// While there is work under way, it stops that and stays open.
void DatasheetsDialog::reject()
{
    if (m_download)
        m_download->cancel();
    else if (m_loader.isLoading())
        m_loader.cancel();
    else
        QDialog::reject();
}

void DatasheetsDialog::showState(const QString& news, bool isBusy, bool isWarning)
{
    QList<Face> editions;
    for (const int edition : {10, 11}) {
        const QFileInfo held(datasheetPlaceOfEdition(m_journal, edition));
        editions << Face{
            .title = (held.exists() ? tr("Update %1th edition") : tr("Download %1th edition")).arg(edition),
            .detail = held.exists() ? tr("Your copy is from %1").arg(held.lastModified().date().toString(Qt::ISODate))
                                    : QString(),
            .icon = "download"};
    }
    m_editions->setFaces(editions);
    m_editions->setDisabled(isBusy);
    m_files->setDisabled(isBusy);
    m_news->setText(news);
    m_news->setColour(isWarning ? theme().warn : theme().text);
    m_progress->setRange(0, 0);
    m_progress->setVisible(isBusy);
    m_wayOut->setFaces({{isBusy ? tr("Cancel") : tr("Close")}});
}

} // namespace tableside::warhammer
