#pragma once

#include "presenters/history/world_presenter.h"
#include "ui/common/play/game_tab.h"

namespace tableside {
class Pages;
class PromptBar;
} // namespace tableside

namespace tableside::history {

class BattlePage;
class RegionsModel;

// The board ledger with the turn's next steps beneath it, or the battle that is being fought.
class RegionsTab : public AnswerTab
{
    Q_OBJECT

public:
    explicit RegionsTab(PlayPresenter& play);

    bool isWide() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isInHalves() const;

    RegionsModel* m_model;
    PromptBar* m_bar;
    Pages* m_pages;
    QWidget* m_board = nullptr;
    BattlePage* m_battle = nullptr;
};

} // namespace tableside::history
