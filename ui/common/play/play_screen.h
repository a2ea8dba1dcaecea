#pragma once

#include "presenters/lessons.h"
#include "presenters/play_presenter.h"
#include "ui/common/play/game_views.h"

#include <QWidget>
#include <memory>

class QAction;
class QBoxLayout;

namespace tableside {

class NoticeBar;
class Pages;
class ResultScreen;
class RulesPanel;
class SideRail;
class StandingsPanel;
class StandingsStrip;
class TopBar;

// The frame that serves every game: the rail of tabs, the phases on top, a tab in the centre and the standings.
class PlayScreen : public QWidget
{
    Q_OBJECT

public:
    PlayScreen(std::unique_ptr<OpenPlay> open, const GameViews& views);
    ~PlayScreen() override;

    OpenPlay& open() const { return *m_open; }
    PlayPresenter& presenter() { return m_play; }
    int tabCount() const { return int(m_tabs.size()); }
    int tab() const { return m_tab; }
    void showTab(int index);
    // Returns undo, redo, adjust and the ways to end a play or change how it is kept, for the menu.
    QList<QAction*> menuActions() const { return QList{m_undo, m_redo, m_adjust} + m_forms; }

signals:
    void homeWanted();
    void sharingWanted();
    void setupWanted();
    void menuWanted(QWidget* button);
    void exportWanted();
    void rematchWanted();
    void pictureReady(const QByteArray& png);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeActions(const GameViews& views);
    void refresh();
    void showPage(int index);
    void showResult(bool isShown);
    void showRules(const QStringList& subjects);
    void closeRules();
    RulesPanel* rules();
    void placeRules();
    void teach();
    void arrange();
    void showNotice();
    // The first tab, and the board if there is one, take answers.
    bool takesAnswers(int index) const { return index <= (m_play.board() ? 1 : 0); }

    std::unique_ptr<OpenPlay> m_open;
    PlayPresenter m_play;
    Lessons m_lessons;
    QStringList m_taught; // The rules were opened for a lesson about these.
    QList<PlayTab> m_tabs;
    QList<QWidget*> m_made; // These go by tab, and are null until it is shown.
    int m_tab = 0;
    bool m_opensStandings = false; // They have been opened from their strip.

    SideRail* m_rail;
    TopBar* m_topBar;
    Pages* m_pages;
    StandingsStrip* m_strip;
    NoticeBar* m_notice;
    StandingsPanel* m_standings;
    QWidget* m_centre = nullptr;
    QWidget* m_frame = nullptr;
    QBoxLayout* m_body = nullptr;
    ResultScreen* m_result = nullptr;
    RulesPanel* m_rules = nullptr; // It is made when it is first wanted.
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_adjust = nullptr;
    QList<QAction*> m_forms;
};

} // namespace tableside
