#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct OwnStratagem : Fields<> {
    QString name = required(&name, "name", Text::tr("Name"), Name());
    int cost = defaulted(&cost, "cost", Text::tr("CP"), Number{0, 9}, 1);
    std::optional<Phase> phase =
        optional(&phase, "phase", Text::tr("Phase"), phaseOfTurn(), {.none = Text::tr("Any phase")});
    Turn turn = optional(&turn, "turn", Text::tr("Whose turn"), Effect::turns());
    QList<int> morePhases =
        optional(&morePhases, "morePhases", Text::tr("Phase"), ListOf<OneOf>{phaseOfTurn(), 5, 0, {}, true}, hidden);
    bool isOnceATurn = optional(&isOnceATurn, "onceATurn", Text::tr("Once a turn"), Flag(), hidden);
};

struct DefineStratagem : PlayerEntry {
    static inline const EntryType type{"define", Text::tr("Add a stratagem")};

    OwnStratagem own = inlined(&own);
    bool forgets = optional(&forgets, "forget", Text::tr("Remove this stratagem"), Flag());
    // It gives the effect, and the moment if none is chosen.
    QString text = optional(&text, "text", Text::tr("Its text"), Paragraph{4000});

    void apply(Battle& battle, Referee& referee) const;
};

// A stratagem that a player has added is remembered for its army, whoever is at this battle.
struct RememberedStratagem : Fields<> {
    QString player = required(&player, "player", {}, Words());
    OwnStratagem own = inlined(&own);
    // It is empty for a player with no list. What release 0.1 stored has none, and stays that player's in any army.
    std::optional<QString> army = optional(&army, "army", {}, Words{1000});
};

struct RememberedSetup : Fields<> {
    QList<RememberedStratagem> stratagems =
        defaulted(&stratagems, "stratagems", {},
                  ListOf{ObjectOf<RememberedStratagem>{noContext, Schema::Job::WriteAll}, 2000}, {}, hidden);
    Corrections corrections = inlined(&corrections);
    QMap<QString, QString> silenced = optional(&silenced, "silenced", {}, MapOf{Words{40}, Words()}, hidden);
};

// An army in a setup may bring the stratagems of its detachment along.
struct ListedStratagems : Fields<> {
    QList<OwnStratagem> stratagems = optional(&stratagems, "stratagems", {}, ListOf{ObjectOf<OwnStratagem>(), 50});
};

void addListedStratagems(Battle& battle, Seat owner, const Reader& army);
void recallStratagems(Battle& battle, const RememberedSetup& remembered);
QJsonObject rememberedSetupOf(const Battle& battle);

} // namespace tableside::warhammer
