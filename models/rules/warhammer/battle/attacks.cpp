#include "rules/warhammer/attack/plan.h"
#include "rules/warhammer/battle/luck.h"
#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

const Arm& armBehind(const Clash& clash, const Weapon& weapon)
{
    return *std::ranges::find(clash.arms, weapon.name, &Arm::key);
}

void spendWeapons(Battle& battle, Piece& piece, const Clash& clash, const Attack& attack, Referee& referee)
{
    int onDeck = 0;
    for (const Weapon& weapon : attack.weapons) {
        const Arm& arm = armBehind(clash, weapon);
        if (!arm.barred.isEmpty())
            referee.breach(Text::tr("%1: %2").with(arm.key, arm.barred));
        else if (weapon.models > arm.carried)
            referee.breach(
                Text::tr("%1 has %2 of %3 left to use, not %4.").with(piece.id, arm.carried, arm.key, weapon.models));
        for (const Arm& mode : clash.arms) {
            if (&mode == &arm || (!arm.sheet.modeOf.isEmpty() && mode.sheet.modeOf == arm.sheet.modeOf)) {
                piece.fired[mode.key] += weapon.models;
                if (arm.abilities.oneShot)
                    piece.spent[mode.key] += weapon.models;
            }
        }
        if (arm.passenger.isEmpty())
            continue;
        piece.deckShots += weapon.models;
        if ((onDeck += weapon.models) > arm.deckPlaces)
            referee.breach(Text::tr("The Firing Deck has room for %n weapon(s).", "", arm.deckPlaces));
        for (const Piece* passenger : battle.passengersOf(piece)) {
            if (passenger->id == arm.passenger || battle.edition.deckStopsAllPassengers) {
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
        battle.duties << Duty{.kind = Duty::Kind::Hazardous,
                              .unit = piece.id,
                              .dice = std::exchange(piece.hazardsHeld, 0),
                              .bearers = std::exchange(piece.hazardBearers, {})};
}

Clash::Prepared prepareWith(const Clash& clash, const QJsonObject& known, const QJsonObject& options)
{
    return clash.prepare(Reader(merged(known, options)));
}

} // namespace

std::optional<Clash::Prepared> preparedAttack(const Battle& battle, const Piece& piece, const Piece& target,
                                              const QJsonObject& options)
{
    try {
        return prepareWith(clashIn(battle, piece, target), knownOptions(battle, piece, target), options);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

bool holdsHazards(const Piece& piece, const Reader& entry)
{
    return entry["split"].toBool(false) || piece.hazardsHeld > 0;
}

void applyAttack(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    Piece& target = battle.pieceNamed(entry["target"]);
    if (piece.owner == target.owner || !piece.isAlive() || !target.isAlive())
        throw Refusal(Text::tr("An attack needs two living units of different armies."));
    check(whyNotAttack(battle, piece), referee);
    check(whyNotTarget(battle, piece, target), referee);

    const Clash clash = clashIn(battle, piece, target);
    const Value options = entry["options"];
    // Casualties can be entered for a list with no statistics.
    const std::optional<Clash::Prepared> prepared =
        options ? prepareWith(clash, knownOptions(battle, piece, target), options.toObject().json())
                : preparedAttack(battle, piece, target, {});
    const QString targetName = target.name();
    const Squad before = target.squad;
    takeCasualties(target.squad, entry, prepared);
    const int lost = before.woundsLeft() - target.squad.woundsLeft();
    piece.woundsDealt += lost;
    if (prepared && !prepared->attack.weapons.empty())
        battle.sides[piece.owner].volleys << std::make_shared<Volley>(prepared->attack, lost);
    referee.say((clash.isMelee ? Text::tr("%1 fights %2: %n wound(s), %3 slain", "", lost)
                               : Text::tr("%1 shoots %2: %n wound(s), %3 slain", "", lost))
                    .with(piece.name(), targetName, before.models() - target.squad.models()));

    QList<int> bearers;
    for (const Weapon& weapon : prepared ? prepared->attack.weapons : std::vector<Weapon>())
        bearers += weapon.abilities.hazardous ? armBehind(clash, weapon).eachOnLine.keys() : QList<int>();
    const int failed = entry["hazards"].toInt(0, 1000, 0);
    // An entry that gives failures has had its tests rolled already.
    if (prepared && failed == 0 && holdsHazards(piece, entry)) {
        piece.hazardsHeld += hazardousTests(prepared->attack);
        piece.hazardBearers += bearers;
    }
    if (prepared)
        spendWeapons(battle, piece, clash, prepared->attack, referee);
    if (clash.isMelee)
        engage(piece, target);
    const bool isDone = !entry["split"].toBool(false) || !hasWeaponLeft(battle, piece);
    settleLosses(battle, target, before, referee);
    if (isDone)
        endActivation(battle, piece);
    if (failed > 0) {
        referee.note(Text::tr("%1 fails %n Hazardous test(s).", "", failed).with(piece.name()));
        sufferHazards(battle, piece, bearers, failed, referee);
    }
}

void applyDone(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    if (piece.fired.isEmpty())
        check(whyNotAttack(battle, piece), referee);
    endActivation(battle, piece);
    referee.say(Text::tr("%1 is done").with(piece.label()));
}

QList<Prompt> attackPrompts(const Battle& battle)
{
    const bool isFight = battle.phase == Phase::Fight;
    const Field unit = unitField(battle, "unit", Text::tr("Attacker"),
                                 [&](const Piece& piece) { return whyNotAttack(battle, piece).isEmpty(); });
    const Seat player = isFight && !unit.options.isEmpty() ? battle.picker : battle.active;
    const Field target = unitField(battle, "target", Text::tr("Target"),
                                   [&](const Piece& piece) { return piece.owner != player && piece.isOnTable(); });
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
        .entry = {{"type", "next"}}};
    if (const auto held = std::ranges::find_if(battle.pieces, &Piece::hazardsHeld); held != battle.pieces.end())
        prompt.choices.prepend(
            {Text::tr("%1 is done").with(held->name()), Text::tr("Hazardous is next"), entryFor(*held, "done"), 1});
    if (battle.pieces.isEmpty())
        prompt.text = Text::tr("Play the phase at the table.");
    if (!unit.options.isEmpty() && !target.options.isEmpty()) {
        prompt.text = !isFight               ? Text::tr("Pick a unit to shoot, then its target.")
                      : battle.isFightsFirst ? Text::tr("Fights First: pick a unit, then its target.")
                                             : Text::tr("Pick a unit to fight, then its target.");
        prompt.entry = {{"type", "attack"}};
        prompt.fields = QList{unit, target} + casualtyFields();
    }
    return {prompt};
}

} // namespace tableside::warhammer
