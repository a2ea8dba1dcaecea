#pragma once

#include "rules/core/field.h"

#include <QMap>

// What only the players' own copy of the game can tell: its cards and tokens, and their readings of open rules.
namespace tableside::history {

inline constexpr int lastEpoch = 5;
inline constexpr int empiresAnEpoch = 8;
inline constexpr int mostRegions = 20;

enum class Level { None, Presence, Dominance, Supremacy };
inline constexpr std::array levelIds{"none", "presence", "dominance", "supremacy"};
Text nameOf(Level level);

// What a land has besides a monument.
enum class Town { None, City, Capital };
inline constexpr std::array townIds{"none", "city", "capital"};
Field townField(const Text& label);

using Token = std::array<int, 3>; // presence, dominance, supremacy

struct Region {
    QString name;
    QMap<int, Token> tokens; // by epoch
};

struct Empire {
    QString name;
    int epoch = 1;
    int place = 0; // in the calling order; 0 if unknown
    std::optional<int> armies;
    std::optional<Town> town;
    QString start;
    QString fleet;
    QString power;
    int siegeTokens = 0;
    int resourcesAMonument = 2;

    // Takes what the fields say, and keeps the rest.
    void update(const Reader& fields);
};

struct Box {
    QList<Region> regions;
    QList<int> epochsDone; // those whose tokens are all entered
    QList<Empire> empires;
    QList<int> siegeTrack;

    // With the empires of the first epoch, which the rulebook's first page gives.
    static Box read(const Reader& fields);
    QJsonObject toJson() const;

    Text regionName(int region) const;
    // Adds it if it is new.
    Empire& empire(const QString& name, int epoch);
    QList<Empire> empiresOf(int epoch) const;
};

struct Settings {
    enum class Reroll { Hold, Deny } rerollPolicy = Reroll::Hold;
    enum class SiegePieces { Spent, Returned, Stay } siegePieces = SiegePieces::Spent;
    bool fullTrackRepeats = false;
    bool clashTurnsBack = false;
    int marauderPoints = 1;
    bool emptyLandReduces = false;
    bool kingdomsBuild = true;
    bool retiredLandsTakeMonuments = false;
    bool tokensCarryOver = false;

    static Settings read(const Reader& fields);
    // Each starts on its present value.
    Field field() const;
};

Token readToken(const Value& values);

} // namespace tableside::history
