#pragma once

#include "journal/open_play.h"
#include "presenters/prompt_presenter.h"

#include <QObject>
#include <functional>

namespace tableside {

// Who is looking at a play. Each has a draft of their own.
struct Viewer {
    bool isPhone = false;
    std::optional<Seat> seat; // With none, it has the host's rights.
};

// The flow of one open play. It sends entries and tells what came of them, decides whether the prompt or the game's
// board is in front, and keeps their drafts on the disk.
class PlayPresenter : public QObject
{
    Q_OBJECT

public:
    PlayPresenter(OpenPlay& open, GamePresenters game, Viewer viewer = {});
    ~PlayPresenter() override;

    // "send", "send-if-sure" and "compose" take an entry, and "edit" the position of one. "compose-type" takes a type
    // of entry, "ask" a prompt's id, "adjust" a seat and a field or nothing, and "show-board" a flag. "undo", "redo",
    // "way-out" and "dismiss" take nothing. Any other action goes to the presenter in front.
    void act(const QString& id, const QJsonValue& value = {});
    bool press(const QString& key);
    // These actions are the host's alone.
    static bool opensCorrection(const QString& id)
    {
        return id.startsWith(u"compose") || id == u"edit" || id == u"adjust";
    }

    // Returns whether the entry was stored. If it was not, the notice says why and offers a way out.
    bool send(const QJsonObject& entry);
    // Brings up one of the current prompts for one answer, with some of its fields filled in.
    void ask(const QString& promptId, const QJsonObject& values = {});
    // Names the rule that holds a tap back, and offers to allow it anyway.
    void holdBack(const Text& rule, std::function<void()> goAhead);
    // Puts a question in the notice, with a button for yes.
    void propose(const Text& question, const Text& yes, std::function<void()> goAhead);
    void warn(const Text& fault)
    {
        propose(fault, {}, [] {});
    }
    // A seat makes its own entries only, and neither overrides nor adjusts.
    bool mayEnter(const QJsonObject& entry) const;
    // Asks for a correction at the entry in this position. An insertion goes `offset` entries further on.
    void correct(Correction::Kind kind, int position, int offset = 0);
    // Takes in what another program has written.
    void catchUp();

    OpenPlay& open() const { return m_open; }
    const GamePresenters& game() const { return m_game; }
    const Players& players() const { return m_players; }
    const Viewer& viewer() const { return m_viewer; }
    const QList<Prompt>& prompts() const { return m_prompts; }
    // These are the ones that the viewer may answer.
    const QList<Prompt>& ownPrompts() const { return m_ownPrompts; }
    // The viewer has a part in the question that the table is at.
    bool isAsked() const { return !m_ownPrompts.isEmpty() && m_ownPrompts.front().id == m_prompts.front().id; }
    bool actsFor(Seat seat) const { return m_viewer.seat.value_or(seat) == seat; }
    // The play has ended, and no tie is left to settle.
    bool isOver() const { return m_prompts.isEmpty(); }
    std::optional<Seat> due() const { return isOver() ? std::nullopt : m_prompts.front().player; }
    const Notice& notice() const { return m_notice; }
    // Says what "undo" would take back. It is empty if there is nothing.
    Text undoText() const;
    CardGroups phaseCards() const;
    // What the rules should explain now: a refusal first, and then what is being asked.
    QStringList subjects() const;

    const PromptPresenter& prompt() const { return m_prompt; }
    // There is none if the play keeps no board.
    const Presenter* board() const { return m_board.get(); }
    bool showsBoard() const { return m_showsBoard; }
    // It is the view of the presenter in front.
    const PromptView& view() const;

signals:
    void changed();
    void correctionWanted(tableside::Correction::Kind kind, int position, const QJsonObject& draft);

private:
    Presenter& front() { return m_showsBoard ? *m_board : m_prompt; }
    // Does the work, and then stores the draft and tells the views, once however many changes it made.
    void change(const std::function<void()>& work);
    bool attempt(const std::function<void()>& write, const std::function<void()>& overrule = {});
    void actInFront(const QString& id, const QJsonValue& value);
    QString nextUndo() const;
    bool undoesStep() const;
    void undo();
    void follow();
    bool isBoardsTurn() const;
    void tellLastEntry();
    void tellOfStrayKeys(const StrayKeys& strays);
    void takePrompts();
    QString draftName() const;
    void storeDraft();
    void restoreDraft();

    OpenPlay& m_open;
    GamePresenters m_game;
    Players m_players;
    Viewer m_viewer;
    QList<Prompt> m_prompts;
    QList<Prompt> m_ownPrompts;
    PromptPresenter m_prompt;
    std::unique_ptr<Presenter> m_board;
    bool m_showsBoard = false;
    bool m_isBoardsTurn = false;
    bool m_isAsking = false; // The prompt is in front for one answer only.
    const Presenter* m_sender = nullptr;
    bool m_isChanging = false;
    mutable std::optional<PromptView> m_view;
    Notice m_notice;
    QString m_lastSent;      // This is the type of an entry that has not been stored.
    QString m_undoAtLastTap; // A change to the play that came after that tap is undone before it.
    std::function<void()> m_wayOut;
    QJsonValue m_storedDraft;
};

} // namespace tableside
