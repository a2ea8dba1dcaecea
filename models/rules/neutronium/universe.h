#pragma once

#include "rules/core/referee.h"
#include "rules/neutronium/progress.h"
#include "rules/neutronium/settings.h"

#include <QSet>

namespace tableside::neutronium {

enum class Phase { Place, Actions, Tribute, Income, Ending, Finished };
inline constexpr std::array phaseIds{"place", "actions", "tribute", "income", "ending", "finished"};
Text nameOf(Phase phase);

enum class Variant { None, Terrain, Momentum };

// What an action can leave a player free to decline.
enum class Offer { Card, FollowUp, Tribute };

inline constexpr int largeBoardFrom = 6;

struct Faction {
    Race race = Race::Iit;
    int nn = 0;
    int actionsLeft = 0;
    int territories = 0;
    int income = 0;
    std::array<int, pieceIds.size()> pieces{}; // on the board
    int newColonies = 0;                       // built in this round, where no map says at which base
    int artifacts = 0;
    int paradoxes = 0;
    int lateNn = 0; // from the last Paradox X, where that comes too late for the win
    QList<std::pair<Text, int>> bonuses;

    bool isWipedOut() const { return (*this)[Piece::Base] == 0 && (*this)[Piece::Token] == 0; }
    int& operator[](Piece piece) { return pieces[size_t(piece)]; }
    int operator[](Piece piece) const { return pieces[size_t(piece)]; }
};

struct Combat {
    Segment held; // as it stands, or as it was described where no map is kept
    Place place = nowhere;
    Place from = nowhere;
    int tokens = 1; // committed, and off the map until it is settled
    bool isFollowUp = false;

    Seat defender() const { return held.holder.value_or(0); }
};

// Everything that is tracked of one universe.
struct Universe {
    Players players;
    Settings settings;
    int number = 1;
    Variant variant = Variant::None;
    bool keepsMap = true;
    Board board{false};
    std::vector<Faction> factions;
    QMap<int, QString> notes; // by universe
    Campaign campaign;        // as the setup gave it
    Texts carried;            // who brought how much Nn into this universe

    int round = 1;
    Phase phase = Phase::Actions;
    Seats order;
    Seats due;
    std::optional<Combat> combat;
    int spareTokens = 0; // that may follow up
    Place spareAt = nowhere;
    QList<Place> followedUp; // Each of these has had its spare token.
    Place toReveal = nowhere;
    bool mustDraw = false;
    std::optional<Seat> tributeOwedTo;        // for entering their territory
    QSet<std::pair<Seat, Seat>> tributesPaid; // this round: by whom, to whom
    std::optional<Seat> lastBeaten;           // in this turn
    bool hasActed = false;
    int artifactsDrawn = 0;
    std::optional<Seat> discoverer;
    std::optional<Seat> winner; // as named by the table, whatever the score

    const QString& name(Seat seat) const { return players.name(seat); }
    Seat player() const { return due.value(0, order.front()); }
    bool isBusy() const { return combat || spareTokens > 0 || toReveal != nowhere || mustDraw || tributeOwedTo; }
    bool hasBudget() const { return settings.actions > 0; }
    bool canSpend(int actions) const { return !hasBudget() || factions[player()].actionsLeft >= actions; }
    bool rollsDice() const { return settings.combat == u"dice"; }
    bool hasPorts() const { return number >= settings.portsFrom; }
    bool hasWormhole() const { return number >= settings.wormholeFrom; }
    std::optional<Seat> ownerOf(int hex) const { return board.ownerOf(hex, settings.control == u"all"); }
};

} // namespace tableside::neutronium
