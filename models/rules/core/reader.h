#pragma once

#include "rules/core/refusal.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVarLengthArray>

#include <optional>
#include <span>
#include <vector>

namespace tableside {

class Reader;

// One JSON value on its way to a typed one. Each conversion refuses with the field's name and what it needs.
class Value
{
public:
    Value(QJsonValue json, QString path);

    // Whether it was given and is not null.
    explicit operator bool() const { return !m_json.isUndefined() && !m_json.isNull(); }
    const QJsonValue& json() const { return m_json; }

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

    [[noreturn]] void refuse(const Text& cause) const;
    [[noreturn]] void refuseAsNot(const Text& needed) const;

    static constexpr int longestText = 2000;

private:
    QJsonValue m_json;
    QString m_path;
};

// A JSON object whose keys are found in any letter case.
class Reader
{
public:
    explicit Reader(QJsonObject object, QString path = {});

    Value operator[](const char* key) const;
    // For objects keyed by names.
    std::vector<std::pair<QString, Value>> members() const;
    const QJsonObject& json() const { return m_object; }

    // Unknown keys are let through, but one that is a slip away from a missing key would silently change a result.
    void refuseMisspeltKeys() const;

private:
    QString pathTo(const QString& key) const;

    QJsonObject m_object;
    QString m_path;
    mutable QVarLengthArray<const char*, 16> m_found;
    mutable QVarLengthArray<const char*, 16> m_missing;
};

} // namespace tableside
