#pragma once

#include "rules/core/types.h"

namespace tableside::warhammer {

enum class DamageOrder { MeltaHalveReduce, HalveMeltaReduce, MeltaReduceHalve };

// Every way in which the editions and their settings differ. No other rule asks which edition is being played.
struct Edition {
    int number = 10;

    // Attacks
    bool poolsWeapons = false; // Alike weapons roll together, and land their Devastating Wounds at once.
    bool savesLowestFirst = false;
    bool coverWorsensSkill = false; // Otherwise cover improves armour.
    bool stealthIsCover = false;
    int worstSkill = 7;
    bool psychicIgnoresPenalties = false;
    bool lethalHitsAreOptional = false;
    bool heavyAllowsShortMove = false; // Heavy then counts only in the unit's own Shooting phase.
    bool blindFireRerolls = true;      // Indirect Fire and Overwatch allow hit re-rolls.
    int indirectModifier = -1;
    int indirectLowestHit = 4;
    int spottedLowestHit = 4;
    bool torrentFiresIndirectly = false;
    DamageOrder damageOrder = DamageOrder::HalveMeltaReduce;
    bool devastatingIsReduced = true;
    bool devastatingSpills = false;
    bool leaderLendsToughness = false; // Once the bodyguard is dead, later pools meet the leader's T.
    enum class Hazard { KillsBearer, WoundsBearer, WoundsUnit } hazard = Hazard::WoundsBearer;
    int hazardFailsUpTo = 1;

    // The battle
    int engagementRange = 1;
    int reserveDistance = 9;
    int chargeStopsShortBy = 1;
    bool rollsChargeFirst = false;
    int coherencySpan = 0;      // Each model stays this near to every other. With 0 there is no such rule.
    bool allowsSupport = false; // A bodyguard may take one Support beside one Leader.
    bool staysAttached = false; // An attached unit keeps its combined starting size until its last model dies.
    bool testsAtHalf = false;
    bool testsOffTable = false;
    bool shockLastsUntilPassed = false;
    bool escapeTestsAll = false;
    bool reservesHaveDeadline = false; // Reserves arrive in rounds 2 and 3 only, whatever the mission.
    int reservePercent = 100;          // This much of the points limit may start in reserve.
    int strategicPercent = 25;         // This much of it may do so without Deep Strike.
    bool hasEmergencyExit = false;     // Passengers with no room may also bail out of a living transport.
    bool setUpBarsEmbarking = false;
    bool demiseHitsPassengers = false;
    bool deckStopsAllPassengers = false;
    bool activePicksFirst = false; // The later picks then carry on from where Fights First ended.
    bool staysEligibleToFight = false;
    bool hasRevisedStratagems = false;
    int primaryCap = 50;
    int secondaryCap = 40;
    int roundCap = 0;
};

// The edition, and the settings for what it leaves open.
struct EditionSettings : Fields<> {
    int spelling = defaulted(&spelling, "edition", Text::tr("Edition"),
                             OneOf{{{"10", Text::tr("10th")}, {"11", Text::tr("11th")}, {"10th"}, {"11th"}},
                                   [](int index) { return index < 2; }});
    bool isEleventh = spelling % 2 == 1;
    bool isLaunch =
        defaulted(&isLaunch, "launchRules", Text::tr("Launch wording"), Flag(), false, {.isShown = !isEleventh});
    DamageOrder damageOrder = isEleventh ? defaulted(&damageOrder, "damageOrder", Text::tr("Damage order"),
                                                     OneOf{{{"melta-halve-reduce", Text::tr("Melta, halve, reduce")},
                                                            {"halve-melta-reduce", Text::tr("Halve, Melta, reduce")},
                                                            {"melta-reduce-halve", Text::tr("Melta, reduce, halve")}}})
                                         : DamageOrder();
    bool reducesDevastating =
        isEleventh && defaulted(&reducesDevastating, "reduceDevastating", Text::tr("Reduce Devastating"), Flag());
    bool leaderLendsToughness =
        isEleventh && defaulted(&leaderLendsToughness, "leaderToughness", Text::tr("Lone leader’s own T"), Flag());
    bool testsOffTable =
        isEleventh && defaulted(&testsOffTable, "testOffTable", Text::tr("Units off the table test"), Flag());

    Edition edition() const;
};

} // namespace tableside::warhammer
