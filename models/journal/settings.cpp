#include "journal/journal.h"

namespace tableside {
namespace {

// Where both changed a list, the longer one stands.
QJsonValue withChange(const QJsonValue& stored, const QJsonValue& before, const QJsonValue& after)
{
    if (stored == before || stored.isUndefined())
        return after;
    if (after == before || (after.isArray() && stored.toArray().size() > after.toArray().size()))
        return stored;
    if (!stored.isObject() || !after.isObject())
        return after;
    QJsonObject result = stored.toObject();
    for (const QString& key : merged(before.toObject(), after.toObject()).keys())
        result.insert(key, withChange(stored[key], before[key], after[key]));
    return result;
}

} // namespace

QJsonValue Journal::setting(const QString& name)
{
    const QVariant stored = m_database.value("SELECT value FROM settings WHERE name = ?", {name});
    return stored.isValid() ? fromStored(stored).toArray().at(0) : QJsonValue();
}

void Journal::setSetting(const QString& name, const QJsonValue& value)
{
    if (setting(name) == value)
        return;
    QJsonArray wrapped;
    wrapped << value;
    m_database.run("REPLACE INTO settings (name, value) VALUES (?, ?)", {name, toStored(wrapped)});
}

void Journal::learn(const Game& game, const QJsonObject& before, const QJsonObject& after)
{
    m_database.transaction([&] { replaceLore(game, withChange(lore(game), before, after).toObject()); });
}

} // namespace tableside
