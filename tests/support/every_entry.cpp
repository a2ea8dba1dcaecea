#include "support/every_entry.h"

#include "support/battle_table.h"
#include "support/random_player.h"
#include "support/suite.h"

#include <QSet>

namespace tableside {
namespace {

QList<Play> startsOf(const Game& game)
{
    if (game.id == QLatin1String("warhammer"))
        return {newBattle("'mission': 'matched', 'clockMinutes': 60").play(),
                battleAt("shooting", "'edition': 11").play(), battleAt("command", richRules()).play(),
                battleAt("command", samplePack()).play()};
    const QMap<QString, QStringList> setups{
        {"steam",
         {"{'map': 'western-us', 'goods': true}", "{'map': 'st-lucia'}", "{'map': 'germany'}",
          "{'map': 'finland', 'chips': true}", "{'map': 'western-us', 'start': {'phase': 'finished'}}"}},
        {"history", {"{'box': {'siegeTrack': [1, 2]}}", "{'grid': false}", "{'scoreOnly': true, 'tokens': 'late'}"}},
        {"other", {"{'title': 'Hearts'}"}},
        {"neutronium", {"{'universe': 10, 'wormhole_limits': 'fixed', 'tribute': 'entering'}", "{'map': false}"}}};
    QList<Play> starts;
    for (const QString& setup : setups[game.id])
        starts << TestTable(game.id, QStringList{"Red", "Blue", "Green"}.first(setup.contains("lucia") ? 2 : 3), setup)
                      .play();
    return starts;
}

// Adds an entry for one of the forms that are still wanted, if the play can make sense of any.
bool addWanted(Play& play, RandomPlayer& player, QSet<QString>& wanted)
{
    const QList<Prompt> forms = play.state().forms();
    for (const Prompt& form : forms) {
        for (int tries = 0; tries < 10 && wanted.contains(formName(form)); ++tries) {
            const QJsonObject entry = player.filledIn(form.toJson(play.players()));
            if (formName(play.state().formFor(entry)) == formName(form) &&
                refusalOf([&] { play.append(entry, Origin::Stored); }).isEmpty())
                return wanted.remove(formName(form));
        }
    }
    return false;
}

} // namespace

QString formName(const Prompt& form)
{
    return form.entry["type"].toString() + ": " + form.title.toString();
}

EveryEntry everyEntryOf(const Game& game, unsigned seed)
{
    const QList<Play> starts = startsOf(game);
    QSet<QString> wanted;
    for (const Play& start : starts) {
        for (const Prompt& form : start.state().forms())
            wanted << formName(form);
    }
    EveryEntry found;
    RandomPlayer player(seed);
    for (int attempt = 0; attempt < 60 && !wanted.isEmpty(); ++attempt) {
        Play play = starts[attempt % starts.size()];
        int worthKeeping = 0;
        for (int turn = 0; turn < 120 && !wanted.isEmpty(); ++turn) {
            if (addWanted(play, player, wanted))
                worthKeeping = play.count();
            else if (play.state().moment().isFinished)
                break;
            if (!play.state().moment().isFinished)
                player.playOne(play);
        }
        play.truncate(worthKeeping);
        if (worthKeeping > 0)
            found.plays << play;
    }
    found.missed = wanted.values();
    return found;
}

} // namespace tableside
