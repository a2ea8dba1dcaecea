#include "ui/common/tap_button.h"

#include "ui/common/cached_pixmap.h"
#include "ui/common/picture.h"
#include "ui/common/text_block.h"

#include <QKeyEvent>
#include <qdrawutil.h>

namespace tableside {
namespace {

constexpr int padding = 10;
constexpr int markSize = 22;
constexpr int pictureSize = 38;
constexpr int widestText = 310;

void paintPlate(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& edge, int edgeWidth)
{
    constexpr int radius = 8;
    const QString name = QString::asprintf("plate %x %x %d", fill.rgb(), edge.rgb(), edgeWidth);
    const QPixmap plate = cachedPixmap(name, 3 * radius, painter.device()->devicePixelRatio(), [&](QPainter& corners) {
        const double side = 3 * radius - edgeWidth;
        corners.setPen(QPen(edge, edgeWidth));
        corners.setBrush(fill);
        corners.drawRoundedRect(QRectF(edgeWidth / 2.0, edgeWidth / 2.0, side, side), radius - 1, radius - 1);
    });
    const QMargins margins(radius, radius, radius, radius);
    qDrawBorderPixmap(&painter, rect, margins, plate);
}

QFont detailFont(const Face& face)
{
    return fontOf(face.size >= TextSize::Heading ? TextSize::Body : TextSize::Small);
}

int paddingOf(const Face& face)
{
    return face.picture.isEmpty() ? padding : padding / 2;
}

} // namespace

TapButton::TapButton(Face face, QWidget* parent)
    : QAbstractButton(parent)
{
    // A click does not take the keyboard focus from the prompt.
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFace(std::move(face));
}

void TapButton::setFace(Face face)
{
    if (face == m_face)
        return;
    m_face = std::move(face);
    m_hint = {};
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

int TapButton::leadWidth() const
{
    return !m_face.picture.isEmpty() ? pictureSize + gap / 2 : m_face.mark ? markSize + gap : 0;
}

int TapButton::keyWidth() const
{
    return m_face.key.isEmpty() ? 0 : naturalSize(m_face.key, fontOf(TextSize::Small)).width() + gap / 2;
}

int TapButton::textWidth(int width) const
{
    return width - 2 * paddingOf(m_face) - leadWidth();
}

int TapButton::titleHeight(int width) const
{
    return wrappedHeight(m_face.title, fontOf(m_face.size, true), textWidth(width) - keyWidth());
}

int TapButton::detailHeight(int width) const
{
    return wrappedHeight(m_face.detail, detailFont(m_face), textWidth(width));
}

QSize TapButton::sizeHint() const
{
    if (!m_hint.isValid()) {
        // Beside a picture the words are only a caption, and may wrap.
        const QString detail = m_face.picture.isEmpty() ? m_face.detail : QString(m_face.detail).replace(u' ', u'\n');
        const int text = std::max(naturalSize(m_face.title, fontOf(m_face.size, true)).width() + keyWidth(),
                                  naturalSize(detail, detailFont(m_face)).width());
        const int width = std::max(
            touchSize,
            std::min(scaledWithText(m_face.detail.size() > 30 ? widestText - 60 : widestText), text) - textWidth(0));
        m_hint = {width, heightForWidth(width)};
    }
    return m_hint;
}

int TapButton::heightForWidth(int width) const
{
    if (m_fitted.width() != width) {
        const int margin = (m_face.size > TextSize::Body ? 2 : 1) * paddingOf(m_face);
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
    // The focus ring is about as dark as a lit button, so a second ring separates the two.
    if (hasFocus() && isLit)
        paintPlate(painter, rect().adjusted(3, 3, -3, -3), fill, colours.onAccent, 2);

    QRect area = rect().adjusted(paddingOf(m_face), 0, -paddingOf(m_face), 0);
    painter.setOpacity(isFaint ? 0.4 : 1);
    if (!m_face.picture.isEmpty())
        painter.drawPixmap(padding / 2, (height() - pictureSize) / 2,
                           picture(m_face.picture, pictureSize, devicePixelRatio()));
    else if (m_face.mark)
        m_face.mark->paint(painter, {m_face.title.isEmpty() ? (width() - markSize) / 2 : padding,
                                     (height() - markSize) / 2, markSize, markSize});
    painter.setOpacity(1);
    area.setLeft(area.left() + leadWidth());

    const int title = titleHeight(width());
    area.setTop(std::max(0, (height() - title - detailHeight(width())) / 2));
    painter.setFont(fontOf(m_face.size, true));
    painter.setPen(isLit ? colours.onAccent : isFaint ? colours.quietText : colours.text);
    paintWrapped(painter, area.adjusted(0, 0, -keyWidth(), 0), m_face.title,
                 leadWidth() == 0 && m_face.detail.isEmpty());
    painter.setFont(detailFont(m_face));
    painter.setPen(isLit ? colours.onAccent : colours.quietText);
    paintWrapped(painter, area.adjusted(0, title, 0, 0), m_face.detail);
    painter.setFont(fontOf(TextSize::Small));
    paintWrapped(painter, {width() - keyWidth() - 3, 3, keyWidth(), 0}, m_face.key);
}

void TapButton::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!m_ignoresDoubleTaps)
        QAbstractButton::mouseDoubleClickEvent(event);
}

void TapButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace tableside
