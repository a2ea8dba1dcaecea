#include "ui/common/tap_button.h"

#include <QKeyEvent>
#include <QPainter>

namespace tableside {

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
    m_fitted = {};
    setAccessibleName(m_face.name.isEmpty() ? m_face.title : m_face.name);
    setAccessibleDescription(
        Text::join({m_face.isChosen ? tr("chosen") : QString(), m_face.figure, m_face.unit, m_face.detail}, " ")
            .toString());
    if (const QSize before = std::exchange(m_hint, {}); before != sizeHint())
        updateGeometry();
    update();
}

void TapButton::setChosen(bool isChosen)
{
    Face face = m_face;
    face.isChosen = isChosen;
    setFace(face);
}

QSize TapButton::sizeHint() const
{
    if (!m_hint.isValid()) {
        const int width = m_face.naturalWidth();
        m_hint = {width, heightForWidth(width)};
    }
    return m_hint;
}

QSize TapButton::minimumSizeHint() const
{
    return {m_face.leastWidth(), touchSize};
}

int TapButton::heightForWidth(int width) const
{
    if (m_fitted.width() != width)
        m_fitted = {width, m_face.heightAt(width)};
    return m_fitted.height();
}

void TapButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Face shown = m_face;
    shown.isDimmed = shown.isDimmed || !isEnabled();
    shown.paint(painter, rect(), isDown(), hasFocus());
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
