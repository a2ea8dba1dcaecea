#pragma once

#include "presenters/play_presenter.h"

#include <QWidget>

namespace tableside {

class GridView;

// Every entry of the play, and the way to correct one.
class LogPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LogPanel(PlayPresenter& play);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void correct(Correction::Kind kind, int offset = 0);

    PlayPresenter& m_play;
    GridView* m_view;
};

} // namespace tableside
