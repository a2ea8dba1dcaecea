#include "rules/warhammer/attack/small_rolls.h"

#include "rules/core/chance.h"
#include "rules/warhammer/attack/plan.h"

#include <cmath>

namespace tableside::warhammer {
namespace {

double inOneOrTwoTries(double chance, bool withReroll)
{
    return withReroll ? chance + (1 - chance) * chance : chance;
}

template <typename Label, typename Chance>
Statement chanceTable(const Text& heading, int first, int last, Label label, Chance chance)
{
    Statement table{{heading, Text::tr("Chance"), Text::tr("Re-roll")}};
    for (int value = first; value <= last; ++value)
        table.rows << Statement::Row{{}, {label(value), percent(chance(value, false)), percent(chance(value, true))}};
    return table;
}

} // namespace

double chanceOn2D6(int need, bool withReroll)
{
    static const Distribution twoDice = Distribution::die().times(2);
    return inOneOrTwoTries(twoDice.atLeast(need), withReroll);
}

double advanceChance(int inches, bool withReroll)
{
    return inOneOrTwoTries(Distribution::die().atLeast(inches), withReroll);
}

double hazardsPassed(int tests, const Edition& edition, bool withReroll)
{
    const double fails = edition.hazardFailsUpTo / 6.0;
    const Distribution failures = Distribution::binomial(tests, fails);
    return failures[0] + (withReroll ? failures[1] * (1 - fails) : 0);
}

int chargeNeed(double gap, const Edition& edition)
{
    return std::max(2, int(std::ceil(gap - edition.chargeStopsShortBy)));
}

QList<std::pair<Text, Statement>> smallRollTables(const Edition& edition)
{
    const auto plus = [](int need) { return Text(QString::number(need) + u'+'); };
    const auto gap = [&](int need) { return Text::tr("%1″, needs %2").with(need + edition.chargeStopsShortBy, need); };
    const auto passed = [&](int tests, bool withReroll) { return hazardsPassed(tests, edition, withReroll); };
    return {
        {Text::tr("Charge"), chanceTable(Text::tr("Gap up to"), 3, 12 - edition.chargeStopsShortBy, gap, chanceOn2D6)},
        {Text::tr("Advance"), chanceTable(Text::tr("Inches"), 2, 6, plus, advanceChance)},
        {Text::tr("Battle-shock passed"), chanceTable(Text::tr("Ld"), 4, 10, plus, chanceOn2D6)},
        {Text::tr("Hazardous, all safe"),
         chanceTable(
             Text::tr("Tests"), 1, 10, [](int tests) { return Text(tests); }, passed)}};
}

} // namespace tableside::warhammer
