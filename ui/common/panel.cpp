#include "ui/common/panel.h"

#include "ui/common/look/picture.h"

#include <QPainter>

namespace tableside {

Panel::Panel(const QColor& fill, QLayout* contents)
    : m_plate{fill, panelRadius}
{
    if (contents)
        setLayout(contents);
}

void Panel::setPlate(const Plate& plate)
{
    const Plate before = std::exchange(m_plate, plate);
    if (before.fill != plate.fill || before.edge != plate.edge)
        update();
}

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_plate.paint(painter, rect());
}

Badge::Badge(int size, QString picture)
    : m_picture(std::move(picture))
{
    setFixedSize(size, size);
}

void Badge::setMark(const std::optional<Mark>& mark)
{
    if (std::exchange(m_mark, mark) != mark)
        update();
}

void Badge::showMark(const std::optional<Mark>& mark)
{
    setMark(mark);
    setVisible(mark.has_value());
}

void Badge::showPicture(const QString& name)
{
    if (std::exchange(m_picture, name) != name)
        update();
}

void Badge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_mark)
        m_mark->paint(painter, rect());
    else if (!m_picture.isEmpty())
        paintPicture(painter, rect(), m_picture);
}

} // namespace tableside
