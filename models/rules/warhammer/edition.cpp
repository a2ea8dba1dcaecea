#include "rules/warhammer/edition.h"

namespace tableside::warhammer {
namespace {

Edition tenthAtLaunch()
{
    return {.indirectLowestHit = 2,
            .spottedLowestHit = 2,
            .torrentFiresIndirectly = true,
            .devastatingSpills = true,
            .hazard = Edition::Hazard::KillsBearer};
}

Edition eleventh(const EditionSettings& settings)
{
    return {.number = 11,
            .poolsWeapons = true,
            .savesLowestFirst = true,
            .coverWorsensSkill = true,
            .stealthIsCover = true,
            .worstSkill = 6,
            .psychicIgnoresPenalties = true,
            .lethalHitsAreOptional = true,
            .heavyAllowsShortMove = true,
            .blindFireRerolls = false,
            .indirectModifier = 0,
            .indirectLowestHit = 6,
            .torrentFiresIndirectly = true,
            .damageOrder = settings.damageOrder,
            .devastatingIsReduced = settings.reducesDevastating,
            .leaderLendsToughness = settings.leaderLendsToughness,
            .hazard = Edition::Hazard::WoundsUnit,
            .hazardFailsUpTo = 2,
            .engagementRange = 2,
            .reserveDistance = 8,
            .chargeStopsShortBy = 0,
            .rollsChargeFirst = true,
            .coherencySpan = 9,
            .allowsSupport = true,
            .staysAttached = true,
            .testsAtHalf = true,
            .testsOffTable = settings.testsOffTable,
            .shockLastsUntilPassed = true,
            .escapeTestsAll = true,
            .reservesHaveDeadline = true,
            .reservePercent = 50,
            .strategicPercent = 50,
            .hasEmergencyExit = true,
            .setUpBarsEmbarking = true,
            .demiseHitsPassengers = true,
            .deckStopsAllPassengers = true,
            .activePicksFirst = true,
            .staysEligibleToFight = true,
            .hasRevisedStratagems = true,
            .primaryCap = 45,
            .secondaryCap = 45,
            .roundCap = 15};
}

} // namespace

Edition EditionSettings::edition() const
{
    if (isEleventh)
        return eleventh(*this);
    return isLaunch ? tenthAtLaunch() : Edition();
}

} // namespace tableside::warhammer
