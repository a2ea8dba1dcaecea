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
Text effectOf(Rule rule);

// Income for a kind of delivery. Its key is a field of the `deliver` entry.
struct DeliveryBonus {
    QByteArray key;
    QString label;
    int income = 1;
    bool goesToLinkOwner = false; // whom the mover picks, rather than to the mover

    Text name() const { return Text::fromData(label); }
};

inline constexpr std::array bonusRecipients{"mover", "link-owner"};

inline constexpr int mostRounds = 30;
inline constexpr int mostTerrains = 8;
inline constexpr int mostBands = 12;
inline constexpr int mostBonuses = 6;
inline constexpr int mostSetupSteps = 20;
inline constexpr int mostRemindersAStep = 10;

// A reminder belongs to a phase, or to this step within building.
inline constexpr QLatin1String urbanizeStep("urbanize");
QStringList reminderSteps();

struct Reminder {
    QString step;
    QString text;
    int untilRound = mostRounds;
};

// What differs from one board to the next. A file gives only its differences from the base rules.
struct Map {
    static constexpr auto format = "tableside-steam-map";
    static constexpr int longestName = 60;

    QString id;
    QString name;
    QMap<int, int> rounds; // by the count of players
    int startingCash = 0;
    QList<Terrain> terrains; // cheapest first
    QList<Action> actions;
    QMap<int, int> reduction; // the loss, by the lowest income of its band
    QList<int> doubledReductionRounds;
    QList<DeliveryBonus> bonuses;
    std::bitset<ruleIds.size()> rules;
    std::array<QStringList, 2> cities; // by side and die
    QStringList setupSteps;
    QList<Reminder> reminders;
    QString open; // what no source settles

    // Refuses a broken map with the field and the cause.
    static Map read(const Reader& fields);
    // The whole map as a file, with the base rules filled in and every key spelt one way.
    QJsonObject toJson() const;

    Text title() const { return Text::fromData(name); }
    bool has(Rule rule) const { return rules[size_t(rule)]; }
    // Refuses an entry that needs a rule which the map lacks.
    void require(Rule rule) const;
    QStringList terrainIds() const;
    Texts remindersFor(const QString& step, int round) const;
};

inline constexpr QLatin1String usualMapId("rust-belt");
const QList<Map>& builtInMaps();

} // namespace tableside::steam
