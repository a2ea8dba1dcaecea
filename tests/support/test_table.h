#pragma once

#include "journal/record.h"

namespace tableside {

// A play of any game, told as a story. Every entry is checked against the invariants that all games share.
class TestTable
{
public:
    // `setup` is JSON with single quotes.
    TestTable(const char* game, const QStringList& players, const QString& setup = "{}");
    explicit TestTable(Play play);

    TestTable& send(const QJsonObject& entry);
    // `fields` is the inside of a JSON object, with single quotes.
    TestTable& by(const QString& player, const char* type, const QString& fields = {});
    TestTable& all(const char* type, const QString& fields = {}) { return by({}, type, fields); }
    TestTable& adjust(const QString& player, const char* field, const QJsonValue& value);
    // Follows `advance` until the phase comes up.
    TestTable& advanceTo(const QString& phase);

    Play& play() { return m_play; }
    // A value of the report, by a path such as "players.Red.cash".
    QJsonValue at(const QString& path) const;
    int number(const QString& player, const QString& field) const
    {
        return at("players." + player + u'.' + field).toInt(-999);
    }
    QString phase() const { return m_play.state().moment().phase.id; }
    QString due() const { return at("prompts.0.player").toString(); }
    // Names with spaces between them.
    QString names(const QString& path) const { return at(path).toVariant().toStringList().join(u' '); }
    QString lastNotes() const { return Text::join(m_play.steps().back().outcome.notes(), " ").toString(); }

private:
    Play m_play;
};

// What is wrong with the ledger or the score's items; empty if they sum to the state.
QString brokenInvariant(const Play& play);

// How a case from outside, which is a record with the states that it should reach, fails. It is empty if it holds.
QString faultOfCase(const QString& file);

} // namespace tableside
