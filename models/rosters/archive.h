#pragma once

#include <QStringList>

#include <functional>

namespace tableside {

// A file in a folder or a zip, which is read only when it is wanted.
struct FileSource {
    QString name;
    std::function<QByteArray()> read;
};

// Lists the files of a zip that are wanted, given the folders that lead to each and its name. Each is named without its
// folders. Refuses a damaged archive, and one whose wanted files pass the limits.
QList<FileSource> filesInArchive(const QByteArray& bytes,
                                 const std::function<bool(const QStringList& steps)>& isWanted);

// Returns the one document in a zip archive. Bytes that are not an archive come back as they are.
QByteArray unzipped(const QByteArray& bytes);

} // namespace tableside
