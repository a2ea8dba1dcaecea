#pragma once

#include "journal/journal.h"
#include "presenters/warhammer/catalogue_loader.h"

#include <QDialog>
#include <QPointer>

class QProgressBar;

namespace tableside {
class Label;
class TapGrid;
} // namespace tableside

namespace tableside::warhammer {

class Download;

// Gets BSData's catalogues from that project, a folder or a zip. The old copy is used until the new one has been read.
class DatasheetsDialog : public QDialog
{
    Q_OBJECT

public:
    DatasheetsDialog(Journal& journal, QWidget* parent);

    void useFolderOrZip(const QString& place);
    void reject() override;

signals:
    void changed(const QString& place);

private:
    QString downloadPath(int edition, bool isInUse) const;
    void download(int edition);
    void finish(const QString& place, QString failure);

    void showState(const QString& news, bool isBusy, bool isWarning = false);

    Journal& m_journal;
    CatalogueLoader m_loader;
    QPointer<Download> m_download;
    int m_edition = 0; // It is that of the download under way.
    TapGrid* m_editions;
    TapGrid* m_files;
    Label* m_news;
    QProgressBar* m_progress;
    TapGrid* m_wayOut;
};

} // namespace tableside::warhammer
