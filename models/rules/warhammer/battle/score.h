#pragma once

#include "rules/core/standings.h"
#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

enum class ScoreKind { Primary, Secondary, FirstFixed, SecondFixed, Painted };
inline constexpr std::array scoreKindIds{"primary", "secondary", "fixed-1", "fixed-2", "painted"};
Text nameOf(ScoreKind kind);

struct Score : PlayerEntry {
    static inline const EntryType type{"score", Text::tr("Score")};
    bool isTimeForPrimary() const
    {
        return table().mission.kind == Mission::Kind::Matched && table().phase == Phase::Command;
    }
    ScoreKind kind = defaulted(&kind, "kind", Text::tr("For"), oneOf<ScoreKind>(scoreKindIds), {},
                               {.start = scoreKindIds[isTimeForPrimary() ? 0 : 1]});
    int points = required(&points, "points", Text::tr("VP"), Number{0, 999});
    int round = defaulted(&round, "round", Text::tr("Round"), Number{1, lastRound, table().round}, table().round,
                          {.isShown = table().round > 1});
    void apply(Battle& battle, Referee& referee) const;
};

struct FinalPoints : Fields<> {
    int primary = required(&primary, "primary", Text::tr("Primary"), Number{0, 999}, blank);
    int secondary = required(&secondary, "secondary", Text::tr("Secondary"), Number{0, 999}, blank);
    int painted = defaulted(&painted, "painted", Text::tr("Painted army"), Number{0, 999});
};

// Only the caps on the whole battle apply, since these totals do not say in which round they were scored.
struct ScoreTotals : Entry {
    static inline const EntryType type = tallyType();
    static bool isOffered(const Battle& battle) { return battle.mission.isMatched(); }

    QMap<Seat, FinalPoints> points = required(&points, "players", {}, startingNumbers<FinalPoints>(table().players));

    void apply(Battle& battle, Referee& referee) const;
};

struct Concede : PlayerEntry {
    static inline const EntryType type{"concede", Text::tr("Concede")};
    void apply(Battle& battle, Referee& referee) const;
};

// How many of these points the mission's caps leave a player in this round.
int pointsWithinCaps(const Battle& battle, Seat player, ScoreKind kind, int points);
// Returns the points that the caps have left.
int addPoints(Battle& battle, Seat player, ScoreKind kind, int round, int points, const Text& reason, Referee& referee);
// What the active player scores for markers if this phase ends now.
int pointsDue(const Battle& battle);
void scoreMarkers(Battle& battle, Referee& referee);
void endIfTabled(Battle& battle, Referee& referee);
// Says what the players must score by hand before this phase ends.
Text scoreReminder(const Battle& battle);
// Each player's points by round.
Statement scorePad(const Battle& battle);
Prompt scorePrompt(const Battle& battle);
Standings battleStandings(const Battle& battle);

} // namespace tableside::warhammer
