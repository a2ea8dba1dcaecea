#pragma once

#include <QJsonArray>
#include <QList>

#include <algorithm>
#include <functional>

// The loops over a list that the rules need most. Wherever one takes a function, a pointer to a member will do.
namespace tableside {

// What `convert` makes of each item, as a `Result` if one is named.
template <typename Result = void, typename Items, typename Convert>
auto mapped(const Items& items, Convert convert)
{
    using Converted = std::decay_t<std::invoke_result_t<Convert, decltype(*items.begin())>>;
    QList<std::conditional_t<std::is_void_v<Result>, Converted, Result>> results;
    for (const auto& item : items)
        results.emplace_back(std::invoke(convert, item));
    return results;
}

QJsonArray jsonArray(const auto& items, auto convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(std::invoke(convert, item));
    return array;
}

template <typename Item>
QList<Item> filtered(QList<Item> items, auto isKept)
{
    items.removeIf(std::not_fn(isKept));
    return items;
}

int sumOf(const auto& items, auto amountOf)
{
    int sum = 0;
    for (const auto& item : items)
        sum += std::invoke(amountOf, item);
    return sum;
}

// The first item that passes the test, or null.
auto* firstWhere(auto& items, auto test)
{
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

// The first item whose `part` is the value, or null.
auto* firstWith(auto& items, const auto& value, auto part)
{
    return firstWhere(items, [&](const auto& item) { return std::invoke(part, item) == value; });
}

} // namespace tableside
