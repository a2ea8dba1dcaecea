#include "rules/neutronium/goals.h"

namespace tableside::neutronium {
namespace {

constexpr int firstUniverseNn = 30;
constexpr int megaStructureNn = 400;
constexpr int megaStructureStations = 4;

Text goalText(const Universe& universe, Seat seat, Goal goal)
{
    return goal == Goal::FirstUniverse
               ? Text::tr("%1 has reached the book’s goal of %2 Nn.").with(universe.name(seat), firstUniverseNn)
               : Text::tr(
                     "%1 has the Nn and stations for the book’s Mega-Structure, which also needs sectors D, E and F.")
                     .with(universe.name(seat));
}

} // namespace

// No source says which universe is the book's level 5, so the Mega-Structure is watched for in all.
QList<Goal> goalsReached(const Universe& universe)
{
    QList<Goal> goals;
    for (const Faction& faction : universe.factions) {
        if (faction.nn >= megaStructureNn && faction[Piece::Station] >= megaStructureStations)
            goals << Goal::MegaStructure;
        else
            goals << (universe.number == 1 && faction.nn >= firstUniverseNn ? Goal::FirstUniverse : Goal::None);
    }
    return goals;
}

void noteNewGoals(const Universe& universe, const QList<Goal>& before, Referee& referee)
{
    const QList<Goal> now = goalsReached(universe);
    if (universe.phase >= Phase::Ending)
        return;
    bool isAnyNew = false;
    for (const Seat seat : universe.players.seats()) {
        if (now[seat] > before[seat]) {
            referee.note(goalText(universe, seat, now[seat]));
            isAnyNew = true;
        }
    }
    if (isAnyNew)
        referee.note(Text::tr("If you play to that, name the winner under Adjust ▸ Ending."));
}

Texts goalNotes(const Universe& universe)
{
    const QList<Goal> goals = goalsReached(universe);
    Texts notes;
    for (const Seat seat : universe.order) {
        if (goals[seat] != Goal::None)
            notes << goalText(universe, seat, goals[seat]);
    }
    return notes;
}

Texts goalsChecklist(const Universe& universe)
{
    Texts lines;
    if (universe.number == 1)
        lines << Text::tr("The book’s goal here is %1 Nn. Tableside says when it is reached.").with(firstUniverseNn);
    if (universe.board.isLarge())
        lines << Text::tr("The territories form sectors A–F, which the table keeps track of. In the book, the "
                          "Mega-Structure wins at level 5: %1 Nn, %2 stations and sectors D, E and F.")
                     .with(megaStructureNn, megaStructureStations);
    return lines;
}

} // namespace tableside::neutronium
