#pragma once

#include <QJsonArray>
#include <QJsonObject>

// BattleScribe's files come as XML or JSON. Both are read into the shape of the JSON.
namespace tableside::warhammer {

bool isDocument(const QString& text);
// Returns the root element under its own name, as in {"roster": ...}.
QJsonObject parseDocument(const QString& text);

// Returns the text on one line with plain spaces and hyphens, cut to a length that an army can store.
QString tidied(const QString& text, int longest = 200);
QString textAt(const QJsonObject& element, const char* key);
QList<QJsonObject> elementsAt(const QJsonObject& element, const char* key);

} // namespace tableside::warhammer
