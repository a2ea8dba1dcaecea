#include "rules/warhammer/battle/phases.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

bool hasMoved(const Piece& piece)
{
    return piece.is(Status::Moved) || piece.is(Status::Advanced) || piece.is(Status::FellBack);
}

Text whyNotArrive(const Battle& battle, const Piece& piece)
{
    if (!piece.is(Status::Reserve))
        return Text::tr("%1 is not in reserve.").with(piece.id);
    if (battle.round == 1 &&
        (battle.mission.isMatched() || battle.edition.reservesHaveDeadline || !piece.squad.allHave("Deep Strike")))
        return Text::tr("These reserves arrive from round 2.");
    return {};
}

Text whyNotDisembark(const Battle& battle, const Piece& piece)
{
    const Piece* transport = battle.find(piece.transport);
    if (!transport || !transport->isOnTable())
        return Text::tr("%1 is not in a transport on the table.").with(piece.id);
    if (hasMoved(piece))
        return Text::tr("%1 did not begin the phase inside.").with(piece.id);
    if (transport->is(Status::Advanced) || transport->is(Status::FellBack))
        return Text::tr("Nobody leaves a transport that Advanced or Fell Back.");
    return {};
}

void fallBack(Battle& battle, Piece& piece, int crossing)
{
    piece.set(Status::FellBack);
    disengage(battle, piece);
    const bool testsAll = piece.is(Status::Shocked) || (crossing > 0 && battle.edition.escapeTestsAll);
    const bool isExempt = piece.squad.hasKeyword("Fly") || piece.squad.hasKeyword("Titanic");
    if (const int dice = testsAll   ? piece.squad.models()
                         : isExempt ? 0
                                    : std::min(crossing, piece.squad.models());
        dice > 0)
        battle.duties << Duty{Duty::Kind::DesperateEscape, piece.id, dice};
    if (testsAll && !piece.is(Status::Shocked))
        battle.duties << Duty{Duty::Kind::BattleShock, piece.id};
}

void disembark(Battle& battle, Piece& piece)
{
    if (const Piece* transport = battle.find(std::exchange(piece.transport, {})); transport && hasMoved(*transport)) {
        piece.set(Status::Moved);
        piece.set(Status::CannotCharge);
    }
    piece.set(Status::Disembarked);
    piece.set(Status::SetUp);
}

std::optional<int> capacityOf(const Piece& transport)
{
    static const QRegularExpression capacity(R"(capacity\D{0,12}(\d{1,3}))", QRegularExpression::CaseInsensitiveOption);
    for (const Ability& ability : transport.squad.unit(transport.squad.units().front()).abilities) {
        if (const QRegularExpressionMatch match = capacity.match(ability.text);
            match.hasMatch() && !ability.name.startsWith(u"Firing"))
            return match.captured(1).toInt();
    }
    return std::nullopt;
}

} // namespace

Text nameOf(Move move)
{
    return std::array{Text::tr("Stay still"), Text::tr("Normal move"), Text::tr("Advance"),
                      Text::tr("Fall Back"),  Text::tr("Arrive"),      Text::tr("Disembark")}[size_t(move)];
}

Text whyNotMove(const Battle& battle, const Piece& piece, Move move)
{
    if (Text why = whyNotNow(battle, piece, Phase::Movement);
        !why.isEmpty() && !(move == Move::Arrive && piece.is(Status::Ingressing)))
        return why;
    if (move == Move::Arrive || move == Move::Disembark)
        return move == Move::Arrive ? whyNotArrive(battle, piece) : whyNotDisembark(battle, piece);
    if (!piece.isOnTable())
        return Text::tr("%1 is not on the table.").with(piece.id);
    if (hasMoved(piece) || piece.is(Status::Stationary))
        return Text::tr("%1 has had its move.").with(piece.id);
    if (move == Move::Stationary)
        return piece.is(Status::SetUp) ? Text::tr("A unit that disembarked is never stationary.") : Text();
    if (piece.isEngaged() != (move == Move::FallBack))
        return piece.isEngaged() ? Text::tr("An engaged unit can only stay or Fall Back.")
                                 : Text::tr("Only an engaged unit Falls Back.");
    return {};
}

Text describeMove(const Battle& battle, const Piece& piece, Move move)
{
    const QString printed = piece.squad.lines()[piece.squad.allocationOrder().value(0)].profile.move;
    const Text inches = plainNumber(printed) ? Text::tr("%1″").with(*plainNumber(printed)) : Text::tr("M");
    const Piece* transport = battle.find(piece.transport);
    return std::array{Text::tr("Heavy applies"),
                      inches,
                      Text::tr("%1 + D6; Assault only, no charge").with(inches),
                      Text::tr("%1; no shooting or charge").with(inches),
                      (piece.squad.allHave("Deep Strike") ? Text::tr("anywhere over %1″ from enemies")
                                                          : Text::tr("within 6″ of an edge, over %1″ from enemies"))
                          .with(battle.edition.reserveDistance),
                      transport && hasMoved(*transport) ? Text::tr("within 3″; no move or charge")
                                                        : Text::tr("within 3″, then acts freely")}[size_t(move)];
}

Text coherencyOf(const Battle& battle, const Piece& piece)
{
    if (piece.squad.models() < 2)
        return {};
    if (battle.edition.coherencySpan > 0)
        return Text::tr("Coherency: each model within 2″ of another, and %1″ of all.")
            .with(battle.edition.coherencySpan);
    return piece.squad.models() >= 7 ? Text::tr("Coherency: each model within 2″ of two others.")
                                     : Text::tr("Coherency: each model within 2″ of another.");
}

void applyMove(Battle& battle, const Reader& entry, Referee& referee)
{
    const auto move = entry["move"].toEnum<Move>(moveIds);
    const int crossing = entry["crossing"].toInt(0, 1000, 0);
    Texts names;
    for (Piece* piece : piecesIn(battle, entry)) {
        check(whyNotMove(battle, *piece, move), referee);
        names << piece->id;
        piece->set(Status::Stationary, move == Move::Stationary);
        if (move == Move::FallBack) {
            fallBack(battle, *piece, crossing);
        } else if (move == Move::Disembark) {
            disembark(battle, *piece);
        } else if (move != Move::Stationary) {
            piece->set(move == Move::Advance ? Status::Advanced : Status::Moved);
            piece->set(Status::SetUp, piece->is(Status::SetUp) || move == Move::Arrive);
            piece->set(Status::Reserve, false);
            disengage(battle, *piece);
        }
    }
    referee.say(Text::tr("%1: %2").with(nameOf(move), Text::join(names)));
}

Text whyNotEmbark(const Battle& battle, const Piece& piece, const Piece& transport)
{
    if (!transport.squad.hasKeyword("Transport"))
        return Text::tr("%1 is not a Transport.").with(transport.id);
    int aboard = piece.squad.models();
    for (const Piece* passenger : battle.passengersOf(transport))
        aboard += passenger->id == piece.id ? 0 : passenger->squad.models();
    if (const std::optional<int> capacity = capacityOf(transport); capacity && aboard > *capacity)
        return Text::tr("%1 holds %2 models, and this would make %3.").with(transport.id, *capacity, aboard);
    if (battle.phase == Phase::Deploy)
        return {};
    if (!piece.isOnTable() || !transport.isOnTable())
        return Text::tr("%1 is not on the table.").with(piece.isOnTable() ? transport.id : piece.id);
    if (piece.is(Status::Disembarked) || (piece.is(Status::SetUp) && battle.edition.setUpBarsEmbarking))
        return Text::tr("%1 has only just been set up, so it cannot embark.").with(piece.id);
    if (piece.is(Status::Stationary) || piece.isEngaged())
        return Text::tr("A unit embarks at the end of a move.");
    return whyNotNow(battle, piece, Phase::Movement);
}

void applyEmbark(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    const Piece& transport = battle.pieceNamed(entry["transport"]);
    if (piece.owner != transport.owner || piece.id == transport.id || !transport.transport.isEmpty() ||
        !transport.isAlive() || !battle.passengersOf(piece).isEmpty())
        throw Refusal(Text::tr("%1 cannot ride in %2.").with(piece.id, transport.id));
    check(whyNotEmbark(battle, piece, transport), referee);
    piece.transport = transport.id;
    piece.inRange.clear();
    piece.set(Status::Reserve, false);
    piece.set(Status::Moved, battle.phase != Phase::Deploy);
    disengage(battle, piece);
    referee.say(Text::tr("%1 embarks in %2").with(piece.label(), transport.id));
}

Field moveField()
{
    QList<Option> options;
    for (size_t move = 0; move < moveIds.size(); ++move)
        options << Option{moveIds[move], nameOf(Move(move))};
    return Field::choice("move", Text::tr("Move"), options, "normal");
}

QList<Prompt> movementPrompts(const Battle& battle)
{
    Prompt prompt{
        .id = "movement",
        .title = Text::tr("Movement"),
        .text = Text::tr("Mark the units that stay still, Advance or Fall Back."),
        .player = battle.active,
        .reminder =
            Text::tr("A unit left unmarked counts as having made a Normal move. Moves end over %1″ from enemies.")
                .with(battle.edition.engagementRange),
        .choices = {nextChoice(battle)},
        .entry = {{"type", "next"}}};
    QJsonArray unmarked;
    Texts waiting;
    for (const Piece* piece : battle.piecesOf(battle.active)) {
        if (whyNotMove(battle, *piece, Move::Stationary).isEmpty())
            unmarked << piece->id;
        if (piece->is(Status::Reserve) && piece->isAlive())
            waiting << piece->id;
    }
    if (!unmarked.isEmpty())
        prompt.choices << Choice{
            Text::tr("The rest stay still"), {}, {{"type", "move"}, {"move", "stationary"}, {"units", unmarked}}, 1};
    const bool isLastChance =
        battle.round == (battle.mission.isMatched() || battle.edition.reservesHaveDeadline ? 3 : lastRound);
    if (!waiting.isEmpty())
        prompt.notes << (isLastChance ? Text::tr("Last chance to arrive: %1.") : Text::tr("In reserve: %1."))
                            .with(Text::join(waiting));
    const Field unit = unitField(battle, "unit", Text::tr("Unit"), [&](const Piece& piece) {
        return piece.owner == battle.active && piece.isAlive() && !hasMoved(piece) && !piece.is(Status::Stationary);
    });
    if (!unit.options.isEmpty()) {
        prompt.entry = {{"type", "move"}};
        prompt.fields = {unit, moveField()};
    }
    return {prompt};
}

} // namespace tableside::warhammer
