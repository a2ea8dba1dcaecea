#include "presenters/result_view.h"
#include "presenters/warhammer/battle_presenter.h"
#include "rules/neutronium/board.h"
#include "support/battle_table.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "support/tapper.h"

namespace tableside {

// The games of the window's tests, with the same scores, played with no widget.
class PresentedGamesTest : public QObject
{
    Q_OBJECT

    static ResultView resultFor(Tapper& player) { return resultOf(player.play(), player.presenter().game()); }

private slots:
    void ageOfSteam()
    {
        Tapper player(newSteamTable(6).play());
        for (int round = 1; round <= 6; ++round) {
            player.type(round <= 5 ? "222222" : "000000")
                .type("ddddd")
                .tap("First Move")
                .tap("First Build")
                .type("3567");
            for (int seat = 0; seat < 6; ++seat) {
                if (player.at("prompts.0.id") == "urbanize")
                    player.type(QString::number(round));
                player
                    .act("form", json("{'tiles': [{'terrain': 'plain'}, {'terrain': 'plain'}, {'terrain': 'plain'}]}"))
                    .tap("Confirm");
            }
            for (int turn = 0; turn < 12; ++turn)
                player.act("form", QJsonObject{{"links", QJsonArray{player.at("prompts.0.player")}}}).type("\n");
            player.type(round < 6 ? "\nr\n" : "\n");
        }
        player.type("\n\n\n\n\n20\n");
        // Income 10 × 3, 18 sections and 12 shares × −3. Black counted 20 sections.
        QCOMPARE(player.at("players.Red.score"), 12);
        const ResultView result = resultFor(player);
        QCOMPARE(result.headline.toString(), "Black wins");
        QCOMPARE(result.margin.toString(), "By 2 points");
        QCOMPARE(mapped(result.rows.front().parts, &ResultView::Part::points), (QList{30, 20, -36}));
        QCOMPARE(mapped(result.rows, &ResultView::Row::place), (QList{1, 2, 2, 2, 2, 2}));
        QCOMPARE(result.legend.size(), 3);
    }

    void historyOfTheWorld()
    {
        Tapper player(TestTable("history", colourNames(3)).play());
        for (int epoch = 1; epoch <= 5; ++epoch) {
            player.type(epoch == 1 ? "222222\n" : "\n\n\n\n\n\n\n").type("\n");
            for (const Seat seat : {0, 1, 2})
                player.type(QString::number(seat + 1))
                    .act("army", QJsonArray{seat, seat})
                    .tap("With a capital")
                    .type("\n0\n");
        }
        // Regions 2, 4, 6, 6, 6 and capitals 2, 4, 6, 8, 10.
        QCOMPARE(player.at("players.Red.score"), 1 + 24 + 30);
        QCOMPARE(resultFor(player).headline.toString(), "Green wins");
    }

    void neutronium()
    {
        Tapper player(TestTable("neutronium", colourNames(2), "{'universe': 10}").play());
        const auto tapMap = [&](const QString& places) -> Tapper& {
            for (const QString& name : places.split(u' '))
                player.act("segment", neutronium::PlaceName{neutronium::Board(true)}.read(Value(name, {})));
            return player;
        };
        tapMap("5a 5a").type("\n");
        tapMap("2a").type("\n");
        tapMap("2a 1a").tap("The Alpha Core").tap("Drew Paradox X");
        tapMap("1a 14b").type("\n\n");
        tapMap("5a").tap("Nuclear Port");
        player.act("form", merged(player.view().values, {{"price", 5}})).tap("Confirm");
        tapMap("5a 5a 1a").tap("Drew Paradox X").type("\n\n\n\n");
        tapMap("1a 2a").type("62");
        tapMap("2a 1b").tap("Drew Paradox X").type("\n");
        // Blue: 10 − 5 for the port + 5 + 10 for the cards, and a territory and a port's 2 as income.
        QCOMPARE(player.at("players.Blue.score"), 23);
        QCOMPARE(resultFor(player).headline.toString(), "Blue wins");
    }

    void warhammer()
    {
        using warhammer::UnitTile;
        Tapper player(newBattle("'mission': 'take-and-hold'").play());
        player.tap("Red goes first").type("12");
        const auto& board = dynamic_cast<const warhammer::BattlePresenter&>(*player.presenter().board());
        int attacks = 0;
        for (int turn = 0; turn < 500 && !player.presenter().isOver(); ++turn) {
            const Seat seat = player.presenter().due().value();
            const UnitTile* ready = firstWith(board.tiles(seat), UnitTile::Role::Ready, &UnitTile::role);
            if (ready && player.at("prompts.0.id") == "shooting")
                player.act("unit", ready->id);
            if (const UnitTile* target = firstWith(board.tiles(1 - seat), UnitTile::Role::Target, &UnitTile::role)) {
                player.act("unit", target->id).act("roll").act("roll-rest").act("done");
                ++attacks;
            } else {
                player.type("\n\n");
            }
        }
        QVERIFY(attacks >= 5);
        // Two markers at 5 VP, in rounds 2 to 5.
        QCOMPARE(player.at("players.Red.score"), 40);
        QCOMPARE(resultFor(player).headline.toString(), "Red wins");
    }

    void theMomentsComeFromTheLog()
    {
        TestTable table =
            steamAt("auction",
                    "'Red': {'cash': 40, 'engine': 3}, 'Blue': {'cash': 40, 'income': 4}, 'Green': {'cash': 40}", 3, 9);
        table.by("Red", "bid", "'amount': 2").by("Blue", "bid", "'amount': 7").advanceTo("move");
        while (table.due() != "Red")
            table.send(table.play().advance().value());
        table.by("Red", "deliver", "'links': ['Red', 'Blue', 'Red']").advanceTo("finished");
        Tapper player(table.play());
        QStringList told;
        for (const Highlight& moment : resultFor(player).highlights)
            told << Text::join({moment.title, colourNames(3)[moment.seat], moment.detail}).toString();
        VERIFY_CONTAINS(told.join(u'\n'),
                        "Dearest bid, Blue, $7 in round 9\nLongest delivery, Red, 3 links in round 9");
        // Blue was never behind.
        QVERIFY(told.filter("comeback").isEmpty());
    }
};

TABLESIDE_SUITE(PresentedGamesTest)

} // namespace tableside

#include "presented_games_test.moc"
