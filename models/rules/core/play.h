#pragma once

#include "rules/core/game.h"

namespace tableside {

using Entries = QList<QJsonObject>;

// One entry, and what came of it.
struct Step {
    QJsonObject entry; // with `override` and `void` as the fold found them
    Moment moment;     // when it happened
    Referee outcome;
    bool isVoid = false;
    StrayKeys strayKeys;

    bool isOverride() const { return !outcome.breaches().isEmpty(); }
};

// A setup and its entries, folded into a state.
class Play
{
public:
    static constexpr int mostEntries = 100'000;

    Play(const Game& game, QJsonObject setup, Origin origin = Origin::New);

    // Refuses an entry that makes no sense. A new one is also refused for a misspelt key, or if it breaks a rule and
    // has no `override`.
    void append(const QJsonObject& entry, Origin origin = Origin::New);
    // Takes an entry that already happened. Where append() would refuse it, it is kept as an override or as void.
    void keep(const QJsonObject& entry);
    // Keeps only the first `count` entries.
    void truncate(int count);

    struct Trial {
        Step step;
        StatePointer state;
    };
    // What an entry would do, broken rules included. Refuses only an entry that makes no sense.
    Trial attempt(const QJsonObject& entry) const;
    // The same with append()'s refusals, for a writer that must store an entry before it shows.
    Trial check(const QJsonObject& entry, Origin origin = Origin::New) const;
    void accept(Trial trial);

    const Game& game() const { return *m_game; }
    const QJsonObject& setup() const { return m_setup; }
    const State& state() const { return *m_state; }
    const Players& players() const { return m_state->players(); }
    const QList<LedgerLine>& openingLedger() const { return m_opening.ledger(); }
    const std::vector<Step>& steps() const { return m_steps; }
    int count() const { return int(m_steps.size()); }
    Entries entries(int from = 0) const;
    StatePointer stateAfter(int count) const;
    // Those of the setup and of every entry, with their paths in a record.
    StrayKeys strayKeys() const;

    // One legal entry that moves an unfinished play toward its end.
    std::optional<QJsonObject> advance() const;

private:
    Trial asVoid(QJsonObject entry, const Text& summary) const;

    const Game* m_game;
    QJsonObject m_setup;
    Referee m_opening;
    StrayKeys m_strayInSetup;
    StatePointer m_state;
    std::vector<Step> m_steps;
    // The state after every so many entries: enough to step back at once, without holding them all.
    std::vector<StatePointer> m_checkpoints;
};

} // namespace tableside
