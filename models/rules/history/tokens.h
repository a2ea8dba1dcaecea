#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

// The suggested names that no region has yet.
QList<Option> newRegions(const World& world);

// A number that is left out keeps its value, and three zeros are no token.
struct SetRegion : Entry {
    static inline const EntryType type{"region", Text::tr("A region’s token")};
    int region = required(&region, "region", Text::tr("Region"), RegionName{table()});
    std::optional<int> presence = optional(&presence, "presence", nameOf(Level::Presence), Number{0, 99}, {.start = 0});
    std::optional<int> dominance =
        optional(&dominance, "dominance", nameOf(Level::Dominance), Number{0, 99}, {.start = 0});
    std::optional<int> supremacy =
        optional(&supremacy, "supremacy", nameOf(Level::Supremacy), Number{0, 99}, {.start = 0});
    std::optional<QString> name = optional(&name, "name", Text::tr("Name"), Suggested{{}, newRegions(table())});
    void apply(World& world, Referee& referee) const;
};

std::optional<Token> tokenOf(const World& world, int region);
bool hasAnyToken(const World& world);
void closeTokens(World& world, Referee& referee);
Prompt regionsPrompt(const World& world);

// The first region in which the player whose turn it is has armies, and whose token has yet to be asked for.
std::optional<int> regionToAskAbout(const World& world);
Prompt tokenPrompt(const World& world, int region);
Prompt newRegionPrompt(const World& world);

} // namespace tableside::history
