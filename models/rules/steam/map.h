#pragma once

#include "rules/core/reader.h"
#include "rules/steam/terms.h"

#include <QMap>

#include <bitset>

namespace tableside::steam {

struct Terrain {
    QString id;
    int cost = 0; // of a simple tile
};

// What data cannot say. A map switches these on by name.
enum class Rule {
    PayToGoFirst,
    NoGrowth,
    Transcontinental,
    CashBreaksTies,
    HalfPriceEngineer,
    PrintedCosts,
    DirectLink,
    TownIncome,
    OneCubeProduction
};
inline constexpr std::array ruleIds{"pay-to-go-first",  "no-growth",           "transcontinental",
                                    "cash-breaks-ties", "half-price-engineer", "printed-costs",
                                    "direct-link",      "town-income",         "one-cube-production"};
Text nameOf(Rule rule);

// Income for a kind of delivery. Its key is a field of the `deliver` entry.
struct DeliveryBonus {
    QByteArray key;
    Text label;
    int income = 1;
    bool goesToLinkOwner = false; // whom the mover picks, rather than to the mover
};

struct Reminder {
    Phase phase;
    Text text;
    int untilRound;
};

// What differs from one board to the next. A file gives only its differences from the base rules.
struct Map {
    static constexpr auto format = "tableside-steam-map";

    QJsonObject json; // as it was given, with the base rules filled in
    QString id;
    Text name;
    QMap<int, int> rounds; // by the count of players
    int startingCash = 0;
    QList<Terrain> terrains; // cheapest first
    QList<Action> actions;
    QMap<int, int> reduction; // the loss, by the lowest income of its band
    QList<int> doubledReductionRounds;
    QList<DeliveryBonus> bonuses;
    std::bitset<ruleIds.size()> rules;
    std::array<QStringList, 2> cities; // by side and die
    Texts setupSteps;
    QList<Reminder> reminders;
    Text open; // what no source settles

    // Refuses a broken map with the field and the cause.
    static Map read(const Reader& fields);
    bool has(Rule rule) const { return rules[size_t(rule)]; }
    QStringList terrainIds() const;
    Texts remindersFor(Phase phase, int round) const;
};

const QList<Map>& builtInMaps();

} // namespace tableside::steam
