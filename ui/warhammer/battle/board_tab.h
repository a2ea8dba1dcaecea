#pragma once

#include "presenters/warhammer/battle_presenter.h"
#include "ui/common/play/game_tab.h"

namespace tableside {
class Pages;
class PromptPanel;
} // namespace tableside

namespace tableside::warhammer {

class AttackPage;
class BoardPage;
class DatasheetCard;

// Shows the page of the battle that its presenter is on. All but the board are made when they are first needed.
class BoardTab : public AnswerTab
{
    Q_OBJECT

public:
    explicit BoardTab(PlayPresenter& play);

protected:
    void refresh() override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const BattlePresenter& m_presenter;
    Pages* m_pages;
    BoardPage* m_board;
    AttackPage* m_attack = nullptr;
    // A count, and a unit's rarer actions, are asked beside its datasheet.
    QWidget* m_questionPage = nullptr;
    PromptPanel* m_question = nullptr;
    DatasheetCard* m_sheet = nullptr;
};

} // namespace tableside::warhammer
