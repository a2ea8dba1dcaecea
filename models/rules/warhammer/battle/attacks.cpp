#include "rules/warhammer/battle/attacks.h"

#include "rules/warhammer/battle/casualties.h"
#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/declarations.h"
#include "rules/warhammer/battle/eligibility.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/battle/mortal_wounds.h"
#include "rules/warhammer/battle/stratagems.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/squad/options.h"

namespace tableside::warhammer {
namespace {

void spendWeapons(Battle& battle, Piece& piece, const Matchup& matchup, const Attack& attack, Referee& referee)
{
    int onDeck = 0;
    for (const Weapon& weapon : attack.weapons) {
        const CarriedWeapon& carried = carriedBehind(matchup.available, weapon);
        if (!carried.barred.isEmpty())
            referee.breach(Text::tr("%1: %2").with(carried.key, carried.barred));
        else if (weapon.models > carried.count)
            referee.breach(Text::tr("%1 has %2 of %3 left to use, not %4.")
                               .with(piece.id, carried.count, carried.key, weapon.models));
        for (const CarriedWeapon& mode : matchup.available) {
            if (&mode == &carried || carried.isModeOf(mode)) {
                piece.fired[mode.key] += weapon.models;
                if (carried.abilities.oneShot)
                    piece.spent[mode.key] += weapon.models;
            }
        }
        if (carried.passenger.isEmpty())
            continue;
        piece.deckShots += weapon.models;
        if ((onDeck += weapon.models) > carried.deckPlaces)
            referee.breach(Text::tr("The Firing Deck has room for %n weapon(s).", "", carried.deckPlaces));
        for (const Piece* passenger : battle.passengersOf(piece)) {
            if (passenger->id == carried.passenger || battle.edition.deckStopsAllPassengers) {
                Piece& rider = battle.piece(passenger->id);
                rider.set(Status::OnDeck, rider.is(Status::OnDeck) || !rider.is(Status::Shot));
                rider.set(Status::Shot);
            }
        }
    }
}

void endActivation(Battle& battle, Piece& piece)
{
    piece.set(battle.phase == Phase::Fight ? Status::Fought : Status::Shot);
    piece.set(Status::Overwatching, false);
    battle.picker = opponentOf(piece.owner);
    if (piece.hazardsHeld > 0)
        battle.pendingRolls << PendingRoll{.kind = PendingRoll::Kind::Hazardous,
                                           .unit = piece.id,
                                           .dice = std::exchange(piece.hazardsHeld, 0),
                                           .bearers = std::exchange(piece.hazardBearers, {})};
}

void spendOnceRules(Battle& battle, const Piece& piece, const Fighter& fighter, const QStringList& switchedOn,
                    Referee& referee)
{
    QSet<QString> spent;
    for (const HeldRule& rule : fighter.combatant.rules) {
        for (const Effect& effect : rule.reading.effects) {
            const bool isArmys = rule.isArmys && effect.reach == Reach::Army && !effect.marksEnemy;
            const QString by = isArmys ? QString() : piece.id;
            const QString id = effect.isOnce && (effect.isOfOneUnit() || isArmys) ? rule.switchId(effect) : QString();
            if (id.isEmpty() || rule.declared.contains(id) || !switchedOn.contains(chipId(effect.role, id)))
                continue;
            const QString key = onceKey(piece.owner, rule.key, by);
            if (battle.usedOnce.contains(key) && !spent.contains(key))
                referee.breach(Text::tr("%1 is once a battle, and has been used.").with(rule.name));
            // It goes on for the unit's other targets, or against its other attackers.
            if (!spent.contains(key) && effect.lasts > Lasts::Attack)
                battle.declarations << Declaration{piece.owner, id, rule.ability.name, effect.option, effect.lasts,
                                                   by,          by};
            spent << key;
        }
    }
    battle.usedOnce += spent;
}

Matchup::Prepared prepare(const Matchup& matchup, const MakeAttack& entry)
{
    const Battle& battle = entry.table();
    const Reader known(knownOptions(battle, *battle.find(entry.unit)));
    return matchup.prepare(entry.options ? entry.options->toObject().orElse(known) : known);
}

} // namespace

QJsonValue OptionsBetween::write(const Value& value) const
{
    const Piece* piece = entry.table().find(entry.unit);
    return merged(piece ? knownOptions(entry.table(), *piece) : QJsonObject(), value.json().toObject());
}

Field OptionsBetween::field(Schema::Job job, const Value& given) const
{
    const Piece* piece = entry.table().find(entry.unit);
    const Piece* target = entry.table().find(entry.target);
    return piece && target ? ObjectOf<AttackOptions>{matchupIn(entry.table(), *piece, *target)}.field(
                                 job, given.inPlaceOf(write(given)))
                           : Field::group({}, {}, {});
}

std::optional<Matchup::Prepared> preparedAttack(const MakeAttack& entry)
{
    const Battle& battle = entry.table();
    try {
        return prepare(matchupIn(battle, *battle.find(entry.unit), *battle.find(entry.target)), entry);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

bool holdsHazards(const MakeAttack& entry)
{
    return entry.isSplit || entry.table().find(entry.unit)->hazardsHeld > 0;
}

void MakeAttack::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    Piece& enemy = battle.piece(target);
    if (piece.owner == enemy.owner || !piece.isAlive() || !enemy.isAlive())
        throw Refusal(Text::tr("An attack needs two living units of different armies."));
    referee.breach(whyNotAttack(battle, piece));
    referee.breach(whyNotTarget(battle, piece, enemy));

    const Matchup matchup = matchupIn(battle, piece, enemy);
    // Casualties can be entered for a list with no statistics.
    const std::optional<Matchup::Prepared> prepared = options ? prepare(matchup, *this) : preparedAttack(*this);
    for (const Seat player : rerolls) {
        const QString& rolledFor = player == piece.owner ? piece.id : enemy.id;
        UseStratagem{battle, player, commandRerollOf(battle), {}, rolledFor}.apply(battle, referee);
    }
    if (options && battle.readings) {
        const QStringList switchedOn = read<AttackOptions>(options->toObject(), matchup).switchedOn;
        spendOnceRules(battle, piece, matchup.attacker, switchedOn, referee);
        spendOnceRules(battle, enemy, matchup.defender, switchedOn, referee);
    }
    const QString targetName = enemy.name();
    const Squad before = enemy.squad;
    takeCasualties(enemy.squad, *this, prepared);
    const int lost = before.woundsLeft() - enemy.squad.woundsLeft();
    piece.woundsDealt += lost;
    if (prepared && !prepared->attack.weapons.empty())
        battle.sides[piece.owner].pastAttacks.append(std::make_shared<PastAttack>(prepared->attack, lost));
    referee.say((matchup.isMelee ? Text::tr("%1 fights %2: %n wound(s), %3 slain", "", lost)
                                 : Text::tr("%1 shoots %2: %n wound(s), %3 slain", "", lost))
                    .with(piece.name(), targetName, before.models() - enemy.squad.models()));

    QList<int> bearers;
    for (const Weapon& weapon : prepared ? prepared->attack.weapons : std::vector<Weapon>())
        bearers +=
            weapon.abilities.hazardous ? carriedBehind(matchup.available, weapon).eachOnLine.keys() : QList<int>();
    const int failed = hazards.value_or(0);
    // An entry that gives failures has had its tests rolled already.
    if (prepared && failed == 0 && holdsHazards(*this)) {
        piece.hazardsHeld += hazardousTests(prepared->attack);
        std::ranges::copy_if(bearers, std::back_inserter(piece.hazardBearers),
                             [&](int line) { return !piece.hazardBearers.contains(line); });
    }
    if (prepared)
        spendWeapons(battle, piece, matchup, prepared->attack, referee);
    if (matchup.isMelee)
        engage(piece, enemy);
    const bool isDone = !isSplit || !hasWeaponLeft(battle, piece);
    settleLosses(battle, enemy, before, referee);
    if (isDone)
        endActivation(battle, piece);
    if (failed > 0) {
        referee.note(Text::tr("%1 fails %n Hazardous test(s).", "", failed).with(piece.name()));
        sufferHazards(battle, piece, bearers, failed, referee);
    }
}

void EndAttacks::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    if (piece.fired.isEmpty())
        referee.breach(whyNotAttack(battle, piece));
    endActivation(battle, piece);
    referee.say(Text::tr("%1 is done").with(piece.label()));
}

QList<Prompt> attackPrompts(const Battle& battle)
{
    const bool isFight = battle.phase == Phase::Fight;
    Prompt form;
    QList<Field>& fields = ask(form, MakeAttack{battle}, &MakeAttack::unit, &MakeAttack::target, &MakeAttack::slain,
                               &MakeAttack::wounds, &MakeAttack::leaderWounds, &MakeAttack::hazards);
    fields[0].label = Text::tr("Attacker");
    const bool hasAttacker =
        offerUnits(fields[0], battle, [&](const Piece& piece) { return whyNotAttack(battle, piece).isEmpty(); });
    const Seat player = isFight && hasAttacker ? battle.picker : battle.active;
    const bool hasTarget =
        offerUnits(fields[1], battle, [&](const Piece& piece) { return piece.owner != player && piece.isOnTable(); });
    Prompt prompt{
        .id = isFight ? "fight" : "shooting",
        .title = nameOf(battle.phase),
        .text = isFight ? Text::tr("No unit is left to fight.") : Text::tr("No unit is left to shoot."),
        .player = player,
        .reminder =
            !isFight
                ? Text::tr("Declare every weapon’s target first. A Lone Operative can be shot only from within 12″.")
            : battle.edition.staysEligibleToFight ? Text::tr("All units pile in, then all fight, then all consolidate.")
                                                  : Text::tr("Pile in 3″, attack, then consolidate 3″."),
        .choices = {nextChoice(battle)},
        .entry = entryOf(Next{battle})};
    if (const Piece* held = firstWhere(battle.pieces, &Piece::hazardsHeld))
        prompt.choices.prepend({Text::tr("%1 is done").with(held->name()), Text::tr("Hazardous is next"),
                                entryOf(EndAttacks{battle, held->id}), 1});
    if (battle.pieces.isEmpty())
        prompt.text = Text::tr("Play the phase at the table.");
    if (hasAttacker && hasTarget) {
        prompt.text = !isFight               ? Text::tr("Pick a unit to shoot, then its target.")
                      : battle.isFightsFirst ? Text::tr("Fights First: pick a unit, then its target.")
                                             : Text::tr("Pick a unit to fight, then its target.");
        prompt.entry = form.entry;
        prompt.fields = fields;
    }
    return {prompt};
}

} // namespace tableside::warhammer
