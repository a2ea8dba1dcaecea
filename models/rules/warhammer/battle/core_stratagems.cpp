#include "rules/warhammer/battle/core_stratagems.h"

#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/pending_rolls.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

bool anyEnemyIs(const Battle& battle, const Piece& piece, Status status)
{
    return std::ranges::any_of(battle.pieces,
                               [&](const Piece& other) { return other.owner != piece.owner && other.is(status); });
}

Text whyNotFree(const Piece& piece)
{
    return piece.isEngaged() ? Text::tr("%1 is engaged.").with(piece.name()) : whyNotOnTable(piece);
}

Text whyNotHide(const Battle& /*battle*/, const Piece& piece)
{
    return whyNotOnTable(piece);
}

Text whyNotBrave(const Battle& battle, const Piece& piece)
{
    return owes(battle, piece, PendingRoll::Kind::BattleShock)
               ? Text()
               : Text::tr("%1 has no Battle-shock test to take.").with(piece.name());
}

Text whyNotOverwatch(const Battle& battle, const Piece& piece)
{
    if (piece.isEngaged() || piece.squad.hasKeyword("Titanic"))
        return Text::tr("An engaged or Titanic unit cannot fire Overwatch.");
    return piece.isOnTable() ? whyNoGun(battle, piece) : whyNotOnTable(piece);
}

Text whyNotThrow(const Battle& /*battle*/, const Piece& piece)
{
    const bool isBusy = piece.isAny(Status::Advanced, Status::FellBack, Status::Shot) || !piece.fired.isEmpty();
    return isBusy ? Text::tr("%1 has Advanced, Fallen Back or shot.").with(piece.name()) : whyNotFree(piece);
}

Text whyNotRam(const Battle& /*battle*/, const Piece& piece)
{
    return piece.is(Status::Charged) ? whyNotOnTable(piece) : Text::tr("%1 has not made a charge.").with(piece.name());
}

Text whyNotStepIn(const Battle& /*battle*/, const Piece& piece)
{
    const bool isBarred = piece.squad.hasKeyword("Vehicle") && !piece.squad.hasKeyword("Walker");
    return isBarred ? Text::tr("Of Vehicles, only a Walker can intervene.") : whyNotFree(piece);
}

Text whyNotAnswerCharge(const Battle& battle, const Piece& piece)
{
    return anyEnemyIs(battle, piece, Status::Charged) ? whyNotStepIn(battle, piece) : Text::tr("No enemy has charged.");
}

Text whyNotInMelee(const Battle& /*battle*/, const Piece& piece)
{
    return canFight(piece) && piece.isEngaged() ? Text()
                                                : Text::tr("%1 is not engaged, or has fought.").with(piece.name());
}

Text whyNotChallenge(const Battle& battle, const Piece& piece)
{
    const auto isAttached = [&](const QString& enemy) { return battle.find(enemy)->squad.livingUnits().size() > 1; };
    return std::ranges::any_of(piece.engagedWith, isAttached)
               ? whyNotInMelee(battle, piece)
               : Text::tr("%1 is not engaged with a unit that has a leader.").with(piece.name());
}

Text whyNotCounter(const Battle& battle, const Piece& piece)
{
    return anyEnemyIs(battle, piece, Status::Fought) ? whyNotInMelee(battle, piece)
                                                     : Text::tr("No enemy has fought yet.");
}

QList<Stratagem> reactiveStratagems(bool isRevised)
{
    using enum Phase;
    return {{.id = "fire-overwatch",
             .name = Text::tr("Fire Overwatch"),
             .effect = isRevised ? Text::tr("end of enemy Movement; shoot within 24″, hitting on 6s")
                                 : Text::tr("enemy Movement or Charge; shoot within 24″, hitting on 6s"),
             .phases = isRevised ? QList{Movement} : QList{Movement, Charge},
             .turn = Turn::Enemy,
             .once = Stratagem::Once::Turn,
             .whyNotOn = whyNotOverwatch,
             .grants = Status::Overwatching},
            {.id = "rapid-ingress",
             .name = Text::tr("Rapid Ingress"),
             .effect = Text::tr("end of enemy Movement; a reserve unit arrives"),
             .phases = {Movement},
             .turn = Turn::Enemy,
             .whyNotOn = whyNotArrive,
             .grants = Status::Ingressing},
            {.id = "smokescreen",
             .name = Text::tr("Smokescreen"),
             .effect = isRevised ? Text::tr("start of enemy Shooting; a Smoke unit gets cover")
                                 : Text::tr("enemy Shooting; a Smoke unit gets cover and Stealth"),
             .phases = {Shooting},
             .turn = Turn::Enemy,
             .keywords = {"Smoke"},
             .whyNotOn = whyNotHide,
             .grants = Status::Smoked},
            {.id = "heroic-intervention",
             .name = Text::tr("Heroic Intervention"),
             .effect = isRevised ? Text::tr("end of enemy Charge; charge a charger within 12″")
                                 : Text::tr("after an enemy charge; charge that unit from within 6″"),
             .phases = {Charge},
             .turn = Turn::Enemy,
             .whyNotOn = isRevised ? whyNotStepIn : whyNotAnswerCharge,
             .grants = Status::Intervening,
             .effectForOneMore = isRevised ? Text::tr("any unit within 6″, with the roll capped at 6") : Text()},
            {.id = "epic-challenge",
             .name = Text::tr("Epic Challenge"),
             .effect = Text::tr("Fight; a Character’s attacks gain Precision"),
             .phases = {Fight},
             .keywords = {"Character"},
             .whyNotOn = isRevised ? whyNotInMelee : whyNotChallenge,
             .grants = Status::Challenging},
            {.id = "counter-offensive",
             .name = Text::tr("Counter-offensive"),
             .effect = Text::tr("Fight, after an enemy has fought; your unit goes next"),
             .cost = 2,
             .phases = {Fight},
             .whyNotOn = whyNotCounter,
             .grants = Status::Countering}};
}

QList<Stratagem> mortalWoundStratagems(bool isRevised)
{
    using enum Stratagem::Strike;
    return {{.id = isRevised ? "explosives" : "grenade",
             .name = isRevised ? Text::tr("Explosives") : Text::tr("Grenade"),
             .effect = Text::tr("your Shooting, within 8″; 6 dice, each 4+ a mortal wound"),
             .phases = {Phase::Shooting},
             .turn = Turn::Own,
             .keywords = isRevised ? QStringList{"Explosives", "Grenades"} : QStringList{"Grenades"},
             .whyNotOn = whyNotThrow,
             .strike = SixDice},
            {.id = isRevised ? "crushing-impact" : "tank-shock",
             .name = isRevised ? Text::tr("Crushing Impact") : Text::tr("Tank Shock"),
             .effect = isRevised
                           ? Text::tr("after your charge; T dice, each 5+ a mortal wound up to 6, each 1 hurts you")
                           : Text::tr("after your charge; T dice, each 5+ a mortal wound up to 6"),
             .phases = {Phase::Charge},
             .turn = Turn::Own,
             .keywords = isRevised ? QStringList{"Vehicle", "Monster"} : QStringList{"Vehicle"},
             .whyNotOn = whyNotRam,
             .strike = isRevised ? ToughnessWithBacklash : Toughness}};
}

} // namespace

QList<Stratagem> coreStratagems(const Edition& edition, const Mission& mission)
{
    using enum Phase;
    QList<Stratagem> all{{.id = "command-re-roll",
                          .name = Text::tr("Command Re-roll"),
                          .effect = Text::tr("re-roll one roll, but not Battle-shock")},
                         {.id = "insane-bravery",
                          .name = Text::tr("Insane Bravery"),
                          .effect = Text::tr("your Command phase, once a battle; a Battle-shock test passes"),
                          .phases = {Command},
                          .turn = Turn::Own,
                          .once = Stratagem::Once::Battle,
                          .whyNotOn = whyNotBrave}};
    all += reactiveStratagems(edition.hasRevisedStratagems) + mortalWoundStratagems(edition.hasRevisedStratagems);
    if (!edition.hasRevisedStratagems)
        all << Stratagem{.id = "go-to-ground",
                         .name = Text::tr("Go to Ground"),
                         .effect = Text::tr("enemy Shooting; Infantry get cover and a 6+ invulnerable save"),
                         .phases = {Shooting},
                         .turn = Turn::Enemy,
                         .keywords = {"Infantry"},
                         .whyNotOn = whyNotHide,
                         .grants = Status::GoneToGround};
    if (mission.isMatched())
        all << Stratagem{.id = "new-orders",
                         .name = Text::tr("New Orders"),
                         .effect = Text::tr("end of your Command phase; swap a Tactical card"),
                         .phases = {Command},
                         .turn = Turn::Own};
    return all;
}

} // namespace tableside::warhammer
