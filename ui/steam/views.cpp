#include "ui/steam/views.h"

#include "files/input.h"
#include "presenters/steam/saved_maps.h"
#include "presenters/steam/steam_presenters.h"
#include "ui/steam/goods_tab.h"
#include "ui/steam/map_editor.h"
#include "ui/steam/tile_picture.h"

namespace tableside::steam {

GameViews views()
{
    const Tool editor{MapEditor::tr("Map editor"),
                      [](Journal& journal) -> ToolScreen* { return new MapEditor(journal); },
                      [](const QByteArray& bytes) { return hasFormat(bytes, Map::format); }, "steam", false};
    return {.game = "steam",
            .dark = {0xf4b04a, 0x35240f},
            .light = {0x8a4e00, 0xfcebcb},
            .presenters = presenters(),
            .paintPicture = paintTile,
            .tabs = {{GoodsTab::tr("Goods"), "grid", makeTab<GoodsTab>, PlayTab::Room::Wide}},
            .tools = {editor},

            .withStoredOptions = withSavedMaps,
            .setupTools = {editor},
            .menuEntries = {{"money", MapEditor::tr("Chips or full books…")}}};
}

} // namespace tableside::steam
