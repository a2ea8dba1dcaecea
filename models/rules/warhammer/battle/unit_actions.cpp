#include "rules/warhammer/battle/unit_actions.h"

namespace tableside::warhammer {
namespace {

Text whyNotAct(const Battle& battle, const Piece& piece)
{
    if (piece.is(Status::Overwatching) || battle.phase == Phase::Shooting || battle.phase == Phase::Fight)
        return whyNotAttack(battle, piece);
    if (battle.phase == Phase::Charge)
        return whyNotCharge(battle, piece);
    const Move natural = piece.is(Status::Reserve)    ? Move::Arrive
                         : !piece.transport.isEmpty() ? Move::Disembark
                         : piece.isEngaged()          ? Move::FallBack
                                                      : Move::Normal;
    return battle.phase == Phase::Movement ? whyNotMove(battle, piece, natural) : Text();
}

QList<Choice> moveActions(const Battle& battle, const Piece& piece)
{
    QList<Choice> actions;
    for (size_t move = 0; move < moveIds.size(); ++move) {
        if (whyNotMove(battle, piece, Move(move)).isEmpty())
            actions << Choice{nameOf(Move(move)), describeMove(battle, piece, Move(move)),
                              entryFor(piece, "move", {{"move", moveIds[move]}})};
    }
    if (whyNotMove(battle, piece, Move::FallBack).isEmpty() && !piece.is(Status::Shocked))
        actions << Choice{Text::tr("Fall Back through them"), Text::tr("Desperate Escape"),
                          entryFor(piece, "move", {{"move", "fall-back"}, {"crossing", piece.squad.models()}})};
    return actions;
}

} // namespace

bool isReady(const Battle& battle, const Piece& piece)
{
    return battle.phase >= Phase::Movement && battle.phase != Phase::Finished && whyNotAct(battle, piece).isEmpty();
}

Text marksOf(const Battle& battle, const Piece& piece)
{
    if (!piece.isAlive())
        return Text::tr("Destroyed");
    Texts marks;
    for (int status = int(Status::Reserve); status >= 0; --status)
        marks << (piece.is(Status(status)) ? nameOf(Status(status)) : Text());
    marks << (piece.transport.isEmpty() ? Text() : Text::tr("In %1").with(piece.transport))
          << (piece.isEngaged() ? Text::tr("Engaged") : Text())
          << (isBelowHalf(piece, battle.edition) ? Text::tr("Below half") : Text());
    for (const int marker : piece.inRange.keys())
        marks << Text::tr("Marker %1").with(marker + 1);
    return Text::join(marks);
}

Text profileLine(const Piece& piece)
{
    const Profile& profile = piece.squad.lines()[piece.squad.allocationOrder().value(0)].profile;
    if (profile.toughness.isEmpty())
        return Text::tr("No statistics");
    const auto bare = [](const QString& printed) {
        return plainNumber(printed) ? Text(*plainNumber(printed)) : Text(printed);
    };
    const Text save = Text::join({needText(plainNumber(profile.save).value_or(impossible)),
                                  profile.invulnerable ? Text::tr("%1++").with(*profile.invulnerable) : Text()},
                                 "/");
    return Text::tr("M%1 T%2 Sv%3 W%4 Ld%5 OC%6")
        .with(bare(profile.move), bare(profile.toughness), save, bare(profile.wounds), bare(profile.leadership),
              bare(profile.control));
}

Text hintFor(const Battle& battle, const Piece& piece)
{
    Text next = whyNotAct(battle, piece);
    if (battle.phase == Phase::Deploy)
        next = Text::tr("Tap a unit for it to lead, or a transport for it to ride in.");
    else if (next.isEmpty() && battle.phase == Phase::Movement && !piece.is(Status::Overwatching))
        next = coherencyOf(battle, piece);
    else if (isReady(battle, piece))
        next = Text::tr("Tap its target.");
    return Text::join(
        Texts{Text::tr("%1 (%2).").with(piece.label(), profileLine(piece)), next} + remindersFor(battle, piece), " ");
}

QList<Choice> unitActions(const Battle& battle, const Piece& piece)
{
    QList<Choice> actions = moveActions(battle, piece);
    if (battle.phase == Phase::Deploy) {
        const bool isAway = !piece.isOnTable();
        actions << Choice{isAway ? Text::tr("On the table") : Text::tr("Into reserve"),
                          {},
                          entryFor(piece, "reserve", {{"value", !isAway}})};
    }
    if ((battle.phase == Phase::Shooting || battle.phase == Phase::Fight) && whyNotAttack(battle, piece).isEmpty())
        actions << Choice{Text::tr("Done"), Text::tr("no more attacks"), entryFor(piece, "done")};
    for (int index = 0; index < battle.stratagems.size() && piece.isAlive() && battle.phase != Phase::Deploy; ++index) {
        const Stratagem& stratagem = battle.stratagems[index];
        const bool fits = stratagem.grants != Status::Ingressing || piece.is(Status::Reserve);
        if (fits && stratagem.owner.value_or(piece.owner) == piece.owner &&
            whyNotUse(battle, piece.owner, index, &piece).isEmpty())
            actions << Choice{
                stratagem.name, Text::tr("%1 CP").with(stratagem.cost),
                entryFor(piece, "stratagem", {{"player", battle.name(piece.owner)}, {"name", stratagem.id}})};
    }
    return actions;
}

QList<Choice> upkeepActions(const Battle& battle, const Piece& piece)
{
    QList<Choice> actions;
    for (int marker = 0; marker < battle.mission.markers && piece.isOnTable(); ++marker) {
        const bool isOn = piece.inRange.contains(marker);
        actions << Choice{
            (isOn ? Text::tr("Off marker %1") : Text::tr("On marker %1")).with(marker + 1),
            {},
            entryFor(piece, "inRange", {{"marker", marker + 1}, {"models", isOn ? 0 : piece.squad.models()}})};
    }
    if (piece.squad.woundsLeft() < piece.squad.startingWounds())
        actions << Choice{Text::tr("Regain a wound"), {}, entryFor(piece, "wounds", {{"count", -1}})};
    for (const int index : piece.squad.allocationOrder()) {
        const Squad::Line& line = piece.squad.lines()[index];
        actions << Choice{Text::tr("Remove: %1").with(line.profile.name), line.loadout.weapons.value(0),
                          entryFor(piece, "wounds", {{"count", line.wounds - line.woundsLost}, {"line", index + 1}})};
    }
    return actions;
}

QList<Choice> pairActions(const Battle& battle, const Piece& piece, const Piece& other)
{
    QList<Choice> actions;
    if (!piece.isAlive() || !other.isAlive() || piece.id == other.id)
        return actions;
    if (piece.owner == other.owner) {
        const bool mayEmbark = battle.phase == Phase::Deploy || battle.phase == Phase::Movement;
        if (mayEmbark && other.squad.hasKeyword("Transport") && !piece.squad.isMonsterOrVehicle() &&
            piece.transport.isEmpty())
            actions << Choice{
                Text::tr("%1 embarks").with(piece.id), {}, entryFor(piece, "embark", {{"transport", other.id}})};
        else if (battle.phase == Phase::Deploy && piece.squad.units().size() == 1 &&
                 piece.squad.hasKeyword("Character"))
            actions << Choice{
                Text::tr("%1 leads it").with(piece.id), {}, entryFor(piece, "attach", {{"to", other.id}})};
        return actions;
    }
    if (battle.phase == Phase::Charge && (piece.owner == battle.active || piece.is(Status::Intervening)) &&
        !piece.is(Status::Charged)) {
        actions << Choice{Text::tr("Charge made"), piece.id,
                          entryFor(piece, "charge", {{"target", other.id}, {"made", true}})}
                << Choice{Text::tr("Charge failed"), piece.id,
                          entryFor(piece, "charge", {{"target", other.id}, {"made", false}})};
    } else if (battle.phase != Phase::Deploy && piece.isOnTable() && other.isOnTable()) {
        const bool isEngaged = piece.engagedWith.contains(other.id);
        actions << Choice{isEngaged ? Text::tr("Not engaged") : Text::tr("Engaged"), Text::tr("with %1").with(piece.id),
                          entryFor(piece, "engage", {{"target", other.id}, {"value", !isEngaged}})};
    }
    return actions;
}

bool meansAttack(const Battle& battle, const Piece& piece, const Piece& other)
{
    const bool isItsTime = battle.phase == Phase::Fight || piece.is(Status::Overwatching) ||
                           (battle.phase == Phase::Shooting && piece.owner == battle.active);
    return isItsTime && piece.owner != other.owner && piece.isAlive() && other.isAlive();
}

} // namespace tableside::warhammer
