#include "rosters/text_lines.h"

#include "rosters/document.h"
#include "rosters/text_words.h"
#include "rules/core/refusal.h"
#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

constexpr int longestLine = 2000;
constexpr int mostLines = 20'000;

QString withoutChatMarks(QString text)
{
    static const auto marks = linePattern(R"(^```\w*$|\*\*|__|`{2,}|^`|`$|\|\||\\(?=\W|$)|\x1b\[[\d;]{0,12}m)");
    static const auto slanted = linePattern(R"(^([*_])([^*_ ][^*_]*+)\1)");
    static const auto sender = linePattern(R"(^\[[\d/.,: apm-]{9,30}\] [^:]{1,40}: )");
    text.remove(marks).remove(sender).replace(slanted, "\\2");
    return text.replace(u'（', u'(').replace(u'）', u')').replace(u'：', u':').trimmed();
}

void takeHeadingMarks(ListLine& line)
{
    static const auto hashes = linePattern("^#{1,6} ");
    static const auto ruled = linePattern("^[-=─━═]{2,}+ ?(.*[^-=─━═ ]) ?[-=─━═]{2,}+$");
    const qsizetype size = line.text.size();
    line.text.remove(hashes).replace(ruled, "\\1");
    line.isMarked = line.text.size() < size;
}

void takeBullet(ListLine& line)
{
    static const auto dots = linePattern(R"(^(?:\. ?)++)");
    // A forum may put its own bullet before the list's.
    static const auto bullets = linePattern(R"(^(?:([•◦·●○▪▫■‣⁃∙・*└├↳-])─* ?){1,3})");
    if (const auto match = dots.match(line.text); match.hasMatch()) {
        line.bullet = u'.';
        line.indent += 2 * int(match.captured().count(u'.'));
        line.text.remove(0, match.capturedLength());
    } else if (const auto found = bullets.match(line.text); found.hasMatch()) {
        line.bullet = found.captured(1).front();
        line.text.remove(0, found.capturedLength());
    }
}

void takeRemark(ListLine& line)
{
    static const auto arrow = linePattern(" (?:<[-=]++|←|//) ?(.*)");
    if (const auto match = arrow.match(line.text); match.hasMatch()) {
        line.remark = match.captured(1);
        line.text.truncate(match.capturedStart());
    }
}

// Markdown runs the lines of a paragraph together, and only their bullets still part them.
QStringList partedAtBullets(const QString& text)
{
    static const auto runTogether = linePattern(R"(\S [•◦] <count>)");
    static const auto bullet = linePattern(" (?=[•◦] )");
    return text.contains(runTogether) ? text.split(bullet) : QStringList{text};
}

void checkLineLimits(int number, qsizetype length, qsizetype count)
{
    if (length > longestLine || count > mostLines)
        throw Refusal(Text::tr("Line %1: a pasted list can have %2 lines of %3 characters at most.")
                          .with(number, mostLines, longestLine));
}

} // namespace

bool ListLine::isDeeperThan(const ListLine& above) const
{
    const auto isHollow = [](const ListLine& line) { return line.bullet == u'◦' || line.bullet == u'○'; };
    return hasBullet() && (indent > above.indent || (isHollow(*this) && !isHollow(above)));
}

QList<ListLine> listLines(QString text)
{
    QList<ListLine> lines;
    int number = 0;
    int filled = 0;
    text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::LineSeparator, u'\n');
    for (QStringView raw : QStringView(text).tokenize(u'\n')) {
        ++number;
        // Mail and chat programs start each quoted line with ">".
        while (raw.startsWith(u'>'))
            raw = raw.sliced(raw.startsWith(u"> ") ? 2 : 1);
        if (raw.trimmed().isEmpty())
            continue;
        checkLineLimits(number, raw.trimmed().size(), ++filled);
        int indent = 0;
        for (qsizetype at = 0; raw[at].isSpace(); ++at)
            indent += raw[at] == u'\t' ? 4 : 1;
        for (const QString& part : partedAtBullets(withoutChatMarks(tidied(raw.trimmed().toString(), longestLine)))) {
            ListLine line{part, number, indent};
            line.isAfterGap = !lines.isEmpty() && lines.back().number < number - 1;
            takeHeadingMarks(line);
            takeBullet(line);
            takeRemark(line);
            if (!wordKey(line.text).isEmpty())
                lines << line;
            checkLineLimits(number, 0, lines.size());
        }
    }
    return lines;
}

Text notUnderstood(const ListLine& line)
{
    return Text::tr("Line %1 is not understood: “%2”.").with(line.number, excerpt(line.text));
}

} // namespace tableside::warhammer
