#include "ui/history/views.h"

#include "ui/history/cards_tab.h"
#include "ui/history/regions_tab.h"
#include "ui/history/sources_tab.h"

namespace tableside::history {

GameViews views()
{
    return {.game = "history",
            .tabs = {{RegionsTab::tr("Board"), makeTab<RegionsTab>, {"found", "expand", "score"}},
                     {SourcesTab::tr("Points"), makeTab<SourcesTab>},
                     {CardsTab::tr("Box"), makeTab<CardsTab>}}};
}

} // namespace tableside::history
