#include "rules/core/reader.h"

#include "rules/core/spelling.h"

#include <QHash>
#include <QJsonDocument>

#include <array>
#include <cmath>
#include <list>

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

// Any letter is one slip from any other, so a key of one letter must at least be part of its misspelling.
bool isSlipFor(const QString& word, const std::string& key)
{
    if (std::abs(word.size() - qsizetype(key.size())) > 3)
        return false;
    const QString wanted = wordKey(QString::fromStdString(key));
    return oneSlipApart(word, wanted) && (wanted.size() > 1 || word.contains(wanted));
}

} // namespace

Text StrayKey::warning() const
{
    return meant.isEmpty() ? Text::tr("The field “%1” means nothing there, and is ignored.").with(path)
                           : Text::tr("There is no field “%1”. Did you mean “%2”?").with(path, meant);
}

void refuseMisspelt(const StrayKeys& keys)
{
    if (const StrayKey* slip = firstWhere(keys, [](const StrayKey& key) { return !key.meant.isEmpty(); }))
        throw Refusal(slip->warning());
}

QStringList pathsOf(const StrayKeys& keys)
{
    return mapped(keys, &StrayKey::path);
}

Value::Value(QJsonValue json, QString path, std::shared_ptr<KeyLog> log)
    : m_json(std::move(json))
    , m_path(std::move(path))
    , m_log(std::move(log))
{
}

void Value::requireAtMost(qsizetype items, int longest) const
{
    if (items > longest)
        refuse(Text::tr("The list has %1 items, and the limit is %2.").with(int(items), longest));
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
    requireAtMost(array.size(), longest);
    std::vector<Value> items;
    items.reserve(array.size());
    for (const auto& item : array)
        items.emplace_back(item, m_path + u'[' + QString::number(items.size() + 1) + u']', m_log);
    return items;
}

Reader Value::toObject() const
{
    if (!m_json.isObject())
        refuseAsNot(Text::tr("an object in braces"));
    return Reader(m_json.toObject(), m_path, m_log);
}

QJsonObject Value::toJsonObject() const
{
    return inPlaceOf(m_json).toObject().json();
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

struct Reader::Lookups {
    QJsonObject object;
    QString path;
    std::vector<bool> isRead;
    std::vector<std::string> missing;

    QString pathTo(const QString& key) const { return path.isEmpty() ? key : path + u'.' + key; }
};

// An object that is opened twice has one record, so a key counts as read whoever read it.
class KeyLog
{
public:
    std::list<Reader::Lookups> objects;
    QHash<QString, Reader::Lookups*> byPath;
};

Reader::Reader(QJsonObject object, QString path, const std::shared_ptr<KeyLog>& log)
    : m_object(std::move(object))
    , m_log(log ? log : std::make_shared<KeyLog>())
    , m_lookups(m_log->byPath.value(path))
{
    if (m_lookups && m_lookups->object == m_object)
        return;
    m_lookups = &m_log->objects.emplace_back(Lookups{m_object, std::move(path), std::vector<bool>(m_object.size())});
    if (log)
        m_log->byPath[m_lookups->path] = m_lookups;
}

QJsonValue Reader::take(QLatin1String key) const
{
    auto member = m_object.constFind(key);
    for (auto other = m_object.begin(); member == m_object.end() && other != m_object.end(); ++other) {
        if (sameWord(other.key(), key))
            member = other;
    }
    if (member == m_object.end())
        return QJsonValue::Undefined;
    m_lookups->isRead[member - m_object.begin()] = true;
    return member.value();
}

Value Reader::operator[](const char* key) const
{
    const QJsonValue value = take(QLatin1String(key));
    if (value.isUndefined())
        m_lookups->missing.emplace_back(key);
    const Value own(value, m_lookups->pathTo(QLatin1String(key)), m_log);
    return m_fallback && value.isUndefined() ? (*m_fallback)[key] : own;
}

Reader Reader::orElse(const Reader& other) const
{
    Reader both = *this;
    both.m_fallback = std::make_shared<Reader>(other);
    return both;
}

void Reader::allow(std::initializer_list<const char*> keys) const
{
    for (const char* key : keys)
        take(QLatin1String(key));
}

std::vector<std::pair<QString, Value>> Reader::members() const
{
    m_lookups->isRead.assign(m_object.size(), true);
    std::vector<std::pair<QString, Value>> all;
    for (auto member = m_object.begin(); member != m_object.end(); ++member)
        all.emplace_back(member.key(), Value(member.value(), m_lookups->pathTo(excerpt(member.key())), m_log));
    return all;
}

QJsonObject Reader::unread() const
{
    QJsonObject rest;
    for (auto member = m_object.begin(); member != m_object.end(); ++member) {
        if (!m_lookups->isRead[member - m_object.begin()])
            rest.insert(member.key(), member.value());
    }
    return rest;
}

StrayKeys Reader::strayKeys() const
{
    // A file can hold a million keys, and nobody reads a list of them. A misspelling is reported wherever it stands.
    constexpr int mostListed = 50;
    StrayKeys strays;
    for (const Lookups& each : m_log->objects) {
        for (auto member = each.object.begin(); member != each.object.end(); ++member) {
            if (each.isRead[member - each.object.begin()])
                continue;
            const auto meant = std::ranges::find_if(each.missing, std::bind_front(isSlipFor, wordKey(member.key())));
            const bool isMisspelt = meant != each.missing.end();
            if (strays.size() < mostListed || isMisspelt)
                strays << StrayKey{each.pathTo(excerpt(member.key())), isMisspelt ? meant->c_str() : ""};
            if (strays.size() > mostListed)
                return strays;
        }
    }
    return strays;
}

} // namespace tableside
