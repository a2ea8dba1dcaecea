#include "ui/warhammer/battle/attack_page.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/game_tab.h"
#include "ui/warhammer/attack/attack_panel.h"
#include "ui/warhammer/battle/datasheet_card.h"

#include <QBoxLayout>

namespace tableside::warhammer {

AttackPage::AttackPage(PlayPresenter& play, const BattlePresenter& board)
    : m_board(board)
    , m_mark(new Badge(24))
    , m_title(Label::oneLine({}, isLargeText() ? TextSize::Body : TextSize::Title, true))
    , m_warning(new Label)
    , m_stratagems(buttonsOf(play, TapGrid::Fit::Snug))
    , m_tools(buttonsOf(play, TapGrid::Fit::Snug, {.size = isLargeText() ? TextSize::Caption : TextSize::Body}))
    , m_panel(new AttackPanel(board.attack(), m_tools))
    , m_sheet(new DatasheetCard(play.players()))
    , m_players(play.players())
{
    m_warning->setColour(theme().warn);
    auto* header = new Panel(theme().panel, row({m_mark, {m_title, 1}, m_stratagems}));
    header->layout()->setContentsMargins(panelPadding, 4, 4, 4);
    QWidget* attack = widgetOf(column({header, m_warning, {m_panel, 1}}));
    for (QWidget* half : std::initializer_list<QWidget*>{attack, m_sheet})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({stacking({{attack, 2}, {m_sheet, 1}})}));
    setFocusProxy(m_panel);
    connect(m_panel, &AttackPanel::acted, &play, &PlayPresenter::act);
}

void AttackPage::showAttack(const PromptView& view)
{
    m_mark->showMark(Mark::of(m_players, view.player));
    m_title->setText(view.title.toString());
    m_warning->showText(view.preview.toString());
    // Where the header is narrow, the reactions are under the player's CP.
    m_stratagems->showButtons(isLargeText() || isPortrait(window()) ? view.ways : view.ways + view.answers);
    m_stratagems->setFixedWidth(m_stratagems->sizeHint().width());
    m_tools->showButtons(view.tools);
    const std::optional<DatasheetView> sheet =
        m_board.attack().dice() && !isLargeText() ? m_board.datasheet() : std::nullopt;
    m_sheet->setVisible(sheet.has_value());
    if (sheet)
        m_sheet->showSheet(*sheet);
    m_panel->redraw();
}

} // namespace tableside::warhammer
