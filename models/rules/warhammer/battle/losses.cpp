#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

bool hasFeelNoPain(const Squad::Line& line)
{
    return line.profile.feelNoPain.value_or(impossible) < impossible;
}

void bailOut(Battle& battle, const Piece& wreck)
{
    for (Piece& piece : battle.pieces) {
        if (piece.transport != wreck.id || !piece.isAlive())
            continue;
        piece.transport.clear();
        for (const Status status :
             {Status::Shocked, Status::Moved, Status::SetUp, Status::Disembarked, Status::CannotCharge})
            piece.set(status);
        battle.duties << Duty{Duty::Kind::Bailout, piece.id, piece.squad.models()};
    }
}

void oweDeadlyDemise(Battle& battle, const Piece& piece, const Squad& before)
{
    for (int index = 0; index < before.lines().size(); ++index) {
        const Squad::Line& line = before.lines()[index];
        const int died = line.alive - piece.squad.lines()[index].alive;
        if (died > 0 && before.unit(line.unit).ability("Deadly Demise"))
            battle.duties << Duty{Duty::Kind::DeadlyDemise, piece.id, died, index};
    }
}

} // namespace

bool isBelowHalf(const Piece& piece, const Edition& edition, bool orAtHalf)
{
    const Squad& squad = piece.squad;
    const QList<int> counted = edition.staysAttached ? squad.units() : squad.livingUnits();
    int models = 0;
    int wounds = 0;
    for (const Squad::Line& line : squad.lines()) {
        if (counted.contains(line.unit)) {
            models += line.loadout.models;
            wounds += line.loadout.models * line.wounds;
        }
    }
    const auto [left, whole] = models == 1 ? std::pair(squad.woundsLeft(), wounds) : std::pair(squad.models(), models);
    return 2 * left < whole + (orAtHalf ? 1 : 0);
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
    if (piece.isAlive() && !battle.edition.staysAttached) {
        for (const int unit : before.livingUnits()) {
            if (!piece.squad.livingUnits().contains(unit))
                referee.note(Text::tr("%1 is destroyed.").with(before.unit(unit).name));
        }
    }
    if (!piece.isAlive()) {
        referee.note(Text::tr("%1 is destroyed.").with(piece.id));
        disengage(battle, piece);
        battle.duties.removeIf(
            [&](const Duty& duty) { return duty.unit == piece.id && duty.kind != Duty::Kind::DeadlyDemise; });
    }
    if (!battle.edition.demiseHitsPassengers)
        oweDeadlyDemise(battle, piece, before);
    if (!piece.isAlive())
        bailOut(battle, piece);
    if (battle.edition.demiseHitsPassengers)
        oweDeadlyDemise(battle, piece, before);
}

void sufferMortalWounds(Battle& battle, Piece& piece, int wounds, Referee& referee, int line)
{
    if (wounds == 0 || !piece.isAlive())
        return;
    const Squad before = piece.squad;
    const Squad::Line& struck = before.lines()[line >= 0 ? line : before.allocationOrder().front()];
    if (hasFeelNoPain(struck)) {
        battle.duties << Duty{Duty::Kind::FeelNoPain, piece.id, wounds, line};
        return;
    }
    if (line >= 0)
        piece.squad.woundOneModel(line, wounds);
    else
        piece.squad.takeWounds(wounds);
    settleLosses(battle, piece, before, referee);
}

// For a unit that never reaches the table: nothing explodes, and its passengers go with it.
void wipeOut(Battle& battle, Piece& piece, Referee& referee)
{
    piece.squad.takeWounds(piece.squad.woundsLeft());
    disengage(battle, piece);
    for (const Piece* passenger : battle.passengersOf(piece))
        wipeOut(battle, battle.piece(passenger->id), referee);
}

void applyWounds(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    const int count = entry["count"].toInt(-9999, 9999, 1);
    const int line = entry["line"].toInt(1, int(piece.squad.lines().size()), 0) - 1;
    const Squad before = piece.squad;
    if (count < 0)
        piece.squad.restoreWounds(-count);
    else
        piece.squad.takeWounds(count, line >= 0 ? QList{line} : before.allocationOrder());
    const int lost = before.woundsLeft() - piece.squad.woundsLeft();
    if (lost == 0)
        throw Refusal((count < 0 ? Text::tr("%1 has lost no wounds.") : Text::tr("%1 has no such wound to lose."))
                          .with(piece.id));
    referee.say((lost > 0 ? Text::tr("%1 loses %n wound(s)", "", lost) : Text::tr("%1 regains %n wound(s)", "", -lost))
                    .with(piece.id));
    settleLosses(battle, piece, before, referee);
}

void updateStrength(Battle& battle, Referee& referee)
{
    std::array<double, 2> points{};
    for (const Piece& piece : std::as_const(battle.pieces))
        points[piece.owner] += double(piece.squad.points()) * piece.squad.woundsLeft() / piece.squad.startingWounds();
    for (const Seat seat : battle.players.seats())
        referee.set(seat, "army", battle.sides[seat].strength, int(std::lround(std::clamp(points[seat], 0.0, 1e6))),
                    referee.summary().isEmpty() ? Text::tr("At the start") : referee.summary());
}

} // namespace tableside::warhammer
