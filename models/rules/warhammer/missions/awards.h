#pragma once

#include "rules/warhammer/missions/cards.h"

// Scoring the awards of missions and cards.
namespace tableside::warhammer {

struct ScoreAward : CardEntry {
    static inline const EntryType type{"award", Text::tr("Score a card")};

    int card = required(&card, "card", Text::tr("Card"), CardName{table()});
    int award = defaulted(&award, "award", Text::tr("Its award"), Number{1, 20, 6}, 1);
    int count = defaulted(&count, "count", Text::tr("Count"), Number{1, 99}, 1);

    void apply(Battle& battle, Referee& referee) const;
};

// The phase's actions are over, and the awards that are due come to the front.
struct BeginScoring : Entry {
    static inline const EntryType type{"scoring", Text::tr("Go to the scoring")};
    static constexpr auto isOffered = CardEntry::isOffered;

    void apply(Battle& battle, Referee& referee) const;
};

// The player's primary, and then the secondary cards that they hold.
QList<int> cardsInPlay(const Hand& hand);
// Whether the award belongs to the way in which the player has taken their secondaries.
bool isForHand(const Award& award, const Hand& hand);
// Whether this is the award's moment, scored or not. An award is counted from 0 here.
bool isDue(const Battle& battle, Seat player, int card, int award);
Text whyNotAward(const Battle& battle, Seat player, int card, int award);
// What it would score now, once every cap has cut it.
int pointsOfAward(const Battle& battle, Seat player, int card, int award, int count);
// What it has scored in this turn, if it has been scored.
std::optional<int> scoredThisTurn(const Battle& battle, Seat player, int card, int award);
bool hasAwardsDue(const Battle& battle);

} // namespace tableside::warhammer
