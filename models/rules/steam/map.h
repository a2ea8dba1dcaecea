#pragma once

#include "rules/steam/mechanisms.h"

#include <QMap>

#include <bitset>

namespace tableside::steam {

struct Terrain {
    QString id;
    int cost = 0; // of a simple tile
};

// These rules need code of their own. A map switches them on by name.
enum class Rule {
    PayToGoFirst,
    NoGrowth,
    Transcontinental,
    CashBreaksTies,
    HalfPriceEngineer,
    PrintedCosts,
    DirectLink,
    TownIncome,
    OneCubeProduction,
    TemporaryLocomotive,
    TwoRaises,
    DearestFree,
    CityTakesTile,
    TurnOrderLeads,
    LightDiceOnly,
    DisplayWithoutGrowth,
    TotalsOnly,
    OneLinkUnpaid
};
inline constexpr std::array ruleIds{"pay-to-go-first",     "no-growth",
                                    "transcontinental",    "cash-breaks-ties",
                                    "half-price-engineer", "printed-costs",
                                    "direct-link",         "town-income",
                                    "one-cube-production", "temporary-locomotive",
                                    "two-raises",          "dearest-free",
                                    "city-takes-tile",     "turn-order-leads",
                                    "light-dice-only",     "display-without-growth",
                                    "totals-only",         "one-link-unpaid"};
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
struct Map : Mechanisms {
    static constexpr auto format = "tableside-steam-map";
    static constexpr int longestName = 60;

    QString id;
    QString name;
    QString tagline;       // what makes it different, in a line
    QMap<int, int> rounds; // by the count of players
    int startingCash = 0;
    QList<Terrain> terrains;  // plain first, then by cost
    QList<Action> actions;    // of the usual seven
    QMap<int, int> reduction; // the loss, by the lowest income of its band
    QList<int> doubledReductionRounds;
    QList<DeliveryBonus> bonuses;
    std::bitset<ruleIds.size()> rules;
    std::array<QStringList, 2> cities; // by side and die
    QStringList setupSteps;
    QList<Reminder> reminders;
    QString open; // what no source settles

    // read() works these two out from the rest.
    QStringList allActionIds; // in the order of their Action values
    QList<PrintedLink> links; // the direct link, if the map has it, then its own

    // Refuses a broken map with the field and the cause.
    static Map read(const Reader& fields);
    // The whole map as a file, with every key spelt one way.
    QJsonObject toJson() const;

    Text title() const { return Text::fromData(name); }
    bool has(Rule rule) const { return rules[size_t(rule)]; }
    // Refuses an entry that needs a rule which the map lacks.
    void require(Rule rule) const;
    QStringList terrainIds() const;
    int firstRoundOf(const Terrain& terrain, int players) const;

    // The name is empty if the map gives none, and `noCity` if the column of the display has no city.
    QString cityOfColumn(int column) const { return cities[column / 6].value(column % 6); }
    int worstLevy() const { return levy ? std::ranges::max(levy->byDie) : 0; }
    bool hasDisplay() const { return !has(Rule::NoGrowth) || has(Rule::DisplayWithoutGrowth); }

    QList<Action> actionsFor(int players) const;
    // What the map says of an action that it adds or rewords, or null.
    const OwnAction* wordingOf(Action action) const;
    Text actionName(Action action) const;
    Texts remindersFor(const QString& step, int round) const;
};

// It stands in place of a name for a column of the goods display that has no city.
inline constexpr QStringView noCity = u"–";

inline constexpr QLatin1String usualMapId("rust-belt");
const QList<Map>& builtInMaps();

} // namespace tableside::steam
