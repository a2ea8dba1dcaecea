#pragma once

#include "rules/core/field.h"

namespace tableside::neutronium {

enum class Piece { Base, Colony, Station, Port, Token };
inline constexpr std::array pieceIds{"base", "colony", "station", "port", "token"};
inline constexpr std::array piecesInBox{9, 21, 6, 12, 24};
Text nameOf(Piece piece);

// Each rule on which the sources disagree or are silent. 0 is always the default reading.
enum class Reading {
    WormholeLimits,
    TurnStyle,
    Board,
    Combat,
    BuildingDefence,
    FollowUp,
    Undefended,
    PortIncome,
    Tribute,
    ArtifactDraw,
    Deck,
    CarryOver,
    Adjacency,
    Control,
    Losses,
    DrawCost,
    WinnerNn,
    LateVictory,
    CoreIncome,
    Count
};

struct Settings {
    // Placeholders of ours, for the table to correct.
    int actions = 3; // 0 switches the budget off
    int startNn = 10;
    int startTokens = 3;

    int wormholeFrom = 10;
    int portsFrom = 1;
    int stackLimit = 3;
    int tributeAmount = 0;
    int otherIncome = 0;
    std::array<std::optional<int>, pieceIds.size()> prices;
    std::array<int, size_t(Reading::Count)> readings{};

    // Whether the reading is the one with this id.
    bool is(Reading reading, const char* id) const;

    static Settings read(const Reader& setup);
    // The placeholders, then the rest in a group that stays shut. Each starts on its present value.
    QList<Field> fields() const;
    QJsonObject toJson() const;
    // Each setting in that group that is not on its default, with its value.
    Texts departures() const;
};

} // namespace tableside::neutronium
