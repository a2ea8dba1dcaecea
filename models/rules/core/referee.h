#pragma once

#include "rules/core/players.h"

namespace tableside {

// One change to a tracked number.
struct LedgerLine {
    Seat seat = 0;
    const char* field = ""; // the id of a standings column, where the number has one
    int before = 0;
    int after = 0;
    Text reason;
};

// What a release once accepted must open in every later one, so a broken rule or a misspelt key in it only warns.
enum class Origin { New, Stored };

// Follows one entry through the rules. It notes each rule broken and lets the entry go on, so the same code serves a
// legal entry and an override. An entry that makes no sense is stopped by throwing a Refusal.
class Referee
{
public:
    // An empty text is no breach, so a check's objection can be passed as it is.
    void breach(Text rule)
    {
        if (!rule.isEmpty())
            m_breaches << std::move(rule);
    }
    // What happened, for the log and for "Undo: ...".
    void say(Text summary) { m_summary = std::move(summary); }
    // A consequence that the table must act on or should notice.
    void note(Text consequence) { m_notes << std::move(consequence); }
    // The summary of an `adjust` entry, in every game.
    void sayAdjusted(const Text& subject, const Text& value, const QString& reason);

    // The only way that a tracked number changes, so the ledger always sums to the state.
    void add(Seat seat, const char* field, int& number, int amount, Text reason);
    void set(Seat seat, const char* field, int& number, int value, Text reason)
    {
        add(seat, field, number, value - number, std::move(reason));
    }

    const Texts& breaches() const { return m_breaches; }
    const Text& summary() const { return m_summary; }
    const Texts& notes() const { return m_notes; }
    const QList<LedgerLine>& ledger() const { return m_ledger; }
    bool isAdjustment() const { return m_isAdjustment; }

    static constexpr int largestNumber = 1'000'000;
    // A stored setup is played as it was then, without what later releases would work out from it.
    Origin setupOrigin = Origin::New;

private:
    Texts m_breaches;
    Text m_summary;
    Texts m_notes;
    QList<LedgerLine> m_ledger;
    bool m_isAdjustment = false;
};

// The reason that the ledger gives for an `adjust` entry.
Text adjustmentReason(const QString& reason);

} // namespace tableside
