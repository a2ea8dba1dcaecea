#include "rules/dice/distribution.h"

#include <cmath>
#include <numeric>

namespace tableside::dice {

Distribution::Distribution(std::vector<double> chances)
    : m_chances(std::move(chances))
{
}

Distribution Distribution::constant(int value)
{
    std::vector<double> chances(value + 1);
    chances.back() = 1;
    return Distribution(std::move(chances));
}

Distribution Distribution::die(int sides)
{
    std::vector<double> chances(sides + 1, 1.0 / sides);
    chances.front() = 0;
    return Distribution(std::move(chances));
}

Distribution Distribution::highestOf(int count)
{
    std::vector<double> chances(7);
    for (int face = 1; face <= 6; ++face)
        chances[face] = std::pow(face / 6.0, count) - std::pow((face - 1) / 6.0, count);
    return Distribution(std::move(chances));
}

// Built outward from the likeliest count, since the chance of none can be too small for a double.
Distribution Distribution::binomial(int tries, double chance)
{
    if (chance <= 0 || chance >= 1)
        return constant(chance <= 0 ? 0 : tries);
    std::vector<double> chances(tries + 1);
    const int likeliest = std::min(tries, int((tries + 1) * chance));
    const double odds = chance / (1 - chance);
    constexpr double vanishing = 1e-100;
    chances[likeliest] = 1;
    for (int count = likeliest; count < tries && chances[count] > vanishing; ++count)
        chances[count + 1] = chances[count] * (odds * (tries - count) / (count + 1));
    for (int count = likeliest; count > 0 && chances[count] > vanishing; --count)
        chances[count - 1] = chances[count] * (count / (odds * (tries - count + 1)));
    const double scale = 1 / std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& each : chances)
        each *= scale;
    return Distribution(std::move(chances));
}

double Distribution::atLeast(int value) const
{
    return std::accumulate(m_chances.begin() + std::clamp(value, 0, most() + 1), m_chances.end(), 0.0);
}

double Distribution::mean() const
{
    double sum = 0;
    for (int value = 1; value <= most(); ++value)
        sum += value * m_chances[value];
    return sum;
}

Distribution Distribution::operator+(const Distribution& other) const
{
    std::vector<double> sums(m_chances.size() + other.m_chances.size() - 1);
    for (int mine = 0; mine <= most(); ++mine) {
        // Products of vanishing chances would be denormal, and very slow.
        if (const double chance = m_chances[mine]; chance > 1e-100) {
            for (int theirs = 0; theirs <= other.most(); ++theirs)
                sums[mine + theirs] += chance * other.m_chances[theirs];
        }
    }
    return Distribution(std::move(sums));
}

Distribution Distribution::times(int count) const
{
    if (count <= 1)
        return count == 1 ? *this : Distribution();
    const Distribution half = times(count / 2);
    return count % 2 == 0 ? half + half : half + half + *this;
}

Distribution Distribution::thinned(double chance) const
{
    // Horner's rule: each step multiplies by the roll for one point.
    std::vector<double> kept(m_chances.size());
    for (int value = most(); value >= 0; --value) {
        for (int points = most() - value; points > 0; --points)
            kept[points] = kept[points] * (1 - chance) + kept[points - 1] * chance;
        kept[0] = kept[0] * (1 - chance) + m_chances[value];
    }
    return Distribution(std::move(kept));
}

} // namespace tableside::dice
