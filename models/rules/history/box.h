#pragma once

#include "rules/core/types.h"
#include "rules/history/suggestions.h"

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

using Token = std::array<int, 3>; // presence, dominance, supremacy
Text tokenText(const Token& token);
struct TokenValues : ListOf<Number> {
    Token read(const Value& value) const;
};

struct Region : Fields<> {
    QString name = defaulted(&name, "name", {}, Name());
    QMap<int, Token> tokens = defaulted(
        &tokens, "tokens", {}, MapOf{Number{1, lastEpoch}, TokenValues{{{0, 99}, 3}}}); // The key is the epoch.
    QList<int> epochsWithout = optional(&epochsWithout, "noToken", {}, ListOf{Number{1, lastEpoch}, lastEpoch});
};

// What is said of an empire's card. A blank, or 0 for the place or the armies, keeps what is known. The context says
// whether a form shows all of it.
struct CardDetails : Fields<bool> {
    int armies = optional(&armies, "armies", Text::tr("Armies on the card"), Number{0, 40});
    int place = optional(&place, "place", Text::tr("Place in the call"), Number{0, empiresAnEpoch});
    std::optional<Town> town = optional(&town, "town", Text::tr("It starts with"), oneOf<Town>(townIds),
                                        {.none = Text::tr("Not known"), .isShown = table()});
    QString start = optional(&start, "start", Text::tr("Start land"), Words(), {.isShown = table()});
    QString fleet = optional(&fleet, "fleet", Text::tr("Fleets and caravans"), Words(), {.isShown = table()});
    QString power = optional(&power, "power", Text::tr("Power"), Words(), {.isShown = table()});
    std::optional<int> siegeTokens = optional(&siegeTokens, "siegeTokens", Text::tr("Siege tokens"), Number{0, 15, 6},
                                              {.start = 0, .isShown = table()});
    std::optional<int> resourcesAMonument =
        optional(&resourcesAMonument, "resourcesAMonument", Text::tr("Resources per monument"), Number{1, 9, 3},
                 {.start = 2, .isShown = table()});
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

    void update(const CardDetails& given);
    CardDetails details() const;
    Text powers() const;
};

struct EventContext {
    int epoch = 1;
    bool showsWholeCard = true;
};

struct Event : Fields<EventContext> {
    QString name = optional(&name, "name", Text::tr("Name"), Suggested{{}, suggestedEvents()});
    // A boost has the earliest epoch in which it was seen.
    int epoch = defaulted(&epoch, "epoch", Text::tr("Epoch"), Number{1, lastEpoch}, table().epoch,
                          {.isShown = table().showsWholeCard});
    bool isKingdom = optional(&isKingdom, "kingdom", Text::tr("It is a kingdom"), Flag());
    int armies = optional(&armies, "armies", Text::tr("Armies it brings"), Number{0, 40, 9});
    int bonus = optional(&bonus, "bonus", Text::tr("Bonus to the die"), Number{0, 9, 3});
    int siegeTokens = optional(&siegeTokens, "siegeTokens", Text::tr("Siege tokens"), Number{0, 15, 3});
    std::optional<Town> town = optional(&town, "town", Text::tr("It starts with"), oneOf<Town>(townIds),
                                        {.none = Text::tr("Not known"), .isShown = table().showsWholeCard});
    // The text is empty if nothing is known of what the ability does.
    Text effects() const;
};

struct Box {
    QList<Region> regions;
    QList<int> epochsDone; // those whose tokens are all entered
    QList<Empire> empires;
    QList<Event> events;
    QList<int> siegeTrack;

    // A new box has the few cards that a source gives.
    Box();

    Text regionName(int region) const;
    // Adds regions until there is this one.
    Region& ensureRegion(int region);
    // Adds it if it is new. Another empire that had its place loses that.
    const Empire& learnEmpire(const QString& name, int epoch, const CardDetails& given);
    // The empires come in calling order, and then those whose place is not known.
    QList<Empire> empiresOf(int epoch) const;
    std::optional<Event> event(const QString& name) const;
    void learnEvent(const Event& event);
};

// The bonus of each space of the siege track.
ListOf<Picked<Number>> trackBonuses();

// A box as a setup holds it.
struct BoxValues {
    static Box read(const Value& value);
    static QJsonValue write(const Box& box);
    static Field field() { return {}; }
};

} // namespace tableside::history
