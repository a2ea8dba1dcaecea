#pragma once

#include "rules/core/reader.h"

#include <QJsonObject>

// From bytes as people save them to text and JSON, within the limits that every reader shares.
namespace tableside {

inline constexpr qsizetype largestFile = 16 * 1024 * 1024;
inline constexpr int deepestNesting = 64;
// Each takes some 200 bytes of memory, however few it takes in the file.
inline constexpr int mostParts = 750'000;

// Follows the brackets of JSON or the tags of XML, and refuses too many or too deep.
class Nesting
{
public:
    void enter();
    void leave() { m_depth = std::max(0, m_depth - 1); }
    bool isClosed() const { return m_depth == 0; }

private:
    int m_depth = 0;
    int m_parts = 0;
};

// "-" is standard input.
QByteArray readFile(const QString& path);
// Replaces the file whole, or not at all.
void writeFile(const QString& path, const QByteArray& bytes);
// UTF-8, or UTF-16 or UTF-32 with or without a byte order mark.
QString decodeText(const QByteArray& bytes);
QJsonObject parseObject(const QByteArray& bytes);
// Lets go of the text before it builds the object.
QJsonObject parseDecodedObject(QString&& text);

// Whether a file names this format, even if it is damaged.
bool hasFormat(const QByteArray& bytes, const char* format);
// Refuses a file of ours whose `format` is another, or whose `version` is newer.
void checkFormat(const Reader& fields, const char* format, int newestVersion);

// Runs a reader on a file, so that whatever it refuses names that file.
template <typename Read>
auto fromFile(const QString& path, Read read)
{
    const Text name = path == u"-" ? Text::tr("standard input") : Text(path);
    try {
        return read(readFile(path));
    } catch (const Refusal& refusal) {
        throw refusal.within(name);
    } catch (const std::bad_alloc&) {
        throw Refusal(Text::tr("There is not enough memory to read it.")).within(name);
    }
}

} // namespace tableside
