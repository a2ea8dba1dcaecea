#pragma once

#include "presenters/play_presenter.h"

#include <QWidget>

namespace tableside {

class Label;
class PhaseBar;
class TapButton;

// The round, the phases, and the buttons that mend things.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    explicit TopBar(PlayPresenter& play);
    void refresh();

signals:
    void menuWanted(QWidget* button);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    PlayPresenter& m_play;
    Label* m_round;
    Label* m_variant;
    PhaseBar* m_phases;
    TapButton* m_undo;
    TapButton* m_adjust;
};

} // namespace tableside
