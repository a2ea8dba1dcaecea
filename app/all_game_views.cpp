#include "app/all_game_views.h"

#include "ui/history/views.h"
#include "ui/neutronium/views.h"
#include "ui/steam/views.h"
#include "ui/warhammer/views.h"

namespace tableside {

QList<MakeGameViews> allGameViews()
{
    return {steam::views, history::views, neutronium::views, warhammer::views};
}

} // namespace tableside
