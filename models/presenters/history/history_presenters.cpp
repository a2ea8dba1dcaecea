#include "presenters/history/history_presenters.h"

#include "presenters/history/world_presenter.h"
#include "rules/history/game.h"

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
    const auto monumentsOf = [&](Seat seat) { return world.realms[seat].structures[size_t(Structure::Monument)]; };
    const auto armiesOf = [&](Seat seat) { return world.realms[seat].armyCount; };
    const Seat builder = std::ranges::max(world.players.seats(), {}, monumentsOf);
    const Seat widest = std::ranges::max(world.players.seats(), {}, armiesOf);
    Highlights found;
    if (monumentsOf(builder) > 0)
        found << Highlight{"temple", Text::tr("Most monuments"), builder,
                           Text::tr("%1 at the end").with(monumentsOf(builder))};
    if (world.keepsGrid && armiesOf(widest) > 0)
        found << Highlight{"globe", Text::tr("Most armies"), widest, Text::tr("%1 at the end").with(armiesOf(widest))};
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

} // namespace tableside::history
