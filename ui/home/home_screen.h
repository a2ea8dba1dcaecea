#pragma once

#include "journal/journal.h"
#include "ui/game_views.h"

#include <QWidget>

namespace tableside {

// The home screen offers the play in progress, a new play, past plays and the demos.
class HomeScreen : public QWidget
{
    Q_OBJECT

public:
    explicit HomeScreen(Journal& journal);

signals:
    void playWanted(const QString& uuid);
    void newPlayWanted(const tableside::Game& game);
    void demoWanted(const tableside::Game& game);
    void toolWanted(const tableside::Tool& tool);
    void fileWanted();
    void historyWanted();
};

// Returns the play that was open last, unless it is over.
std::optional<PlaySummary> playInProgress(Journal& journal);
void rememberAsOpen(Journal& journal, const QString& uuid);

} // namespace tableside
