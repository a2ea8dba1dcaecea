#pragma once

#include "rules/core/field.h"

#include <QMap>

// What only the players' own copy of the game can tell: its cards and tokens.
namespace tableside::history {

inline constexpr int lastEpoch = 5;
inline constexpr int empiresAnEpoch = 8;
inline constexpr int mostRegions = 20;
inline constexpr int longestTrack = 12;

enum class Level { None, Presence, Dominance, Supremacy };
inline constexpr std::array levelIds{"none", "presence", "dominance", "supremacy"};
Text nameOf(Level level);

// What a land has besides a monument.
enum class Town { None, City, Capital };
inline constexpr std::array townIds{"none", "city", "capital"};
Text nameOf(Town town);
Field townField(const char* key, const Text& label);

using Token = std::array<int, 3>; // presence, dominance, supremacy
Text tokenText(const Token& token);
// As the fields of a `region` entry.
QJsonObject tokenJson(const Token& token);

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

    // Takes what the fields say. A blank, or 0 for the place or the armies, keeps what is known.
    void update(const Reader& fields);
    QJsonObject toJson() const;
    Text powers() const;
};

struct Event {
    QString name;
    int epoch = 1; // of a boost, the earliest in which it was seen
    bool isKingdom = false;
    int armies = 0;
    int bonus = 0;
    int siegeTokens = 0;
    std::optional<Town> town; // of a kingdom

    static Event read(const Reader& fields, int epoch);
    QJsonObject toJson() const;
    // Empty if nothing is known of what it does.
    Text effects() const;
};

struct Box {
    QList<Region> regions;
    QList<int> epochsDone; // those whose tokens are all entered
    QList<Empire> empires;
    QList<Event> events;
    QList<int> siegeTrack;

    // With the few cards that a source gives.
    static Box read(const Reader& fields);
    QJsonObject toJson() const;

    Text regionName(int region) const;
    // Adds regions until there is this one.
    Region& reach(int region);
    // Adds it if it is new. Another empire that had its place loses that.
    const Empire& learnEmpire(const QString& name, int epoch, const Reader& fields);
    // In calling order, and then those with no place.
    QList<Empire> empiresOf(int epoch) const;
    std::optional<Event> event(const QString& name) const;
    void learnEvent(const Event& event);
    void learnTrack(const Value& bonuses);
};

} // namespace tableside::history
