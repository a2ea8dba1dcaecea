#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class SteamRoundTest : public QObject
{
    Q_OBJECT

private slots:
    void thePlayerCountFixesTheRounds()
    {
        for (const auto& [players, rounds] : {std::pair(3, 10), {4, 8}, {5, 7}, {6, 6}})
            QCOMPARE(newSteamTable(players).at("rounds"), rounds);
        VERIFY_REFUSED(newSteamTable(2), "Rust Belt is for 3 to 6 players, not 2");
        VERIFY_REFUSED(newSteamTable(7), "3 to 6 players, not 7");
    }

    void sharesBringFiveDollarsUpToFifteen()
    {
        auto table = newSteamTable();
        VERIFY_REFUSED(table.by("Red", "shares", "'count': 14"), "more than 15");
        table.by("Red", "shares", "'count': 13");
        QCOMPARE(table.number("Red", "cash"), 75);
        QCOMPARE(table.number("Red", "shares"), 15);
    }

    void actionsChangeOrderEngineAndTiles()
    {
        auto table = steamAt("actions", {}, 4);
        table.by("Red", "action", "'action': 'locomotive'");
        QCOMPARE(table.number("Red", "engine"), 2);
        VERIFY_REFUSED(table.by("Blue", "action", "'action': 'locomotive'"), "Red has Locomotive");
        table.by("Blue", "action", "'action': 'engineer'")
            .by("Green", "action", "'action': 'first-move'")
            .by("Yellow", "action", "'action': 'first-build'");
        QCOMPARE(table.due(), "Yellow");
        VERIFY_REFUSED(table.by("Yellow", "build", "'tiles': [{}, {}, {}, {}]"), "may build 3 tiles");
        table.by("Yellow", "build", "'tiles': []")
            .by("Red", "build", "'cost': 7")
            .by("Blue", "build", "'tiles': [{}, {}, {}, {}]");
        QCOMPARE(table.number("Red", "cash"), 3);
        QCOMPARE(table.number("Blue", "cash"), 2);
        VERIFY_REFUSED(table.by("Green", "build", "'tiles': [], 'urbanize': true"), "Urbanization");
        table.by("Green", "build", "'tiles': []");
        QCOMPARE(table.due(), "Green");
        table.by("Green", "skip").by("Red", "engine").by("Blue", "skip").by("Yellow", "skip");
        QCOMPARE(table.number("Red", "engine"), 3);
        QCOMPARE(table.due(), "Green");
        VERIFY_REFUSED(table.by("Green", "skip").by("Red", "engine"), "rises once");
    }

    void urbanizationIsAskedBeforeTheBuild()
    {
        auto table = steamAt("build", "'Red': {'action': 'urbanization'}");
        QCOMPARE(table.at("prompts.0.id"), "urbanize");
        QCOMPARE(TestTable(table).by("Red", "urbanize").at("prompts.0.id"), "build");
        QCOMPARE(TestTable(table).by("Red", "build", "'tiles': [], 'newCity': 'A'").due(), "Blue");
        VERIFY_REFUSED(table.by("Blue", "urbanize", "'newCity': 'A'"), "who took Urbanization");
        QCOMPARE(table.by("Red", "urbanize", "'newCity': 'F'").names("newCities"), "F");
        VERIFY_REFUSED(table.by("Red", "build", "'tiles': [], 'newCity': 'A'"), "already placed a new city");
        QCOMPARE(table.by("Red", "build", "'tiles': [{}, {}, {}]").number("Red", "cash"), 4);
    }

    void answersThatLeadToBankruptcySaySo()
    {
        // $3 meets 2 shares and engine 1 exactly.
        auto table = steamAt("move", "'Red': {'cash': 3}");
        QCOMPARE(table.at("prompts.0.choices.1.result"), "engine 1 → 2\nbankrupt without +1 income");
        QCOMPARE(table.at("prompts.0.choices.2.result"), "move nothing");
        QCOMPARE(steamAt("settle", "'Red': {'cash': 2}").at("prompts.0.choices.0.result"), "Bankrupt: Red");
    }

    void noEnginePassesSix()
    {
        QCOMPARE(steamAt("actions", "'Red': {'engine': 6}")
                     .by("Red", "action", "'action': 'locomotive'")
                     .number("Red", "engine"),
                 6);
        VERIFY_REFUSED(steamAt("move", "'Red': {'engine': 6}").by("Red", "engine"), "past 6");
    }

    void tilePrices_data()
    {
        QTest::addColumn<QString>("tile");
        QTest::addColumn<int>("price");
        const QList<std::pair<const char*, int>> prices{
            {"", 2},
            {"'terrain': 'river'", 3},
            {"'terrain': 'mountain'", 4},
            {"'tile': 'coexist'", 3},
            {"'tile': 'coexist', 'terrain': 'river'", 4},
            {"'tile': 'coexist', 'terrain': 'mountain'", 5},
            {"'tile': 'crossing'", 4},
            {"'tile': 'crossing', 'terrain': 'river'", 5},
            {"'tile': 'crossing', 'terrain': 'mountain'", 6},
            {"'tile': 'town', 'exits': 1", 2},
            {"'tile': 'town', 'exits': 4, 'terrain': 'mountain'", 5},
            {"'work': 'replace', 'tile': 'crossing', 'terrain': 'mountain'", 3},
            {"'work': 'replace', 'tile': 'town', 'exits': 4", 3},
            {"'work': 'replace', 'tile': 'coexist', 'terrain': 'river'", 2},
            {"'work': 'redirect', 'terrain': 'mountain'", 2}};
        for (const auto& [tile, price] : prices)
            QTest::addRow("{%s}", tile) << tile << price;
    }

    void tilePrices()
    {
        QFETCH(QString, tile);
        QFETCH(int, price);
        QCOMPARE(steamAt("build").by("Red", "build", "'tiles': [{" + tile + "}]").number("Red", "cash"), 10 - price);
    }

    void nobodyOverspends()
    {
        VERIFY_REFUSED(steamAt("build").by("Red", "build", "'cost': 11"), "costs $11, and Red has $10");
        VERIFY_REFUSED(steamAt("build").by("Red", "build", "'tiles': [{'terain': 'river'}]"), "Did you mean “terrain”");
    }

    void eachLinkPaysItsOwner()
    {
        auto table = steamAt("move", "'Red': {'engine': 5}, 'Yellow': {'out': true}", 4);
        VERIFY_REFUSED(table.by("Red", "deliver", "'links': ['Red', 'Red', 'Red', 'Red', 'Red', null]"),
                       "engine 5, and this is 6");
        table.by("Red", "deliver", "'links': ['Red', 'Blue', null, 'Yellow', 'Red']");
        QCOMPARE(
            firstMismatch(
                table.at("players"),
                json("{'Red': {'income': 2}, 'Blue': {'income': 1}, 'Green': {'income': 0}, 'Yellow': {'income': 0}}")),
            "");
    }

    void settling_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("paid in full") << "'cash': 4, 'income': 6, 'shares': 5, 'engine': 2"
                                      << "'cash': 3, 'income': 6";
        QTest::newRow("income of 0 survives") << "'cash': 1, 'income': 2, 'shares': 4"
                                              << "'cash': 0, 'income': 0, 'out': false";
        QTest::newRow("below 0 is bankrupt") << "'cash': 0, 'income': 2, 'shares': 4"
                                             << "'out': true, 'score': null";
        QTest::newRow("the shortfall comes before the band") << "'cash': 0, 'income': 13, 'shares': 12, 'engine': 4"
                                                             << "'income': 10";
        for (const auto& [income, left] : {std::pair(10, 10),
                                           {11, 9},
                                           {20, 18},
                                           {21, 17},
                                           {30, 26},
                                           {31, 25},
                                           {40, 34},
                                           {41, 33},
                                           {49, 41},
                                           {50, 40}})
            QTest::addRow("reduction at %d", income)
                << QString("'income': %1").arg(income) << QString("'income': %1").arg(left);
    }

    void settling()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QCOMPARE(firstMismatch(steamAt("settle", "'Red': {" + before + "}").all("settle").at("players.Red"),
                               json("{" + after + "}")),
                 "");
    }

    void theGameEndsWithOnePlayerOrNoneLeft()
    {
        auto one = steamAt("settle", "'Red': {'cash': 0}, 'Blue': {'cash': 0}");
        QCOMPARE(one.all("settle").names("winners"), "Green");
        auto none = steamAt("settle", "'Red': {'cash': 0}, 'Blue': {'cash': 0}, 'Green': {'cash': 0}");
        QCOMPARE(none.all("settle").at("finished"), true);
        QCOMPARE(none.names("winners"), "");
    }

    void growthNamesCitiesAndNewCitiesOnTheMap()
    {
        auto table = steamAt("build", "'Red': {'action': 'urbanization'}, 'Blue': {'action': 'production'}", 4);
        table.by("Red", "build", "'tiles': [], 'urbanize': true, 'newCity': 'B'").advanceTo("growth");
        VERIFY_CONTAINS(table.at("prompts.0.notes.0").toString(), "Production first: Blue");
        VERIFY_REFUSED(table.all("growth", "'light': [1, 2]"), "4 dice, not 2");
        VERIFY_REFUSED(table.all("growth", "'light': [1, 2, 3, 7]"), "from 1 to 6");
        table.all("growth", "'light': [4, 4, 4, 4], 'dark': [6, 1, 1, 3]");
        QCOMPARE(table.lastNotes(),
                 "Light: Des Moines +3, new city B (blue) +2. Dark: Evansville +2, Detroit +1, Toronto +1.");
        QCOMPARE(table.at("round"), 3);
    }

    void theLastRoundEndsInScoringAndTiesShareTheWin()
    {
        auto table = steamAt("settle", "'Red': {'income': 10, 'shares': 4}, 'Blue': {'income': 8, 'shares': 3}", 3, 10);
        QCOMPARE(table.all("settle").phase(), "scoring");
        table.by("Green", "track", "'sections': 9")
            .by("Blue", "track", "'sections': 15")
            .by("Red", "track", "'sections': 12");
        QCOMPARE(table.number("Red", "score"), 30);
        QCOMPARE(table.number("Green", "score"), 3);
        QCOMPARE(table.names("winners"), "Red Blue");
    }

    void theEstimateAddsTheTilesBuilt()
    {
        auto table = steamAt("build");
        table.by("Red", "build", "'tiles': [{}, {'tile': 'town', 'exits': 3}, {'work': 'redirect'}]");
        QCOMPARE(table.number("Red", "score"), -6);
        QCOMPARE(table.number("Red", "estimate"), -2);
    }

    void theEstimateGoesOnFromAnAdjustment()
    {
        auto table = steamAt("build");
        table.adjust("Red", "sections", 10).by("Red", "build", "'tiles': [{}, {}]");
        QCOMPARE(table.number("Red", "score"), -6);
        QCOMPARE(table.number("Red", "estimate"), 6);
    }

    void bringingBankruptPlayersBackSkipsNoRound()
    {
        auto table = steamAt("settle", "'Red': {'cash': 0}, 'Blue': {'cash': 0}", 2, 3, "st-lucia");
        QCOMPARE(table.all("settle").at("round"), 3);
        QCOMPARE(table.adjust("Red", "out", false).adjust("Blue", "out", false).at("round"), 4);
        QCOMPARE(table.phase(), "order");
    }

    // The forecast is held against what settling really does.
    void theForecastIsExact()
    {
        const auto settled = [](int cash, int income, int shares) {
            return steamAt("settle",
                           QString("'Red': {'cash': %1, 'income': %2, 'shares': %3}").arg(cash).arg(income).arg(shares))
                .all("settle")
                .at("players.Red");
        };
        for (const auto& [cash, income, shares] :
             {std::tuple(0, 0, 2), {1, 0, 7}, {2, 1, 9}, {9, 2, 4}, {0, 3, 5}, {3, 7, 2}}) {
            const QJsonValue forecast =
                steamAt("build",
                        QString("'Red': {'cash': %1, 'income': %2, 'shares': %3}").arg(cash).arg(income).arg(shares))
                    .at("players.Red.forecast");
            for (int gain = 0; gain < 3; ++gain) {
                const QJsonValue after = settled(cash, income + gain, shares);
                QCOMPARE(after["out"].toBool(), gain < forecast["toAvoidBankruptcy"].toInt());
                QCOMPARE(after["income"].toInt() < income + gain, gain < forecast["toAvoidShortfall"].toInt());
            }
            for (int spent = 1; spent <= cash; ++spent)
                QCOMPARE(settled(cash - spent, income, shares)["income"] == income, spent <= forecast["spare"].toInt());
        }
    }

    void anythingTrackedCanBeAdjusted()
    {
        auto table = steamAt("build");
        table.adjust("Red", "cash", 3)
            .adjust("Blue", "score", 5)
            .adjust({}, "round", 7)
            .by("Red", "build", "'tiles': []");
        table.adjust({}, "order", QJsonArray{"Green", "Red", "Blue"});
        QCOMPARE(table.number("Red", "cash"), 3);
        QCOMPARE(table.number("Blue", "score"), 5);
        QCOMPARE(table.at("round"), 7);
        QCOMPARE(table.by("Green", "build", "'tiles': []").due(), "Blue");
        QCOMPARE(table.adjust("Blue", "out", true).phase(), "move");
        QCOMPARE(table.adjust("Blue", "out", false).adjust({}, "phase", "shares").names("order"), "Green Red Blue");
    }
};

TABLESIDE_SUITE(SteamRoundTest)

} // namespace tableside

#include "round_test.moc"
