#include "support/steam_table.h"

namespace tableside {

TestTable steamAt(const QString& phase, const QString& players, int count, int round, const QString& map)
{
    return {"steam", colourNames(count),
            QString("{'map': '%1', 'start': {'round': %2, 'phase': '%3', 'players': {%4}}}")
                .arg(map, QString::number(round), phase, players)};
}

TestTable newSteamTable(int count, const QString& map)
{
    return {"steam", colourNames(count), "{'map': '" + map + "'}"};
}

QStringList colourNames(int count)
{
    return QStringList{"Red", "Blue", "Green", "Yellow", "Purple", "Black", "Orange"}.first(count);
}

} // namespace tableside
