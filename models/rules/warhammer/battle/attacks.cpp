#include "rules/warhammer/attack/odds.h"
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
            if (&mode == &arm || (!arm.sheet.modeOf.isEmpty() && mode.sheet.modeOf == arm.sheet.modeOf))
                (arm.abilities.oneShot ? piece.spent : piece.fired)[mode.key] += weapon.models;
        }
        if (arm.passenger.isEmpty())
            continue;
        if ((onDeck += weapon.models) > arm.deckPlaces)
            referee.breach(Text::tr("The Firing Deck has room for %n weapon(s).", "", arm.deckPlaces));
        for (const Piece* passenger : battle.passengersOf(piece)) {
            if (passenger->id == arm.passenger || battle.edition.deckStopsAllPassengers)
                battle.piece(passenger->id).set(Status::Shot);
        }
    }
}

// A wounded bearer, else one that is not a Character, else a Character.
int hazardBearer(const Piece& piece, const QList<int>& bearers)
{
    QList<int> order = piece.squad.allocationOrder();
    std::ranges::stable_sort(order, {}, [&](int line) { return piece.squad.lines()[line].woundsLost == 0; });
    const auto bearer =
        std::ranges::find_if(order, [&](int line) { return bearers.isEmpty() || bearers.contains(line); });
    return bearer == order.end() ? -1 : *bearer;
}

void sufferHazards(Battle& battle, Piece& piece, const QList<int>& bearers, int failed, Referee& referee)
{
    if (failed > 0)
        referee.note(Text::tr("%1 fails %n Hazardous test(s).", "", failed).with(piece.id));
    if (battle.edition.hazard == Edition::Hazard::WoundsUnit)
        return sufferMortalWounds(battle, piece, hazardWounds(piece, battle.edition, failed), referee);
    for (; failed > 0 && hazardBearer(piece, bearers) >= 0; --failed) {
        const int line = hazardBearer(piece, bearers);
        const Squad before = piece.squad;
        const Unit& unit = before.unit(before.lines()[line].unit);
        if (battle.edition.hazard == Edition::Hazard::WoundsBearer || unit.hasKeyword("Character") ||
            before.isMonsterOrVehicle()) {
            sufferMortalWounds(battle, piece, 3, referee, line);
        } else {
            piece.squad.woundOneModel(line, largestCharacteristic);
            settleLosses(battle, piece, before, referee);
        }
    }
}

void takeCasualties(Squad& squad, const Reader& entry, const std::optional<Clash::Prepared>& prepared)
{
    const Value byGroup = entry["losses"];
    const std::vector<Value> losses = byGroup.toOptionalList(1000);
    if (byGroup && (!prepared || int(losses.size()) != prepared->lines.size()))
        byGroup.refuse(Text::tr("It must have a number for each group of the target."));
    for (int group = 0; group < int(losses.size()); ++group)
        squad.takeWounds(losses[group].toInt(0, prepared->attack.target.groups[group].woundsLeft()),
                         prepared->lines[group]);
    squad.loseModels(entry["slain"].toInt(0, 9999, 0));
    squad.takeWounds(entry["wounds"].toInt(0, 9999, 0));
}

void endActivation(Battle& battle, Piece& piece)
{
    piece.set(battle.phase == Phase::Fight ? Status::Fought : Status::Shot);
    piece.set(Status::Overwatching, false);
    battle.picker = opponentOf(piece.owner);
}

} // namespace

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
    std::optional<Clash::Prepared> prepared;
    std::optional<double> expected;
    try {
        prepared =
            clash.prepare(Reader(merged(knownOptions(battle, piece, target), options.toOptionalObject().json())));
        if (!prepared->attack.weapons.empty())
            expected = exactOdds(prepared->attack, Effort::live / 10).woundsLost.mean();
    } catch (const Refusal&) {
        // Casualties can be entered for a list with no statistics, and for an attack too large for its odds.
        if (options && !prepared)
            throw;
    }
    const Squad before = target.squad;
    takeCasualties(target.squad, entry, prepared);
    const int lost = before.woundsLeft() - target.squad.woundsLeft();
    piece.woundsDealt += lost;
    battle.sides[piece.owner].woundsExpected += expected.value_or(0);
    battle.sides[piece.owner].woundsRolled += expected ? lost : 0;
    referee.say((clash.isMelee ? Text::tr("%1 fights %2: %n wound(s), %3 slain", "", lost)
                               : Text::tr("%1 shoots %2: %n wound(s), %3 slain", "", lost))
                    .with(piece.id, target.id, before.models() - target.squad.models()));

    QList<int> bearers;
    for (const Weapon& weapon : prepared ? prepared->attack.weapons : std::vector<Weapon>())
        bearers += weapon.abilities.hazardous ? armBehind(clash, weapon).eachOnLine.keys() : QList<int>();
    if (prepared)
        spendWeapons(battle, piece, clash, prepared->attack, referee);
    if (clash.isMelee)
        engage(piece, target);
    if (!entry["split"].toBool(false))
        endActivation(battle, piece);
    settleLosses(battle, target, before, referee);
    sufferHazards(battle, piece, bearers, entry["hazards"].toInt(0, 1000, 0), referee);
}

void applyDone(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    if (piece.fired.isEmpty())
        check(whyNotAttack(battle, piece), referee);
    endActivation(battle, piece);
    referee.say(Text::tr("%1 is done").with(piece.label()));
}

QList<Field> casualtyFields()
{
    return {Field::number("slain", Text::tr("Models slain"), 0, 999, 0),
            Field::number("wounds", Text::tr("Further wounds"), 0, 999, 0),
            Field::number("hazards", Text::tr("Hazardous failed"), 0, 99, 0)};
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
