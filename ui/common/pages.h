#pragma once

#include <QWidget>

namespace tableside {

// Shows one page at a time, over the whole of its area. Unlike QStackedWidget it asks for no room, so a change in a
// page never lays out the screen around it.
class Pages : public QWidget
{
    Q_OBJECT

public:
    Pages();

    // It takes the page over, and gives it the focus if it was not showing.
    void showPage(QWidget* page);
    QWidget* current() const { return m_current; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* m_current = nullptr;
};

} // namespace tableside
