#include "rules/warhammer/edition.h"

namespace tableside::warhammer {
namespace {

constexpr std::array editionIds{"10", "11", "10th", "11th"};
constexpr std::array damageOrderIds{"melta-halve-reduce", "halve-melta-reduce", "melta-reduce-halve"};

Edition tenthAtLaunch()
{
    return {.indirectLowestHit = 2,
            .spottedLowestHit = 2,
            .torrentFiresIndirectly = true,
            .devastatingSpills = true,
            .hazard = Edition::Hazard::KillsBearer};
}

Edition eleventh(const Reader& settings)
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
            .damageOrder = settings["damageOrder"].toEnum(damageOrderIds, DamageOrder::MeltaHalveReduce),
            .devastatingIsReduced = settings["reduceDevastating"].toBool(false),
            .leaderLendsToughness = settings["leaderToughness"].toBool(false),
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
            .testsOffTable = settings["testOffTable"].toBool(false),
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

Edition Edition::read(const Reader& fields)
{
    const Value edition = fields["edition"];
    const bool isLaunch = fields["launchRules"].toBool(false);
    if (edition && edition.toIndex(editionIds) % 2 == 1)
        return eleventh(fields);
    return isLaunch ? tenthAtLaunch() : Edition();
}

Field Edition::field()
{
    return Field::choice("edition", Text::tr("Edition"), {{"10", Text::tr("10th")}, {"11", Text::tr("11th")}});
}

QList<Field> Edition::settingFields() const
{
    if (number == 10)
        return {Field::flag("launchRules", Text::tr("Launch wording"))};
    return {Field::choice("damageOrder", Text::tr("Damage order"),
                          {{damageOrderIds[0], Text::tr("Melta, halve, reduce")},
                           {damageOrderIds[1], Text::tr("Halve, Melta, reduce")},
                           {damageOrderIds[2], Text::tr("Melta, reduce, halve")}}),
            Field::flag("reduceDevastating", Text::tr("Reduce Devastating")),
            Field::flag("leaderToughness", Text::tr("Lone leader’s own T"))};
}

} // namespace tableside::warhammer
