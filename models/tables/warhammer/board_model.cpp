#include "tables/warhammer/board_model.h"

#include "rules/warhammer/battle/unit_actions.h"

namespace tableside::warhammer {

void BoardModel::showArmy(const Battle& battle, Seat owner)
{
    QList<Cells> rows;
    for (const Piece* piece : battle.piecesOf(owner)) {
        const bool canAct = isReady(battle, *piece);
        Emphasis emphasis = piece->is(Status::Shocked) ? Emphasis::Warning
                            : canAct                   ? Emphasis::Current
                                                       : Emphasis::None;
        if (!piece->isAlive())
            emphasis = Emphasis::Faded;
        const Text marks = marksOf(battle, *piece);
        rows << Cells{
            {(canAct ? "▸ " : "") + piece->label(),
             (marks.isEmpty() ? profileLine(*piece) : marks).toString(),
             {},
             emphasis,
             false,
             piece->id},
            {tr("%1 W").arg(piece->squad.woundsLeft()),
             tr("%n model(s)", "", piece->squad.models()),
             {},
             emphasis,
             true,
             piece->id},
            {piece->isAlive() ? "−1" : "", {}, {}, Emphasis::None, true, piece->id, piece->isAlive() ? 0.3 : 0}};
    }
    show({battle.name(owner), tr("Left"), tr("Wound")}, rows);
}

void BoardModel::showDamage(const Battle& battle)
{
    QList<Piece> pieces = battle.pieces;
    std::ranges::stable_sort(pieces, std::greater(), &Piece::woundsDealt);
    QList<Cells> rows;
    for (const Piece& piece : std::as_const(pieces))
        rows << Cells{{piece.id, {}, piece.owner, piece.isAlive() ? Emphasis::None : Emphasis::Faded},
                      numberCell(piece.woundsDealt),
                      numberCell(piece.woundsTaken)};
    show({tr("Unit"), tr("Wounds dealt"), tr("Wounds taken")}, rows);
}

} // namespace tableside::warhammer
