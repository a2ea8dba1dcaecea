#include "ui/home/home_screen.h"

#include "presenters/play_presenter.h"
#include "presenters/result_view.h"
#include "rules/core/lists.h"
#include "rules/games.h"
#include "tables/plays_model.h"
#include "ui/common/button_grid.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/motif_panel.h"
#include "ui/game_views.h"
#include "ui/home/game_card.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollArea>

namespace tableside {
namespace {

QLayout* markedName(const Players& players, Seat seat, const QString& words, TextSize size, bool isBold)
{
    auto* mark = new Badge(fontOf(size).pixelSize() + 2);
    mark->setMark(Mark::of(players, seat));
    return row({mark, {Label::oneLine(words, size, isBold), 1}});
}

QLayout* scoresOf(const PlayPresenter& play)
{
    const Standings standings = play.open().state().standings();
    const Seats seats = standings.byBestGuess();
    QBoxLayout* list = spaced(gap / 2, column({Item::space()}));
    for (const Seat seat : seats) {
        const Standing& standing = standings.rows[seat];
        Label* score =
            Label::oneLine(standing.isOut ? "–" : Text(standing.bestGuess()).toString(), TextSize::Lead, true);
        score->setMinimumWidth(score->sizeHint().width());
        list->addLayout(row(
            {{markedName(play.players(), seat, play.players().name(seat), TextSize::Body, seat == seats.front()), 1},
             score}));
    }
    list->addStretch(1);
    return list;
}

QWidget* welcomeCard()
{
    return new MotifPanel(
        games().front().id,
        column({new Label(HomeScreen::tr("The pieces and dice stay on the table. The arithmetic happens here."),
                          TextSize::Question, true),
                Label::quiet(
                    HomeScreen::tr(
                        "Every play is saved as you go, and is listed here. Start one, or look around in a demo."),
                    TextSize::Lead)},
               2 * panelGap));
}

} // namespace

HomeScreen::HomeScreen(Journal& journal)
    : m_gameGrid(new QGridLayout)
{
    setFocusPolicy(Qt::StrongFocus);
    m_gameGrid->setSpacing(panelGap);
    for (const Game& game : games()) {
        auto* card = new GameCard(game);
        connect(card, &TapButton::clicked, this, [this, &game] { emit newPlayWanted(game); });
        connect(card, &GameCard::demoWanted, this, [this, &game] { emit demoWanted(game); });
        m_gameGrid->addWidget(card, 0, int(m_games.size()));
        m_games << card;
    }
    m_recent = makeRecentPlays(journal);
    QBoxLayout* start = column({makeResumeCard(journal),
                                Label::heading(tr("New play")),
                                {m_gameGrid, 1},
                                Label::heading(tr("Quick tools")),
                                makeTools()});
    start->insertSpacing(1, gap / 2);
    start->insertSpacing(4, gap / 2);
    m_halves = spaced(panelPadding, row({{start, 1}, m_recent}));
    setLayout(spaced(panelGap, column({makeTopBar(), {scrolling(m_halves), 1}})));
    layout()->setContentsMargins(2 * panelGap, panelGap, 2 * panelGap, panelPadding);
}

QLayout* HomeScreen::makeTopBar()
{
    auto* menu = new TapButton(Face::ofIcon("settings", tr("Menu")));
    connect(menu, &TapButton::clicked, this, [=, this] { emit menuWanted(menu); });
    QBoxLayout* bar =
        row({new Badge(touchSize, "logo"), {Label::oneLine(tr("Tableside"), TextSize::Question, true), 1}});
    for (const Tool& tool : filtered(allTools(), std::not_fn(&Tool::isQuick)))
        bar->addWidget(TapButton::make({tool.title}, this, [this, tool] { emit toolWanted(tool); }));
    bar->addWidget(TapButton::make({.title = tr("Rules"), .icon = "book"}, this, &HomeScreen::rulesWanted));
    bar->addWidget(m_openFile = TapButton::make({}, this, &HomeScreen::fileWanted));
    bar->addWidget(menu);
    return bar;
}

QWidget* HomeScreen::makeResumeCard(Journal& journal)
{
    const std::optional<PlaySummary> current = playInProgress(journal);
    std::optional<OpenPlay> open;
    try {
        if (current)
            open.emplace(journal, current->uuid);
    } catch (const Refusal&) {
        // Opening it from the list says what is wrong with it.
    }
    if (!open)
        return welcomeCard();
    m_inProgress = open->uuid();
    const Game& game = open->play().game();
    const PlayPresenter play(*open, viewsOf(game).presenters);
    const Agenda agenda = open->state().agenda();
    Label* status = Label::heading(Text::join({tr("On the table"), timePlayed(open->play())}, " · ").toString());
    status->setColour(theme().accent);
    TapButton* resume =
        TapButton::make({.title = tr("Resume"), .key = enterKey, .isLit = true, .size = TextSize::Lead, .icon = "play"},
                        this, [this] { emit playWanted(QString(m_inProgress)); });
    resume->setMinimumSize(resume->sizeHint().width() + panelPadding, mainButtonHeight);
    QBoxLayout* action = spaced(panelPadding, row({resume}));
    if (const std::optional<Seat> due = play.due())
        action->addLayout(markedName(play.players(), *due, play.players().name(*due), TextSize::Lead, true), 1);
    else
        action->addStretch();
    QBoxLayout* words = spaced(
        2, column({status,
                   new Label(game.name.toString(),
                             game.name.toString().size() > 16 ? TextSize::Question : TextSize::Figure, true),
                   Label::quiet(
                       Text::join({agenda.variant, agenda.round, open->state().moment().phase.name}, " · ").toString(),
                       TextSize::Lead),
                   Item::space()}));
    words->addSpacing(gap);
    words->addLayout(action);
    QBoxLayout* card = spaced(panelPadding, row({{words, 7}, {scoresOf(play), 3}}));
    card->setContentsMargins(2 * panelGap, panelPadding, panelPadding, panelPadding);
    return new MotifPanel(game.id, card);
}

QWidget* HomeScreen::makeTools()
{
    QList<Face> faces;
    const auto add = [&](const QString& title, const QString& picture) {
        faces << Face{
            .title = title, .key = QString::number(faces.size() + 1), .picture = picture, .kind = Face::Kind::Tile};
    };
    for (const Tool& tool : quickTools())
        add(tool.title, "emblem/" + tool.game);
    add(tr("Score a finished game"), "icon/trophy");
    add(tr("Log a play"), "icon/edit");
    auto* tools = new TapGrid(TapGrid::Fit::Dense);
    tools->setFaces(faces);
    connect(tools, &TapGrid::tapped, this, &HomeScreen::openTool);
    return tools;
}

void HomeScreen::openTool(int index)
{
    const QList<Tool> tools = quickTools();
    if (index < tools.size())
        emit toolWanted(tools[index]);
    else if (index <= tools.size() + 1)
        emit scoringWanted(index == tools.size() ? games().front() : otherGame());
}

QWidget* HomeScreen::makeRecentPlays(Journal& journal)
{
    constexpr int latestPlays = 20;
    auto* plays = new PlaysModel(this);
    plays->showPlays(journal.plays(latestPlays));
    auto* list = new GridView(plays, {}, TextSize::Lead);
    list->setAccessibleName(tr("Past plays"));
    list->horizontalHeader()->hide();
    list->setFrameShape(QFrame::NoFrame);
    list->setRowHeight(72);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(list, &GridView::chosen, this,
            [this](const QModelIndex& index) { emit playWanted(index.data(IdRole).toString()); });
    auto* title = new Label(tr("Recent plays"), TextSize::Title, true);
    Label* none = Label::quiet(tr("None yet."));
    auto* buttons = new TapGrid;
    buttons->setFaces({{.title = tr("Search"), .icon = "search"}, {.title = tr("Statistics"), .icon = "statistics"}});
    connect(buttons, &TapGrid::tapped, this,
            [this](int index) { index == 0 ? emit historyWanted() : emit statisticsWanted(); });
    auto* panel = new Panel(theme().panel, column({column({title, none}, gap / 2), {list, 1}, buttons}, panelGap));
    none->setVisible(plays->rowCount() == 0);
    return panel;
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isStacked = width() < scaledWithText(1100);
    const int columns = isStacked ? 2 : int(m_games.size());
    stackIf(isStacked, m_halves);
    m_openFile->setFace(
        {.title = isPortrait(this) ? QString() : tr("Open a file…"), .icon = "folder", .name = tr("Open a file…")});
    m_recent->setMinimumWidth(isStacked ? 0 : scaledWithText(340));
    m_recent->setMaximumWidth(isStacked ? QWIDGETSIZE_MAX : scaledWithText(340));
    for (int index = 0; index < m_games.size(); ++index) {
        m_gameGrid->removeWidget(m_games[index]);
        m_gameGrid->addWidget(m_games[index], index / columns, index % columns);
        m_gameGrid->setColumnStretch(index, index < columns ? 1 : 0);
    }
}

void HomeScreen::keyPressEvent(QKeyEvent* event)
{
    const QString key = keyNameOf(event);
    if (key == enterKey && !m_inProgress.isEmpty())
        emit playWanted(QString(m_inProgress));
    else if (const int tool = key.toInt(); tool >= 1)
        openTool(tool - 1);
    else
        QWidget::keyPressEvent(event);
}

std::optional<PlaySummary> playInProgress(Journal& journal)
{
    std::optional<PlaySummary> play = journal.summary(journal.setting("open-play").toString());
    if (const QList<PlaySummary> newest = play ? QList<PlaySummary>() : journal.plays(1); !newest.isEmpty())
        play = newest.front();
    return play && !play->isFinished ? play : std::nullopt;
}

void rememberAsOpen(Journal& journal, const QString& uuid)
{
    journal.setSetting("open-play", uuid);
}

} // namespace tableside
