#include "ui/common/tap_grid.h"

namespace tableside {
namespace {

constexpr int buttonGap = 6;

} // namespace

TapGrid::TapGrid(Fit fit, QWidget* parent)
    : QWidget(parent)
    , m_fit(fit)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void TapGrid::setFaces(const QList<Face>& faces)
{
    while (m_buttons.size() < faces.size()) {
        auto* button = new TapButton({}, this);
        connect(button, &TapButton::clicked, this, [this, index = int(m_buttons.size())] { emit tapped(index); });
        if (m_ignoresDoubleTaps)
            button->ignoreDoubleTaps();
        if (!m_buttons.isEmpty())
            setTabOrder(m_buttons.back(), button);
        m_buttons << button;
    }
    m_count = int(faces.size());
    const QList<QSize> before = std::exchange(m_hints, {});
    for (int index = 0; index < m_buttons.size(); ++index) {
        if (index < m_count) {
            m_buttons[index]->setFace(faces[index]);
            m_hints << m_buttons[index]->sizeHint();
        }
        m_buttons[index]->setVisible(index < m_count);
    }
    if (m_hints != before)
        updateGeometry();
    place();
}

void TapGrid::light(int index)
{
    for (int each = 0; each < m_count; ++each)
        m_buttons[each]->setLit(each == index);
}

bool TapGrid::tapKey(const QString& key)
{
    for (int index = 0; index < m_count; ++index) {
        if (m_buttons[index]->face().key.split(u' ').contains(key)) {
            emit tapped(index);
            return true;
        }
    }
    return false;
}

QList<QRect> TapGrid::placesAt(int width) const
{
    if (m_count == 0)
        return {};
    const int widest = std::ranges::max_element(m_hints, {}, &QSize::width)->width();
    const int mostColumns = std::clamp((width + buttonGap) / (widest + buttonGap), 1, m_count);
    const int rows = (m_count + mostColumns - 1) / mostColumns;
    const int columns = (m_count + rows - 1) / rows;
    const int equalWidth = (width + buttonGap) / columns - buttonGap;

    QList<QRect> places;
    int height = 0;
    for (int index = 0; index < m_count; ++index) {
        const int own = m_fit == Fit::Fill ? equalWidth : std::min(width, m_hints[index].width());
        height = std::max(height, m_buttons[index]->heightForWidth(own));
        places << QRect(0, 0, own, 0);
    }
    QPoint next;
    for (QRect& place : places) {
        if (next.x() > 0 && next.x() + place.width() > width)
            next = {0, next.y() + height + buttonGap};
        place = {next, QSize(place.width(), height)};
        next.rx() += place.width() + buttonGap;
    }
    return places;
}

void TapGrid::place()
{
    const QList<QRect> places = placesAt(width());
    for (int index = 0; index < m_count; ++index)
        m_buttons[index]->setGeometry(places[index]);
}

int TapGrid::heightForWidth(int width) const
{
    return m_count == 0 ? 0 : placesAt(width).back().bottom() + 1;
}

QSize TapGrid::sizeHint() const
{
    QSize inOneLine(0, 0);
    for (const QSize& hint : m_hints)
        inOneLine = {inOneLine.width() + hint.width() + buttonGap, std::max(inOneLine.height(), hint.height())};
    return inOneLine;
}

void TapGrid::resizeEvent(QResizeEvent* /*event*/)
{
    place();
}

} // namespace tableside
