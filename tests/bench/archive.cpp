#include "measure.h"
#include "spine.h"
#include "ui/archive/archive_screen.h"
#include "ui/common/tap_button.h"

#include <QApplication>
#include <QTemporaryDir>

namespace tableside {
namespace {

// Copies one finished play with SQL, since folding each would take minutes. The play under way stays on top.
void storeCopies(const QString& path, int count)
{
    storePlays(path, 2);
    Database database(path);
    database.transaction([&] {
        for (int id = 0; id > 2 - count; --id) {
            database.run("INSERT INTO plays (id, uuid, game, setup, created, round, finished, variant) "
                         "SELECT ?, ?, game, setup, created, round, finished, variant FROM plays WHERE id = 1",
                         {id, newUuid()});
            database.run("INSERT INTO seats SELECT ?, seat, player, score, won, faction FROM seats WHERE play = 1",
                         {id});
            database.run(
                "INSERT INTO revisions SELECT ?, revision, at, kind, position, entries FROM revisions WHERE play = 1",
                {id});
        }
    });
}

void openArchive(Journal& journal, const QString& tab)
{
    ArchiveScreen screen(journal, false);
    screen.resize(1280, 720);
    for (TapButton* button : screen.findChildren<TapButton*>()) {
        if (!tab.isEmpty() && button->face().title == tab)
            button->click();
    }
    screen.grab();
}

void benchmarkArchive()
{
    const QTemporaryDir folder;
    const QString large = folder.filePath("large.sqlite");
    const QString small = folder.filePath("small.sqlite");
    storeCopies(large, 10'000);
    storeCopies(small, 1000);
    constexpr int budget = 12;
    {
        Journal many(large);
        Journal few(small);
        const auto compare = [&](const QString& what, const QString& tab) {
            reportRatio(what + " opens, 10,000 plays against 1,000",
                        timeByTurns(
                            11, [&] { openArchive(many, tab); }, [&] { openArchive(few, tab); }),
                        budget);
        };
        compare("History", {});
        compare("Statistics", "Statistics");
    }
    std::array<QList<double>, 2> times;
    for (int turn = 0; turn < 22; ++turn)
        times[turn % 2] << launch(QApplication::applicationFilePath(),
                                  {"--as-app", "--database", turn % 2 == 0 ? large : small})
                               .first;
    reportRatio("Launch to first paint, 10,000 plays against 1,000", {median(times[0]), median(times[1])}, budget);
}

const bool hasArchive = addBenchmark("archive", benchmarkArchive);

} // namespace
} // namespace tableside
