#include "ui/history/views.h"

#include "presenters/history/history_presenters.h"
#include "ui/history/cards_tab.h"
#include "ui/history/regions_tab.h"
#include "ui/history/sources_tab.h"

namespace tableside::history {

GameViews views()
{
    return {.game = "history",
            .dark = {0x55d6c2, 0x0c3131},
            .light = {0x00675c, 0xd3f2ec},
            .presenters = presenters(),
            .tabs = {{RegionsTab::tr("Board"), "grid", makeTab<RegionsTab>},
                     {SourcesTab::tr("Points"), "statistics", makeTab<SourcesTab>},
                     {CardsTab::tr("Box"), "box", makeTab<CardsTab>}}};
}

} // namespace tableside::history
