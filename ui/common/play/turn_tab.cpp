#include "ui/common/play/turn_tab.h"

#include "ui/common/play/phase_cards.h"
#include "ui/common/play/prompt_panel.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace tableside {

TurnTab::TurnTab(PlayPresenter& play)
    : GameTab(play)
    , m_prompt(new PromptPanel(play, PromptPanel::Shape::Full))
    , m_cards(new PhaseCards(play.players()))
{
    m_prompt->setParent(this);
    m_cards->setParent(this);
}

void TurnTab::refresh()
{
    if (play().showsBoard())
        return;
    const bool isNew = std::exchange(m_shownAt, play().open().revision()) != play().open().revision();
    // A box of the last form must not keep the keys.
    if (isNew && play().prompt().draft().isEmpty() && isAncestorOf(window()->focusWidget()))
        setFocus();
    m_prompt->showView(play().view());
    if (isNew)
        m_cards->showCards(play().phaseCards());
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

void TurnTab::arrange()
{
    const int cards = m_cards->heightForWidth(width());
    const int spare = cards == 0 ? 0 : height() - m_prompt->wantedHeight(width()) - panelGap;
    const int given = cards > 0 && spare >= cards ? std::min(spare, scaledWithText(150)) : 0;
    m_cards->setVisible(given > 0);
    m_cards->setGeometry(0, height() - std::max(given, cards), width(), std::max(given, cards));
    m_prompt->setGeometry(0, 0, width(), given > 0 ? m_cards->y() - panelGap : height());
}

bool TurnTab::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        arrange();
    return GameTab::event(event);
}

void TurnTab::keyPressEvent(QKeyEvent* event)
{
    const QString key = keyNameOf(event);
    const bool isTaken = !key.isEmpty() && (play().press(key) || m_prompt->takeKey(key));
    if (!isTaken && !m_prompt->startName(event->text()))
        GameTab::keyPressEvent(event);
}

} // namespace tableside
