#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

// One switch of a rule, which a player could put in force.
struct Declarable {
    QString switchId;
    HeldRule rule;
    QList<Effect> effects; // These share the switch.
    QString by;            // It is empty for a rule of the whole army.

    const Effect& first() const { return effects.front(); }
    bool isBehind(const Declaration& declared) const { return switchId == declared.switchId && by == declared.by; }
    Text label() const;
    Text summary() const;
};
// Lists those of the player's army, and of each of its living units.
QList<Declarable> declarablesOf(const Battle& battle, Seat player);
// Lists those that last beyond an attack, whose phase this is, and that are not in force or used up.
QList<Declarable> declarablesNow(const Battle& battle, Seat player);

// A switch is given by its id, by its option's name or by its rule's name.
struct SwitchName {
    const Battle& battle;
    Seat player;

    QString read(const Value& given) const;
    static QJsonValue write(const QString& id) { return id; }
    Field field() const;
};

struct Declare : PlayerEntry {
    static inline const EntryType type{"declare", Text::tr("Declare a rule")};
    static bool isOffered(const Battle& battle);
    QString rule = required(&rule, "rule", Text::tr("Rule"), SwitchName{table(), player});
    std::optional<QString> by =
        optional(&by, "by", Text::tr("Whose rule"), UnitName{table()}, {.none = Text::tr("As usual")});
    std::optional<QString> unit =
        optional(&unit, "unit", Text::tr("For the unit"), UnitName{table()}, {.none = Text::tr("As usual")});
    std::optional<QString> target =
        optional(&target, "target", Text::tr("Against the unit"), UnitName{table()}, {.none = Text::tr("None")});
    std::optional<Lasts> lasts =
        optional(&lasts, "lasts", Text::tr("Lasts"),
                 OneOf{Effect::durations().options, [](int index) { return Lasts(index) > Lasts::Attack; }},
                 {.none = Text::tr("As the rule says")});
    bool ends = optional(&ends, "end", Text::tr("End it now"), Flag());
    void apply(Battle& battle, Referee& referee) const;
};

// Notes that a stratagem of the player's own is on a unit for the phase.
void noteStratagem(Battle& battle, Seat player, const QString& name, const Piece& piece);
// Ends what does not last into the phase that is beginning.
void expireDeclarations(Battle& battle);
// A rule that can be used once a battle is spent by an attack in which it is switched on.
QString onceKey(Seat player, const QString& ruleKey, const QString& by);

} // namespace tableside::warhammer
