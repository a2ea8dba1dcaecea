#include "ui/archive/score_sheet.h"

#include "rules/core/report.h"
#include "ui/common/look/theme.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace tableside {
namespace {

// The page is A4 at 96 dots an inch.
constexpr int sheetDpi = 96;
constexpr int sheetWidth = 794;
constexpr int sheetMargin = 56;

// Returns the height that it used.
int paintSheet(QPainter& painter, const State& state, const QString& title, const QString& day)
{
    constexpr int width = sheetWidth - 2 * sheetMargin;
    constexpr int scoreWidth = 130;
    int top = sheetMargin;
    const auto write = [&](const QString& text, const QFont& font, int room, int alignment = Qt::AlignLeft) {
        QRect used;
        painter.setFont(font);
        painter.drawText(QRect(sheetMargin, top, room, 1000), alignment | Qt::TextWordWrap, text, &used);
        return text.isEmpty() ? 0 : used.height() + gap / 2;
    };
    const Prompt result = finalResult(state);
    const bool isOver = state.moment().isFinished;
    painter.setPen(Qt::black);
    top += write(title, fontOf(TextSize::Title, true), width);
    top += write(day, fontOf(TextSize::Body), width) + 2 * gap;
    top += write((isOver ? result.title : state.agenda().round).toString(), fontOf(TextSize::Lead, true), width) + gap;
    for (const Statement::Row& line : result.statement.rows) {
        painter.drawLine(sheetMargin, top, sheetMargin + width, top);
        top += gap;
        write(line.cells[1].toString(), fontOf(TextSize::Lead, true), width, Qt::AlignRight);
        top += write(line.cells[0].toString(), fontOf(TextSize::Lead, true), width - scoreWidth);
        top += write(line.detail.toString(), fontOf(TextSize::Caption), width - scoreWidth) + gap;
    }
    top += write(isOver ? result.reminder.toString() : QString(), fontOf(TextSize::Caption), width);
    return top + sheetMargin;
}

} // namespace

QByteArray scoreSheet(const State& state, const QString& title, const QString& day, SheetFormat format)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == SheetFormat::Pdf) {
        QPdfWriter writer(&buffer);
        writer.setTitle(title);
        writer.setResolution(sheetDpi);
        writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
        QPainter painter(&writer);
        paintSheet(painter, state, title, day);
    } else {
        constexpr int scale = 2;
        QImage image(scale * sheetWidth, scale * 2 * sheetWidth, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(scale, scale);
        const int height = scale * paintSheet(painter, state, title, day);
        painter.end();
        image.copy(0, 0, image.width(), std::min(height, image.height())).save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace tableside
