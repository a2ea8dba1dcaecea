#include "files/input.h"
#include "journal/army_store.h"
#include "journal/database.h"
#include "presenters/warhammer/battle_setup.h"
#include "presenters/warhammer/pack_shelf.h"
#include "rosters/data_set.h"
#include "support/invented_data_set.h"
#include "support/suite.h"
#include "support/test_table.h"

#include <QTemporaryDir>

namespace tableside::warhammer {

class DataSetTest : public QObject
{
    Q_OBJECT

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
};

TABLESIDE_SUITE(DataSetTest)

} // namespace tableside::warhammer

#include "data_set_test.moc"
