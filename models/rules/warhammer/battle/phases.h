#pragma once

#include "rules/core/game.h"
#include "rules/warhammer/battle/battle.h"
#include "rules/warhammer/squad/clash.h"

#include <functional>

// The rules of a battle, a file a topic. Each `why…` gives the rule that bars something, or nothing if it is allowed.
namespace tableside::warhammer {

// setup.cpp
Battle setUpBattle(const Reader& setup, Referee& referee);
QList<Field> battleSetupFields(const Players& players, const Reader& setup);
Texts battleChecklist(const Battle& battle);
QJsonObject battleLore(const Battle& battle);

// turns.cpp
void beginPhase(Battle& battle, Phase phase, Referee& referee);
void applyNext(Battle& battle, const Reader& entry, Referee& referee);
Choice nextChoice(const Battle& battle);
Text whyNotNow(const Battle& battle, const Piece& piece, Phase phase);
// Notes a breach if there is a reason.
void check(const Text& why, Referee& referee);
// The field for one unit among those that pass the test.
Field unitField(const Battle& battle, const char* key, const Text& label,
                const std::function<bool(const Piece&)>& isOffered);
Field anyUnitField(const Battle& battle, const char* key = "unit", const Text& label = Text::tr("Unit"));
QJsonObject entryFor(const Piece& piece, const char* type, QJsonObject fields = {});
// `unit`, or each of `units`.
QList<Piece*> piecesIn(Battle& battle, const Reader& entry);

// deploy.cpp
void applyAttach(Battle& battle, const Reader& entry, Referee& referee);
void applyReserve(Battle& battle, const Reader& entry, Referee& referee);
void applyFirst(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> deployPrompts(const Battle& battle);

// losses.cpp
bool isBelowHalf(const Piece& piece, const Edition& edition, bool orAtHalf = false);
// Call after a squad has lost or regained wounds; `before` is how it was.
void settleLosses(Battle& battle, Piece& piece, const Squad& before, Referee& referee);
// With Feel No Pain the roll is owed first. `line` names the one model that takes them.
void sufferMortalWounds(Battle& battle, Piece& piece, int wounds, Referee& referee, int line = -1);
void wipeOut(Battle& battle, Piece& piece, Referee& referee);
void disengage(Battle& battle, Piece& piece);
void applyWounds(Battle& battle, const Reader& entry, Referee& referee);
void updateStrength(Battle& battle, Referee& referee);

// duties.cpp
void oweBattleShockTests(Battle& battle);
void applyTest(Battle& battle, const Reader& entry, Referee& referee);
void applyRoll(Battle& battle, const Reader& entry, Referee& referee);
void applyDemise(Battle& battle, const Reader& entry, Referee& referee);
Prompt dutyPrompt(const Battle& battle);
int hazardWounds(const Piece& piece, const Edition& edition, int failed);

// movement.cpp
enum class Move { Stationary, Normal, Advance, FallBack, Arrive, Disembark };
inline constexpr std::array moveIds{"stationary", "normal", "advance", "fall-back", "arrive", "disembark"};
Text nameOf(Move move);
Text whyNotMove(const Battle& battle, const Piece& piece, Move move);
Text describeMove(const Battle& battle, const Piece& piece, Move move);
Text whyNotEmbark(const Battle& battle, const Piece& piece, const Piece& transport);
Text coherencyOf(const Battle& battle, const Piece& piece);
void applyMove(Battle& battle, const Reader& entry, Referee& referee);
void applyEmbark(Battle& battle, const Reader& entry, Referee& referee);
Field moveField();
QList<Prompt> movementPrompts(const Battle& battle);

// eligibility.cpp
Text whyNotShoot(const Battle& battle, const Piece& piece);
Text whyNotFight(const Battle& battle, const Piece& piece);
Text whyNotAttack(const Battle& battle, const Piece& piece);
Text whyNotTarget(const Battle& battle, const Piece& piece, const Piece& target);
// The attack as the battle fills it in, and the options that follow from the battle.
Clash clashIn(const Battle& battle, const Piece& piece, const Piece& target);
QJsonObject knownOptions(const Battle& battle, const Piece& piece, const Piece& target);
// Gives the pick in the Fight phase to whoever has it.
void settleFightOrder(Battle& battle);

// attacks.cpp
void applyAttack(Battle& battle, const Reader& entry, Referee& referee);
void applyDone(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> attackPrompts(const Battle& battle);
QList<Field> casualtyFields();

// charge.cpp
Text whyNotCharge(const Battle& battle, const Piece& piece);
Text chargeChances(const Edition& edition);
void engage(Piece& piece, Piece& enemy);
void applyCharge(Battle& battle, const Reader& entry, Referee& referee);
void applyEngage(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> chargePrompts(const Battle& battle);

// stratagems.cpp
QList<Stratagem> coreStratagems(const Edition& edition);
Text whyNotUse(const Battle& battle, Seat player, int index, const Piece* target);
Stratagem readOwnStratagem(const Reader& fields, Seat owner);
void applyStratagem(Battle& battle, const Reader& entry, Referee& referee);
void applyDefine(Battle& battle, const Reader& entry, Referee& referee);
void applyExtraCommandPoint(Battle& battle, const Reader& entry, Referee& referee);
Prompt stratagemPrompt(const Battle& battle, Seat player);

// reminders.cpp
void applyRemind(Battle& battle, const Reader& entry, Referee& referee);
// The abilities and pinned notes of one unit that belong to this phase.
Texts remindersFor(const Battle& battle, const Piece& piece);
Text phaseReminders(const Battle& battle);

// objectives.cpp
std::optional<Seat> holderOf(const Battle& battle, int marker);
void applyInRange(Battle& battle, const Reader& entry, Referee& referee);
void applyControl(Battle& battle, const Reader& entry, Referee& referee);
Field markerField(const Battle& battle);
Prompt objectivesPrompt(const Battle& battle);

// score.cpp
// What the active player scores for markers if this phase ends now.
int pointsDue(const Battle& battle);
void scoreMarkers(Battle& battle, Referee& referee);
void applyScore(Battle& battle, const Reader& entry, Referee& referee);
void applyConcede(Battle& battle, const Reader& entry, Referee& referee);
void endIfTabled(Battle& battle, Referee& referee);
Prompt scorePrompt(const Battle& battle);
Standings battleStandings(const Battle& battle);

// clock.cpp
void runClock(Battle& battle, const Reader& entry);
void applyClock(Battle& battle, const Reader& entry, Referee& referee);
// In milliseconds, at the time given. Below 0 once it has run out.
qint64 timeLeft(const Battle& battle, Seat player, qint64 now);

// adjust.cpp
void applyAdjust(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> battleForms(const Battle& battle);
Field battlePhaseField(Phase initial);

} // namespace tableside::warhammer
