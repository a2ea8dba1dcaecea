#include "journal/log_guard.h"

#include <QFileInfo>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace tableside {

void LogGuard::hold(const QString& databasePath)
{
    // SQLite follows links, and keeps its index beside the file itself.
    const QString path = QFileInfo(databasePath).canonicalFilePath();
    if (path.isEmpty())
        return;
    m_files[0].setFileName(path);
    m_files[1].setFileName(path + "-shm");
    lock(true);
}

void LogGuard::release()
{
    lock(false);
}

void LogGuard::lock([[maybe_unused]] bool isWanted)
{
#ifdef Q_OS_LINUX
    // From SQLite's file format: the readers' bytes in the database, and the byte that says its index is in use.
    constexpr std::array<std::pair<off_t, off_t>, 2> ranges{{{0x40000002, 510}, {128, 1}}};
    for (size_t index = 0; index < m_files.size(); ++index) {
        QFile& file = m_files[index];
        if (!file.isOpen() && !(isWanted && file.open(QIODevice::ReadOnly)))
            continue;
        struct flock range = {};
        range.l_type = isWanted ? F_RDLCK : F_UNLCK;
        range.l_whence = SEEK_SET;
        std::tie(range.l_start, range.l_len) = ranges[index];
        fcntl(file.handle(), F_OFD_SETLK, &range);
    }
#endif
}

} // namespace tableside
