#include "rules/history/supply.h"

#include "rules/history/turn.h"

namespace tableside::history {
namespace {

constexpr PieceCounts piecesInBox{24, monumentPieces, 14, 15};

int structuresHeld(const World& world, Structure kind)
{
    return sumOf(world.realms, [&](const Realm& realm) { return realm.structures[size_t(kind)]; });
}

int monumentsInUse(const World& world)
{
    return structuresHeld(world, Structure::Monument) + int(std::ranges::count(world.vacant, true, &Land::hasMonument));
}

// Each army that the supply lacks is a siege token instead.
void setLacking(Force& force, int lacking)
{
    const int more = lacking - std::exchange(force.lacking, lacking);
    force.siegeTokens = std::max(0, force.siegeTokens + more);
    if (force.armiesLeft)
        force.armiesLeft = std::max(0, *force.armiesLeft - more);
}

} // namespace

Force startingForce(const World& world, const Empire& card, int reserved, Referee& referee)
{
    const int supply = std::max(0, armiesAPlayer - world.ownRealm().armyCount - reserved);
    Force force{card, card.armies, card.siegeTokens};
    if (world.keepsGrid)
        setLacking(force, std::max(0, card.armies.value_or(0) - supply));
    referee.note(Text::tr("Take the catapult, and put the armies on the card."));
    if (force.lacking > 0)
        referee.note(Text::tr("The supply is %1 short: take a siege token for each.").with(force.lacking));
    else if (!card.armies || !world.keepsGrid)
        referee.note(Text::tr("Take a siege token for each that you lack."));
    if (const Text powers = card.powers(); !powers.isEmpty())
        referee.note(Text::tr("%1.").with(powers));
    return force;
}

void Lack::apply(World& world, Referee& referee) const
{
    requireTurn(world, *this, referee);
    Force& force = world.force;
    if (force.armiesLeft && armies > *force.armiesLeft + force.lacking)
        referee.breach(Text::tr("The card has only %n army(s).", "", *force.armiesLeft + force.lacking));
    setLacking(force, armies);
    referee.say(Text::tr("%1 takes %n siege token(s) for a short supply", "", armies).with(world.playerName()));
}

// Everyone starts the first epoch with a full supply.
bool mayLackUnseen(const World& world)
{
    return world.epoch > 1 && (!world.keepsGrid || !world.force.card.armies);
}

Prompt lackPrompt(const World& world)
{
    constexpr int mostOnButtons = 6;
    const Force& force = world.force;
    Prompt prompt = formOf(Lack{world});
    prompt.text = Text::tr("How many of the card’s armies does your supply lack?");
    prompt.reminder =
        Text::tr("A player has %1 armies. Each that is lacking becomes a siege token.").with(armiesAPlayer);
    const int most = std::min(mostOnButtons, force.armiesLeft.value_or(mostOnButtons) + force.lacking);
    for (int lacking = 0; lacking <= most; ++lacking)
        prompt.offer(lacking, {}, Lack{world, {}, lacking}, lacking);
    prompt.likely = std::min(force.lacking, most);
    return prompt;
}

PieceCounts piecesInUse(const World& world)
{
    const int vacantTowns =
        int(std::ranges::count_if(world.vacant, [](const Land& land) { return land.town != Town::None; }));
    const int waitingTokens = world.waitingEmpire ? world.waitingEmpire->siegeTokens : 0;
    return {structuresHeld(world, Structure::Capital) + structuresHeld(world, Structure::City) + vacantTowns,
            monumentsInUse(world), world.forts, world.isInTurn() ? world.force.siegeTokens + waitingTokens : 0};
}

int freeMonuments(const World& world)
{
    return std::max(0, monumentPieces - monumentsInUse(world));
}

// Only a note: no source says what happens when the box runs out, and a count may be behind the table.
void noteShortPieces(const World& world, const PieceCounts& before, Referee& referee)
{
    const PieceCounts now = piecesInUse(world);
    for (size_t kind = 0; kind < now.size(); ++kind) {
        if (now[kind] <= std::max(before[kind], piecesInBox[kind]))
            continue;
        const std::array names{Text::tr("Capitals and cities"), nameOf(Structure::Monument), Text::tr("Forts"),
                               Text::tr("Siege tokens")};
        referee.note(
            Text::tr("%1: that makes %2, and the box has %3.").with(names[kind], now[kind], piecesInBox[kind]));
    }
}

Text piecesSummary()
{
    return Text::tr("Lay out the %1 capitals (cities on the reverse), %2 monuments, %3 forts and %4 siege tokens.")
        .with(piecesInBox[0], piecesInBox[1], piecesInBox[2], piecesInBox[3]);
}

} // namespace tableside::history
