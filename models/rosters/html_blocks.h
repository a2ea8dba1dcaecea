#pragma once

#include <QStringList>

#include <functional>

// The headings, paragraphs and table rows of a web page, as plain text. A page need not be valid XML.
namespace tableside::warhammer {

struct HtmlBlock {
    QString tag;       // This is "h1" to "h4", "p", "tr", or "th" for a row of headings.
    QStringList cells; // Only a row has more than one.
    int line = 0;
    QStringList items; // These are the classes of the list items around it, the outermost first.

    QString text() const { return cells.value(0); }
};

bool isHtml(const QString& text);
void forEachHtmlBlock(const QString& page, const std::function<void(const HtmlBlock&)>& read);

} // namespace tableside::warhammer
