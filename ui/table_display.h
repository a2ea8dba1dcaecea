#pragma once

#include "journal/open_play.h"

#include <QPointer>
#include <QWidget>

namespace tableside {

// A scoreboard for a second monitor or a TV. Its type is sized to fill whatever screen it is on.
class TableDisplay : public QWidget
{
    Q_OBJECT

public:
    explicit TableDisplay(QWidget* owner);

    void follow(OpenPlay* open);
    // Opens full screen, on another screen than its owner's if there is one.
    void present();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { close(); }

private:
    QPointer<OpenPlay> m_open;
};

} // namespace tableside
