#pragma once

#include "rules/steam/entry.h"

#include <tuple>

namespace tableside::steam {

// The owner of a link, or null for a link that is nobody's.
struct LinkOwner {
    const Players& players;

    std::optional<Seat> read(const Value& value) const
    {
        return value ? std::optional(players.seatOf(value)) : std::nullopt;
    }
    QJsonValue write(std::optional<Seat> seat) const { return seat ? players.name(*seat) : QJsonValue(); }
    Field field() const;
};

// Who gets one of the map's delivery bonuses. One that goes to the mover is given as a flag.
struct BonusOwner {
    const Table& table;
    const DeliveryBonus& bonus;
    Seat mover;

    std::optional<Seat> read(const Value& value) const;
    QJsonValue write(Seat seat) const { return bonus.goesToLinkOwner ? QJsonValue(table.name(seat)) : true; }
    Field field() const;
};

struct Deliver : PlayerEntry {
    static inline const EntryType type{"deliver", Text::tr("Deliver")};
    QList<std::optional<Seat>> links = required(&links, "links", Text::tr("Links"),
                                                ListOf{LinkOwner{table().players}, longestList, 1, bestEngine + 2});
    QList<std::optional<Seat>> bonuses = optionalEach(&bonuses, table().map->bonuses.size(), [this](int index) {
        const DeliveryBonus& bonus = table().map->bonuses[index];
        return std::tuple(bonus.key, bonus.name(), BonusOwner{table(), bonus, player});
    });
    void apply(Table& table, Referee& referee) const;
};

void raiseEngine(Table& table, Seat player, Referee& referee);

struct RaiseEngine : PlayerEntry {
    static inline const EntryType type{"engine", Text::tr("Raise the engine")};
    void apply(Table& table, Referee& referee) const;
};

struct SkipMove : PlayerEntry {
    static inline const EntryType type{"skip", Text::tr("Skip a move")};
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> movePrompts(const Table& table);

} // namespace tableside::steam
