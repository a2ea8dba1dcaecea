#pragma once

#include "journal/journal.h"
#include "ui/game_views.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;

namespace tableside {

class TapButton;

// The home screen offers the play in progress, a new play, past plays and the demos.
class HomeScreen : public QWidget
{
    Q_OBJECT

public:
    explicit HomeScreen(Journal& journal);

signals:
    void playWanted(const QString& uuid);
    void newPlayWanted(const tableside::Game& game);
    void scoringWanted(const tableside::Game& game);
    void demoWanted(const tableside::Game& game);
    void toolWanted(const tableside::Tool& tool);
    void rulesWanted();
    void fileWanted();
    void historyWanted();
    void statisticsWanted();
    void menuWanted(QWidget* button);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTopBar();
    QWidget* makeResumeCard(Journal& journal);
    QWidget* makeTools();
    void openTool(int index);
    QWidget* makeRecentPlays(Journal& journal);

    QString m_inProgress;

    QList<QWidget*> m_games;
    QGridLayout* m_gameGrid;
    QWidget* m_recent = nullptr;
    TapButton* m_openFile = nullptr;
    QBoxLayout* m_halves = nullptr;
};

// Returns the play that was open last, unless it is over.
std::optional<PlaySummary> playInProgress(Journal& journal);
void rememberAsOpen(Journal& journal, const QString& uuid);

} // namespace tableside
