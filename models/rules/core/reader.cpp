#include "rules/core/reader.h"

#include "rules/core/spelling.h"

#include <QJsonDocument>

#include <array>
#include <cmath>

namespace tableside {
namespace {

QString quoted(const QJsonValue& value)
{
    const QByteArray inBrackets = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return excerpt(QString::fromUtf8(inBrackets.sliced(1).chopped(1)));
}

// Spares the allocation of wordKey() for the many keys that plainly differ.
bool sameWord(const QString& given, QLatin1String wanted)
{
    if (!given.isEmpty() && given.front().isLetter() && given.front().toLower() != QChar(wanted.front()).toLower())
        return false;
    return wordKey(given) == wordKey(QString(wanted));
}

} // namespace

Value::Value(QJsonValue json, QString path)
    : m_json(std::move(json))
    , m_path(std::move(path))
{
}

void Value::refuse(const Text& cause) const
{
    throw Refusal(Text::tr("Field “%1”: %2").with(m_path, cause));
}

void Value::refuseAsNot(const Text& needed) const
{
    if (m_json.isUndefined())
        throw Refusal(Text::tr("Field “%1” is missing. It must be %2.").with(m_path, needed));
    throw Refusal(Text::tr("Field “%1” must be %2, not %3.").with(m_path, needed, quoted(m_json)));
}

int Value::toInt(int least, int most) const
{
    bool isNumber = m_json.isDouble();
    const double number =
        isNumber ? m_json.toDouble() : m_json.toString().trimmed().replace(u'−', u'-').toInt(&isNumber);
    if (!isNumber || number != std::floor(number) || number < least || number > most)
        refuseAsNot(Text::tr("a whole number from %1 to %2").with(least, most));
    return int(number);
}

bool Value::toBool() const
{
    if (m_json.isBool())
        return m_json.toBool();
    const QString word = wordKey(m_json.toString());
    if (word != u"true" && word != u"false")
        refuseAsNot(Text::tr("true or false"));
    return word == u"true";
}

QString Value::toString(int longest) const
{
    if (!m_json.isString())
        refuseAsNot(Text::tr("text"));
    QString text = m_json.toString();
    if (firstCharacters(text, longest).size() < text.size())
        refuseAsNot(Text::tr("text of at most %1 characters").with(longest));
    return text.replace(QChar::Nbsp, u' ').trimmed();
}

std::vector<Value> Value::toList(int longest) const
{
    if (!m_json.isArray())
        refuseAsNot(Text::tr("a list"));
    const QJsonArray array = m_json.toArray();
    if (array.size() > longest)
        refuse(Text::tr("The list has %1 items, and the limit is %2.").with(int(array.size()), longest));
    std::vector<Value> items;
    items.reserve(array.size());
    for (const auto& item : array)
        items.emplace_back(item, m_path + u'[' + QString::number(items.size() + 1) + u']');
    return items;
}

Reader Value::toObject() const
{
    if (!m_json.isObject())
        refuseAsNot(Text::tr("an object in braces"));
    return Reader(m_json.toObject(), m_path);
}

Reader Value::toOptionalObject() const
{
    return *this ? toObject() : Reader({}, m_path);
}

int Value::toIndex(std::span<const char* const> words) const
{
    const QString given = m_json.toString();
    for (size_t index = 0; index < words.size(); ++index) {
        if (given == QLatin1String(words[index]))
            return int(index);
    }
    return toIndex(QStringList(words.begin(), words.end()));
}

int Value::toIndex(const QStringList& words) const
{
    const QString given = m_json.isDouble() ? QString::number(m_json.toDouble()) : m_json.toString();
    if (const qsizetype exact = words.indexOf(given); exact >= 0)
        return int(exact);
    const QString key = wordKey(given);
    for (int index = 0; index < words.size(); ++index) {
        if (!key.isEmpty() && key == wordKey(words[index]))
            return index;
    }
    refuseAsNot(words.size() == 1 ? Text(words.front()) : Text::tr("one of %1").with(words.join(", ")));
}

Reader::Reader(QJsonObject object, QString path)
    : m_object(std::move(object))
    , m_path(std::move(path))
{
}

QString Reader::pathTo(const QString& key) const
{
    return m_path.isEmpty() ? key : m_path + u'.' + key;
}

Value Reader::operator[](const char* key) const
{
    const QLatin1String wanted(key);
    QJsonValue value = m_object.value(wanted);
    for (auto member = m_object.begin(); value.isUndefined() && member != m_object.end(); ++member) {
        if (sameWord(member.key(), wanted))
            value = member.value();
    }
    (value.isUndefined() ? m_missing : m_found).append(key);
    return {value, pathTo(wanted)};
}

std::vector<std::pair<QString, Value>> Reader::members() const
{
    std::vector<std::pair<QString, Value>> all;
    for (auto member = m_object.begin(); member != m_object.end(); ++member)
        all.emplace_back(member.key(), Value(member.value(), pathTo(excerpt(member.key()))));
    return all;
}

void Reader::refuseMisspeltKeys() const
{
    constexpr int shortestWorthGuessing = 4;
    for (auto member = m_object.begin(); member != m_object.end(); ++member) {
        const QString key = member.key();
        if (std::ranges::any_of(m_found, [&](const char* found) { return key == QLatin1String(found); }) ||
            std::ranges::any_of(m_found, [&](const char* found) { return sameWord(key, QLatin1String(found)); }))
            continue;
        for (const char* missing : m_missing) {
            const QString wanted(missing);
            if (wanted.size() >= shortestWorthGuessing && oneSlipApart(wordKey(key), wordKey(wanted)))
                throw Refusal(Text::tr("There is no field “%1”. Did you mean “%2”?").with(pathTo(key), wanted));
        }
    }
}

} // namespace tableside
