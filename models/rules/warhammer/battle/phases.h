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
// The name by which a unit of the list stands alone, given to it if it has none yet.
QString idOf(Battle& battle, Seat owner, int unit);

// turns.cpp
void beginPhase(Battle& battle, Phase phase, Referee& referee);
void applyNext(Battle& battle, const Reader& entry, Referee& referee);
Choice nextChoice(const Battle& battle);
Text whyNotNow(const Battle& battle, const Piece& piece, Phase phase);
Text whyNotOnTable(const Piece& piece);

// entries.cpp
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
void applyDetach(Battle& battle, const Reader& entry, Referee& referee);
bool mayLead(const Piece& piece);
void checkReserveLimits(const Battle& battle, Seat owner, Referee& referee);
void applyReserve(Battle& battle, const Reader& entry, Referee& referee);
void applyFirst(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> deployPrompts(const Battle& battle);

// losses.cpp
bool isBelowHalf(const Piece& piece, const Edition& edition, bool orAtHalf = false);
// Call after a squad has lost or regained wounds; `before` is how it was.
void settleLosses(Battle& battle, Piece& piece, const Squad& before, Referee& referee);
void wipeOut(Battle& battle, Piece& piece, Referee& referee);
void disengage(Battle& battle, Piece& piece);
void applyWounds(Battle& battle, const Reader& entry, Referee& referee);
// Which of the unit's last losses a model of this line could take the place of, or −1.
int lossReplacedBy(const Piece& piece, int line);
void applyInstead(Battle& battle, const Reader& entry, Referee& referee);
void updateStrength(Battle& battle, Referee& referee);

// mortal_wounds.cpp
// With Feel No Pain the roll is owed first. `source` is the unit that deals them, if any.
void sufferMortalWounds(Battle& battle, Piece& piece, int wounds, Referee& referee, const QString& source = {});
// `bearers` are the lines that carry the weapons; none means any.
void sufferHazards(Battle& battle, Piece& piece, const QList<int>& bearers, int failed, Referee& referee);
int feelNoPainFor(const Piece& piece, const Duty& duty);
void failFeelNoPain(Battle& battle, Piece& piece, const Duty& duty, int failed, Referee& referee);
void applyMortal(Battle& battle, const Reader& entry, Referee& referee);
void applyDemise(Battle& battle, const Reader& entry, Referee& referee);
Prompt strikePrompt(const Battle& battle, const Piece& piece, const Duty& duty);
Prompt demisePrompt(const Battle& battle, const Piece& piece, const Duty& duty);

// duties.cpp
void oweBattleShockTests(Battle& battle);
void applyTest(Battle& battle, const Reader& entry, Referee& referee);
void applyRoll(Battle& battle, const Reader& entry, Referee& referee);
Prompt dutyPrompt(const Battle& battle);
bool owes(const Battle& battle, const Piece& piece, Duty::Kind kind);
std::optional<Duty> takeDuty(Battle& battle, const Piece& piece, std::initializer_list<Duty::Kind> kinds);

// movement.cpp
enum class Move { Stationary, Normal, Advance, FallBack, Arrive, Disembark, Emergency };
inline constexpr std::array moveIds{"stationary", "normal", "advance", "fall-back", "arrive", "disembark", "emergency"};
Text nameOf(Move move);
Text whyNotMove(const Battle& battle, const Piece& piece, Move move);
Text describeMove(const Battle& battle, const Piece& piece, Move move);
Text coherencyOf(const Battle& battle, const Piece& piece);
void applyMove(Battle& battle, const Reader& entry, Referee& referee);
// An engaged unit that did not Fall Back can only have stayed.
void endMovement(Battle& battle);
bool hasMoved(const Piece& piece);
bool escapesFreely(const Battle& battle, const Piece& piece);
// Whether a unit in reserve is lost if it is still there when this round ends.
bool isLastChance(const Battle& battle, const Piece& piece);
Text whyNotArrive(const Battle& battle, const Piece& piece);
Field moveField();
QList<Prompt> movementPrompts(const Battle& battle);

// transports.cpp
Text whyNotEmbark(const Battle& battle, const Piece& piece, const Piece& transport);
// How full it would be with the unit aboard, if its list says what it holds.
Text placesTaken(const Battle& battle, const Piece& piece, const Piece& transport);
Text whyNotDisembark(const Battle& battle, const Piece& piece);
void applyEmbark(Battle& battle, const Reader& entry, Referee& referee);
void disembark(Battle& battle, Piece& piece);
void bailOut(Battle& battle, Piece& piece);

// eligibility.cpp
bool canFight(const Piece& piece);
// Why it has nothing to fire, whatever the phase.
Text whyNoGun(const Battle& battle, const Piece& piece);
bool hasWeaponLeft(const Battle& battle, const Piece& piece);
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
// With several targets, Hazardous is tested once, after the last.
bool holdsHazards(const Piece& piece, const Reader& entry);
void applyAttack(Battle& battle, const Reader& entry, Referee& referee);
void applyDone(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> attackPrompts(const Battle& battle);
// None if a list lacks the statistics for it.
std::optional<Clash::Prepared> preparedAttack(const Battle& battle, const Piece& piece, const Piece& target,
                                              const QJsonObject& options);

// casualties.cpp
void takeCasualties(Squad& squad, const Reader& entry, const std::optional<Clash::Prepared>& prepared);
QList<Field> casualtyFields();
// The next number that an attack rolled by hand needs; none once the entry is whole.
std::optional<Field> nextCasualtyField(const Battle& battle, const QJsonObject& entry);
// An attack entry with the wounds lost by each group, as plain casualties wherever those say the same.
QJsonObject withLosses(const Battle& battle, const QJsonObject& entry, const QJsonArray& losses);

// charge.cpp
Text whyNotCharge(const Battle& battle, const Piece& piece);
struct ChargeChance {
    int gap = 0; // up to so many inches
    int need = 0;
    double chance = 0;
    double withReroll = 0;
};
QList<ChargeChance> chargeChances(const Edition& edition);
void engage(Piece& piece, Piece& enemy);
void applyCharge(Battle& battle, const Reader& entry, Referee& referee);
void applyEngage(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> chargePrompts(const Battle& battle);

// core_stratagems.cpp
QList<Stratagem> coreStratagems(const Edition& edition, const Mission& mission);

// stratagems.cpp
// Whether the player has it at all.
bool isAtHand(const Stratagem& stratagem, Seat player);
Text whyNotUse(const Battle& battle, Seat player, int index, const Piece* target);
void applyStratagem(Battle& battle, const Reader& entry, Referee& referee);
void applyAim(Battle& battle, const Reader& entry, Referee& referee);
void applyExtraCommandPoint(Battle& battle, const Reader& entry, Referee& referee);
Prompt stratagemPrompt(const Battle& battle, Seat player);
Prompt aimPrompt(const Battle& battle, const Duty& duty);

// own_stratagems.cpp
void recallStratagems(Battle& battle, const Value& remembered);
void applyDefine(Battle& battle, const Reader& entry, Referee& referee);
QJsonObject battleLore(const Battle& battle);

// reminders.cpp
QList<Cue> cuesOf(const Unit& unit);
void applyRemind(Battle& battle, const Reader& entry, Referee& referee);
// The abilities and pinned notes of one unit that belong to this phase.
Texts remindersFor(const Battle& battle, const Piece& piece);
// Those of both armies: by name on one line, and in full.
Text phaseReminders(const Battle& battle);
Texts phaseRemindersInFull(const Battle& battle);

// objectives.cpp
std::optional<Seat> holderOf(const Battle& battle, int marker);
void applyInRange(Battle& battle, const Reader& entry, Referee& referee);
void applyControl(Battle& battle, const Reader& entry, Referee& referee);
// Passes a marker on: from nobody to the active player, to the other, and back to nobody.
QJsonObject passMarker(const Battle& battle, int marker);
Field markerField(const Battle& battle);
Prompt objectivesPrompt(const Battle& battle);

// score.cpp
// What the active player scores for markers if this phase ends now.
int pointsDue(const Battle& battle);
void scoreMarkers(Battle& battle, Referee& referee);
void applyScore(Battle& battle, const Reader& entry, Referee& referee);
void applyConcede(Battle& battle, const Reader& entry, Referee& referee);
void endIfTabled(Battle& battle, Referee& referee);
// What the players must score by hand before this phase ends.
Text scoreReminder(const Battle& battle);
// Each player's points by round.
Statement scorePad(const Battle& battle);
Prompt scorePrompt(const Battle& battle);
Standings battleStandings(const Battle& battle);

// clock.cpp
void runClock(Battle& battle, const Reader& entry);
void startClock(Battle& battle, std::optional<Seat> player, const Reader& entry);
void applyClock(Battle& battle, const Reader& entry, Referee& referee);
// In milliseconds, at the time given. Below 0 once it has run out.
qint64 timeLeft(const Battle& battle, Seat player, qint64 now);

// adjust.cpp
void applyAdjust(Battle& battle, const Reader& entry, Referee& referee);
QList<Prompt> battleForms(const Battle& battle);
Field battlePhaseField(Phase initial);

} // namespace tableside::warhammer
