#include "rosters/text_outline.h"

#include "files/input.h"
#include "rosters/text_words.h"

namespace tableside::warhammer {
namespace {

OutlineEntry outlineEntryFrom(const ListLine& line, const QString& unit)
{
    const QString before = line.text.section(u':', 0, 0).trimmed();
    const CountedName title = CountedName::of(before);
    const bool listsWargear = line.text.contains(u':') && line.hasBullet() && !isNote(line.text) &&
                              (title.isCounted || line.bullet == u'.' || soundsLikeModelOf(before, unit));
    if (listsWargear)
        return {line, title, line.text.section(u':', 1).trimmed()};
    return {line, CountedName::of(line.text)};
}

// Returns how many of the open entries the line lies under.
qsizetype depthOf(const OutlineEntry& entry, const QList<OutlineEntry*>& open)
{
    const ListLine& line = entry.line;
    if (open.isEmpty() || (entry.listed && entry.title.isCounted && !entry.isDotted()))
        return 0;
    if (isWithGroup(line.text) && !line.hasBullet())
        return open.front()->line.hasBullet() && !isNote(open.front()->line.text) ? 1 : 0;
    // A line without a bullet continues the level above.
    if (!line.hasBullet())
        return isNote(line.text) ? 0 : open.size() - 1;
    const auto holds = [&](const OutlineEntry* above) {
        return above->line.hasBullet() && !isNote(above->line.text) && line.isDeeperThan(above->line);
    };
    return std::ranges::find_if_not(open, holds) - open.begin();
}

bool gathersModels(const OutlineEntry& entry, const QString& unit)
{
    static const auto choice = linePattern(R"(^(?:[a-z]: |\d+ (?!x )|(?:unit )?composition|models:?$))");
    const auto isModel = [&](const OutlineEntry& inner) {
        return inner.holdsAny() && (entry.line.text.contains(choice) || isNamedAfter(inner.title.name, unit));
    };
    return std::ranges::any_of(entry.entries, isModel);
}

QList<OutlineEntry> withoutGatherers(const QList<OutlineEntry>& entries, const QString& unit)
{
    QList<OutlineEntry> kept;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        const OutlineEntry& entry = entries[at];
        const OutlineEntry next = entries.value(at + 1);
        // New Recruit names a group of models on a line of its own, above their bullets.
        const bool isCaption = next.listed && !entry.holdsAny() && !isNote(entry.line.text) &&
                               !isWithGroup(entry.line.text) &&
                               (!entry.line.hasBullet() || next.line.isDeeperThan(entry.line));
        if (gathersModels(entry, unit))
            kept += withoutGatherers(entry.entries, unit);
        else if (!isCaption)
            kept << entry;
    }
    return kept;
}

} // namespace

QList<OutlineEntry> outlineOf(const QList<ListLine>& lines, const QString& unit)
{
    QList<OutlineEntry> top;
    QList<OutlineEntry*> open;
    for (const ListLine& line : lines) {
        const OutlineEntry entry = outlineEntryFrom(line, unit);
        open.resize(depthOf(entry, open));
        JsonSize{.depth = int(open.size()) + 1}.check(usualLimits);
        open << &(open.isEmpty() ? top : open.back()->entries).emplace_back(entry);
    }
    return withoutGatherers(top, unit);
}

} // namespace tableside::warhammer
