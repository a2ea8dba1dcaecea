#include "ui/common/flow_row.h"

#include "ui/common/look/theme.h"

#include <QEvent>

namespace tableside {

FlowRow::FlowRow(const QList<QWidget*>& widgets)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    for (QWidget* widget : widgets)
        add(widget);
}

void FlowRow::add(QWidget* widget)
{
    widget->setParent(this);
    m_widgets << widget;
}

QSize FlowRow::sizeHint() const
{
    QSize size(-gap, 0);
    for (const QWidget* widget : m_widgets) {
        if (widget->isVisibleTo(this))
            size = {size.width() + gap + widget->sizeHint().width(),
                    std::max(size.height(), widget->sizeHint().height())};
    }
    return size.expandedTo({0, 0});
}

QSize FlowRow::minimumSizeHint() const
{
    QSize size(0, 0);
    for (const QWidget* widget : m_widgets)
        size = widget->isVisibleTo(this) ? size.expandedTo(widget->minimumSizeHint()) : size;
    return size;
}

int FlowRow::arrange(int width, bool moves) const
{
    QPoint next;
    int bottom = 0;
    for (QWidget* widget : m_widgets) {
        if (!widget->isVisibleTo(this))
            continue;
        const int own = std::min(width, std::max(widget->sizeHint().width(), widget->minimumWidth()));
        if (next.x() > 0 && next.x() + own > width)
            next = {0, bottom + gap};
        const int height = std::max(widget->minimumHeight(), widget->hasHeightForWidth() ? widget->heightForWidth(own)
                                                                                         : widget->sizeHint().height());
        if (moves)
            widget->setGeometry({next, QSize(own, height)});
        bottom = std::max(bottom, next.y() + height);
        next.rx() += own + gap;
    }
    return bottom;
}

bool FlowRow::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize || event->type() == QEvent::Show)
        arrange(width(), true);
    return QWidget::event(event);
}

} // namespace tableside
