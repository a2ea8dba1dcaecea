#pragma once

#include "rules/warhammer/battle/entry.h"

// Choosing missions, and drawing and discarding secondary cards.
namespace tableside::warhammer {

// Refuses a battle that has no mission pack.
const MissionPack& packOf(const Battle& battle);

// A card of the battle's pack, by its name in any letter case.
struct CardName {
    const Battle& battle;
    std::optional<bool> isPrimary;

    int read(const Value& name) const;
    QJsonValue write(int place) const;
    Field field() const;
};

struct CardEntry : PlayerEntry {
    static bool isOffered(const Battle& battle) { return battle.mission.pack != nullptr; }
};

struct ChooseMission : CardEntry {
    static inline const EntryType type{"mission", Text::tr("Primary mission")};
    OneOf dispositions() const;

    // The dispositions give both primaries once both are known.
    std::optional<int> disposition =
        optional(&disposition, "disposition", Text::tr("Force disposition"), dispositions(),
                 {.none = Text::tr("None"), .isShown = !dispositions().options.isEmpty()});
    std::optional<int> primary =
        optional(&primary, "primary", Text::tr("Primary"), CardName{table(), true}, {.none = Text::tr("None")});

    void apply(Battle& battle, Referee& referee) const;
};

struct ChooseSecondaries : CardEntry {
    static inline const EntryType type{"secondaries", Text::tr("Fixed or Tactical")};

    // With none, the player draws Tactical cards.
    QList<int> fixed =
        optional(&fixed, "fixed", Text::tr("Fixed cards"), ListOf<CardName>{CardName{table(), false}, 2, 0, {}, true});

    void apply(Battle& battle, Referee& referee) const;
};

struct DrawCards : CardEntry {
    static inline const EntryType type{"draw", Text::tr("Draw cards")};

    // With none, the player draws no more this turn.
    QList<int> cards =
        defaulted(&cards, "cards", Text::tr("Cards"), ListOf<CardName>{CardName{table(), false}, 10, 0, 2, true});

    void apply(Battle& battle, Referee& referee) const;
};

struct DiscardCard : CardEntry {
    static inline const EntryType type{"discard", Text::tr("Discard a card")};
    enum class How { ForCommandPoint, NewOrders, Replace, Reshuffle };
    static const OneOf& ways();

    int card = required(&card, "card", Text::tr("Card"), CardName{table(), false});
    How how = defaulted(&how, "how", Text::tr("For"), ways());

    void apply(Battle& battle, Referee& referee) const;
};

// Lists the secondary cards that the player has neither held nor discarded.
QList<int> deckOf(const Battle& battle, Seat player);
Text whyNotDiscard(const Battle& battle, Seat player, int card, DiscardCard::How how);
// Whether it is a Tactical card that has scored, and so goes as the phase ends.
bool isAchieved(const Hand& hand, int card);

// Both are called as a phase begins, the second only for the first of a turn.
void discardAchievedCards(Battle& battle);
void oweDraws(Battle& battle);

} // namespace tableside::warhammer
