#include "rules/core/chance.h"

namespace tableside {

Text percent(double chance)
{
    constexpr double roundingError = 1e-12;
    if (chance > roundingError && chance < 0.005)
        return Text::tr("<1%");
    if (chance < 1 - roundingError && chance >= 0.995)
        return Text::tr(">99%");
    return Text::tr("%1%").with(qRound(100 * chance));
}

Text decimal(double number)
{
    return QString::number(number, 'f', 1).replace(u'-', u'−');
}

} // namespace tableside
