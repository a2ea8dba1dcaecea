#include "rules/warhammer/battle/objectives.h"

#include "rules/warhammer/battle/battle_rules.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

// A value is replaced first, then halved, then added to.
int controlOf(const Profile& profile, const QList<Change>& changes)
{
    int control = std::clamp(plainNumber(profile.control).value_or(1), 0, largestCharacteristic);
    for (const auto what : {Change::What::SetControl, Change::What::HalveControl, Change::What::Control}) {
        for (const Change& change : changes) {
            if (change.what == what)
                control = what == Change::What::SetControl ? change.amount
                          : what == Change::What::Control  ? control + change.amount
                                                           : (control + 1) / 2;
        }
    }
    return std::max(0, control);
}

// Where only some models are in range, they are taken to be the first to die: the plain ones.
int controlOf(const Battle& battle, const Piece& piece, int models)
{
    const QList<QList<Change>> changes = standingChangesOf(battle, piece, Role::Neither);
    int sum = 0;
    for (int index = 0; index < changes.size(); ++index) {
        const Squad::Line& line = piece.squad.lines()[index];
        const int counted = std::min(models, line.alive);
        sum += counted * controlOf(line.profile, changes[index]);
        models -= counted;
    }
    return piece.isOnTable() && !piece.is(Status::Shocked) ? sum : 0;
}

std::array<int, 2> controlAt(const Battle& battle, int marker)
{
    std::array<int, 2> sums{};
    for (const Piece& piece : battle.pieces)
        sums[piece.owner] += piece.inRange.contains(marker) ? controlOf(battle, piece, piece.inRange[marker]) : 0;
    return sums;
}

} // namespace

std::optional<Seat> holderOf(const Battle& battle, int marker)
{
    const auto [first, second] = controlAt(battle, marker);
    return first == second ? battle.stickyHolders[marker] : first > second ? 0 : 1;
}

QList<int> markersHeldBy(const Battle& battle, Seat player)
{
    QList<int> held;
    for (int marker = 0; marker < battle.mission.markers; ++marker) {
        if (holderOf(battle, marker) == player)
            held << marker;
    }
    return held;
}

void InRange::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    const int present = std::min(models, piece.squad.models());
    piece.inRange.remove(marker - 1);
    if (present > 0) {
        referee.breach(whyNotOnTable(piece));
        piece.inRange[marker - 1] = models;
        // The unit's own OC speaks for the marker from now on, so that it is lost if the unit breaks or leaves.
        if (battle.stickyHolders[marker - 1] == piece.owner)
            battle.stickyHolders[marker - 1].reset();
    }
    referee.say(
        (present > 0 ? Text::tr("%1 has %n model(s) on marker %2", "", present) : Text::tr("%1 leaves marker %2"))
            .with(piece.name(), marker));
}

// The players' word beats the models marked in range, so marks that say otherwise are cleared.
void Control::apply(Battle& battle, Referee& referee) const
{
    const int index = marker - 1;
    battle.stickyHolders[index] = holder;
    const bool isContradicted = holderOf(battle, index) != holder;
    for (Piece& piece : battle.pieces) {
        if (isContradicted && piece.owner != holder)
            piece.inRange.remove(index);
    }
    referee.say(holder ? Text::tr("%1 holds marker %2").with(battle.name(*holder), marker)
                       : Text::tr("Nobody holds marker %1").with(marker));
}

QJsonObject passMarker(const Battle& battle, int marker)
{
    const std::optional<Seat> holder = holderOf(battle, marker);
    if (holder == opponentOf(battle.active))
        return entryOf(Control{battle, marker + 1});
    return entryOf(Control{battle, marker + 1, holder ? opponentOf(battle.active) : battle.active});
}

Prompt objectivesPrompt(const Battle& battle)
{
    Prompt prompt{
        .id = "objectives",
        .title = Text::tr("Objectives"),
        .text = Text::tr("Are the markers right? Tap one to take it or give it up."),
        .player = battle.active,
        .reminder =
            !battle.pieces.isEmpty() && battle.depth != Depth::Score
                ? Text::tr("The higher sum of OC holds a marker. Tap a unit on the board, then ⚑, to count its models.")
                : Text::tr("The higher sum of OC holds a marker. One that you take here stays yours until the enemy’s "
                           "sum is higher."),
        .choices = {nextChoice(battle)},
        .entry = entryOf(Next{battle})};
    for (int marker = 0; marker < battle.mission.markers; ++marker) {
        const std::optional<Seat> holder = holderOf(battle, marker);
        const auto sums = controlAt(battle, marker);
        const Text control =
            sums[0] + sums[1] > 0 ? Text::tr("OC %1:%2").with(std::ranges::max(sums), std::ranges::min(sums)) : Text();
        prompt.offer(Text::tr("Marker %1").with(marker + 1),
                     Text::join({holder ? Text(battle.name(*holder)) : Text::tr("nobody"), control}),
                     Control{battle, marker + 1, holder == battle.active ? std::nullopt : std::optional(battle.active)},
                     marker + 1);
    }
    return prompt;
}

} // namespace tableside::warhammer
