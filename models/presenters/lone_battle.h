#pragma once

#include "journal/journal.h"
#include "presenters/play_presenter.h"

namespace tableside {

// How a game fights one battle with no play around it.
struct LoneBattleRules {
    // A tap turns it on or off, and starts the battle again.
    struct Switch {
        QString id;
        Text label;
        int group = 0; // Only one switch of a group can be on.
    };

    Game game;
    QList<Switch> switches;
    // A play that stands just before the battle. It has the group's remembered setup and the switches that are on.
    Record (*opening)(const Game& game, const QJsonObject& remembered, const QStringList& switchedOn) = nullptr;
    // Brings up the battle's first screen.
    void (*begin)(PlayPresenter& play) = nullptr;
    // This prompt is due while no battle is being fought.
    QString idlePrompt;
    // Returns the remembered setup with what the battle has taught, such as the siege track.
    QJsonObject (*taught)(QJsonObject remembered, const State& state) = nullptr;
};

// Runs a game's own presenters on a play that is never stored, and starts afresh when a battle is over.
class LoneBattle : public QObject
{
    Q_OBJECT

public:
    LoneBattle(Journal& journal, LoneBattleRules rules, GamePresenters game);
    ~LoneBattle() override;

    PlayPresenter& play() const { return *m_round->presenter; }
    // It leaves out the rest of the play's questions.
    PromptView view() const;
    // It tells how the last battle ended, until the next is under way.
    Notice notice() const;
    Buttons switches() const;
    // "switch" takes a switch's id, and "again" nothing.
    void act(const QString& id, const QJsonValue& value = {});

signals:
    // play() is a new presenter. The old one goes once this has been handled.
    void restarted();

private:
    struct Round {
        Journal journal{Database::inMemory()};
        std::unique_ptr<OpenPlay> open;
        std::unique_ptr<PlayPresenter> presenter;
        int openingEntries = 0;
    };

    void restart();
    void follow();
    bool isIdle() const;

    Journal& m_journal;
    LoneBattleRules m_rules;
    GamePresenters m_game;
    QStringList m_switchedOn;
    std::unique_ptr<Round> m_round;
    Notice m_lastOutcome;
};

} // namespace tableside
