#include "rules/core/turn_rules.h"
#include "rules/warhammer/battle/phases.h"

#include <QDateTime>

namespace tableside::warhammer {
namespace {

std::optional<qint64> timeOf(const Reader& entry)
{
    const QDateTime at = QDateTime::fromString(entry["at"].json().toString(), Qt::ISODate);
    return at.isValid() ? std::optional(at.toMSecsSinceEpoch()) : std::nullopt;
}

} // namespace

// The clock is worked out from the entries' own times, so it survives a restart and follows an undo.
void runClock(Battle& battle, const Reader& entry)
{
    if (const std::optional<qint64> now = battle.clockRunsFor ? timeOf(entry) : std::nullopt;
        now && *now > battle.clockSince) {
        battle.sides[*battle.clockRunsFor].clockUsed += battle.clockSince > 0 ? *now - battle.clockSince : 0;
        battle.clockSince = *now;
    }
}

void startClock(Battle& battle, std::optional<Seat> player, const Reader& entry)
{
    battle.clockRunsFor = player;
    battle.clockSince = timeOf(entry).value_or(0);
}

void applyClock(Battle& battle, const Reader& entry, Referee& referee)
{
    const Value player = entry["player"];
    if (player && battle.phase == Phase::Finished)
        throw Refusal(gameIsOver());
    startClock(battle, player ? std::optional(battle.players.seatOf(player)) : std::nullopt, entry);
    referee.say(player ? Text::tr("The clock runs for %1").with(battle.name(*battle.clockRunsFor))
                       : Text::tr("The clock stops"));
}

qint64 timeLeft(const Battle& battle, Seat player, qint64 now)
{
    const bool isRunning = battle.clockRunsFor == player && battle.clockSince > 0;
    return qint64(battle.clockMinutes) * 60'000 - battle.sides[player].clockUsed -
           (isRunning ? std::max<qint64>(0, now - battle.clockSince) : 0);
}

} // namespace tableside::warhammer
