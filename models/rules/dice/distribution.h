#pragma once

#include <algorithm>
#include <vector>

namespace tableside::dice {

// The exact chances of the whole numbers from 0 up.
class Distribution
{
public:
    // Always 0.
    Distribution() = default;
    explicit Distribution(std::vector<double> chances);
    static Distribution constant(int value);
    static Distribution die(int sides = 6);
    // The highest of several six-sided dice.
    static Distribution highestOf(int count);
    // The successes in so many tries.
    static Distribution binomial(int tries, double chance);

    int most() const { return int(m_chances.size()) - 1; }
    double operator[](int value) const { return value < 0 || value > most() ? 0 : m_chances[value]; }
    double atLeast(int value) const;
    double mean() const;
    const std::vector<double>& chances() const { return m_chances; }

    // The sum of two independent rolls.
    Distribution operator+(const Distribution& other) const;
    // The sum of so many independent rolls.
    Distribution times(int count) const;
    // Each point of the result is kept only with this chance.
    Distribution thinned(double chance) const;

    template <typename Change>
    Distribution mapped(Change change) const
    {
        std::vector<double> chances;
        chances.reserve(m_chances.size());
        for (int value = 0; value <= most(); ++value) {
            if (m_chances[value] == 0)
                continue;
            const auto changed = std::size_t(change(value));
            chances.resize(std::max(chances.size(), changed + 1));
            chances[changed] += m_chances[value];
        }
        return Distribution(std::move(chances));
    }

    // Rolled once more where `wantsAnother` says so. The second roll stands.
    template <typename Wants>
    Distribution rerolled(Wants wantsAnother) const
    {
        double again = 0;
        for (int value = 0; value <= most(); ++value)
            again += wantsAnother(value) ? m_chances[value] : 0;
        std::vector<double> chances = m_chances;
        for (int value = 0; value <= most(); ++value)
            chances[value] *= again + (wantsAnother(value) ? 0 : 1);
        return Distribution(std::move(chances));
    }

private:
    std::vector<double> m_chances{1.0};
};

} // namespace tableside::dice
