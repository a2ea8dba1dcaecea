#pragma once

#include "rules/core/types.h"

namespace tableside::warhammer {

enum class DamageOrder { MeltaHalveReduce, HalveMeltaReduce, MeltaReduceHalve };

// Every way in which the editions and their settings differ. No other rule asks which edition is being played.
struct Edition {
    int number = 10;

    // Attacks
    bool poolsWeapons = false; // and lands Devastating Wounds with their own pool
    bool savesLowestFirst = false;
    bool coverWorsensSkill = false; // rather than improving armour
    bool stealthIsCover = false;
    int worstSkill = 7;
    bool psychicIgnoresPenalties = false;
    bool lethalHitsAreOptional = false;
    bool heavyAllowsShortMove = false; // and is for the unit's own Shooting phase
    bool blindFireRerolls = true;      // Indirect Fire and Overwatch
    int indirectModifier = -1;
    int indirectLowestHit = 4;
    int spottedLowestHit = 4;
    bool torrentFiresIndirectly = false;
    DamageOrder damageOrder = DamageOrder::HalveMeltaReduce;
    bool devastatingIsReduced = true;
    bool devastatingSpills = false;
    bool leaderLendsToughness = false; // to later pools, once the bodyguard is dead
    enum class Hazard { KillsBearer, WoundsBearer, WoundsUnit } hazard = Hazard::WoundsBearer;
    int hazardFailsUpTo = 1;

    // The battle
    int engagementRange = 1;
    int reserveDistance = 9;
    int chargeStopsShortBy = 1;
    bool rollsChargeFirst = false;
    int coherencySpan = 0;      // from every other model, where that is a rule
    bool allowsSupport = false; // beside one Leader
    bool staysAttached = false; // at the combined starting size, until the last model dies
    bool testsAtHalf = false;
    bool testsOffTable = false;
    bool shockLastsUntilPassed = false;
    bool escapeTestsAll = false;
    bool reservesHaveDeadline = false; // rounds 2 and 3 only, whatever the mission
    int reservePercent = 100;          // of the points limit
    int strategicPercent = 25;         // for those without Deep Strike
    bool hasEmergencyExit = false;     // from a transport that is not destroyed
    bool setUpBarsEmbarking = false;
    bool demiseHitsPassengers = false;
    bool deckStopsAllPassengers = false;
    bool activePicksFirst = false; // and the later picks carry on from where Fights First ended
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
