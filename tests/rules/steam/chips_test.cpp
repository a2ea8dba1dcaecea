#include "rules/steam/game.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside::steam {

class ChipsTest : public QObject
{
    Q_OBJECT

    static TestTable withChips(const QString& phase, const QString& players = {})
    {
        return {"steam", colourNames(3),
                "{'chips': true, 'start': {'round': 2, 'phase': '" + phase + "', 'players': {" + players + "}}}"};
    }

    // What a table with chips would enter for a step of a game with full books. It counts its own money.
    static Entries withoutMoney(const Play& books, int position)
    {
        const StatePointer state = books.stateAfter(position);
        const Table& before = tableOf(*state);
        QJsonObject entry = books.steps()[position].entry;
        if (entry["type"] == "growth")
            return {};
        QJsonObject shortBy;
        for (const Seat seat : before.order) {
            const Company& company = before[seat];
            if (const int lacking = company.shares + company.engine - company.cash - company.income; lacking > 0)
                shortBy[before.name(seat)] = lacking;
        }
        if (entry["type"] == "settle")
            entry["short"] = shortBy;
        if (entry["type"] == "track")
            entry["cash"] = before[*before.players.find(entry["player"].toString())].cash;
        return {entry};
    }

    static QString outcomeOf(const Play& play)
    {
        const Standings standings = play.state().standings();
        QStringList parts{play.players().names(standings.winners()).toString()};
        for (const Standing& row : standings.rows)
            parts << (row.isOut ? "out" : QString::number(row.score));
        return parts.join(u' ');
    }

private slots:
    void chipsAndTheBoardGiveTheScoresOfFullBooks()
    {
        int shortfalls = 0;
        int wholeGames = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            const QString map = QStringList{"rust-belt", "finland", "western-us", "southern-us", "germany"}[seed % 5];
            Play books = newSteamTable(3 + int(seed % 3), map).play();
            RandomPlayer player(seed);
            // Mostly likely answers keep some companies solvent to the end.
            while (books.advance())
                player.upTo(0, 1) == 0 ? player.playOne(books) : books.append(*books.advance());
            Play chips(books.game(), merged(books.setup(), {{"chips", true}}));
            for (int position = 0; position < books.count(); ++position) {
                for (const QJsonObject& entry : withoutMoney(books, position)) {
                    shortfalls += int(entry["short"].toObject().size());
                    chips.append(entry);
                }
            }
            QCOMPARE(outcomeOf(chips), outcomeOf(books));

            const Table& end = tableOf(books.state());
            QJsonObject board;
            for (const Seat seat : end.players.seats()) {
                const Company& company = end[seat];
                board[end.name(seat)] = QJsonObject{{"income", std::max(0, company.income)},
                                                    {"shares", company.shares},
                                                    {"sections", company.sections},
                                                    {"cash", company.cash},
                                                    {"out", company.isOut}};
            }
            Play scored(books.game(), books.setup());
            scored.append({{"type", "tally"}, {"players", board}});
            QCOMPARE(outcomeOf(scored), outcomeOf(books));
            wholeGames += end.order.size() > 1 ? 1 : 0;
        }
        QVERIFY2(shortfalls > 10 && wholeGames > 20, qPrintable(QString("%1 %2").arg(shortfalls).arg(wholeGames)));
    }

    void itSaysWhatToTakeAndPay()
    {
        QCOMPARE(withChips("shares").by("Red", "shares", "'count': 3").lastNotes(), "Red takes $15.");
        QCOMPARE(withChips("build").by("Red", "build", "'tiles': [{}, {'terrain': 'mountain'}]").lastNotes(),
                 "Red pays $6.");
        VERIFY_CONTAINS(withChips("auction")
                            .all("auction", "'order': ['Blue', 'Red', 'Green'], 'bids': {'Blue': 40, 'Red': 7}")
                            .lastNotes(),
                        "Blue pays $40, Red pays $7, Green pays $0");
        TestTable table = withChips("settle", "'Red': {'income': 12}, 'Blue': {'income': 4, 'shares': 8}");
        VERIFY_REFUSED(table.all("settle", "'short': {'Blue': 6}"), "Blue owes only $5");
        VERIFY_CONTAINS(table.all("settle", "'short': {'Blue': 2}").lastNotes(), "Red takes $9. Blue pays $3.");
        QCOMPARE(table.number("Blue", "income"), 2);
        QCOMPARE(table.number("Red", "income"), 10);
        QCOMPARE(table.phase(), "shares");
        QVERIFY(table.at("players.Red.cash").isNull());
    }

    void aSheetTakesAWholePhase()
    {
        TestTable table = steamAt("shares");
        table.by("Red", "shares", "'count': 1").all("all-shares", "'counts': {'Blue': 2}");
        QCOMPARE(table.number("Blue", "cash"), 20);
        table.all("auction", "'order': ['Red', 'Blue', 'Green']");
        VERIFY_REFUSED(
            table.all("all-actions", "'actions': {'Red': 'engineer', 'Blue': 'engineer', 'Green': 'locomotive'}"),
            "once a round");
        table.all("all-actions", "'actions': {'Red': 'engineer', 'Blue': 'first-move', 'Green': 'locomotive'}");
        VERIFY_REFUSED(table.all("all-builds", "'costs': {'Green': 11}"), "Green has $10");
        table.all("all-builds", "'costs': {'Red': 8}")
            .all("all-moves", "'players': {'Red': {'income': 2}, 'Green': {'income': 3, 'engine': true}}");
        QCOMPARE(table.phase(), "settle");
        QCOMPARE(table.number("Red", "cash"), 7);
        QCOMPARE(table.number("Green", "engine"), 3);
        QCOMPARE(table.number("Green", "income"), 3);
    }

    void aPlayChangesBetweenChipsAndBooks()
    {
        TestTable table = steamAt("shares", "'Blue': {'cash': 14}");
        VERIFY_CONTAINS(table.all("money", "'chips': true").lastNotes(), "Blue $14");
        table.by("Red", "shares", "'count': 1");
        VERIFY_REFUSED(table.all("money", "'chips': false, 'cash': {'Red': 15}"), "Blue, Green");
        table.all("money", "'chips': false, 'cash': {'Red': 15, 'Blue': 14, 'Green': 10}")
            .by("Blue", "shares", "'count': 1");
        QCOMPARE(table.number("Blue", "cash"), 19);
    }

    void randomGamesWithChipsEnd()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Play start = TestTable("steam", colourNames(4),
                                         seed % 2 == 0 ? "{'chips': true}" : "{'chips': true, 'map': 'finland'}")
                                   .play();
            QCOMPARE(playRandomGame(start, seed, [](const Play&) { return QString(); }), "");
            QCOMPARE(survivesChaos(start, seed), "");
        }
    }
};

TABLESIDE_SUITE(ChipsTest)

} // namespace tableside::steam

#include "chips_test.moc"
