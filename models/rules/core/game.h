#pragma once

#include "rules/core/prompt.h"
#include "rules/core/referee.h"
#include "rules/core/standings.h"

#include <QMap>
#include <QStringList>
#include <memory>

namespace tableside {

struct PhaseLabel {
    const char* id = "";
    Text name;
};

// Where a play stands.
struct Moment {
    int round = 1;
    PhaseLabel phase;
    bool isFinished = false;
};

// What the top of the play screen shows.
struct Agenda {
    Text variant; // the map or mission
    Text round;   // "Round 3 of 8"
    QList<PhaseLabel> phases;
};

// A rules topic that is made from data, such as a map's. One that is written under the same id takes its place.
struct RuleList {
    QString id;
    Text title;
    Texts lines;
    QString standing;
};

class State;
using StatePointer = std::shared_ptr<const State>;

// A play at one moment. It never changes, reads no clock and rolls no die.
class State
{
public:
    virtual ~State() = default;

    // The state after the entry. Throws a Refusal if the entry makes no sense; broken rules go to the referee.
    virtual StatePointer apply(const Reader& entry, Referee& referee) const = 0;

    virtual const Players& players() const = 0;
    // The game's own state, which a `result` entry leaves as it was.
    virtual const State& beforeResult() const { return *this; }
    virtual Moment moment() const = 0;
    virtual Agenda agenda() const = 0;
    virtual Standings standings() const = 0;
    // What can be entered now, the usual way first. The first has a choice unless the play is finished.
    virtual QList<Prompt> prompts() const = 0;
    // A form for every type of entry, whatever the phase and turn.
    virtual QList<Prompt> forms() const = 0;
    // The form that shows all that an entry says, with the values in its `entry`. A faulty entry has one too.
    virtual Prompt formFor(const QJsonObject& entry) const = 0;
    // What to lay out on the table before the first turn.
    virtual Texts checklist() const = 0;
    // What a player should know about their position, shown while they compose an entry.
    virtual Text outlook(Seat /*seat*/) const { return {}; }
    // Setup fields that the table has taught the app, such as values from the box, for the next play to start with.
    virtual QJsonObject rememberedSetup() const { return {}; }
    // Setup fields that pin down what the setup only names, so that a stored play never changes with the program.
    virtual QJsonObject pinnedSetup() const { return {}; }
    // The map or mission, and what a player plays as, for statistics. They are stored, so they are never translated.
    virtual QString variant() const { return {}; }
    virtual QString faction(Seat /*seat*/) const { return {}; }
    // The numbers that the rules topics name, where this play's map or settings decide them.
    virtual QMap<QString, Text> ruleValues() const { return {}; }
    virtual QList<RuleList> ruleLists() const { return {}; }
    // Adds the game's own fields to the output of `replay --json`.
    virtual void extendReport(QJsonObject& /*report*/) const {}
    // The game's own fields for one player there.
    virtual QJsonObject reportOn(Seat /*seat*/) const { return {}; }
};

struct Game {
    const char* id = "";
    Text name;
    int fewestPlayers = 0;
    int mostPlayers = 0;
    int usualPlayers = 0;
    // The first state. The starting numbers go through the referee, as the first lines of the ledger.
    StatePointer (*start)(const Reader& setup, Referee& referee) = nullptr;
    // What a setup may say besides `players`, given what has been chosen so far.
    QList<Field> (*setupFields)(const Reader& setup) = nullptr;
    // A finished game is scored from the board with these fields of the setup, and with this JSON for the rest.
    QStringList keysForScoring;
    const char* setupForScoring = "{}";
    Text (*roundNumbered)(int round) = [](int round) { return Text::tr("round %1").with(round); };
    Text afterRound = Text::tr("After round");
    bool isPlayedClockwise = false; // Only the first player is drawn by lot, and the others keep their seats.
};

} // namespace tableside
