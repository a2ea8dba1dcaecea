#include "measure.h"
#include "spine.h"
#include "support/battle_table.h"
#include "support/random_player.h"

namespace tableside {
namespace {

// Six copies of each sample army make 29 units a side.
void benchmarkBattleEntries()
{
    Play play = newBattle("'mission': 'take-and-hold'", 6).play();
    RandomPlayer player(1);
    while (play.advance())
        player.playOne(play);
    benchmarkEntries("Entry to committed and repainted, 40K, 29 units a side", play, play.count() / 2);
}

const bool hasBattle = addBenchmark("battle", benchmarkBattleEntries);

} // namespace
} // namespace tableside
