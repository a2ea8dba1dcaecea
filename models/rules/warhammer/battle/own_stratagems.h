#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct OwnStratagem : Fields<> {
    QString name = required(&OwnStratagem::name, "name", Text::tr("Name"), Name());
    int cost = defaulted(&OwnStratagem::cost, "cost", Text::tr("CP"), Number{0, 9}, 1);
    std::optional<Phase> phase =
        optional(&OwnStratagem::phase, "phase", Text::tr("Phase"), phaseOfTurn(), {.none = Text::tr("Any phase")});
};

struct DefineStratagem : PlayerEntry {
    static constexpr auto type = "define";
    static Text title() { return Text::tr("Add a stratagem"); }
    OwnStratagem own = inlined(&DefineStratagem::own);
    bool forgets = optional(&DefineStratagem::forgets, "forget", Text::tr("Remove this stratagem"), Flag());
};
void apply(Battle& battle, const DefineStratagem& entry, Referee& referee);

// The stratagems that players have added are remembered under their names, whoever is at this battle.
struct RememberedStratagem : Fields<> {
    QString player = required(&RememberedStratagem::player, "player", {}, Words());
    OwnStratagem own = inlined(&RememberedStratagem::own);
};

struct RememberedSetup : Fields<> {
    QList<RememberedStratagem> stratagems = defaulted(
        &RememberedSetup::stratagems, "stratagems", {},
        ListOf{ObjectOf<RememberedStratagem>{noContext, Schema::Job::WriteAll}, 2000}, {}, {.isShown = false});
    Corrections corrections = inlined(&RememberedSetup::corrections);
};
void recallStratagems(Battle& battle, const RememberedSetup& remembered);
QJsonObject rememberedSetupOf(const Battle& battle);

} // namespace tableside::warhammer
