#include "rosters/text_dialects.h"

#include "rosters/text_items.h"
#include "rosters/text_words.h"

namespace tableside::warhammer {
namespace {

QString withCountFirst(QString item)
{
    static const auto countLast = linePattern(R"(^(\D.*) (?:[x×] ?(\d{1,4})|(\d{1,4})x개)$)");
    return item.replace(countLast, R"(\2\3x \1)");
}

// Ironbuilt lists a unit's models on plain lines, and then all their weapons, each mode apart.
void rewordWeaponLines(QList<ListLine>& lines)
{
    static const auto labelled = linePattern("^(weapons|wargear) ?: ?(.+)");
    static const auto models = linePattern(R"(^<count>[^:(\[]+$)");
    bool isAboveWeapons = false;
    for (qsizetype index = lines.size() - 1; index >= 0; --index) {
        ListLine* line = &lines[index];
        if (const auto match = labelled.match(line->text); match.hasMatch()) {
            QStringList items;
            for (const QString& listed : splitOutsideBrackets(match.captured(2))) {
                const QString item = withoutMode(withCountFirst(listed));
                if (!listed.contains(u'➤') || !items.contains(item))
                    items << item;
            }
            line->text = items.join(", ");
            isAboveWeapons = match.captured(1).startsWith(u"weapons", Qt::CaseInsensitive);
        } else if (isAboveWeapons && line->text.contains(models)) {
            line->text += u':';
        } else {
            isAboveWeapons = false;
            continue;
        }
        if (!line->hasBullet())
            line->bullet = u'•';
    }
}

// Only a catalogue can tell whether "Axe and claw" is one weapon or two, so both readings are kept.
QString itemFromProse(QString item)
{
    static const auto bareCount = linePattern(R"(^(\d{1,4}) (?!with ))");
    static const auto carrying = linePattern(R"(^([^(]*drone) with ([^(]+)$)");
    static const auto joined = linePattern(" and ");
    item.replace(bareCount, "\\1x ").replace(" & ", " and ");
    if (isNote(item) || item.contains(u'('))
        return item;
    QStringList parts = CountedName::of(item).name.split(joined);
    if (parts.size() == 1)
        return item.replace(carrying, "\\1 (\\2)");
    return item + " (" + parts.replaceInStrings(carrying, "\\1 (\\2)").join(", ") + u')';
}

// War Organ starts each item with a capital, and the parts of one item without.
QString itemsFromProse(QString text)
{
    static const QRegularExpression nextItem(R"( (?:and|AND) (?=[\p{Lu}\d]))");
    QStringList items = splitOutsideBrackets(text.replace(nextItem, ", "));
    std::ranges::transform(items, items.begin(), itemFromProse);
    return items.join(", ");
}

// In "2 Wardens With Packs with Rifle" the small letter marks where the wargear starts.
QString lineFromProse(const QString& text)
{
    static const auto exact = linePattern(R"(^(\d{1,4}) ([^,]+?)(?<!drone) (?-i:with) (.+))");
    static const auto anyCase = linePattern(R"(^(\d{1,4}) ([^,]+?)(?<!drone) with (.+))");
    const auto match = (text.contains(exact) ? exact : anyCase).match(text);
    if (!match.hasMatch())
        return itemsFromProse(text);
    return match.captured(1) + "x " + match.captured(2) + ": " + itemsFromProse(match.captured(3));
}

// War Organ and the Spanish app write counts without an "x".
bool isProse(const QList<ListLine>& lines)
{
    static const auto otherStyle = linePattern(R"(^<count>|^\d+ with |\]:)");
    static const auto counted = linePattern(R"(^\d{1,4} )");
    static const auto warOrgan = linePattern(R"(war ?organ|^battle size:.*point limit)");
    const auto isOther = [](const ListLine& line) { return line.bullet == u'.' || line.text.contains(otherStyle); };
    const auto isSign = [](const ListLine& line) { return line.text.contains(line.hasBullet() ? counted : warOrgan); };
    return std::ranges::none_of(lines, isOther) && std::ranges::any_of(lines, isSign);
}

} // namespace

QList<ListLine> inCommonWords(QList<ListLine> lines)
{
    static const auto models = linePattern(R"(^\d{1,4} [^(\[]+ with [^(]+$)");
    static const auto counted = linePattern(R"(^\d{1,4} [^(\[]+$)");
    rewordWeaponLines(lines);
    const bool isInProse = isProse(lines);
    bool isUnderBullet = false;
    for (ListLine& line : lines) {
        if (isInProse && !line.hasBullet() && line.text.contains(models))
            line.bullet = u'•';
        if (line.text.endsWith(u'개') || (line.hasBullet() && !line.text.contains(u',')))
            line.text = withCountFirst(line.text);
        if (isInProse && (line.hasBullet() || (isUnderBullet && line.text.contains(counted))) &&
            !line.text.contains(u':'))
            line.text = lineFromProse(line.text);
        isUnderBullet = line.hasBullet() || (isUnderBullet && CountedName::of(line.text).isCounted);
    }
    return lines;
}

QString withoutMode(QString weapon)
{
    static const auto mode = linePattern("➤ ?(.+?)(?: [-—] .*)?$");
    return weapon.replace(mode, "\\1");
}

} // namespace tableside::warhammer
