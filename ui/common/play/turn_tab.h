#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside {

class PhaseCards;
class PromptPanel;

// The prompt, and under it how the phase stands for as long as there is room.
class TurnTab : public GameTab
{
    Q_OBJECT

public:
    explicit TurnTab(PlayPresenter& play);

protected:
    void refresh() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    PromptPanel* m_prompt;
    PhaseCards* m_cards;
    int m_shownAt = -1; // This is the revision of the play.
};

} // namespace tableside
