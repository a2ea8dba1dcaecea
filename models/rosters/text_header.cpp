#include "rosters/text_header.h"

#include "rosters/roster_file.h"
#include "rosters/text_words.h"
#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

bool isKnownFaction(const QString& text)
{
    static const auto faction = linePattern("^<faction>$");
    return text.contains(faction);
}

} // namespace

bool ListHeader::readSetting(const ListLine& line)
{
    static const auto name = linePattern(R"(^\W*(?:list|army) name ?: ?(.+))");
    static const auto faction = linePattern(R"(^\W*(?:army )?factions?(?: keywords?| used)? ?: ?(.+))");
    static const auto total = linePattern(R"(^\W*(?:(?:total|army|points)(?: army)?(?: points)? ?: ?\[?(<number>))"
                                          R"(|(<number>) ?/ ?<number> ?<points>))");
    static const auto eleventh = linePattern(R"(^\W*<disposition> ?:|\d ?<detachment points>(?!\w))");
    static const auto unused =
        linePattern(R"(^(?:[+&]|<signature>|show/hide|<posture>$|(?:battle size|<warlord>|number of units|)"
                    R"(army enhancements[^:]*|(?:player|team)(?: name)?|<disposition>) ?:))");
    if (line.text.contains(eleventh))
        markAsEleventh();
    if (const auto named = name.match(line.text); named.hasMatch())
        m_army.name = named.captured(1);
    else if (const auto allied = faction.match(line.text); allied.hasMatch())
        m_army.faction = allied.captured(1);
    else if (const auto summed = total.match(line.text); summed.hasMatch())
        m_total = pointsIn(summed.captured(summed.lastCapturedIndex()));
    else if (line.text.startsWith(u"++"))
        readBattleScribeBanner(line.text);
    else
        return readDetachments(line) || line.text.contains(unused);
    return true;
}

// An 11th edition army can have several detachments, on one line or on one each.
bool ListHeader::readDetachments(const ListLine& line)
{
    static const auto labelled = linePattern(R"(^\W*<detachment> ?(?::(.*))?$)");
    static const auto priced = linePattern(R"([(\[]\d(?:/\d)? ?<detachment points>[)\]])");
    static const auto bracketed = linePattern(R"( ?[(\[][^()\[\]]*+[)\]]?)");
    static const auto notName = linePattern(R"([+:\d]|^<section>$|^show/hide)");
    constexpr int mostDetachments = 10;
    const auto match = labelled.match(line.text);
    const bool isAwaited = std::exchange(m_isDetachmentNext, false) && !line.text.contains(notName);
    if (!isAwaited && !match.hasMatch() && !line.text.contains(priced))
        return false;
    QString names = QString(match.hasMatch() ? match.captured(1) : line.text).remove(bracketed).trimmed();
    // A label can stand above its value, and a long line can wrap before its points.
    m_isDetachmentNext = names.isEmpty() && match.hasMatch();
    if (names.isEmpty() && !match.hasMatch() && !m_bareLines.isEmpty())
        names = m_bareLines.takeLast().text;
    names.replace(" + ", ", ");
    // A tournament's header can stand above the builder's own, which words the same detachments differently.
    const auto isIn = [](const QString& whole, const QString& part) { return wordKey(whole).contains(wordKey(part)); };
    const auto isKnown = [&](const QString& known) {
        return isIn(known, names) || isIn(names, known.section(u',', 0, 0));
    };
    if (!names.isEmpty() && m_detachments.size() < mostDetachments && std::ranges::none_of(m_detachments, isKnown))
        m_detachments << names;
    return true;
}

// "+++ Name (Game) [150pts] +++" heads the list, and "++ Army Roster (Faction) [150pts] ++" each of its forces.
void ListHeader::readBattleScribeBanner(const QString& text)
{
    static const auto banner = linePattern(R"(^(\+++) ?(.*?)(?: \(([^()]+)\))?(?: \+\+)?$)");
    const std::optional<ListHeading> heading = ListHeading::of(text);
    if (!heading)
        return;
    const auto match = banner.match(heading->label);
    m_total = m_total.value_or(heading->points);
    if (match.capturedLength(1) > 2 && match.hasCaptured(3)) {
        m_army.name = match.captured(2);
        m_army.edition = editionOf({}, match.captured(3));
    } else if (m_army.faction.isEmpty()) {
        m_army.faction = match.captured(3);
    }
}

void ListHeader::readTitle(const ListHeading& title)
{
    for (const ListLine& above : std::exchange(m_bareLines, {}))
        m_army.warnings << notUnderstood(above);
    m_hasTitle = true;
    m_total = title.points;
    m_army.name = title.label;
}

bool ListHeader::readBareLine(const ListLine& line)
{
    constexpr int mostBareLines = 8;
    if (m_bareLines.size() == mostBareLines)
        return false;
    m_bareLines << line;
    return true;
}

// New Recruit writes "Imperium - Guard - Dawn Patrol -", ListForge "Dawn Patrol - Guard - Night Watch", and Ironbuilt
// "Dawn Patrol — Guard".
void ListHeader::splitTitle()
{
    const QString title = m_army.name;
    if (title.endsWith(u" -")) {
        m_army.name = title.chopped(2).section(" - ", -1);
        m_army.faction = title.chopped(2).section(" - ", 0, -2);
        return;
    }
    if (!m_army.faction.isEmpty() || (m_hasTitle && !m_bareLines.isEmpty()))
        return;
    const QStringList parts = title.split(" - ");
    const QString dash = parts.size() > 1 && isKnownFaction(parts.back()) ? " - " : " — ";
    if (title.contains(dash)) {
        m_army.name = title.section(dash, 0, -2);
        m_army.faction = title.section(dash, -1);
    } else if (parts.size() >= 3) {
        const auto known = std::find_if(parts.begin() + 1, parts.end() - 1, isKnownFaction);
        const qsizetype place = known == parts.end() - 1 ? 1 : known - parts.begin();
        m_army.name = parts.first(place).join(" - ");
        m_army.faction = parts[place];
        if (m_detachments.isEmpty())
            m_detachments << parts.back();
    }
}

// A chapter's line follows that of its parent faction.
void ListHeader::takeFaction()
{
    for (const ListLine& line : std::as_const(m_bareLines)) {
        if (isKnownFaction(line.text))
            m_army.faction = line.text;
    }
    m_bareLines.removeIf([](const ListLine& line) { return isKnownFaction(line.text); });
    if (m_army.faction.isEmpty() && !m_bareLines.isEmpty() && (m_total || m_sizeLine))
        m_army.faction = m_bareLines.takeFirst().text;
}

// The official app puts the detachment just before or just after the battle size.
QString ListHeader::takeNearestBareLine()
{
    const auto nearest = std::ranges::min_element(m_bareLines, {}, [&](const ListLine& line) {
        return std::pair(m_sizeLine ? std::abs(line.number - *m_sizeLine) : 0, -line.number);
    });
    return m_bareLines.takeAt(nearest - m_bareLines.begin()).text;
}

Army ListHeader::finish()
{
    // A title without points stands first, apart from the faction or above a labelled one.
    if (m_army.name.isEmpty() && !m_hasTitle && !m_bareLines.isEmpty() && !isKnownFaction(m_bareLines[0].text) &&
        (m_bareLines.value(1).isAfterGap || !m_army.faction.isEmpty() || m_bareLines[0].text.contains(u" — ") ||
         isKnownFaction(m_bareLines[0].text.section(" - ", -1))))
        m_army.name = m_bareLines.takeFirst().text;
    splitTitle();
    takeFaction();
    if (m_detachments.isEmpty() && !m_bareLines.isEmpty() && (m_total || m_sizeLine))
        m_detachments << takeNearestBareLine();
    // The force disposition of 11th edition is a bare line next to the battle size, in any language.
    if (m_army.edition == u"11" && !m_bareLines.isEmpty() && m_sizeLine)
        takeNearestBareLine();
    for (const ListLine& line : std::as_const(m_bareLines))
        m_army.warnings << notUnderstood(line);
    m_army.detachment = m_detachments.join(", ");
    for (QString* text : {&m_army.name, &m_army.faction, &m_army.detachment})
        *text = firstCharacters(*text, 200).trimmed();
    return m_army;
}

bool isBattleSize(const QString& text)
{
    static const auto size = linePattern(R"(^<battle size>(?: ?[(\[]\d.*)?$)");
    return text.contains(size);
}

void refuseOtherGames(const ListLine& line)
{
    static const auto older = linePattern(R"([\[(, ]\d{1,4} ?PL[,\])])");
    static const auto other = linePattern(R"(^(general.s (handbook|regiment)|drops: \d|grand alliance )"
                                          R"(|(\+\+.*)?(age of sigmar|horus heresy|the old world)\b))");
    if (line.text.contains(older))
        throw Refusal(Text::tr("Line %1 has a Power Level, so it is for 8th or 9th edition. Only 10th and 11th "
                               "edition can be read.")
                          .with(line.number));
    if (line.text.contains(other))
        throw Refusal(Text::tr("It is for another game, not Warhammer 40,000: line %1 says “%2”.")
                          .with(line.number, excerpt(line.text)));
}

} // namespace tableside::warhammer
