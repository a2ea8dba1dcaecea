#pragma once

#include "journal/open_play.h"

#include <QWidget>

#include <functional>

class QAction;
class QStackedWidget;

namespace tableside {

class Label;
class NoticeBar;
class PhaseBar;
class PromptPanel;
class StandingsPanel;
class TapButton;
class TapGrid;
struct GameViews;

// The frame that serves every game: phases on top, the prompt and tabs in the centre, the standings at the side.
class PlayScreen : public QWidget
{
    Q_OBJECT

public:
    PlayScreen(std::unique_ptr<OpenPlay> open, const GameViews& views);
    ~PlayScreen() override;

    OpenPlay& open() const { return *m_open; }
    int tabCount() const { return int(m_tabs.size()); }
    int tab() const { return m_tab; }
    void showTab(int index);
    const QList<Prompt>& prompts() const { return m_prompts; }
    // Sends an entry. If it is refused, says why and offers a way out. Returns whether it was stored.
    bool send(const QJsonObject& entry);
    // Opens the dialog that adjusts a number or enters something out of turn.
    void compose(const QJsonObject& draft);
    // Brings up one of the current prompts, with some of its fields filled in.
    bool ask(const QString& promptId, const QJsonObject& values = {});

    // Returns undo, redo and adjust for the menu.
    QList<QAction*> menuActions() const { return {m_undo, m_redo, m_adjust}; }

    struct Tab {
        QString title;
        // A tab is made when it is first shown, so that a launch does not pay for it.
        std::function<QWidget*(PlayScreen&)> make;
        QStringList serves; // the ids of the prompts that it comes forward for, in place of the first tab
        QWidget* widget = nullptr;
    };

signals:
    void homeWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTopBar();
    void makeActions();
    void refresh();
    void followPrompt(bool isNew);
    void showLastEntry();
    bool attempt(const std::function<void()>& write, const std::function<void()>& overrule = {});

    std::unique_ptr<OpenPlay> m_open;
    QList<Prompt> m_prompts;
    bool m_isPromptStale = true; // the first tab is brought up to date only when it is seen
    QList<Tab> m_tabs;
    int m_tab = 0;
    bool m_hasNamedStrays = false;
    bool m_hasAsked = false; // the first tab is in front for one answer only
    Label* m_round;
    Label* m_variant;
    PhaseBar* m_phases;
    TapGrid* m_tabButtons;
    QStackedWidget* m_pages;
    PromptPanel* m_prompt;
    NoticeBar* m_notice;
    StandingsPanel* m_standings;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_adjust = nullptr;
};

} // namespace tableside
