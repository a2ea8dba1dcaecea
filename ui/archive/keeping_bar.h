#pragma once

#include "ui/archive/archive_panel.h"

namespace tableside {

// The buttons that work on the whole history: CSV, backup and restore.
class KeepingBar : public ArchivePanel
{
    Q_OBJECT

public:
    KeepingBar(Journal& journal, NoticeBar* notice);

private:
    void exportCsv();
    void backUp();
    void restore();
};

} // namespace tableside
