#include "measure.h"
#include "rules/games.h"
#include "support/battle_table.h"
#include "support/every_entry.h"
#include "support/suite.h"

#include <malloc.h>

namespace tableside {
namespace {

struct Cost {
    double milliseconds = 0;
    double mebibytes = 0;
};

// The heap in use is counted, since the resident size does not fall between runs.
Cost costOfRepeating(const Play& start, const QJsonObject& entry, int count)
{
    const auto heap = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20); };
    const double before = heap();
    Play play = start;
    const double time = millisecondsOf([&] {
        for (int index = 0; index < count; ++index)
            play.keep(entry);
    });
    return {time, heap() - before};
}

struct Growth {
    QString name;
    Cost tenfold;
    Cost usual;
};

// Ten short runs stand against one long one, so that both meet the same load.
Growth growthOf(const Play& start, const QJsonObject& entry)
{
    constexpr int usual = 3000;
    Growth growth{formName(start.state().formFor(entry)), costOfRepeating(start, entry, 10 * usual)};
    for (int run = 0; run < 10; ++run) {
        const Cost cost = costOfRepeating(start, entry, usual);
        growth.usual = {growth.usual.milliseconds + cost.milliseconds / 10, cost.mebibytes};
    }
    return growth;
}

void report(const QString& what, const Growth& growth)
{
    reportRatio(what + ", " + growth.name, {growth.tenfold.milliseconds, growth.usual.milliseconds}, 12);
    reportRatio("  and its memory", {growth.tenfold.mebibytes, growth.usual.mebibytes}, 12, "MiB");
}

void benchmarkLongLogs()
{
    for (const Game& game : games()) {
        QStringList seen;
        for (const Play& play : everyEntryOf(game, 1).plays) {
            for (int position = 0; position < play.count(); ++position) {
                Play start = play;
                start.truncate(position);
                const QJsonObject& entry = play.steps()[position].entry;
                if (const QString name = formName(start.state().formFor(entry)); !seen.contains(name)) {
                    seen << name;
                    report(game.id, growthOf(start, entry));
                }
            }
        }
    }
    // A random entry may make sense only once. These go on adding to the state.
    for (const char* entry : {"{'type': 'attack', 'unit': 'Tinderbox Carrier', 'target': 'Mudskitters'}",
                              "{'type': 'stratagem', 'player': 'Red', 'name': 'smokescreen'}"})
        report("warhammer, piling up", growthOf(battleAt("shooting").play(), json(entry)));
    report("history, piling up",
           growthOf(TestTable("history", {"Red", "Blue", "Green"}).by("Red", "claim").play(),
                    json("{'type': 'invade', 'defender': 'Blue', 'region': 1, 'town': 'capital', 'result': 'tie'}")));
}

const bool addedLongLogs = addBenchmark("long-logs", benchmarkLongLogs);

} // namespace
} // namespace tableside
