#include "rosters/text_list.h"

#include "rosters/document.h"
#include "rosters/roster_file.h"
#include "rules/core/spelling.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

constexpr int longestLine = 2000;
constexpr int mostLines = 20'000;
constexpr int mostStrayLines = 50;

QList<ListLine> listLines(QString text)
{
    QList<ListLine> lines;
    int number = 0;
    text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::LineSeparator, u'\n');
    for (const QStringView raw : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (raw.trimmed().isEmpty())
            continue;
        if (raw.trimmed().size() > longestLine || lines.size() == mostLines)
            throw Refusal(Text::tr("Line %1: a pasted list can have %2 lines of %3 characters at most.")
                              .with(number, mostLines, longestLine));
        ListLine line{tidied(raw.trimmed().toString(), longestLine), number};
        for (qsizetype at = 0; raw[at].isSpace(); ++at)
            line.indent += raw[at] == u'\t' ? 4 : 1;
        if (!line.text.isEmpty() && QStringView(u"•◦·●○▪*-").contains(line.text.front())) {
            line.bullet = line.text.front();
            line.text = line.text.mid(1).trimmed();
        }
        if (!wordKey(line.text).isEmpty())
            lines << line;
    }
    return lines;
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

int pointsIn(QString digits)
{
    digits.removeIf([](QChar character) { return !character.isDigit(); });
    return digits.toInt();
}

const QRegularExpression& battleSizePattern()
{
    static const auto size = linePattern(
        R"(^(combat patrol|incursion|strike force|onslaught|force de frappe|offensive|patrouille)( ?[(\[]\d.*)?$)");
    return size;
}

class ListParser
{
public:
    TextList parse(const QList<ListLine>& lines)
    {
        for (qsizetype at = readAppTitle(lines) ? 1 : 0; at < lines.size(); ++at) {
            const ListLine& line = lines[at];
            refuseOtherGames(line);
            if (!readHeader(line) && !readAttachment(line) && !readPriced(line, lines.value(at + 1)))
                readOther(line);
        }
        closeUnit();
        closeAttachment();
        if (m_strayLines > mostStrayLines)
            m_list.army.warnings << Text::tr("Further lines not understood: %1.").with(m_strayLines - mostStrayLines);
        if (m_list.army.faction.isEmpty() && !m_preamble.isEmpty())
            m_list.army.faction = firstCharacters(m_preamble.takeFirst(), 200);
        // The official app gives the detachment a bare line, before or after the battle size.
        m_preamble.removeIf([](const QString& line) { return line.contains(battleSizePattern()); });
        if (m_list.army.detachment.isEmpty() && !m_preamble.isEmpty())
            m_list.army.detachment = firstCharacters(m_preamble.back(), 200);
        m_list.army.points = m_total.value_or(m_sum);
        return m_list;
    }

private:
    // The official app starts with the list's name, which can be any text, so the battle size below identifies it.
    bool readAppTitle(const QList<ListLine>& lines)
    {
        static const auto title = linePattern(R"(^(.{0,200}?) ?\((\d{1,3}[,. ]?\d{3}|\d{1,3}) ?points?\)\**$)");
        constexpr int longestHead = 5;
        const auto match = title.match(lines.value(0).text);
        const auto isSize = [](const ListLine& line) { return line.text.contains(battleSizePattern()); };
        if (!match.hasMatch() || std::ranges::none_of(lines.mid(1, longestHead), isSize))
            return false;
        m_mayHaveTitle = false;
        readTitle(match.captured(1), pointsIn(match.captured(2)));
        return true;
    }

    bool readHeader(const ListLine& line)
    {
        static const auto faction = linePattern(R"(^\+ ?faction keyword ?: ?(.{1,200}))");
        static const auto total = linePattern(R"(^(?:\+ ?total army points ?: ?|#.*\+\+ ?\[)(\d{1,3}[,. ]?\d{0,3}))");
        static const auto eleventh =
            linePattern(R"(\d (detachment points?|points? de d.tachement)|^\W*force disposition)");
        static const auto setting = linePattern(
            R"(^([+&]|(exported|created|export.) (with|avec)|(battle size|detachments?|detachment choice) ?:|show/hide))");
        if (const auto match = faction.match(line.text); match.hasMatch())
            m_list.army.faction = match.captured(1);
        if (const auto match = total.match(line.text); match.hasMatch())
            m_total = pointsIn(match.captured(1));
        readDetachment(line);
        if (line.text.contains(eleventh)) {
            m_list.army.edition = "11";
            return true;
        }
        if (line.text.startsWith(u'#')) {
            m_isNewRecruit = true;
            m_isInSettings = line.text.contains(u"configuration", Qt::CaseInsensitive);
        } else if (!line.text.contains(setting)) {
            return false;
        }
        m_mayHaveTitle = m_mayHaveTitle && !line.text.startsWith(u'+');
        closeUnit();
        return true;
    }

    void readDetachment(const ListLine& line)
    {
        static const auto labelled = linePattern(R"(^(?:\+ ?)?detachments?(?: choice)? ?: ?([^(\[]{1,200}))");
        static const auto priced = linePattern(R"(^([^(]{1,200})\(\d (?:detachment points?|points? de d.tachement)\))");
        for (const QRegularExpression* pattern : {&labelled, &priced}) {
            if (const auto match = pattern->match(line.text); match.hasMatch() && m_list.army.detachment.isEmpty())
                m_list.army.detachment = match.captured(1).trimmed();
        }
    }

    bool readAttachment(const ListLine& line)
    {
        static const auto block = linePattern(R"(^(attached units?|unit.s? (\d+ )?(r?attach.es?))( \d+)?$)");
        static const auto role = linePattern(R"(^(attached as|r?attach.e? (en tant que|comme)) ?: ?(.*))");
        static const auto bodyguard = linePattern("^(bodyguard|gardes? du corps)");
        if (line.text.contains(block)) {
            closeUnit();
            closeAttachment();
            m_list.army.edition = "11";
            return true;
        }
        const auto match = role.match(line.text);
        if (!match.hasMatch() || !m_open)
            return false;
        const int place = int(m_list.units.size());
        if (match.captured(3).contains(bodyguard))
            m_bodyguard = place;
        else if (!m_leaders.contains(place))
            m_leaders << place;
        return true;
    }

    bool readPriced(const ListLine& line, const ListLine& next)
    {
        static const auto priced = linePattern(
            R"(^(char ?\d+ ?: ?)?(?:(\d{1,9}) ?[x×] )?(.{1,200}?) ?[(\[] ?(\d{1,3}[,. ]?\d{3}|\d{1,3}) ?(?:points?|pts?|punkte|puntos|punti)\.? ?[)\]] ?(:.*)?$)");
        static const auto enhancement = linePattern("^enhancements? ?:");
        const auto match = priced.match(line.text);
        if (!match.hasMatch() || (m_open && !line.bullet.isNull()) || line.text.contains(enhancement))
            return false;
        const QString name = match.captured(3);
        const int points = pointsIn(match.captured(4));
        const bool isPlain = match.captured(2).isEmpty() && match.captured(5).isEmpty() && next.bullet.isNull();
        const bool isBattleSize = name.contains(battleSizePattern());
        if (std::exchange(m_mayHaveTitle, false) && isPlain && next.number > 0 && !isBattleSize) {
            readTitle(name, points);
        } else if (!isBattleSize) {
            closeUnit();
            checkUnitCount(m_list.units.size() + 1);
            m_open = OpenUnit{name, points, match.captured(5).mid(1)};
            if (!match.captured(2).isEmpty())
                m_open->size = checkedCount(match.captured(2).toInt(), name);
            m_isInSettings = false;
        }
        return true;
    }

    // New Recruit writes a title such as "Imperium - Guard - Dawn Patrol -".
    void readTitle(const QString& title, int points)
    {
        m_total = points;
        m_list.army.name = title;
        if (!title.endsWith(u" -"))
            return;
        const QStringList parts = title.chopped(2).split(" - ");
        m_list.army.name = parts.back();
        m_list.army.faction = parts.first(parts.size() - 1).join(" - ");
    }

    void readOther(const ListLine& line)
    {
        static const auto section = linePattern(
            R"(^(characters?|epic heroe?s?|battleline|dedicated transports?|other datasheets|allied units|)"
            R"(fortifications?|personnages?|ligne|transports? assign.s?|autres fiches techniques|unit.s alli.es)$)");
        static const auto body = linePattern(R"(^(\d+ ?[x×] |\d+ with |enhancements? ?:|warlord$))");
        static const auto faction = linePattern(
            R"(^(adept(a|us) \w+|aeldari|astra militarum|black templars|(blood|dark) angels|chaos daemons|)"
            R"((chaos|imperial|grey) knights|(chaos )?space marines|death ?(guard|watch)|drukhari|emperor.s children|)"
            R"(genestealer cults|imperial agents|leagues of votann|necrons|orks|space wolves|t.?au empire|)"
            R"(thousand sons|tyranids|world eaters)$)");
        constexpr int longestPreamble = 4;
        if (line.text.contains(section)) {
            closeUnit();
            closeAttachment();
            m_mayHaveTitle = false;
        } else if (m_open && (!line.bullet.isNull() || line.indent > 0 || line.text.contains(body))) {
            m_open->lines << line;
            checkSelectionCount(m_open->lines.size());
        } else if (m_isInSettings) {
            return;
        } else if (!m_open && m_list.units.isEmpty() && line.text.contains(faction)) {
            m_list.army.faction = line.text; // A chapter's line follows that of its parent faction.
        } else if (!m_open && m_list.units.isEmpty() && m_total && m_preamble.size() < longestPreamble) {
            m_preamble << line.text;
        } else if (++m_strayLines <= mostStrayLines) {
            (m_open ? m_open->warnings : m_list.army.warnings) << notUnderstood(line);
        }
    }

    void closeUnit()
    {
        if (!m_open)
            return;
        Selection unit = parseUnitBody(m_open->name, m_open->size, m_open->wargear, m_open->lines, m_isNewRecruit);
        unit.warnings << m_open->warnings;
        m_list.units << ListedUnit{unit, m_open->points};
        m_sum += m_open->points;
        m_open.reset();
    }

    void closeAttachment()
    {
        for (const int leader : std::as_const(m_leaders)) {
            if (m_bodyguard && m_bodyguard != leader)
                m_list.units[leader].leads = m_bodyguard;
            else
                m_list.units[leader].selection.warnings << Text::tr("It joins a unit that is not in the list.");
        }
        m_leaders.clear();
        m_bodyguard.reset();
    }

    struct OpenUnit {
        QString name;
        int points;
        QString wargear;
        std::optional<int> size;
        QList<ListLine> lines;
        Texts warnings;
    };

    TextList m_list;
    std::optional<OpenUnit> m_open;
    std::optional<int> m_total;
    std::optional<int> m_bodyguard;
    QList<int> m_leaders;
    QStringList m_preamble;
    int m_sum = 0;
    int m_strayLines = 0;
    bool m_mayHaveTitle = true;
    bool m_isNewRecruit = false;
    bool m_isInSettings = false;
};

} // namespace

QRegularExpression linePattern(const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption);
}

Text notUnderstood(const ListLine& line)
{
    return Text::tr("Line %1 is not understood: “%2”.").with(line.number, excerpt(line.text));
}

TextList parseTextList(const QString& text)
{
    return ListParser().parse(listLines(text));
}

} // namespace tableside::warhammer
