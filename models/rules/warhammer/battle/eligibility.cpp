#include "rules/warhammer/battle/eligibility.h"

#include "rules/warhammer/battle/battle_rules.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

// A weapon whose list has no numbers for it can still be rolled by hand.
bool isUsable(const CarriedWeapon& carried)
{
    return carried.barred.isEmpty() || !carried.weapon;
}

bool isCountering(const Piece& piece)
{
    return piece.is(Status::Countering) && canFight(piece);
}

bool hasPick(const Battle& battle, Seat player, bool amongFightsFirst)
{
    return std::ranges::any_of(battle.pieces, [&](const Piece& piece) {
        return piece.owner == player && canFight(piece) && (!amongFightsFirst || piece.is(Status::FightsFirst));
    });
}

// An engaged Monster or Vehicle shoots freely only in its own Shooting phase.
bool shootsWhileEngaged(const Battle& battle, const Piece& piece)
{
    return piece.squad.isMonsterOrVehicle() && battle.phase == Phase::Shooting;
}

Text whyNotFire(const Battle& battle, const Piece& piece, const CarriedWeapon& carried, const Piece* target)
{
    const Abilities& abilities = carried.abilities;
    if (piece.is(Status::Advanced) && !abilities.assault)
        return Text::tr("After an Advance only Assault weapons shoot.");
    if (piece.isEngaged() && !abilities.pistol && !shootsWhileEngaged(battle, piece))
        return Text::tr("An engaged unit shoots only Pistols.");
    if (target && abilities.blast > 0 && target->isEngaged())
        return Text::tr("Blast cannot target a unit that is engaged with your army.");
    return {};
}

// Lists the passengers' weapons for a Firing Deck. They fire only if the player picks them.
CarriedWeapons deckWeapons(const Battle& battle, const Piece& transport)
{
    const Ability* deck = transport.squad.firstUnit().ability("Firing Deck");
    const int places = deck ? plainNumber(deck->name.section(u' ', -1)).value_or(0) - transport.deckShots : 0;
    CarriedWeapons available;
    for (const Piece* passenger : places > 0 ? battle.passengersOf(transport) : QList<const Piece*>()) {
        const bool hasShot = passenger->is(Status::Shot) && !passenger->is(Status::OnDeck);
        for (CarriedWeapon carried : hasShot ? CarriedWeapons() : carriedWeapons(passenger->squad, false)) {
            carried.key += " (" + passenger->id + u')';
            carried.count = std::min(carried.count, places + transport.fired.value(carried.key));
            carried.eachOnLine.clear();
            carried.passenger = passenger->id;
            carried.deckPlaces = places;
            if (!carried.abilities.oneShot)
                available << carried;
        }
    }
    return available;
}

// Whether a model that uses one cannot use the other.
bool areRivals(const Piece& piece, const CarriedWeapon& one, const CarriedWeapon& other)
{
    if (one.sheet.isMelee)
        return !one.abilities.extraAttacks && !other.abilities.extraAttacks;
    return one.abilities.pistol != other.abilities.pistol && !piece.squad.isMonsterOrVehicle();
}

// How many of a weapon are in the hands of models that must have used a rival to it at an earlier target.
int tiedUp(const Piece& piece, const CarriedWeapons& available, const CarriedWeapon& carried)
{
    int count = 0;
    for (const auto [line, each] : carried.eachOnLine.asKeyValueRange()) {
        const int alive = piece.squad.lines()[line].alive;
        int busy = 0;
        for (const CarriedWeapon& rival : available) {
            if (const int rivalEach = rival.eachOnLine.value(line); rivalEach > 0 && areRivals(piece, carried, rival))
                busy = std::max(busy, alive - (rival.count - piece.fired.value(rival.key)) / rivalEach);
        }
        count += std::min(busy, alive) * each;
    }
    return count;
}

CarriedWeapons carriedNow(const Battle& battle, const Piece& piece, const Piece* target)
{
    const bool isMelee = battle.phase == Phase::Fight;
    const CarriedWeapons all =
        carriedWeapons(piece.squad, isMelee) + (isMelee ? CarriedWeapons() : deckWeapons(battle, piece));
    CarriedWeapons available = all;
    for (CarriedWeapon& carried : available) {
        const bool isSpent = piece.spent.value(carried.key) >= carried.count;
        const int left = carried.count - std::max({piece.fired.value(carried.key), piece.spent.value(carried.key),
                                                   piece.fired.isEmpty() ? 0 : tiedUp(piece, all, carried)});
        if (left > 0)
            carried.count = left;
        if (!carried.barred.isEmpty())
            continue;
        if (left <= 0)
            carried.barred =
                isSpent ? Text::tr("One Shot: it has been fired.") : Text::tr("Its bearers have attacked this phase.");
        else if (!isMelee)
            carried.barred = whyNotFire(battle, piece, carried, target);
    }
    return available;
}

// Every unit is asked after every entry, so this answers the usual case without making a list of weapons.
bool plainlyHasGun(const Piece& piece)
{
    if (piece.is(Status::Advanced) || piece.isEngaged() || !piece.fired.isEmpty() || !piece.spent.isEmpty())
        return false;
    return std::ranges::any_of(piece.squad.weapons(), [&](const Squad::ListedWeapon& listed) {
        return !listed.sheet.isMelee && std::ranges::any_of(piece.squad.lines(), [&](const Squad::Line& line) {
            return line.alive > 0 && line.unit == listed.unit && line.loadout.weapons.contains(listed.sheet.name);
        });
    });
}

Text whyNotShoot(const Battle& battle, const Piece& piece)
{
    if (Text why = whyNotNow(battle, piece, Phase::Shooting); !why.isEmpty() && !piece.is(Status::Overwatching))
        return why;
    if (!piece.isOnTable())
        return whyNotOnTable(piece);
    if (piece.is(Status::Shot))
        return Text::tr("%1 has already shot.").with(piece.name());
    return piece.is(Status::FellBack) ? Text::tr("A unit that Fell Back cannot shoot.") : whyNoGun(battle, piece);
}

Text whyNotFight(const Battle& battle, const Piece& piece)
{
    if (Text why = whyNotNow(battle, piece, Phase::Fight); !why.isEmpty())
        return why;
    if (!canFight(piece))
        return (piece.is(Status::Fought) ? Text::tr("%1 has already fought.")
                                         : Text::tr("%1 is not engaged, and did not charge."))
            .with(piece.id);
    if (!piece.fired.isEmpty() || piece.is(Status::Countering))
        return {};
    if (const Piece* next = firstWhere(battle.pieces, isCountering))
        return Text::tr("%1 fights next.").with(next->name());
    if (battle.isFightsFirst && !piece.is(Status::FightsFirst))
        return Text::tr("Units with Fights First go before %1.").with(piece.id);
    return piece.owner == battle.picker ? Text() : Text::tr("It is %1’s pick.").with(battle.name(battle.picker));
}

} // namespace

bool canFight(const Piece& piece)
{
    return piece.isOnTable() && !piece.is(Status::Fought) &&
           (piece.isEngaged() || piece.isAny(Status::Charged, Status::MayFight));
}

Text whyNoGun(const Battle& battle, const Piece& piece)
{
    // A list with no statistics cannot say which weapons the unit has.
    if (plainlyHasGun(piece) || piece.squad.weapons().isEmpty())
        return {};
    const CarriedWeapons available = carriedNow(battle, piece, nullptr);
    if (available.isEmpty())
        return Text::tr("%1 has no ranged weapon.").with(piece.name());
    const bool hasOne = std::ranges::any_of(available, isUsable);
    return hasOne ? Text() : available.front().barred;
}

bool hasWeaponLeft(const Battle& battle, const Piece& piece)
{
    return piece.squad.weapons().isEmpty() || std::ranges::any_of(carriedNow(battle, piece, nullptr), isUsable);
}

Text whyNotAttack(const Battle& battle, const Piece& piece)
{
    return battle.phase == Phase::Fight ? whyNotFight(battle, piece) : whyNotShoot(battle, piece);
}

int attackersLeft(const Battle& battle)
{
    return int(std::ranges::count_if(battle.pieces,
                                     [&](const Piece& piece) { return whyNotAttack(battle, piece).isEmpty(); }));
}

Text whyNotTarget(const Battle& battle, const Piece& piece, const Piece& target)
{
    if (!target.isOnTable())
        return whyNotOnTable(target);
    // A pile-in can reach a unit that was not engaged before, and a charger is shot before it arrives.
    if (battle.phase == Phase::Fight || piece.is(Status::Overwatching) || piece.engagedWith.contains(target.id))
        return {};
    if (piece.isEngaged() && !shootsWhileEngaged(battle, piece))
        return Text::tr("Pistols shoot only at a unit that their own is engaged with.");
    if (target.isEngaged() && !target.squad.isMonsterOrVehicle())
        return Text::tr("%1 is engaged, so it cannot be shot.").with(target.id);
    return {};
}

Matchup matchupIn(const Battle& battle, const Piece& piece, const Piece& target)
{
    Matchup matchup{battle.edition, fighterIn(battle, piece, &target), fighterIn(battle, target, &piece),
                    battle.phase == Phase::Fight, carriedNow(battle, piece, &target)};
    // A unit with nothing to use is attacking by the players' leave, which then goes for its weapons too.
    if (std::ranges::none_of(matchup.available, isUsable) && !whyNotAttack(battle, piece).isEmpty()) {
        for (CarriedWeapon& carried : matchup.available) {
            if (carried.weapon && !piece.spent.contains(carried.key))
                carried.barred = {};
        }
    }
    return matchup;
}

QJsonObject knownOptions(const Battle& battle, const Piece& piece)
{
    const bool isSteady = !battle.edition.heavyAllowsShortMove || !piece.isEngaged();
    return {{"stationary", piece.is(Status::Stationary) && isSteady},
            {"charged", piece.is(Status::Charged)},
            {"overwatch", piece.is(Status::Overwatching)}};
}

void settleFightOrder(Battle& battle)
{
    if (battle.phase != Phase::Fight)
        return;
    if (battle.isFightsFirst && !hasPick(battle, 0, true) && !hasPick(battle, 1, true)) {
        battle.isFightsFirst = false;
        if (!battle.edition.activePicksFirst)
            battle.picker = opponentOf(battle.active);
    }
    if (const Piece* next = firstWhere(std::as_const(battle.pieces), isCountering))
        battle.picker = next->owner;
    else if (!hasPick(battle, battle.picker, battle.isFightsFirst) &&
             hasPick(battle, opponentOf(battle.picker), battle.isFightsFirst))
        battle.picker = opponentOf(battle.picker);
}

} // namespace tableside::warhammer
