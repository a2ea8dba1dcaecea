#include "rosters/text_list.h"

#include "rosters/roster_file.h"
#include "rosters/text_dialects.h"
#include "rosters/text_header.h"
#include "rosters/text_items.h"
#include "rosters/text_leaders.h"
#include "rosters/text_unit.h"
#include "rosters/text_words.h"
#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

constexpr int mostStrayLines = 50;

bool isSectionName(const QString& text)
{
    static const auto section = linePattern("^<section> ?:?$");
    return text.contains(section);
}

bool looksLikeBody(const ListLine& line)
{
    return line.hasBullet() || CountedName::of(line.text).isCounted || isWithGroup(line.text) || isNote(line.text);
}

class ListParser
{
public:
    explicit ListParser(const QString& text)
        : m_lines(inCommonWords(listLines(text)))
        , m_headings(headingsOf(m_lines))
        , m_indents(indentStyleOf(m_lines))
    {
        for (const std::optional<ListHeading>& heading : std::as_const(m_headings))
            m_pointsBelow += heading ? heading->points : 0;
    }

    TextList parse()
    {
        for (; m_at < m_lines.size(); ++m_at) {
            const ListLine& line = m_lines[m_at];
            const std::optional<ListHeading>& heading = m_headings[m_at];
            m_pointsBelow -= heading ? heading->points : 0;
            if (heading && isAboveBattleSize()) {
                m_header.readTitle(*heading);
                continue;
            }
            refuseOtherGames(line);
            if (!readSetting(line) && !readBlock(line) && !(heading && readHeading(line, *heading)))
                readOther(line);
            warnOfRemark(line, line.remark);
        }
        closeUnit();
        joinListedLeaders(m_units, m_ties);
        Army army = m_header.finish();
        army.warnings << m_warnings;
        if (m_strayLines > mostStrayLines)
            army.warnings << Text::tr("Further lines not understood: %1.").with(m_strayLines - mostStrayLines);
        army.points = m_header.total().value_or(m_sum);
        return {army, m_units};
    }

private:
    bool isBeforeUnits() const { return m_ties.isEmpty(); }
    ListLine next() const { return m_lines.value(m_at + 1); }
    bool isHeadingNext() const
    {
        return m_headings.value(m_at + 1) && !isBattleSize(next().text) && !next().text.startsWith(u'+');
    }

    bool isBodyNext() const { return !m_headings.value(m_at + 1) && looksLikeBody(next()); }

    // The official app starts with the list's name, which can be any text, so the battle size below identifies it.
    bool isAboveBattleSize() const
    {
        constexpr int longestHead = 8;
        if (!isBeforeUnits() || m_headings[m_at]->hasColon)
            return false;
        for (qsizetype at = m_at + 1; at < std::min(m_at + longestHead, m_lines.size()); ++at) {
            if (isBattleSize(m_lines[at].text))
                return true;
            if (m_headings[at] || m_lines[at].hasBullet())
                return false;
        }
        return false;
    }

    bool isTitle(const ListHeading& heading) const
    {
        constexpr int smallestArmy = 500;
        if (!isBeforeUnits() || m_header.hasTitle() || m_block.number > 0 || heading.hasColon || isBodyNext() ||
            m_pointsBelow == 0 || m_header.total().value_or(heading.points) != heading.points)
            return false;
        // New Recruit ends its title with a dash.
        return heading.label.endsWith(u" -") || (!heading.size && !isHeadingNext()) ||
               heading.points == m_pointsBelow || heading.points >= std::max<qint64>(smallestArmy, m_pointsBelow);
    }

    // In a language that is not known, it is the round sum that stands alone between the title and the units.
    bool isUnknownBattleSize(const ListHeading& heading) const
    {
        constexpr int step = 500;
        return isBeforeUnits() && m_header.hasTitle() && m_block.number == 0 && m_header.hasBareLines() &&
               heading.points % step == 0 && !heading.hasColon && !isBodyNext();
    }

    bool readSetting(const ListLine& line)
    {
        if (isBeforeUnits() && isBattleSize(line.text))
            m_header.readBattleSize(line);
        else if ((m_open && line.hasBullet()) || !m_header.readSetting(line))
            return false;
        closeUnit();
        if (line.text.startsWith(u'+'))
            m_isInSettings = wordKey(line.text) == u"configuration";
        return true;
    }

    bool readBlock(const ListLine& line)
    {
        static const auto attached = linePattern(R"(^<attached unit>(?: ?(\d+|[a-z]))? ?:?$)");
        const std::optional<ListHeading>& heading = m_headings[m_at];
        const QString label = heading ? heading->label : line.text;
        const auto block = attached.match(label);
        const auto isDigit = [](QChar character) { return character.isDigit(); };
        if ((m_open && line.hasBullet()) || (heading && !line.isMarked && !block.hasMatch() && isTitle(*heading)))
            return false;
        if (block.hasMatch() || (heading && isSumOfNext(label))) {
            const bool isOne = !block.hasMatch() || block.hasCaptured(1) || std::ranges::any_of(label, isDigit);
            startBlock(isOne ? UnitBlock::Kind::Attached : UnitBlock::Kind::Section);
            m_blockEnd = heading ? std::optional(m_sum + heading->points) : std::nullopt;
            m_header.markAsEleventh();
        } else if (isSectionName(label) || isSetOff(line)) {
            startBlock(UnitBlock::Kind::Section);
            m_isInSettings = wordKey(label) == u"configuration";
        } else if (isGroupName(line)) {
            startBlock(UnitBlock::Kind::Named);
        } else {
            return false;
        }
        return true;
    }

    // ListForge heads an attached unit with "Marshal + Wardens".
    bool isSumOfNext(const QString& label) const
    {
        const std::optional<ListHeading> first = m_headings.value(m_at + 1);
        return first && label.contains(u" + ") && label.split(" + ").contains(first->name, Qt::CaseInsensitive);
    }

    // A section of another name or language is known by its capitals or marks, and by the unit below it.
    bool isSetOff(const ListLine& line) const
    {
        static const QRegularExpression shouted(R"(^[\p{Lu} '’/&-]{4,40}$|^[^\d:]{1,40}:$)");
        if (const std::optional<ListHeading>& heading = m_headings[m_at])
            return line.isMarked && heading->hasSquareBrackets && !heading->hasColon && isHeadingNext();
        const bool isPastFaction = !isBeforeUnits() || m_header.hasBareLines() || line.text.endsWith(u':');
        return isHeadingNext() && !line.hasBullet() &&
               (line.isMarked || (line.isAfterGap && isPastFaction && line.text.contains(shouted)));
    }

    // War Organ gives each attached unit a name, and indents its members.
    bool isGroupName(const ListLine& line) const
    {
        return !m_headings[m_at] && !line.hasBullet() && line.isAfterGap && isHeadingNext() &&
               next().indent > line.indent;
    }

    bool readHeading(const ListLine& line, const ListHeading& heading)
    {
        const bool isUnderUnit =
            m_open && line.hasBullet() && !heading.isLed && (!m_openLine.hasBullet() || line.isDeeperThan(m_openLine));
        // A sentence can name a unit and its points.
        const bool isSentence = !heading.remark.isEmpty() && heading.remark.front().isLetter() && !isBodyNext();
        if (isUnderUnit || (isSentence && !isTitle(heading)))
            return false;
        if (isTitle(heading))
            m_header.readTitle(heading);
        else if (isUnknownBattleSize(heading) || isBattleSize(line.text))
            m_header.readBattleSize(line);
        else if (!heading.name.isEmpty())
            openUnit(line, heading);
        else
            return false;
        warnOfRemark(line, heading.remark);
        return true;
    }

    void readOther(const ListLine& line)
    {
        static const auto numbered = linePattern(R"(\d)");
        if (m_open && (m_ties.back().read(line.text) || isFootnote(line)))
            return;
        if (m_open && (line.indent > m_openLine.indent || looksLikeBody(line))) {
            m_open->lines << line;
            checkSelectionCount(m_open->lines.size());
            return;
        }
        if (m_isInSettings || (isBeforeUnits() && m_block.number == 0 && m_header.readBareLine(line)))
            return;
        // This may be a unit whose line cannot be read, and its models must not go to the unit above.
        if (line.isAfterGap && line.text.contains(numbered))
            closeUnit();
        warn(notUnderstood(line));
    }

    bool isFootnote(const ListLine& line) const
    {
        return m_open->heading.hasFootnote && line.bullet == u'*' && line.text.count(u' ') >= 4 &&
               !CountedName::of(line.text).isCounted && !isNote(line.text);
    }

    void warn(const Text& warning)
    {
        if (++m_strayLines <= mostStrayLines)
            (m_open ? m_unitWarnings : m_warnings) << warning;
    }

    void warnOfRemark(const ListLine& line, const QString& remark)
    {
        if (!remark.isEmpty())
            warn(Text::tr("The remark on line %1 is left out: “%2”.").with(line.number, excerpt(remark)));
    }

    void startBlock(UnitBlock::Kind kind)
    {
        closeUnit();
        m_block = {kind, m_block.number + 1};
        m_blockEnd.reset();
        m_isInSettings = false;
    }

    void openUnit(const ListLine& line, const ListHeading& heading)
    {
        closeUnit();
        checkUnitCount(m_units.size() + 1);
        if (m_blockEnd && m_sum >= *m_blockEnd)
            startBlock(UnitBlock::Kind::Section);
        if (heading.isLed && !m_ties.isEmpty())
            m_ties.back().links << UnitTies::Link();
        m_ties << UnitTies{m_block};
        m_open = UnitText{heading};
        m_openLine = line;
        m_isInSettings = false;
    }

    void closeUnit()
    {
        if (!m_open)
            return;
        Selection unit = parseUnitText(*m_open, m_indents);
        unit.warnings << std::exchange(m_unitWarnings, {});
        m_units << ListedUnit{unit, m_open->heading.points};
        m_sum += m_open->heading.points;
        m_open.reset();
    }

    const QList<ListLine> m_lines;
    const QList<std::optional<ListHeading>> m_headings;
    const IndentStyle m_indents;
    qsizetype m_at = 0;
    qint64 m_pointsBelow = 0;

    ListHeader m_header;
    QList<ListedUnit> m_units;
    QList<UnitTies> m_ties;
    Texts m_warnings;
    int m_sum = 0;
    int m_strayLines = 0;

    UnitBlock m_block;
    std::optional<int> m_blockEnd; // A block with points ends when the sum of all units reaches this.
    bool m_isInSettings = false;
    std::optional<UnitText> m_open;
    ListLine m_openLine;
    Texts m_unitWarnings;
};

} // namespace

TextList parseTextList(const QString& text)
{
    return ListParser(text).parse();
}

} // namespace tableside::warhammer
