#include "rules/neutronium/campaign.h"

#include "rules/neutronium/income.h"

namespace tableside::neutronium {
namespace {

CarriedOver carriedOutOf(const Universe& universe, Seat seat)
{
    const Faction& faction = universe.factions[seat];
    CarriedOver carried{{}, std::clamp(faction.nn, 0, 99'999)};
    if (universe.settings.carryOver == u"best")
        carried.nn = std::max(carried.nn, universe.campaign.bySeat[seat].into.value(universe.number + 1).nn);
    if (universe.settings.carryOver != u"all")
        return carried;
    carried.artifacts = std::min(faction.artifacts, 99);
    carried.territories = std::min(faction.territories, 19);
    carried.claims = universe.board.heldBy(seat);
    return carried;
}

} // namespace

Campaign Campaign::read(const Players& players, const std::optional<Value>& byName)
{
    Campaign campaign{QList<Progress>(players.count())};
    const Seats seats = players.seats();
    Seats knownByUuid;
    for (const auto& [name, progress] : (byName ? byName->toObject() : Reader({})).members()) {
        // The UUID comes first, since it outlasts a change of name.
        const QString uuid = progress.json()["uuid"].toString();
        const auto same =
            std::ranges::find_if(seats, [&](Seat seat) { return !uuid.isEmpty() && players[seat].uuid == uuid; });
        const std::optional<Seat> seat = same == seats.end() ? players.find(name) : *same;
        if (!seat)
            campaign.absent[name] = progress.json();
        else if (!knownByUuid.contains(*seat))
            campaign.bySeat[*seat] = ObjectOf<Progress>().read(progress);
        if (same != seats.end())
            knownByUuid << *same;
    }
    return campaign;
}

bool Campaign::carriesInto(int number) const
{
    return std::ranges::any_of(bySeat, [&](const Progress& progress) { return progress.into.contains(number); });
}

QJsonObject campaignAfter(const Universe& universe)
{
    const int next = universe.phase == Phase::Finished ? universe.number % lastUniverse + 1 : universe.number;
    // Playing a lower universe with a newcomer sets nobody back. Choosing another on purpose moves everyone.
    const bool keepsLeads = universe.number == universe.campaign.reached() && next >= universe.number;
    QJsonObject campaign = universe.campaign.absent;
    for (const Seat seat : universe.players.seats()) {
        Progress progress = universe.campaign.bySeat[seat];
        if (next > universe.number)
            progress.into[next] = carriedOutOf(universe, seat);
        if (!universe.players[seat].uuid.isEmpty())
            progress.uuid = universe.players[seat].uuid;
        progress.next = keepsLeads ? std::max(next, progress.next) : next;
        progress.race = universe.factions[seat].race;
        campaign[universe.name(seat)] = write(progress);
    }
    return campaign;
}

void carryOver(Universe& universe, Referee& referee)
{
    const Text reason = Text::tr("Carried over");
    for (const Seat seat : universe.players.seats()) {
        const CarriedOver carried = universe.campaign.bySeat[seat].into.value(universe.number);
        Faction& faction = universe.factions[seat];
        gain(universe, seat, carried.nn, reason, referee);
        if (carried.nn > 0)
            universe.carried << Text::tr("%1: %2 Nn").with(universe.name(seat), carried.nn);
        referee.add(seat, "artifacts", faction.artifacts, carried.artifacts, reason);
        if (!universe.keepsMap)
            referee.set(seat, "territories", faction.territories, std::max(faction.territories, carried.territories),
                        reason);
        for (const Place place : carried.claims) {
            if (universe.keepsMap && place < universe.board.segments.size())
                universe.board.segments[place].holder = seat;
        }
    }
}

void Note::apply(Universe& universe, Referee& referee) const
{
    universe.notes[number] = text.simplified();
    referee.say(Text::tr("Note for Universe %1: %2").with(number, text.simplified()));
}

Prompt notePrompt(const Universe& universe)
{
    Prompt prompt = formOf(Note{universe});
    prompt.reminder = Text::tr("It shows at the setup of that universe.");
    return prompt;
}

} // namespace tableside::neutronium
