#include "ui/warhammer/battle/battle_side.h"

#include "rules/warhammer/battle/phases.h"
#include "rules/warhammer/game.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QDateTime>
#include <QTimer>

namespace tableside::warhammer {

BattleSide::BattleSide(PlayScreen& screen)
    : GameTab(screen)
    , m_clock(new TapGrid)
    , m_shortcuts(new TapGrid(TapGrid::Fit::Snug))
{
    setFocusPolicy(Qt::NoFocus);
    m_clock->setObjectName("clock");
    setLayout(column({m_clock, m_shortcuts}));
    connect(m_clock, &TapGrid::tapped, this, [this](Seat seat) {
        const Battle& battle = battleOf(state());
        playScreen().send(
            {{"type", "clock"}, {"player", battle.clockRunsFor == seat ? QJsonValue() : battle.name(seat)}});
    });
    connect(m_shortcuts, &TapGrid::tapped, this, [this](int index) {
        if (index < m_promptIds.size())
            playScreen().ask(m_promptIds[index]);
        else
            playScreen().compose({{"type", "concede"}});
    });
    m_clock->setVisible(battleOf(state()).clockMinutes > 0);
    if (!m_clock->isHidden()) {
        auto* tick = new QTimer(this);
        connect(tick, &QTimer::timeout, this, &BattleSide::showClock);
        tick->start(500);
    }
}

void BattleSide::refresh()
{
    QList<Face> faces;
    m_promptIds.clear();
    for (const Prompt& prompt : playScreen().prompts()) {
        if (prompt.id == u"objectives" || prompt.id == u"score" || prompt.id.startsWith(u"stratagem")) {
            m_promptIds << prompt.id;
            faces << Face{.title = prompt.title.toString(), .size = TextSize::Small};
        }
    }
    if (!faces.isEmpty())
        faces << Face{.title = tr("Concede…"), .size = TextSize::Small};
    m_shortcuts->setFaces(faces);
    showClock();
}

void BattleSide::showClock()
{
    const Battle& battle = battleOf(state());
    QList<Face> faces;
    for (const Seat seat : battle.clockMinutes > 0 ? battle.players.seats() : Seats()) {
        const qint64 left = timeLeft(battle, seat, QDateTime::currentMSecsSinceEpoch()) / 1000;
        const bool isRunning = battle.clockRunsFor == seat;
        faces << Face{
            .title = QString::asprintf("%s%lld:%02lld", left < 0 ? "−" : "", std::abs(left) / 60, std::abs(left) % 60),
            .detail = isRunning ? tr("tap to stop") : tr("tap to run"),
            .mark = Mark::of(battle.players, seat),
            .isLit = isRunning,
            .size = TextSize::Large};
    }
    m_clock->setFaces(faces);
}

} // namespace tableside::warhammer
