#pragma once

#include "rules/warhammer/effects/change.h"
#include "rules/warhammer/phase.h"

namespace tableside::warhammer {

// The part that the helped unit has in an attack. Changes to OC help in neither part.
enum class Role { Attacker, Target, Neither };

// Who is helped.
enum class Reach {
    Unit,   // Every model in the bearer's unit is helped, attached leaders too.
    Model,  // Only the models that bear the ability are helped.
    Aura,   // Friends are helped, and `asks` is nothing but their distance. The bearer's own unit is always in range.
    Friend, // A friend is helped that the player picks, or that meets `asks`.
    Army    // Every friend is helped.
};

// What the app can know of an attack. "Own" is the helped unit, and "foe" is the other one.
enum class Fact {
    Melee,
    Led,     // A leader is attached to the helped unit, and both still have a model.
    Charged, // This and the next two are said of whichever unit attacks.
    Stationary,
    HalfRange,
    OwnBelowStarting,
    OwnBelowHalf,
    OwnShocked,
    OwnOnMarker, // It is in range of any objective marker, whoever holds it. This is never among `forbids`.
    FoeBelowStarting,
    FoeBelowHalf,
    FoeShocked,
    FoeOnMarker,
    StrengthAboveToughness,
    StrengthBelowToughness,
    DamageOne // The weapon's Damage is 1.
};

// How long a rule lasts once it is used. NextTurn is until the start of its owner's next turn.
enum class Lasts { Always, Attack, Phase, Turn, NextTurn, Round, Battle };

// The one way in which any rule changes an attack: a datasheet's, a leader's, an army's, a stratagem or a player's tap.
struct Effect : Fields<> {
    static const OneOf& roles();
    static const OneOf& reaches();
    static const OneOf& facts();
    static const OneOf& durations();
    static const OneOf& phaseKinds();
    static const OneOf& turns();
    static ListOf<Words> phrases() { return {{200}, 40}; }
    static ListOf<const OneOf&> someOf(const OneOf& type) { return {type, 30, 0, {}, true}; }

    QList<Change> changes = required(&changes, "changes", Text::tr("Changes"), ListOf{ObjectOf<Change>(), 30, 1});
    Role role = defaulted(&role, "role", Text::tr("Counts"), roles());
    Reach reach = defaulted(&reach, "reach", Text::tr("Helps"), reaches());

    // Every one of `needs` must hold, and none of `forbids`. They hold a Fact each.
    QList<int> needs = optional(&needs, "needs", Text::tr("Only if"), someOf(facts()));
    QList<int> forbids = optional(&forbids, "forbids", Text::tr("Not if"), someOf(facts()));
    // In each list of keywords, one phrase must fit. A phrase such as "Infantry Character" needs all of its keywords.
    QStringList foeAny = optional(&foeAny, "foeAny", Text::tr("Only against"), phrases());
    QStringList foeNone = optional(&foeNone, "foeNone", Text::tr("Not against"), phrases(), hidden);
    // These two say who may receive it. An `odds` input does not check them.
    QStringList ownAny = optional(&ownAny, "ownAny", Text::tr("Only for"), phrases(), hidden);
    QStringList ownNone = optional(&ownNone, "ownNone", Text::tr("Not for"), phrases(), hidden);
    // A phrase is a weapon's name, or else a weapon ability such as "Psychic". With none, every weapon counts.
    QStringList weapons = optional(&weapons, "weapons", Text::tr("Only these weapons"), phrases());
    QStringList notWeapons = optional(&notWeapons, "notWeapons", Text::tr("Not these weapons"), phrases(), hidden);
    // 0 stands for any number of wounds.
    int woundsLeftAtMost =
        optional(&woundsLeftAtMost, "woundsLeftAtMost", Text::tr("Wounds left, at most"), Number{0, 200}, hidden);

    // A condition that only the players know, in the rule's own words. With one, the effect is a switch. The effects of
    // one ability that have the same `asks` and `option` share their switch.
    QString asks = optional(&asks, "asks", Text::tr("Ask the players whether"), Words{400});
    // The name of its option, in a rule that offers a choice. Only one option of a rule is in force at a time.
    QString option = optional(&option, "option", Text::tr("Option"), Words{200}, hidden);
    // While it applies, the rule's earlier effects lose their changes of the same kinds.
    bool isInstead = optional(&isInstead, "instead", Text::tr("Instead"), Flag(), hidden);

    // A switch that lasts longer than an attack can be declared in a battle, and then stays on by itself.
    Lasts lasts = optional(&lasts, "lasts", Text::tr("Lasts"), durations());
    // It is declared in one of these phases, or with none in any. The start of the battle is Deploy, and the start of a
    // battle round is Command.
    QList<int> phases = optional(&phases, "phases", Text::tr("Declared in"), someOf(phaseKinds()), hidden);
    Turn turn = optional(&turn, "turn", Text::tr("Whose turn"), turns(), hidden);
    bool isOnce = optional(&isOnce, "once", Text::tr("Once a battle"), Flag(), hidden);
    // The player picks an enemy unit, and it counts only in attacks that this enemy makes or takes.
    bool marksEnemy = optional(&marksEnemy, "marksEnemy", Text::tr("Marks an enemy unit"), Flag(), hidden);

    bool isSwitch() const { return !asks.isEmpty() || !option.isEmpty(); }
    // Whether it can count in melee attacks, or else in ranged ones.
    bool suitsAttacks(bool areMelee) const { return !(areMelee ? forbids : needs).contains(int(Fact::Melee)); }
    bool isOfOneUnit() const { return reach == Reach::Unit || reach == Reach::Model; }
    // Says what it changes, such as "+1 to hit, Lethal Hits".
    Text summary() const { return Text::join(mapped(changes, &Change::summary)); }
    // Says the conditions that the app knows, such as "melee, against Vehicle".
    Text conditions() const;
};

// What was made of one ability's text.
struct Reading : Fields<> {
    QList<Effect> effects = optional(&effects, "effects", Text::tr("Effects"), ListOf{ObjectOf<Effect>(), 60});
    // Some of the text is about an attack's dice, and was not understood. The effects are those of the other sentences.
    bool isUnread = optional(&isUnread, "unread", {}, Flag(), hidden);

    // Refuses a change that makes no sense.
    void check() const;
};

} // namespace tableside::warhammer
