#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct Found : TurnEntry {
    static inline const EntryType type{"found", Text::tr("Found")};
    std::optional<int> region = optional(&region, "region", Text::tr("Region"), RegionName{table()},
                                         {.none = Text::tr("Not known"), .isShown = table().keepsGrid});
    std::optional<Seat> ousts =
        optional(&ousts, "ousts", Text::tr("It ousts"), PlayerName{table().players}, {.none = Text::tr("Nobody")});
    Town oustedTown = optional(&oustedTown, "oustedTown", Text::tr("The land had"), oneOf<Town>(townIds));
    bool hadMonument = optional(&hadMonument, "monument", Text::tr("It had a monument"), Flag());
    std::optional<Town> town = optional(&town, "town", Text::tr("It starts with"), oneOf<Town>(townIds),
                                        {.start = townIds[size_t(table().force.card.town.value_or(Town::Capital))]});
    void apply(World& world, Referee& referee) const;
};

struct Expand : TurnEntry {
    static inline const EntryType type{"expand", Text::tr("Expand")};
    LandFields land = inlined(&land, table());
    bool replaces = optional(&replaces, "replaces", Text::tr("Replaces my retired army"), Flag());
    void apply(World& world, Referee& referee) const;
};

struct Fortify : TurnEntry {
    static inline const EntryType type{"fortify", Text::tr("Fort")};
    void apply(World& world, Referee& referee) const;
};

struct BuildMonuments : TurnEntry {
    static inline const EntryType type{"build", Text::tr("Monuments")};
    int resources = required(&resources, "resources", Text::tr("Resource lands"), Number{0, 40});
    std::optional<int> sites = optional(&sites, "sites", Text::tr("Free sites, if too few"), Number{0, 40});
    void apply(World& world, Referee& referee) const;
};

void requireTurn(const World& world, const TurnEntry& entry, Referee& referee);
void requireExpanding(World& world, const TurnEntry& entry, Referee& referee);
void spendArmy(World& world, Referee& referee);
// Takes one structure off the land, and says which.
Text reduce(Land& land);
void stopExpanding(World& world, Referee& referee);
int monumentsDue(const World& world, int resources);
// Without the grid, any army that is left on the card may have been placed unseen.
std::optional<int> mostResources(const World& world);
// Returns the lands that could take a monument, where the grid tells.
std::optional<int> mostSites(const World& world);

QList<Prompt> turnPrompts(const World& world);
// Says who is being played, and with what.
Text forceText(const Force& force);

} // namespace tableside::history
