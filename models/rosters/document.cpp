#include "rosters/document.h"

#include "files/input.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tableside::warhammer {
namespace {

// An object keeps its keys sorted, so many of them would cost more than linear time.
void checkXmlKeys(qsizetype count)
{
    constexpr int mostKeys = 200;
    if (count > mostKeys)
        throw Refusal(Text::tr("An XML element has more than %1 different fields.").with(mostKeys));
}

QJsonObject xmlElement(QXmlStreamReader& xml);

// An element like this is either a wrapper, such as <selections>, or text, such as <description>.
QJsonValue xmlMember(QXmlStreamReader& xml)
{
    QJsonArray items;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement())
            items << xmlElement(xml);
        else if (xml.isCharacters() && items.isEmpty())
            text += xml.text();
    }
    return items.isEmpty() ? QJsonValue(text) : items;
}

QJsonObject xmlElement(QXmlStreamReader& xml)
{
    QJsonObject element;
    const auto add = [&](const QString& key, const QJsonValue& value) {
        element.insert(key, value);
        checkXmlKeys(element.size());
    };
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        add(attribute.name().toString(), attribute.value().toString());
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            const QString name = xml.name().toString();
            add(name, xmlMember(xml));
        } else if (xml.isCharacters() && !xml.isWhitespace()) {
            text += xml.text();
        }
    }
    if (!text.isEmpty())
        add("$text", text);
    return element;
}

// Returns the length of the markup that starts here, up to its end mark. An attribute's value may hold a ">".
qsizetype markupLength(QStringView text)
{
    for (const auto& [start, end] :
         {std::pair<QStringView, QStringView>(u"<!--", u"-->"), {u"<![CDATA[", u"]]>"}, {u"<?", u"?>"}}) {
        if (text.startsWith(start)) {
            const qsizetype at = text.indexOf(end, start.size());
            return at < 0 ? text.size() : at + end.size();
        }
    }
    QChar quote;
    int attributes = 0;
    for (qsizetype at = 1; at < text.size(); ++at) {
        if (!quote.isNull())
            quote = text[at] == quote ? QChar() : quote;
        else if (text[at] == u'"' || text[at] == u'\'')
            quote = text[at];
        else if (text[at] == u'=')
            checkXmlKeys(++attributes);
        else if (text[at] == u'>')
            return at + 1;
    }
    return text.size();
}

// Checks the limits before any memory is spent. Qt's parser would also read a whole DTD before it reported one, and
// compare each attribute of a tag with every other.
void checkXmlLimits(QStringView text)
{
    Nesting nesting;
    for (qsizetype at = text.indexOf(u'<'); at >= 0; at = text.indexOf(u'<', at)) {
        if (text.sliced(at).startsWith(u"<!DOCTYPE"))
            throw Refusal(Text::tr("It has a DTD (<!DOCTYPE>), which no army list needs and which is not read."));
        const QStringView markup = text.sliced(at, markupLength(text.sliced(at)));
        at += markup.size();
        if (markup.startsWith(u"<!") || markup.startsWith(u"<?"))
            continue;
        if (!markup.startsWith(u"</"))
            nesting.enter();
        if (markup.startsWith(u"</") || markup.endsWith(u"/>"))
            nesting.leave();
    }
}

QJsonObject parseXml(const QString& text)
{
    checkXmlLimits(text);
    QXmlStreamReader xml(text.trimmed().replace(QChar::Nbsp, u' '));
    QJsonObject document;
    if (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        document.insert(name, xmlElement(xml));
    }
    while (!xml.atEnd())
        xml.readNext();
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        throw Refusal(Text::tr("It is truncated: the XML breaks off at line %1.").with(int(xml.lineNumber())));
    static const QRegularExpression curlyValue("=[“”‘’]");
    if (xml.hasError() && text.contains(curlyValue))
        throw Refusal(
            Text::tr("Line %1 has curly quotes, and XML needs straight ones (\").").with(int(xml.lineNumber())));
    if (xml.hasError())
        throw Refusal(Text::tr("It is not valid XML at line %1: %2").with(int(xml.lineNumber()), xml.errorString()));
    return document;
}

} // namespace

bool isDocument(const QString& text)
{
    // A pasted list can start with a bracket too, in its title.
    const QString start = QStringView(text).trimmed().left(200).toString().simplified().remove(u' ');
    const auto startsWith = [&](const char* mark) {
        return start.startsWith(QLatin1String(mark), Qt::CaseInsensitive);
    };
    // JSON under a comment is not valid, but should be refused as JSON.
    const bool isCommentedJson = (startsWith("//") || startsWith("/*")) && start.contains(u"{\"");
    return std::ranges::any_of(std::array{"<?", "<!", "<roster", "<catalogue", "<html", "{\"", "{}", "[{", "[["},
                               startsWith) ||
           start.startsWith(u"{“") || isCommentedJson;
}

QJsonObject parseDocument(const QString& text)
{
    return QStringView(text).trimmed().startsWith(u'<') ? parseXml(text) : parseDecodedObject(QString(text));
}

QString tidied(const QString& text, int longest)
{
    QString plain = firstCharacters(text, 4 * longest).normalized(QString::NormalizationForm_C);
    // A joiner is part of the spelling in scripts such as Persian, and in emoji.
    static const QRegularExpression invisible(R"((?!(?<=[^\0-\x{5FF}\p{Cf}])[\x{200C}\x{200D}])\p{Cf})");
    const auto isFormat = [](QChar character) { return character.category() == QChar::Other_Format; };
    if (std::ranges::any_of(std::as_const(plain), isFormat))
        plain.remove(invisible);
    plain.replace(u'‑', u'-').replace(u'‐', u'-').replace(u'–', u'-');
    return firstCharacters(plain.simplified(), longest).trimmed();
}

QString textAt(const QJsonObject& element, const char* key)
{
    const QJsonValue value = element[QLatin1String(key)];
    return value.isString() ? tidied(value.toString()) : value.toVariant().toString();
}

QList<QJsonObject> elementsAt(const QJsonObject& element, const char* key)
{
    return mapped(element[QLatin1String(key)].toArray(), [](const auto& item) { return item.toObject(); });
}

} // namespace tableside::warhammer
