#include "support/stored_plays.h"

#include "support/test_table.h"

namespace tableside {

QString storeSteamResult(Journal& journal, const QStringList& names, const QList<int>& incomes, const QString& map)
{
    TestTable table("steam", names, "{'map': '" + map + "', 'start': {'round': 2, 'phase': 'shares'}}");
    // The two shares that everyone starts with cancel two of income.
    for (int seat = 0; seat < names.size(); ++seat)
        table.adjust(names[seat], "income", incomes[seat] + 2);
    table.adjust({}, "phase", "scoring").advanceTo("finished");
    return journal.add(Record::of(table.play(), {}));
}

QString playerNamed(Journal& journal, const QString& name)
{
    for (const Player& player : journal.knownPlayers()) {
        if (player.name == name)
            return player.uuid;
    }
    return {};
}

} // namespace tableside
