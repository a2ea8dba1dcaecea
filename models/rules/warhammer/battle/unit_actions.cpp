#include "rules/warhammer/battle/unit_actions.h"

namespace tableside::warhammer {
namespace {

bool isTimeToAttack(const Battle& battle, const Piece& piece)
{
    return piece.is(Status::Overwatching) || battle.phase == Phase::Shooting || battle.phase == Phase::Fight;
}

UnitActions moveActions(const Battle& battle, const Piece& piece)
{
    UnitActions actions;
    for (size_t move = 0; move < moveIds.size(); ++move) {
        if (whyNotMove(battle, piece, Move(move)).isEmpty())
            actions << UnitAction{nameOf(Move(move)), describeMove(battle, piece, Move(move)),
                                  entryFor(piece, "move", {{"move", moveIds[move]}})};
    }
    if (!whyNotMove(battle, piece, Move::FallBack).isEmpty() || piece.is(Status::Shocked) ||
        escapesFreely(battle, piece))
        return actions;
    const int models = piece.squad.models();
    UnitAction through{Text::tr("Fall Back through them"), Text::tr("Desperate Escape"),
                       entryFor(piece, "move", {{"move", "fall-back"}, {"crossing", models}})};
    if (models > 1 && !battle.edition.escapeTestsAll)
        through.count = Field::number("crossing", Text::tr("Models crossing enemies"), 1, models, models);
    return actions << through;
}

UnitActions deployActions(const Piece& piece)
{
    const bool isAway = !piece.isOnTable();
    UnitActions actions{{isAway ? Text::tr("On the table") : Text::tr("Into reserve"),
                         {},
                         entryFor(piece, "reserve", {{"value", !isAway}})}};
    if (const QList<int>& units = piece.squad.units(); units.size() > 1)
        actions << UnitAction{Text::tr("Detach"), piece.squad.unit(units.back()).name, entryFor(piece, "detach")};
    return actions;
}

// The rest are under the player's CP.
bool isWorthShowing(const Battle& battle, const Piece& piece, const Stratagem& stratagem)
{
    const bool mayHaveRolled =
        battle.phase > Phase::Movement || piece.is(Status::Advanced) || piece.is(Status::FellBack);
    return stratagem.whyNotOn || stratagem.owner || mayHaveRolled;
}

UnitActions stratagemActions(const Battle& battle, const Piece& piece)
{
    UnitActions actions;
    for (int index = 0; index < battle.stratagems.size(); ++index) {
        const Stratagem& stratagem = battle.stratagems[index];
        if (!isAtHand(stratagem, piece.owner) || !isWorthShowing(battle, piece, stratagem) ||
            !whyNotUse(battle, piece.owner, index, &piece).isEmpty())
            continue;
        actions << UnitAction{
            stratagem.name, Text::tr("%1 CP").with(stratagem.cost),
            entryFor(piece, "stratagem", {{"player", battle.name(piece.owner)}, {"name", stratagem.id}})};
    }
    return actions;
}

// Alike models differ by what they carry: the rarest weapon, and a gun before a blade.
Text ownWeaponOf(const Squad& squad, const Squad::Line& line)
{
    const QStringList& weapons = line.loadout.weapons;
    const auto rarest = std::ranges::min_element(weapons, {}, [&](const QString& weapon) {
        const auto carries = [&](const Squad::Line& other) { return other.loadout.weapons.contains(weapon); };
        const auto isMelee = [&](const Squad::Gear& gear) { return gear.sheet.name == weapon && gear.sheet.isMelee; };
        return std::pair(std::ranges::count_if(squad.lines(), carries), std::ranges::any_of(squad.gear(), isMelee));
    });
    return rarest == weapons.end() ? Text() : Text(*rarest);
}

UnitActions exchangeActions(const Piece& piece)
{
    UnitActions actions;
    for (const int index : piece.squad.allocationOrder()) {
        const Squad::Line& line = piece.squad.lines()[index];
        if (lossReplacedBy(piece, index) >= 0)
            actions << UnitAction{Text::tr("Lose instead: %1").with(line.profile.name), ownWeaponOf(piece.squad, line),
                                  entryFor(piece, "instead", {{"line", index + 1}})};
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
                              entryFor(piece, "embark", {{"transport", other.id}}),
                              {},
                              true};
    if (isDeploying && mayLead(piece) && !other.squad.hasKeyword("Transport"))
        actions << UnitAction{Text::tr("%1 leads it").with(piece.id),
                              {},
                              entryFor(piece, "attach", {{"to", other.id}}),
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
        return owes(battle, piece, Duty::Kind::BattleShock);
    return battle.phase >= Phase::Movement && battle.phase != Phase::Finished && whyNotAct(battle, piece).isEmpty();
}

const Piece* unitInHand(const Battle& battle)
{
    const auto found = std::ranges::find_if(battle.pieces, [&](const Piece& piece) {
        using enum Status;
        const bool hasBegun = !piece.fired.isEmpty() || piece.is(Overwatching) || piece.is(Intervening) ||
                              piece.is(Ingressing) || piece.is(Countering) || piece.is(Challenging);
        return hasBegun && isReady(battle, piece);
    });
    return found == battle.pieces.end() ? nullptr : &*found;
}

UnitActions unitActions(const Battle& battle, const Piece& piece)
{
    if (!piece.isAlive() || battle.phase == Phase::Finished)
        return {};
    if (battle.phase == Phase::Deploy)
        return deployActions(piece);
    UnitActions actions = moveActions(battle, piece);
    if (owes(battle, piece, Duty::Kind::BattleShock))
        actions << UnitAction{Text::tr("Passed"), {}, entryFor(piece, "test", {{"passed", true}}), {}, true}
                << UnitAction{Text::tr("Failed"), Text::tr("Battle-shocked"),
                              entryFor(piece, "test", {{"passed", false}})};
    if (isTimeToAttack(battle, piece) && whyNotAttack(battle, piece).isEmpty())
        actions << UnitAction{Text::tr("Done"), Text::tr("no more attacks"), entryFor(piece, "done")};
    return actions + stratagemActions(battle, piece);
}

UnitActions upkeepActions(const Battle& battle, const Piece& piece)
{
    const Squad& squad = piece.squad;
    UnitActions actions = exchangeActions(piece);
    if (squad.woundsLeft() < squad.startingWounds())
        actions << UnitAction{Text::tr("Regain a wound"), {}, entryFor(piece, "wounds", {{"count", -1}})};
    if (!piece.isAlive())
        return actions;
    actions << UnitAction{Text::tr("Mortal wounds…"),
                          {},
                          {{"type", "mortal"}, {"target", piece.id}},
                          Field::number("count", Text::tr("Mortal wounds"), 1, 24, 1)};
    for (int index = 0; index < squad.lines().size(); ++index) {
        const Squad::Line& line = squad.lines()[index];
        if (line.alive == 0)
            continue;
        const int left = line.wounds - line.woundsLost;
        actions << UnitAction{Text::tr("Remove: %1").with(line.profile.name), ownWeaponOf(squad, line),
                              entryFor(piece, "wounds", {{"count", left}, {"line", index + 1}})};
        if (line.isLeader && left > 1)
            actions << UnitAction{Text::tr("Wound: %1").with(line.profile.name),
                                  {},
                                  entryFor(piece, "wounds", {{"count", 1}, {"line", index + 1}})};
    }
    for (const int marker : squad.models() > 1 ? piece.inRange.keys() : QList<int>())
        actions << UnitAction{Text::tr("Models on marker %1…").with(marker + 1),
                              std::min(piece.inRange[marker], squad.models()),
                              entryFor(piece, "inRange", {{"marker", marker + 1}}),
                              Field::number("models", Text::tr("Models in range"), 0, squad.models(), 0)};
    for (const QString& enemy : piece.engagedWith)
        actions << UnitAction{Text::tr("Not engaged"), Text::tr("with %1").with(battle.find(enemy)->name()),
                              entryFor(piece, "engage", {{"target", enemy}, {"value", false}})};
    if (piece.is(Status::Shocked))
        actions << UnitAction{Text::tr("End Battle-shock"),
                              {},
                              {{"type", "adjust"}, {"target", piece.id}, {"field", "shocked"}, {"value", false}}};
    else
        actions << UnitAction{Text::tr("Fail a Battle-shock test"), {}, entryFor(piece, "test", {{"passed", false}})};
    if (piece.isOnTable())
        actions << UnitAction{Text::tr("Into reserve"), {}, entryFor(piece, "reserve")};
    return actions;
}

QJsonObject markerEntry(const Piece& piece, int marker)
{
    QJsonObject entry = entryFor(piece, "inRange", {{"marker", marker + 1}});
    entry["models"] = piece.inRange.contains(marker) ? 0 : piece.squad.models();
    return entry;
}

UnitActions pairActions(const Battle& battle, const Piece& piece, const Piece& other)
{
    if (!piece.isAlive() || !other.isAlive() || piece.id == other.id)
        return {};
    if (piece.owner == other.owner)
        return friendlyActions(battle, piece, other);
    if (meansCharge(battle, piece, other))
        return {
            {Text::tr("Charge made"), {}, entryFor(piece, "charge", {{"target", other.id}, {"made", true}}), {}, true},
            {Text::tr("Charge failed"), {}, entryFor(piece, "charge", {{"target", other.id}, {"made", false}})}};
    if (battle.phase == Phase::Deploy || !piece.isOnTable() || !other.isOnTable())
        return {};
    const bool isEngaged = piece.engagedWith.contains(other.id);
    return {{isEngaged ? Text::tr("Not engaged") : Text::tr("Engaged"), Text::tr("with %1").with(piece.name()),
             entryFor(piece, "engage", {{"target", other.id}, {"value", !isEngaged}})}};
}

bool meansAttack(const Battle& battle, const Piece& piece, const Piece& other)
{
    const bool isItsTime = battle.phase == Phase::Fight || piece.is(Status::Overwatching) ||
                           (battle.phase == Phase::Shooting && piece.owner == battle.active);
    return isItsTime && piece.owner != other.owner && piece.isAlive() && other.isAlive();
}

bool meansCharge(const Battle& battle, const Piece& piece, const Piece& other)
{
    return battle.phase == Phase::Charge && (piece.owner == battle.active || piece.is(Status::Intervening)) &&
           !piece.is(Status::Charged) && piece.owner != other.owner && piece.isAlive() && other.isAlive();
}

Text whyNotGoFor(const Battle& battle, const Piece& piece, const Piece& other)
{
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
    return (meansAttack(battle, piece, other) || meansCharge(battle, piece, other)) &&
           whyNotGoFor(battle, piece, other).isEmpty() &&
           (battle.phase != Phase::Fight || !piece.isEngaged() || piece.engagedWith.contains(other.id));
}

} // namespace tableside::warhammer
