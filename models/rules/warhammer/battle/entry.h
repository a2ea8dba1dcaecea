#pragma once

#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

using Entry = Fields<Battle>;

// A unit is given by its id, in any letter case.
struct UnitName {
    const Battle& battle;

    QString read(const Value& name) const;
    static QJsonValue write(const QString& id) { return id; }
    Field field() const;
};
// Keeps the units that pass the test among a field's options, and returns whether there are any.
bool offerUnits(Field& field, const Battle& battle, const std::function<bool(const Piece&)>& isOffered);

// A form offers the five phases of a turn, and starts on the present one.
OneOf phaseOfTurn();
inline Hints startingOn(Phase phase)
{
    return {.start = phaseIds[size_t(std::clamp(phase, Phase::Command, Phase::Fight))]};
}

struct PlayerEntry : Entry {
    Seat player = required(&player, "player", Text::tr("Player"), PlayerName{table().players, table().active});
};

struct UnitEntry : Entry {
    static bool isOffered(const Battle& battle) { return !battle.pieces.isEmpty(); }
    QString unit = required(&unit, "unit", Text::tr("Unit"), UnitName{table()});
};

struct TargetedEntry : UnitEntry {
    QString target = required(&target, "target", Text::tr("Target"), UnitName{table()});
};

} // namespace tableside::warhammer
