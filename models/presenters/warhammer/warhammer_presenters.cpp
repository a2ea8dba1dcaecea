#include "presenters/warhammer/warhammer_presenters.h"

#include "presenters/warhammer/battle_presenter.h"
#include "rules/core/chance.h"
#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/game.h"

namespace tableside::warhammer {
namespace {

CardGroups battleCards(const State& state)
{
    const Battle& battle = battleOf(state);
    CardGroup ready{Text::tr("Can still act")};
    for (const Piece& piece : battle.pieces) {
        if (battle.depth == Depth::Full && isReady(battle, piece))
            ready.cards << PhaseCard{piece.owner, piece.name()};
    }
    return {ready};
}

Highlights battleHighlights(const Play& play)
{
    const Battle& battle = battleOf(play.state());
    Highlights found;
    const auto best = std::ranges::max_element(battle.pieces, {}, &Piece::woundsDealt);
    if (best != battle.pieces.end() && best->woundsDealt > 0)
        found << Highlight{"target", Text::tr("Best unit"), best->owner,
                           Text::tr("%1: %n wound(s)", "", best->woundsDealt).with(best->name())};
    for (const Seat seat : battle.players.seats()) {
        if (const Luck luck = luckOf(battle.sides[seat]); luck.expected > 0)
            found << Highlight{"dice", Text::tr("Luck"), seat,
                               Text::tr("%1 wounds dealt, %2 expected").with(luck.rolled, decimal(luck.expected))};
    }
    return found;
}

} // namespace

GamePresenters presenters()
{
    return {.makeBoard = BattlePresenter::make, .phaseCards = battleCards, .highlights = battleHighlights};
}

} // namespace tableside::warhammer
