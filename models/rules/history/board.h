#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

// It is about the player named, or else the one whose turn it is.
struct BoardEntry : Entry {
    std::optional<Seat> player = requiredIf(!table().isInTurn(), &player, "player", Text::tr("Player"),
                                            PlayerName{table().players, table().player});
};

struct Count : BoardEntry {
    static inline const EntryType type{"count"};
    Text title() const { return structure ? Text::tr("Count structures") : Text::tr("Count armies"); }
    static QList<Prompt> variants(const World& world)
    {
        return {formOf(Count{world}), formOf(Count{world, {}, Structure::Capital})};
    }
    std::optional<Structure> structure =
        optional(&structure, "structure", Text::tr("Structures"), oneOf<Structure>(structureIds), hidden);
    std::optional<int> region =
        !structure ? requiredIf(table().keepsGrid, &region, "region", Text::tr("Region"), RegionName{table()})
                   : std::nullopt;
    int value = required(&value, "value", Text::tr("Count"), Number{0, 99});
    void apply(World& world, Referee& referee) const;
};

struct SetStanding : BoardEntry {
    static inline const EntryType type{"standing", Text::tr("Standing")};
    int region = required(&region, "region", Text::tr("Region"), RegionName{table()});
    Level level = required(&level, "level", type.title, oneOf<Level>(levelIds));
    void apply(World& world, Referee& referee) const;
};

// Tells the table if the grid is kept and the entry names no region.
Land landOf(const World& world, const LandFields& given, Referee& referee);
// Notes a breach if the grid shows that the player has no such land.
void checkHolds(const World& world, Seat seat, const Land& land, Referee& referee);
void checkSupply(const World& world, Seat seat, int more, Referee& referee);
// Both stop at 0, since a count may be behind the table.
void addArmies(World& world, Seat seat, int region, int count, const Text& reason, Referee& referee);
void addStructures(World& world, Seat seat, const Land& land, int sign, const Text& reason, Referee& referee);
// Whether naming the region says all there is about founding in it, or about entering an empty land of it.
bool isPlainLand(const World& world, int region);

} // namespace tableside::history
