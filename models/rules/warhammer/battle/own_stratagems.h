#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct OwnStratagem : Fields<> {
    QString name = required(&name, "name", Text::tr("Name"), Name());
    int cost = defaulted(&cost, "cost", Text::tr("CP"), Number{0, 9}, 1);
    std::optional<Phase> phase =
        optional(&phase, "phase", Text::tr("Phase"), phaseOfTurn(), {.none = Text::tr("Any phase")});
};

struct DefineStratagem : PlayerEntry {
    static inline const EntryType type{"define", Text::tr("Add a stratagem")};
    OwnStratagem own = inlined(&own);
    bool forgets = optional(&forgets, "forget", Text::tr("Remove this stratagem"), Flag());
    void apply(Battle& battle, Referee& referee) const;
};

// The stratagems that players have added are remembered under their names, whoever is at this battle.
struct RememberedStratagem : Fields<> {
    QString player = required(&player, "player", {}, Words());
    OwnStratagem own = inlined(&own);
};

struct RememberedSetup : Fields<> {
    QList<RememberedStratagem> stratagems =
        defaulted(&stratagems, "stratagems", {},
                  ListOf{ObjectOf<RememberedStratagem>{noContext, Schema::Job::WriteAll}, 2000}, {}, hidden);
    Corrections corrections = inlined(&corrections);
    QMap<QString, QString> silenced = optional(&silenced, "silenced", {}, MapOf{Words{40}, Words()}, hidden);
};
void recallStratagems(Battle& battle, const RememberedSetup& remembered);
QJsonObject rememberedSetupOf(const Battle& battle);

} // namespace tableside::warhammer
