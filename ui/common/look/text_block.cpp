#include "ui/common/look/text_block.h"
#include "rules/core/korean.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QtMath>

namespace tableside {
namespace {

constexpr int unwrapped = -1;

QStaticText laidOut(const QString& text, const QFont& font, int width, bool isCentred = false)
{
    static QCache<std::pair<QString, qint64>, QStaticText> cache(2000);
    // Glyphs must be let go of while their fonts still exist.
    [[maybe_unused]] static const bool isEmptiedAtExit = (qAddPostRoutine([] { cache.clear(); }), true);

    const std::pair key(text, (qint64(width) * 1024 + font.weight()) * 1024 + qint64(font.pixelSize()) * 2 +
                                  (isCentred ? 1 : 0));
    if (const QStaticText* known = cache.object(key))
        return *known;
    QTextOption option(isCentred ? Qt::AlignHCenter : Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStaticText block(
        (width == unwrapped ? QString(text) : withUnbrokenWords(text)).replace(u'\n', QChar::LineSeparator));
    block.setTextFormat(Qt::PlainText);
    block.setTextOption(option);
    block.setTextWidth(width);
    block.prepare({}, font);
    cache.insert(key, new QStaticText(block));
    return block;
}

} // namespace

QSize naturalSize(const QString& text, const QFont& font)
{
    if (text.isEmpty())
        return {0, 0};
    const QSizeF size = laidOut(text, font, unwrapped).size();
    return {qCeil(size.width()), qCeil(size.height())};
}

int wrappedHeight(const QString& text, const QFont& font, int width)
{
    const QSize natural = naturalSize(text, font);
    return natural.width() <= width || text.isEmpty() ? natural.height()
                                                      : qCeil(laidOut(text, font, std::max(width, 1)).size().height());
}

void paintWrapped(QPainter& painter, const QRect& area, const QString& text, bool isCentred)
{
    if (text.isEmpty())
        return;
    const int spare = area.width() - naturalSize(text, painter.font()).width();
    if (spare >= 0)
        painter.drawStaticText(area.left() + (isCentred ? spare / 2 : 0), area.top(),
                               laidOut(text, painter.font(), unwrapped));
    else
        painter.drawStaticText(area.topLeft(), laidOut(text, painter.font(), std::max(area.width(), 1), isCentred));
}

void paintElided(QPainter& painter, const QRect& area, const QString& text, bool isCentred)
{
    const bool fits = naturalSize(text, painter.font()).width() <= area.width();
    paintWrapped(painter, area, fits ? text : painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width() - 2),
                 isCentred);
}

int longestWordWidth(const QString& text, const QFont& font)
{
    return naturalSize(QString(text).replace(u' ', u'\n'), font).width();
}

int paintLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::AlignmentFlag side)
{
    const QSize size = naturalSize(text, font).boundedTo({area.width(), area.height() + 100});
    const int spare = area.width() - size.width();
    painter.setFont(font);
    painter.setPen(colour);
    paintElided(painter,
                {QPoint(area.left() + (side == Qt::AlignRight     ? spare
                                       : side == Qt::AlignHCenter ? spare / 2
                                                                  : 0),
                        area.top() + (area.height() - size.height()) / 2),
                 size},
                text);
    return size.width();
}

int tabularWidth(const QString& number, const QFont& font)
{
    // The 1 is the only digit of Inter's that is much narrower than the others.
    return naturalSize(QString(number).replace(u'1', u'0'), font).width();
}

void paintTabular(QPainter& painter, QPoint topLeft, const QString& number)
{
    const QFont font = painter.font();
    const int cell = naturalSize(QStringLiteral("0"), font).width();
    const int margin = (cell - naturalSize(QStringLiteral("1"), font).width() + 1) / 2;
    const QStringList runs = number.split(u'1');
    for (int index = 0; index < runs.size(); ++index) {
        if (index > 0) {
            painter.drawStaticText(topLeft + QPoint(margin, 0), laidOut(QStringLiteral("1"), font, unwrapped));
            topLeft.rx() += cell;
        }
        paintWrapped(painter, {topLeft, naturalSize(runs[index], font)}, runs[index]);
        topLeft.rx() += naturalSize(runs[index], font).width();
    }
}

} // namespace tableside
