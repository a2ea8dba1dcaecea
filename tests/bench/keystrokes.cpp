#include "bare_window.h"
#include "journal/datasheet_places.h"
#include "measure.h"
#include "presenters/warhammer/catalogue_loader.h"
#include "support/battle_table.h"
#include "support/hands.h"

#include <QTest>

namespace tableside {
namespace {

// TABLESIDE_CATALOGUES may name a folder of real catalogues. Without it, only the saved armies are searched.
void benchmarkKeystrokes()
{
    Hands hands;
    const QString catalogues = qEnvironmentVariable("TABLESIDE_CATALOGUES");
    warhammer::rememberDatasheets(hands.journal(), catalogues, {});
    hands.tap("40K attack").fill("Target", "5x t4 3+ w2");
    if (!catalogues.isEmpty() &&
        !QTest::qWaitFor([&] { return warhammer::CatalogueLoader::loaded(catalogues) != nullptr; }, 60'000))
        qFatal("The catalogues were not read");
    const QTemporaryDir folder;
    BareWindow window(folder.filePath("bare.sqlite"));
    window.show();
    QList<double> toResults;
    QList<double> toOdds;
    QList<double> bare;
    for (int pass = 0; pass < 5; ++pass) {
        for (const QString name :
             {"10 lamplighters", "cinder divers", "10 intercessor", "termagants", "necorn warriors"}) {
            QWidget* line = hands.fill("Attacker", "").named("Attacker");
            for (const QChar key : name) {
                // Posted events lay out and paint. The odds wait for a timer, which only the event loop runs.
                toResults << millisecondsOf([&] {
                    QTest::keyClick(line, key.toLatin1());
                    for (int turn = 0; turn < 3; ++turn)
                        QApplication::sendPostedEvents();
                });
                toOdds << toResults.back() + millisecondsOf([&] {
                              for (int turn = 0; turn < 4; ++turn)
                                  QApplication::processEvents();
                          });
                bare << millisecondsOf([&] { window.draw(true); });
            }
        }
    }
    const auto mean = [](const QList<double>& times) {
        return std::accumulate(times.begin(), times.end(), 0.0) / double(times.size());
    };
    reportRatio("A keystroke in unit search, to results drawn", {mean(toResults), mean(bare)}, 2);
    reportRatio("The same, on to the best match's odds drawn", {mean(toOdds), mean(bare)}, 0);
}

// 40K has the most topics. The first key of all builds the index, and is counted too.
void benchmarkRulesKeystrokes()
{
    Hands hands;
    hands.open(battleAt("shooting").play()).tap("Rules");
    const QTemporaryDir folder;
    BareWindow window(folder.filePath("bare.sqlite"));
    window.show();
    double toResults = 0;
    double bare = 0;
    int keys = 0;
    for (const QString query : {"cover", "lethal hits", "fall back shoot", "deep strike", "overwatch", "save ap",
                                "mortal wounds spill", "half strength"}) {
        QWidget* line = hands.fill("Search the rules", "").named("Search the rules");
        for (const QChar key : query) {
            toResults += millisecondsOf([&] {
                QTest::keyClick(line, key.toLatin1());
                for (int turn = 0; turn < 3; ++turn)
                    QApplication::processEvents();
            });
            bare += millisecondsOf([&] { window.draw(true); });
            ++keys;
        }
    }
    reportRatio("A keystroke in rules search, to results drawn", {toResults / keys, bare / keys}, 2);
}

const bool hasKeystrokes = addBenchmark("keystroke", [] {
    benchmarkKeystrokes();
    QSqlDatabase::removeDatabase("bare");
    benchmarkRulesKeystrokes();
    QSqlDatabase::removeDatabase("bare");
});

} // namespace
} // namespace tableside
