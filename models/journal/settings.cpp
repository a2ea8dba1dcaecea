#include "journal/journal.h"

namespace tableside {
namespace {

// Release 0.1 chose this name, and its databases must stay readable.
QString rememberedSetupName(const Game& game)
{
    return "lore-" + QString(game.id);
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
    // A JSON document must be an object or a list, so the value is stored as a list of one.
    if (value.isNull())
        m_database.run("DELETE FROM settings WHERE name = ?", {name});
    else
        m_database.run("REPLACE INTO settings (name, value) VALUES (?, ?)", {name, toStored(QJsonArray{value})});
}

QJsonObject Journal::rememberedSetup(const Game& game)
{
    return setting(rememberedSetupName(game)).toObject();
}

void Journal::replaceRememberedSetup(const Game& game, const QJsonObject& setup)
{
    setSetting(rememberedSetupName(game), setup);
}

} // namespace tableside
