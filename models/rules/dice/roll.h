#pragma once

#include "rules/dice/distribution.h"

#include <optional>
#include <string>
#include <string_view>

namespace tableside::dice {

// A number or dice as a game prints them: 3, D6, 2D6+1.
struct Roll {
    int count = 0;
    int sides = 6;
    int bonus = 0;

    static constexpr Roll fixed(int value) { return {0, 6, value}; }
    // Letter case and spaces do not matter. None if it is anything else.
    static std::optional<Roll> parse(std::string_view text);

    bool isFixed() const { return count == 0; }
    int least() const { return count + bonus; }
    int most() const { return count * sides + bonus; }
    double mean() const { return (least() + most()) / 2.0; }
    Roll times(int rolls) const { return {count * rolls, sides, bonus * rolls}; }
    Distribution distribution() const;
    std::string toString() const;

    bool operator==(const Roll&) const = default;
};

} // namespace tableside::dice
