#pragma once

#include "rules/core/referee.h"
#include "rules/history/box.h"
#include "rules/history/settings.h"

namespace tableside::history {

enum class Phase { Regions, Draft, Call, Found, Expand, Build, Score, Finished };
inline constexpr std::array phaseIds{"regions", "draft", "call", "found", "expand", "build", "score", "finished"};
Text nameOf(Phase phase);

enum class Structure { Capital, City, Monument };
inline constexpr std::array structureIds{"capitals", "cities", "monuments"};
Text nameOf(Structure structure);

enum class Source { Regions, Structures, Marauding, Other };
Text nameOf(Source source);

inline constexpr int armiesAPlayer = 25;
inline constexpr int monumentPieces = 20;

struct Realm {
    int score = 0;
    int armyCount = 0;
    std::array<int, mostRegions> armies{};
    std::array<Level, mostRegions> standing{}; // as told, where no grid is kept
    std::array<int, 3> structures{};
    std::array<std::array<int, 4>, lastEpoch> points{}; // by epoch and source
    QString empire;
    bool hasPlayed = false;
    int eventsPlayed = 0;
    bool hasPlayedKingdom = false;
    bool isTallied = false; // The score was read off the track, so its parts are not known.
};

// An empire or a kingdom as it is being played.
struct Force {
    Empire card;
    std::optional<int> armiesLeft; // none while the card is unknown
    int siegeTokens = 0;
    int bonus = 0; // from boosts, to the highest die
    bool isKingdom = false;
    int lacking = 0; // armies of the card that became siege tokens
    int lands = 0;   // held by its active armies
};

struct Land {
    int region = -1; // −1 where no grid is kept
    Town town = Town::None;
    bool hasMonument = false;

    bool operator==(const Land&) const = default;
    bool hasStructure() const { return town != Town::None || hasMonument; }
};

struct Defence {
    bool hasFort = false;
    bool isBySea = false;
    int bonus = 0; // terrain, and whatever is ticked by hand

    int diceCount() const { return hasFort ? 2 : 1; }
};

struct Invasion {
    Seat defender = 0;
    Land land;
    Defence defence;
    int cardBonus = 0;
    int siegeArmies = 0;
    int siegeTokens = 0;
    bool isLost = false; // the last roll was; the attacker must besiege or withdraw
};

// Everything that is tracked of a game of History of the World.
struct World {
    Players players;
    Box box;
    Settings settings;
    bool keepsGrid = true;
    bool isClassicDraft = false;
    bool asksTokensLate = false; // A token is asked for when its region is first scored.
    bool isScoreOnly = false;    // A turn is its score, and nothing before that is entered.
    std::vector<Realm> realms;
    QList<Land> vacant; // lands whose structures a tie left without an army
    int forts = 0;      // built, less those that fell in battle

    int epoch = 1;
    Phase phase = Phase::Regions;
    int nextRegion = 0;
    int called = 0; // empires of this epoch that are past

    Seat player = 0;
    Force force;
    std::optional<Force> waitingEmpire; // while a kingdom is played
    Phase waitingPhase = Phase::Found;  // where that empire goes on
    std::optional<Invasion> invasion;
    std::optional<Land> emptied; // by the last battle's tie
    int trackSpaces = 0;         // filled
    int marauded = 0;            // structures reduced

    const QString& name(Seat seat) const { return players.name(seat); }

    // These are of the player whose turn it is.
    const QString& playerName() const { return name(player); }
    Realm& ownRealm() { return realms[player]; }
    const Realm& ownRealm() const { return realms[player]; }

    bool isInTurn() const { return phase >= Phase::Found && phase <= Phase::Score; }
    bool isPlacing() const { return phase == Phase::Found || phase == Phase::Expand; }
};

} // namespace tableside::history
