#include "ui/archive/keeping_bar.h"

#include "files/input.h"
#include "journal/backup.h"
#include "tables/plays_csv.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/tap_button.h"

namespace tableside {

KeepingBar::KeepingBar(Journal& journal, NoticeBar* notice)
    : ArchivePanel(journal, notice)
{
    setLayout(row({TapButton::make({tr("Export CSV")}, this, &KeepingBar::exportCsv),
                   TapButton::make({tr("Back up")}, this, &KeepingBar::backUp),
                   TapButton::make({tr("Restore")}, this, &KeepingBar::restore)}));
}

void KeepingBar::exportCsv()
{
    saveAs("plays.csv", [this](const QString& path) { writeFile(path, playsCsv(journal().database())); });
}

void KeepingBar::backUp()
{
    saveAs(QDate::currentDate().toString(Qt::ISODate) + ".tableside-backup",
           [this](const QString& path) { writeBackup(journal(), path); });
}

void KeepingBar::restore()
{
    askForPath({}, [this](const QString& path) {
        notice()->inform(tr("Plays restored: %1").arg(restoreBackup(journal(), path)));
        emit journalChanged();
    });
}

} // namespace tableside
