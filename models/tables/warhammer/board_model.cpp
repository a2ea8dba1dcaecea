#include "tables/warhammer/board_model.h"

#include "rules/core/chance.h"
#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/unit_actions.h"
#include "rules/warhammer/battle/unit_words.h"

namespace tableside::warhammer {
namespace {

// A squad that has not been touched still shares its lines with its copy.
bool looksTheSame(const Piece& one, const Piece& other)
{
    return one.squad.lines().constData() == other.squad.lines().constData() && one.statuses == other.statuses &&
           one.id == other.id && one.transport == other.transport && one.isEngaged() == other.isEngaged() &&
           one.inRange == other.inRange;
}

} // namespace

Cells BoardModel::cellsOf(const Battle& battle, const Piece& piece, Pointer pointer)
{
    const Squad& squad = piece.squad;
    const Emphasis emphasis = !piece.isAlive()            ? Emphasis::Faded
                              : piece.is(Status::Shocked) ? Emphasis::Warning
                              : pointer != Pointer::None  ? Emphasis::Current
                                                          : Emphasis::None;
    int models = 0;
    for (const Squad::Line& line : squad.lines())
        models += line.loadout.models;
    const bool isAlone = models == 1 && piece.hasKnownWounds();
    const bool isLastOne = squad.models() == 1 && !isAlone && piece.hasKnownWounds();
    const QString left = isAlone ? QString("%1/%2").arg(squad.woundsLeft()).arg(squad.startingWounds())
                                 : QString("%1/%2").arg(squad.models()).arg(models);
    const Text marks = marksOf(battle, piece);
    return {{std::array{"", "▸ ", "◎ "}[size_t(pointer)] + piece.label(),
             (marks.isEmpty() ? profileLine(piece) : marks).toString(),
             {},
             emphasis,
             false,
             piece.id},
            {left,
             isAlone     ? tr("wounds")
             : isLastOne ? tr("%1 W").arg(squad.woundsLeft())
                         : tr("models"),
             {},
             emphasis,
             true,
             piece.id},
            {piece.isAlive() ? "−1" : "", {}, {}, Emphasis::None, true, piece.id, piece.isAlive() ? 0.3 : 0}};
}

void BoardModel::showArmy(const Battle& battle, Seat owner, const Piece* inHand)
{
    const QList<const Piece*> army = battle.piecesOf(owner);
    const bool isAiming = inHand && inHand->owner != owner && isReady(battle, *inHand);
    // A list that has not changed still shares its items with its copy.
    if (std::exchange(m_declarations, battle.declarations).constData() != battle.declarations.constData())
        m_shown.clear();
    m_shown.resize(army.size());
    QList<Cells> rows;
    for (const Piece* piece : army) {
        const Pointer pointer = isAiming && isLikelyTarget(battle, *inHand, *piece) ? Pointer::Target
                                : isReady(battle, *piece)                           ? Pointer::Ready
                                                                                    : Pointer::None;
        Row& row = m_shown[rows.size()];
        if (row.pointer != pointer || !looksTheSame(row.piece, *piece))
            row = {*piece, pointer, cellsOf(battle, *piece, pointer)};
        rows << row.cells;
    }
    show({battle.name(owner), tr("Left"), tr("Wound")}, rows);
}

int BoardModel::pointedOutFrom(int row) const
{
    while (row < m_shown.size() && m_shown[row].pointer == Pointer::None)
        ++row;
    return row < m_shown.size() ? row : -1;
}

ChargeModel::ChargeModel(const Edition& edition, QObject* parent)
    : GridModel(parent)
{
    QStringList headings{tr("Gap up to")};
    Cells cells{{tr("Roll"), tr("first try · re-roll")}};
    for (const ChargeChance& each : chargeChances(edition)) {
        headings << tr("%1″").arg(each.gap);
        cells << Cell{.text = QString::number(each.need) + u'+',
                      .subtitle = Text::join({percent(each.chance), percent(each.withReroll)}, "·").toString(),
                      .isNumber = true};
    }
    show(headings, {cells});
}

void DamageModel::showBattle(const Battle& battle)
{
    QList<Piece> pieces = battle.pieces;
    std::ranges::stable_sort(pieces, std::greater(), &Piece::woundsDealt);
    QList<Cells> rows;
    for (const Piece& piece : std::as_const(pieces))
        rows << Cells{{piece.label(), {}, piece.owner, piece.isAlive() ? Emphasis::None : Emphasis::Faded},
                      numberCell(piece.woundsDealt),
                      numberCell(piece.woundsTaken)};
    show({tr("Unit"), tr("Wounds dealt"), tr("Wounds taken")}, rows);
}

} // namespace tableside::warhammer
