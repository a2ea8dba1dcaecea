#include "rosters/html_blocks.h"

#include "files/input.h"
#include "rosters/text_words.h"

#include <QHash>

namespace tableside::warhammer {
namespace {

QString plainHtmlText(QStringView html)
{
    static const auto entity = linePattern(R"(&(?:#(\d{1,7})|#x([\da-f]{1,6})|(\w{2,6}));)");
    static const QHash<QString, char32_t> named{{"amp", U'&'},   {"lt", U'<'},    {"gt", U'>'},    {"quot", U'"'},
                                                {"apos", U'\''}, {"nbsp", U' '},  {"rsquo", U'’'}, {"lsquo", U'‘'},
                                                {"ldquo", U'“'}, {"rdquo", U'”'}, {"ndash", U'–'}, {"mdash", U'—'}};
    const QString text = html.toString().replace(u'\n', u' ').replace(u'\r', u' ');
    QString plain;
    qsizetype end = 0;
    for (const auto& match : entity.globalMatch(text)) {
        const char32_t code = match.hasCaptured(3) ? named.value(match.captured(3).toLower())
                                                   : match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16);
        plain += QStringView(text).sliced(end, match.capturedStart() - end);
        plain += code == 0 ? match.captured() : QString::fromUcs4(&code, 1);
        end = match.capturedEnd();
    }
    return plain + text.sliced(end);
}

} // namespace

bool isHtml(const QString& text)
{
    static const auto start = linePattern("^<(?:!doctype html|html|body|div)");
    return QStringView(text).trimmed().left(20).toString().contains(start);
}

void forEachHtmlBlock(const QString& page, const std::function<void(const HtmlBlock&)>& read)
{
    static const auto markup = linePattern(R"(<(/?)([a-z][a-z\d]*+)([^<>]*+)>)");
    static const auto itemClass = linePattern(R"(class=\W?(\w+))");
    static const QStringList blockTags{"h1", "h2", "h3", "h4", "p", "tr"};
    HtmlBlock block{.line = 1};
    Nesting nesting;
    qsizetype end = 0;
    for (const auto& match : markup.globalMatch(page)) {
        const QStringView before = QStringView(page).sliced(end, match.capturedStart() - end);
        const QString tag = match.captured(2).toLower();
        const bool isEnd = match.capturedLength(1) > 0;
        end = match.capturedEnd();
        // A page need not close its tags, so only their number is limited here.
        nesting.enter();
        nesting.leave();
        block.line += int(before.count(u'\n'));
        if (!block.cells.isEmpty())
            block.cells.back() += plainHtmlText(before) + (tag == u"br" ? "\n" : "");
        if (blockTags.contains(tag) || tag == u"li") {
            if (!block.cells.isEmpty())
                read(block);
            block.tag = tag;
            block.cells = isEnd || tag == u"tr" || tag == u"li" ? QStringList() : QStringList{QString()};
        }
        if ((tag == u"td" || tag == u"th") && !isEnd) {
            block.tag = tag == u"th" ? "th" : "tr";
            block.cells << QString();
        } else if (tag == u"li" && isEnd) {
            block.items = block.items.first(std::max<qsizetype>(0, block.items.size() - 1));
        } else if (tag == u"li") {
            block.items << itemClass.match(match.captured(3)).captured(1).toLower();
            JsonSize{.depth = int(block.items.size())}.check(usualLimits);
        }
    }
}

} // namespace tableside::warhammer
