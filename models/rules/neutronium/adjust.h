#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

struct AdjustFaction : Entry {
    // Those from Hexes to Stations follow from the map, where one is kept.
    enum class What { Nn, Actions, Artifacts, Paradoxes, Hexes, Ports, Tokens, Bases, Colonies, Stations, Score };
    static OneOf parts();

    static constexpr auto type = "adjust";
    static constexpr auto takes = adjustsPlayer;
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const Universe& universe);
    Seat player = required(&player, "player", Text::tr("Player"), anyPlayer(table()));
    What what = required(&what, "field", {}, parts(), {.isFixed = true});
    int value = required(&value, "value", title(), Number{0, 99'999});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Universe& universe, const AdjustFaction& entry, Referee& referee);

struct AdjustUniverse : Entry {
    enum class What { Round, Phase, Order, Wormhole };
    static OneOf parts();
    static OneOf phasesOfRound();

    static constexpr auto type = "adjust";
    static constexpr auto takes = adjustsGame;
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const Universe& universe);
    QString target = defaulted(&target, "target", {}, Words(), "game", {.isFixed = true});
    What what = required(&what, "field", {}, parts(), {.isFixed = true});
    int round = what == What::Round ? required(&round, "value", title(), Number{1, 999}, {.start = table().round}) : 0;
    int phase = what == What::Phase ? required(&phase, "value", title(), phasesOfRound()) : 0;
    Seats order =
        what == What::Order ? required(&order, "value", title(), Ranking{table().players, table().order}) : Seats();
    QList<int> ends =
        what == What::Wormhole
            ? required(&ends, "value", title(),
                       ListOf{Picked<Number>{{1, table().board.hexes()}, numberOptions(1, table().board.hexes())}, 2, 2,
                              2, true})
            : QList<int>();
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Universe& universe, const AdjustUniverse& entry, Referee& referee);

struct SegmentContents : Entry {
    std::optional<Seat> holder =
        optional(&holder, "holder", Text::tr("Holder"), anyPlayer(table()), {.none = Text::tr("Nobody")});
    int tokens = optional(&tokens, "tokens", Text::tr("Tokens"), Number{0, 24, 9});
    std::optional<Segment::Ground> ground =
        optional(&ground, "ground", Text::tr("Ground"), oneOf<Segment::Ground>(groundIds));
    bool hasBase = optional(&hasBase, "base", nameOf(Piece::Base), Flag());
    bool hasStation = optional(&hasStation, "station", nameOf(Piece::Station), Flag());
    bool hasPort = optional(&hasPort, "port", nameOf(Piece::Port), Flag());
    int colonies = optional(&colonies, "colonies", Text::tr("Colonies"), Number{0, 3});
};

struct AdjustSegment : Entry {
    static constexpr auto type = "adjust";
    static Text title() { return Text::tr("A segment"); }
    static bool isOffered(const Universe& universe) { return universe.keepsMap; }
    Place place = required(&place, "target", Text::tr("Segment"), PlaceName{table().board});
    int what = required(&what, "field", {}, OneOf{{{"segment"}}}, {.isFixed = true});
    std::optional<SegmentContents> contents = required(&contents, "value", {}, ObjectOf<SegmentContents>{table()});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Universe& universe, const AdjustSegment& entry, Referee& referee);

// Says who holds a segment and what is on it.
Text contentsOf(const Universe& universe, Place place);
// The entry that sets a segment to what it is now, for a player to change.
QJsonObject segmentAdjustment(const Universe& universe, Place place);
Prompt wormholePrompt(const Universe& universe);

} // namespace tableside::neutronium
