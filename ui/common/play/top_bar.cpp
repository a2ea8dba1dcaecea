#include "ui/common/play/top_bar.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/look/text_block.h"
#include "ui/common/play/phase_bar.h"
#include "ui/common/tap_button.h"

#include <QBoxLayout>

namespace tableside {

TopBar::TopBar(PlayPresenter& play)
    : m_play(play)
    , m_round(Label::oneLine({}, isLargeText() ? TextSize::Lead : TextSize::Title, true))
    , m_variant(Label::oneLine({}, TextSize::Caption, true))
    , m_phases(new PhaseBar)
    , m_undo(TapButton::make({.title = tr("Undo"), .icon = "undo"}, this, [this] { m_play.act("undo"); }))
    , m_adjust(TapButton::make({}, this, [this] { m_play.act("adjust"); }))
{
    auto* menu = new TapButton(Face::ofIcon("menu", tr("Menu")));
    connect(menu, &TapButton::clicked, this, [=, this] { emit menuWanted(menu); });
    m_variant->setColour(theme().accent);
    m_variant->setMaximumWidth(scaledWithText(260));
    m_variant->setHidden(isLargeText());
    QBoxLayout* titles = spaced(0, column({m_round, m_variant}));
    titles->setContentsMargins(0, 0, gap, 0);
    setLayout(row({titles, {m_phases, 1}, m_undo, m_adjust, menu}));
}

void TopBar::refresh()
{
    const State& state = m_play.open().state();
    const Agenda agenda = state.agenda();
    const QString both = Text::join({m_play.open().play().game().name, agenda.variant}, " · ").toString();
    const bool hasRoom = agenda.variant.isEmpty() ||
                         naturalSize(both, m_variant->font()).width() < scaledWithText(isPortrait(this) ? 170 : 210);
    m_round->setText(agenda.round.toString());
    m_variant->setText(hasRoom ? both : agenda.variant.toString());
    m_phases->showMoment(agenda, state.moment());
    const Text undone = m_play.undoText();
    m_undo->setEnabled(!undone.isEmpty());
    m_undo->setToolTip(undone.isEmpty() ? QString() : asHtml(tr("Undo: %1").arg(undone.toString())));
}

void TopBar::resizeEvent(QResizeEvent* /*event*/)
{
    m_adjust->setFace(
        {.title = width() >= scaledWithText(1250) ? tr("Adjust") : QString(), .icon = "adjust", .name = tr("Adjust")});
    refresh();
}

} // namespace tableside
