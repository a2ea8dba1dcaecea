#include "rosters/text_unit.h"

#include "rosters/text_outline.h"
#include "rosters/text_words.h"

namespace tableside::warhammer {
namespace {

bool isNeverModel(const OutlineEntry& entry)
{
    static const auto wargear = linePattern(R"(^\d+ |^(?!.* w(?:/|ith )).*drones?$)");
    return entry.title.name.contains(wargear);
}

// A bundle is named for what is in it, as "Mortar and treads" is.
bool looksLikeBundle(const OutlineEntry& entry, const QString& unit)
{
    QStringList parts = splitOutsideBrackets(entry.listed.value_or(QString()));
    for (const OutlineEntry& inner : entry.entries)
        parts << inner.title.name;
    const QSet<QString> stems = stemsOf(entry.title.name) - stemsOf(unit);
    return isNeverModel(entry) ||
           std::ranges::any_of(parts, [&](const QString& part) { return stems.intersects(stemsOf(part)); });
}

// Decides which of a unit's lines are models.
class ModelFinder
{
public:
    ModelFinder(const ListHeading& heading, const QList<OutlineEntry>& entries)
        : m_unit(heading.name)
    {
        int counted = 0;
        for (const OutlineEntry& entry : entries)
            counted += entry.title.isCounted && entry.line.hasBullet() ? entry.title.count : 0;
        const auto isOne = [](const OutlineEntry& entry) { return entry.title.isCounted && entry.title.count == 1; };
        const auto isSure = [&](const OutlineEntry& entry) { return isSurelyModel(entry); };
        const auto isNamedAlike = [&](const OutlineEntry& entry) {
            return soundsLikeModelOf(entry.title.name, m_unit);
        };
        const auto isAlike = [&](const OutlineEntry& entry) { return entry.holdsAny() || isNamedAlike(entry); };
        const auto couldBeModel = [&](const OutlineEntry& entry) {
            return isNote(entry.line.text) || (entry.holdsAny() && !looksLikeBundle(entry, m_unit));
        };
        // New Recruit's own style has only models under a unit, and so has a list whose weapons were cut out.
        m_areCountedModels = (heading.hasColon && heading.hasSquareBrackets) ||
                             (counted > 1 && std::ranges::all_of(entries, isNamedAlike)) ||
                             (heading.size > 1 && heading.size == counted && std::ranges::any_of(entries, isAlike));
        // ListForge and BattleScribe never write "1x", and they nest wargear under bundles as well as under models.
        m_isSquad = heading.size > 1 || std::ranges::any_of(entries, isOne) || std::ranges::any_of(entries, isSure) ||
                    std::ranges::all_of(entries, couldBeModel);
    }

    bool isModel(const OutlineEntry& entry) const
    {
        if (!entry.line.hasBullet() || isNote(entry.line.text) || isWithGroup(entry.line.text))
            return false;
        if (entry.title.isCounted && !entry.isDotted() && (entry.listed || m_areCountedModels))
            return true;
        if (entry.holdsAny())
            return m_isSquad && (isSurelyModel(entry) || !isNeverModel(entry));
        return entry.isDotted() && m_isSquad && soundsLikeModelOf(entry.title.name, m_unit);
    }

private:
    bool isSurelyModel(const OutlineEntry& entry) const
    {
        const CountedName& title = entry.title;
        if (!entry.holdsAny())
            return entry.isDotted() && title.count > 1 && soundsLikeModelOf(title.name, m_unit);
        return isNamedAfter(title.name, m_unit) || (title.count > 2 && !isNeverModel(entry)) ||
               (!looksLikeBundle(entry, m_unit) && (title.count > 1 || soundsLikeModelOf(title.name, m_unit)));
    }

    QString m_unit;
    bool m_areCountedModels = false;
    bool m_isSquad = false;
};

void addWargear(Selection& holder, const OutlineEntry& entry);

// BattleScribe's counts are totals. After a colon, the other builders count for each model.
Selection holderFrom(const OutlineEntry& entry, Selection::Kind kind)
{
    Selection holder{entry.title.name, kind, entry.title.count};
    addItemList(holder, entry.listed.value_or(QString()), entry.isDotted() ? 1 : holder.number);
    const OutlineEntry* group = nullptr;
    for (const OutlineEntry& inner : entry.entries) {
        // WTC puts what else the models of a "with" line have on a bullet under it.
        if (group && inner.line.isDeeperThan(group->line) && !isWithGroup(inner.line.text))
            addItemList(holder.children.back(), inner.line.text, holder.children.back().number);
        else
            addWargear(holder, inner);
        if (!group || !inner.line.isDeeperThan(group->line))
            group = isWithGroup(inner.line.text) ? &inner : nullptr;
    }
    return holder;
}

void addWargear(Selection& holder, const OutlineEntry& entry)
{
    static const auto lettered = linePattern("^[a-df-z]: ");
    static const auto choice = linePattern(R"(^[^\d,:(]{2,40}: ?([^,]+)$)");
    const QString& text = entry.line.text;
    if (entry.holdsAny())
        holder.children << holderFrom(entry, Selection::Kind::Wargear);
    else if (const auto chosen = choice.match(text); chosen.hasMatch() && !isNote(text))
        holder.children << Selection{CountedName::of(chosen.captured(1)).name, Selection::Kind::Note};
    else
        addItemList(holder, QString(text).remove(lettered), 1);
}

// The line's "with" groups become models of the unit, and its other items stay on the unit.
void addModels(Selection& unit, Selection models)
{
    models.number -= modelsUnder(models);
    std::ranges::copy_if(models.children, std::back_inserter(unit.children), &Selection::isModel);
    models.children.removeIf(std::mem_fn(&Selection::isModel));
    if (models.number > 0)
        unit.children << models;
    else
        unit.children << models.children;
    if (models.number < 0)
        unit.warnings << Text::tr("More of “%1” have wargear than the list counts.").with(models.name);
}

void addOwnLine(Selection& unit, const ListHeading& heading)
{
    addItemList(unit, heading.wargear.trimmed(), 1);
    for (Selection& item : unit.children) {
        if (item.kind != Selection::Kind::Wargear)
            continue;
        item.isOnUnitLine = item.number == 1;
        if (!heading.size && item.number > 1 && isNamedAfter(item.name, unit.name))
            item.kind = Selection::Kind::Model;
    }
}

// Some builders write "9 with Knife" and "6 with Rifle" of the same ten models. Those are only totals.
void poolOverlappingGroups(Selection& unit)
{
    const auto isOwnRank = [&](const Selection& child) { return child.isModel() && child.name != unit.name; };
    if (std::ranges::any_of(unit.children, isOwnRank))
        return;
    for (const Selection& child : std::exchange(unit.children, {}))
        unit.children += child.isModel() ? child.children : QList{child};
}

// A list may name no models at all. A squad then shows in its weapons, which come in like numbers.
int sizeFromWargear(Selection& unit, bool hasLostIndents)
{
    QList<int> counts;
    QSet<QString> names;
    for (const Selection& item : std::as_const(unit.children)) {
        names << item.name;
        if (item.kind != Selection::Kind::Note)
            counts << item.number;
    }
    const int most = counts.isEmpty() ? 0 : std::ranges::max(counts);
    int size = most >= 5 && counts.count(most) > 1 ? most : 1;
    if (most >= 3 && !counts.contains(1))
        size = std::max(size, std::ranges::min(counts));
    // Several models list the same weapons again.
    if (size == 1 && hasLostIndents && (most >= 3 || unit.children.size() - names.size() >= 2))
        unit.warnings << Text::tr("It is read as one model. If it is a squad, paste the list again with its indents.");
    else if (size > 1 || most >= 5)
        unit.warnings << Text::tr("The list does not count its models, so their number is taken to be %1.").with(size);
    return size;
}

} // namespace

Selection parseUnitText(UnitText text, IndentStyle indents)
{
    const ListHeading& heading = text.heading;
    Selection unit{heading.name, Selection::Kind::Unit};
    addOwnLine(unit, heading);
    if (restoreIndents(text.lines, unit.name, indents))
        unit.warnings << Text::tr(
            "The list has lost its indents or bullets, so its models are a guess. Check its size.");
    const QList<OutlineEntry> entries = outlineOf(text.lines, unit.name);
    const ModelFinder finder(heading, entries);
    for (const OutlineEntry& entry : entries) {
        if (finder.isModel(entry))
            addModels(unit, holderFrom(entry, Selection::Kind::Model));
        else
            addWargear(unit, entry);
    }
    if (heading.size && modelsUnder(unit) > checkedCount(*heading.size, unit.name))
        poolOverlappingGroups(unit);
    const int named = modelsUnder(unit);
    const auto isFlush = [](const ListLine& line) { return line.indent == 0; };
    const bool hasLostIndents = indents == IndentStyle::Flat && std::ranges::all_of(text.lines, isFlush);
    const int size = heading.size || named > 0 ? heading.size.value_or(named)
                                               : sizeFromWargear(unit, hasLostIndents && !text.lines.isEmpty());
    const int missing = size - named;
    if (missing > 0)
        unit.children << Selection{unit.name, Selection::Kind::Model, missing};
    else if (missing < 0)
        unit.warnings << Text::tr("Its heading counts %1 models, but %2 are listed.").with(size, named);
    return unit;
}

} // namespace tableside::warhammer
