#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

// The UUID comes first, since it outlasts a change of name.
std::optional<Seat> travellerOf(const Players& players, const QString& name, const Value& progress)
{
    const QString uuid = progress.json()["uuid"].toString();
    for (const Seat seat : players.seats()) {
        if (!uuid.isEmpty() && players[seat].uuid == uuid)
            return seat;
    }
    return players.find(name);
}

// The campaign is kept by player, so that tables can mix:
// {NAME: {"uuid", "next", "race", "into": {"2": {"nn"}, ...}}}.
Reader progressOf(const Players& players, Seat seat, const Reader& campaign)
{
    Reader found({});
    for (const auto& [name, progress] : campaign.members()) {
        if (travellerOf(players, name, progress) != seat)
            continue;
        found = progress.toObject();
        if (!players[seat].uuid.isEmpty() && progress.json()["uuid"] == players[seat].uuid)
            break;
    }
    return found;
}

Reader luggageOf(const Players& players, Seat seat, const Reader& campaign, int number)
{
    const QJsonValue luggage =
        progressOf(players, seat, campaign)["into"].toOptionalObject().json().value(QString::number(number));
    return Value(luggage, "setup.campaign").toOptionalObject();
}

QJsonObject packedLuggage(const Universe& universe, Seat seat)
{
    const Faction& faction = universe.factions[seat];
    int nn = std::clamp(faction.nn, 0, 99'999);
    if (universe.settings.is(Reading::CarryOver, "best")) {
        const Reader before = luggageOf(universe.players, seat, Reader(universe.campaign), universe.number + 1);
        nn = std::max(nn, before.json()["nn"].toInt());
    }
    if (!universe.settings.is(Reading::CarryOver, "all"))
        return {{"nn", nn}};
    QJsonArray claims;
    for (Place place = 0; place < universe.board.segments.size(); ++place) {
        if (universe.board.segments[place].holder == seat)
            claims << placeName(place);
    }
    return {{"nn", nn},
            {"artifacts", std::min(faction.artifacts, 99)},
            {"territories", std::min(faction.territories, 19)},
            {"claims", claims}};
}

QJsonObject campaignAfter(const Universe& universe)
{
    const Reader before(universe.campaign);
    const bool isOver = universe.phase == Phase::Finished;
    const int next = isOver ? universe.number % lastUniverse + 1 : universe.number;
    // Playing a lower universe with a newcomer sets nobody back. Choosing another on purpose moves everyone.
    const bool keepsLeads = universe.number == universeReached(universe.players, before) && next >= universe.number;
    QJsonObject campaign;
    for (const auto& [name, progress] : before.members()) {
        if (!travellerOf(universe.players, name, progress))
            campaign[name] = progress.json();
    }
    for (const Seat seat : universe.players.seats()) {
        const QJsonObject progress = progressOf(universe.players, seat, before).json();
        QJsonObject into = progress["into"].toObject();
        if (next > universe.number)
            into[QString::number(next)] = packedLuggage(universe, seat);
        const QString& uuid = universe.players[seat].uuid;
        campaign[universe.name(seat)] =
            QJsonObject{{"uuid", uuid.isEmpty() ? progress["uuid"].toString() : uuid},
                        {"next", keepsLeads ? std::max(next, progress["next"].toInt()) : next},
                        {"into", into},
                        {"race", raceIds[size_t(universe.factions[seat].race)]}};
    }
    return campaign;
}

} // namespace

int universeReached(const Players& players, const Reader& campaign)
{
    int lowest = lastUniverse;
    for (const Seat seat : players.seats()) {
        const Reader progress = progressOf(players, seat, campaign);
        // Checked here, at setup, so that nothing is refused when the universe ends.
        for (const auto& [number, luggage] : progress["into"].toOptionalObject().members())
            luggage.toObject()["nn"].toInt(0, 99'999, 0);
        lowest = std::min(lowest, progress["next"].toInt(1, lastUniverse, 1));
    }
    return lowest;
}

std::optional<Race> lastRace(const Players& players, Seat seat, const Reader& campaign)
{
    const Value race = progressOf(players, seat, campaign)["race"];
    return race ? std::optional(race.toEnum<Race>(raceIds)) : std::nullopt;
}

bool bringsAnything(const Players& players, const Reader& campaign, int number)
{
    return std::ranges::any_of(players.seats(),
                               [&](Seat seat) { return !luggageOf(players, seat, campaign, number).json().isEmpty(); });
}

void carryOver(Universe& universe, const Reader& campaign, Referee& referee)
{
    const Text reason = Text::tr("Carried over");
    const Board largest(true);
    for (const Seat seat : universe.players.seats()) {
        const Reader luggage = luggageOf(universe.players, seat, campaign, universe.number);
        Faction& faction = universe.factions[seat];
        const int nn = luggage["nn"].toInt(0, 99'999, 0);
        gain(universe, seat, nn, reason, referee);
        if (nn > 0)
            universe.carried << Text::tr("%1: %2 Nn").with(universe.name(seat), nn);
        referee.add(seat, "artifacts", faction.artifacts, luggage["artifacts"].toInt(0, 99, 0), reason);
        if (!universe.keepsMap) {
            referee.set(seat, "territories", faction.territories,
                        std::max(faction.territories, luggage["territories"].toInt(0, 19, 0)), reason);
            continue;
        }
        for (const Value& claim : luggage["claims"].toOptionalList(int(largest.segments.size()))) {
            if (const Place place = largest.placeNamed(claim); place < universe.board.segments.size())
                universe.board.segments[place].holder = seat;
        }
    }
}

QJsonObject loreOf(const Universe& universe)
{
    QJsonObject notes;
    for (const auto [number, note] : universe.notes.asKeyValueRange())
        notes[QString::number(number)] = note;
    return merged(universe.settings.toJson(),
                  {{"notes", notes}, {"map", universe.keepsMap}, {"campaign", campaignAfter(universe)}});
}

void applyNote(Universe& universe, const Reader& entry, Referee& referee)
{
    const int number = entry["universe"].toInt(1, lastUniverse, universe.number);
    universe.notes[number] = entry["text"].toString().simplified();
    referee.say(Text::tr("Note for Universe %1: %2").with(number, universe.notes[number]));
}

Prompt notePrompt(const Universe& universe)
{
    Prompt prompt =
        entryForm("note", Text::tr("A note on a universe"),
                  {Field::number("universe", Text::tr("Universe"), 1, lastUniverse, universe.number),
                   Field::words("text", Text::tr("Note")).startingOn(universe.notes.value(universe.number))});
    prompt.reminder = Text::tr("It shows at the setup of that universe.");
    return prompt;
}

} // namespace tableside::neutronium
