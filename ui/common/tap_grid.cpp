#include "ui/common/tap_grid.h"

#include <QtMath>
#include <numeric>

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
    m_leastWidth = 0;
    const QList<QSize> before = std::exchange(m_hints, {});
    for (int index = 0; index < m_buttons.size(); ++index) {
        if (index < m_count) {
            m_buttons[index]->setFace(faces[index]);
            m_hints << m_buttons[index]->sizeHint();
            m_leastWidth = std::max(m_leastWidth, m_buttons[index]->minimumSizeHint().width());
        }
        m_buttons[index]->setVisible(index < m_count);
    }
    if (m_hints != before)
        updateGeometry();
    place();
}

void TapGrid::choose(int index)
{
    for (int each = 0; each < m_count; ++each)
        m_buttons[each]->setChosen(each == index);
}

void TapGrid::setTabs(const QStringList& titles)
{
    QList<Face> faces;
    for (const QString& title : titles)
        faces << Face{.title = title, .kind = Face::Kind::Tab};
    setFaces(faces);
}

QList<int> TapGrid::widthsAt(int width) const
{
    QList<int> widths;
    for (const QSize& hint : m_hints)
        widths << std::min(width, hint.width());
    if (m_fit == Fit::Snug)
        return widths;
    const int widest = std::ranges::max(widths);
    const int room = width - (m_count - 1) * buttonGap;
    const int wanted = std::reduce(widths.begin(), widths.end());
    // One line is worth uneven widths, and even a little wrapping.
    if (m_fit == Fit::Fill && widest * m_count > room && wanted * 5 <= room * 6) {
        QList<int> shares = widths;
        int give = 0;
        for (int index = 0; index < m_count; ++index)
            give += shares[index] = wanted <= room ? 1 : widths[index] - m_buttons[index]->minimumSizeHint().width();
        for (int index = 0; give >= wanted - room && index < m_count; ++index)
            widths[index] += qFloor(double(room - wanted) * shares[index] / give);
        if (give >= wanted - room)
            return widths;
    }
    const int cell = std::max(m_leastWidth, m_fit == Fit::Dense ? widest / 2 : widest * 5 / 6);
    const int mostColumns = std::clamp((width + buttonGap) / (cell + buttonGap), 1, m_count);
    const int rows = (m_count + mostColumns - 1) / mostColumns;
    const int columns = (m_count + rows - 1) / rows;
    return widths.fill((width + buttonGap) / columns - buttonGap);
}

QList<QRect> TapGrid::placesAt(int width) const
{
    QList<QRect> places;
    qsizetype lineStart = 0;
    QRect line(0, 0, -buttonGap, 0);
    for (const int own : m_count == 0 ? QList<int>() : widthsAt(width)) {
        if (line.width() > 0 && line.width() + buttonGap + own > width) {
            line = {0, line.top() + line.height() + buttonGap, -buttonGap, 0};
            lineStart = places.size();
        }
        line.setHeight(std::max(line.height(), m_buttons[places.size()]->heightForWidth(own)));
        places << QRect(line.width() + buttonGap, line.top(), own, 0);
        line.setWidth(line.width() + buttonGap + own);
        for (qsizetype index = lineStart; index < places.size(); ++index)
            places[index].setHeight(line.height());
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
    QSize inOneLine(m_hints.isEmpty() ? 0 : -buttonGap, 0);
    for (const QSize& hint : m_hints)
        inOneLine = {inOneLine.width() + hint.width() + buttonGap, std::max(inOneLine.height(), hint.height())};
    return inOneLine;
}

void TapGrid::resizeEvent(QResizeEvent* /*event*/)
{
    place();
}

} // namespace tableside
