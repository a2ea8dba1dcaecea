#include "rules/warhammer/battle/unit_actions.h"

#include "rules/warhammer/battle/adjust.h"
#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/declaration_prompts.h"
#include "rules/warhammer/battle/deploy.h"
#include "rules/warhammer/battle/depth.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/mortal_wounds.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/pending_rolls.h"
#include "rules/warhammer/battle/stratagems.h"
#include "rules/warhammer/battle/transports.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

bool isTimeToAttack(const Battle& battle, const Piece& piece)
{
    return tracksActions(battle) &&
           (piece.is(Status::Overwatching) || battle.phase == Phase::Shooting || battle.phase == Phase::Fight);
}

UnitActions moveActions(const Battle& battle, const Piece& piece)
{
    UnitActions actions;
    for (size_t move = 0; move < moveIds.size(); ++move) {
        if (whyNotMove(battle, piece, Move(move)).isEmpty())
            actions << UnitAction{nameOf(Move(move)), describeMove(battle, piece, Move(move)),
                                  entryOf(MoveUnits{battle, {}, piece.id, Move(move)})};
    }
    if (!whyNotMove(battle, piece, Move::FallBack).isEmpty() || piece.is(Status::Shocked) ||
        escapesFreely(battle, piece))
        return actions;
    const int models = piece.squad.models();
    UnitAction through{Text::tr("Fall Back through them"), Text::tr("Desperate Escape"),
                       entryOf(MoveUnits{battle, {}, piece.id, Move::FallBack, models})};
    if (models > 1 && !battle.edition.escapeTestsAll)
        through.count = fieldsOf(MoveUnits{battle}, &MoveUnits::crossing).front().limitTo(1, models);
    return actions << through;
}

UnitActions deployActions(const Battle& battle, const Piece& piece)
{
    const bool isAway = !piece.isOnTable();
    UnitActions actions{{isAway ? Text::tr("On the table") : Text::tr("Into reserve"),
                         {},
                         entryOf(Reserve{battle, piece.id, !isAway})}};
    if (const QList<int>& units = piece.squad.units(); units.size() > 1)
        actions << UnitAction{Text::tr("Detach"), piece.nameOfPart(units.back()), entryOf(Detach{battle, piece.id})};
    return actions;
}

// These stand in for the attacks that a lighter depth does not enter.
UnitActions lossActions(const Battle& battle, const Piece& piece)
{
    const int left = piece.squad.woundsLeft();
    return {{Text::tr("Lose wounds…"),
             {},
             entryOf(LoseWounds{battle, piece.id}),
             fieldsOf(LoseWounds{battle}, &LoseWounds::count).front().limitTo(1, left)},
            {Text::tr("Destroyed"), {}, entryOf(LoseWounds{battle, piece.id, left})}};
}

// A stratagem that is not shown on the unit is still offered in the player's CP prompt.
bool isWorthShowing(const Battle& battle, const Piece& piece, const Stratagem& stratagem)
{
    const bool mayHaveRolled = battle.phase > Phase::Movement || piece.isAny(Status::Advanced, Status::FellBack);
    return stratagem.whyNotOn || stratagem.owner || mayHaveRolled;
}

bool mayHelpTarget(const Battle& /*battle*/, const Piece& /*piece*/, const Stratagem& stratagem)
{
    return stratagem.owner || stratagem.grants == Status::GoneToGround || stratagem.grants == Status::Smoked;
}

UnitActions stratagemActions(const Battle& battle, const Piece& piece,
                             decltype(isWorthShowing) isWanted = isWorthShowing)
{
    UnitActions actions;
    for (int index = 0; index < battle.stratagems.size(); ++index) {
        const Stratagem& stratagem = battle.stratagems[index];
        if (!isAtHand(stratagem, piece.owner) || !isWanted(battle, piece, stratagem) ||
            !whyNotUse(battle, piece.owner, index, &piece).isEmpty())
            continue;
        actions << UnitAction{stratagem.name, Text::tr("%1 CP").with(stratagem.cost),
                              entryOf(UseStratagem{battle, piece.owner, index, {}, piece.id})};
    }
    return actions;
}

// Alike models differ by what they carry: the rarest weapon, a gun before a blade, and any wargear of their own.
Text ownWeaponOf(const Squad& squad, const Squad::Line& line)
{
    const QStringList& weapons = line.loadout.weapons;
    const auto rarest = std::ranges::min_element(weapons, {}, [&](const QString& weapon) {
        const auto carries = [&](const Squad::Line& other) { return other.loadout.weapons.contains(weapon); };
        const auto isMelee = [&](const Squad::ListedWeapon& listed) {
            return listed.sheet.name == weapon && listed.sheet.isMelee;
        };
        return std::pair(std::ranges::count_if(squad.lines(), carries), std::ranges::any_of(squad.weapons(), isMelee));
    });
    return Text::join({rarest == weapons.end() ? QString() : *rarest, line.loadout.abilities.join(", ")});
}

UnitActions exchangeActions(const Battle& battle, const Piece& piece)
{
    UnitActions actions;
    for (const int index : piece.squad.allocationOrder()) {
        const Squad::Line& line = piece.squad.lines()[index];
        if (lossReplacedBy(piece, index) >= 0)
            actions << UnitAction{Text::tr("Lose instead: %1").with(line.profile.name), ownWeaponOf(piece.squad, line),
                                  entryOf(LoseInstead{battle, piece.id, index + 1})};
    }
    return actions;
}

UnitActions friendlyActions(const Battle& battle, const Piece& piece, const Piece& other)
{
    UnitActions actions;
    const bool isDeploying = battle.phase == Phase::Deploy;
    const bool mayEmbark = isDeploying || (battle.phase == Phase::Movement && piece.owner == battle.active);
    if (mayEmbark && other.mayBe("Transport") && !piece.squad.isMonsterOrVehicle() && piece.transport.isEmpty())
        actions << UnitAction{Text::tr("%1 embarks").with(piece.name()),
                              placesTaken(battle, piece, other),
                              entryOf(Embark{battle, piece.id, other.id}),
                              {},
                              true};
    const bool mayTry = mayLead(piece) || (piece.squad.units().size() == 1 && piece.squad.hasKeyword("Character"));
    if (isDeploying && mayTry && !other.squad.hasKeyword("Transport"))
        actions << UnitAction{Text::tr("%1 joins it").with(piece.id),
                              {},
                              entryOf(Attach{battle, piece.id, other.id}),
                              {},
                              actions.isEmpty()};
    return actions;
}

} // namespace

Text whyNotAct(const Battle& battle, const Piece& piece)
{
    if (isTimeToAttack(battle, piece))
        return whyNotAttack(battle, piece);
    if (battle.phase == Phase::Charge)
        return whyNotCharge(battle, piece);
    const Move natural = piece.is(Status::Reserve)    ? Move::Arrive
                         : !piece.transport.isEmpty() ? Move::Disembark
                         : piece.isEngaged()          ? Move::FallBack
                                                      : Move::Normal;
    return battle.phase == Phase::Movement ? whyNotMove(battle, piece, natural) : Text();
}

bool isReady(const Battle& battle, const Piece& piece)
{
    if (battle.phase == Phase::Command)
        return owes(battle, piece, PendingRoll::Kind::BattleShock);
    return tracksActions(battle) && battle.phase >= Phase::Movement && battle.phase != Phase::Finished &&
           whyNotAct(battle, piece).isEmpty();
}

const Piece* unitInHand(const Battle& battle)
{
    if (explosionOf(battle))
        return nullptr;
    return firstWhere(battle.pieces, [&](const Piece& piece) {
        using enum Status;
        const bool hasBegun =
            !piece.fired.isEmpty() || piece.isAny(Overwatching, Intervening, Ingressing, Countering, Challenging);
        return hasBegun && isReady(battle, piece);
    });
}

std::optional<UnitAction> blastAction(const Battle& battle, const Piece& piece)
{
    if (!isInBlast(battle, piece))
        return std::nullopt;
    const PendingRoll& owed = *explosionOf(battle);
    const Field count = blastCount(battle, owed);
    return UnitAction{Text::tr("Deadly Demise"),
                      {},
                      entryOf(MortalWounds{battle, owed.unit, count.least, piece.id}),
                      count.least < count.most ? std::optional(count) : std::nullopt};
}

UnitActions unitActions(const Battle& battle, const Piece& piece)
{
    if (!piece.isAlive() || battle.phase == Phase::Finished)
        return {};
    const bool isDeploying = battle.phase == Phase::Deploy;
    UnitActions actions = isDeploying             ? deployActions(battle, piece)
                          : tracksActions(battle) ? moveActions(battle, piece)
                                                  : UnitActions();
    if (const std::optional<UnitAction> blast = blastAction(battle, piece))
        actions.prepend(*blast);
    if (!isDeploying && areLeadersFree(battle, piece))
        actions << UnitAction{Text::tr("Detach"), piece.nameOfPart(piece.squad.livingUnits().back()),
                              entryOf(Detach{battle, piece.id})};
    if (owes(battle, piece, PendingRoll::Kind::BattleShock))
        actions << UnitAction{Text::tr("Passed"), {}, entryOf(BattleShockTest{battle, piece.id, {}, true}), {}, true}
                << UnitAction{Text::tr("Failed"), Text::tr("Battle-shocked"),
                              entryOf(BattleShockTest{battle, piece.id, {}, false})};
    if (isTimeToAttack(battle, piece) && whyNotAttack(battle, piece).isEmpty())
        actions << UnitAction{Text::tr("Done"), Text::tr("no more attacks"), entryOf(EndAttacks{battle, piece.id})};
    if (!tracksActions(battle))
        return actions + lossActions(battle, piece);
    return actions + declareActions(battle, piece) + (isDeploying ? UnitActions() : stratagemActions(battle, piece));
}

UnitActions reactions(const Battle& battle, const Piece& target)
{
    return stratagemActions(battle, target, mayHelpTarget);
}

UnitActions upkeepActions(const Battle& battle, const Piece& piece)
{
    const Squad& squad = piece.squad;
    UnitActions actions = exchangeActions(battle, piece);
    if (healed(battle, squad, 1).woundsLeft() > squad.woundsLeft())
        actions << UnitAction{Text::tr("Regain a wound"), {}, entryOf(LoseWounds{battle, piece.id, -1})};
    if (!piece.isAlive())
        return actions;
    actions << UnitAction{Text::tr("Mortal wounds…"),
                          {},
                          entryOf(MortalWounds{battle, {}, 1, piece.id}),
                          fieldsOf(MortalWounds{battle}, &MortalWounds::count).front().limitTo(1, 24)};
    for (int index = 0; index < squad.lines().size(); ++index) {
        const Squad::Line& line = squad.lines()[index];
        const auto isAlike = [&](const Squad::Line& other) {
            return other.alive > 0 && other.unit == line.unit && other.profile.name == line.profile.name &&
                   other.loadout.weapons == line.loadout.weapons && other.loadout.abilities == line.loadout.abilities;
        };
        // A list can have the same model on several lines, and one button serves for them all.
        if (line.alive == 0 || std::ranges::any_of(squad.lines().first(index), isAlike))
            continue;
        const int left = line.woundsOnFirstModel();
        actions << UnitAction{Text::tr("Remove: %1").with(line.profile.name), ownWeaponOf(squad, line),
                              entryOf(LoseWounds{battle, piece.id, left, index + 1})};
        if (line.isLeader && left > 1)
            actions << UnitAction{
                Text::tr("Wound: %1").with(line.profile.name), {}, entryOf(LoseWounds{battle, piece.id, 1, index + 1})};
    }
    for (const int marker : squad.models() > 1 ? piece.inRange.keys() : QList<int>())
        actions << UnitAction{Text::tr("Models on marker %1…").with(marker + 1),
                              std::min(piece.inRange[marker], squad.models()),
                              entryOf(InRange{battle, piece.id, marker + 1}),
                              fieldsOf(InRange{battle}, &InRange::models).front().limitTo(0, squad.models())};
    for (const QString& enemy : piece.engagedWith)
        actions << UnitAction{Text::tr("Not engaged"), Text::tr("with %1").with(battle.find(enemy)->name()),
                              entryOf(Engage{battle, piece.id, enemy, false})};
    if (piece.is(Status::Shocked))
        actions << UnitAction{
            Text::tr("End Battle-shock"), {}, entryOf(AdjustMark{battle, piece.id, Status::Shocked, false})};
    else
        actions << UnitAction{
            Text::tr("Fail a Battle-shock test"), {}, entryOf(BattleShockTest{battle, piece.id, {}, false})};
    if (piece.isOnTable())
        actions << UnitAction{Text::tr("Into reserve"), {}, entryOf(Reserve{battle, piece.id})};
    return actions;
}

QJsonObject markerEntry(const Battle& battle, const Piece& piece, int marker)
{
    return entryOf(InRange{battle, piece.id, marker + 1, piece.inRange.contains(marker) ? 0 : piece.squad.models()});
}

UnitActions pairActions(const Battle& battle, const Piece& piece, const Piece& other)
{
    if (!tracksActions(battle) || !piece.isAlive() || !other.isAlive() || piece.id == other.id)
        return {};
    if (piece.owner == other.owner)
        return friendlyActions(battle, piece, other);
    if (meansCharge(battle, piece, other))
        return {{Text::tr("Charge made"), {}, entryOf(Charge{battle, piece.id, other.id, {}, 0, true}), {}, true},
                {Text::tr("Charge failed"), {}, entryOf(Charge{battle, piece.id, other.id, {}, 0, false})}};
    if (battle.phase == Phase::Deploy || !piece.isOnTable() || !other.isOnTable())
        return {};
    const bool isEngaged = piece.engagedWith.contains(other.id);
    return {{isEngaged ? Text::tr("Not engaged") : Text::tr("Engaged"), Text::tr("with %1").with(piece.name()),
             entryOf(Engage{battle, piece.id, other.id, !isEngaged})}};
}

bool meansAttack(const Battle& battle, const Piece& piece, const Piece& other)
{
    const bool isItsTime = battle.phase == Phase::Fight || piece.is(Status::Overwatching) ||
                           (battle.phase == Phase::Shooting && piece.owner == battle.active);
    return tracksActions(battle) && isItsTime && piece.owner != other.owner && piece.isAlive() && other.isAlive();
}

bool meansCharge(const Battle& battle, const Piece& piece, const Piece& other)
{
    return battle.phase == Phase::Charge && (piece.owner == battle.active || piece.is(Status::Intervening)) &&
           !piece.is(Status::Charged) && piece.owner != other.owner && piece.isAlive() && other.isAlive();
}

Text whyNotGoFor(const Battle& battle, const Piece& piece, const Piece& other)
{
    if (piece.owner == other.owner) {
        const UnitActions actions = friendlyActions(battle, piece, other);
        if (actions.isEmpty())
            return {};
        return actions.front().entry["type"] == "embark" ? whyNotEmbark(battle, piece, other)
                                                         : whyNotAttach(battle, piece, other);
    }
    if (meansAttack(battle, piece, other)) {
        const Text why = whyNotAttack(battle, piece);
        return why.isEmpty() ? whyNotTarget(battle, piece, other) : why;
    }
    if (!meansCharge(battle, piece, other))
        return {};
    return other.isOnTable() ? whyNotCharge(battle, piece) : whyNotOnTable(other);
}

bool isLikelyTarget(const Battle& battle, const Piece& piece, const Piece& other)
{
    if (piece.owner == other.owner)
        return battle.phase == Phase::Deploy && !pairActions(battle, piece, other).isEmpty() &&
               whyNotGoFor(battle, piece, other).isEmpty();
    return (meansAttack(battle, piece, other) || meansCharge(battle, piece, other)) &&
           whyNotGoFor(battle, piece, other).isEmpty() &&
           (battle.phase != Phase::Fight || !piece.isEngaged() || piece.engagedWith.contains(other.id));
}

} // namespace tableside::warhammer
