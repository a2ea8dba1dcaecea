#include "rules/dice/roll.h"

namespace tableside::dice {

std::optional<Roll> Roll::parse(std::string_view text)
{
    const auto take = [&](std::string_view anyOf) {
        while (text.starts_with(' '))
            text.remove_prefix(1);
        const bool isThere = !text.empty() && anyOf.find(text.front()) != std::string_view::npos;
        text.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    // Four digits keep every product of two within an int.
    const auto takeNumber = [&] {
        take({});
        std::optional<int> number;
        for (int digits = 0; digits < 4 && !text.empty() && text.front() >= '0' && text.front() <= '9'; ++digits) {
            number = number.value_or(0) * 10 + (text.front() - '0');
            text.remove_prefix(1);
        }
        return number;
    };

    const std::optional<int> first = takeNumber();
    if (!take("dD"))
        return first && text.empty() ? std::optional(fixed(*first)) : std::nullopt;
    const int sides = takeNumber().value_or(0);
    const std::optional<int> bonus = take("+") ? takeNumber() : 0;
    take({});
    if (first == 0 || (sides != 3 && sides != 6) || !bonus || !text.empty())
        return std::nullopt;
    return Roll{first.value_or(1), sides, *bonus};
}

Distribution Roll::distribution() const
{
    if (isFixed())
        return Distribution::constant(bonus);
    const Distribution rolled = Distribution::die(sides).times(count);
    return bonus == 0 ? rolled : Distribution::constant(bonus) + rolled;
}

std::string Roll::toString() const
{
    if (isFixed())
        return std::to_string(bonus);
    return (count > 1 ? std::to_string(count) : "") + 'D' + std::to_string(sides) +
           (bonus > 0 ? '+' + std::to_string(bonus) : "");
}

} // namespace tableside::dice
