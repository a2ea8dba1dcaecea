#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

Text whyNotThere(const Universe& universe, Seat seat, Piece piece, Place place)
{
    constexpr int coloniesABase = 3;
    const Segment& segment = universe.board.segments[place];
    if (segment.holder != seat)
        return Text::tr("%1 does not hold %2.").with(universe.name(seat), placeName(place));
    if (piece == Piece::Port)
        return segment.ground == Segment::Ground::Deposit && !segment.hasPort
                   ? Text()
                   : Text::tr("A Nuclear Port needs a deposit without one.");
    if (piece == Piece::Base) {
        const auto hasBase = [&](int offset) { return universe.board.segments[3 * hexOf(place) + offset].hasBase; };
        return hasBase(0) || hasBase(1) || hasBase(2) ? Text::tr("That hex has a base already.") : Text();
    }
    if (!segment.hasBase)
        return Text::tr("That needs a base.");
    if (piece == Piece::Token)
        return universe.board.tokensIn(hexOf(place), seat) < universe.settings.stackLimit
                   ? Text()
                   : Text::tr("A hex takes at most %n token(s) of a player.", "", universe.settings.stackLimit);
    if (segment.hasStation || (segment.colonies >= coloniesABase) != (piece == Piece::Station))
        return Text::tr("A base grows by three colonies, and then to a station.");
    return piece == Piece::Station && segment.colonyRound == universe.round
               ? Text::tr("A colony is not upgraded in the round that it is built.")
               : Text();
}

void putOnMap(Universe& universe, Seat seat, Piece piece, Place place)
{
    if (universe.board.segments[place].holder != seat)
        arrive(universe, seat, place, 0);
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

Choice buildChoice(const Universe& universe, Piece piece, Place place)
{
    const std::optional<int> price = universe.settings.prices[size_t(piece)];
    QJsonObject entry = entryOf(universe, "build", {{"what", pieceIds[size_t(piece)]}});
    if (place != nowhere)
        entry["segment"] = placeName(place);
    if (price)
        entry["price"] = *price;
    return {nameOf(piece), price ? Text::tr("%1 Nn").with(*price) : Text::tr("price from your box"), entry};
}

} // namespace

Text whyNotBuild(const Universe& universe, Seat seat, Piece piece, Place place)
{
    if (piece == Piece::Port && universe.number < universe.settings.portsFrom)
        return Text::tr("Nuclear Ports come in Universe %1.").with(universe.settings.portsFrom);
    if (universe.factions[seat][piece] >= piecesInBox[size_t(piece)])
        return Text::tr("%1: all %2 are on the board.").with(nameOf(piece), piecesInBox[size_t(piece)]);
    return place == nowhere ? Text() : whyNotThere(universe, seat, piece, place);
}

void applyBuild(Universe& universe, const Reader& entry, Referee& referee)
{
    const auto piece = entry["what"].toEnum<Piece>(pieceIds);
    const Place place = universe.keepsMap ? universe.board.placeNamed(entry["segment"]) : nowhere;
    std::optional<int>& usual = universe.settings.prices[size_t(piece)];
    const int price = usual ? entry["price"].toInt(0, 9999, *usual) : entry["price"].toInt(0, 9999);
    const Seat player = spendActions(universe, entry, 1, referee);
    Faction& faction = universe.factions[player];
    if (const Text why = whyNotBuild(universe, player, piece, place); !why.isEmpty())
        referee.breach(why);
    if (!entry["artifact"].toBool(false))
        usual = price;
    else if (faction.artifacts == 0)
        referee.breach(Text::tr("%1 has no artifact.").with(universe.name(player)));
    else
        --faction.artifacts;
    pay(universe, player, price, nameOf(piece), referee);
    if (place != nowhere)
        putOnMap(universe, player, piece, place);
    else if (piece == Piece::Port || piece == Piece::Token)
        referee.add(player, piece == Piece::Port ? "ports" : "tokens", faction[piece], 1, Text::tr("Built"));
    else
        ++faction[piece];
    if (place == nowhere && piece == Piece::Station)
        faction[Piece::Colony] = std::max(0, faction[Piece::Colony] - 3);
    referee.say(
        Text::tr("%1 builds: %2")
            .with(universe.name(player), Text::join({nameOf(piece), place == nowhere ? QString() : placeName(place)})));
}

QList<Choice> choicesAt(const Universe& universe, Place place)
{
    const Seat player = universe.player();
    QList<Choice> choices;
    if (universe.phase != Phase::Actions || universe.combat)
        return choices;
    for (size_t piece = 0; piece < pieceIds.size(); ++piece) {
        if (whyNotBuild(universe, player, Piece(piece), place).isEmpty())
            choices << buildChoice(universe, Piece(piece), place);
    }
    if (place != nowhere && universe.board.segments[place].holder.value_or(player) != player &&
        universe.factions[player].race == Race::Terano)
        choices << Choice{Text::tr("Diplomacy"), {}, entryOf(universe, "diplomacy", {{"to", placeName(place)}})};
    return choices;
}

Prompt buildPrompt(const Universe& universe)
{
    Texts pieces;
    for (size_t piece = 0; piece < pieceIds.size(); ++piece)
        pieces << nameOf(Piece(piece));
    Prompt prompt = entryForm("build", Text::tr("Build"),
                              {Field::keyword("what", Text::tr("Piece"), pieceIds, pieces),
                               Field::number("price", Text::tr("Price in Nn"), 0, 9999, 0),
                               Field::flag("artifact", Text::tr("Spend an artifact too"))});
    prompt.text = Text::tr("What do you build, and for how much?");
    prompt.reminder = Text::tr("No source gives the prices. Type each from your box once, and it is remembered.");
    const Faction& faction = universe.factions[universe.player()];
    if (universe.keepsMap) {
        prompt.fields.insert(1, placeField(universe, "segment", Text::tr("Segment")));
    } else if (faction.actionsLeft > 0 || universe.settings.actions == 0) {
        prompt.choices = choicesAt(universe, nowhere);
        prompt.choices.removeIf(
            [&](const Choice& choice) { return choice.entry["price"].toInt(faction.nn + 1) > faction.nn; });
    }
    return prompt;
}

} // namespace tableside::neutronium
