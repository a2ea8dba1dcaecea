#pragma once

#include "rules/core/referee.h"
#include "rules/core/shared_list.h"
#include "rules/warhammer/battle/clock.h"
#include "rules/warhammer/missions/hand.h"
#include "rules/warhammer/missions/pack.h"
#include "rules/warhammer/phase.h"
#include "rules/warhammer/squad/army_rules.h"

#include <QSet>

#include <bitset>

namespace tableside::warhammer {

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
    SetUp,        // It arrived or disembarked this turn.
    Disembarked,  // It disembarked this phase.
    CannotCharge, // It left a transport that had moved, or it bailed out.
    FailedCharge,
    Withdrawn, // It went into reserve during the battle, so the deadline is not for it.
    OnDeck,    // It has fired from a Firing Deck this phase.
    FightsFirst,
    MayFight, // It was engaged when the fights began, which in 11th edition is enough.
    Targeted, // A stratagem has targeted it this phase.
    GoneToGround,
    Smoked,
    Challenging,
    Overwatching,
    Ingressing,
    Intervening,
    Countering,
    Count
};
inline constexpr std::array statusIds{"stationary", "moved",  "advanced", "fellBack", "shot",
                                      "charged",    "fought", "shocked",  "reserve"};
Text nameOf(Status status);

// A model that has just died, and that its owner may yet exchange for another.
struct Loss {
    int line = 0;
    int woundsLost = 0;      // It had lost these before the blow that killed it.
    bool isAnyModel = false; // It was removed without a wound, so any model can take its place.
};

// A squad on the table, or waiting to come on.
struct Piece {
    QString id; // This is its first unit's name, numbered if the battle has several.
    Seat owner = 0;
    Squad squad;
    std::bitset<size_t(Status::Count)> statuses;
    QString transport;        // This is the id of the transport that it rides in.
    QStringList engagedWith;  // These are the ids of the enemies.
    QMap<int, int> inRange;   // It has this many models in range of each objective marker.
    QMap<QString, int> fired; // It has used this many of each weapon in this phase.
    QMap<QString, int> spent; // It has used up this many of each One Shot weapon.
    int deckShots = 0;        // Its Firing Deck has fired this many weapons in this phase.
    int hazardsHeld = 0;      // These Hazardous tests wait for its last attack.
    QList<int> hazardBearers; // These lines carry the weapons behind those tests.
    QList<Loss> lastLosses;   // They are forgotten when the phase ends.
    int woundsDealt = 0;
    int woundsTaken = 0;
    QMap<int, QString> leaderIds; // Those that have stood alone keep their ids, by their place in the army.

    bool is(Status status) const { return statuses[size_t(status)]; }
    bool isAny(auto... wanted) const { return (is(wanted) || ...); }
    void set(Status status, bool isOn = true) { statuses[size_t(status)] = isOn; }
    bool isAlive() const { return squad.models() > 0; }
    bool isOnTable() const { return isAlive() && transport.isEmpty() && !is(Status::Reserve); }
    bool isEngaged() const { return !engagedWith.isEmpty(); }
    // A list with no statistics says nothing of keywords, so it may have any.
    bool mayBe(const QString& keyword) const;
    // When a list gives no W, each model counts as one wound.
    bool hasKnownWounds() const { return plainNumber(squad.lines().front().profile.wounds).has_value(); }
    QString nameOfPart(int unit) const;
    // The name is its id, or its leader's name once the bodyguard is dead.
    QString name() const { return nameOfPart(squad.livingUnits().front()); }
    // The label is its id, and the leaders that are with it.
    QString label() const;
};

// A moment of the battle that an ability names.
struct PhaseAbility {
    enum class When { Start, During, End };

    int ability = 0; // This is its place among its unit's abilities, or among the army's rules.
    QString key;
    Phase phase = Phase::Command;
    Turn turn = Turn::Any;
    When when = When::During;
    bool isOfRound = false; // It comes as the round starts or ends, and not in each turn.
};

class PastAttack;

struct Side {
    std::shared_ptr<const Army> army;
    ArmyRules rules;
    QList<QList<PhaseAbility>> phaseAbilities; // These go by the unit's place in the army.
    QStringList unitIds;                       // These do too. A leader that has never stood alone has none.
    QList<PhaseAbility> phaseRules;
    int commandPoints = 0;
    int extraGainedIn = 0; // The player last gained an extra CP in this round.
    int primary = 0;
    int secondary = 0;
    int bonus = 0; // These points were granted by hand.
    int painted = 0;
    std::array<int, lastRound> primaryByRound{};
    std::array<int, lastRound> secondaryByRound{};
    int firstFixed = 0;
    int secondFixed = 0;
    int strength = 0; // What is left of the army is worth this many points.
    bool hasConceded = false;
    Hand hand;
    SharedList<std::shared_ptr<const PastAttack>> pastAttacks;

    bool hasArmy() const { return army && !army->units.isEmpty(); }
    int victoryPoints() const { return primary + secondary + painted + bonus; }
};

// The caps on a mission's score, where 0 is no cap. The context is the edition, or none for a mission with no caps.
struct Caps : Fields<std::optional<Edition>> {
    int usual(int Edition::*cap) const { return table() ? *table().*cap : 0; }
    int primary = defaulted(&primary, "primary", Text::tr("Primary"), Number{0, 999}, usual(&Edition::primaryCap));
    int primaryRound = defaulted(&primaryRound, "primaryRound", Text::tr("Primary a round"), Number{0, 999},
                                 usual(&Edition::roundCap));
    int secondary =
        defaulted(&secondary, "secondary", Text::tr("Secondary"), Number{0, 999}, usual(&Edition::secondaryCap));
    int secondaryRound = defaulted(&secondaryRound, "secondaryRound", Text::tr("Secondary a round"), Number{0, 999},
                                   usual(&Edition::roundCap));
    int fixedCard = defaulted(&fixedCard, "fixedCard", Text::tr("A Fixed card"), Number{0, 999}, table() ? 20 : 0);
    int painted = defaulted(&painted, "painted", Text::tr("Painted army"), Number{0, 999}, table() ? 10 : 0);
};

struct Mission {
    enum class Kind { OnlyWar, TakeAndHold, Matched };

    Kind kind = Kind::OnlyWar;
    int markers = 0;
    Caps caps{std::optional<Edition>()};
    std::shared_ptr<const MissionPack> pack; // Without one, matched play's points are typed in.
    bool drawsTwo = false;

    bool isMatched() const { return kind != Kind::OnlyWar; }
};

// How much of a battle the players enter.
enum class Depth { Score, Wounds, Full };

// A roll or an answer that the table owes before it goes on.
struct PendingRoll {
    enum class Kind { BattleShock, DesperateEscape, Bailout, Hazardous, FeelNoPain, DeadlyDemise, Aim, Strike };
    Kind kind;
    QString unit; // It is empty for Aim, which asks for a unit.
    int dice = 0;
    int line = -1;                     // The models of this line explode.
    QString source;                    // This unit deals the mortal wounds.
    std::optional<QList<int>> bearers; // One model of these lines takes the wounds, which do not spill.
    int stratagem = 0;                 // Only Aim and Strike have one.
    Seat player = 0;
    QStringList hurt; // The explosion has reached these units so far.
};

struct Battle;

struct Stratagem {
    enum class Once { Phase, Turn, Battle };
    // Dice for mortal wounds on an enemy.
    enum class Strike { None, SixDice, Toughness, ToughnessWithBacklash };

    QString id;
    Text name;
    Text effect;
    int cost = 1;
    QList<Phase> phases; // With none, it is for any phase.
    Turn turn = Turn::Any;
    Once once = Once::Phase;
    QStringList keywords; // The unit needs one of these.
    // Checks what else the stratagem asks of a unit. A stratagem with this check needs a unit to be named.
    Text (*whyNotOn)(const Battle&, const Piece&) = nullptr;
    std::optional<Status> grants; // The unit has this status for the phase.
    Strike strike = Strike::None;
    Text effectForOneMore;     // This is what it does for 1 CP more.
    std::optional<Seat> owner; // Only a player's own stratagem has one.
    bool isForgotten = false;
    bool isProvisional = false; // It came with the army's list, from data that is not final, and is not remembered.
    bool isOfPlayer = false;    // Release 0.1 kept stratagems for a player, whatever their army.
};

struct Reminder {
    Seat player;
    Phase phase;
    QString unit;
    QString words;
};

// A rule that a player has put in force. It ends by itself.
struct Declaration {
    // What the player has still to pick.
    enum class Awaits { Nothing, Friend, Enemy };

    Seat player = 0;
    QString switchId;
    QString name;
    QString option;
    Lasts lasts = Lasts::Phase;
    QString by;    // This unit's rule it is. There is none for a rule of the whole army.
    QString unit;  // This unit is helped. With none, all are that the rule reaches.
    QString enemy; // It counts against this unit alone, if there is one.
    Awaits awaits = Awaits::Nothing;
    bool isStratagem = false; // Then `name` is the stratagem's id, and there is no switch.
};

// Everything that is tracked of a battle.
struct Battle {
    Players players;
    Edition edition;
    Mission mission;
    int pointsLimit = 0;
    Depth depth = Depth::Full;
    bool isScoring = false; // The players have said that only the awards are left of this phase.
    std::array<Side, 2> sides;
    QList<Piece> pieces;

    int round = 1;
    Phase phase = Phase::Deploy;
    Seat first = 0;
    Seat active = 0;
    Seat picker = 0; // This player picks the next unit to fight.
    bool isFightsFirst = false;
    QList<PendingRoll> pendingRolls;
    QList<std::optional<Seat>> stickyHolders; // These hold each marker with no model in range.

    QList<Stratagem> stratagems;
    QSet<std::pair<Seat, int>> stratagemsUsed; // Each stays here until its player may use it again.
    QJsonArray absentStratagems;               // These are remembered for players who are not at this battle.
    SharedList<Reminder> reminders;
    QMap<QString, QString> silenced; // These are the names of the abilities that give no reminder, by their keys.

    Clock clock;

    std::optional<Readings> readings; // A battle that release 0.1 stored has none, and is played without effects.
    Readings corrections;
    QList<Declaration> declarations;
    QSet<QString> usedOnce; // Each is a player, a rule and its bearer.

    const QString& name(Seat seat) const { return players.name(seat); }
    bool isTurn(Turn turn, Seat seat) const { return turn == Turn::Any || (turn == Turn::Own) == (seat == active); }
    // Its entries were made under that release's rules, and must still mean what they did.
    bool isOfFirstRelease() const { return !readings; }
    // Whether reserves come in rounds 2 and 3 only.
    bool limitsReserves() const { return mission.isMatched() || edition.reservesHaveDeadline; }
    const Piece* find(const QString& id) const { return firstWith(pieces, id, &Piece::id); }
    Piece& piece(const QString& id) { return *firstWith(pieces, id, &Piece::id); }

    QList<const Piece*> piecesOf(Seat owner) const;
    QList<const Piece*> passengersOf(const Piece& transport) const;
};

inline Seat opponentOf(Seat seat)
{
    return 1 - seat;
}

} // namespace tableside::warhammer
