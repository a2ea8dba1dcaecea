#pragma once

#include "rules/core/game.h"
#include "rules/history/world.h"

// The rules, a file a topic.
namespace tableside::history {

// tokens.cpp
std::optional<Token> tokenOf(const World& world, int region);
void applyRegion(World& world, const Reader& entry, Referee& referee);
bool hasAnyToken(const World& world);
void closeTokens(World& world, Referee& referee);
Prompt regionsPrompt(const World& world);
Prompt regionForm(const World& world);

// epoch.cpp
Seats lowestFirst(const World& world);
void beginEpoch(World& world);
// Goes on to the next call, the next epoch or the end.
void endTurn(World& world);
void applyNext(World& world, const Reader& entry, Referee& referee);
void applyClaim(World& world, const Reader& entry, Referee& referee);
Prompt draftPrompt(const World& world);
// The remembered empires that can still come up; none if there are none.
QList<Field> knownEmpireFields(const World& world);
Prompt callPrompt(const World& world);

// cards.cpp
void applyEmpire(World& world, const Reader& entry, Referee& referee);
void applyEventCard(World& world, const Reader& entry, Referee& referee);
void applyTrack(World& world, const Reader& entry, Referee& referee);
// What a claim may say of its card.
QList<Field> claimFields();
QList<Field> eventFields();
Prompt trackForm();
QList<Prompt> cardForms(const World& world);
// What is known of the box, in a line for the setup checklist.
Text boxSummary(const Box& box);

// board.cpp
int regionIn(const World& world, const Value& given);
// Notes it if the grid is kept and the entry names no region.
Land landIn(const World& world, const Reader& entry, Referee& referee);
void checkHolds(const World& world, Seat seat, int region, Referee& referee);
void checkSupply(const World& world, Seat seat, int more, Referee& referee);
// Both stop at 0, since a count may be behind the table.
void addArmies(World& world, Seat seat, int region, int count, const Text& reason, Referee& referee);
void addStructures(World& world, Seat seat, const Land& land, int sign, const Text& reason, Referee& referee);
// Whether naming the region says all there is about founding in it, or about entering an empty land of it.
bool isPlainLand(const World& world, int region);
void applyCount(World& world, const Reader& entry, Referee& referee);
void applyStanding(World& world, const Reader& entry, Referee& referee);
Field regionField(const World& world);
Field levelField(const QString& key, const Text& label, Level level = Level::None);
// None where no grid is kept.
QList<Field> regionFields(const World& world);
QList<Field> landFields(const World& world);

// turn.cpp
// It names no player, so that the whole turn follows when its claim is corrected.
QJsonObject turnEntry(const char* type, QJsonObject fields = {});
void requireTurn(const World& world, const Reader& entry, Referee& referee);
void requireExpanding(World& world, const Reader& entry, Referee& referee);
void spendArmy(World& world, Referee& referee);
// Takes one structure off the land, and says which.
Text reduce(Land& land);
void applyFound(World& world, const Reader& entry, Referee& referee);
void applyExpand(World& world, const Reader& entry, Referee& referee);
void applyFortify(World& world, const Reader& entry, Referee& referee);
void stopExpanding(World& world, Referee& referee);
void applyBuild(World& world, const Reader& entry, Referee& referee);
int monumentsDue(const World& world, int resources);
// None unless every army of the card is accounted for.
std::optional<int> mostResources(const World& world);

// supply.cpp
// `reserved` armies are on another card, and so not in the supply.
Force muster(const World& world, const Empire& card, int reserved, Referee& referee);
void applyLack(World& world, const Reader& entry, Referee& referee);
// Whether only the table can tell that the supply is short.
bool mayLackUnseen(const World& world);
Prompt lackPrompt(const World& world);
// Capitals and cities together, monuments, forts and siege tokens.
using PieceCounts = std::array<int, 4>;
PieceCounts piecesInUse(const World& world);
int freeMonuments(const World& world);
void noteShortPieces(const World& world, const PieceCounts& before, Referee& referee);
Text piecesSummary();

// turn_prompts.cpp
QList<Prompt> turnPrompts(const World& world);
// Who is played, and with what.
Text forceText(const Force& force);
QList<Field> foundFields(const World& world);
QList<Field> expandFields(const World& world);
QList<Field> buildFields();

// event.cpp
void applyEvent(World& world, const Reader& entry, Referee& referee);
Prompt eventPrompt(const World& world);

// battle.cpp
void applyInvade(World& world, const Reader& entry, Referee& referee);
void applyBattle(World& world, const Reader& entry, Referee& referee);
void applySiege(World& world, const Reader& entry, Referee& referee);
void applyWithdraw(World& world, const Reader& entry, Referee& referee);
void applyMaraud(World& world, const Reader& entry, Referee& referee);
// For an entry that moves on while a battle is open. A lost one is given up.
void leaveBattle(World& world, Referee& referee);
int attackBonus(const World& world);

// battle_prompts.cpp
Prompt invadePrompt(const World& world);
QList<Prompt> battlePrompts(const World& world);
Field resultField(const Text& none);

// score.cpp
Level levelOf(const World& world, Seat seat, int region);
int regionPoints(const World& world, Seat seat, int region);
int structurePoints(const World& world, Seat seat, Structure kind);
// What one more army would add: in an empty land, and by ousting the rival whose loss helps most.
std::pair<int, std::optional<int>> worthOfOneMore(const World& world, Seat seat, int region);
bool isScoreTaken(const World& world, Seat seat, int score);
void addPoints(World& world, Seat seat, Source source, int points, const Text& reason, Referee& referee);
void applyScore(World& world, const Reader& entry, Referee& referee);
Prompt scorePrompt(const World& world);
Standings standingsOf(const World& world);

// adjust.cpp
void applyAdjust(World& world, const Reader& entry, Referee& referee);

// forms.cpp
QList<Prompt> formsOf(const World& world);

} // namespace tableside::history
