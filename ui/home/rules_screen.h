#pragma once

#include "journal/journal.h"
#include "ui/common/tool_screen.h"

namespace tableside {

// Any game's rules, with no play open.
class RulesScreen : public ToolScreen
{
    Q_OBJECT

public:
    RulesScreen(Journal& journal, const Game& game);

signals:
    void gameWanted(const tableside::Game& game);
    void setupWanted();
};

} // namespace tableside
