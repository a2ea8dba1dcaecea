#include "ui/common/rules/topic_page.h"

#include "rules/core/korean.h"
#include "ui/common/look/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFile>
#include <QPainter>
#include <QPdfWriter>
#include <QScrollBar>
#include <QScroller>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextTable>

namespace tableside {

namespace {

constexpr int paragraphGap = 8;

// It is lighter than the rest of the window's text, so that bold words stand out.
QFont readingFont()
{
    QFont font = fontOf(isLargeText() ? TextSize::Caption : TextSize::Body);
    font.setWeight(QFont::Normal);
    return font;
}

void addParagraph(QTextDocument& document, const QString& text, const QTextCharFormat& format)
{
    QTextCursor end(&document);
    end.movePosition(QTextCursor::End);
    QTextBlockFormat block;
    block.setTopMargin(paragraphGap);
    end.insertBlock(block, format);
    end.insertText(withUnbrokenWords(text), format);
}

void writeTopic(QTextDocument& document, const QString& title, const Topic& topic, const QColor& accent,
                const QColor& line)
{
    // The first paragraph holds the place of the title, which may be a user's text and so must not be read as Markdown.
    document.setMarkdown("·\n\n" + (topic.isUsersOwn ? QString() : withUnbrokenWords(topic.text)),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    // A list's numbers hang in the indent, so it grows with the text.
    document.setIndentWidth(QFontMetrics(document.defaultFont()).horizontalAdvance("00."));
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    cursor.select(QTextCursor::BlockUnderCursor);
    QFont large = document.defaultFont();
    large.setPixelSize(large.pixelSize() * 3 / 2);
    large.setBold(true);
    QTextCharFormat heading;
    heading.setFont(large);
    cursor.insertText(withUnbrokenWords(title), heading);
    if (topic.isUsersOwn)
        addParagraph(document, topic.text, {});
    QTextCharFormat link;
    link.setForeground(accent);
    link.setFontUnderline(true);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing;
        spacing.setTopMargin(block == document.begin() || QTextCursor(block).currentTable() ? 0
                             : block.textList()                                             ? paragraphGap / 2
                                                                                            : paragraphGap);
        spacing.setBottomMargin(0);
        QTextCursor(block).mergeBlockFormat(spacing);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            if (range.format.isAnchor() || !range.format.anchorHref().isEmpty())
                cursor.mergeCharFormat(link);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(line);
            format.setCellPadding(3);
            format.setTopMargin(paragraphGap);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

} // namespace

TopicPage::TopicPage()
{
    setAccessibleName(tr("Topic"));
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setFont(readingFont());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(viewport());
}

void TopicPage::showView(const RulesView& view)
{
    if (!view.topic)
        return setPlainText(tr("No topic has those words."));
    writeTopic(*document(), view.topic->title, *view.topic, theme().accent, theme().line);
    QTextCharFormat small;
    small.setFont(fontOf(TextSize::Caption));
    small.setForeground(theme().quiet);
    addParagraph(*document(), view.standing.toString(), small);
    small.setForeground(theme().accent);
    small.setFontUnderline(true);
    small.setAnchor(true);
    small.setAnchorHref("setup:");
    if (m_linksToSetup && !view.topic->settings.isEmpty())
        addParagraph(*document(), Text::join(Texts{tr("Set this at setup")} + view.settings, "\u2028").toString(),
                     small);
    verticalScrollBar()->setValue(0);
}

// Qt would scroll to the cursor, which the writing has left at the end.
void TopicPage::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    verticalScrollBar()->setValue(0);
}

QByteArray TopicPage::pdfOf(const QString& game, const Topic& topic)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {14, 14, 14, 14}, QPageLayout::Millimeter});
    writer.setResolution(96);
    writer.setTitle(game);
    QTextDocument page;
    QFont font = readingFont();
    // The type is as large as one page allows.
    for (int size = 17; size > 8 && (page.isEmpty() || page.size().height() > writer.height()); --size) {
        font.setPixelSize(size);
        page.setDefaultFont(font);
        page.setTextWidth(writer.width());
        writeTopic(page, game + ": " + topic.title, topic, Qt::black, Qt::gray);
    }
    QAbstractTextDocumentLayout::PaintContext inBlack;
    inBlack.palette.setColor(QPalette::Text, Qt::black);
    QPainter painter(&writer);
    page.documentLayout()->draw(&painter, inBlack);
    painter.end();
    return bytes.data();
}

QVariant TopicPage::loadResource(int /*type*/, const QUrl& name)
{
    QFile file(":/rules/pictures/" + name.fileName());
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer drawing(file.readAll()
                             .replace("@accent", theme().accent.name().toLatin1())
                             .replace("@deep", theme().deep.name().toLatin1())
                             .replace("@text", theme().text.name().toLatin1()));
    QImage image(drawing.viewBox().size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    image.setDevicePixelRatio(devicePixelRatio());
    return image;
}

} // namespace tableside
