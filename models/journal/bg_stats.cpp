#include "journal/bg_stats.h"

#include "journal/open_play.h"
#include "rules/core/spelling.h"
#include "rules/games.h"

#include <QJsonDocument>
#include <QUrl>
#include <QUuid>

namespace tableside {
namespace {

struct GeekGame {
    QString id;
    QString name;
    int number; // This is 0 where no id is confirmed.
    int year;
};

GeekGame geekGameOf(const Play& play)
{
    static const auto known =
        std::to_array<GeekGame>({{"steam", "Age of Steam", 4098, 2002},
                                 {"history", "History of the World", 235591, 2018},
                                 {"neutronium", "Neutronium: Parallel Wars", 0, 0},
                                 {"warhammer", "Warhammer 40,000 (Tenth Edition)", 386136, 2023}});
    QJsonObject report;
    play.state().extendReport(report);
    if (report["edition"] == "11")
        return {"warhammer-11", "Warhammer 40,000 (Eleventh Edition)", 0, 0};
    for (const GeekGame& game : known) {
        if (game.id == play.game().id)
            return game;
    }
    const QString title = play.state().variant();
    return {"other/" + nameKey(title), title.isEmpty() ? play.game().name.toString() : title, 0, 0};
}

struct SharedSeat {
    QString uuid;
    QString name;
    QJsonValue score;
    QJsonObject fields; // The file and the link spell these fields alike.
};

struct SharedPlay {
    GeekGame game;
    QDateTime start;
    QDateTime end;
    int rounds;
    QJsonObject fields;
    bool highestWins;
    QList<SharedSeat> seats;
};

SharedPlay sharedPlay(Journal& journal, const QString& uuid)
{
    const OpenPlay open(journal, uuid);
    const State& state = open.state();
    const Standings standings = state.standings();
    const QDateTime start = journal.database().value("SELECT created FROM plays WHERE uuid = ?", {uuid}).toDateTime();
    const Entries entries = open.play().entries();
    const QDateTime end =
        entries.isEmpty()
            ? start
            : std::max(start, QDateTime::fromString(entries.back()["at"].toString().trimmed(), Qt::ISODate));
    SharedPlay play{geekGameOf(open.play()),
                    start,
                    end,
                    state.moment().round,
                    {{"durationMin", start.secsTo(end) / 60},
                     {"board", &open.play().game() == &otherGame() ? QString() : state.variant()},
                     {"comments", ""}},
                    !standings.lowWins};

    const bool isOver = state.moment().isFinished;
    const auto merit = [&](const Standing& row) {
        return std::tuple(standings.leaders.contains(row.seat), !row.isOut, standings.merit(row.score));
    };
    for (const Database::Row& seat : journal.database().run(
             "SELECT seat, player, name FROM sitters WHERE play = (SELECT id FROM plays WHERE uuid = ?) ORDER BY seat",
             {uuid})) {
        const Standing row = standings.rows.value(seat[0].toInt());
        const auto ahead =
            std::ranges::count_if(standings.rows, [&](const Standing& other) { return merit(other) > merit(row); });
        play.seats << SharedSeat{seat[1].toString(),
                                 seat[2].toString(),
                                 isOver && !row.isOut ? row.score : QJsonValue(),
                                 {{"winner", isOver && standings.winners().contains(row.seat)},
                                  {"rank", isOver ? int(ahead) + 1 : 0},
                                  {"startPlayer", row.seat == 0},
                                  {"role", state.faction(row.seat)}}};
    }
    return play;
}

QString zonelessTime(const QDateTime& time)
{
    return time.toString("yyyy-MM-dd HH:mm:ss");
}

// The id is the same on every machine, so that BG Stats does not add a game twice.
QString steadyUuid(const QString& name)
{
    return QUuid::createUuidV5(QUuid(), "tableside/" + name.toUtf8()).toString(QUuid::WithoutBraces);
}

} // namespace

QByteArray bgStatsFile(Journal& journal, const QString& uuid)
{
    const SharedPlay play = sharedPlay(journal, uuid);
    const QString changed = zonelessTime(play.end.toLocalTime());
    const auto named = [&](int id, const QString& steadyId, const QString& name) {
        return QJsonObject{{"id", id}, {"uuid", steadyId}, {"name", name}, {"modificationDate", changed}};
    };
    QJsonArray players;
    QJsonArray scores;
    for (const SharedSeat& seat : play.seats) {
        const int id = int(players.size()) + 1;
        players << merged(named(id, seat.uuid, seat.name), {{"isAnonymous", false}});
        QJsonObject score = merged(seat.fields, {{"playerRefId", id}, {"seatOrder", id - 1}, {"newPlayer", false}});
        score["score"] = seat.score.isNull() ? seat.score : QString::number(seat.score.toInt());
        scores << score;
    }
    const QJsonObject game =
        merged(named(1, steadyUuid(play.game.id), play.game.name), {{"bggId", play.game.number},
                                                                    {"bggName", play.game.name},
                                                                    {"bggYear", play.game.year},
                                                                    {"cooperative", false},
                                                                    {"highestWins", play.highestWins},
                                                                    {"noPoints", false},
                                                                    {"usesTeams", false},
                                                                    {"isBaseGame", 1},
                                                                    {"isExpansion", 0}});
    // The winner is marked as manual, since a tie-break or a concession can go against the scores.
    const QJsonObject entry = merged(play.fields, {{"uuid", uuid},
                                                   {"gameRefId", 1},
                                                   {"locationRefId", 1},
                                                   {"playDate", zonelessTime(play.start.toLocalTime())},
                                                   {"entryDate", changed},
                                                   {"modificationDate", changed},
                                                   {"rounds", play.rounds},
                                                   {"usesTeams", false},
                                                   {"ignored", false},
                                                   {"manualWinner", true},
                                                   {"scoringSetting", 0},
                                                   {"playerScores", scores}});
    return QJsonDocument(QJsonObject{{"about", "A play for Board Game Stats, from Tableside."},
                                     {"players", players},
                                     {"locations", QJsonArray{named(1, steadyUuid("location"), "Tableside")}},
                                     {"games", QJsonArray{game}},
                                     {"plays", QJsonArray{entry}},
                                     {"userInfo", QJsonObject{{"meRefId", 1}}}})
        .toJson();
}

QString bgStatsLink(Journal& journal, const QString& uuid)
{
    const SharedPlay play = sharedPlay(journal, uuid);
    QJsonArray players;
    for (const SharedSeat& seat : play.seats) {
        QJsonObject player = merged(seat.fields, {{"name", seat.name}, {"sourcePlayerId", seat.uuid}});
        if (!seat.score.isNull())
            player["score"] = seat.score;
        players << player;
    }
    QJsonObject game{{"name", play.game.name},
                     {"sourceGameId", play.game.id},
                     {"highestWins", play.highestWins},
                     {"noPoints", false}};
    if (play.game.number != 0)
        game["bggId"] = play.game.number;
    const QJsonObject data = merged(play.fields, {{"sourceName", "Tableside"},
                                                  {"sourcePlayId", uuid},
                                                  {"playDate", zonelessTime(play.end.toUTC())},
                                                  {"game", game},
                                                  {"players", players}});
    return "https://app.bgstatsapp.com/createPlay.html?data=" +
           QString::fromLatin1(QUrl::toPercentEncoding(toStored(data)));
}

} // namespace tableside
