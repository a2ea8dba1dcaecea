#include "spine.h"

#include "bare_window.h"
#include "measure.h"
#include "support/hands.h"
#include "support/steam_table.h"

#include <QProcess>

namespace tableside {
namespace {

const Play& sixPlayerGame()
{
    static const Play play = newSteamTable(6).advanceTo("finished").play();
    return play;
}

int startOfLastRound(const Play& play)
{
    const int last = play.state().moment().round;
    return int(std::ranges::count_if(play.steps(), [&](const Step& step) { return step.moment.round < last; }));
}

void benchmarkLaunch()
{
    const QTemporaryDir folder;
    storePlays(folder.filePath("plays.sqlite"), 1000);
    std::array<QList<double>, 2> times;
    std::array<QList<double>, 2> memory;
    for (int turn = 0; turn < 42; ++turn) {
        const auto [time, peak] = turn % 2 == 0 ? launch(QApplication::applicationFilePath(),
                                                         {"--as-app", "--database", folder.filePath("plays.sqlite")})
                                                : launch(QApplication::applicationDirPath() + "/tableside_bare_launch",
                                                         {folder.filePath("bare.sqlite")});
        times[turn % 2] << time;
        memory[turn % 2] << peak;
    }
    reportRatio("Launch to first paint, 1,000 plays stored", {median(times[0]), median(times[1])}, 1.5);
    reportRatio("Launch, peak memory", {median(memory[0]), median(memory[1])}, 1.5, "MiB");
}

void benchmarkSteamEntries()
{
    benchmarkEntries("Entry to committed and repainted, Age of Steam", sixPlayerGame(),
                     startOfLastRound(sixPlayerGame()));
}

// The long play goes round ten times by adjusting the round, so it has the same mix of entries.
void benchmarkFold()
{
    const Record usual = Record::of(sixPlayerGame(), {});
    TestTable table = newSteamTable(6);
    for (int lap = 0; lap < 10; ++lap) {
        table.adjust({}, "round", 1).adjust({}, "phase", "shares");
        for (const QString& name : colourNames(6))
            table.adjust(name, "shares", 2)
                .adjust(name, "income", 0)
                .adjust(name, "cash", 10)
                .adjust(name, "engine", 1);
        table.advanceTo("scoring");
    }
    Record tenfold = Record::of(table.play(), {});
    tenfold.entries.resize(10 * usual.entries.size());
    reportRatio(QString("Fold of %1 entries against %2").arg(tenfold.entries.size()).arg(usual.entries.size()),
                timeByTurns(
                    101, [&] { tenfold.replay(); }, [&] { usual.replay(); }),
                12);
}

const bool hasSpine = addBenchmark("launch", benchmarkLaunch) && addBenchmark("entry", benchmarkSteamEntries) &&
                      addBenchmark("fold", benchmarkFold);

} // namespace

void benchmarkEntries(const QString& what, const Play& play, int first, const QString& tab)
{
    QList<double> ours;
    QList<double> wholeWindow;
    QList<double> labelAlone;
    {
        const QTemporaryDir folder;
        BareWindow window(folder.filePath("bare.sqlite"));
        window.show();
        for (int pass = 0; pass < 3; ++pass) {
            Hands hands;
            hands.open(Record::of(play, {}).replay(first));
            if (!tab.isEmpty())
                hands.tap(tab);
            for (const QJsonObject& entry : play.entries(first)) {
                ours << millisecondsOf([&] {
                    hands.presenter().send(entry);
                    // Layouts settle in the first pass, and the paint that they cause comes in the next.
                    for (int turn = 0; turn < 3; ++turn)
                        QApplication::processEvents();
                    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                });
                labelAlone << millisecondsOf([&] { window.commitAndRepaint(false); });
                wholeWindow << millisecondsOf([&] { window.commitAndRepaint(true); });
            }
        }
    }
    QSqlDatabase::removeDatabase("bare");
    const auto mean = [](const QList<double>& times) {
        return std::accumulate(times.begin(), times.end(), 0.0) / double(times.size());
    };
    reportRatio(what, {mean(ours), mean(labelAlone)}, 3);
    reportRatio("The same, if the baseline repaints its whole window", {mean(ours), mean(wholeWindow)}, 3);
}

void storePlays(const QString& databasePath, int count)
{
    Journal journal(databasePath);
    const Record finished = Record::of(sixPlayerGame(), {});
    journal.database().transaction([&] {
        for (int stored = 1; stored < count; ++stored)
            journal.add(finished);
    });
    journal.add(Record::of(finished.replay(startOfLastRound(sixPlayerGame())), {}));
}

std::pair<double, double> launch(const QString& program, const QStringList& arguments)
{
    QProcess process;
    const double time = millisecondsOf([&] {
        process.start(program, arguments);
        process.waitForReadyRead();
    });
    process.waitForFinished();
    const double peak = process.readAll().trimmed().toDouble() / 1024;
    if (peak == 0)
        qFatal("%s did not paint", qPrintable(program));
    return {time, peak};
}

} // namespace tableside
