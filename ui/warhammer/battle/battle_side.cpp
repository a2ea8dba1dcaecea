#include "ui/warhammer/battle/battle_side.h"

#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/battle/unit_words.h"
#include "rules/warhammer/game.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QDateTime>
#include <QTimer>

namespace tableside::warhammer {

BattleSide::BattleSide(PlayScreen& screen)
    : GameTab(screen)
    , m_clock(new TapGrid)
    , m_markers(new TapGrid)
    , m_shortcuts(new TapGrid(TapGrid::Fit::Snug))
{
    setFocusPolicy(Qt::NoFocus);
    m_clock->setObjectName("clock");
    m_markers->setObjectName("holders");
    setLayout(column({m_clock, m_markers, m_shortcuts}));
    connect(m_clock, &TapGrid::tapped, this, [this](Seat seat) {
        const Battle& battle = battleOf(state());
        playScreen().send(entryOf(SetClock{battle, battle.clock.runsFor == seat ? std::nullopt : std::optional(seat)}));
    });
    connect(m_markers, &TapGrid::tapped, this,
            [this](int marker) { playScreen().send(passMarker(battleOf(state()), marker)); });
    connect(m_shortcuts, &TapGrid::tapped, this, [this](int index) {
        if (index < m_promptIds.size())
            playScreen().ask(m_promptIds[index]);
        else
            playScreen().compose({{"type", Concede::type}});
    });
    m_clock->setVisible(battleOf(state()).clock.minutes > 0);
    if (!m_clock->isHidden()) {
        auto* tick = new QTimer(this);
        connect(tick, &QTimer::timeout, this, &BattleSide::showClock);
        tick->start(500);
    }
}

void BattleSide::refresh()
{
    showClock();
    showMarkers();
    showShortcuts();
}

void BattleSide::showMarkers()
{
    const Battle& battle = battleOf(state());
    QList<std::optional<Seat>> holders;
    for (int marker = 0; marker < battle.mission.markers; ++marker)
        holders << holderOf(battle, marker);
    if (std::exchange(m_holders, holders) == holders)
        return;
    QList<Face> faces;
    for (const std::optional<Seat> holder : std::as_const(holders))
        faces << Face{.title = markerFlag(int(faces.size())), .mark = Mark::of(battle.players, holder)};
    m_markers->setFaces(faces);
}

void BattleSide::showShortcuts()
{
    // By id, so that the players' buttons keep their places from turn to turn.
    QMap<QString, Text> titles;
    for (const Prompt& prompt : playScreen().prompts()) {
        if (prompt.id == u"score" || prompt.id.startsWith(u"stratagem") || prompt.id.startsWith(u"unit-rules"))
            titles[prompt.id] = prompt.title;
    }
    if (std::exchange(m_promptIds, titles.keys()) == titles.keys())
        return;
    QList<Face> faces;
    for (const Text& title : std::as_const(titles))
        faces << Face{.title = title.toString(), .size = TextSize::Small};
    if (!faces.isEmpty())
        faces << Face{.title = tr("Concede…"), .size = TextSize::Small};
    m_shortcuts->setFaces(faces);
}

void BattleSide::showClock()
{
    const Battle& battle = battleOf(state());
    if (battle.clock.minutes == 0)
        return;
    QList<Face> faces;
    for (const Seat seat : battle.players.seats()) {
        const qint64 left = battle.clock.left(seat, QDateTime::currentMSecsSinceEpoch()) / 1000;
        const bool isRunning = battle.clock.runsFor == seat;
        faces << Face{
            .title = QString::asprintf("%s%lld:%02lld", left < 0 ? "−" : "", std::abs(left) / 60, std::abs(left) % 60),
            .detail = left < 0    ? tr("out of time")
                      : isRunning ? tr("tap to stop")
                                  : tr("tap to run"),
            .mark = Mark::of(battle.players, seat),
            .isLit = isRunning,
            .size = TextSize::Large};
    }
    m_clock->setFaces(faces);
}

} // namespace tableside::warhammer
