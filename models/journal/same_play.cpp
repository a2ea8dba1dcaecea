#include "journal/same_play.h"

#include "rules/core/spelling.h"

namespace tableside {
namespace {

bool isSameSetup(const Record& stored, const Record& given)
{
    const QJsonObject ours = setupToStore(stored.replay(0));
    QJsonObject theirs = setupToStore(given.replay(0));
    QJsonArray players = theirs["players"].toArray();
    for (int seat = 0; seat < players.size(); ++seat)
        players[seat] = merged({{"uuid", ours["players"][seat]["uuid"].toString()}}, players[seat].toObject());
    theirs["players"] = players;
    return ours == theirs;
}

bool isSameEntry(QJsonObject stored, QJsonObject given)
{
    if (!given.value("at").isString()) {
        stored.remove("at");
        given.remove("at");
    }
    // The fold sets this mark, so it can differ between releases.
    stored.remove("override");
    given.remove("override");
    return stored == given;
}

} // namespace

bool isSamePlay(const Record& stored, const Record& given)
{
    return stored.game == given.game && merged(stored.otherKeys, given.otherKeys) == stored.otherKeys &&
           std::ranges::equal(stored.entries, given.entries, isSameEntry) && isSameSetup(stored, given);
}

QJsonObject setupToStore(const Play& play)
{
    const std::vector<Value> given = Reader(play.setup())["players"].toList(play.players().count());
    QJsonArray players;
    for (const Seat seat : play.players().seats()) {
        const Player& player = play.players()[seat];
        QJsonObject json = merged(given[seat].json().toObject(), {{"name", player.name}, {"colour", player.colour}});
        json.insert("uuid", player.uuid.isEmpty() ? QJsonValue(QJsonValue::Undefined) : player.uuid);
        players << json;
    }
    QJsonObject pinned = play.stateAfter(0)->pinnedSetup();
    pinned["players"] = players;
    // A record may spell a key in any letter case, and the old spelling must not stay beside the new.
    QJsonObject setup = play.setup();
    for (const QString& key : setup.keys()) {
        if (std::ranges::count(pinned.keys(), wordKey(key), [](const QString& each) { return wordKey(each); }) > 0)
            setup.remove(key);
    }
    return merged(setup, pinned);
}

} // namespace tableside
