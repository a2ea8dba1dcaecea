#pragma once

#include "presenters/lone_battle.h"
#include "ui/common/tool_screen.h"

namespace tableside {

class ButtonGrid;
class NoticeBar;
class Pages;
class PromptPanel;

// A battle with no play around it. It shows the game's board while that is in front, and otherwise the prompt.
class LoneBattleScreen : public ToolScreen
{
    Q_OBJECT

public:
    // Makes or updates the board's page, and returns it. `page` is null the first time for each presenter.
    using ShowBoard = QWidget* (*)(QWidget* page, PlayPresenter& play, const PromptView& view);

    LoneBattleScreen(Journal& journal, const QString& title, const LoneBattleRules& rules, const GamePresenters& game,
                     ShowBoard showBoard = nullptr);
    ~LoneBattleScreen() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void bind();
    void refresh();

    LoneBattle m_battle;
    ShowBoard m_showBoard;
    ButtonGrid* m_switches;
    Pages* m_pages;
    NoticeBar* m_notice;
    PromptPanel* m_prompt = nullptr;
    QWidget* m_board = nullptr;
};

} // namespace tableside
