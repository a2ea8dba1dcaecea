#include "rules/warhammer/battle/losses.h"

#include "rules/warhammer/battle/setup.h"
#include "rules/warhammer/battle/transports.h"

namespace tableside::warhammer {
namespace {

void oweDeadlyDemise(Battle& battle, const Piece& piece, const Squad& before)
{
    int lastUnit = -1;
    for (int index = 0; index < before.lines().size(); ++index) {
        const Squad::Line& line = before.lines()[index];
        const int died = line.alive - piece.squad.lines()[index].alive;
        const Ability* demise = died > 0 ? before.unit(line.unit).ability("Deadly Demise") : nullptr;
        if (!demise || !(battle.isOfFirstRelease() || before.bearersOf(line.unit, *demise).contains(index)))
            continue;
        // The models of one unit that die together roll together.
        if (std::exchange(lastUnit, line.unit) == line.unit && !battle.isOfFirstRelease())
            battle.pendingRolls.back().dice += died;
        else
            battle.pendingRolls << PendingRoll{PendingRoll::Kind::DeadlyDemise, piece.id, died, index};
    }
}

// Two leaders of one name must be told apart once they stand alone.
void nameSurvivors(Battle& battle, Piece& piece)
{
    if (battle.isOfFirstRelease() || !piece.isAlive() ||
        piece.squad.livingUnits().contains(piece.squad.units().front()))
        return;
    for (const int unit : piece.squad.livingUnits())
        piece.leaderIds[unit] = idOf(battle, piece.owner, unit);
}

void rememberLosses(Piece& piece, const Squad& before)
{
    if (piece.squad.woundsLeft() != before.woundsLeft())
        piece.lastLosses.clear();
    for (const int index : before.allocationOrder()) {
        const Squad::Line& line = before.lines()[index];
        for (int died = 0; died < line.alive - piece.squad.lines()[index].alive; ++died)
            piece.lastLosses << Loss{index, died == 0 ? line.woundsLost : 0};
    }
}

// Returns whether the same attacks would have killed a model of either line.
bool dieAlike(const Squad::Line& one, const Squad::Line& other)
{
    const auto defence = [](const Squad::Line& line) {
        return std::tie(line.isLeader, line.wounds, line.profile.save, line.profile.invulnerable,
                        line.profile.feelNoPain);
    };
    return defence(one) == defence(other);
}

// In 10th each part of an attached unit counts as destroyed by itself.
void announceDestroyed(const Battle& battle, const Piece& piece, const Squad& before, Referee& referee)
{
    const int guard = before.units().front();
    for (const int unit : battle.edition.staysAttached ? QList{guard} : before.livingUnits()) {
        if (!piece.isAlive() || (!battle.edition.staysAttached && !piece.squad.livingUnits().contains(unit)))
            referee.note(Text::tr("%1 is destroyed.").with(piece.nameOfPart(unit)));
    }
}

} // namespace

Number lineNumber(const Battle& battle, const QString& unit)
{
    const Piece* piece = battle.find(unit);
    return {1, piece ? int(piece->squad.lines().size()) : 99};
}

void disengage(Battle& battle, Piece& piece)
{
    for (const QString& enemy : std::exchange(piece.engagedWith, {}))
        battle.piece(enemy).engagedWith.removeAll(piece.id);
}

void settleLosses(Battle& battle, Piece& piece, const Squad& before, Referee& referee)
{
    piece.woundsTaken += std::max(0, before.woundsLeft() - piece.squad.woundsLeft());
    if (before.models() == 0)
        return;
    rememberLosses(piece, before);
    nameSurvivors(battle, piece);
    announceDestroyed(battle, piece, before, referee);
    if (piece.is(Status::Reserve) || !piece.transport.isEmpty()) {
        if (!piece.isAlive())
            wipeOut(battle, piece);
        return;
    }
    if (!battle.edition.demiseHitsPassengers)
        oweDeadlyDemise(battle, piece, before);
    if (!piece.isAlive()) {
        for (const Piece* passenger : battle.passengersOf(piece))
            bailOut(battle, battle.piece(passenger->id));
        wipeOut(battle, piece);
    }
    if (battle.edition.demiseHitsPassengers)
        oweDeadlyDemise(battle, piece, before);
}

// Nothing explodes, and any passengers still inside go with it.
void wipeOut(Battle& battle, Piece& piece)
{
    piece.squad.takeWounds(piece.squad.woundsLeft());
    piece.transport.clear();
    piece.inRange.clear();
    piece.hazardsHeld = 0;
    disengage(battle, piece);
    battle.pendingRolls.removeIf(
        [&](const PendingRoll& owed) { return owed.unit == piece.id && owed.kind != PendingRoll::Kind::DeadlyDemise; });
    for (const Piece* passenger : battle.passengersOf(piece))
        wipeOut(battle, battle.piece(passenger->id));
}

// In 10th a destroyed bodyguard or leader is a unit of its own, which no healing brings back.
Squad healed(const Battle& battle, Squad squad, int wounds)
{
    squad.restoreWounds(wounds, battle.edition.staysAttached || battle.isOfFirstRelease());
    return squad;
}

void LoseWounds::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    const int index = line.value_or(0) - 1;
    const Squad before = piece.squad;
    const QString name = piece.name();
    if (count < 0)
        piece.squad = healed(battle, piece.squad, -count);
    else
        piece.squad.takeWounds(count, index >= 0 ? QList{index} : before.allocationOrder());
    const int lost = before.woundsLeft() - piece.squad.woundsLeft();
    if (lost == 0)
        throw Refusal(
            (count < 0 ? Text::tr("%1 has lost no wounds.") : Text::tr("%1 has no such wound to lose.")).with(name));
    referee.say((lost > 0 ? Text::tr("%1 loses %n wound(s)", "", lost) : Text::tr("%1 regains %n wound(s)", "", -lost))
                    .with(name));
    settleLosses(battle, piece, before, referee);
}

int lossReplacedBy(const Piece& piece, int line)
{
    const QList<Squad::Line>& lines = piece.squad.lines();
    for (int index = int(piece.lastLosses.size()) - 1; index >= 0 && lines[line].alive > 0; --index) {
        const Loss& loss = piece.lastLosses[index];
        const bool areUnhurt = loss.woundsLost == 0 && lines[line].woundsLost == 0;
        if (loss.line != line && (loss.isAnyModel || (areUnhurt && dieAlike(lines[loss.line], lines[line]))))
            return index;
    }
    return -1;
}

void LoseInstead::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    const int index = line - 1;
    const int replaced = lossReplacedBy(piece, index);
    if (replaced < 0)
        throw Refusal(Text::tr("This model cannot take the place of one that %1 has just lost.").with(piece.id));
    QList<Loss> others = piece.lastLosses;
    const Loss spared = others.takeAt(replaced);
    piece.woundsTaken -= piece.squad.lines()[spared.line].wounds - spared.woundsLost;
    piece.squad.regainModel(spared.line, spared.woundsLost);
    const Squad before = piece.squad;
    piece.squad.woundOneModel(index, largestCharacteristic);
    referee.say(Text::tr("%1 loses another model instead: %2").with(piece.id, before.lines()[index].profile.name));
    settleLosses(battle, piece, before, referee);
    piece.lastLosses = others;
}

void updateStrength(Battle& battle, Referee& referee)
{
    std::array<double, 2> points{};
    for (const Piece& piece : std::as_const(battle.pieces))
        points[piece.owner] += !battle.isOfFirstRelease() ? piece.squad.pointsLeft()
                                                          : double(piece.squad.points()) * piece.squad.woundsLeft() /
                                                                piece.squad.startingWounds();
    for (const Seat seat : battle.players.seats())
        referee.set(seat, "army", battle.sides[seat].strength, int(std::lround(std::clamp(points[seat], 0.0, 1e6))),
                    referee.summary().isEmpty() ? Text::tr("At the start") : referee.summary());
}

} // namespace tableside::warhammer
