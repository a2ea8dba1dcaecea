#include "rosters/text_indents.h"

#include "rosters/text_items.h"

namespace tableside::warhammer {
namespace {

bool startsWithCount(const ListLine& line)
{
    return CountedName::of(line.text).isCounted;
}

// Bullets alternate between a model and its run of weapons. A unit's own wargear is the odd one out, so this starts
// from the end.
QList<qsizetype> modelsAboveRuns(const QList<ListLine>& lines, const QString& unit)
{
    QList<qsizetype> models;
    int weapons = 0;
    for (qsizetype at = lines.size() - 1; at > 0; --at) {
        const CountedName above = CountedName::of(lines[at - 1].text);
        weapons += CountedName::of(lines[at].text).count;
        if (!lines[at].hasBullet())
            continue;
        if (startsWithCount(lines[at]) && lines[at - 1].hasBullet() && above.isCounted && weapons >= above.count)
            models << --at;
        weapons = 0;
    }
    if (models.size() != 1)
        return models;
    const CountedName only = CountedName::of(lines[models.front()].text);
    return only.count > 1 || isNamedAfter(only.name, unit) ? models : QList<qsizetype>();
}

// A squad has several models that are named like it. Returns the most numerous, or nothing for a single model.
QString plainModelOf(const QList<ListLine>& lines, const QString& unit)
{
    CountedName plain{.count = 0};
    int models = 0;
    for (const ListLine& line : lines) {
        if (const CountedName each = CountedName::of(line.text); soundsLikeModelOf(each.name, unit)) {
            models += each.count;
            plain = each.count > plain.count ? each : plain;
        }
    }
    return models > 1 || isNamedAfter(CountedName::of(lines.value(0).text).name, unit) ? plain.name : QString();
}

// A squad's leader comes first, under any name.
QList<qsizetype> modelsByName(const QList<ListLine>& lines, const QString& unit)
{
    QList<qsizetype> models;
    const QString plain = plainModelOf(lines, unit);
    for (qsizetype at = 0; at + 1 < lines.size() && !plain.isEmpty(); ++at) {
        const CountedName each = CountedName::of(lines[at].text);
        const bool isAlike =
            soundsLikeModelOf(each.name, unit) || soundsLikeModelOf(each.name, plain) || each.name.contains(u" w/");
        const bool isLeader = models.isEmpty() && !lines[at].text.contains(u':') && !isNote(lines[at + 1].text) &&
                              !soundsLikeModelOf(CountedName::of(lines[at + 1].text).name, unit);
        if (!isNote(lines[at].text) && (isAlike || isLeader))
            models << at++;
    }
    return models;
}

} // namespace

IndentStyle indentStyleOf(const QList<ListLine>& lines)
{
    IndentStyle style = IndentStyle::Flat;
    for (qsizetype at = 1; at < lines.size(); ++at) {
        const ListLine& above = lines[at - 1];
        if (!above.hasBullet() || !startsWithCount(above))
            continue;
        if (lines[at].isDeeperThan(above))
            return IndentStyle::Nested;
        if (!lines[at].hasBullet() && startsWithCount(lines[at]) && !lines[at].text.contains(u'('))
            style = IndentStyle::FlatRuns;
    }
    return style;
}

bool restoreIndents(QList<ListLine>& lines, const QString& unit, IndentStyle style)
{
    if (std::ranges::any_of(lines, isWithGroup, &ListLine::text))
        return false;
    const bool hasLostBullets = std::ranges::none_of(lines, &ListLine::hasBullet);
    for (ListLine& line : lines)
        line.bullet = hasLostBullets ? u'•' : line.bullet;
    const auto isNested = [&](const ListLine& line) { return line.isDeeperThan(lines.front()); };
    if (std::ranges::any_of(lines, isNested))
        return hasLostBullets;
    const auto isStructured = [](const ListLine& line) {
        return line.bullet == u'.' || (line.text.contains(u':') && startsWithCount(line));
    };
    const auto isModel = [&](const ListLine& line) { return soundsLikeModelOf(CountedName::of(line.text).name, unit); };
    if (style == IndentStyle::Nested || std::ranges::any_of(lines, isStructured) || std::ranges::all_of(lines, isModel))
        return false;
    const QList<qsizetype> models =
        style == IndentStyle::FlatRuns ? modelsAboveRuns(lines, unit) : modelsByName(lines, unit);
    bool isUnderModel = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        isUnderModel = models.contains(at) || (isUnderModel && !isNote(lines[at].text));
        lines[at].indent += isUnderModel && !models.contains(at) ? 2 : 0;
    }
    return style == IndentStyle::Flat && !models.isEmpty();
}

} // namespace tableside::warhammer
