#include "rules/games.h"

#include "rules/core/lists.h"
#include "rules/history/game.h"
#include "rules/neutronium/game.h"
#include "rules/other/game.h"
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

const Game& otherGame()
{
    static const Game game = other::game();
    return game;
}

const Game& gameNamed(const Value& id)
{
    const int index = id.toIndex(mapped<QString>(games(), &Game::id) << otherGame().id);
    return index < games().size() ? games()[index] : otherGame();
}

} // namespace tableside
