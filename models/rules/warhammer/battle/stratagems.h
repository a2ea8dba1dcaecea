#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

// One of the player's stratagems, held as its place among the battle's.
struct StratagemName {
    const Battle& battle;
    Seat player;

    int read(const Value& name) const;
    QJsonValue write(int index) const { return battle.stratagems[index].id; }
    Field field() const;
};

struct UseStratagem : PlayerEntry {
    static inline const EntryType type{"stratagem", Text::tr("Use a stratagem")};
    int stratagem = required(&stratagem, "name", Text::tr("Stratagem"), StratagemName{table(), player});
    // Army rules often change a cost for one use.
    std::optional<int> cost = optional(&cost, "cost", Text::tr("CP"), Picked<Number>{{0, 9}, numberOptions(0, 3)},
                                       {.none = Text::tr("As usual")});
    std::optional<QString> unit =
        optional(&unit, "unit", Text::tr("Unit"), UnitName{table()}, {.none = Text::tr("None")});
    void apply(Battle& battle, Referee& referee) const;
};

struct Aim : Entry {
    static inline const EntryType type{"aim", Text::tr("A stratagem’s unit")};
    static constexpr auto isOffered = UnitEntry::isOffered;
    std::optional<QString> unit =
        optional(&unit, "unit", Text::tr("Unit"), UnitName{table()}, {.none = Text::tr("None")});
    void apply(Battle& battle, Referee& referee) const;
};

struct GainCommandPoint : PlayerEntry {
    static inline const EntryType type{"cp", Text::tr("Gain an extra CP")};
    void apply(Battle& battle, Referee& referee) const;
};

// Both return a place among the battle's stratagems, which must include the one that is asked for.
int placeOfStratagem(const Battle& battle, const QString& id);
int commandRerollOf(const Battle& battle);
// Whether it is a core stratagem or one of the player's own, and has not been removed.
bool isAtHand(const Stratagem& stratagem, Seat player);
Text whyNotUse(const Battle& battle, Seat player, int index, const Piece* target);
// Its note names the stratagems that are for this phase.
Prompt stratagemPrompt(const Battle& battle, Seat player);
Prompt aimPrompt(const Battle& battle, const PendingRoll& owed);

} // namespace tableside::warhammer
