#pragma once

#include "rules/core/types.h"
#include "rules/warhammer/effects/effect.h"
#include "rules/warhammer/phase.h"

namespace tableside::warhammer {

// Something that the board can count, from one player's side. Their home is the marker at their end of the row.
enum class Tally { None, Markers, OtherMarkers, Home, EnemyHome, Majority, NewMarkers, Destroyed, OutKilled };

// One way in which a card scores.
struct Award : Fields<> {
    enum class When { Command, TurnEnd, BattleEnd };
    enum class Mode { Either, Fixed, Tactical };

    static const OneOf& moments();
    static const OneOf& modes();
    static const OneOf& tallies();

    QString label = optional(&label, "for", Text::tr("For"), Words{200});
    int points = required(&points, "points", Text::tr("VP"), Number{0, 100}, {.start = 5});
    bool isForEach = optional(&isForEach, "each", Text::tr("For each"), Flag());
    When when = defaulted(&when, "when", Text::tr("When"), moments(), When::TurnEnd);
    Turn turn = defaulted(&turn, "turn", Text::tr("Whose turn"), Effect::turns(), Turn::Own);
    int fromRound =
        defaulted(&fromRound, "from", Text::tr("From round"), Picked<Number>{{1, 5}, numberOptions(1, 5)}, 1);
    int toRound = defaulted(&toRound, "to", Text::tr("To round"), Picked<Number>{{1, 5}, numberOptions(1, 5)}, 5);
    // For each of these caps, 0 is none.
    int most = optional(&most, "most", Text::tr("At most, each time"), Number{0, 100});
    int mostInAll = optional(&mostInAll, "mostInAll", Text::tr("At most, in all"), Number{0, 100});
    // Of a card's awards that have the same tier group, only one scores at a time.
    int tiers = optional(&tiers, "tiers", Text::tr("Only one of group"),
                         Picked<Number>{{0, 99}, {{0, Text::tr("None")}, {1, 1}, {2, 2}, {3, 3}}});
    Mode mode = optional(&mode, "mode", Text::tr("Secondaries"), modes());
    // An award for each is suggested as often as the board counts. Any other is suggested if it counts `atLeast`.
    Tally tally = optional(&tally, "counts", Text::tr("The board counts"), tallies());
    int atLeast = defaulted(&atLeast, "atLeast", Text::tr("At least"), Number{1, 9}, 1);
    Tally alsoNeeds = optional(&alsoNeeds, "alsoNeeds", Text::tr("Only if"), tallies());
};

struct MissionCard : Fields<> {
    enum class WhenDrawn { Keep, Replace, Reshuffle };

    QString name = required(&name, "name", Text::tr("Name"), Words{100});
    bool isPrimary = optional(&isPrimary, "primary", Text::tr("Primary"), Flag());
    bool mayBeFixed = optional(&mayBeFixed, "fixed", Text::tr("May be Fixed"), Flag());
    QString text = optional(&text, "text", Text::tr("Text"), Paragraph{4000});
    int roundCap = optional(&roundCap, "roundCap", Text::tr("At most, a round"), Number{0, 100});
    int cap = optional(&cap, "cap", Text::tr("At most, in all"), Number{0, 100});
    // The card's text says in which case the player may do so.
    WhenDrawn whenDrawn = optional(&whenDrawn, "whenDrawn", Text::tr("When drawn"),
                                   OneOf{{{"keep", Text::tr("Keep it")},
                                          {"replace", Text::tr("Discard and draw")},
                                          {"reshuffle", Text::tr("Shuffle back and draw")}}});
    QList<Award> awards = defaulted(&awards, "awards", Text::tr("Awards"), ListOf{ObjectOf<Award>(), 20});
};

// The primary that a player has, by their own force disposition and their opponent's.
struct MissionMatchup : Fields<> {
    QString own = required(&own, "own", {}, Words{100});
    QString opposing = required(&opposing, "opposing", {}, Words{100});
    QString primary = required(&primary, "primary", {}, Words{100});
};

// The primaries and secondary cards of one way of playing. The manual's page on missions describes its file.
struct MissionPack : Fields<> {
    static constexpr auto formatName = "tableside-missions";

    // Refuses another format, a newer version, and cards or match-ups that do not fit together.
    static MissionPack read(const Reader& fields);

    QString format = defaulted(&format, "format", {}, Words(), formatName);
    int version = defaulted(&version, "version", {}, Number{1, 9999}, 1);
    QString name = required(&name, "name", Text::tr("Name"), Words{100});
    QString credit = optional(&credit, "credit", Text::tr("Credit"), Paragraph{1000});
    int edition =
        optional(&edition, "edition", Text::tr("Edition"),
                 Picked<Number>{{0, 11}, {{0, Text::tr("Either")}, {10, Text::tr("10th")}, {11, Text::tr("11th")}}});
    // Otherwise a player draws until they hold two.
    bool drawsTwo = optional(&drawsTwo, "drawsTwo", Text::tr("Draw two cards a turn, not up to two"), Flag());
    QList<MissionCard> cards = defaulted(&cards, "cards", {}, ListOf{ObjectOf<MissionCard>(), 200});
    QList<MissionMatchup> matchups = optional(&matchups, "matchups", {}, ListOf{ObjectOf<MissionMatchup>(), 400});

    // Returns the card's place, or −1.
    int find(const QString& card) const;
    QList<int> placesOf(bool arePrimary) const;
    QStringList dispositions() const;
};

} // namespace tableside::warhammer
