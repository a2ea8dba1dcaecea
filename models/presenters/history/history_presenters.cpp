#include "presenters/history/history_presenters.h"

#include "presenters/history/world_presenter.h"
#include "rules/history/epoch.h"
#include "rules/history/game.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

CardGroups historyCards(const State& state)
{
    const World& world = worldOf(state);
    if (world.phase < Phase::Call)
        return {};
    CardGroup played{Text::tr("This epoch")};
    CardGroup waiting{Text::tr("Still to be called")};
    for (const Seat seat : world.players.seats()) {
        const Realm& realm = world.realms[seat];
        const bool isNow = world.isInTurn() && seat == world.player;
        if (isNow || realm.hasPlayed)
            played.cards << PhaseCard{seat, world.name(seat), {}, Text::fromData(realm.empire), isNow, !isNow};
        else
            waiting.cards << PhaseCard{seat, world.name(seat)};
    }
    return {played, waiting};
}

Highlights historyHighlights(const Play& play)
{
    const World& world = worldOf(play.state());
    const auto monumentsOf = [](const Realm& realm) { return realm.structures[size_t(Structure::Monument)]; };
    Highlights found = mostAtTheEnd("temple", Text::tr("Most monuments"), mapped(world.realms, monumentsOf));
    if (world.keepsGrid)
        found << mostAtTheEnd("globe", Text::tr("Most armies"), mapped(world.realms, &Realm::armyCount));
    return found;
}

} // namespace

GamePresenters presenters()
{
    return {.makeBoard = [](PlayPresenter& play) -> std::unique_ptr<Presenter> {
                return std::make_unique<WorldPresenter>(play);
            },
            .phaseCards = historyCards,
            .highlights = historyHighlights};
}

LoneBattleRules loneBattle()
{
    const auto opening = [](const Game& game, const QJsonObject& remembered, const QStringList&) {
        // No card of the second epoch is known to an empty box, so the attacker has as many armies as it needs.
        const QJsonArray sides{Text::tr("Attacker").toString(), Text::tr("Defender").toString(), "–"};
        const QJsonObject setup{{"players", sides},
                                {"grid", false},
                                {"tokens", "late"},
                                {"start", QJsonObject{{"round", 2}}},
                                {"settings", remembered["settings"].toObject()},
                                {"box", QJsonObject{{"siegeTrack", remembered["box"]["siegeTrack"].toArray()}}}};
        const World none = worldOf(Play(game, setup).state());
        return Record{&game,
                      setup,
                      {entryOf(Next{none}), entryOf(Claim{none, 0}),
                       entryOf(Found{none, {}, {}, {}, Town::None, false, Town::Capital})}};
    };
    const auto taught = [](QJsonObject remembered, const State& state) {
        const QJsonValue track = state.rememberedSetup()["box"].toObject().value("siegeTrack");
        if (!track.toArray().isEmpty())
            remembered["box"] = merged(remembered["box"].toObject(), {{"siegeTrack", track}});
        return remembered;
    };
    return {game(), {}, opening, [](PlayPresenter& play) { play.act("invade", QJsonArray{1}); }, "expand", taught};
}

} // namespace tableside::history
