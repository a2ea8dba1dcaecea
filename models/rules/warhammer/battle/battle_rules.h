#pragma once

#include "rules/warhammer/battle/entry.h"
#include "rules/warhammer/squad/matchup.h"

namespace tableside::warhammer {

// Gathers the unit's rules as the battle stands: its own, its friends', those declared and its stratagems. A marked
// enemy counts only if it is the `foe`.
Fighter fighterIn(const Battle& battle, const Piece& piece, const Piece* foe = nullptr);
// Lists the changes that are in force on each line of the unit outside any attack.
QList<QList<Change>> standingChangesOf(const Battle& battle, const Piece& piece, Role role);

// Gives each army the rules that go with the battle's readings.
void updateArmyRules(Battle& battle);

// An ability, an army rule or a player's stratagem. It is given by its name or by the key of its text.
struct RuleKey {
    const Battle& battle;

    QString read(const Value& given) const;
    static QJsonValue write(const QString& key) { return key; }
    Field field() const;
};

QString ruleName(const Battle& battle, const QString& key);

struct CorrectReading : Entry {
    static inline const EntryType type{"correct", Text::tr("Correct a rule’s reading")};
    static constexpr auto isOffered = UnitEntry::isOffered;
    QString key = required(&key, "rule", Text::tr("Rule"), RuleKey{table()});
    Reading reading = inlined(&reading);
    void apply(Battle& battle, Referee& referee) const;
};

} // namespace tableside::warhammer
