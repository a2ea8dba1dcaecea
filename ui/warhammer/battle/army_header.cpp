#include "ui/warhammer/battle/army_header.h"

#include "presenters/warhammer/scoreboard.h"
#include "rules/warhammer/game.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/game_tab.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QTimer>

namespace tableside::warhammer {

ArmyHeaderPanel::ArmyHeaderPanel(PlayPresenter& play, Seat seat)
    : m_play(play)
    , m_seat(seat)
    , m_army(Label::oneLine({}, TextSize::Caption))
    , m_clock(buttonsOf(play, TapGrid::Fit::Snug, {.kind = Face::Kind::Link}))
    , m_figures(buttonsOf(play, TapGrid::Fit::Snug, {.kind = Face::Kind::Link}))
{
    auto* mark = new Badge(30);
    mark->setMark(Mark::of(play.players(), seat));
    m_army->setColour(theme().quiet);
    QBoxLayout* names = spaced(
        0, column({Label::oneLine(play.players().name(seat), isLargeText() ? TextSize::Body : TextSize::Title, true),
                   m_army}));
    setLayout(row({mark, {names, 1}, m_clock, m_figures}));
    layout()->setContentsMargins(panelGap, 2, gap, 2);
    layout()->setAlignment(m_clock, Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (clockButton(battleOf(play.open().state()), seat, 0)) {
        auto* tick = new QTimer(this);
        connect(tick, &QTimer::timeout, this, &ArmyHeaderPanel::showClock);
        tick->start(500);
    }
}

ButtonGrid* ArmyHeaderPanel::cardStrip()
{
    return m_cards = m_cards ? m_cards : buttonsOf(m_play, TapGrid::Fit::Fill, {.size = TextSize::Caption});
}

void ArmyHeaderPanel::refresh(bool foldsCards)
{
    const ArmyHeader header = headerOf(battleOf(m_play.open().state()), m_seat, m_play.prompts());
    setPlate(
        {header.isActive ? theme().deep : theme().panel, panelRadius, header.isActive ? theme().accent : QColor(), 2});
    m_army->showText(isLargeText() ? QString() : header.army.toString());
    Buttons figures{header.commandPoints, header.victoryPoints};
    // More than two cards would take a second line from the units.
    const bool hasStrip = m_cards && !foldsCards;
    if (header.cardCount && (!hasStrip || header.cards.size() != 2))
        figures.prepend(*header.cardCount);
    if (m_cards)
        m_cards->showButtons(hasStrip ? header.cards.mid(0, 2) : Buttons());
    m_figures->showButtons(figures);
    m_figures->setFixedWidth(m_figures->sizeHint().width());
    showClock();
}

void ArmyHeaderPanel::showClock()
{
    std::optional<Button> clock =
        clockButton(battleOf(m_play.open().state()), m_seat, QDateTime::currentMSecsSinceEpoch());
    if (!clock)
        return;
    clock->result = {};
    m_clock->showButtons({*clock});
    // Its width only grows, so that the digits do not jostle the name.
    m_clock->setFixedWidth(std::max(m_clock->minimumWidth(), m_clock->sizeHint().width()));
}

} // namespace tableside::warhammer
