#include "app/terminal.h"
#include "files/input.h"
#include "journal/box_file.h"
#include "journal/database.h"
#include "rules/core/report.h"
#include "rules/games.h"
#include "rules/steam/map.h"
#include "support/parsers.h"
#include "support/random_player.h"
#include "support/steam_table.h"
#include "support/suite.h"
#include "ui/demos.h"

namespace tableside {
namespace {

// Whatever state a file leads to can be shown, played on and stored.
QString faultOfPlay(Play play, int furtherEntries)
{
    QString fault;
    const QString refusal = refusalOf([&] {
        const QJsonObject state = report(play);
        describe(play);
        standingsByRound(play);
        play.state().checklist();
        if (Record::read(Record::of(play, {}).toBytes()).replay().state().moment().phase.id !=
            state["phase"].toString())
            fault = "Its export replays to another phase";
        for (int left = furtherEntries; left > 0 && play.advance(); --left)
            play.append(*play.advance());
        fault += brokenInvariant(play);
    });
    return refusal.isEmpty() ? fault : "It cannot go on: " + refusal;
}

QString readRecordOrBox(const QByteArray& input)
{
    if (hasFormat(input, BoxFile::format)) {
        const BoxFile file = BoxFile::read(input);
        return refusalOf([&] { BoxFile::read(file.toBytes()); });
    }
    const Record record = Record::read(input);
    Play play(*record.game, record.setup);
    // An entry that is refused must not hide those after it, and one that breaks a rule goes in as an override.
    for (const QJsonObject& entry : record.entries)
        refusalOf([&] { play.append(merged(entry, {{"override", true}})); });
    return faultOfPlay(play, 3);
}

QByteArrayList recordSamples()
{
    constexpr int entriesEach = 36;
    QByteArrayList samples;
    for (const Game& game : games()) {
        const Record demo = demoOf(game);
        QList<Play> starts{demo.replay(0), demo.replay(std::min(entriesEach, int(demo.entries.size())))};
        for (const steam::Map& map : game.id == QString("steam") ? steam::builtInMaps() : QList<steam::Map>())
            starts << newSteamTable(map.rounds.firstKey(), map.id).play();
        for (unsigned seed = 0; seed < 12; ++seed) {
            Play play = starts[seed % starts.size()];
            RandomPlayer player(seed);
            for (int turn = 0; turn < entriesEach && play.advance(); ++turn) {
                if (turn % 3 == 2)
                    play.keep(player.anyEntry(play));
                else
                    player.playOne(play);
            }
            samples << Record::of(play, {}).toBytes();
        }
        samples << BoxFile{&game, demo.replay().state().rememberedSetup()}.toBytes();
    }
    return samples;
}

QString readMapAndPlayIt(const QByteArray& input)
{
    const Reader fields(parseObject(input));
    checkFormat(fields, steam::Map::format, 1);
    const steam::Map map = steam::Map::read(fields);
    const QJsonObject setup{{"map", map.toJson()},
                            {"players", QJsonArray::fromStringList(colourNames(map.rounds.firstKey()))}};
    QString fault;
    const QString refusal = refusalOf([&] { fault = faultOfPlay(Play(games().front(), setup), 40); });
    return refusal.isEmpty() ? fault : "No play can start on it: " + refusal;
}

QByteArrayList mapSamples()
{
    QByteArrayList samples;
    for (const steam::Map& map : steam::builtInMaps())
        samples << toStored(map.toJson()).toUtf8();
    return samples;
}

} // namespace

QList<Parser> playParsers()
{
    return {{"record", readRecordOrBox, recordSamples}, {"map", readMapAndPlayIt, mapSamples}};
}

} // namespace tableside
