#include "journal/bg_stats.h"
#include "journal/box_file.h"
#include "rules/games.h"
#include "support/hands.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "tables/plays_csv.h"
#include "tables/statistics_model.h"
#include "ui/common/play/play_screen.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace tableside {

class LightWaysTest : public QObject
{
    Q_OBJECT

    static Hands& logged(Hands& hands, const QString& title, const QString& scores)
    {
        hands.window().showHome();
        hands.tap("Log a play").fill("Player 1", "Ana").fill("Player 2", "Bo").fill("Title", title);
        // The second play of it, in lower case, must remember this.
        if (title == u"Hearts")
            hands.tap("The lowest score wins").fill("Title", title + ' ');
        return hands.type('\n' + scores).shoot("log-play").type("\n");
    }

    static void chooseFromMenu(Hands& hands, const QString& title)
    {
        const QList<QAction*> actions = hands.window().playScreen()->menuActions();
        (*firstWith(actions, title, &QAction::text))->trigger();
    }

    // Five players make four bids, lay three plain tiles each, and make ten deliveries over their own links.
    static int tapsForARound(bool usesChips)
    {
        Hands hands;
        hands.open(TestTable("steam", colourNames(5), usesChips ? "{'chips': true}" : "{}").play());
        for (int player = 0; player < 5; ++player)
            hands.shoot("round-shares").tap("2 shares");
        hands.tap("Bid $1").tap("Bid $2").tap("Bid $3").tap("Bid $4").type("dddd").shoot("round-actions").type("12467");
        hands.shoot("round-build")
            .type(usesChips ? "\n" : "\n\n\n\n\n")
            .type("7777777777")
            .shoot("round-settle")
            .type(usesChips ? "\n" : "\n\n");
        return hands.shoot("round-next").at("round") == 2 && hands.at("phase") == "shares" ? hands.taps() : -1;
    }

private slots:
    void aRoundOfSteamIsWithinItsBudget()
    {
        QCOMPARE(tapsForARound(false), 35);
        QCOMPARE(tapsForARound(true), 30);
    }

    void aFinishedGameTakesThreeNumbersAPlayerAndOneTapMore()
    {
        Hands hands;
        hands.open(newSteamTable().play()).window().showHome();
        hands.tap("Score a finished game")
            .shoot("score-blank")
            .type("30\n10\n20\n28\n6\n19\n9\n15\n7")
            .shoot("score-typed");
        VERIFY_CONTAINS(hands.screenText(), "Blue wins");
        hands.type("\n").shoot("score-result");
        // Nine numbers of 15 digits, each ended by Enter, and the tap on Home.
        QCOMPARE(hands.taps(), 15 + 9 + 1);
        QCOMPARE(hands.at("players.Blue.score"), 84 - 18 + 19);
        VERIFY_CONTAINS(hands.screenText(), "Income 28 × 3");
        QVERIFY(hands.journal().plays().front().isFinished);
    }

    void theOtherGamesAreScoredFromTheSameScreen()
    {
        Hands hands;
        hands.tap("Score a finished game")
            .tap("Warhammer 40,000")
            .type("Ana\nBo\n45\n30\n50\n1000")
            .shoot("score-battle");
        VERIFY_CONTAINS(hands.screenText(), "Bo: Secondary is 0 to 999, not 1000.");
        QCOMPARE(hands.type("\b\b\n").at("winners"), QJsonArray{"Ana"});
        hands.window().showHome();
        hands.type("4").tap("Neutronium: Parallel Wars").type("31\n44").shoot("score-universe").type("\n");
        QCOMPARE(hands.at("winners"), QJsonArray{"Bo"});
    }

    void aLoggedPlayCountsLikeAnyOther()
    {
        Hands hands;
        QCOMPARE(logged(hands, "Hearts", "61\n104").shoot("log-result").at("winners"), QJsonArray{"Ana"});
        QCOMPARE(logged(hands, "hearts", "88\n30").at("winners"), QJsonArray{"Bo"});
        logged(hands, "=Go <b>", "5\n2");
        StatisticsModel totals(hands.journal().database());
        totals.showTotals(StatisticsModel::By::Game, {}, {});
        QCOMPARE(totals.rowCount(), 2);
        QCOMPARE(totals.index(0, 0).data(), "Hearts");
        QCOMPARE(totals.index(0, 3).data(), "30");
        VERIFY_CONTAINS(playsCsv(hands.journal().database()), "'=Go <b>");
        const QByteArray shared = bgStatsFile(hands.journal(), hands.journal().plays().back().uuid).simplified();
        QVERIFY(shared.contains("Hearts") && shared.contains("highestWins\": false"));
        hands.window().showHome();
        VERIFY_CONTAINS(hands.shoot("log-home").screenText(), "Hearts · 30–88");
    }

    void titlesAndPlayersCompleteAndTheDateIsKept()
    {
        Hands hands;
        logged(hands, "Carcassonne", "1\n2").window().showHome();
        hands.type("5")
            .fill("Player 1", "Cy")
            .fill("Player 2", "a")
            .tap("Ana")
            .fill("Title", "carc")
            .tap("Carcassonne");
        hands.fill("Cy, Score", "4")
            .fill("Ana, Score", "4")
            .pick("A tie goes to", "Ana")
            .fill("Played on", "2999-01-01")
            .tap("Score it");
        VERIFY_CONTAINS(hands.screenText(), "no later than");
        hands.fill("Played on", "2024-2-29").tap("Score it");
        const PlaySummary play = hands.journal().plays().back();
        QCOMPARE(play.created.toLocalTime().date(), QDate(2024, 2, 29));
        QCOMPARE(play.variant, "Carcassonne");
        QCOMPARE(play.winners, QStringList{"Ana"});
    }

    void aRunningScoreIsKeptByRounds()
    {
        Hands hands;
        hands.tap("Log a play")
            .type("Ana\nBo\nRummy")
            .tap("Keep score by rounds")
            .type("25")
            .fill("Bo", "-10")
            .shoot("rounds")
            .type("\n");
        hands.type("5").fill("Bo", "60").type("\n").shoot("rounds-third");
        QCOMPARE(hands.at("round"), 3);
        QCOMPARE(hands.type("\n").play().count(), 2);
        QCOMPARE(hands.type("e").shoot("rounds-result").at("winners"), QJsonArray{"Bo"});
    }

    void aGuidedPlayEndsEarlyAndChangesItsBooksFromTheMenu()
    {
        Hands hands;
        hands.open(steamAt("settle", "'Red': {'income': 5, 'shares': 9}").play());
        chooseFromMenu(hands, "Chips or full books…");
        hands.shoot("chips-dialog")
            .tap("Accept")
            .shoot("chips-settle")
            .tap("Short by $…")
            .type("2")
            .shoot("chips-short")
            .type("\n");
        QCOMPARE(hands.at("players.Red.income"), 3);
        hands.tap("All at once").shoot("chips-sheet");
        chooseFromMenu(hands, "End with a result…");
        QCOMPARE(hands.fill("Green", "50").shoot("end-early").tap("Accept").at("winners"), QJsonArray{"Green"});
        QCOMPARE(hands.tap("Undo").at("finished"), false);
    }

    void aHistoryBattleNeedsNoPlay()
    {
        Hands hands;
        // The rules' table gives 125/216 in the clear, and 505/1296 against a fort.
        VERIFY_CONTAINS(hands.tap("History battle").shoot("lone-battle").screenText(), "58%");
        VERIFY_CONTAINS(hands.tap("Fort").screenText(), "39%");
        hands.type("3").shoot("lone-track").type("12\n").shoot("lone-siege").tap("With an army").shoot("lone-besieged");
        // At +1 it is 791/1296.
        VERIFY_CONTAINS(hands.screenText(), "61%");
        VERIFY_CONTAINS(hands.type("1").shoot("lone-won").screenText(), "Remove the fort");
        VERIFY_CONTAINS(hands.screenText(), "58%");
        QCOMPARE(hands.journal().rememberedSetup(games()[1]).value("box")["siegeTrack"], (QJsonArray{1, 2}));
        QVERIFY(hands.journal().plays().isEmpty());
    }

    void aNeutroniumCombatNeedsNoPlay()
    {
        Hands hands;
        hands.tap("Neutronium combat")
            .tap("Mi-TO attacks")
            .tap("3", "tokens")
            .shoot("lone-attack")
            .type("\n")
            .shoot("lone-combat");
        // With +1 the attacker wins 21 of 36.
        VERIFY_CONTAINS(hands.screenText(), "58%");
        VERIFY_CONTAINS(hands.type("\n").screenText(), "Combat with Defender");
        VERIFY_CONTAINS(hands.tap("Win").shoot("lone-follow-up").screenText(), "2 spare tokens");
        hands.type("7").tap("Loss").tap("Stay");
        VERIFY_CONTAINS(hands.screenText(), "What are you up against?");
    }

    void historyGoesFromNamesToTheFirstArmyWithNoTyping()
    {
        Hands hands;
        hands.tap("History of the World").type("Ana\nBo\nCy").shoot("quick-setup");
        const int named = hands.taps();
        hands.type("\n\n").tap("Ana");
        const int column = 1 + *hands.play().players().find("Ana");
        hands.shoot("quick-found").tapCell("Regions", 0, column).shoot("quick-region").tap("Middle East");
        hands.tapCell("Regions", 0, column).tap("With a capital").shoot("quick-army");
        QCOMPARE(hands.at("players.Ana.armies"), 1);
        QCOMPARE(hands.taps() - named, 7);
        hands.type("e0").shoot("quick-token").tap("2 / 4 / 6").type("\n");
        QCOMPARE(hands.at("players.Ana.score"), column + 2 + 2);
    }

    void aTurnOfTheQuickestHistoryIsOneTapARegion()
    {
        Hands hands;
        hands.open(TestTable("history", colourNames(3),
                             "{'scoreOnly': true, 'tokens': 'late', 'box': {'regions': [{'tokens': {'1': [2, 4, 6]}}, "
                             "{'tokens': {'1': [1, 2, 3]}}]}}")
                       .play());
        hands.type("\n").tap("Green").tapCell("Regions", 0, 2).tapCell("Regions", 1, 1).shoot("quick-sheet").type("\n");
        QCOMPARE(hands.at("players.Green.score"), 3 + 4 + 1);
        QCOMPARE(hands.taps(), 5);
    }

    void thirteenRegionsNeedNoScrolling()
    {
        for (const int players : {3, 6}) {
            TestTable table("history", colourNames(players));
            for (int region = 1; region <= 13; ++region)
                table.all("region", QString("'region': %1, 'presence': 1, 'name': 'Southern Land %1'").arg(region));
            Hands hands;
            hands.window().resize(1366, 768);
            hands.open(table.all("next").all("next").by("Red", "claim").all("found", "'region': 2").play())
                .tap("Board")
                .shoot("thirteen");
            QCOMPARE(qobject_cast<QAbstractItemView*>(hands.named("Regions"))->verticalScrollBar()->maximum(), 0);
            VERIFY_CONTAINS(hands.tap("Charts").screenText().toLower(), "after epoch");
            VERIFY_CONTAINS(hands.tap("Home").screenText(), "Under way, epoch 1");
        }
    }

    void whatIsTypedIsNotLostToTheBigButton()
    {
        Hands hands;
        hands.open(TestTable("history", colourNames(3)).play())
            .fill("Name", "India")
            .fill("Presence", "2")
            .tap("That is all");
        QCOMPARE(hands.at("phase"), "draft");
        VERIFY_CONTAINS(toStored(hands.play().state().rememberedSetup()), "India");
        hands.open(steamAt("scoring", "'Red': {'sections': 12}", 3, 10).play()).type("17");
        QVERIFY(!hands.button("12 sections"));
        QCOMPARE(hands.tap("Confirm").at("players.Red.sections"), 17);
        VERIFY_CONTAINS(hands.tapCell("Standings", 0, 0).screenText(), "Red · Sections");
    }

    void anAnswerCountsTheBonusThatGoesWithIt()
    {
        Hands hands;
        VERIFY_CONTAINS(hands.open(steamAt("move", {}, 3, 2, "western-us").play()).tap("Red", "eastWest").screenText(),
                        "Income 0 → 2");
    }

    void joiningHasABankruptSwitchAndPlainRefusals()
    {
        Hands hands;
        hands.tap("Age of Steam")
            .type("Ana\nBo\nCy")
            .tap("Join a game under way")
            .fill("Ana, Engine", "7")
            .shoot("join");
        VERIFY_CONTAINS(hands.screenText(), "Ana: Engine is 1 to 6, not 7.");
        QCOMPARE(hands.fill("Ana, Engine", "2").tap("Ana, Bankrupt").tap("Start").at("players.Ana.out"), true);
        QCOMPARE(hands.at("rounds"), 10);
    }

    void aRematchDrawsANewOrder()
    {
        Journal journal(Database::inMemory());
        const QString first = journal.add(Record::of(newSteamTable(6).play(), {}));
        QSet<QStringList> orders;
        for (int again = 0; again < 5; ++again)
            orders << journal.summary(journal.rematch(first))->players;
        QVERIFY(orders.size() > 1);
    }

    void aValueChangedAtTheSetupIsRemembered()
    {
        Hands hands;
        hands.tap("Neutronium: Parallel Wars").type("Ana\nBo").fill("Starting tokens", "5").tap("Start").tap("Home");
        QCOMPARE(hands.tap("Neutronium: Parallel Wars").named("Starting tokens")->property("text"), "5");
    }

    void anotherGroupsBoxLeavesOurCampaign()
    {
        const QJsonObject theirs = json("{'start_nn': 7, 'campaign': {'Zed': {'next': 9}}}");
        const QByteArray file = BoxFile{&games()[2], theirs}.toBytes();
        QVERIFY(!file.contains("Zed"));
        const QJsonObject applied =
            BoxFile::read(file).appliedTo(json("{'start_nn': 10, 'campaign': {'Ana': {'next': 4}}}"));
        QCOMPARE(applied["start_nn"], 7);
        QCOMPARE(applied["campaign"].toObject(), json("{'Ana': {'next': 4}}"));
    }
};

TABLESIDE_SUITE(LightWaysTest)

} // namespace tableside

#include "light_ways_test.moc"
