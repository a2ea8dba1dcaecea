#include "rules/warhammer/army/typed_values.h"

#include "rules/core/spelling.h"

#include <QRegularExpression>

namespace tableside::warhammer::typed {
namespace {

constexpr int largestTypedValue = 200;

[[noreturn]] void refuseTyped(const QString& text, const Text& needed)
{
    throw Refusal(Text::tr("“%1” is not %2.").with(excerpt(text), needed));
}

bool saysNone(const QString& text)
{
    static const QStringList ways{"", "-", "–", "—", "−", "n/a", "none"};
    return ways.contains(text.trimmed(), Qt::CaseInsensitive);
}

std::optional<QString> tidyAmount(const QString& text)
{
    static const QRegularExpression dice("^([1-9][0-9]?)?D[36](\\+[1-9][0-9]?)?$");
    if (const std::optional<int> number = plainNumber(text); number && *number >= 1 && *number <= largestTypedValue)
        return QString::number(*number);
    const QString tidy = text.simplified().remove(u' ').toUpper();
    return dice.match(tidy).hasMatch() ? std::optional(tidy) : std::nullopt;
}

} // namespace

QString name(const QString& text)
{
    constexpr int longest = 200;
    if (nameKey(text).isEmpty())
        throw Refusal(Text::tr("A name cannot be empty."));
    if (text.size() > longest)
        refuseTyped(text, Text::tr("a name of at most %1 characters").with(longest));
    return text.simplified();
}

int number(const QString& text, int least, int most)
{
    const std::optional<int> value = plainNumber(text);
    if (!value || *value < least || *value > most)
        refuseTyped(text, Text::tr("a whole number from %1 to %2").with(least, most));
    return *value;
}

QString amount(const QString& text)
{
    if (const std::optional<QString> tidy = tidyAmount(text))
        return *tidy;
    refuseTyped(text, Text::tr("a number from 1 to %1, or dice such as D3 or 2D6+1").with(largestTypedValue));
}

QString distance(const QString& text)
{
    static const QRegularExpression inchMarks("[\"”″]");
    if (saysNone(text))
        return {};
    const QString bare = QString(text).remove(inchMarks);
    if (plainNumber(bare) == 0)
        return "0";
    if (const std::optional<QString> tidy = tidyAmount(bare))
        return *tidy;
    refuseTyped(text, Text::tr("a distance such as 12\", or - for none"));
}

std::optional<int> roll(const QString& text, int worst)
{
    if (saysNone(text))
        return std::nullopt;
    const std::optional<int> value = plainNumber(QString(text).remove(u'+'));
    if (!value || *value < 2 || *value > worst)
        refuseTyped(text, Text::tr("a roll from 2+ to %1+, or - for none").with(worst));
    return value;
}

QString armourPenetration(const QString& text)
{
    const std::optional<int> value = saysNone(text) ? 0 : plainNumber(text);
    if (!value || *value < -6 || *value > 6)
        refuseTyped(text, Text::tr("an AP from 0 to -6"));
    return QString::number(-std::abs(*value));
}

QStringList words(const QString& text)
{
    static const QRegularExpression separators("[,;\\[\\]]");
    QStringList found;
    for (const QString& part : text.split(separators)) {
        if (!saysNone(part))
            found << name(part);
    }
    found.removeDuplicates();
    return found;
}

} // namespace tableside::warhammer::typed
