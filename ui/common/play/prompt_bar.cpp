#include "ui/common/play/prompt_bar.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/look/icon.h"
#include "ui/common/play/game_tab.h"
#include "ui/common/play/statement_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace tableside {

PromptBar::PromptBar(PlayPresenter& play)
    : Panel(theme().deep)
    , m_play(play)
    , m_mark(new Badge(iconSize() + 2))
    , m_title(Label::oneLine({}, isLargeText() ? TextSize::Lead : TextSize::Title, true))
    , m_ways(buttonsOf(play, TapGrid::Fit::Snug, {.kind = Face::Kind::Tab}))
    , m_tools(buttonsOf(play, TapGrid::Fit::Snug,
                        {.size = isLargeText() ? TextSize::Caption : TextSize::Body, .kind = Face::Kind::Link}))
    , m_question(new Label)
    , m_reminder(Label::quiet({}, TextSize::Caption))
    , m_statement(new StatementView({}, TextSize::Body))
    , m_answers(buttonsOf(play, TapGrid::Fit::Fill,
                          {.size = isLargeText() ? TextSize::Caption : TextSize::Body, .kind = Face::Kind::Answer}))
    , m_heading(row({{row({m_mark, {m_title, 1}}), 1}, row({m_tools, m_ways})}))
{
    m_answers->setObjectName("choices");
    m_title->setMinimumHeight(touchSize);
    QScrollArea* words =
        scrollingPast(scaledWithText(isLargeText() ? 42 : 54), spaced(0, column({m_question, m_reminder})));
    m_halves = spaced(panelGap, row({spaced(0, column({m_heading, words, Item::space()})), m_answers}));
    setLayout(column({m_halves, m_statement}));
    layout()->setContentsMargins(panelPadding, gap, gap, gap);
}

void PromptBar::showView(const PromptView& view)
{
    m_mark->showMark(Mark::of(m_play.players(), view.player));
    m_title->setText(view.player && view.title.isEmpty() ? m_play.players().name(*view.player) : view.title.toString());
    m_question->showText(view.question.toString());
    m_question->setColour(view.isPreviewWarning ? theme().warn : theme().text);
    m_reminder->showText(Text::join(view.notes + Texts{view.reminder}, " · ").toString());
    m_ways->showButtons(view.ways);
    m_tools->showButtons(view.tools);
    m_answers->showButtons(view.answers);
    m_statement->showStatement(view.statement);
    arrange();
}

// The answers get the width that they ask for, up to three fifths. Past that they go under the question.
void PromptBar::arrange()
{
    const int links = m_tools->sizeHint().width() + m_ways->sizeHint().width();
    const int words = std::max(scaledWithText(300),
                               links + std::min(m_title->sizeHint().width(), scaledWithText(160)) + 3 * panelPadding);
    const int answers = m_answers->isHidden() ? 0 : m_answers->sizeHint().width() + gap * m_answers->count();
    const int room = width() - words - 3 * panelGap;
    const bool isStacked = answers * 4 > room * 5;
    stackIf(isStacked, m_halves);
    stackIf(words > width(), m_heading);
    m_halves->setSpacing(isStacked ? gap / 2 : panelGap);
    m_halves->setStretch(0, isStacked ? 0 : 1);
    m_answers->setMinimumWidth(isStacked ? 0 : std::min(answers, room));
    m_answers->setMaximumWidth(isStacked ? QWIDGETSIZE_MAX : std::min(answers, room));
}

void PromptBar::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

} // namespace tableside
