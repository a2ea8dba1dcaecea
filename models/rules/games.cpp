#include "rules/games.h"

#include "rules/history/game.h"
#include "rules/neutronium/game.h"
#include "rules/steam/game.h"
#include "rules/warhammer/game.h"

namespace tableside {

const QList<Game>& games()
{
    static const QList<Game> all{
        steam::game(),
        history::game(),
        neutronium::game(),
        warhammer::game(),
    };
    return all;
}

const Game& gameNamed(const Value& id)
{
    QStringList ids;
    for (const Game& game : games())
        ids << game.id;
    return games()[id.toIndex(ids)];
}

} // namespace tableside
