#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

// One of a map's actions. A form offers those listed, each with its digit, and None is read only if it is among them.
struct ActionName {
    const Map& map;
    QList<Action> offered;

    int read(const Value& value) const;
    QJsonValue write(int action) const { return map.allActionIds.value(action); }
    Field field() const;
};

// The one of two alternating actions that cannot be taken in this round.
std::optional<Action> closedAction(const Table& table);
// Those that the table may choose from in this round, taken or not.
ActionName openActions(const Table& table);
ActionName actionOrNone(const Table& table);
// Whether Production draws two cubes for the display.
bool hasUsualProduction(const Map& map);

struct TakeAction : PlayerEntry {
    static inline const EntryType type{"action", Text::tr("Take an action")};
    Action action = required(&action, "action", Text::tr("Action"), openActions(table()));
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> actionPrompts(const Table& table);

} // namespace tableside::steam
