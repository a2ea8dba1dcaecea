#pragma once

#include "rules/neutronium/entry.h"
#include "rules/neutronium/routes.h"

namespace tableside::neutronium {

// Where the player whose turn it is has the most tokens.
Place largestStack(const Universe& universe);

struct Move : PlayerEntry {
    static inline const EntryType type{"move", Text::tr("Move")};
    static bool isOffered(const Universe& universe) { return universe.keepsMap; }
    Place from = required(&from, "from", Text::tr("From"), PlaceName{table().board},
                          {.start = placeName(largestStack(table()))});
    Place to = required(&to, "to", Text::tr("To"), PlaceName{table().board});
    int tokens = defaulted(&tokens, "tokens", Text::tr("Tokens"), tokenCount(table(), 1), 1);
    bool isShortest =
        defaulted(&isShortest, "shortest", Text::tr("By the shortest route"), Flag(), false, {.start = true});
    QList<Place> via = optional(&via, "via", Text::tr("By way of"), ListOf{PlaceName{table().board}, 60, 0, 4});
    void apply(Universe& universe, Referee& referee) const;
};

struct PlaceBase : Entry {
    static inline const EntryType type{"place", Text::tr("First base")};
    static bool isOffered(const Universe& universe) { return universe.keepsMap; }
    Seat player = required(&player, "player", Text::tr("Player"), anyPlayer(table()));
    Place segment = required(&segment, "segment", Text::tr("Segment"), PlaceName{table().board});
    void apply(Universe& universe, Referee& referee) const;
};

struct RevealTile : Entry {
    static inline const EntryType type{"tile", Text::tr("Tile")};
    static bool isOffered(const Universe& universe) { return universe.keepsMap; }
    int hex = required(&hex, "hex", Text::tr("Hex"), Number{1, table().board.hexes()});
    QList<Segment::Ground> grounds = optionalEach(&grounds, 3, [](int segment) {
        const char* letter = std::array{"a", "b", "c"}[segment];
        return std::tuple(letter, QString(letter), oneOf<Segment::Ground>(groundIds));
    });
    bool isCore = optional(&isCore, "core", Text::tr("The Alpha Core"), Flag());
    void apply(Universe& universe, Referee& referee) const;
};

// Takes tokens from the segment first, then from the rest of its hex, except the segment that they go `to`.
void liftTokens(Universe& universe, Seat seat, Place from, Place to, int tokens);
// Takes a segment and adds tokens to it. A rival's tokens and port are lost, and other buildings stay.
void occupy(Universe& universe, Seat seat, Place place, int tokens);
// The same for tokens that come `from` somewhere, and so find what is there.
void arrive(Universe& universe, Seat seat, Place from, Place to, int tokens);
QJsonObject moveEntry(const Universe& universe, Place from, const Route& route, int tokens);
Prompt placePrompt(const Universe& universe);
Prompt tilePrompt(const Universe& universe);

} // namespace tableside::neutronium
