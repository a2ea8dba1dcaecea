#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

struct AdjustFaction : Adjustment<AdjustFaction, Entry> {
    // Those from Hexes to Stations follow from the map, where one is kept.
    enum class What { Nn, Actions, Artifacts, Paradoxes, Hexes, Ports, Tokens, Bases, Colonies, Stations, Score };
    static OneOf parts();

    static constexpr auto takes = adjustsPlayer;
    static QList<Prompt> variants(const Universe& universe);
    Seat player = required(&player, "player", Text::tr("Player"), anyPlayer(table()));
    What what = partSet(&what);
    int value = required(&value, "value", title(), Number{0, 99'999});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Universe& universe, Referee& referee) const;
};

struct AdjustUniverse : Adjustment<AdjustUniverse, Entry> {
    enum class What { Round, Phase, Order, Wormhole };
    static OneOf parts();
    static OneOf phasesOfRound();
    static constexpr auto takes = adjustsGame;
    static QList<Prompt> variants(const Universe& universe);

    QString target = gameAsTarget(&target);
    What what = partSet(&what);
    int round = valueFor(What::Round, &round, Number{1, 999}, {.start = table().round});
    int phase = valueFor(What::Phase, &phase, phasesOfRound());
    Seats order = valueFor(What::Order, &order, Ranking{table().players, table().order});
    QList<int> ends = valueFor(
        What::Wormhole, &ends,
        ListOf{Picked<Number>{{1, table().board.hexes()}, numberOptions(1, table().board.hexes())}, 2, 2, 2, true});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Universe& universe, Referee& referee) const;
};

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
    static inline const EntryType type{"adjust", Text::tr("A segment")};
    static bool isOffered(const Universe& universe) { return universe.keepsMap; }
    Place place = required(&place, "target", Text::tr("Segment"), PlaceName{table().board});
    int what = required(&what, "field", {}, OneOf{{{"segment"}}}, {.isFixed = true});
    std::optional<SegmentContents> contents = required(&contents, "value", {}, ObjectOf<SegmentContents>{table()});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Universe& universe, Referee& referee) const;
};

// Says who holds a segment and what is on it.
Text contentsOf(const Universe& universe, Place place);
// The entry that sets a segment to what it is now, for a player to change.
QJsonObject segmentAdjustment(const Universe& universe, Place place);
Prompt wormholePrompt(const Universe& universe);

} // namespace tableside::neutronium
