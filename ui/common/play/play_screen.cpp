#include "ui/common/play/play_screen.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/charts_panel.h"
#include "ui/common/play/entry_dialog.h"
#include "ui/common/play/game_views.h"
#include "ui/common/play/log_panel.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/play/phase_bar.h"
#include "ui/common/play/prompt_panel.h"
#include "ui/common/play/standings_panel.h"
#include "ui/common/tap_grid.h"

#include <QAction>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTimer>

namespace tableside {
namespace {

QWidget* checklistPage(PlayScreen& screen)
{
    QBoxLayout* steps = column({new Label(PlayScreen::tr("Before the first turn"), TextSize::Heading, true)}, gap);
    steps->setSpacing(2 * gap);
    for (const Text& step : screen.open().state().checklist())
        steps->addWidget(new Label("•  " + step.toString(), TextSize::Large));
    steps->addStretch();
    return scrolling(steps);
}

TapButton* buttonFor(QAction* action, const QString& title)
{
    TapButton* button = TapButton::make({title}, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button, [=] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    });
    return button;
}

} // namespace

PlayScreen::PlayScreen(std::unique_ptr<OpenPlay> open, const GameViews& views)
    : m_open(std::move(open))
    , m_round(Label::oneLine({}, TextSize::Large, true))
    , m_variant(Label::oneLine({}, TextSize::Small))
    , m_phases(new PhaseBar)
    , m_tabButtons(new TapGrid(TapGrid::Fit::Snug))
    , m_pages(new QStackedWidget)
    , m_prompt(new PromptPanel(m_open->play()))
    , m_notice(new NoticeBar)
    , m_standings(new StandingsPanel(m_open->play()))
{
    m_tabs << Tab{tr("Turn"), [this](PlayScreen&) { return m_prompt; }}
           << (!views.hasTabs || views.hasTabs(m_open->state()) ? views.tabs : QList<Tab>())
           << Tab{tr("Log"), [](PlayScreen& screen) { return new LogPanel(screen.open()); }}
           << Tab{tr("Charts"), [](PlayScreen& screen) { return new ChartsPanel(screen.open()); }}
           << Tab{tr("Setup"), checklistPage};
    QList<Face> titles;
    for (const Tab& tab : std::as_const(m_tabs))
        titles << Face{tab.title};
    m_tabButtons->setFaces(titles);
    makeActions();

    QBoxLayout* tools = row({{m_tabButtons, 1},
                             buttonFor(m_undo, tr("Undo")),
                             buttonFor(m_redo, tr("Redo")),
                             buttonFor(m_adjust, tr("Adjust…"))});
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_standings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_standings->setMinimumWidth(std::min(scaledWithText(400), 500));
    QBoxLayout* body = row({{column({tools, {m_pages, 1}, m_notice}), 64}, {m_standings, 35}});
    body->setSpacing(2 * gap);
    setLayout(column({makeTopBar(), {body, 1}}, gap));

    connect(m_tabButtons, &TapGrid::tapped, this, &PlayScreen::showTab);
    connect(m_prompt, &PromptPanel::answered, this, &PlayScreen::send);
    connect(m_prompt, &PromptPanel::objected, this, [this](const QString& rule, const std::function<void()>& goAhead) {
        m_notice->warn(rule, tr("Allow anyway"), goAhead);
    });
    connect(m_prompt, &PromptPanel::draftEdited, this, &PlayScreen::showLastEntry);
    connect(m_standings, &StandingsPanel::adjustWanted, this, [this](Seat seat, const QString& field) {
        compose({{"type", "adjust"}, {"player", m_open->play().players().name(seat)}, {"field", field}});
    });
    connect(m_open.get(), &OpenPlay::changed, this, &PlayScreen::refresh);

    // The command line and other windows write to the same file.
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] { attempt([this] { m_open->catchUp(); }); });
    poll->start(500);

    if (views.makeSide)
        m_standings->addBelowStandings(views.makeSide(*this));
    m_pages->addWidget(m_tabs.front().widget = m_prompt);
    refresh();
}

PlayScreen::~PlayScreen()
{
    // The children refer to the play, so they are deleted first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QLayout* PlayScreen::makeTopBar()
{
    QBoxLayout* titles = column({m_round, m_variant});
    titles->setSpacing(0);
    m_round->setMinimumWidth(0);
    m_variant->setMinimumWidth(0);
    m_variant->setMaximumWidth(330);
    m_variant->setColour(theme().quietText);
    QBoxLayout* bar = row({TapButton::make({tr("Home")}, this, &PlayScreen::homeWanted), titles, {m_phases, 1}});
    bar->setSpacing(2 * gap);
    return bar;
}

void PlayScreen::makeActions()
{
    const auto action = [this](const QString& text, const QList<QKeySequence>& keys,
                               const std::function<void()>& work) {
        auto* made = new QAction(text, this);
        made->setShortcuts(keys);
        connect(made, &QAction::triggered, this, work);
        addAction(made);
        return made;
    };
    m_undo = action({}, {QKeySequence::Undo}, [this] { attempt([this] { m_open->undo(); }); });
    m_redo = action({}, {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")},
                    [this] { attempt([this] { m_open->redo(); }); });
    m_adjust = action(tr("&Adjust, or enter out of turn…"), {QKeySequence("Ctrl+E")}, [this] {
        compose({{"type", "adjust"}});
    });
    for (int index = 0; index < m_tabs.size(); ++index)
        action(m_tabs[index].title, {QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + index))},
               [this, index] { showTab(index); });
}

void PlayScreen::showTab(int index)
{
    Tab& tab = m_tabs[m_tab = index];
    if (index == 0 && std::exchange(m_isPromptStale, false))
        m_prompt->showPrompts(m_prompts);
    if (!tab.widget)
        m_pages->addWidget(tab.widget = tab.make(*this));
    m_pages->setCurrentWidget(tab.widget);
    m_tabButtons->light(index);
    tab.widget->setFocus();
}

void PlayScreen::showEvent(QShowEvent* /*event*/)
{
    m_pages->currentWidget()->setFocus();
}

void PlayScreen::refresh()
{
    const State& state = m_open->state();
    const Agenda agenda = state.agenda();
    const QString asked = m_prompts.value(0).id;
    m_prompts = state.prompts();
    m_isPromptStale = true;
    m_round->setText(agenda.round.toString());
    m_variant->setText(Text::join({m_open->play().game().name, agenda.variant}, " · ").toString());
    m_phases->showMoment(agenda, state.moment());
    followPrompt(asked != m_prompts.value(0).id);
    m_standings->refresh(m_prompts.value(0).player);
    showLastEntry();

    const auto describe = [](QAction* action, const QString& bare, const QString& withWhat, const Text& what) {
        const QString words = what.isEmpty() ? bare : withWhat.arg(what.toString());
        action->setEnabled(!what.isEmpty());
        action->setText(withoutMnemonic(words));
        action->setToolTip(asHtml(words));
    };
    describe(m_undo, tr("Undo"), tr("Undo: %1"), m_open->undoText());
    describe(m_redo, tr("Redo"), tr("Redo: %1"), m_open->redoText());
}

// The log and the charts stay in front. Of the tabs that take answers, the one that serves the prompt comes forward.
void PlayScreen::followPrompt(bool isNew)
{
    const auto serving =
        std::ranges::find_if(m_tabs, [this](const Tab& tab) { return tab.serves.contains(m_prompts.value(0).id); });
    const int wanted = serving == m_tabs.end() ? 0 : int(serving - m_tabs.begin());
    if (m_tab == 0 || (isNew && !m_tabs[m_tab].serves.isEmpty()))
        showTab(isNew || m_hasAsked ? wanted : 0);
    m_hasAsked = false;
}

void PlayScreen::showLastEntry()
{
    // The first look at a play names all that it ignores, and after that only the last entry's keys are news.
    const StrayKeys strays = !std::exchange(m_hasNamedStrays, true) ? m_open->play().strayKeys()
                             : m_open->play().count() > 0           ? m_open->play().steps().back().strayKeys
                                                                    : StrayKeys();
    if (!strays.isEmpty())
        return m_notice->warn(tr("These fields mean nothing where they stand, and are ignored: %1")
                                  .arg(pathsOf(strays.mid(0, 5)).join(", ") + (strays.size() > 5 ? "…" : "")));
    if (m_open->play().count() == 0)
        return m_notice->inform(tr("Everything is saved as you go. The Setup tab lists what to lay out."));
    const Step& last = m_open->play().steps().back();
    const Text summary = (last.isVoid         ? Text::tr("Void: %1")
                          : last.isOverride() ? Text::tr("%1 (override).")
                                              : Text::tr("%1."))
                             .with(last.outcome.summary());
    m_notice->inform(Text::join(Texts{summary} + last.outcome.notes(), " ").toString());
}

bool PlayScreen::attempt(const std::function<void()>& write, const std::function<void()>& overrule)
{
    try {
        write();
        return true;
    } catch (const Refusal& refusal) {
        const QString cause = refusal.cause().toString();
        if (refusal.kind() == Refusal::Kind::BreaksRule)
            m_notice->warn(cause, tr("Allow anyway"), overrule);
        else if (refusal.kind() == Refusal::Kind::Storage)
            m_notice->warn(cause, tr("Try again"), [=, this] { attempt(write, overrule); });
        else
            m_notice->warn(cause);
        return false;
    }
}

bool PlayScreen::send(const QJsonObject& entry)
{
    return attempt([this, entry] { m_open->add(entry, m_open->revision()); },
                   [this, entry] {
                       send(merged(entry, {{"override", true}}));
                   });
}

void PlayScreen::compose(const QJsonObject& draft)
{
    (new EntryDialog(*m_open, Correction::Kind::Insert, m_open->play().count(), draft, this))->open();
}

bool PlayScreen::ask(const QString& promptId, const QJsonObject& values)
{
    m_hasAsked = m_hasAsked || m_tab != 0;
    showTab(0);
    return m_prompt->choosePrompt(promptId, values);
}

} // namespace tableside
