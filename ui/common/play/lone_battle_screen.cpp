#include "ui/common/play/lone_battle_screen.h"

#include "ui/common/button_grid.h"
#include "ui/common/layout.h"
#include "ui/common/look/theme.h"
#include "ui/common/pages.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/play/prompt_panel.h"
#include "ui/common/tap_button.h"
#include "ui/common/title_bar.h"

#include <QKeyEvent>

namespace tableside {

LoneBattleScreen::LoneBattleScreen(Journal& journal, const QString& title, const LoneBattleRules& rules,
                                   const GamePresenters& game, ShowBoard showBoard)
    : m_battle(journal, rules, game)
    , m_showBoard(showBoard)
    , m_switches(new ButtonGrid(TapGrid::Fit::Snug,
                                {.size = isLargeText() ? TextSize::Caption : TextSize::Body, .kind = Face::Kind::Chip}))
    , m_pages(new Pages)
    , m_notice(new NoticeBar)
{
    setFocusPolicy(Qt::StrongFocus);
    QWidget* bar = titleBar(
        TapButton::make(Face::ofIcon("home", tr("Home")), this, &ToolScreen::closed), rules.game.id, title,
        {TapButton::make({.title = tr("Start again"), .icon = "rematch"}, this, [this] { m_battle.act("again"); })});
    setLayout(column({bar, m_switches, {m_pages, 1}, m_notice}, panelGap));
    connect(m_switches, &ButtonGrid::acted, &m_battle, &LoneBattle::act);
    connect(&m_battle, &LoneBattle::restarted, this, &LoneBattleScreen::bind);
    bind();
}

// The pages refer to the battle's presenter, so they go first.
LoneBattleScreen::~LoneBattleScreen()
{
    delete m_pages;
}

void LoneBattleScreen::bind()
{
    const std::array<QWidget*, 2> old{
        std::exchange(m_prompt, new PromptPanel(m_battle.play(), PromptPanel::Shape::Full)),
        std::exchange(m_board, nullptr)};
    m_prompt->setParent(m_pages);
    m_prompt->hide();
    connect(&m_battle.play(), &PlayPresenter::changed, this, &LoneBattleScreen::refresh);
    refresh();
    qDeleteAll(old);
    setFocus();
}

void LoneBattleScreen::refresh()
{
    PlayPresenter& play = m_battle.play();
    m_switches->showButtons(m_battle.switches());
    QWidget* board = m_showBoard && play.showsBoard() ? m_showBoard(m_board, play, m_battle.view()) : nullptr;
    if (board)
        m_board = board;
    else
        m_prompt->showView(m_battle.view());
    if (QWidget* page = board ? board : m_prompt; page != m_pages->current()) {
        m_pages->showPage(page);
        setFocus();
    }
    const Notice notice = m_battle.notice();
    if (notice.kind == Notice::Kind::Warning)
        m_notice->warn(notice.text.toString(), notice.wayOut.toString(), [&play] { play.act("way-out"); });
    else
        m_notice->remind(notice.text.toString(), notice.text.isEmpty() ? play.view().reminder.toString() : QString());
    m_notice->setVisible(!notice.text.isEmpty() || !play.view().reminder.isEmpty());
}

void LoneBattleScreen::keyPressEvent(QKeyEvent* event)
{
    const QString key = keyNameOf(event);
    if (key == escapeKey)
        emit closed();
    else if (key.isEmpty() || !(m_battle.play().press(key) || m_prompt->takeKey(key)))
        ToolScreen::keyPressEvent(event);
}

} // namespace tableside
