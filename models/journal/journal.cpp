#include "journal/journal.h"

#include "journal/export_size.h"
#include "journal/open_play.h"
#include "journal/same_play.h"
#include "journal/setup_merge.h"
#include "rules/core/spelling.h"
#include "rules/games.h"

namespace tableside {

Journal::Journal(const QString& path)
    : m_database(path)
{
}

QString Journal::add(const Record& record)
{
    return addReplayed(record, record.replay());
}

QString Journal::addReplayed(const Record& record, const Play& play)
{
    const QString now = timestamp();
    Entries entries = play.entries();
    for (QJsonObject& entry : entries) {
        if (!entry["at"].isString())
            entry["at"] = now;
    }
    const QString created = entries.isEmpty()
                                ? now
                                : QDateTime::fromString(entries.front()["at"].toString().trimmed(), Qt::ISODate)
                                      .toUTC()
                                      .toString(Qt::ISODateWithMs);
    QString uuid = record.uuid;
    m_database.transaction([&] {
        const bool isTaken = m_database.value("SELECT 1 FROM plays WHERE uuid = ?", {uuid}).isValid();
        if (isTaken && holds(Record::of(play, uuid, record.otherKeys)))
            return setDeleted(uuid, false);
        if (isTaken || uuid.isEmpty())
            uuid = newUuid();
        const Play identified(play.game(), withPlayersIdentified(play, created), Origin::Stored);
        // Only an export, which has a uuid, may arrive past the usual limits.
        if (const ExportSize size({record.game, identified.setup(), entries, uuid, record.otherKeys});
            !size.total().fits(usualLimits))
            size.check(record.uuid.isEmpty() ? usualLimits : ExportSize(record).limits());
        const QVariant id =
            m_database.value("INSERT INTO plays (uuid, game, setup, other_keys, created, round, finished) "
                             "VALUES (?, ?, ?, ?, ?, 1, 0) RETURNING id",
                             {uuid, play.game().id, toStored(identified.setup()), toStored(record.otherKeys), created});
        for (const Seat seat : identified.players().seats())
            m_database.run("INSERT INTO seats (play, seat, player) VALUES (?, ?, ?)",
                           {id, seat, identified.players()[seat].uuid});
        insertRevision(uuid, 1, {Change::Kind::Start, 0, entries});
        cacheSummary(uuid, play.state());
    });
    return uuid;
}

QString Journal::start(const Record& record)
{
    const Play play = record.replay();
    QString uuid;
    m_database.transaction([&] {
        uuid = addReplayed(record, play);
        const QJsonObject stored = rememberedSetup(play.game());
        if (const QJsonObject chosen = play.state().rememberedSetup(); !chosen.isEmpty())
            replaceRememberedSetup(play.game(), mergeRememberedSetup(stored, stored, chosen, play));
    });
    return uuid;
}

bool Journal::holds(const Record& record)
{
    return isSamePlay(OpenPlay(*this, record.uuid).record(), record);
}

QJsonObject Journal::withPlayersIdentified(const Play& play, const QString& when)
{
    QJsonObject setup = setupToStore(play);
    QJsonArray players = setup["players"].toArray();
    QStringList seated;
    for (const Seat seat : play.players().seats())
        seated << play.players()[seat].uuid;
    for (const Seat seat : play.players().seats()) {
        Player player = play.players()[seat];
        if (player.uuid.isEmpty()) {
            player.uuid = m_database
                              .value("SELECT coalesce(merged_into, uuid) FROM players WHERE name_key = ? "
                                     "ORDER BY merged_into IS NOT NULL, last_played DESC",
                                     {nameKey(player.name)})
                              .toString();
            if (player.uuid.isEmpty() || seated.contains(player.uuid))
                player.uuid = newUuid();
            seated << player.uuid;
        }
        m_database.run("INSERT INTO players (uuid, name, name_key, colour, last_played) VALUES (?, ?, ?, ?, ?) "
                       "ON CONFLICT DO UPDATE SET colour = excluded.colour, last_played = excluded.last_played "
                       "WHERE excluded.last_played >= last_played",
                       {player.uuid, player.name, nameKey(player.name), player.colour, when});
        players[seat] = merged(players[seat].toObject(), {{"uuid", player.uuid}});
    }
    setup["players"] = players;
    return setup;
}

QString Journal::find(const QString& idOrItsStart)
{
    const QString start = idOrItsStart.trimmed().toLower();
    const QList<Database::Row> rows = m_database.run(
        "SELECT uuid FROM plays WHERE uuid >= ? AND uuid < ? AND NOT deleted LIMIT 2", {start, QString(start + u'~')});
    constexpr int shortestStart = 4;
    if (rows.isEmpty() || start.size() < shortestStart)
        throw Refusal(Text::tr("No stored play has the id “%1”.").with(excerpt(idOrItsStart)));
    if (rows.size() > 1)
        throw Refusal(Text::tr("Several plays have an id that starts with “%1”.").with(start));
    return rows.front().front().toString();
}

void Journal::setDeleted(const QString& uuid, bool isDeleted)
{
    m_database.run("UPDATE plays SET deleted = ? WHERE uuid = ?", {isDeleted, uuid});
}

QString Journal::rematch(const QString& uuid)
{
    Record record = opening(uuid);
    record.uuid.clear();
    record.otherKeys = {};
    for (const QString& key : record.setup.keys()) {
        if (wordKey(key) == u"start")
            record.setup.remove(key);
    }
    record.setup["players"] =
        inRandomOrder(record.setup["players"].toArray(), record.game->isPlayedClockwise, *QRandomGenerator::global());
    return add(record);
}

void Journal::fillCaches()
{
    const QList<Database::Row> lacking = m_database.run("SELECT uuid FROM plays WHERE variant IS NULL");
    if (lacking.isEmpty())
        return;
    m_database.transaction([&] {
        for (const Database::Row& row : lacking) {
            try {
                cacheSummary(row[0].toString(), OpenPlay(*this, row[0].toString()).state());
            } catch (const Refusal& refusal) {
                // One unreadable play must not hide the others.
                if (refusal.kind() == Refusal::Kind::Storage)
                    throw;
            }
        }
    });
}

Record Journal::opening(const QString& uuid)
{
    const QList<Database::Row> rows =
        m_database.run("SELECT game, setup, other_keys FROM plays WHERE uuid = ?", {uuid});
    if (rows.isEmpty())
        throw Refusal(Text::tr("No stored play has the id “%1”.").with(excerpt(uuid)));
    return {&gameNamed(Value(rows[0][0].toString(), "game")),
            fromStored(rows[0][1]).toObject(),
            {},
            uuid,
            fromStored(rows[0][2]).toObject(),
            Origin::Stored};
}

QList<Change> Journal::changesAfter(const QString& uuid, int revision)
{
    QList<Change> changes;
    for (const Database::Row& row :
         m_database.run("SELECT kind, position, entries FROM revisions "
                        "WHERE play = (SELECT id FROM plays WHERE uuid = ?) AND revision > ? ORDER BY revision",
                        {uuid, revision})) {
        Change change{Value(row[0].toString(), "kind").toEnum<Change::Kind>(Change::kindIds), row[1].toInt()};
        for (const auto& entry : fromStored(row[2]).toArray())
            change.entries << entry.toObject();
        changes << change;
    }
    return changes;
}

void Journal::commit(const QString& uuid, int seen, const Change& change, const State& before, const State& after)
{
    const Moment was = before.moment();
    const Moment now = after.moment();
    m_database.transaction([&] {
        insertRevision(uuid, seen + 1, change);
        if (was.round != now.round || was.isFinished || now.isFinished)
            cacheSummary(uuid, after);
    });
}

void Journal::insertRevision(const QString& uuid, int revision, const Change& change)
{
    const QJsonArray entries = jsonArray(change.entries, std::identity());
    const QVariant stored = m_database.value(
        "INSERT INTO revisions (play, revision, at, kind, position, entries) "
        "VALUES ((SELECT id FROM plays WHERE uuid = ?), ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING revision",
        {uuid, revision, timestamp(), Change::kindIds[size_t(change.kind)], change.position, toStored(entries)});
    if (!stored.isValid())
        throw staleRefusal();
}

void Journal::cacheSummary(const QString& uuid, const State& state)
{
    const Moment moment = state.moment();
    const Standings standings = state.standings();
    const QVariant id = m_database.value(
        "UPDATE plays SET round = ?, finished = ?, variant = coalesce(?, '') WHERE uuid = ? RETURNING id",
        {moment.round, moment.isFinished, state.variant(), uuid});
    for (const Standing& row : standings.rows) {
        m_database.run("UPDATE seats SET score = ?, won = ?, faction = ? WHERE play = ? AND seat = ?",
                       {moment.isFinished && !row.isOut ? QVariant(row.score) : QVariant(),
                        moment.isFinished && standings.winners().contains(row.seat), state.faction(row.seat), id,
                        row.seat});
    }
}

Refusal staleRefusal()
{
    return Refusal(
        Text::tr("The play has just changed somewhere else. Nothing was added: look again, then send it again."),
        Refusal::Kind::Stale);
}

} // namespace tableside
