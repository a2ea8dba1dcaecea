#include "ui/warhammer/battle/battle_side.h"

#include "presenters/warhammer/scoreboard.h"
#include "rules/warhammer/game.h"
#include "ui/common/layout.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QTimer>

namespace tableside::warhammer {

BattleSide::BattleSide(PlayPresenter& play)
    : GameTab(play)
    , m_clock(buttonsOf(play, TapGrid::Fit::Fill, {.size = TextSize::Title}))
    , m_markers(buttonsOf(play, TapGrid::Fit::Fill))
    , m_concede(buttonsOf(play, TapGrid::Fit::Snug, {.kind = Face::Kind::Link}))
{
    setFocusPolicy(Qt::NoFocus);
    m_clock->setObjectName("clock");
    m_markers->setObjectName("holders");
    setLayout(column({m_clock, m_markers, m_concede}));
    if (clockButton(battleOf(state()), 0, 0)) {
        auto* tick = new QTimer(this);
        connect(tick, &QTimer::timeout, this, &BattleSide::showClock);
        tick->start(500);
    }
}

void BattleSide::refresh()
{
    showClock();
    m_markers->showButtons(markerButtons(battleOf(state())));
    m_concede->showButtons(play().isOver() ? Buttons() : Buttons{depthButton(), concedeButton()});
}

void BattleSide::showClock()
{
    Buttons clocks;
    for (const Seat seat : play().players().seats()) {
        if (const std::optional<Button> clock =
                clockButton(battleOf(state()), seat, QDateTime::currentMSecsSinceEpoch()))
            clocks.emplace_back(*clock).seat = seat;
    }
    m_clock->showButtons(clocks);
}

} // namespace tableside::warhammer
