#include "presenters/play_presenter.h"

#include "presenters/seat_rights.h"

#include <QJsonArray>
#include <QScopedValueRollback>

namespace tableside {

PlayPresenter::PlayPresenter(OpenPlay& open, GamePresenters game, Viewer viewer)
    : m_open(open)
    , m_game(std::move(game))
    , m_players(m_game.players(open.state()))
    , m_viewer(viewer)
    , m_prompt(*this)
    , m_board(m_game.makeBoard ? m_game.makeBoard(*this) : nullptr)
{
    takePrompts();
    m_prompt.follow(true);
    if (m_board)
        m_board->follow(true);
    m_showsBoard = m_isBoardsTurn = isBoardsTurn();
    restoreDraft();
    m_undoAtLastTap = nextUndo();
    tellLastEntry();
    // The first look at a play names all that it ignores. After that only the last entry's keys are news.
    tellOfStrayKeys(open.play().strayKeys());
    connect(&open, &OpenPlay::changed, this, [this] { change([this] { follow(); }); });
}

PlayPresenter::~PlayPresenter() = default;

void PlayPresenter::change(const std::function<void()>& work)
{
    if (m_isChanging)
        return work();
    {
        const QScopedValueRollback changing(m_isChanging, true);
        work();
        storeDraft();
    }
    m_view.reset();
    emit changed();
}

const PromptView& PlayPresenter::view() const
{
    if (!m_view)
        m_view = m_showsBoard ? m_board->view() : m_prompt.view();
    return *m_view;
}

void PlayPresenter::act(const QString& id, const QJsonValue& value)
{
    const Play& play = m_open.play();
    if (id == u"compose")
        return emit correctionWanted(Correction::Kind::Insert, play.count(), value.toObject());
    if (id == u"compose-type")
        return act("compose", QJsonObject{{"type", value}});
    if (id == u"edit")
        return correct(Correction::Kind::Edit, value.toInt(-1));
    if (id == u"adjust") {
        QJsonObject entry{{"type", "adjust"}};
        if (value.isArray())
            entry = merged(entry, {{"player", m_players.name(value[0].toInt())}, {"field", value[1]}});
        return act("compose", entry);
    }
    change([&] {
        if (id == u"way-out") {
            const std::function<void()> wayOut = std::exchange(m_wayOut, {});
            tellLastEntry();
            if (wayOut)
                wayOut();
            return;
        }
        if (m_notice.kind == Notice::Kind::Warning)
            tellLastEntry();
        if (id == u"send")
            send(value.toObject());
        else if (id == u"send-if-sure")
            propose(Text::tr("This ends the game. Are you sure?"), Text::tr("Yes"),
                    [this, value] { send(value.toObject()); });
        else if (id == u"ask")
            ask(value.toString());
        else if (id == u"undo")
            undo();
        else if (id == u"redo")
            attempt([this] { m_open.redo(); });
        else if (id == u"show-board")
            m_showsBoard = m_board && value.toBool();
        else if (id != u"dismiss")
            actInFront(id, value);
    });
}

void PlayPresenter::actInFront(const QString& id, const QJsonValue& value)
{
    front().act(id, value);
    m_undoAtLastTap = nextUndo();
}

QString PlayPresenter::nextUndo() const
{
    return QString::number(m_open.play().count()) + m_open.undoText().toString();
}

// A phone's Undo stands beside the entry that it takes back. The window's stands alone, so it says what it did.
bool PlayPresenter::undoesStep() const
{
    return !m_viewer.isPhone && m_showsBoard && m_board->hasStepToUndo() && m_undoAtLastTap == nextUndo();
}

Text PlayPresenter::undoText() const
{
    return undoesStep() ? Text::tr("the last tap") : m_open.undoText();
}

void PlayPresenter::undo()
{
    if (undoesStep())
        return m_board->undoStep();
    const Text undone = m_open.undoText();
    if (attempt([this] { m_open.undo(); }) && !undone.isEmpty() && !m_viewer.isPhone)
        m_notice = {Text::tr("Taken back: %1.").with(undone), Notice::Kind::Consequence};
}

bool PlayPresenter::press(const QString& key)
{
    return front().press(key);
}

bool PlayPresenter::attempt(const std::function<void()>& write, const std::function<void()>& overrule)
{
    try {
        write();
        return true;
    } catch (const Refusal& refusal) {
        change([&] {
            m_notice = {refusal.cause(), Notice::Kind::Warning};
            m_wayOut = {};
            if (refusal.kind() == Refusal::Kind::BreaksRule && overrule && !m_viewer.seat) {
                holdBack(refusal.cause(), overrule);
            } else if (refusal.kind() == Refusal::Kind::Storage) {
                m_notice.wayOut = Text::tr("Try again");
                m_wayOut = [=, this] { attempt(write, overrule); };
            }
        });
        return false;
    }
}

bool PlayPresenter::send(const QJsonObject& entry)
{
    m_lastSent = entry["type"].toString();
    return attempt(
        [this, entry] {
            if (!mayEnter(entry))
                throw Refusal(Text::tr("That is not for this seat to answer."));
            const QScopedValueRollback<const Presenter*> sending(m_sender, &front());
            m_open.add(entry, m_open.revision());
        },
        [this, entry] {
            send(merged(entry, {{"override", true}}));
        });
}

void PlayPresenter::holdBack(const Text& rule, std::function<void()> goAhead)
{
    // Only the host may overrule.
    m_notice = {rule, Notice::Kind::Warning, m_viewer.seat ? Text() : Text::tr("Allow anyway")};
    m_wayOut = std::move(goAhead);
}

void PlayPresenter::propose(const Text& question, const Text& yes, std::function<void()> goAhead)
{
    change([&] {
        m_notice = {question, Notice::Kind::Warning, yes};
        m_wayOut = [this, work = std::move(goAhead)] { attempt(work); };
    });
}

bool PlayPresenter::mayEnter(const QJsonObject& entry) const
{
    if (!m_viewer.seat || answersOneOf(m_ownPrompts, entry))
        return true;
    if (isOver() || entry.contains("override") || entry["type"] == "adjust")
        return false;
    if (const std::optional<bool> isOwn =
            m_game.isFor ? m_game.isFor(*m_viewer.seat, m_open.state(), entry) : std::nullopt)
        return *isOwn;
    const std::optional<Seat> named = m_players.find(entry["player"].toString());
    return actsFor(named.value_or(due().value_or(*m_viewer.seat)));
}

void PlayPresenter::ask(const QString& promptId, const QJsonObject& values)
{
    change([&] {
        m_isAsking = m_isAsking || m_showsBoard;
        m_showsBoard = false;
        m_prompt.choose(promptId, values);
    });
}

void PlayPresenter::correct(Correction::Kind kind, int position, int offset)
{
    if (position < 0 || position >= m_open.play().count())
        return;
    const QJsonObject& entry = m_open.play().steps()[position].entry;
    // A forgotten entry is most often of the same kind as its neighbour.
    emit correctionWanted(kind, position + offset,
                          kind == Correction::Kind::Insert ? QJsonObject{{"type", entry["type"]}} : entry);
}

void PlayPresenter::catchUp()
{
    attempt([this] { m_open.catchUp(); });
}

bool PlayPresenter::isBoardsTurn() const
{
    return m_board && isAsked() && m_board->serves(m_prompts.front().id);
}

void PlayPresenter::takePrompts()
{
    m_prompts = m_open.prompts();
    m_ownPrompts = m_viewer.seat ? promptsFor(m_viewer.seat, m_prompts, m_players) : m_prompts;
}

QString PlayPresenter::draftName() const
{
    return "draft-" + m_open.uuid() +
           (m_viewer.isPhone ? "-phone" + QString::number(m_viewer.seat.value_or(-1)) : QString());
}

void PlayPresenter::follow()
{
    const QString asked = m_prompts.value(0).id;
    takePrompts();
    const bool wasBoardsTurn = std::exchange(m_isBoardsTurn, isBoardsTurn());
    m_prompt.follow(m_sender == &m_prompt);
    if (m_board)
        m_board->follow(m_sender == m_board.get());
    // Someone else's entry must not take away a form that is half filled in.
    if (!m_prompt.draft().isEmpty() && !m_showsBoard)
        return tellLastEntry();
    if (std::exchange(m_isAsking, false) || asked != m_prompts.value(0).id || wasBoardsTurn != m_isBoardsTurn)
        m_showsBoard = m_isBoardsTurn;
    tellLastEntry();
}

void PlayPresenter::tellLastEntry()
{
    m_wayOut = {};
    m_lastSent.clear();
    if (m_open.play().count() == 0) {
        m_notice = {m_viewer.isPhone ? Text()
                                     : Text::tr("Everything is saved as you go. The Setup tab lists what to lay out.")};
        return;
    }
    const Step& last = m_open.play().steps().back();
    const Text summary = (last.isVoid         ? Text::tr("Void: %1")
                          : last.isOverride() ? Text::tr("%1 (override).")
                                              : Text::tr("%1."))
                             .with(last.outcome.summary());
    m_notice = {Text::join(Texts{summary} + last.outcome.notes(), " "),
                last.outcome.notes().isEmpty() ? Notice::Kind::Summary : Notice::Kind::Consequence};
    // After a correction, the last entry is old news.
    if (const Text corrected = m_open.undoesLastEntry() ? Text() : m_open.undoText(); !corrected.isEmpty())
        m_notice = {Text::tr("Done: %1.").with(corrected), Notice::Kind::Consequence};
    tellOfStrayKeys(last.strayKeys);
}

void PlayPresenter::tellOfStrayKeys(const StrayKeys& strays)
{
    if (!strays.isEmpty() && !m_viewer.isPhone)
        m_notice = {Text::tr("These fields mean nothing where they stand, and are ignored: %1")
                        .with(QString(pathsOf(strays.mid(0, 5)).join(", ") + (strays.size() > 5 ? "…" : ""))),
                    Notice::Kind::Warning};
}

QStringList PlayPresenter::subjects() const
{
    QStringList all = m_notice.kind == Notice::Kind::Warning ? QStringList{m_lastSent} : QStringList();
    return all + (m_showsBoard ? m_board->subjects() : QStringList()) + m_prompt.subjects();
}

CardGroups PlayPresenter::phaseCards() const
{
    CardGroups groups = m_game.phaseCards && !isOver() ? m_game.phaseCards(m_open.state()) : CardGroups();
    groups.removeIf([](const CardGroup& group) { return group.cards.isEmpty(); });
    return groups;
}

void PlayPresenter::storeDraft()
{
    const QJsonObject prompt = m_prompt.draft();
    const QJsonObject board = m_board ? m_board->draft() : QJsonObject();
    QJsonValue draft;
    if (!prompt.isEmpty() || !board.isEmpty())
        draft = QJsonObject{{"revision", m_open.revision()},
                            {"prompt", prompt},
                            {"board", board},
                            {"showsBoard", m_showsBoard},
                            {"isAsking", m_isAsking}};
    if (draft == m_storedDraft)
        return;
    try {
        m_open.journal().setSetting(draftName(), draft);
        m_storedDraft = draft;
    } catch (const Refusal&) {
        // The draft is still on the screen, and sending it will report the disk.
    }
}

// A draft from an earlier revision may have been sent just before the program stopped, so it is dropped.
void PlayPresenter::restoreDraft()
{
    m_storedDraft = m_open.journal().setting(draftName());
    if (m_storedDraft["revision"] != m_open.revision())
        return;
    try {
        m_prompt.restore(m_storedDraft["prompt"].toObject());
        if (const QJsonObject board = m_storedDraft["board"].toObject(); m_board && !board.isEmpty())
            m_board->restore(board);
        m_showsBoard = m_board && m_storedDraft["showsBoard"].toBool();
        m_isAsking = m_storedDraft["isAsking"].toBool();
    } catch (const Refusal&) {
        m_prompt.follow(true);
        m_board = m_game.makeBoard ? m_game.makeBoard(*this) : nullptr;
        if (m_board)
            m_board->follow(true);
    }
}

} // namespace tableside
