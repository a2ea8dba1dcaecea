#include "ui/common/play/game_tab.h"

#include <QKeyEvent>

namespace tableside {

GameTab::GameTab(PlayPresenter& play)
    : m_play(play)
{
    setFocusPolicy(Qt::StrongFocus);
    connect(&play, &PlayPresenter::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void GameTab::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void AnswerTab::keyPressEvent(QKeyEvent* event)
{
    if (const QString key = keyNameOf(event); key.isEmpty() || !play().press(key))
        GameTab::keyPressEvent(event);
}

ButtonGrid* buttonsOf(PlayPresenter& play, TapGrid::Fit fit, const Face& style)
{
    auto* grid = new ButtonGrid(fit, style, play.players());
    QObject::connect(grid, &ButtonGrid::acted, &play, &PlayPresenter::act);
    return grid;
}

} // namespace tableside
