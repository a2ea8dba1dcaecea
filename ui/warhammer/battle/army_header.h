#pragma once

#include "presenters/play_presenter.h"
#include "ui/common/panel.h"

namespace tableside {
class ButtonGrid;
class Label;
} // namespace tableside

namespace tableside::warhammer {

// A player over their army: the clock, CP and VP, each of which can be tapped.
class ArmyHeaderPanel : public Panel
{
    Q_OBJECT

public:
    ArmyHeaderPanel(PlayPresenter& play, Seat seat);
    // Folded, the cards are a count in the header, and their own strip is empty.
    void refresh(bool foldsCards = true);
    // The owner places this strip, if it has room for one.
    ButtonGrid* cardStrip();

private:
    void showClock();

    PlayPresenter& m_play;
    Seat m_seat;
    Label* m_army;
    ButtonGrid* m_clock;
    ButtonGrid* m_figures;
    ButtonGrid* m_cards = nullptr;
};

} // namespace tableside::warhammer
