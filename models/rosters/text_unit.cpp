#include "files/input.h"
#include "rosters/text_list.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

QStringList splitOutsideBrackets(const QString& text)
{
    QStringList parts{QString()};
    int depth = 0;
    for (const QChar character : text) {
        depth += int(character == u'(') - int(character == u')' && depth > 0);
        if (depth > deepestNesting)
            throw Refusal(Text::tr("It is nested more than %1 levels deep.").with(deepestNesting));
        if (character == u',' && depth == 0)
            parts << QString();
        else
            parts.back() += character;
    }
    for (QString& part : parts)
        part = part.trimmed();
    parts.removeAll(QString());
    return parts;
}

Selection countedName(const QString& text, Selection::Kind kind, int times = 1)
{
    static const auto counted = linePattern(R"(^(\d{1,9}) ?[x×] (.*))");
    const auto match = counted.match(text);
    const QString name = firstCharacters(match.hasMatch() ? match.captured(2) : text, 200).trimmed();
    return {name, kind, checkedCount((match.hasMatch() ? match.captured(1).toLongLong() : 1) * times, name)};
}

const QRegularExpression& notePattern()
{
    static const auto note = linePattern(
        R"(^(?:(?:enhancements?|optimisations?|am.liorations?) ?: ?(.+?)(?: \([^(]*\))?|(.+?) \(\+ ?\d+ ?\w+\)|(warlord|seigneur de guerre))$)");
    return note;
}

void addItem(Selection& holder, const QString& text, int times)
{
    static const auto bracketed = linePattern(R"(^([^(]+) \((.*)\)$)");
    if (const auto note = notePattern().match(text); note.hasMatch()) {
        holder.children << countedName(note.captured(note.lastCapturedIndex()), Selection::Kind::Note);
        return;
    }
    const auto nested = bracketed.match(text);
    Selection item = countedName(nested.hasMatch() ? nested.captured(1) : text, Selection::Kind::Wargear, times);
    // New Recruit's GW style lists the names of profiles among the weapons.
    if (matchKey(item.name) == matchKey(holder.name) && holder.kind == Selection::Kind::Model)
        return;
    if (item.name.startsWith(u"Invulnerable Save", Qt::CaseInsensitive))
        return;
    for (const QString& part : splitOutsideBrackets(nested.captured(2)))
        addItem(item, part, item.number);
    holder.children << item;
    checkSelectionCount(holder.children.size());
}

const QRegularExpression& withPattern()
{
    static const auto with = linePattern(R"(^(\d{1,9}) with (.*))");
    return with;
}

// "Icon, 4 with Rifle, 2x Knife": each "with" starts a group of models, and covers the items after it.
void addItemList(Selection& holder, const QString& text, int times)
{
    bool isInGroup = false;
    for (QString part : splitOutsideBrackets(text)) {
        if (const auto with = withPattern().match(part); with.hasMatch()) {
            times = checkedCount(with.captured(1).toInt(), holder.name);
            holder.children << Selection{holder.name, Selection::Kind::Model, times};
            part = with.captured(2);
            isInGroup = true;
        }
        addItem(isInGroup ? holder.children.back() : holder, part, times);
    }
}

int modelsUnder(const Selection& holder)
{
    int models = 0;
    for (const Selection& child : holder.children)
        models += child.kind == Selection::Kind::Model ? child.number : 0;
    return models;
}

// The line's "with" groups become models of the unit, and its other items stay on the unit.
void addModels(Selection& unit, Selection models)
{
    const auto isGroup = [](const Selection& child) { return child.kind == Selection::Kind::Model; };
    models.number -= modelsUnder(models);
    std::ranges::copy_if(models.children, std::back_inserter(unit.children), isGroup);
    models.children.removeIf(isGroup);
    if (models.number > 0)
        unit.children << models;
    else
        unit.children << models.children;
    if (models.number < 0)
        unit.warnings << Text::tr("More of “%1” have wargear than the list counts.").with(models.name);
}

bool isDeeper(const ListLine& line, const ListLine& above)
{
    const auto isHollow = [](const ListLine& each) { return each.bullet == u'◦' || each.bullet == u'○'; };
    return !line.bullet.isNull() && (line.indent > above.indent || (isHollow(line) && !isHollow(above)));
}

void addLine(Selection& holder, const ListLine& line)
{
    static const auto counted = linePattern(R"(^\d+ ?[x×] [^,]*$)");
    if (line.text.contains(notePattern()) || line.text.contains(counted))
        addItem(holder, line.text, 1);
    else
        addItemList(holder, line.text, 1);
}

} // namespace

Selection parseUnitBody(const QString& name, std::optional<int> size, const QString& wargear,
                        const QList<ListLine>& lines, bool bulletsAreModels)
{
    static const auto modelsWithWargear = linePattern(R"(^(\d+ ?[x×] [^:]+):(.*))");
    static const auto counted = linePattern(R"(^\d+ ?[x×] )");
    Selection unit{name, Selection::Kind::Unit};
    addItemList(unit, wargear, 1);
    for (qsizetype at = 0; at < lines.size();) {
        const ListLine& line = lines[at++];
        const ListLine next = lines.value(at);
        const auto listed = modelsWithWargear.match(line.text);
        const bool isModel = !line.bullet.isNull() && !line.text.contains(notePattern()) &&
                             (listed.hasMatch() || isDeeper(next, line) || next.text.contains(withPattern()) ||
                              (bulletsAreModels && line.text.contains(counted)));
        if (!isModel) {
            // New Recruit names a group of models on a line of its own, above their bullets.
            const bool isCaption = line.bullet.isNull() && next.text.contains(modelsWithWargear) &&
                                   !line.text.contains(notePattern()) && !line.text.contains(withPattern());
            if (!isCaption)
                addLine(unit, line);
            continue;
        }
        Selection models = countedName(listed.hasMatch() ? listed.captured(1) : line.text, Selection::Kind::Model);
        addItemList(models, listed.captured(2), models.number);
        const auto continues = [&](const ListLine& below) {
            if (!below.bullet.isNull())
                return isDeeper(below, line) && !below.text.contains(modelsWithWargear);
            return below.text.contains(withPattern()) || (!listed.hasMatch() && !below.text.contains(notePattern()));
        };
        for (; at < lines.size() && continues(lines[at]); ++at)
            addLine(models, lines[at]);
        addModels(unit, models);
    }
    const int named = modelsUnder(unit);
    const auto isSquadSized = [](const Selection& item) { return item.number >= 3; };
    const auto isFlush = [](const ListLine& line) { return line.indent == 0; };
    if (!size && named == 0 && lines.size() > 1 && std::ranges::all_of(lines, isFlush) &&
        std::ranges::any_of(unit.children, isSquadSized))
        unit.warnings << Text::tr("It is read as one model. If it is a squad, paste the list again with its indents.");
    const int missing = size.value_or(std::max(named, 1)) - named;
    if (missing > 0)
        unit.children << Selection{name, Selection::Kind::Model, missing};
    else if (missing < 0)
        unit.warnings << Text::tr("Its heading counts %1 models, but %2 are listed.").with(named + missing, named);
    return unit;
}

} // namespace tableside::warhammer
