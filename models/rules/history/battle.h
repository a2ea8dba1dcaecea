#pragma once

#include "rules/history/entry.h"
#include "rules/history/odds.h"

namespace tableside::history {

struct Invade : TurnEntry {
    static inline const EntryType type{"invade", Text::tr("Invade")};
    Seat defender = required(&defender, "defender", Text::tr("Defender"),
                             PlayerName{table().players, 0, table().players.rivalsOf(table().player)});
    LandFields land = inlined(&land, table());
    bool isRough = optional(&isRough, "rough", Text::tr("Mountain or forest"), Flag());
    bool hasFort = optional(&hasFort, "fort", Text::tr("Fort"), Flag());
    bool isBySea = optional(&isBySea, "sea", Text::tr("By sea"), Flag());
    int bonus = optional(&bonus, "bonus", Text::tr("Card bonus"), Number{0, 9, 3});
    int defenceBonus = optional(&defenceBonus, "defenceBonus", Text::tr("Other defence"), Number{0, 9, 3});
    std::optional<Result> result =
        optional(&result, "result", Text::tr("Result"), oneOf<Result>(resultIds), {.none = Text::tr("Not rolled yet")});
    void apply(World& world, Referee& referee) const;
};

struct Battle : TurnEntry {
    static inline const EntryType type{"battle", Text::tr("Battle")};
    std::optional<Result> result =
        optional(&result, "result", Text::tr("Result"), oneOf<Result>(resultIds), {.none = Text::tr("By the dice")});
    QList<int> attack = optional(&attack, "attack", Text::tr("Attacker"), Dice(2, 6, 1));
    QList<int> defence = optional(&defence, "defence", Text::tr("Defender"), Dice(2, 6, 1));
    QList<int> reroll = optional(&reroll, "reroll", Text::tr("Re-roll, if due"), Dice(1, 1));
    void apply(World& world, Referee& referee) const;
};

struct Besiege : TurnEntry {
    static inline const EntryType type{"siege", Text::tr("Siege")};
    bool usesToken = optional(&usesToken, "token", Text::tr("With a siege token"), Flag());
    void apply(World& world, Referee& referee) const;
};

struct Withdraw : TurnEntry {
    static inline const EntryType type{"withdraw", Text::tr("Give up")};
    void apply(World& world, Referee& referee) const;
};

// It counts the structures that a marauder reduced in battles which were not entered.
struct Maraud : TurnEntry {
    static inline const EntryType type{"maraud", Text::tr("Structures reduced")};
    int value = required(&value, "value", Text::tr("Count"), Number{0, 99});
    void apply(World& world, Referee& referee) const;
};

// Call it for an entry that moves on while a battle is open. A lost battle is given up.
void leaveBattle(World& world, Referee& referee);
// For these three the world must have an invasion.
int attackBonus(const World& world);
Odds oddsOfNextRoll(const World& world);
QList<DiceSide> diceOf(const World& world);
Prompt invadePrompt(const World& world);
QList<Prompt> battlePrompts(const World& world);

} // namespace tableside::history
