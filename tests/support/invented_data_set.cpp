#include "support/invented_data_set.h"

#include "files/input.h"

#include <QDir>

namespace tableside::warhammer {

void writeDataSet(const QString& folder, const QString& timing)
{
    const QMap<QString, QString> files{
        {"force-dispositions", "[{'id': 'a', 'name': 'Advance'}, {'id': 'w', 'name': 'Wait'}]"},
        {"missions", "[{'id': 'push', 'vp_per_game_cap': 45, 'vp_per_round_cap': 7}]"},
        {"mission-matchups", "[{'disposition': 'a', 'opponent_disposition': 'w', 'mission_id': 'push'}, "
                             "{'disposition': 'w', 'opponent_disposition': 'a', 'mission_id': 'sit'}]"},
        {"secondary-cards",
         "[{'id': 'push', 'name': 'Push', 'card_type': 'primary', 'text': 'Go on.', 'awards': [{'trigger': "
         "{'timing': 'end-of-phase', 'phase': 'command', "
         "'player_turn': 'your-turn', 'battle_round': {'min': 2}}, 'vp_per': 3, 'per': "
         "'controlled-non-home-objective', "
         "'when': {'type': 'controls-objective', 'parameters': {'count_min': 1, 'objective': 'your-home'}}}]},"
         "{'id': 'sit', 'name': 'Sit', 'card_type': 'primary', 'awards': [{'trigger': {'timing': 'end-of-battle'}, "
         "'vp': 9, "
         "'when': {'type': 'controls-objective', 'parameters': {'count_min': 1, 'objective_role': 'central'}}}]},"
         "{'id': 'fan', 'name': 'Fan Out', 'card_type': 'secondary', 'when_drawn': {'operation': 'redraw'}, "
         "'awards': ["
         "{'trigger': {'timing': '" +
             timing +
             "', 'player_turn': 'either'}, 'vp': 2, 'exclusive_group': 'x', 'mode': 'fixed'},"
             "{'trigger': {'timing': 'end-of-turn', 'player_turn': 'opponent-turn'}, 'vp_per': 2, 'per': "
             "'lit-lamp', 'vp_max': 5, 'exclusive_group': 'x'}]}]"},
        {"moths/detachments", "[{'id': 'n', 'name': 'Night Flight'}]"},
        {"moths/stratagems", "[{'name': 'WING-BEAT OF DUST', 'detachment_id': 'n', 'cp_cost': 2, 'phases': "
                             "['fight', 'shooting'], 'player_turn': 'opponent-turn'}]"}};
    QDir().mkpath(folder + "/data/core/moths");
    for (const auto& [name, text] : files.asKeyValueRange())
        writeFile(folder + "/data/core/" + name + ".json",
                  "\xef\xbb\xbf" + QString(text).replace(u'\'', u'"').toUtf8());
}

} // namespace tableside::warhammer
