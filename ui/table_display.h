#pragma once

#include "presenters/play_presenter.h"
#include "ui/common/drawing.h"

#include <QPointer>

namespace tableside {

// A screen for the whole table to read: whose turn it is, how the phase stands, and the standings.
class TableDisplay : public Drawing
{
    Q_OBJECT

public:
    explicit TableDisplay(QWidget* owner);

    // With none, it says that no play is open.
    void follow(PlayPresenter* play);
    // Fills another screen if there is one, and otherwise this one.
    void present();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    Text headline() const;
    void paintCards(QPainter& painter, const QRect& area, const CardGroups& groups) const;
    void paintStandings(QPainter& painter, const QRect& area) const;

    QPointer<PlayPresenter> m_play;
};

} // namespace tableside
