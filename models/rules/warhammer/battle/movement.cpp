#include "rules/warhammer/battle/movement.h"

#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/transports.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

void fallBack(Battle& battle, Piece& piece, int crossing)
{
    piece.set(Status::FellBack);
    disengage(battle, piece);
    const bool testsAll = piece.is(Status::Shocked) || (crossing > 0 && battle.edition.escapeTestsAll);
    if (const int dice = testsAll                       ? piece.squad.models()
                         : escapesFreely(battle, piece) ? 0
                                                        : std::min(crossing, piece.squad.models());
        dice > 0)
        battle.pendingRolls << PendingRoll{PendingRoll::Kind::DesperateEscape, piece.id, dice};
    if (testsAll && !piece.is(Status::Shocked))
        battle.pendingRolls << PendingRoll{PendingRoll::Kind::BattleShock, piece.id};
}

} // namespace

bool hasMoved(const Piece& piece)
{
    return piece.isAny(Status::Moved, Status::Advanced, Status::FellBack);
}

bool escapesFreely(const Battle& battle, const Piece& piece)
{
    return !battle.edition.escapeTestsAll && (piece.squad.hasKeyword("Fly") || piece.squad.hasKeyword("Titanic"));
}

bool isLastChance(const Battle& battle, const Piece& piece)
{
    return piece.is(Status::Reserve) && piece.isAlive() &&
           (battle.round == lastRound ||
            (battle.round == 3 && battle.limitsReserves() && !piece.is(Status::Withdrawn)));
}

Text whyNotArrive(const Battle& battle, const Piece& piece)
{
    if (!piece.is(Status::Reserve))
        return Text::tr("%1 is not in reserve.").with(piece.id);
    if (battle.round == 1 && (battle.limitsReserves() || !piece.squad.allHave("Deep Strike")))
        return Text::tr("These reserves arrive from round 2.");
    return {};
}

Text nameOf(Move move)
{
    return std::array{Text::tr("Stay still"),          Text::tr("Normal move"), Text::tr("Advance"),
                      Text::tr("Fall Back"),           Text::tr("Arrive"),      Text::tr("Disembark"),
                      Text::tr("No room to disembark")}[size_t(move)];
}

Text whyNotMove(const Battle& battle, const Piece& piece, Move move)
{
    if (Text why = whyNotNow(battle, piece, Phase::Movement);
        !why.isEmpty() && !(move == Move::Arrive && piece.is(Status::Ingressing)))
        return why;
    if (move == Move::Arrive)
        return whyNotArrive(battle, piece);
    if (const Piece* transport = move == Move::Emergency ? battle.find(piece.transport) : nullptr;
        transport && (!battle.edition.hasEmergencyExit || hasMoved(*transport)))
        return Text::tr("With no room within 3″, %1 stays inside.").with(piece.id);
    if (move == Move::Disembark || move == Move::Emergency)
        return whyNotDisembark(battle, piece);
    if (!piece.isOnTable())
        return whyNotOnTable(piece);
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
                      (move == Move::Advance && permitAfter(battle, piece, Status::Advanced).holds
                           ? Text::tr("%1 + D6; may still charge")
                           : Text::tr("%1 + D6; Assault only, no charge"))
                          .with(inches),
                      (piece.is(Status::Shocked) ? Text::tr("%1; every model risks Desperate Escape")
                                                 : Text::tr("%1; no shooting or charge"))
                          .with(inches),
                      (piece.squad.allHave("Deep Strike") ? Text::tr("anywhere over %1″ from enemies")
                       : battle.round <= 2 ? Text::tr("within 6″ of an edge, over %1″ from enemies, not in their zone")
                                           : Text::tr("within 6″ of an edge, over %1″ from enemies"))
                          .with(battle.edition.reserveDistance),
                      transport && hasMoved(*transport) ? Text::tr("within 3″; no move or charge")
                                                        : Text::tr("within 3″, then acts freely"),
                      Text::tr("within 6″; hazard rolls, shocked, no charge")}[size_t(move)];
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

void MoveUnits::apply(Battle& battle, Referee& referee) const
{
    Texts names;
    for (const QString& id : units.value_or(QList{unit})) {
        Piece* piece = &battle.piece(id);
        referee.breach(whyNotMove(battle, *piece, move));
        names << piece->id;
        piece->set(Status::Stationary, move == Move::Stationary);
        if (move == Move::FallBack) {
            fallBack(battle, *piece, crossing);
        } else if (move == Move::Disembark) {
            disembark(battle, *piece);
        } else if (move == Move::Emergency) {
            bailOut(battle, *piece);
        } else if (move != Move::Stationary) {
            piece->set(move == Move::Advance ? Status::Advanced : Status::Moved);
            piece->set(Status::SetUp, piece->is(Status::SetUp) || move == Move::Arrive);
            piece->set(Status::Reserve, false);
            piece->set(Status::Ingressing, false);
            disengage(battle, *piece);
        }
    }
    referee.say(Text::tr("%1: %2").with(nameOf(move), Text::join(names)));
}

void endMovement(Battle& battle)
{
    for (Piece& piece : battle.pieces) {
        if (piece.isEngaged() && whyNotMove(battle, piece, Move::Stationary).isEmpty())
            piece.set(Status::Stationary);
    }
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
        .entry = entryOf(Next{battle})};
    QStringList unmarked;
    Texts waiting;
    Texts late;
    for (const Piece* piece : battle.piecesOf(battle.active)) {
        if (whyNotMove(battle, *piece, Move::Stationary).isEmpty())
            unmarked << piece->id;
        if (piece->is(Status::Reserve) && piece->isAlive())
            (isLastChance(battle, *piece) ? late : waiting) << piece->id;
    }
    if (!unmarked.isEmpty())
        prompt.offer(Text::tr("The rest stay still"), {}, MoveUnits{battle, unmarked, {}, Move::Stationary}, 1);
    if (!late.isEmpty())
        prompt.notes << Text::tr("Last chance to arrive: %1.").with(Text::join(late));
    if (!waiting.isEmpty())
        prompt.notes << Text::tr("In reserve: %1.").with(Text::join(waiting));
    Prompt withForm = prompt;
    Field& unit = ask(withForm, MoveUnits{battle}, &MoveUnits::unit, &MoveUnits::move).front();
    const bool canAnyMove = offerUnits(unit, battle, [&](const Piece& piece) {
        return piece.owner == battle.active && piece.isAlive() && !hasMoved(piece) && !piece.is(Status::Stationary);
    });
    return {canAnyMove ? withForm : prompt};
}

} // namespace tableside::warhammer
