#include "rules/core/report.h"
#include "rules/games.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "tables/ledger_model.h"
#include "tables/log_model.h"
#include "tables/plays_model.h"
#include "tables/standings_model.h"

#include <QAbstractItemModelTester>

namespace tableside {

class ModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyModelStaysSoundThroughAPlay()
    {
        for (const Game& game : games()) {
            Journal journal(Database::inMemory());
            OpenPlay open(journal,
                          journal.add(Record::of(TestTable(game.id, colourNames(game.mostPlayers)).play(), {})));
            StandingsModel standings;
            LedgerModel ledger;
            PlaysModel plays;
            GridModel statement;
            LogModel log(open);
            for (QAbstractItemModel* model :
                 std::initializer_list<QAbstractItemModel*>{&standings, &ledger, &plays, &statement, &log})
                new QAbstractItemModelTester(model, model);
            connect(&open, &OpenPlay::changed, this, [&] {
                standings.showState(open.state(), 0);
                ledger.showLatest(open.play(), 4);
                ledger.showNumber(open.play(), 0, "score");
                plays.showPlays(journal.plays());
                statement.show(open.state().prompts().value(0).statement);
            });
            while (open.play().count() < 80 && open.play().advance())
                open.add(*open.play().advance());
            open.correct(removeEntry(open.play(), 3), open.revision());
            open.undo();
            open.undo();
            QCOMPARE(log.rowCount(), open.play().count());
            QCOMPARE(standings.rowCount(), game.mostPlayers);
        }
    }

    void theLedgerGivesEachChangeItsReason()
    {
        auto table = steamAt("settle", "'Red': {'income': 23}");
        table.all("settle").adjust("Red", "income", 20);
        LedgerModel ledger;
        ledger.showNumber(table.play(), 0, "income");
        QCOMPARE(ledger.rowCount(), 3);
        VERIFY_CONTAINS(ledger.index(0, 0).data(SubtitleRole).toString(), "Adjustment");
        QCOMPARE(ledger.index(1, 0).data(), "Reduction at income 23, band 21–30");
        QCOMPARE(ledger.index(1, 1).data(), "−4");
        QCOMPARE(ledger.index(1, 2).data(), "19");
    }

    void aChartHasAPointForTheStartAndEachRound()
    {
        auto table = steamAt("settle", "'Red': {'income': 23}");
        const QList<RoundStandings> rounds = standingsByRound(table.all("settle").play());
        QCOMPARE(rounds.size(), 2);
        QCOMPARE(rounds[0].standings.rows[0].values[1], 23);
        QCOMPARE(rounds[1].standings.rows[0].values[1], 19);
    }
};

TABLESIDE_SUITE(ModelsTest)

} // namespace tableside

#include "models_test.moc"
