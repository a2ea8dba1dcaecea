#pragma once

#include "presenters/play_presenter.h"
#include "ui/common/button_grid.h"

#include <QWidget>

namespace tableside {

// A part of the play screen that follows the presenter, and does no work while it is hidden.
class GameTab : public QWidget
{
    Q_OBJECT

public:
    // For now it needs the room of the standings too.
    virtual bool isWide() const { return false; }

protected:
    explicit GameTab(PlayPresenter& play);

    virtual void refresh() = 0;
    PlayPresenter& play() const { return m_play; }
    const State& state() const { return m_play.open().state(); }

    void showEvent(QShowEvent* event) override;

private:
    PlayPresenter& m_play;
};

// A tab on which questions are answered. Its keys go to the presenter.
class AnswerTab : public GameTab
{
    Q_OBJECT

protected:
    using GameTab::GameTab;
    void keyPressEvent(QKeyEvent* event) override;
};

// Makes a grid whose buttons act on the play.
ButtonGrid* buttonsOf(PlayPresenter& play, TapGrid::Fit fit, const Face& style = {});

} // namespace tableside
