#include "rules/steam/map.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class SteamWholeGamesTest : public QObject
{
    Q_OBJECT

private slots:
    void outsideCasesHold()
    {
        const QStringList files = outsideCases("steam") + outsideCases("steam-more");
        if (files.isEmpty())
            QSKIP("The outside cases are not here.");
        for (const QString& file : files)
            QCOMPARE(faultOfCase(file), "");
    }

    void randomGamesFinishAndCashNeverGoesNegative()
    {
        const auto negativeCash = [](const Play& play) {
            const auto isNegative = [](const Standing& row) { return row.values.front() < 0; };
            return QString(std::ranges::any_of(play.state().standings().rows, isNegative) ? "Cash is negative" : "");
        };
        unsigned seed = 0;
        for (const steam::Map& map : steam::builtInMaps()) {
            for (const int players : map.rounds.keys()) {
                QCOMPARE(playRandomGame(newSteamTable(players, map.id).play(), ++seed, negativeCash), "");
                QCOMPARE(
                    survivesChaos(
                        TestTable("steam", colourNames(players), "{'goods': true, 'map': '" + map.id + "'}").play(),
                        seed),
                    "");
            }
        }
    }

    void everyMapIsPlayedToItsEndByItsPrompts()
    {
        for (const steam::Map& map : steam::builtInMaps()) {
            for (const int players : map.rounds.keys()) {
                QStringList ways{""};
                if (players == map.rounds.firstKey())
                    ways << ", 'chips': true"
                         << ", 'goods': true";
                for (const QString& way : ways) {
                    Play play = TestTable("steam", colourNames(players), "{'map': '" + map.id + "'" + way + "}").play();
                    while (QByteArray(play.state().moment().phase.id) != "scoring") {
                        QJsonObject entry = play.advance().value_or(QJsonObject());
                        QVERIFY2(!entry.isEmpty(), qPrintable(map.id + " ended early"));
                        // Building in every round would bankrupt the table where tiles are dear, as in London.
                        if (entry.contains("tiles") && play.state().moment().round > 2)
                            entry["tiles"] = QJsonArray();
                        play.append(entry);
                    }
                    TestTable table(play);
                    QCOMPARE(table.at("round"), map.rounds[players]);
                    QCOMPARE(table.advanceTo("finished").at("finished"), true);
                }
            }
        }
    }

    void noOverrideOrAdjustmentTrapsThePlayers()
    {
        for (unsigned seed = 0; seed < 100; ++seed)
            QCOMPARE(survivesChaos(newSteamTable(3 + int(seed % 4)).play(), seed), "");
    }
};

TABLESIDE_SUITE(SteamWholeGamesTest)

} // namespace tableside

#include "whole_games_test.moc"
