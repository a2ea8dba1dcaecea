#include "rules/core/players.h"

#include "rules/core/spelling.h"

#include <QUuid>

#include <numeric>

namespace tableside {
namespace {

Player readPlayer(const Value& given, int number)
{
    Player player;
    if (given.json().isObject()) {
        const Reader fields = given.toObject();
        player.name = fields["name"].toString(Players::longestName);
        player.colour = fields["colour"].toString(fields["color"].toString(QString()));
        if (const Value uuid = fields["uuid"]) {
            const QUuid parsed = QUuid::fromString(uuid.toString());
            if (parsed.isNull())
                uuid.refuseAsNot(Text::tr("a UUID"));
            player.uuid = parsed.toString(QUuid::WithoutBraces);
        }
    } else {
        player.name = given.toString(Players::longestName);
    }
    if (nameKey(player.name).isEmpty())
        throw Refusal(Text::tr("Player %1 has an empty name.").with(number));
    if (std::ranges::any_of(player.name, [](QChar character) { return character.category() == QChar::Other_Control; }))
        throw Refusal(Text::tr("The name of player %1 has a line break or a control character.").with(number));
    return player;
}

} // namespace

Text colourName(const QString& colour)
{
    const std::array names{Text::tr("Red"),    Text::tr("Blue"),  Text::tr("Green"),  Text::tr("Yellow"),
                           Text::tr("Purple"), Text::tr("Black"), Text::tr("Orange"), Text::tr("Pink"),
                           Text::tr("Brown"),  Text::tr("White"), Text::tr("Grey")};
    const auto* const found = std::ranges::find_if(playerColours, [&](const char* id) { return colour == id; });
    return found == playerColours.end() ? Text(colour) : names[found - playerColours.begin()];
}

Players Players::read(const Value& list, int fewest, int most)
{
    const qsizetype count = list.json().toArray().size();
    if (list.json().isArray() && (count < fewest || count > most)) {
        list.refuse(fewest == most
                        ? Text::tr("This game is for %1 players, not %2.").with(most, int(count))
                        : Text::tr("This game is for %1 to %2 players, not %3.").with(fewest, most, int(count)));
    }
    Players players;
    for (const Value& given : list.toList(most)) {
        Player player = readPlayer(given, players.count() + 1);
        if (players.find(player.name))
            throw Refusal(Text::tr("Two players have the same name, “%1”.").with(player.name));
        const auto sameUuid = [&](const Player& other) { return !other.uuid.isEmpty() && other.uuid == player.uuid; };
        if (std::ranges::any_of(players.m_players, sameUuid))
            given.refuse(Text::tr("Two players have the same UUID."));
        players.m_players << std::move(player);
    }
    players.shareOutColours();
    return players;
}

void Players::shareOutColours()
{
    QStringList free(playerColours.begin(), playerColours.end());
    for (const Player& player : std::as_const(m_players))
        free.removeOne(player.colour.toLower());
    // A player called Green should not sit behind a red mark.
    for (Player& player : m_players) {
        if (player.colour.isEmpty() && free.removeOne(player.name.toLower()))
            player.colour = player.name.toLower();
    }
    for (Player& player : m_players) {
        if (player.colour.isEmpty())
            player.colour = free.takeFirst();
    }
}

Seats Players::seats() const
{
    Seats all(count());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Seats Players::rivalsOf(Seat seat) const
{
    Seats others = seats();
    others.removeOne(seat);
    return others;
}

Text Players::names(const Seats& seats) const
{
    return Text::join(mapped<Text>(seats, std::bind_front(&Players::name, this)));
}

QJsonArray Players::namesJson(const Seats& seats) const
{
    return jsonArray(seats, std::bind_front(&Players::name, this));
}

std::optional<Seat> Players::find(const QString& name) const
{
    for (Seat seat = 0; seat < count(); ++seat) {
        if (m_players[seat].name == name)
            return seat;
    }
    const QString key = nameKey(name);
    for (Seat seat = 0; seat < count(); ++seat) {
        if (nameKey(m_players[seat].name) == key)
            return seat;
    }
    return std::nullopt;
}

Seat Players::seatOf(const Value& name) const
{
    if (!name.json().isString())
        name.refuseAsNot(Text::tr("the name of a player (%1)").with(names(seats())));
    const std::optional<Seat> seat = find(name.toString());
    if (!seat)
        name.refuse(
            Text::tr("Nobody is called “%1”. The players are %2.").with(excerpt(name.toString()), names(seats())));
    return *seat;
}

Seats Players::seatsOf(const Value& names) const
{
    Seats listed;
    for (const Value& given : names.toList(2 * count())) {
        const Seat seat = seatOf(given);
        if (listed.contains(seat))
            names.refuse(Text::tr("%1 is listed twice.").with(name(seat)));
        listed << seat;
    }
    return listed;
}

QJsonArray standInPlayers(int count)
{
    return QJsonArray::fromStringList(QStringList(playerColours.begin(), playerColours.begin() + count));
}

QJsonArray inRandomOrder(const QJsonArray& players, bool isClockwise, QRandomGenerator& random)
{
    QVariantList order = players.toVariantList();
    if (isClockwise && !order.isEmpty())
        std::rotate(order.begin(), order.begin() + random.bounded(order.size()), order.end());
    else
        std::shuffle(order.begin(), order.end(), random);
    return QJsonArray::fromVariantList(order);
}

} // namespace tableside
