#include "ui/home/new_play_screen.h"

#include "presenters/carried_settings.h"
#include "presenters/lessons.h"
#include "rules/games.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/forms/player_table_editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"
#include "ui/common/tap_button.h"
#include "ui/game_views.h"
#include "ui/home/game_tabs.h"
#include "ui/home/players_editor.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

namespace tableside {

NewPlayScreen::NewPlayScreen(Journal& journal, const Game& game, NewPlay::Purpose purpose)
    : m_journal(journal)
    , m_game(game)
    , m_purpose(purpose)
    , m_play(journal, game, purpose)
    , m_players(new PlayersEditor(game, journal.knownPlayers(), journal.plays(1).value(0).players))
    , m_shuffle(Editor::create(Field::flag("shuffle", Text::tr("Random first order"), true), {}))
    , m_firstGame(Editor::create(Field::flag("first", Text::tr("Teach us the game")), {}))
    , m_settingsPlace(column({}))
    , m_checklist(new Label)
    , m_problem(new Label)
{
    m_problem->setObjectName("problem");
    m_problem->setColour(theme().bad);
    const bool isScoring = purpose == NewPlay::Purpose::Score;
    TapButton* go = TapButton::make(
        {.title = isScoring ? tr("Score it") : tr("Start"), .key = "↵", .isLit = true, .size = TextSize::Lead}, this,
        [this] { finish(m_purpose); });
    go->setMinimumSize(200, mainButtonHeight);
    QBoxLayout* players = column(
        {Label::heading(game.isPlayedClockwise ? tr("Players, clockwise") : tr("Players")), m_players, m_shuffle,
         m_firstGame, Label::heading(isScoring ? tr("Result") : tr("Setup checklist")), m_checklist, Item::space()});
    players->insertSpacing(4, gap);
    if (isScoring)
        m_firstGame->hide();
    QWidget* halves =
        stacking({{new Panel(theme().deep, column({scrolling(players)}, panelPadding)), 2},
                  {new Panel(theme().panel,
                             column({scrolling(column({Label::heading(tr("Game")), m_settingsPlace, Item::space()}))},
                                    panelPadding)),
                   isLargeText() ? 5 : 3}});
    QBoxLayout* foot = row({TapButton::make({tr("Back")}, this, &NewPlayScreen::cancelled), {m_problem, 1}, go});
    if (&game == &otherGame())
        foot->insertWidget(
            2, TapButton::make({tr("Keep score by rounds")}, this, [this] { finish(NewPlay::Purpose::Start); }));
    m_form = widgetOf(column({makeTopBar(), {halves, 1}, foot}, panelGap));
    setLayout(column({m_form}));
    setFocusProxy(m_players);
    connect(m_players, &PlayersEditor::edited, this, &NewPlayScreen::refresh);
    // Twice, since a setting that starts as it was last time can bring others into the form.
    refresh();
    refresh();
    // The window gives a new screen the focus after showing it.
    if (isScoring)
        QTimer::singleShot(0, this, [this] { focusNextBlank(); });
}

QLayout* NewPlayScreen::makeTopBar()
{
    const bool isLog = &m_game == &otherGame();
    QBoxLayout* top = spaced(panelGap, row({new Badge(touchSize + 4, QString("emblem/") + m_game.id)}));
    if (m_purpose == NewPlay::Purpose::Score && !isLog) {
        top->addWidget(gameTabs(m_game, [this](const Game& other) { emit otherGameWanted(other); }), 1);
        return top;
    }
    top->addWidget(new Label(isLog ? tr("Log a play") : m_game.name.toString(), TextSize::Question, true), 1);
    for (int index = 0; const Tool& tool : viewsOf(m_game).setupTools)
        top->addWidget(TapButton::make({tool.title}, this, [this, place = index++] { openTool(place); }));
    return top;
}

QJsonObject NewPlayScreen::values() const
{
    return m_settings ? m_settings->value().toObject() : QJsonObject();
}

void NewPlayScreen::takePlayers(const QJsonArray& players)
{
    if (players.size() >= m_game.fewestPlayers && players.size() <= m_game.mostPlayers)
        m_players->setPlayers(players);
}

// Returns whether a name, or a box of a score sheet, is still empty.
bool NewPlayScreen::focusNextBlank(const QWidget* passed)
{
    if (m_purpose == NewPlay::Purpose::Start)
        return m_players->focusNextEmptyName();
    for (const QWidget* part : std::initializer_list<const QWidget*>{m_players, m_settings}) {
        for (QLineEdit* box : part ? part->findChildren<QLineEdit*>() : QList<QLineEdit*>()) {
            if (box->isVisibleTo(this) && box->text().trimmed().isEmpty() && box != passed &&
                box->objectName() != u"search") {
                box->setFocus(Qt::TabFocusReason);
                return true;
            }
        }
    }
    return false;
}

NewPlayScreen::Draft NewPlayScreen::draft() const
{
    return {m_players->players(), values(), m_shuffle->value().toBool(), m_firstGame->value().toBool()};
}

void NewPlayScreen::restore(const Draft& draft)
{
    m_players->setPlayers(draft.players);
    m_shuffle->setValue(draft.shuffles);
    m_firstGame->setValue(draft.isFirstGame);
    // Twice, since one setting can bring others into the form.
    for (int pass = 0; pass < 2 && m_settings; ++pass) {
        m_settings->setValue(draft.settings);
        refresh();
    }
    setFocus();
}

bool NewPlayScreen::takeFile(const QByteArray& bytes, const QString& name)
{
    const Tool tool = viewsOf(m_game).setupTools.value(0);
    if (!tool.takesFile || !tool.takesFile(bytes))
        return false;
    if (!m_tool)
        openTool(0);
    if (m_tool)
        m_tool->openFile(bytes, name);
    return true;
}

// What the players changed carries over. What they left alone follows the new defaults.
void NewPlayScreen::showSettings(const Field& settings, const Players& players)
{
    QJsonObject changed;
    const QJsonObject chosen = values();
    for (const QString& key : chosen.keys()) {
        if (chosen[key] != m_defaults.value(key))
            changed[key] = underNewNames(chosen[key], m_names, players);
    }
    m_names = players;
    m_defaults = settings.initial.toObject();
    if (const QJsonValue shape = withoutDefaults(settings.toJson()); shape != m_settingsShape) {
        const QString typingIn =
            m_settings && m_settings->isAncestorOf(focusWidget()) ? focusWidget()->accessibleName() : QString();
        if (m_settings) {
            m_settings->hide();
            m_settings->deleteLater();
        }
        m_settingsShape = shape;
        m_settingsPlace->addWidget(m_settings = new GroupEditor(settings, players));
        m_settings->setValue(changed);
        m_settings->show();
        connect(m_settings, &Editor::edited, this, &NewPlayScreen::refresh);
        for (QLineEdit* box : m_settings->findChildren<QLineEdit*>()) {
            if (!typingIn.isEmpty() && box->accessibleName() == typingIn)
                box->setFocus(Qt::OtherFocusReason);
        }
    }
    for (const QString& key : m_defaults.keys()) {
        if (!changed.contains(key) && m_settings->value()[key] != m_defaults.value(key))
            m_settings->setValue(QJsonObject{{key, m_defaults.value(key)}});
    }
}

void NewPlayScreen::refresh()
{
    m_problem->clear();
    try {
        const QJsonArray named = withStandInNames(m_players->players());
        const Players players = Players::read(Value(named, "players"), m_game.fewestPlayers, m_game.mostPlayers);
        const QList<Field> fields = m_play.fields(named, values());
        // Of what is saved, a score sheet has a use only for the maps.
        const bool usesStored = m_purpose == NewPlay::Purpose::Start || m_game.keysForScoring.contains("map");
        const auto withStoredOptions = usesStored ? viewsOf(m_game).withStoredOptions : nullptr;
        const Field settings =
            Field::group({}, {}, withStoredOptions ? withStoredOptions(m_journal, players, fields) : fields);
        showSettings(settings, players);
        // A game under way has its order already.
        m_shuffle->setHidden(m_purpose == NewPlay::Purpose::Score || values().contains("start"));
        const Play play = m_play.trial(named, values());
        if (m_purpose == NewPlay::Purpose::Start) {
            const Players coloured = viewsOf(m_game).presenters.players(play.state());
            m_players->showColoursOf(coloured);
            for (PlayerTableEditor* table : m_settings->findChildren<PlayerTableEditor*>())
                table->showColoursOf(coloured);
        }
        QStringList steps;
        for (const Text& step : m_play.notes(play))
            steps << "•  " + step.toString();
        m_checklist->setText(steps.join(u'\n'));
    } catch (const Refusal& refusal) {
        m_checklist->clear();
        m_problem->setText(refusal.cause().toString());
    }
}

void NewPlayScreen::finish(NewPlay::Purpose purpose)
{
    try {
        const QString uuid =
            (purpose == NewPlay::Purpose::Score
                 ? m_play.score(m_players->players(), values())
                 : m_play.start(m_players->players(), values(), m_shuffle->value().toBool() && !m_shuffle->isHidden()));
        if (m_firstGame->value().toBool())
            Lessons(m_journal, uuid).turn(true);
        emit started(uuid);
    } catch (const Refusal& refusal) {
        m_problem->setText(refusal.cause().toString());
    }
}

void NewPlayScreen::openTool(int index)
{
    try {
        m_tool = viewsOf(m_game).setupTools[index].make(m_journal);
    } catch (const Refusal& refusal) {
        return m_problem->setText(refusal.cause().toString());
    }
    // Queued, since the button that asks for it goes with the tool.
    connect(m_tool, &ToolScreen::closed, this, &NewPlayScreen::closeTool, Qt::QueuedConnection);
    m_form->hide();
    layout()->addWidget(m_tool);
    m_tool->show();
    m_tool->setFocus();
}

void NewPlayScreen::closeTool()
{
    // A tool saves what is still being typed as it goes.
    delete std::exchange(m_tool, nullptr);
    m_form->show();
    setFocus();
    if (!m_settings)
        return refresh();
    const QList<Field> before = m_settings->field().parts;
    const QJsonObject chosen = m_settings->value().toObject();
    refresh();
    for (const Field& now : m_settings->field().parts) {
        const auto old = std::ranges::find(before, now.key, &Field::key);
        if (old == before.end() || !chosen.contains(now.key))
            continue;
        if (const QJsonValue value = afterEdits(chosen[now.key], *old, now); value != chosen[now.key])
            m_settings->setValue(QJsonObject{{now.key, value}});
    }
    refresh();
}

void NewPlayScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_tool)
        return QWidget::keyPressEvent(event);
    if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (!focusNextBlank(focusWidget()))
        finish(m_purpose);
}

} // namespace tableside
