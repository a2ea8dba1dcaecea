#include "files/input.h"
#include "journal/open_play.h"
#include "rules/steam/map_form.h"
#include "support/steam_table.h"
#include "support/suite.h"

namespace tableside {

class SteamMapFilesTest : public QObject
{
    Q_OBJECT

    static QJsonObject untouchedCells(const steam::Map& map)
    {
        QJsonObject values;
        for (const steam::MapPage& page : mapPages(map)) {
            for (const steam::MapSection& section : page.sections) {
                for (const steam::MapSection::Row& row : section.rows) {
                    for (const Field& cell : row.cells)
                        values[cell.key] = cell.initial;
                }
            }
        }
        return values;
    }

private slots:
    void theManualsExampleLoads()
    {
        const QJsonObject map = parseObject(QString(readFile(sourcePath("docs/reference/map-files.md")))
                                                .section("```json", 1)
                                                .section("```", 0, 0)
                                                .toUtf8());
        TestTable table(Play(newSteamTable().play().game(), {{"map", map}, {"players", QJsonArray{"Red", "Blue"}}}));
        table.adjust({}, "phase", "build")
            .by("Red", "build", "'tiles': [{'terrain': 'salt'}]")
            .advanceTo("move")
            .by("Red", "deliver", "'links': [null], 'brine': true");
        QCOMPARE(firstMismatch(table.at("players.Red"), json("{'cash': 10, 'income': 2}")), "");
    }

    void aBrokenMapNamesItsField()
    {
        for (const auto& wrong :
             {std::pair("'rounds': {'3': 8, '5': 6}", "“rounds”"),
              {"'terrains': {}", "one to eight"},
              {"'lateTerrains': [{'terrain': 'ice', 'fromRound': 3}]", "no terrain “ice”"},
              {"'levy': {'name': 'Tax', 'byDie': [1]}", "six faces"},
              {"'links': [{'name': 'A', 'cost': 1}, {'name': 'a', 'cost': 2}]", "id of its own"},
              {"'ownActions': [{'name': 'None'}]", "id of its own"},
              {"'alternating': {'odd': 'engineer', 'even': 'engineer'}", "two different"},
              {"'withheldActions': [{'action': 'engineer'}, {'action': 'production', 'players': [6]}]",
               "6 players need"},
              {"'rules': ['two-raises', 'temporary-locomotive']", "exclude each other"},
              {"'mostShare': 20", "Did you mean"},
              {"'actions': ['engineer']", "as many actions"},
              {"'rules': ['flying']", "rules[1]"},
              {"'startingCash': -1", "startingCash"},
              {"'terrains': {'plain': 2, 'Salt flat': 3, 'salt-flat': 4}", "name of its own"},
              {"'reminders': {'build': [{'text': 'x', 'untilRond': 2}]}", "Did you mean"},
              {"'cities': {'ligt': []}", "Did you mean"},
              {"'terains': {}", "Did you mean"}}) {
            const Reader file(json(QString("{'name': 'X', %1}").arg(wrong.first)));
            VERIFY_REFUSED(steam::Map::read(file); refuseMisspelt(file.strayKeys()), wrong.second);
        }
    }

    void aStoredPlayKeepsItsOwnMap()
    {
        Journal journal(Database::inMemory());
        Record record = OpenPlay(journal, journal.add(Record::of(newSteamTable().play(), {}))).record();
        record.setup["mapData"] = merged(record.setup["mapData"].toObject(), {{"startingCash", 33}});
        QCOMPARE(TestTable(record.replay()).number("Red", "cash"), 33);
    }

    void aStoredFrancePlayKeepsItsFourthTile()
    {
        const QJsonObject released =
            json("{'format': 'tableside-steam-map', 'version': 1, 'id': 'france', 'name': 'France'}");
        const QJsonObject setup = json("{'map': 'france', 'players': ['Red', 'Blue', 'Green'], 'start': {'phase': "
                                       "'build', 'players': {'Red': {'action': 'engineer'}}}}");
        TestTable table(Play(newSteamTable().play().game(), merged(setup, {{"mapData", released}}), Origin::Stored));
        QCOMPARE(table.by("Red", "build", "'tiles': [{}, {}, {}, {}]").number("Red", "cash"), 2);
    }

    void aMapTypedByHandIsTidied()
    {
        const QJsonObject file = json(
            "{'Name': 'X', 'Terrains': {'Plain': '2', 'High Mountain': 7, 'Ice': 0}, 'setup': 'One line', "
            "'bonuses': {'ore': {'Label': 'Ore', 'Income': 2}}, 'reminders': {'Move': 'Mind the gap'}, 'money': 15}");
        QCOMPARE(
            firstMismatch(
                steam::Map::read(Reader(file)).toJson(),
                json("{'terrains': {'plain': 2, 'high-mountain': 7, 'ice': 0}, 'setup': ['One line'], "
                     "'bonuses': {'ore': {'label': 'Ore', 'income': 2}}, 'reminders': {'move': ['Mind the gap']}}")),
            "");
        const Reader fields(file);
        steam::Map::read(fields);
        QCOMPARE(pathsOf(fields.strayKeys()), QStringList{"money"});
    }

    void aMapSurvivesItsFileAndItsForm()
    {
        for (steam::Map map : steam::builtInMaps()) {
            QCOMPARE(steam::Map::read(Reader(map.toJson())).toJson(), map.toJson());
            for (QStringList& side : map.cities)
                side.resize(6);
            QCOMPARE(editedMap(map, untouchedCells(map)).toJson(), map.toJson());
        }
    }

    void aHalfTypedFormIsRefused()
    {
        const steam::Map map = *firstWith(steam::builtInMaps(), "hungary", &steam::Map::id);
        for (const auto& wrong : {std::pair("'terrain-5': 'Salt'", "Salt needs a cost"),
                                  {"'cost-5': 3", "name of its own"},
                                  {"'cost-0': null, 'cost-1': null, 'cost-2': null", "one to eight"},
                                  {"'from-5': 60", "and a loss"},
                                  {"'from-5': 11, 'loss-5': 1", "income of its own"},
                                  {"'startingCash': null", "starting cash"},
                                  {"'doubled': '4, x'", "whole number"}})
            VERIFY_REFUSED(editedMap(map, merged(untouchedCells(map), json(QString("{%1}").arg(wrong.first)))),
                           wrong.second);
    }
};

TABLESIDE_SUITE(SteamMapFilesTest)

} // namespace tableside

#include "map_files_test.moc"
