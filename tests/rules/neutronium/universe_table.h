#pragma once

#include "support/steam_table.h"

namespace tableside {

// Red, who is Mi-TO, has three tokens on 2a, and Blue, who is Terano, three on 5a across the centre.
inline TestTable placedUniverse(const QString& setup = {})
{
    TestTable table("neutronium", colourNames(2), u'{' + setup + u'}');
    return table.by("Blue", "place", "'segment': '5a'")
        .all("tile", "'hex': 5")
        .by("Red", "place", "'segment': '2a'")
        .all("tile", "'hex': 2");
}

inline TestTable countedUniverse(const QString& setup = {})
{
    return {"neutronium", colourNames(2), "{'map': false" + (setup.isEmpty() ? setup : ", " + setup) + u'}'};
}

// `contents` is the inside of a JSON object, with single quotes.
inline TestTable& setSegment(TestTable& table, const QString& place, const QString& contents)
{
    return table.all("adjust", QString("'target': '%1', 'field': 'segment', 'value': {%2}").arg(place, contents));
}

// Blue also holds the three segments of the centre, with a token on each.
inline TestTable contestedUniverse(const QString& setup = {})
{
    TestTable table = placedUniverse(setup);
    for (const char* place : {"1a", "1b", "1c"})
        setSegment(table, place, "'holder': 'Blue', 'tokens': 1");
    return table;
}

// The play that the new-play screen would start after this one.
inline TestTable nextUniverse(TestTable& table, const QStringList& players, const QJsonObject& chosen = {})
{
    const QJsonObject setup = merged(merged(table.play().state().rememberedSetup(), chosen),
                                     {{"players", QJsonArray::fromStringList(players)}});
    return TestTable(Play(table.play().game(), setup));
}

} // namespace tableside
