#pragma once

#include "rules/core/standings.h"
#include "rules/history/tokens.h"

namespace tableside::history {

// A form offers the regions that have a token, each starting on the standing last given.
struct LevelsByRegion : MapOf<RegionName, OneOf> {
    Field field() const;
};

// Without the grid, a score may bring the player's whole position with it.
struct Score : TurnEntry {
    static inline const EntryType type{"score", Text::tr("Score")};
    Hints asCounted(Structure kind) const
    {
        return {.start = table().realms[table().player].structures[size_t(kind)], .isShown = !table().keepsGrid};
    }
    QMap<int, int> levels = optional(&levels, "standings", {}, LevelsByRegion{{{table()}, oneOf<Level>(levelIds)}},
                                     {.isShown = !table().keepsGrid && hasAnyToken(table())});
    std::optional<int> capitals =
        optional(&capitals, "capitals", nameOf(Structure::Capital), Number{0, 999}, asCounted(Structure::Capital));
    std::optional<int> cities =
        optional(&cities, "cities", nameOf(Structure::City), Number{0, 999}, asCounted(Structure::City));
    std::optional<int> monuments =
        optional(&monuments, "monuments", nameOf(Structure::Monument), Number{0, 999}, asCounted(Structure::Monument));
    int extra = optional(&extra, "extra", Text::tr("Other points"), Number{-99, 999});
    std::optional<bool> goesDown = optional(&goesDown, "direction", Text::tr("If the score is taken"),
                                            OneOf{{{"up", Text::tr("Up")}, {"down", Text::tr("Down")}}});
    void apply(World& world, Referee& referee) const;
};

// The score track is all that the board shows of the score.
struct Tally : Entry {
    static inline const EntryType type = tallyType();
    struct Track : Fields<> {
        int score = required(&score, "score", Text::tr("On the score track"), Number{0, 999}, blank);
    };

    QMap<Seat, Track> tracks = required(&tracks, "players", {}, startingNumbers<Track>(table().players));

    void apply(World& world, Referee& referee) const;
};

Level levelOf(const World& world, Seat seat, int region);
int regionPoints(const World& world, Seat seat, int region);
int structurePoints(const World& world, Seat seat, Structure kind);
// What one more army would add: in an empty land, and by ousting the rival whose loss helps most.
std::pair<int, std::optional<int>> worthOfOneMore(const World& world, Seat seat, int region);
bool isScoreTaken(const World& world, Seat seat, int score);
void addPoints(World& world, Seat seat, Source source, int points, const Text& reason, Referee& referee);
Prompt scorePrompt(const World& world);
Standings standingsOf(const World& world);

} // namespace tableside::history
