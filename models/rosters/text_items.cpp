#include "rosters/text_items.h"

#include "files/input.h"
#include "rosters/text_words.h"
#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

// The last group that matches holds the name.
const QRegularExpression& notePattern()
{
    static const auto note = linePattern(R"(^(?:(?:<enhancement> ?: ?|e: (?!\d))(.+?)(?: \([^(]*\))?|)"
                                         R"((?!<count>)([^,:]+?) [(\[]\+? ?\d+ ?<points>[)\]]|(<warlord>))$)");
    return note;
}

const QRegularExpression& withPattern()
{
    static const auto with = linePattern(R"(^(\d{1,9}) with (.*))");
    return with;
}

Selection noteFrom(const QRegularExpressionMatch& note)
{
    const bool isWarlord = note.hasCaptured(3);
    return {isWarlord ? QStringLiteral("Warlord") : CountedName::of(note.captured(note.lastCapturedIndex())).name,
            Selection::Kind::Note};
}

void addItem(Selection& holder, const QString& text, int times)
{
    static const auto bracketed = linePattern(R"(^([^(]+) \((?!\+? ?\d+ ?<points>\))(.*)\)$)");
    checkSelectionCount(holder.children.size() + 1);
    if (const auto note = notePattern().match(text); note.hasMatch()) {
        holder.children << noteFrom(note);
        return;
    }
    const auto nested = bracketed.match(text);
    const CountedName counted = CountedName::of(nested.hasMatch() ? nested.captured(1) : text);
    Selection item{counted.name, Selection::Kind::Wargear, checkedCount(qint64(counted.count) * times, counted.name)};
    // New Recruit's GW style lists the names of profiles among the weapons.
    if (matchKey(item.name) == matchKey(holder.name) && holder.isModel())
        return;
    if (item.name.startsWith(u"Invulnerable Save", Qt::CaseInsensitive))
        return;
    for (const QString& part : splitOutsideBrackets(nested.captured(2)))
        addItem(item, part, item.number);
    holder.children << item;
}

QStringList wordsBeforeWargear(const QString& name)
{
    static const auto wargear = linePattern(R"( (?:w/|with |\().*)");
    return QString(name).remove(wargear).split(u' ', Qt::SkipEmptyParts);
}

} // namespace

CountedName CountedName::of(const QString& text)
{
    static const auto counted = linePattern(R"(^(?:(\d{1,9}) ?[x×] )?(.+?)(?: [(\[]\+? ?\d+ ?<points>[)\]])?$)");
    const auto match = counted.match(text);
    const QString name = firstCharacters(match.captured(2), 200).trimmed();
    return {name, match.hasCaptured(1) ? checkedCount(match.captured(1).toLongLong(), name) : 1, match.hasCaptured(1)};
}

QStringList splitOutsideBrackets(const QString& text)
{
    QStringList parts{QString()};
    int depth = 0;
    for (const QChar character : text) {
        depth += int(character == u'(' || character == u'[');
        depth -= int((character == u')' || character == u']') && depth > 0);
        JsonSize{.depth = depth}.check(usualLimits);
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

bool isNote(const QString& text)
{
    return text.contains(notePattern());
}

bool isWithGroup(const QString& text)
{
    return text.contains(withPattern());
}

void addItemList(Selection& holder, const QString& text, int times)
{
    bool isInGroup = false;
    // An enhancement's name can have a comma.
    for (QString part : isNote(text) ? QStringList{text} : splitOutsideBrackets(text)) {
        if (const auto with = withPattern().match(part); with.hasMatch()) {
            times = checkedCount(with.captured(1).toInt(), holder.name);
            holder.children << Selection{holder.name, Selection::Kind::Model, times};
            checkSelectionCount(holder.children.size());
            part = with.captured(2);
            isInGroup = true;
        }
        addItem(isInGroup ? holder.children.back() : holder, part, times);
    }
}

int modelsUnder(const Selection& holder)
{
    return sumOf(holder.children, [](const Selection& child) { return child.isModel() ? child.number : 0; });
}

QSet<QString> stemsOf(const QString& name)
{
    static const auto ending = linePattern("(?:ies|y[sz]?|e?s|z|e)$");
    QSet<QString> stems;
    for (const QString& word : wordsBeforeWargear(name)) {
        if (QString key = wordKey(word); key.size() > 2 && key != u"and" && key != u"the")
            stems << key.remove(ending);
    }
    return stems;
}

bool isNamedAfter(const QString& name, const QString& unit)
{
    const QSet<QString> stems = stemsOf(name);
    return !stems.isEmpty() && stemsOf(unit).contains(stems);
}

bool soundsLikeModelOf(const QString& name, const QString& unit)
{
    const auto isSmall = [](const QString& word) { return word.front().isLower(); };
    const QStringList words = wordsBeforeWargear(name);
    const QSet<QString> ofUnit = stemsOf(unit);
    if (!stemsOf(name).intersects(ofUnit))
        return false;
    return isNamedAfter(name, unit) || (std::ranges::none_of(words, isSmall) &&
                                        ((stemsOf(name) - ofUnit).size() == 1 || isNamedAfter(words.back(), unit)));
}

} // namespace tableside::warhammer
