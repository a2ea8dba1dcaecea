#pragma once

#include "rules/core/game.h"
#include "rules/neutronium/universe.h"

// The rules, a file a topic.
namespace tableside::neutronium {

// setup.cpp
Universe setUpUniverse(const Reader& setup, Referee& referee);
QList<Field> setupFields(const Players& players, const Reader& setup);
Texts checklistOf(const Universe& universe);
QJsonObject loreOf(const Universe& universe);
Text nameOf(Race race);
void applyNote(Universe& universe, const Reader& entry, Referee& referee);

// turns.cpp
Text nameOf(Phase phase);
void beginPhase(Universe& universe, Phase phase);
// The player of an action, with a breach noted unless it is theirs to take. It closes any open follow-ups.
Seat spendActions(Universe& universe, const Reader& entry, int actions, Referee& referee);
void passTurnIfDue(Universe& universe);
void applyNext(Universe& universe, const Reader& entry, Referee& referee);
void applyAct(Universe& universe, const Reader& entry, Referee& referee);
QJsonObject entryOf(const Universe& universe, const char* type, QJsonObject fields = {});
Field placeField(const Universe& universe, const char* key, const Text& label);
Field playerField(const Universe& universe, const char* key = "player", const Text& label = Text::tr("Player"));
QList<Prompt> actionPrompts(const Universe& universe);

// routes.cpp
// The rule that bars one step, if any.
Text whyNotStep(const Universe& universe, Seat seat, Place from, Place to);
int costOfStep(const Universe& universe, Place from, Place to);
struct Route {
    QList<Place> steps; // ending on the destination
    int actions = 0;
};
// The cheapest way for so many tokens to each place that they can reach. A route ends at a combat and, if it
// `pauses`, at a tile to turn over or a card to draw.
QMap<Place, Route> routesFrom(const Universe& universe, Seat seat, const QList<Place>& starts, int tokens,
                              bool pauses = true);
// A player's segments with no token that a rival can reach in one turn.
QList<Place> exposedSegments(const Universe& universe, Seat seat);
bool drawsCard(const Universe& universe, Place place);

// movement.cpp
void arrive(Universe& universe, Seat seat, Place place, int tokens);
void applyPlace(Universe& universe, const Reader& entry, Referee& referee);
void applyMove(Universe& universe, const Reader& entry, Referee& referee);
void applyTile(Universe& universe, const Reader& entry, Referee& referee);
QJsonObject moveEntry(const Universe& universe, Place from, const Route& route, int tokens);
Prompt placePrompt(const Universe& universe);
Prompt tilePrompt(const Universe& universe);

// combat.cpp
double winChance(const Universe& universe, Seat attacker, Seat defender, const Segment& held);
// Of taking at least one, two, three… segments, given the chance of the first combat and of each follow-up.
QList<double> chainChances(const QList<double>& wins, bool stopsAtALoss);
void beginCombat(Universe& universe, Seat attacker, const Combat& combat, Referee& referee);
void capture(Universe& universe, Seat seat, Place place);
QList<Place> followUpTargets(const Universe& universe, Seat attacker, Place from);
void applyAttack(Universe& universe, const Reader& entry, Referee& referee);
void applyCombat(Universe& universe, const Reader& entry, Referee& referee);
void applyFollowUp(Universe& universe, const Reader& entry, Referee& referee);
void applyDiplomacy(Universe& universe, const Reader& entry, Referee& referee);

// combat_prompts.cpp
Text chainText(const Universe& universe, Seat attacker, const Combat& combat);
QList<Field> defenderFields(const Universe& universe);
Prompt combatPrompt(const Universe& universe);
Prompt followUpPrompt(const Universe& universe);

// building.cpp
Text whyNotBuild(const Universe& universe, Seat seat, Piece piece, Place place);
void applyBuild(Universe& universe, const Reader& entry, Referee& referee);
// What the player whose turn it is can do on a segment. A piece with no known price has none in its entry.
QList<Choice> choicesAt(const Universe& universe, Place place);
Prompt buildPrompt(const Universe& universe);

// income.cpp
// Brings the counts in step with the map, and the income with the counts.
void recount(Universe& universe, Referee& referee);
void pay(Universe& universe, Seat seat, int amount, const Text& reason, Referee& referee);
void applyTribute(Universe& universe, const Reader& entry, Referee& referee);
void applyIncome(Universe& universe, const Reader& entry, Referee& referee);
void applyNn(Universe& universe, const Reader& entry, Referee& referee);
Prompt tributePrompt(const Universe& universe);
Prompt incomePrompt(const Universe& universe);

// ending.cpp
void applyDraw(Universe& universe, const Reader& entry, Referee& referee);
void applySell(Universe& universe, const Reader& entry, Referee& referee);
void applyEnd(Universe& universe, const Reader& entry, Referee& referee);
QList<Choice> drawChoices(const Universe& universe);
Prompt endingPrompt(const Universe& universe);
Standings standingsOf(const Universe& universe);

// adjust.cpp
void applyAdjust(Universe& universe, const Reader& entry, Referee& referee);
QList<Prompt> formsOf(const Universe& universe);

} // namespace tableside::neutronium
