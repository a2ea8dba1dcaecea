#pragma once

#include "rules/core/game.h"
#include "rules/history/world.h"

// The rules, a file a topic.
namespace tableside::history {

// epoch.cpp
void beginEpoch(World& world);
void applyRegion(World& world, const Reader& entry, Referee& referee);
void applyEmpire(World& world, const Reader& entry, Referee& referee);
void applyNext(World& world, const Reader& entry, Referee& referee);
void applyClaim(World& world, const Reader& entry, Referee& referee);
Seats lowestFirst(const World& world);
Prompt regionsPrompt(const World& world);
Prompt draftPrompt(const World& world);
Prompt callPrompt(const World& world);
QList<Field> tokenFields(const World& world, int region);
QList<Field> empireFields(const Empire& known);

// board.cpp
int regionIn(const World& world, const Value& given);
Land landIn(const World& world, const Reader& entry);
void addArmies(World& world, Seat seat, int region, int count, const Text& reason, Referee& referee);
void addStructures(World& world, Seat seat, const Land& land, int sign, const Text& reason, Referee& referee);
void applyCount(World& world, const Reader& entry, Referee& referee);
void applyStanding(World& world, const Reader& entry, Referee& referee);
// None where no grid is kept.
QList<Field> regionFields(const World& world);
Field regionField(const World& world);
QList<Field> landFields(const World& world);

// turn.cpp
void requireTurn(const World& world, const Reader& entry);
void requireExpanding(World& world, const Reader& entry, Referee& referee);
Force muster(const World& world, const Empire& card);
void spendArmy(World& world, Referee& referee);
// Takes one structure off the land, and says which.
Text reduce(World& world, Land& land, bool isRivals);
void applyFound(World& world, const Reader& entry, Referee& referee);
void applyExpand(World& world, const Reader& entry, Referee& referee);
void applyFortify(World& world, const Reader& entry, Referee& referee);
void applyBuild(World& world, const Reader& entry, Referee& referee);
void applyEvent(World& world, const Reader& entry, Referee& referee);
QJsonObject entryOf(const World& world, const char* type, QJsonObject fields = {});

// turn_prompts.cpp
QList<Prompt> turnPrompts(const World& world);
Prompt eventPrompt(const World& world);
Field rivalField(const World& world, const char* key, const Text& label);

// battle.cpp
void applyInvade(World& world, const Reader& entry, Referee& referee);
void applyBattle(World& world, const Reader& entry, Referee& referee);
void applySiege(World& world, const Reader& entry, Referee& referee);
void applyWithdraw(World& world, const Reader& entry, Referee& referee);
void applyTrack(World& world, const Reader& entry, Referee& referee);
int attackBonus(const World& world);
bool isTrackFull(const World& world);

// battle_prompts.cpp
Prompt invadePrompt(const World& world);
Prompt battlePrompt(const World& world);
Field trackField();

// score.cpp
std::optional<Token> tokenOf(const World& world, int region);
Level levelOf(const World& world, Seat seat, int region);
// What one more army would add: in an empty land, and by ousting the rival whose loss helps most.
std::pair<int, std::optional<int>> worthOfOneMore(const World& world, Seat seat, int region);
void addPoints(World& world, Seat seat, Source source, int points, const Text& reason, Referee& referee);
void applyScore(World& world, const Reader& entry, Referee& referee);
Prompt scorePrompt(const World& world);
Standings standingsOf(const World& world);

// adjust.cpp
void applyAdjust(World& world, const Reader& entry, Referee& referee);
QList<Prompt> formsOf(const World& world);

} // namespace tableside::history
