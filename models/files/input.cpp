#include "files/input.h"

#include "rules/core/spelling.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

namespace tableside {
namespace {

// Calls `visit` with each character that is outside the JSON's strings.
template <typename Characters, typename Visit>
void forEachOutsideText(Characters&& json, Visit visit)
{
    bool isInText = false;
    bool isEscaped = false;
    for (auto& character : json) {
        if (isInText) {
            isInText = isEscaped || character != '"';
            isEscaped = !isEscaped && character == '\\';
        } else if (character == '"') {
            isInText = true;
        } else {
            visit(character);
        }
    }
}

struct Structure {
    Nesting nesting;
    bool hasOddSpaces = false;
};

// Chat programs and word processors put no-break spaces between values.
bool isOddSpace(QChar character)
{
    return character.unicode() > 127 && character.isSpace();
}

// Walks the text before Qt's parser does, so that what is past a limit costs no memory.
Structure scanStructure(QStringView json, const JsonSize& limits)
{
    Structure found{Nesting(limits)};
    forEachOutsideText(json, [&](QChar character) {
        if (character == u'{' || character == u'[')
            found.nesting.enter();
        else if (character == u'}' || character == u']')
            found.nesting.leave();
        else if (isOddSpace(character))
            found.hasOddSpaces = true;
    });
    return found;
}

// Record::toBytes() writes the first line that this looks for.
const JsonSize& limitsFor(const QByteArray& bytes)
{
    if (!bytes.startsWith(R"({"format":"tableside-record","game":")"))
        return usualLimits;
    static const QRegularExpression ending(R"(,"uuid":"[0-9a-f-]{36}","version":1,\r?$)");
    const qsizetype lineEnd = std::max(qsizetype(0), bytes.indexOf('\n'));
    const qsizetype from = std::max(qsizetype(0), lineEnd - 80);
    return QString::fromLatin1(bytes.sliced(from, lineEnd - from)).contains(ending) ? exportLimits : usualLimits;
}

// Quotes a few whole characters from either side of a byte.
QString textAround(const QByteArray& utf8, qsizetype offset)
{
    constexpr int shown = 12;
    constexpr int searched = 1000;
    while (offset > 0 && offset < utf8.size() && (utf8[offset] & 0xC0) == 0x80)
        --offset;
    const QString before =
        QString::fromUtf8(QByteArrayView(utf8).first(offset).last(std::min(offset, qsizetype(searched))));
    const QString text = before + QString::fromUtf8(utf8.mid(offset, searched));
    const qsizetype start = firstCharacters(text, std::max(0, characterCount(before) - shown)).size();
    return firstCharacters(text.sliced(start), 2 * shown).simplified();
}

[[noreturn]] void refuseSyntax(const QByteArray& utf8, const QJsonParseError& error, bool isClosed)
{
    const int offset = std::clamp(error.offset, 0, int(utf8.size()));
    const int line = int(utf8.first(offset).count('\n')) + 1;
    const QString near = QString::fromUtf8(utf8.mid(std::max(0, offset - 3), 9));
    if (near.contains(u'“') || near.contains(u'”'))
        throw Refusal(Text::tr("Line %1 has curly quotes, and JSON needs straight ones (\").").with(line));
    const QByteArray before = utf8.first(offset).trimmed();
    if (const QByteArray around = utf8.mid(std::max(0, offset - 1), 4);
        around.contains("//") || around.contains("/*") || around.contains("``"))
        throw Refusal(
            Text::tr("It is not valid JSON: line %1 has a comment or a code fence. Take that out.").with(line));
    if ((before.endsWith('}') || before.endsWith(']')) && before.chopped(1).trimmed().endsWith(','))
        throw Refusal(Text::tr("It is not valid JSON: a comma comes just before the bracket at line %1.").with(line));
    if (!isClosed && (offset >= utf8.trimmed().size() - 8 || error.error == QJsonParseError::UnterminatedString))
        throw Refusal(Text::tr("It is truncated: the JSON breaks off at line %1.").with(line));
    throw Refusal(Text::tr("It is not valid JSON, or it is damaged: %1 at line %2, near “%3”.")
                      .with(error.errorString(), line, textAround(utf8, offset)));
}

QJsonDocument parseDecoded(QString&& text, const JsonSize& limits)
{
    if (QStringView(text).trimmed().isEmpty())
        throw Refusal(Text::tr("It is empty."));
    const Structure structure = scanStructure(text, limits);
    if (structure.hasOddSpaces)
        forEachOutsideText(text, [](QChar& character) { character = isOddSpace(character) ? u' ' : character; });
    const QByteArray utf8 = std::exchange(text, {}).toUtf8();

    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        refuseSyntax(utf8, error, structure.nesting.isClosed());
    return document;
}

} // namespace

JsonSize JsonSize::of(const QByteArray& utf8)
{
    JsonSize size{utf8.size()};
    int depth = 0;
    forEachOutsideText(utf8, [&](char character) {
        if (character == '{' || character == '[') {
            ++size.parts;
            size.depth = std::max(size.depth, ++depth);
        } else if (character == '}' || character == ']') {
            --depth;
        }
    });
    return size;
}

void JsonSize::check(const JsonSize& limits) const
{
    if (bytes > limits.bytes)
        throw Refusal(Text::tr("It is larger than the limit of %1 MiB.").with(int(limits.bytes >> 20)));
    if (depth > limits.depth)
        throw Refusal(Text::tr("It is nested more than %1 levels deep.").with(limits.depth));
    if (parts > limits.parts)
        throw Refusal(Text::tr("It has more than the limit of %1 objects, lists or elements.").with(int(limits.parts)));
}

void Nesting::enter()
{
    ++m_size.depth;
    ++m_size.parts;
    m_size.check(m_limits);
}

Text nameOfFile(const QString& path)
{
    return path == u"-" ? Text::tr("standard input") : Text(path);
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (path != u"-" && QFileInfo(path).isDir())
        throw Refusal(Text::tr("It is a folder, not a file."));
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Refusal(Text::tr("It cannot be opened: %1").with(file.errorString()));

    // The file is read in pieces, because a pipe does not tell its size.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 18)).isEmpty();) {
        bytes += piece;
        if (bytes.size() > largestFile)
            JsonSize{bytes.size()}.check(limitsFor(bytes));
    }
    if (file.error() != QFile::NoError)
        throw Refusal(Text::tr("It cannot be opened: %1").with(file.errorString()));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Refusal(Text::tr("%1 cannot be written: %2").with(path, file.errorString()), Refusal::Kind::Storage);
}

QString decodeText(const QByteArray& bytes)
{
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(u'\0'))
        throw Refusal(Text::tr("It is not text in UTF-8 or UTF-16. If it is a text file, save it again as UTF-8."));
    while (text.startsWith(u'\uFEFF'))
        text.remove(0, 1);
    return text;
}

QJsonObject parseObject(const QByteArray& bytes)
{
    return parseDecodedObject(decodeText(bytes), limitsFor(bytes));
}

QJsonDocument parseObjectOrList(const QByteArray& bytes)
{
    return parseDecoded(decodeText(bytes), usualLimits);
}

QJsonObject parseDecodedObject(QString&& text, const JsonSize& limits)
{
    const QJsonDocument document = parseDecoded(std::move(text), limits);
    if (!document.isObject())
        throw Refusal(Text::tr("It must be a JSON object in braces, not a list."));
    return document.object();
}

bool hasFormat(const QByteArray& bytes, const char* format)
{
    // Without its zero bytes, UTF-16 reads as ASCII.
    return QByteArray(bytes).replace('\0', "").toLower().contains('"' + QByteArray(format));
}

void checkFormat(const Reader& fields, const char* format, int newestVersion)
{
    if (wordKey(fields["format"].json().toString()) != wordKey(QString(format)))
        throw Refusal(Text::tr("It is not a Tableside file of this kind: its field “format” must be “%1”.")
                          .with(QString(format)));
    if (const int version = fields["version"].toInt(1, 1'000'000); version > newestVersion)
        throw Refusal(Text::tr("It is a version %1 file, from a newer Tableside. This one reads up to version %2.")
                          .with(version, newestVersion));
}

} // namespace tableside
