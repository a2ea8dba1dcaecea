#pragma once

#include "journal/journal.h"

namespace tableside {

// The form from which a play is made: one that is about to start, or one that is over and has only to be scored.
class NewPlay
{
public:
    enum class Purpose { Start, Score };

    NewPlay(Journal& journal, const Game& game, Purpose purpose);

    // `players` are as in a setup, and `values` are what the form holds. The fields follow from both.
    QList<Field> fields(const QJsonArray& players, const QJsonObject& values) const;
    // The play as it would be stored. While a score sheet has blanks, it is the play before its score.
    Play trial(const QJsonArray& players, const QJsonObject& values) const;
    // The setup checklist, or the result that the sheet gives.
    Texts notes(const Play& trial) const;
    // These return the play's id. A play of another game that is started from its score sheet is kept by rounds.
    QString start(const QJsonArray& players, const QJsonObject& values, bool shuffles) const;
    QString score(const QJsonArray& players, const QJsonObject& values) const;

private:
    QJsonObject setupOf(const QJsonArray& players, const QJsonObject& values) const;
    Prompt sheetFor(const Play& opening) const;
    QJsonObject lastEntry(const Play& opening, const QJsonObject& values) const;
    bool isOfOtherGame() const;
    void requireTitle(const Play& play) const;

    Journal& m_journal;
    const Game& m_game;
    Purpose m_purpose;
    QJsonObject m_remembered;
};

} // namespace tableside
