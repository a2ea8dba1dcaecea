#include "rules/neutronium/building.h"

#include "rules/neutronium/cards.h"
#include "rules/neutronium/income.h"
#include "rules/neutronium/movement.h"
#include "rules/neutronium/routes.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

constexpr int coloniesABase = 3;

Text growthRule()
{
    return Text::tr("A base grows by three colonies, and then to a station.");
}

Text upgradeRule()
{
    return Text::tr("A colony is not upgraded in the round that it is built.");
}

// What the counts alone rule out, where no map says which base is meant.
Text whyNotAnywhere(const Faction& faction, Piece piece)
{
    if (piece == Piece::Base || piece == Piece::Port)
        return {};
    if (faction[Piece::Base] == 0)
        return Text::tr("That needs a base.");
    const int room = coloniesABase * (faction[Piece::Base] - faction[Piece::Station]);
    const bool isOutOfOrder = (piece == Piece::Colony && faction[Piece::Colony] >= room) ||
                              (piece == Piece::Station && faction[Piece::Colony] < coloniesABase);
    if (isOutOfOrder)
        return growthRule();
    return piece == Piece::Station && faction[Piece::Colony] - faction.newColonies < coloniesABase ? upgradeRule()
                                                                                                   : Text();
}

Text whyNotThere(const Universe& universe, Seat seat, Piece piece, Place place)
{
    const Segment& segment = universe.board.segments[place];
    // A base claims a free territory, and such a player has no token to get there first.
    if (piece == Piece::Base && !segment.holder && universe.factions[seat].isWipedOut())
        return universe.board.isFreeFor(seat, hexOf(place)) ? Text() : Text::tr("A new base goes on a free hex.");
    if (segment.holder != seat)
        return Text::tr("%1 does not hold %2.").with(universe.name(seat), placeName(place));
    if (piece == Piece::Port)
        return segment.ground == Segment::Ground::Deposit && !segment.hasPort
                   ? Text()
                   : Text::tr("A Nuclear Port needs a deposit without one.");
    if (piece == Piece::Base)
        return universe.board.hasBaseIn(hexOf(place)) ? Text::tr("That hex has a base already.") : Text();
    if (!segment.hasBase)
        return Text::tr("That needs a base.");
    if (piece == Piece::Token)
        return whyNotStack(universe, seat, hexOf(place), 1);
    if (segment.hasStation || (segment.colonies >= coloniesABase) != (piece == Piece::Station))
        return growthRule();
    return piece == Piece::Station && segment.colonyRound == universe.round ? upgradeRule() : Text();
}

void putOnMap(Universe& universe, Seat seat, Piece piece, Place place)
{
    occupy(universe, seat, place, 0);
    Segment& segment = universe.board.segments[place];
    segment.hasBase = segment.hasBase || piece == Piece::Base;
    segment.hasPort = segment.hasPort || piece == Piece::Port;
    segment.tokens += piece == Piece::Token ? 1 : 0;
    if (piece == Piece::Colony) {
        ++segment.colonies;
        segment.colonyRound = universe.round;
    } else if (piece == Piece::Station) {
        segment.colonies = 0;
        segment.hasStation = true;
    }
}

void addToCounts(Universe& universe, Seat seat, Piece piece, Referee& referee)
{
    Faction& faction = universe.factions[seat];
    if (piece == Piece::Port || piece == Piece::Token)
        referee.add(seat, piece == Piece::Port ? "ports" : "tokens", faction[piece], 1, Text::tr("Built"));
    else
        ++faction[piece];
    if (piece == Piece::Colony)
        ++faction.newColonies;
    else if (piece == Piece::Station)
        faction[Piece::Colony] = std::max(0, faction[Piece::Colony] - coloniesABase);
}

Choice buildChoice(const Universe& universe, Piece piece, Place place)
{
    const std::optional<int> price = universe.settings.prices.byPiece[int(piece)];
    return {nameOf(piece), price ? Text::tr("%1 Nn").with(*price) : Text::tr("price from your box"),
            entryOf(Build{universe, universe.player(), piece, place, price})};
}

Text whyNotBuild(const Universe& universe, Seat seat, Piece piece, Place place)
{
    if (piece == Piece::Port && !universe.hasPorts())
        return Text::tr("Nuclear Ports come in Universe %1.").with(universe.settings.portsFrom);
    if (universe.factions[seat][piece] >= piecesInBox[size_t(piece)])
        return Text::tr("%1: all %2 are on the board.").with(nameOf(piece), piecesInBox[size_t(piece)]);
    return place == nowhere ? whyNotAnywhere(universe.factions[seat], piece)
                            : whyNotThere(universe, seat, piece, place);
}

} // namespace

void Build::apply(Universe& universe, Referee& referee) const
{
    std::optional<int>& usual = universe.settings.prices.byPiece[int(piece)];
    if (!usual && !price)
        throw Refusal(Text::tr("%1: type the price from your box.").with(nameOf(piece)));
    const int paid = price ? *price : *usual;
    spendActions(universe, player, 1, referee);
    referee.breach(whyNotBuild(universe, player, piece, segment));
    // What is paid beside an artifact is not the usual price.
    if (spendsArtifact)
        spendArtifact(universe, player, nameOf(piece), referee);
    else
        usual = paid;
    pay(universe, player, paid, nameOf(piece), referee);
    if (segment != nowhere)
        putOnMap(universe, player, piece, segment);
    else
        addToCounts(universe, player, piece, referee);
    referee.say(Text::tr("%1 builds: %2")
                    .with(universe.name(player),
                          Text::join({nameOf(piece), segment == nowhere ? QString() : placeName(segment)})));
}

QList<Choice> buildChoices(const Universe& universe, Place place)
{
    QList<Choice> choices;
    for (size_t piece = 0; piece < pieceIds.size(); ++piece) {
        if (whyNotBuild(universe, universe.player(), Piece(piece), place).isEmpty())
            choices << buildChoice(universe, Piece(piece), place);
    }
    return choices;
}

Prompt buildPrompt(const Universe& universe)
{
    Prompt prompt{
        .id = Build::type, .title = Build::type.title, .text = Text::tr("What do you build, and for how much?")};
    ask(prompt, Build{universe}, &Build::piece, &Build::segment, &Build::price, &Build::spendsArtifact);
    prompt.reminder = Text::tr("No source gives the prices. Type each from your box once, and it is remembered.");
    // The counts cannot tell which base a new colony went to.
    if (universe.factions[universe.player()].newColonies > 0)
        prompt.notes << upgradeRule();
    if (universe.keepsMap || !universe.canSpend(1))
        return prompt;
    for (int piece = 0; piece < int(pieceIds.size()); ++piece) {
        const std::optional<int> price = universe.settings.prices.byPiece[piece];
        if (price && *price <= universe.factions[universe.player()].nn &&
            whyNotBuild(universe, universe.player(), Piece(piece), nowhere).isEmpty())
            prompt.choices << buildChoice(universe, Piece(piece), nowhere);
    }
    return prompt;
}

} // namespace tableside::neutronium
