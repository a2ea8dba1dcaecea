#pragma once

#include "rules/core/game.h"
#include "rules/neutronium/universe.h"

// The rules, a file a topic.
namespace tableside::neutronium {

// setup.cpp
Universe setUpUniverse(const Reader& setup, Referee& referee);
QList<Field> setupFields(const Players& players, const Reader& setup);
Texts checklistOf(const Universe& universe);
Text nameOf(Race race);

// campaign.cpp
// The lowest universe that all of these players have reached.
int universeReached(const Players& players, const Reader& campaign);
std::optional<Race> lastRace(const Players& players, Seat seat, const Reader& campaign);
bool bringsAnything(const Players& players, const Reader& campaign, int number);
void carryOver(Universe& universe, const Reader& campaign, Referee& referee);
QJsonObject loreOf(const Universe& universe);
void applyNote(Universe& universe, const Reader& entry, Referee& referee);
Prompt notePrompt(const Universe& universe);

// turns.cpp
Text nameOf(Phase phase);
Text wrongPhase(const Universe& universe, Phase needed);
Text wrongTurn(const Universe& universe, Seat seat);
// The player that an entry names, or else whoever is due.
Seat playerOf(const Universe& universe, const Reader& entry);
void beginPhase(Universe& universe, Phase phase);
// Notes a breach unless the actions are the player's to take.
void chargeActions(Universe& universe, Seat player, int actions, Referee& referee);
// The same for a new action, which closes whatever the last one left on offer. Returns its player.
Seat spendActions(Universe& universe, const Reader& entry, int actions, Referee& referee);
void passTurnIfDue(Universe& universe, Referee& referee);
void applyNext(Universe& universe, const Reader& entry, Referee& referee);
void applyDecline(Universe& universe, const Reader& entry, Referee& referee);

// actions.cpp
void applyAct(Universe& universe, const Reader& entry, Referee& referee);
void applyDiplomacy(Universe& universe, const Reader& entry, Referee& referee);
// What the player whose turn it is can do on a segment. A piece with no known price has none in its entry.
QList<Choice> choicesAt(const Universe& universe, Place place);
Prompt actPrompt(const Universe& universe);
QList<Prompt> actionPrompts(const Universe& universe);

// routes.cpp
bool isWormholeEnd(const Universe& universe, int hex);
// The rule that bars one step, if any.
Text whyNotStep(const Universe& universe, Seat seat, Place from, Place to);
Text whyNotStack(const Universe& universe, Seat seat, int hex, int tokens);
int costOfStep(const Universe& universe, Seat seat, Place from, Place to);
struct Route {
    QList<Place> steps; // ending on the destination
    int actions = 0;
    int claims = 0; // free segments entered
};
// The cheapest way for so many tokens to each place that they can reach. A route ends at a combat and, if it
// `pauses`, at a tile to turn over, a card to draw or tribute to pay.
QMap<Place, Route> routesFrom(const Universe& universe, Seat seat, const QList<Place>& starts, int tokens,
                              bool pauses = true);
// A player's segments with no token that a rival can reach in one turn.
QList<Place> exposedSegments(const Universe& universe, Seat seat);

// movement.cpp
// From the segment first, then from the rest of its hex, bar the segment that they go `to`.
void liftTokens(Universe& universe, Seat seat, Place from, Place to, int tokens);
// Takes a segment and adds tokens to it. A rival's tokens and port are lost; other buildings stay.
void occupy(Universe& universe, Seat seat, Place place, int tokens);
// The same for tokens that come `from` somewhere, and so find what is there.
void arrive(Universe& universe, Seat seat, Place from, Place to, int tokens);
void applyPlace(Universe& universe, const Reader& entry, Referee& referee);
void applyMove(Universe& universe, const Reader& entry, Referee& referee);
void applyTile(Universe& universe, const Reader& entry, Referee& referee);
QJsonObject moveEntry(const Universe& universe, Place from, const Route& route, int tokens);
// Where the player whose turn it is has the most tokens.
Place largestStack(const Universe& universe);
QList<Field> moveFields(const Universe& universe);
Prompt placePrompt(const Universe& universe);
Prompt tilePrompt(const Universe& universe);

// odds.cpp
// What each side adds to its die.
struct Bonuses {
    int attack = 0;
    int defence = 0;
    bool attackerWinsTies = false;

    int lead() const { return attack - defence + (attackerWinsTies ? 1 : 0); }
};
Bonuses bonusesAgainst(const Universe& universe, Seat attacker, Seat defender, const Segment& held);
bool fallsAtOnce(const Universe& universe, const Segment& held);
// The least and the most that so many tokens can sum to, where strengths decide.
std::pair<int, int> strengthRange(int tokens);
double winChance(const Universe& universe, Seat attacker, Seat defender, const Segment& held);
// Of taking at least one, two, three… segments, given the chance of each combat. Unless it `stopsAtALoss`, each
// is fought whatever the others do.
QList<double> chancesOfTaking(const QList<double>& wins, bool stopsAtALoss);
// The same for an attack by the player whose turn it is, with follow-ups on the weakest segments beside it.
QList<double> chainChances(const Universe& universe, const Combat& combat);
// The same for the spare tokens that are waiting.
QList<double> followUpChances(const Universe& universe);
// The rivals' segments that a spare token may attack, the weakest first.
QList<Place> followUpTargets(const Universe& universe, Place from);

// combat.cpp
void beginCombat(Universe& universe, const Combat& combat, Referee& referee);
// Spare tokens with nothing to attack are not worth a question.
void dropIdleFollowUps(Universe& universe);
void applyAttack(Universe& universe, const Reader& entry, Referee& referee);
void applyCombat(Universe& universe, const Reader& entry, Referee& referee);
void applyFollowUp(Universe& universe, const Reader& entry, Referee& referee);

// combat_prompts.cpp
// The odds with dice, or else the strengths that each side can have.
Text prospectsOf(const Universe& universe, const Combat& combat);
// The same in short for each attack that the routes lead to, the nearest first.
Texts attackPreviews(const Universe& universe, Place from, const QMap<Place, Route>& routes, int tokens);
QList<Field> defenderFields(const Universe& universe);
QList<Field> combatFields(const Universe& universe);
Prompt attackPrompt(const Universe& universe);
Prompt combatPrompt(const Universe& universe);
Prompt followUpPrompt(const Universe& universe);

// building.cpp
Text whyNotBuild(const Universe& universe, Seat seat, Piece piece, Place place);
void applyBuild(Universe& universe, const Reader& entry, Referee& referee);
QList<Choice> buildChoices(const Universe& universe, Place place);
Prompt buildPrompt(const Universe& universe);

// cards.cpp
inline constexpr int artifactValue = 5;
bool cardsEndIt(const Universe& universe);
bool drawsCard(const Universe& universe, Place from, Place to);
void spendArtifact(Universe& universe, Seat seat, const Text& reason, Referee& referee);
void applyDraw(Universe& universe, const Reader& entry, Referee& referee);
void applySell(Universe& universe, const Reader& entry, Referee& referee);
QList<Choice> drawChoices(const Universe& universe);
Prompt drawPrompt(const Universe& universe);

// tribute.cpp
// Who is owed tribute for this step, where it is paid on entering.
std::optional<Seat> tollOf(const Universe& universe, Seat seat, Place from, Place to);
void applyTribute(Universe& universe, const Reader& entry, Referee& referee);
Prompt tributePrompt(const Universe& universe);
Prompt entryTributePrompt(const Universe& universe);

// income.cpp
// Brings the counts in step with the map, and the income with the counts.
void recount(Universe& universe, Referee& referee);
void pay(Universe& universe, Seat seat, int amount, const Text& reason, Referee& referee);
void gain(Universe& universe, Seat seat, int amount, const Text& reason, Referee& referee);
// With no map: the `territories` that an entry gains or loses, and whom they are `from`.
void countHexes(Universe& universe, Seat seat, const Reader& entry, Referee& referee);
void applyIncome(Universe& universe, const Reader& entry, Referee& referee);
void applyNn(Universe& universe, const Reader& entry, Referee& referee);
Prompt otherNnPrompt(const Universe& universe);
Prompt incomePrompt(const Universe& universe);

// ending.cpp
void applyEnd(Universe& universe, const Reader& entry, Referee& referee);
// For a universe that is played on after all, so that no bonus is paid twice.
void takeBackEnding(Universe& universe, Referee& referee);
Prompt endingPrompt(const Universe& universe);
Standings standingsOf(const Universe& universe);

// goals.cpp
// The book's own ways to win. They are reminders: the table ends the universe and names the winner.
enum class Goal { None, FirstUniverse, MegaStructure };
QList<Goal> goalsReached(const Universe& universe);
void noteNewGoals(const Universe& universe, const QList<Goal>& before, Referee& referee);
Texts goalNotes(const Universe& universe);
Texts goalsChecklist(const Universe& universe);

// advice.cpp
// The most pressing hint for a player with actions to spend, if any.
Text adviceFor(const Universe& universe, Seat seat);

// adjust.cpp
// Who holds a segment and what is on it, in words.
Text contentsOf(const Universe& universe, Place place);
void applyAdjust(Universe& universe, const Reader& entry, Referee& referee);
// The entry that sets a segment to what it is now, for a player to change.
QJsonObject segmentAdjustment(const Universe& universe, Place place);
Prompt wormholePrompt(const Universe& universe);
QList<Prompt> adjustForms(const Universe& universe);

// forms.cpp
QJsonObject entryOf(const Universe& universe, const char* type, QJsonObject fields = {});
Field placeField(const Universe& universe, const char* key, const Text& label);
Field playerField(const Universe& universe, const char* key = "player", const Text& label = Text::tr("Player"));
Field groundField(const QString& key, const Text& label);
QList<Prompt> formsOf(const Universe& universe);

} // namespace tableside::neutronium
