#include "ui/demos.h"

#include "files/input.h"

namespace tableside {

Record demoOf(const Game& game)
{
    return fromFile(":/demos/" + QString(game.id) + ".json", Record::read);
}

} // namespace tableside
