#pragma once

#include <array>
#include <vector>

namespace tableside::warhammer {

// Chances below this are dropped. All that is dropped in one attack stays far below 1e-9.
inline constexpr double negligible = 1e-17;

// Large attacks live in this loop. Taking four at a time lets the compiler use vector instructions.
inline void addMultiple(double* to, const double* from, int count, double scale)
{
    int index = 0;
    for (; index + 4 <= count; index += 4) {
        const std::array four{from[index], from[index + 1], from[index + 2], from[index + 3]};
        to[index] += scale * four[0];
        to[index + 1] += scale * four[1];
        to[index + 2] += scale * four[2];
        to[index + 3] += scale * four[3];
    }
    for (; index < count; ++index)
        to[index] += scale * from[index];
}

// The chance of each state of a Track.
using Chances = std::vector<double>;

// An empty `sum` counts as all zeros.
inline void addTo(Chances& sum, const Chances& more, double scale = 1)
{
    sum.resize(more.size());
    addMultiple(sum.data(), more.data(), int(more.size()), scale);
}

} // namespace tableside::warhammer
