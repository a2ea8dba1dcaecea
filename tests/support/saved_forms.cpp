#include "support/saved_forms.h"

#include <QStringEncoder>

namespace tableside {
namespace {

QString curled(QString text)
{
    bool isOpen = false;
    for (QChar& character : text) {
        if (character == u'"')
            character = (isOpen = !isOpen) ? u'“' : u'”';
    }
    return text.replace(u'\'', u'’');
}

} // namespace

QList<SavedForm> savedForms(const QString& text, const QString& upperCaseCause, const QString& curlyCause)
{
    const auto encoded = [&](QStringEncoder::Encoding encoding) {
        return QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
    };
    const QString upperCase = text.toUpper().replace("TRUE", "true").replace("FALSE", "false").replace("NULL", "null");
    return {{"BOM", encoded(QStringEncoder::Utf8)},
            {"CRLF", text.toUtf8().replace("\n", "\r\n")},
            {"UTF-16 LE", encoded(QStringEncoder::Utf16LE)},
            {"UTF-16 BE", encoded(QStringEncoder::Utf16BE)},
            {"upper case", upperCase.toUtf8(), upperCaseCause},
            {"curly quotes", curled(text).toUtf8(), curlyCause},
            {"no-break spaces", QString(text).replace(u' ', QChar::Nbsp).toUtf8()},
            {"wrong extension", text.toUtf8(), {}, "rosz"}};
}

} // namespace tableside
