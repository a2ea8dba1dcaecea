#include "presenters/warhammer/warhammer_presenters.h"

#include "presenters/warhammer/battle_presenter.h"
#include "rules/warhammer/game.h"

namespace tableside::warhammer {
namespace {

CardGroups battleCards(const State& state)
{
    const Battle& battle = battleOf(state);
    CardGroup ready{Text::tr("Can still act")};
    for (const Piece& piece : battle.pieces) {
        if (isReady(battle, piece))
            ready.cards << PhaseCard{piece.owner, piece.name()};
    }
    return {ready};
}

Highlights battleHighlights(const Play& play)
{
    const Battle& battle = battleOf(play.state());
    Highlights found;
    const auto add = [&](int Piece::*wounds, const char* icon, const Text& title) {
        const auto most = std::ranges::max_element(battle.pieces, {}, wounds);
        if (most != battle.pieces.end() && (*most).*wounds > 0)
            found << Highlight{icon, title, most->owner,
                               Text::tr("%1: %n wound(s)", "", (*most).*wounds).with(most->name())};
    };
    add(&Piece::woundsDealt, "target", Text::tr("Most wounds dealt"));
    add(&Piece::woundsTaken, "shield", Text::tr("Most wounds taken"));
    return found;
}

} // namespace

GamePresenters presenters()
{
    return {.makeBoard = BattlePresenter::make, .phaseCards = battleCards, .highlights = battleHighlights};
}

} // namespace tableside::warhammer
