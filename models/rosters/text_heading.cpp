#include "rosters/text_heading.h"

#include "rosters/text_words.h"
#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

// A name may follow a reference such as "Char1:", and come before a nickname or a tag in square brackets.
void readLabel(ListHeading& heading)
{
    static const auto parts = linePattern(
        R"(^(?:[\p{L} ]{1,24}\d{1,3} ?: ?|\[\w+\] |\d{1,3}[.)] |((?:leads|supports): ))?(?:(\d{1,9}) ?[x×] |(\d\d?) )?)"
        R"((.*?)(?: [x×](\d{1,3})| \((\d{1,3})(?: models?)?\))?((?: \[(?!legends)[^\]]{1,80}\]){0,3})$)");
    static const auto warlord = linePattern(R"(\[<warlord>\])");
    const auto match = parts.match(heading.label);
    heading.isLed = match.hasCaptured(1);
    heading.name = firstCharacters(match.captured(4), 200).trimmed();
    for (const int group : {2, 3, 5, 6}) {
        if (match.hasCaptured(group))
            heading.size = match.captured(group).toInt();
    }
    if (match.captured(7).contains(warlord))
        heading.wargear.prepend("Warlord, ");
}

std::optional<ListHeading> headingBy(const QRegularExpression& pattern, const QString& text)
{
    static const auto enhancement = linePattern("^<enhancement> ?:");
    const auto match = pattern.match(text);
    if (!match.hasMatch() || text.contains(enhancement))
        return std::nullopt;
    ListHeading heading{.label = match.captured(1).trimmed(), .points = pointsIn(match.captured(3))};
    heading.hasSquareBrackets = match.captured(2) == u"[";
    heading.hasFootnote = !match.captured(4).isEmpty();
    const QString rest = match.captured(5).trimmed();
    heading.hasColon = rest.startsWith(u':');
    if (heading.hasColon || rest.startsWith(u'·'))
        heading.wargear = rest.mid(1).replace(u'·', u',');
    else if (heading.hasSquareBrackets && heading.label.contains(u':'))
        heading.wargear = rest;
    else if (!wordKey(rest).isEmpty())
        heading.remark = rest;
    readLabel(heading);
    return heading;
}

} // namespace

std::optional<ListHeading> ListHeading::of(const QString& text)
{
    // Other costs, such as Cabal Points, can share the brackets.
    static const auto bracketed =
        linePattern(R"(^(.*?)([(\[]) ?(?:-?\d+ ?\p{L}[\p{L} ]{0,24}, )?(<number>) ?<points>\.?)"
                    R"((?:, [^)\]]{1,60})? ?[)\]]([*†]*)(.*))");
    return headingBy(bracketed, text);
}

QList<std::optional<ListHeading>> headingsOf(const QList<ListLine>& lines)
{
    static const auto typed = linePattern(R"(^(.{1,200}?)( ?[-—:=] ?| )(<number>) ?<points>\.?(\**)(:.*|)$)");
    QList<std::optional<ListHeading>> bracketed;
    QList<std::optional<ListHeading>> all;
    for (const ListLine& line : lines) {
        bracketed << ListHeading::of(line.text);
        all << (bracketed.back() ? bracketed.back() : headingBy(typed, line.text));
    }
    // A list typed by hand has no brackets. In any other, a line that ends in points is more likely a remark.
    const auto count = [](const auto& headings) {
        return std::ranges::count_if(headings, &std::optional<ListHeading>::has_value);
    };
    return count(all) > 2 * count(bracketed) ? all : bracketed;
}

int pointsIn(QString digits)
{
    digits.removeIf([](QChar character) { return !character.isDigit(); });
    return digits.toInt();
}

} // namespace tableside::warhammer
