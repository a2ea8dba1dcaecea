#include "ui/history/views.h"

#include "presenters/history/history_presenters.h"
#include "presenters/history/world_presenter.h"
#include "ui/common/play/lone_battle_screen.h"
#include "ui/history/battle_page.h"
#include "ui/history/cards_tab.h"
#include "ui/history/regions_tab.h"
#include "ui/history/sources_tab.h"

namespace tableside::history {

namespace {

QWidget* showLoneBattle(QWidget* page, PlayPresenter& play, const PromptView& view)
{
    const std::optional<BattleView> battle = static_cast<const WorldPresenter&>(*play.board()).battle();
    if (!battle)
        return nullptr;
    auto* shown = page ? static_cast<BattlePage*>(page) : new BattlePage(play);
    shown->showBattle(*battle, view);
    return shown;
}

ToolScreen* makeLoneBattle(Journal& journal)
{
    return new LoneBattleScreen(journal, BattlePage::tr("History battle"), loneBattle(), presenters(), showLoneBattle);
}

} // namespace

GameViews views()
{
    return {.game = "history",
            .dark = {0x55d6c2, 0x0c3131},
            .light = {0x00675c, 0xd3f2ec},
            .presenters = presenters(),
            .tabs = {{RegionsTab::tr("Board"), "grid", makeTab<RegionsTab>},
                     {SourcesTab::tr("Points"), "statistics", makeTab<SourcesTab>},
                     {CardsTab::tr("Box"), "box", makeTab<CardsTab>}},
            .tools = {{.title = BattlePage::tr("History battle"), .make = makeLoneBattle, .game = "history"}}};
}

} // namespace tableside::history
