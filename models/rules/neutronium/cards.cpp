#include "rules/neutronium/cards.h"

#include "rules/core/chance.h"
#include "rules/core/turn_rules.h"
#include "rules/neutronium/income.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

struct Deck {
    int artifacts = 0;
    int paradoxes = 0;
};

// The short deck is for the small board alone.
Deck cardsLeft(const Universe& universe)
{
    const Settings& settings = universe.settings;
    Deck deck = settings.deck == u"44"                               ? Deck{41, 3}
                : settings.deck == u"8" && !universe.board.isLarge() ? Deck{7, 1}
                                                                     : Deck{39, 3};
    deck.artifacts -= universe.artifactsDrawn;
    deck.paradoxes -= sumOf(universe.factions, &Faction::paradoxes);
    return {std::max(0, deck.artifacts), std::max(0, deck.paradoxes)};
}

void findParadox(Universe& universe, Seat player, Referee& referee)
{
    Faction& faction = universe.factions[player];
    referee.add(player, "paradoxes", faction.paradoxes, 1, Text::tr("Drawn"));
    const int found = sumOf(universe.factions, &Faction::paradoxes);
    const int reward = found >= 3 ? 10 : 5;
    gain(universe, player, reward, Text::tr("Paradox X"), referee);
    referee.say(Text::tr("%1 finds Paradox X, number %2").with(universe.name(player), found));
    referee.note(Text::tr("It pays %1 Nn.").with(reward));
    if (!cardsEndIt(universe))
        return;
    if (const int left = cardsLeft(universe).paradoxes; left > 0) {
        referee.note(Text::tr("The universe ends after %n more.", "", left));
    } else {
        beginPhase(universe, Phase::Ending);
        faction.lateNn = universe.settings.winnerNn == u"before" ? reward : 0;
    }
}

} // namespace

bool cardsEndIt(const Universe& universe)
{
    return universe.number < largeBoardFrom || universe.settings.lateVictory == u"same";
}

bool drawsCard(const Universe& universe, Place from, Place to)
{
    const int core = universe.board.core;
    const bool entersCore = hexOf(to) == core && (from == nowhere || hexOf(from) != core);
    const bool isArtifact = universe.board.segments[to].ground == Segment::Ground::Artifact;
    return (isArtifact && universe.settings.artifactDraw != u"core") ||
           (entersCore && universe.settings.artifactDraw != u"segment");
}

void spendArtifact(Universe& universe, Seat seat, const Text& reason, Referee& referee)
{
    int& artifacts = universe.factions[seat].artifacts;
    if (artifacts == 0)
        referee.breach(Text::tr("%1 has no artifact.").with(universe.name(seat)));
    else
        referee.add(seat, "artifacts", artifacts, -1, reason);
}

void Draw::apply(Universe& universe, Referee& referee) const
{
    if (universe.phase >= Phase::Ending || universe.combat)
        throw Refusal(universe.combat ? Text::tr("Finish the battle first.") : gameIsOver());
    if (universe.keepsMap && !(player == universe.player() && std::exchange(universe.mustDraw, false)))
        referee.breach(Text::tr("A card is drawn on entering its place."));
    if (const Deck left = cardsLeft(universe); (isParadox ? left.paradoxes : left.artifacts) == 0)
        referee.breach(Text::tr("The deck has no such card left."));
    if (universe.settings.drawCost == u"action")
        chargeActions(universe, player, 1, referee);
    if (isParadox)
        return findParadox(universe, player, referee);
    ++universe.artifactsDrawn;
    referee.add(player, "artifacts", universe.factions[player].artifacts, 1, Text::tr("Drawn"));
    referee.say(Text::tr("%1 draws an artifact").with(universe.name(player)));
}

void Sell::apply(Universe& universe, Referee& referee) const
{
    if (universe.phase == Phase::Finished)
        throw Refusal(gameIsOver());
    if (universe.phase == Phase::Ending)
        referee.breach(wrongPhase(universe, Phase::Actions));
    spendArtifact(universe, player, Text::tr("Sold an artifact"), referee);
    gain(universe, player, artifactValue, Text::tr("Sold an artifact"), referee);
    referee.say(Text::tr("%1 sells an artifact").with(universe.name(player)));
}

QList<Choice> drawChoices(const Universe& universe)
{
    QList<Choice> choices;
    if (universe.settings.drawCost == u"action" && !universe.canSpend(1))
        return choices;
    const Deck left = cardsLeft(universe);
    const auto chance = [&](int cards) { return percent(double(cards) / (left.artifacts + left.paradoxes)); };
    if (left.artifacts > 0)
        choices << Choice{Text::tr("Drew an artifact"), chance(left.artifacts), entryOf(Draw{universe}), 4};
    if (left.paradoxes > 0)
        choices << Choice{Text::tr("Drew Paradox X"), chance(left.paradoxes),
                          entryOf(Draw{universe, universe.player(), true}), 5};
    return choices;
}

Prompt drawPrompt(const Universe& universe)
{
    const QJsonObject decline = entryOf(Decline{universe, universe.player(), Offer::Card});
    return {.id = "draw",
            .title = Text::tr("Draw a card"),
            .text = universe.settings.drawCost == u"action" ? Text::tr("A card costs an action. What is it?")
                                                            : Text::tr("Draw a card. What is it?"),
            .choices = drawChoices(universe) << Choice{Text::tr("No card"), {}, decline, 0},
            .entry = decline};
}

} // namespace tableside::neutronium
