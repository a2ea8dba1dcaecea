#include "files/input.h"
#include "journal/army_store.h"
#include "journal/database.h"
#include "presenters/warhammer/battle_setup.h"
#include "presenters/warhammer/pack_shelf.h"
#include "rosters/data_set.h"
#include "support/suite.h"
#include "support/test_table.h"

#include <QTemporaryDir>

namespace tableside::warhammer {

class DataSetTest : public QObject
{
    Q_OBJECT

    // The layout is the data set's, and everything in it is invented.
    static void writeDataSet(const QString& folder, const QString& timing = "end-of-turn")
    {
        const QMap<QString, QString> files{
            {"force-dispositions", "[{'id': 'a', 'name': 'Advance'}, {'id': 'w', 'name': 'Wait'}]"},
            {"missions", "[{'id': 'push', 'vp_per_game_cap': 45, 'vp_per_round_cap': 7}]"},
            {"mission-matchups", "[{'disposition': 'a', 'opponent_disposition': 'w', 'mission_id': 'push'}, "
                                 "{'disposition': 'w', 'opponent_disposition': 'a', 'mission_id': 'sit'}]"},
            {"secondary-cards",
             "[{'id': 'push', 'name': 'Push', 'card_type': 'primary', 'text': 'Go on.', 'awards': [{'trigger': "
             "{'timing': 'end-of-phase', 'phase': 'command', "
             "'player_turn': 'your-turn', 'battle_round': {'min': 2}}, 'vp_per': 3, 'per': "
             "'controlled-non-home-objective', "
             "'when': {'type': 'controls-objective', 'parameters': {'count_min': 1, 'objective': 'your-home'}}}]},"
             "{'id': 'sit', 'name': 'Sit', 'card_type': 'primary', 'awards': [{'trigger': {'timing': 'end-of-battle'}, "
             "'vp': 9, "
             "'when': {'type': 'controls-objective', 'parameters': {'count_min': 1, 'objective_role': 'central'}}}]},"
             "{'id': 'fan', 'name': 'Fan Out', 'card_type': 'secondary', 'when_drawn': {'operation': 'redraw'}, "
             "'awards': ["
             "{'trigger': {'timing': '" +
                 timing +
                 "', 'player_turn': 'either'}, 'vp': 2, 'exclusive_group': 'x', 'mode': 'fixed'},"
                 "{'trigger': {'timing': 'end-of-turn', 'player_turn': 'opponent-turn'}, 'vp_per': 2, 'per': "
                 "'lit-lamp', 'vp_max': 5, 'exclusive_group': 'x'}]}]"},
            {"moths/detachments", "[{'id': 'n', 'name': 'Night Flight'}]"},
            {"moths/stratagems", "[{'name': 'WING-BEAT OF DUST', 'detachment_id': 'n', 'cp_cost': 2, 'phases': "
                                 "['fight', 'shooting'], 'player_turn': 'opponent-turn'}]"}};
        QDir().mkpath(folder + "/data/core/moths");
        for (const auto& [name, text] : files.asKeyValueRange())
            writeFile(folder + "/data/core/" + name + ".json",
                      "\xef\xbb\xbf" + QString(text).replace(u'\'', u'"').toUtf8());
    }

    static TestTable battleOn(const MissionPack& pack, const QString& red, const QString& blue)
    {
        TestTable bare("warhammer", {"Red", "Blue"});
        TestTable table(
            Play(bare.play().game(),
                 {{"players", QJsonArray{"Red", "Blue"}}, {"edition", 11}, {"depth", "score"}, {"pack", write(pack)}}));
        table.send({{"type", "mission"}, {"player", "Red"}, {"disposition", red}})
            .send({{"type", "mission"}, {"player", "Blue"}, {"disposition", blue}});
        return table;
    }

private slots:
    void itsCardsBecomeAPack()
    {
        const QTemporaryDir folder;
        writeDataSet(folder.path());
        const MissionPack pack = readDataSet(folder.path()).missions;
        QCOMPARE(firstMismatch(
                     write(pack),
                     json("{'cards': [{'name': 'Push', 'primary': true, 'roundCap': 7, 'awards': [{'points': 3, "
                          "'each': true, 'when': 'command', "
                          "'from': 2, 'counts': 'other-markers', 'alsoNeeds': 'home'}]}, {'awards': [{'for': 'Controls "
                          "objective: central', 'when': 'battle'}]},"
                          "{'fixed': true, 'whenDrawn': 'reshuffle', 'awards': [{'turn': 'any', 'tiers': 1, 'mode': "
                          "'fixed'}, {'for': 'Lit lamp', 'turn': 'enemy', 'tiers': 1, 'mostInAll': 5}]}]}")),
                 "");
        QCOMPARE(pack.cards[1].awards[0].tally, Tally::None);
        VERIFY_CONTAINS(pack.credit, "CC BY 4.0");
        const TestTable table = battleOn(pack, "Wait", "Advance");
        QCOMPARE(table.at("players.Red.mission").toString() + table.at("players.Blue.mission").toString(), "SitPush");
    }

    void whatItCannotReadIsRefused()
    {
        const QTemporaryDir folder;
        VERIFY_REFUSED(readDataSet(folder.path()), "no mission cards");
        writeDataSet(folder.path(), "at-dawn");
        VERIFY_REFUSED(readDataSet(folder.path()), "at-dawn");
        writeFile(folder.filePath("data/core/missions.json"), "[{");
        VERIFY_REFUSED(readDataSet(folder.path()), "missions.json");
    }

    void anArmyGetsItsDetachmentsStratagemsAsProvisional()
    {
        const QTemporaryDir folder;
        writeDataSet(folder.path());
        Journal journal(folder.filePath("plays.sqlite"));
        PackShelf(journal).open(folder.path());
        ArmyStore store(journal.database());
        Army army = store.armies().front().army;
        army.edition = "11";
        army.detachment = "night flight";
        store.save(army);
        const Play bare = TestTable("warhammer", {"Red", "Blue"}).play();
        const QJsonValue chosen =
            withSavedChoices(journal, bare.players(), bare.game().setupFields(Reader(bare.setup())))
                .front()
                .parts.front()
                .options[1]
                .value;
        const TestTable table(Play(
            bare.game(),
            merged(json("{'players': ['Red', 'Blue'], 'start': {'phase': 'shooting', 'players': {'Blue': {'cp': 2}}}}"),
                   {{"armies", QJsonObject{{"Blue", chosen}}}})));
        VERIFY_CONTAINS(toStored(table.at("prompts")), "Wing-Beat Of Dust, 2 CP");
        VERIFY_CONTAINS(toStored(table.at("prompts")), "provisional");
    }

    // Each player takes every award that is offered, so only the caps hold the score down.
    void everyMatchupOfTheRealDataSetIsScored()
    {
        const QString folder = qEnvironmentVariable("TABLESIDE_DATA_SET");
        if (folder.isEmpty())
            QSKIP("TABLESIDE_DATA_SET names no copy of 40kdc-data.");
        const DataSet all = readDataSet(folder);
        for (const MissionMatchup& matchup : all.missions.matchups) {
            TestTable table = battleOn(all.missions, matchup.own, matchup.opposing);
            QCOMPARE(table.at("players.Red.mission"), matchup.primary);
            while (table.phase() != u"finished") {
                const QList<Choice> choices = table.play().state().prompts().front().choices;
                const Choice* award =
                    firstWhere(choices, [](const Choice& each) { return each.entry["type"] == "award"; });
                table.send(award ? award->entry : table.play().advance().value());
            }
            for (const char* kind : {"primary", "secondary"})
                QVERIFY2(table.number("Red", kind) >= 30 && table.number("Red", kind) <= 45,
                         qPrintable(matchup.primary));
        }
        qInfo("%lld cards, %lld match-ups, stratagems for %lld detachments", all.missions.cards.size(),
              all.missions.matchups.size(), all.stratagems.size());
    }
};

TABLESIDE_SUITE(DataSetTest)

} // namespace tableside::warhammer

#include "data_set_test.moc"
