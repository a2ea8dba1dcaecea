#pragma once

#include "rules/history/game.h"
#include "support/steam_table.h"

namespace tableside {

// Red, Blue and Green at the first call. The four tokens are made up.
inline TestTable historyAtCall(const QString& setup = "{}")
{
    TestTable table("history", colourNames(3), setup);
    int region = 0;
    for (const int base : {2, 3, 2, 1})
        table.all("region", QString("'region': %1, 'presence': %2, 'dominance': %3, 'supremacy': %4")
                                .arg(++region)
                                .arg(base)
                                .arg(2 * base)
                                .arg(3 * base));
    return table.all("next").all("next");
}

// Red has claimed the Sumerians, who have 3 armies.
inline TestTable historyInTurn(const QString& setup = "{}")
{
    return historyAtCall(setup).by("Red", "claim");
}

// Red has founded in region 1 with `town`, where Blue has two armies.
inline TestTable historyAtWar(const QString& town = "capital", const QString& setup = "{}")
{
    return historyInTurn(setup)
        .by("Blue", "count", "'region': 1, 'value': 2")
        .by("Red", "found", QString("'region': 1, 'town': '%1'").arg(town));
}

inline const history::World& worldAt(TestTable& table)
{
    return history::worldOf(table.play().state());
}

} // namespace tableside
