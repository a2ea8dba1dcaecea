#pragma once

#include "rules/core/reader.h"

#include <QJsonObject>

// From bytes as people save them to text and JSON, within the limits that every reader shares.
namespace tableside {

inline constexpr qsizetype largestFile = 16 * 1024 * 1024;
inline constexpr int deepestNesting = 64;

// "-" is standard input.
QByteArray readFile(const QString& path);
// Replaces the file whole, or not at all.
void writeFile(const QString& path, const QByteArray& bytes);
// UTF-8, or UTF-16 or UTF-32 with or without a byte order mark.
QString decodeText(const QByteArray& bytes);
QJsonObject parseObject(const QByteArray& bytes);

// Whether a file names this format, even if it is damaged.
bool hasFormat(const QByteArray& bytes, const char* format);
// Refuses a file of ours whose `format` is another, or whose `version` is newer.
void checkFormat(const Reader& fields, const char* format, int newestVersion);

// Runs a reader on a file, so that whatever it refuses names that file.
template <typename Read>
auto fromFile(const QString& path, Read read)
{
    try {
        return read(readFile(path));
    } catch (const Refusal& refusal) {
        throw refusal.within(path == u"-" ? Text::tr("standard input") : Text(path));
    }
}

} // namespace tableside
