#include "journal/database.h"
#include "rules/history/game.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside::history {

class QuickPlayTest : public QObject
{
    Q_OBJECT

    // What a player reads off the board, by the rules' table of levels.
    static QJsonObject standingsOnBoard(const World& world)
    {
        QJsonObject standings;
        for (int region = 0; region < world.box.regions.size(); ++region) {
            const int own = world.ownRealm().armies[region];
            int rival = 0;
            for (const Seat seat : world.players.rivalsOf(world.player))
                rival = std::max(rival, world.realms[seat].armies[region]);
            standings[QString::number(region + 1)] = own >= 3 && rival == 0    ? "supremacy"
                                                     : own >= 2 && own > rival ? "dominance"
                                                     : own > 0                 ? "presence"
                                                                               : "none";
        }
        return standings;
    }

    static TestTable inTurn(const QString& setup)
    {
        TestTable table("history", colourNames(3), setup);
        table.all("next").by("Red", "claim");
        return table;
    }

private slots:
    void theScoringSheetGivesTheScoresOfTheGrid()
    {
        int regionPoints = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            Play full = TestTable("history", colourNames(3 + int(seed % 4)), "{'tokens': 'late'}").play();
            Play quick(full.game(), merged(full.setup(), {{"scoreOnly", true}}));
            for (RandomPlayer player(seed); full.advance();) {
                const World before = worldOf(full.state());
                player.playOne(full);
                QJsonObject entry = full.steps().back().entry;
                const QString type = entry["type"].toString();
                if (type == u"score") {
                    const Realm& realm = worldOf(full.state()).realms[before.player];
                    quick.append({{"type", "maraud"}, {"value", before.marauded}, {"override", true}});
                    entry = merged(entry, {{"standings", standingsOnBoard(before)},
                                           {"capitals", realm.structures[0]},
                                           {"cities", realm.structures[1]},
                                           {"monuments", realm.structures[2]}});
                    regionPoints += realm.points[before.epoch - 1][size_t(Source::Regions)];
                }
                if (QStringList{"score", "claim", "region"}.contains(type) || (type == u"next" && !before.isInTurn()))
                    quick.append(entry);
            }
            QVERIFY(quick.state().moment().isFinished);
            for (const Seat seat : full.players().seats())
                QCOMPARE(quick.state().standings().rows[seat].score, full.state().standings().rows[seat].score);
        }
        QVERIFY2(regionPoints > 200, qPrintable(QString::number(regionPoints)));
    }

    void aTokenIsAskedForOnceAndOnlyWhenItScores()
    {
        TestTable table = inTurn("{'tokens': 'late', 'scoreOnly': true}");
        table.all("region", "'region': 1, 'name': 'India'").all("region", "'region': 2, 'name': 'China'");
        QCOMPARE(table.at("prompts.0.id"), "score");
        VERIFY_CONTAINS(
            table.all("standing", "'region': 'China', 'level': 'dominance'").at("prompts.0.text").toString(),
            "token of China");
        VERIFY_REFUSED(table.all("score"), "China is not known");
        table.all("region", "'region': 2, 'presence': 0, 'dominance': 0, 'supremacy': 0")
            .all("score")
            .by("Blue", "claim");
        QCOMPARE(table.all("standing", "'region': 'China', 'level': 'presence'").at("prompts.0.id"), "score");

        const Play next(table.play().game(), merged(table.play().setup(), table.play().state().rememberedSetup()));
        QCOMPARE(TestTable(next)
                     .all("next")
                     .by("Red", "claim")
                     .all("standing", "'region': 2, 'level': 'presence'")
                     .at("prompts.0.id"),
                 "score");
    }

    void switchingOneWayOffLeavesTheOther()
    {
        const auto after = [](const QString& setup, const char* change) {
            TestTable table = inTurn(setup);
            return worldOf(table.all("adjust", change).play().state());
        };
        QVERIFY(after("{}", "'target': 'game', 'field': 'scoreOnly', 'value': false").keepsGrid);
        QVERIFY(!after("{}", "'target': 'game', 'field': 'scoreOnly', 'value': true").keepsGrid);
        QVERIFY(after("{'scoreOnly': true}", "'target': 'game', 'field': 'grid', 'value': false").isScoreOnly);
        QVERIFY(!after("{'scoreOnly': true}", "'target': 'game', 'field': 'grid', 'value': true").isScoreOnly);
    }

    void aSuggestedNameBringsNoCardWithIt()
    {
        TestTable table("history", colourNames(3), "{'tokens': 'late', 'start': {'round': 2}}");
        VERIFY_CONTAINS(toStored(table.all("next").at("prompts.0.fields")), "Romans");
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "from the card back");
        QVERIFY(table.by("Red", "claim", "'empire': 'Romans'").at("turn.armies").isNull());
    }

    void aTurnFirstAsksAboutAKingdom()
    {
        TestTable table = inTurn("{'tokens': 'late'}");
        VERIFY_CONTAINS(table.at("prompts.0.text").toString(), "Do you hold a kingdom?");
        QCOMPARE(table.send(table.at("prompts.1.choices.0.entry").toObject()).at("turn.kingdom"), true);
        QVERIFY(!table.at("prompts.0.text").toString().contains("kingdom"));
    }
};

TABLESIDE_SUITE(QuickPlayTest)

} // namespace tableside::history

#include "quick_play_test.moc"
