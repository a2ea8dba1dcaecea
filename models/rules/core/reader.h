#pragma once

#include "rules/core/lists.h"
#include "rules/core/refusal.h"

#include <QJsonObject>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tableside {

class Reader;
class KeyLog;

// A key that nothing read, so that it has no effect.
struct StrayKey {
    QString path;
    QString meant; // The missing key that it is one slip away from, if there is one.

    Text warning() const;
};
using StrayKeys = QList<StrayKey>;
// Refuses the first that is a slip away from a missing key, since ignoring it would change a result in silence.
void refuseMisspelt(const StrayKeys& keys);
QStringList pathsOf(const StrayKeys& keys);

// One JSON value on its way to a typed one. Each conversion refuses with the field's name and what it needs.
class Value
{
public:
    Value(QJsonValue json, QString path, std::shared_ptr<KeyLog> log = {});

    // Whether it was given and is not null.
    explicit operator bool() const { return !m_json.isUndefined() && !m_json.isNull(); }
    const QJsonValue& json() const { return m_json; }

    // Another value that takes the blame under this one's name, such as its own key.
    Value inPlaceOf(QJsonValue other) const { return {std::move(other), m_path}; }

    int toInt(int least, int most) const;
    int toInt(int least, int most, int fallback) const { return *this ? toInt(least, most) : fallback; }
    bool toBool() const;
    bool toBool(bool fallback) const { return *this ? toBool() : fallback; }
    QString toString(int longest = longestText) const;
    QString toString(const QString& fallback) const { return *this ? toString() : fallback; }
    std::vector<Value> toList(int longest) const;
    std::vector<Value> toOptionalList(int longest) const { return *this ? toList(longest) : std::vector<Value>(); }
    Reader toObject() const;
    Reader toOptionalObject() const;
    // The object as it is, for whatever reads and checks its keys later.
    QJsonObject toJsonObject() const;

    // Its place among the words, whatever its case and spacing.
    int toIndex(std::span<const char* const> words) const;
    int toIndex(const QStringList& words) const;
    template <typename Enum>
    Enum toEnum(std::span<const char* const> words) const
    {
        return Enum(toIndex(words));
    }
    template <typename Enum>
    Enum toEnum(std::span<const char* const> words, Enum fallback) const
    {
        return *this ? Enum(toIndex(words)) : fallback;
    }

    void requireAtMost(qsizetype items, int longest) const;
    [[noreturn]] void refuse(const Text& cause) const;
    [[noreturn]] void refuseAsNot(const Text& needed) const;

    static constexpr int longestText = 2000;

private:
    QJsonValue m_json;
    QString m_path;
    std::shared_ptr<KeyLog> m_log;
};

// A JSON object whose keys are found in any letter case. It notes which were asked for, at every depth.
class Reader
{
public:
    explicit Reader(QJsonObject object, QString path = {}, const std::shared_ptr<KeyLog>& log = {});

    Value operator[](const char* key) const;
    // The same object, which looks in another for the keys that it lacks.
    Reader orElse(const Reader& other) const;
    // Lists the keys of an object that is keyed by names.
    std::vector<std::pair<QString, Value>> members() const;
    const QJsonObject& json() const { return m_object; }
    bool isEmpty() const { return m_object.isEmpty() && !m_fallback; }

    // Takes keys as known although nothing reads them.
    void allow(std::initializer_list<const char*> keys) const;
    // Those of this object and of all that were reached through it. Ask once the reading is done.
    StrayKeys strayKeys() const;
    // The members of this object alone that nothing has read.
    QJsonObject unread() const;

private:
    struct Lookups;
    friend class KeyLog;

    QJsonValue take(QLatin1String key) const;

    QJsonObject m_object;
    std::shared_ptr<KeyLog> m_log;
    Lookups* m_lookups;
    std::shared_ptr<const Reader> m_fallback;
};

} // namespace tableside
