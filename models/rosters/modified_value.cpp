#include "rosters/modifiers.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

std::optional<QString> afterArithmetic(const QString& value, const CatalogueModifier& modifier, int times)
{
    static const QRegularExpression printed(R"(^(\d{0,3}D\d{1,3})?([+-]?\d{1,4})?(\+?"?\*?)$)");
    // A weapon that always hits, or a model that cannot move, has no number to change.
    if (std::ranges::none_of(value, [](QChar character) { return character.isDigit(); }))
        return value;
    const auto parts = printed.match(value.toUpper().remove(u' '));
    bool isNumber = false;
    const int amount = modifier.value.toShort(&isNumber);
    if (!parts.hasMatch() || !isNumber)
        return std::nullopt;
    const QString dice = parts.captured(1);
    int number = parts.captured(2).toInt();
    if (modifier.type == u"increment" || modifier.type == u"decrement")
        number += amount * (modifier.type == u"increment" ? times : -times);
    else if (modifier.type == u"floor" && dice.isEmpty())
        number = std::max(number, amount);
    else if (modifier.type == u"ceil" && dice.isEmpty())
        number = std::min(number, amount);
    else if (modifier.type == u"multiply" && dice.isEmpty() && times == 1)
        number *= amount;
    else
        return std::nullopt;
    if (dice.isEmpty())
        return QString::number(number) + parts.captured(3);
    return dice + (number == 0 ? QString() : QString::asprintf("%+d", number)) + parts.captured(3);
}

} // namespace

std::optional<QString> modifiedValue(const QString& value, const CatalogueModifier& modifier, int times)
{
    constexpr int longestValue = 10'000;
    if (modifier.type == u"set")
        return modifier.value;
    // The catalogues put "+0" after a die so as to have a number to add to. Here a die takes the sum as it is.
    if (modifier.value == u"+0" || (modifier.type == u"replace" && modifier.replaced == u"+0"))
        return value;
    const bool isBlank = value.isEmpty() || value == u"-";
    if (modifier.type == u"append")
        return isBlank ? modifier.value : QString(value + modifier.joint + modifier.value).left(longestValue);
    if (modifier.type == u"prepend")
        return isBlank ? modifier.value : QString(modifier.value + modifier.joint + value).left(longestValue);
    if (modifier.type != u"replace")
        return afterArithmetic(value, modifier, times);
    const qsizetype start = value.indexOf(modifier.replaced, 0, Qt::CaseInsensitive);
    if (modifier.replaced.isEmpty())
        return isBlank ? modifier.value : value;
    return start < 0 ? value
                     : QString(value).replace(start, modifier.replaced.size(), modifier.value).left(longestValue);
}

} // namespace tableside::warhammer
