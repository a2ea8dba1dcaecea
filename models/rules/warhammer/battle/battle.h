#pragma once

#include "rules/core/referee.h"
#include "rules/warhammer/squad/squad.h"

#include <bitset>

namespace tableside::warhammer {

enum class Phase { Deploy, Command, Movement, Shooting, Charge, Fight, Finished };
inline constexpr std::array phaseIds{"deploy", "command", "movement", "shooting", "charge", "fight", "finished"};
Text nameOf(Phase phase);
inline constexpr int lastRound = 5;

// What a unit has done, or had done to it. Those up to Reserve are shown on the board, and can be set by hand.
enum class Status {
    Stationary,
    Moved,
    Advanced,
    FellBack,
    Shot,
    Charged,
    Fought,
    Shocked,
    Reserve,
    SetUp,       // arrived or disembarked this turn
    Disembarked, // this phase
    CannotCharge,
    FightsFirst,
    MayFight, // was engaged when the fights began, where that is enough
    Targeted, // a stratagem has targeted it this phase
    GoneToGround,
    Smoked,
    Challenging,
    Overwatching,
    Ingressing,
    Intervening,
    Count
};
inline constexpr std::array statusIds{"stationary", "moved",  "advanced", "fellBack", "shot",
                                      "charged",    "fought", "shocked",  "reserve"};
Text nameOf(Status status);

// A squad on the table, or waiting to come on.
struct Piece {
    QString id; // its first unit's name, numbered if the battle has several
    Seat owner = 0;
    Squad squad;
    std::bitset<size_t(Status::Count)> statuses;
    QString transport;        // the id of the one that it is in
    QStringList engagedWith;  // ids
    QMap<int, int> inRange;   // models by objective marker
    QMap<QString, int> fired; // by weapon, this phase
    QMap<QString, int> spent; // by One Shot weapon
    int woundsDealt = 0;
    int woundsTaken = 0;

    bool is(Status status) const { return statuses[size_t(status)]; }
    void set(Status status, bool isOn = true) { statuses[size_t(status)] = isOn; }
    bool isAlive() const { return squad.models() > 0; }
    bool isOnTable() const { return isAlive() && transport.isEmpty() && !is(Status::Reserve); }
    bool isEngaged() const { return !engagedWith.isEmpty(); }
    // Its id, and the leaders that are with it.
    QString label() const;
};

struct Side {
    int commandPoints = 0;
    int extraThisRound = 0;
    int primary = 0;
    int secondary = 0;
    int bonus = 0; // points granted by hand
    int painted = 0;
    int primaryThisRound = 0;
    int secondaryThisRound = 0;
    int firstFixed = 0;
    int secondFixed = 0;
    int strength = 0; // the points of what is left of the army
    bool hasArmy = false;
    bool hasConceded = false;
    double woundsExpected = 0;
    int woundsRolled = 0; // in the attacks that had an expectation
    qint64 clockUsed = 0;
    QString faction;

    int victoryPoints() const { return primary + secondary + painted + bonus; }
};

struct Mission {
    enum class Kind { OnlyWar, TakeAndHold, Matched };
    Kind kind = Kind::OnlyWar;
    int markers = 4;
    // Caps on the score. 0 is no cap.
    int primary = 0;
    int primaryRound = 0;
    int secondary = 0;
    int secondaryRound = 0;
    int fixedCard = 0;
    int painted = 0;

    bool isMatched() const { return kind != Kind::OnlyWar; }
};

// A roll that the table owes before it goes on.
struct Duty {
    enum class Kind { BattleShock, DesperateEscape, Bailout, FeelNoPain, DeadlyDemise };
    Kind kind;
    QString unit;
    int dice = 0;
    int line = -1; // for Feel No Pain that guards one model, from which nothing spills
};

struct Stratagem {
    QString id;
    Text name;
    int cost = 1;
    QList<Phase> phases; // empty for any
    enum class Turn { Any, Own, Enemy } turn = Turn::Any;
    enum class Once { Phase, Turn, Battle } once = Once::Phase;
    Text effect;
    QStringList keywords;         // the unit needs one of them
    std::optional<Status> grants; // for the phase
    std::optional<Seat> owner;    // of one that a player added
};

struct Reminder {
    Seat player;
    Phase phase;
    QString unit;
    QString words;
};

// Everything that is tracked of a battle.
struct Battle {
    Players players;
    Edition edition;
    Mission mission;
    std::array<Side, 2> sides;
    QList<Piece> pieces;

    int round = 1;
    Phase phase = Phase::Deploy;
    Seat first = 0;
    Seat active = 0;
    Seat picker = 0; // in the Fight phase
    bool isFightsFirst = false;
    QList<Duty> duties;
    QList<std::optional<Seat>> keepers; // by marker: who holds it with no model in range

    QList<Stratagem> stratagems;
    QList<std::pair<Seat, int>> stratagemsUsed; // for as long as that bars them
    QList<Reminder> reminders;

    int clockMinutes = 0;
    std::optional<Seat> clockRunsFor;
    qint64 clockSince = 0; // milliseconds since 1970, from the entries' own times

    const QString& name(Seat seat) const { return players.name(seat); }
    const Piece* find(const QString& id) const;
    Piece& piece(const QString& id);
    // The one that a field names, in any letter case.
    Piece& pieceNamed(const Value& name);
    QList<const Piece*> piecesOf(Seat owner) const;
    QList<const Piece*> passengersOf(const Piece& transport) const;
};

inline Seat opponentOf(Seat seat)
{
    return 1 - seat;
}

} // namespace tableside::warhammer
