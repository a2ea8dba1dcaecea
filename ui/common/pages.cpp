#include "ui/common/pages.h"

namespace tableside {

Pages::Pages()
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void Pages::showPage(QWidget* page)
{
    QWidget* before = std::exchange(m_current, page);
    if (before == page)
        return;
    if (page->parentWidget() != this)
        page->setParent(this);
    page->setGeometry(rect());
    page->show();
    page->setFocus();
    if (before)
        before->hide();
}

void Pages::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_current)
        m_current->setGeometry(rect());
}

} // namespace tableside
