#include "presenters/warhammer/warhammer_presenters.h"

#include "presenters/warhammer/battle_presenter.h"
#include "rules/core/chance.h"
#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/turns.h"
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

Topics armyAbilities(const State& state)
{
    Topics topics;
    const auto add = [&](const QString& holder, const QList<Ability>& abilities) {
        for (const Ability& ability : abilities) {
            Topic* same = firstWhere(
                topics, [&](const Topic& each) { return each.title == ability.name && each.text == ability.text; });
            if (same)
                same->words += ", " + holder;
            else if (!ability.text.isEmpty())
                topics << Topic{.id = "own-" + QString::number(topics.size()),
                                .title = ability.name,
                                .text = ability.text,
                                .words = holder,
                                .isUsersOwn = true};
        }
    };
    for (const Side& side : battleOf(state).sides) {
        if (!side.army)
            continue;
        add(side.army->name, side.army->rules);
        for (const Unit& unit : side.army->units)
            add(unit.name, unit.abilities);
    }
    return topics;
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

// A unit is its owner's to command in either turn. The markers and the clock stand between the players.
std::optional<bool> isEntryFor(Seat seat, const State& state, const QJsonObject& entry)
{
    if (entry["type"] == Control::type || entry["type"] == SetClock::type)
        return true;
    const Piece* piece = entry.contains("player") ? nullptr : battleOf(state).find(entry["unit"].toString());
    return piece ? std::optional(piece->owner == seat) : std::nullopt;
}

} // namespace

GamePresenters presenters()
{
    return {.makeBoard = BattlePresenter::make,
            .phaseCards = battleCards,
            .highlights = battleHighlights,
            .ownTopics = armyAbilities,
            .isFor = isEntryFor};
}

} // namespace tableside::warhammer
