#pragma once

#include <QFile>

#include <array>

namespace tableside {

// Keeps other programs from deleting a database's write-ahead log while this one is writing to it.
//
// SQLite's own locks do that, but POSIX drops them when the process closes any handle on the file, as a file dialog
// does after looking at its first bytes. Linux has locks that belong to one handle, and this holds the same ranges with
// those. On Windows and macOS there is nothing to guard against: locks there belong to a handle, or dialogs to another
// process.
class LogGuard
{
public:
    void hold(const QString& databasePath);
    // Call this before the connection closes, so that the last process to close can remove the log.
    void release();

private:
    void lock(bool isWanted);

    std::array<QFile, 2> m_files;
};

} // namespace tableside
