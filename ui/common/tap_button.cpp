#include "ui/common/tap_button.h"

#include "ui/game_views.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPixmapCache>
#include <qdrawutil.h>

namespace tableside {
namespace {

constexpr int padding = 10;
constexpr int markSize = 22;
constexpr int pictureSize = 42;
constexpr int widestText = 250;

// Drawing a smooth rounded corner costs far more than copying one.
void paintPlate(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& edge, int edgeWidth)
{
    constexpr int radius = 8;
    const qreal ratio = painter.device()->devicePixelRatio();
    const QString key = QString::asprintf("plate %x %x %d %g", fill.rgb(), edge.rgb(), edgeWidth, ratio);
    QPixmap plate;
    if (!QPixmapCache::find(key, &plate)) {
        plate = QPixmap(QSize(3 * radius, 3 * radius) * ratio);
        plate.setDevicePixelRatio(ratio);
        plate.fill(Qt::transparent);
        QPainter corners(&plate);
        corners.setRenderHint(QPainter::Antialiasing);
        corners.setPen(QPen(edge, edgeWidth));
        corners.setBrush(fill);
        const double inset = edgeWidth / 2.0;
        corners.drawRoundedRect(QRectF(0, 0, 3 * radius, 3 * radius).adjusted(inset, inset, -inset, -inset), radius - 1,
                                radius - 1);
        corners.end();
        QPixmapCache::insert(key, plate);
    }
    const QMargins margins(radius, radius, radius, radius);
    qDrawBorderPixmap(&painter, rect, margins, plate);
}

int wrappedHeight(const QFont& font, const QString& text, int naturalWidth, int room)
{
    if (text.isEmpty())
        return 0;
    const QFontMetrics measure(font);
    if (naturalWidth <= room)
        return int(text.count(u'\n') + 1) * measure.height();
    return measure.boundingRect(0, 0, std::max(room, 1), 0, Qt::TextWordWrap, text).height();
}

int widestLine(const QFont& font, const QString& text)
{
    int width = 0;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts))
        width = std::max(width, QFontMetrics(font).horizontalAdvance(line) + 1);
    return width;
}

} // namespace

TapButton::TapButton(Face face, QWidget* parent)
    : QAbstractButton(parent)
{
    // A click leaves the keys with the prompt.
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFace(std::move(face));
}

void TapButton::setFace(Face face)
{
    if (face == m_face)
        return;
    m_face = std::move(face);
    m_metrics.reset();
    m_fitted = {};
    setAccessibleName(m_face.title);
    setAccessibleDescription(m_face.detail);
    updateGeometry();
    update();
}

void TapButton::setLit(bool isLit)
{
    if (std::exchange(m_face.isLit, isLit) != isLit)
        update();
}

const TapButton::Metrics& TapButton::metrics() const
{
    if (!m_metrics) {
        const QFont small = fontOf(TextSize::Small);
        const int lead = !m_face.picture.isEmpty() ? pictureSize : m_face.mark ? markSize + gap : 0;
        m_metrics = {lead, widestLine(fontOf(m_face.size, true), m_face.title),
                     m_face.key.isEmpty() ? 0 : widestLine(small, m_face.key) + gap, widestLine(small, m_face.detail)};
    }
    return *m_metrics;
}

int TapButton::titleHeight(int width) const
{
    const int room = width - 2 * padding - metrics().lead - metrics().key;
    return wrappedHeight(fontOf(m_face.size, true), m_face.title, metrics().title, room);
}

int TapButton::detailHeight(int width) const
{
    return wrappedHeight(fontOf(TextSize::Small), m_face.detail, metrics().detail,
                         width - 2 * padding - metrics().lead);
}

QSize TapButton::sizeHint() const
{
    // Beside a picture the words are only a caption, and may wrap.
    const int detail = m_face.picture.isEmpty() ? metrics().detail : std::min(metrics().detail, 72);
    const int text = std::min(widestText, std::max(metrics().title + metrics().key, detail));
    const int width = std::max(touchSize, 2 * padding + metrics().lead + text);
    return {width, heightForWidth(width)};
}

int TapButton::heightForWidth(int width) const
{
    if (m_fitted.width() != width) {
        const int margin = m_face.size > TextSize::Body ? 2 * padding : padding;
        m_fitted = {width, std::max(touchSize + 2, titleHeight(width) + detailHeight(width) + margin)};
    }
    return m_fitted.height();
}

void TapButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& colours = theme();
    const bool isFaint = m_face.isDimmed || !isEnabled();
    const bool isLit = m_face.isLit && !isFaint && !isDown();
    const QColor fill = isDown()  ? colours.accentWash
                        : isLit   ? colours.accent
                        : isFaint ? colours.window
                                  : colours.card;
    QPainter painter(this);
    paintPlate(painter, rect(), fill, hasFocus() ? colours.warning : isLit ? fill : colours.line, hasFocus() ? 3 : 1);

    QRect area = rect().adjusted(padding, 0, -padding, 0);
    painter.setOpacity(isFaint ? 0.4 : 1);
    if (!m_face.picture.isEmpty())
        painter.drawPixmap(padding / 2, (height() - pictureSize) / 2,
                           picture(m_face.picture, pictureSize, devicePixelRatio()));
    else if (m_face.mark)
        m_face.mark->paint(painter, {m_face.title.isEmpty() ? (width() - markSize) / 2 : padding,
                                     (height() - markSize) / 2, markSize, markSize});
    painter.setOpacity(1);
    area.setLeft(area.left() + metrics().lead);

    const int title = titleHeight(width());
    const int detail = detailHeight(width());
    const int top = std::max(0, (height() - title - detail) / 2);
    const bool isBare = metrics().lead == 0 && m_face.detail.isEmpty();
    painter.setFont(fontOf(m_face.size, true));
    painter.setPen(isLit ? colours.onAccent : isFaint ? colours.quietText : colours.text);
    painter.drawText(QRect(area.left(), top, area.width() - metrics().key, title),
                     Qt::TextWordWrap | (isBare ? Qt::AlignHCenter : Qt::AlignLeft), m_face.title);
    painter.setFont(fontOf(TextSize::Small));
    painter.setPen(isLit ? colours.onAccent : colours.quietText);
    if (detail > 0)
        painter.drawText(QRect(area.left(), top + title, area.width(), detail), Qt::TextWordWrap, m_face.detail);
    if (!m_face.key.isEmpty())
        painter.drawText(rect().adjusted(0, 3, -7, 0), Qt::AlignRight | Qt::AlignTop, m_face.key);
}

void TapButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace tableside
