#include "ui/steam/views.h"

#include "ui/steam/tile_picture.h"

namespace tableside::steam {

GameViews views()
{
    return {.game = "steam", .paintPicture = paintTile};
}

} // namespace tableside::steam
