#include "rules/neutronium/adjust.h"

#include "rules/core/turn_rules.h"
#include "rules/neutronium/ending.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

bool followsFromMap(const Universe& universe, AdjustFaction::What what)
{
    return universe.keepsMap && what >= AdjustFaction::What::Hexes && what <= AdjustFaction::What::Stations;
}

// Returns the new value in words.
Text adjustUniverse(Universe& universe, const AdjustUniverse& entry, Referee& referee)
{
    switch (entry.what) {
    case AdjustUniverse::What::Round:
        return universe.round = entry.round;
    case AdjustUniverse::What::Phase:
        takeBackEnding(universe, referee);
        beginPhase(universe, Phase(int(Phase::Actions) + entry.phase));
        return nameOf(universe.phase);
    case AdjustUniverse::What::Order:
        if (universe.isBusy())
            throw Refusal(Text::tr("This step needs an answer of its own."));
        requireEveryoneOnce(universe.players, entry.order, universe.order);
        universe.order = entry.order;
        std::ranges::sort(universe.due, {}, [&](Seat seat) { return entry.order.indexOf(seat); });
        return universe.players.names(entry.order);
    case AdjustUniverse::What::Wormhole:
        break;
    }
    if (entry.ends.size() != 2 || entry.ends[0] == entry.ends[1])
        throw Refusal(Text::tr("A wormhole joins two different hexes."));
    universe.board.wormholeEnds = {entry.ends[0] - 1, entry.ends[1] - 1};
    return Text::join({entry.ends[0], entry.ends[1]});
}

constexpr std::array factionPartIds{"nn",     "actions", "artifacts", "paradoxes", "territories", "ports",
                                    "tokens", "bases",   "colonies",  "stations",  "score"};

} // namespace

OneOf AdjustFaction::parts()
{
    OneOf type;
    for (const Text& label : {Text::tr("Nn"), Text::tr("Actions"), Text::tr("Artifacts"), Text::tr("Paradox X"),
                              Text::tr("Hexes"), Text::tr("Ports"), Text::tr("Tokens"), Text::tr("Bases"),
                              Text::tr("Colonies"), Text::tr("Stations"), Text::tr("Score")})
        type.options << Option{factionPartIds[type.options.size()], label};
    return type;
}

QList<Prompt> AdjustFaction::variants(const Universe& universe)
{
    return Adjustment::variants(universe, [&](int part) { return !followsFromMap(universe, What(part)); });
}

void AdjustFaction::apply(Universe& universe, Referee& referee) const
{
    if (followsFromMap(universe, what))
        throw Refusal(Text::tr("That follows from the map. Set the segment instead."));
    Faction& faction = universe.factions[player];
    const Text cause = adjustmentReason(reason);
    const std::array numbers{&faction.nn,
                             &faction.actionsLeft,
                             &faction.artifacts,
                             &faction.paradoxes,
                             &faction.territories,
                             &faction[Piece::Port],
                             &faction[Piece::Token],
                             &faction[Piece::Base],
                             &faction[Piece::Colony],
                             &faction[Piece::Station]};
    if (what == What::Score)
        referee.add(player, "nn", faction.nn, value - standingsOf(universe).rows[player].score, cause);
    else
        referee.set(player, factionPartIds[size_t(what)], *numbers[size_t(what)], value, cause);
    referee.sayAdjusted(Text::tr("%1: %2").with(universe.name(player), title()), value, reason);
}

OneOf AdjustUniverse::parts()
{
    return {{{"round", Text::tr("Round")},
             {"phase", Text::tr("Phase")},
             {"order", Text::tr("Turn order")},
             {"wormhole", Text::tr("Wormhole")}}};
}

OneOf AdjustUniverse::phasesOfRound()
{
    return {oneOf<Phase>(phaseIds).options.sliced(int(Phase::Actions), 3)};
}

QList<Prompt> AdjustUniverse::variants(const Universe& universe)
{
    const bool hasEnds = universe.keepsMap && universe.hasWormhole() && universe.settings.wormholeLimits == u"fixed";
    return Adjustment::variants(universe, [&](int part) { return What(part) != What::Wormhole || hasEnds; });
}

void AdjustUniverse::apply(Universe& universe, Referee& referee) const
{
    referee.sayAdjusted(title(), adjustUniverse(universe, *this, referee), reason);
}

void AdjustSegment::apply(Universe& universe, Referee& referee) const
{
    if (!universe.keepsMap || universe.combat)
        throw Refusal(universe.combat ? Text::tr("Finish the battle first.") : Text::tr("This play keeps no map."));
    const SegmentContents& given = *contents;
    Segment& segment = universe.board.segments[place];
    segment = {given.ground.value_or(segment.ground),
               given.holder,
               given.tokens,
               given.hasBase || given.hasStation || given.colonies > 0,
               given.colonies,
               segment.colonyRound,
               given.hasStation,
               given.hasPort};
    if (!segment.holder && (segment.tokens > 0 || segment.hasBase || segment.hasPort))
        throw Refusal(Text::tr("Say first who holds %1.").with(placeName(place)));
    universe.board.isRevealed[hexOf(place)] = true;
    referee.sayAdjusted(placeName(place), contentsOf(universe, place), reason);
}

Text contentsOf(const Universe& universe, Place place)
{
    const Segment& segment = universe.board.segments[place];
    const auto counted = [](const Text& label, int count) {
        return count > 0 ? Text::tr("%1: %2").with(label, count) : Text();
    };
    return Text::join({segment.holder ? Text(universe.name(*segment.holder)) : Text::tr("Nobody"),
                       counted(Text::tr("Tokens"), segment.tokens),
                       segment.hasBase ? nameOf(segment.hasStation ? Piece::Station : Piece::Base) : Text(),
                       counted(Text::tr("Colonies"), segment.colonies),
                       segment.ground == Segment::Ground::Plain ? Text() : nameOf(segment.ground),
                       segment.hasPort ? nameOf(Piece::Port) : Text()});
}

QJsonObject segmentAdjustment(const Universe& universe, Place place)
{
    const Segment& now = universe.board.segments[place];
    return entryOf(AdjustSegment{universe, place, 0,
                                 SegmentContents{universe, now.holder, now.tokens, now.ground, now.hasBase,
                                                 now.hasStation, now.hasPort, now.colonies}});
}

Prompt wormholePrompt(const Universe& universe)
{
    Prompt prompt = formOf(AdjustUniverse{universe, "game", AdjustUniverse::What::Wormhole});
    prompt.text = Text::tr("Which two hexes does the wormhole join?");
    return prompt;
}

} // namespace tableside::neutronium
