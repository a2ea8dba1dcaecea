#include "ui/common/play/play_screen.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/pages.h"
#include "ui/common/play/charts_panel.h"
#include "ui/common/play/entry_dialog.h"
#include "ui/common/play/game_tab.h"
#include "ui/common/play/log_panel.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/play/side_rail.h"
#include "ui/common/play/standings_panel.h"
#include "ui/common/play/standings_strip.h"
#include "ui/common/play/top_bar.h"
#include "ui/common/play/turn_tab.h"
#include "ui/common/result/result_screen.h"
#include "ui/common/rules/rules_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>

namespace tableside {
namespace {

QWidget* checklistPage(PlayPresenter& play)
{
    QBoxLayout* steps =
        spaced(2 * gap, column({new Label(PlayScreen::tr("Before the first turn"), TextSize::Question, true)}));
    for (const Text& step : play.open().state().checklist())
        steps->addWidget(new Label("•  " + step.toString(), TextSize::Lead));
    steps->addStretch();
    return new Panel(theme().panel, column({scrolling(steps)}, panelPadding));
}

QList<PlayTab> tabsOf(const PlayPresenter& play, const GameViews& views)
{
    return QList<PlayTab>{{PlayScreen::tr("Turn"), "play", makeTab<TurnTab>}} +
           (play.board() ? views.tabs : QList<PlayTab>()) +
           QList<PlayTab>{{PlayScreen::tr("Log"), "log", makeTab<LogPanel>},
                          {PlayScreen::tr("Charts"), "chart", makeTab<ChartsPanel>},
                          {PlayScreen::tr("Setup"), "setup", checklistPage}};
}

} // namespace

PlayScreen::PlayScreen(std::unique_ptr<OpenPlay> open, const GameViews& views)
    : m_open(std::move(open))
    , m_play(*m_open, views.presenters)
    , m_lessons(m_open->journal(), m_open->uuid())
    , m_tabs(tabsOf(m_play, views))
    , m_made(m_tabs.size())
    , m_rail(new SideRail(views.game, m_tabs))
    , m_topBar(new TopBar(m_play))
    , m_pages(new Pages)
    , m_strip(new StandingsStrip(m_play))
    , m_notice(new NoticeBar)
    , m_standings(new StandingsPanel(m_play, views.makeSide ? views.makeSide(m_play) : nullptr))
{
    makeActions(views);
    m_centre = widgetOf(column({{m_pages, 1}, m_strip, m_notice}));
    m_centre->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_body = spaced(panelGap, row({m_standings, {m_centre, 1}}));
    QBoxLayout* page = spaced(panelGap - 2, column({m_topBar, {m_body, 1}}, panelGap));
    page->setContentsMargins(panelGap, panelGap - 2, panelGap, panelGap);
    m_frame = widgetOf(spaced(0, row({m_rail, {page, 1}})));
    setLayout(row({m_frame}));

    connect(m_rail, &SideRail::tabWanted, this, &PlayScreen::showTab);
    connect(m_rail, &SideRail::rulesWanted, this,
            [this] { m_rules && !m_rules->isHidden() ? closeRules() : showRules(m_play.subjects()); });
    connect(m_standings, &StandingsPanel::ruleWanted, this, [this](const QString& type) { showRules({type}); });
    m_notice->linkToRules([this] { showRules(m_play.subjects()); });
    connect(m_rail, &SideRail::sharingWanted, this, &PlayScreen::sharingWanted);
    connect(m_rail, &SideRail::homeWanted, this, &PlayScreen::homeWanted);
    connect(m_topBar, &TopBar::menuWanted, this, &PlayScreen::menuWanted);
    connect(m_strip, &QAbstractButton::clicked, this, [this] {
        m_opensStandings = true;
        arrange();
    });
    connect(m_standings, &StandingsPanel::closed, this, [this] { showTab(m_tab); });
    connect(&m_play, &PlayPresenter::changed, this, &PlayScreen::refresh);
    connect(&m_play, &PlayPresenter::correctionWanted, this,
            [this](Correction::Kind kind, int position, const QJsonObject& draft) {
                (new EntryDialog({*m_open, kind, position, draft}, m_play.players(), this))->open();
            });

    // The command line and other windows write to the same file.
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, &m_play, &PlayPresenter::catchUp);
    poll->start(500);
    refresh();
}

PlayScreen::~PlayScreen()
{
    // The children refer to the play, so they are deleted first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PlayScreen::makeActions(const GameViews& views)
{
    const auto action = [this](const QString& text, const QList<QKeySequence>& keys,
                               const std::function<void()>& work) {
        auto* made = new QAction(text, this);
        made->setShortcuts(keys);
        connect(made, &QAction::triggered, this, work);
        addAction(made);
        return made;
    };
    m_undo = action({}, {QKeySequence::Undo}, [this] { m_play.act("undo"); });
    m_redo = action({}, {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}, [this] { m_play.act("redo"); });
    m_adjust = action(tr("&Adjust, or enter out of turn…"), {QKeySequence("Ctrl+E")}, [this] { m_play.act("adjust"); });
    action(tr("Rules"), {QKeySequence("F2")}, [this] { showRules(m_play.subjects()); });
    m_forms << action(tr("Explain each new step"), {}, [this] {
        m_lessons.turn(!m_lessons.areOn());
        refresh();
    });
    m_forms.back()->setCheckable(true);
    m_forms.back()->setChecked(m_lessons.areOn());
    for (const auto& [kind, title] : views.menuEntries + QList{std::pair(QString("result"), tr("End with a result…"))})
        m_forms << action(title, {}, [this, wanted = kind] { m_play.act("compose-type", wanted); });
    for (int index = 0; index < m_tabs.size(); ++index)
        action(m_tabs[index].title, {QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + index))},
               [this, index] { showTab(index); });
}

void PlayScreen::showTab(int index)
{
    m_opensStandings = false;
    m_tab = index;
    if (takesAnswers(index))
        m_play.act("show-board", index == 1);
    else
        refresh();
    (m_result ? m_result : m_pages->current())->setFocus();
}

// The log and the charts stay in front. Of the tabs that take answers, the presenter says which.
void PlayScreen::refresh()
{
    if (takesAnswers(m_tab))
        m_tab = m_play.showsBoard() ? 1 : 0;
    showResult(m_tab == 0 && m_play.isOver());
    if (!m_result) {
        showPage(m_tab);
        m_topBar->refresh();
        teach();
        arrange();
    }
    const auto describe = [](QAction* action, const QString& bare, const QString& withWhat, const Text& what) {
        action->setEnabled(!what.isEmpty());
        action->setText(withoutMnemonic(what.isEmpty() ? bare : withWhat.arg(what.toString())));
    };
    describe(m_undo, tr("Undo"), tr("Undo: %1"), m_play.undoText());
    describe(m_redo, tr("Redo"), tr("Redo: %1"), m_open->redoText());
}

void PlayScreen::showPage(int index)
{
    if (!m_made[index])
        m_made[index] = m_tabs[index].make(m_play);
    m_rail->choose(index);
    m_pages->showPage(m_made[index]);
}

// The result is made anew for each change, since a correction can change any part of it.
void PlayScreen::showResult(bool isShown)
{
    const bool wasShown = m_result != nullptr;
    if (m_result) {
        m_result->hide();
        std::exchange(m_result, nullptr)->deleteLater();
    }
    m_frame->setHidden(isShown);
    if (!isShown) {
        if (wasShown && m_made[m_tab])
            m_made[m_tab]->setFocus();
        return;
    }
    layout()->addWidget(m_result = new ResultScreen(m_play));
    connect(m_result, &ResultScreen::homeWanted, this, &PlayScreen::homeWanted);
    connect(m_result, &ResultScreen::logWanted, this,
            [this] { showTab(int(std::ranges::find(m_tabs, &makeTab<LogPanel>, &PlayTab::make) - m_tabs.begin())); });
    connect(m_result, &ResultScreen::exportWanted, this, &PlayScreen::exportWanted);
    connect(m_result, &ResultScreen::rematchWanted, this,
            m_play.game().sequel.isEmpty() ? &PlayScreen::rematchWanted : &PlayScreen::setupWanted);
    connect(m_result, &ResultScreen::pictureReady, this, &PlayScreen::pictureReady);
    m_result->show();
    m_result->setFocus();
}

RulesPanel* PlayScreen::rules()
{
    if (!m_rules) {
        m_rules = new RulesPanel(m_open->play(), m_play.game().ownTopics(m_open->state()));
        m_rules->hide();
        m_body->insertWidget(1, m_rules);
        connect(m_rules, &RulesPanel::closed, this, &PlayScreen::closeRules);
        connect(m_rules, &RulesPanel::setupWanted, this, &PlayScreen::setupWanted);
    }
    return m_rules;
}

void PlayScreen::showRules(const QStringList& subjects)
{
    if (m_result)
        return;
    m_taught.clear();
    m_opensStandings = false;
    rules()->explain(subjects);
    m_rules->show();
    arrange();
    m_rules->startTyping();
}

// The panel goes, so that the next one has whatever the play has learnt since.
void PlayScreen::closeRules()
{
    m_rules->hide();
    std::exchange(m_rules, nullptr)->deleteLater();
    m_taught.clear();
    m_pages->current()->setFocus();
    refresh();
}

// A lesson takes no focus, so the keys go on answering. It closes when its step is over.
void PlayScreen::teach()
{
    const bool isBeingRead = m_rules && !m_rules->isHidden() && m_taught.isEmpty();
    if (!m_lessons.areOn() || isBeingRead || m_play.notice().kind == Notice::Kind::Warning)
        return;
    const QStringList subjects = m_play.subjects();
    if (subjects == m_taught)
        return;
    const QString lesson = m_lessons.next(rules()->topics(), subjects);
    m_taught = lesson.isEmpty() ? QStringList() : subjects;
    m_rules->setVisible(!lesson.isEmpty());
    if (lesson.isEmpty())
        return;
    m_rules->explain(subjects);
    m_rules->open(lesson);
}

void PlayScreen::arrange()
{
    using Place = StandingsPanel::Place;
    constexpr int narrowest = 1100;
    const auto* page = qobject_cast<const GameTab*>(m_made[m_tab]);
    const PlayTab::Room room = page && page->isWide() ? PlayTab::Room::Wide : m_tabs[m_tab].room;
    const bool isTall = isPortrait(this);
    const bool showsRules = m_rules && !m_rules->isHidden();
    const bool isFolded =
        showsRules || room != PlayTab::Room::Beside || isLargeText() || (!isTall && width() < narrowest);
    const Place place = isFolded ? Place::Alone : isTall ? Place::Above : Place::Beside;
    static_cast<QBoxLayout*>(m_frame->layout())
        ->setDirection(isTall ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    m_rail->setUpright(!isTall);
    m_body->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::RightToLeft);
    m_body->setStretch(0, isFolded ? 1 : 0);
    m_standings->setPlace(place);
    m_standings->setVisible(!isFolded || m_opensStandings);
    const int side =
        std::max(std::clamp(width() / 3, 380, 560), m_standings->isHidden() ? 0 : m_standings->leastWidth() + 2 * gap);
    m_standings->setMinimumWidth(place == Place::Beside ? side : 0);
    m_standings->setMaximumWidth(place == Place::Beside ? side : QWIDGETSIZE_MAX);
    if (showsRules)
        placeRules();
    m_centre->setHidden(isFolded && m_opensStandings);
    m_strip->setVisible(isFolded && room != PlayTab::Room::Whole);
    if (!m_strip->isHidden())
        m_strip->refresh();
    showNotice();
}

// A board has no room to give in portrait or at large text, so there the rules lie over a part of it.
void PlayScreen::placeRules()
{
    const bool isTall = isPortrait(this);
    const QSize size(isTall ? 0 : isLargeText() ? 460 : 380, isTall ? height() / 3 : 0);
    m_rules->setMinimumSize(size);
    m_rules->setMaximumSize(isTall ? QWIDGETSIZE_MAX : size.width(), isTall ? size.height() : QWIDGETSIZE_MAX);
    if (!m_play.showsBoard() || !(isTall || isLargeText())) {
        if (m_body->indexOf(m_rules) < 0)
            m_body->insertWidget(1, m_rules);
        return;
    }
    m_body->removeWidget(m_rules);
    const int top = m_topBar->geometry().bottom() + panelGap;
    const QRect body(m_topBar->x(), top, m_topBar->width(), m_frame->height() - top - panelGap);
    m_rules->setGeometry(isTall ? body : body.adjusted(body.width() - size.width(), 0, 0, 0));
    m_rules->raise();
}

void PlayScreen::showNotice()
{
    const Notice& notice = m_play.notice();
    if (notice.kind == Notice::Kind::Warning) {
        m_notice->show();
        return m_notice->warn(notice.text.toString(), notice.wayOut.toString(), [this] { m_play.act("way-out"); });
    }
    // A board's own bar has its rule, and the list beside the prompt has the last entry.
    const QString rule = takesAnswers(m_tab) && !m_play.showsBoard() ? m_play.view().reminder.toString() : QString();
    const bool isNews =
        notice.kind == Notice::Kind::Consequence ||
        (m_tab == 0 && (rule.isEmpty() || m_open->play().count() == 0 || isPortrait(this)) && !isLargeText());
    m_notice->remind(isNews ? notice.text.toString() : QString(), isNews && isLargeText() ? QString() : rule);
    m_notice->setVisible(isNews || !rule.isEmpty());
}

void PlayScreen::showEvent(QShowEvent* /*event*/)
{
    (m_result ? m_result : m_pages->current())->setFocus();
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/)
{
    if (!m_result)
        arrange();
}

} // namespace tableside
