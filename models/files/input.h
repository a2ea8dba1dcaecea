#pragma once

#include "rules/core/reader.h"

#include <QJsonDocument>
#include <QJsonObject>

// From bytes as people save them to text and JSON, within the limits that every reader shares.
namespace tableside {

inline constexpr qsizetype largestFile = 16 * 1024 * 1024;
inline constexpr int deepestNesting = 64;
// An object, list or element takes some 200 bytes of memory, however few it takes in the file.
inline constexpr int mostParts = 750'000;

// How large a JSON text is by each measure that has a limit.
struct JsonSize {
    qsizetype bytes = 0;
    qsizetype parts = 0;
    int depth = 0;

    static JsonSize of(const QByteArray& utf8);
    bool fits(const JsonSize& limits) const
    {
        return bytes <= limits.bytes && parts <= limits.parts && depth <= limits.depth;
    }
    // Refuses with the limit that is passed.
    void check(const JsonSize& limits) const;
};

inline constexpr JsonSize usualLimits{largestFile, mostParts, deepestNesting};
// Release 0.1 let a play grow past the usual limits, so a file that begins as `export` writes it is allowed more.
inline constexpr JsonSize exportLimits{16 * largestFile, 16 * qsizetype(mostParts), deepestNesting + 2};

// Follows the brackets of JSON or the tags of XML, and refuses too many or too deep.
class Nesting
{
public:
    explicit Nesting(const JsonSize& limits = usualLimits)
        : m_limits(limits)
    {
    }

    void enter();
    void leave() { m_size.depth = std::max(0, m_size.depth - 1); }
    bool isClosed() const { return m_size.depth == 0; }

private:
    JsonSize m_limits;
    JsonSize m_size;
};

// The path "-" stands for standard input.
QByteArray readFile(const QString& path);
// Returns what a refusal calls the file.
Text nameOfFile(const QString& path);
// Replaces the file whole, or not at all.
void writeFile(const QString& path, const QByteArray& bytes);
// Reads UTF-8, or UTF-16 or UTF-32 with or without a byte order mark.
QString decodeText(const QByteArray& bytes);
QJsonObject parseObject(const QByteArray& bytes);
QJsonDocument parseObjectOrList(const QByteArray& bytes);
// Frees the text before it builds the object, to save memory.
QJsonObject parseDecodedObject(QString&& text, const JsonSize& limits = usualLimits);

// Returns whether a file names this format, even if the file is damaged.
bool hasFormat(const QByteArray& bytes, const char* format);
// Refuses a file of ours whose `format` is another, or whose `version` is newer.
void checkFormat(const Reader& fields, const char* format, int newestVersion);

// Runs a reader on a file, so that whatever it refuses names that file.
template <typename Read>
auto fromFile(const QString& path, Read read)
{
    const Text name = nameOfFile(path);
    try {
        return read(readFile(path));
    } catch (const Refusal& refusal) {
        throw refusal.within(name);
    } catch (const std::bad_alloc&) {
        throw Refusal(Text::tr("There is not enough memory to read it.")).within(name);
    }
}

} // namespace tableside
