#include "ui/warhammer/battle/board_tab.h"

#include "ui/common/layout.h"
#include "ui/common/pages.h"
#include "ui/common/play/prompt_panel.h"
#include "ui/warhammer/battle/attack_page.h"
#include "ui/warhammer/battle/board_page.h"
#include "ui/warhammer/battle/datasheet_card.h"

#include <QBoxLayout>

namespace tableside::warhammer {

BoardTab::BoardTab(PlayPresenter& play)
    : AnswerTab(play)
    , m_presenter(static_cast<const BattlePresenter&>(*play.board()))
    , m_pages(new Pages)
    , m_board(new BoardPage(play))
{
    m_pages->showPage(m_board);
    setLayout(column({m_pages}));
}

void BoardTab::refresh()
{
    if (!play().showsBoard())
        return;
    const PromptView& view = play().view();
    if (m_presenter.page() == BattlePresenter::Page::Board) {
        m_board->showBoard(m_presenter, view);
        return m_pages->showPage(m_board);
    }
    if (m_presenter.page() == BattlePresenter::Page::Attack) {
        m_attack = m_attack ? m_attack : new AttackPage(play(), m_presenter);
        m_pages->showPage(m_attack);
        return m_attack->showAttack(view);
    }
    if (!m_questionPage) {
        m_question = new PromptPanel(play(), PromptPanel::Shape::Full);
        m_sheet = new DatasheetCard(play().players());
        for (QWidget* half : std::initializer_list<QWidget*>{m_question, m_sheet})
            half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_questionPage = stacking({{m_question, isLargeText() ? 5 : 7}, {m_sheet, 4}});
    }
    const std::optional<DatasheetView> sheet =
        m_presenter.page() == BattlePresenter::Page::Sheet ? m_presenter.datasheet() : std::nullopt;
    m_sheet->setVisible(sheet.has_value());
    if (sheet)
        m_sheet->showSheet(*sheet);
    m_question->showView(view);
    m_pages->showPage(m_questionPage);
}

void BoardTab::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_pages->current() == m_attack)
        m_attack->setFocus();
}

void BoardTab::keyPressEvent(QKeyEvent* event)
{
    if (m_pages->current() != m_questionPage || !m_question->takeKey(keyNameOf(event)))
        AnswerTab::keyPressEvent(event);
}

} // namespace tableside::warhammer
