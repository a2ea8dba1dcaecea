#include "presenters/warhammer/scoreboard.h"

#include "rules/warhammer/battle/depth.h"
#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/battle/stratagems.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/missions/awards.h"

#include <QJsonArray>

namespace tableside::warhammer {

namespace {

Button heldCardButton(const Battle& battle, const Hand& hand, int card)
{
    const MissionCard& about = battle.mission.pack->cards[card];
    int best = 0;
    for (const Award& award : about.awards)
        best = std::max(best, isForHand(award, hand) ? award.points : 0);
    return {.id = "ask",
            .value = "cards",
            .label = about.name,
            .icon = isAchieved(hand, card) ? "check" : "cards",
            .caption = Text::join({about.name, Text::signedNumber(best)}, " ")};
}

} // namespace

ArmyHeader headerOf(const Battle& battle, Seat seat, const QList<Prompt>& prompts)
{
    const Side& side = battle.sides[seat];
    // Where there is no prompt for a number, a tap adjusts it.
    const auto figure = [&](const Text& unit, int number, const char* field, const auto& asks) {
        const auto prompt = std::ranges::find_if(prompts, asks);
        return Button{.id = prompt == prompts.end() ? "adjust" : "ask",
                      .value = prompt == prompts.end() ? QJsonValue(QJsonArray{seat, field}) : prompt->id,
                      .label = Text::tr("%1: %2").with(battle.name(seat), unit),
                      .figure = number,
                      .unit = unit};
    };
    return {
        side.army ? side.army->name : QString(),
        battle.phase != Phase::Deploy && seat == battle.active,
        figure(Text::tr("CP"), side.commandPoints, "cp",
               [&](const Prompt& each) { return each.id.startsWith(u"stratagem") && each.player == seat; }),
        figure(Text::tr("VP"), side.victoryPoints(), "score", [](const Prompt& each) { return each.id == u"score"; }),
        mapped(side.hand.held, [&](int card) { return heldCardButton(battle, side.hand, card); }),
        battle.mission.pack
            ? std::optional(Button{.id = "ask",
                                   .value = "cards",
                                   .label = Text::tr("%1: %2").with(battle.name(seat), Text::tr("Cards")),
                                   .icon = "cards",
                                   .caption = int(side.hand.held.size())})
            : std::nullopt};
}

std::optional<Button> clockButton(const Battle& battle, Seat seat, qint64 now)
{
    if (battle.clock.minutes == 0)
        return std::nullopt;
    const qint64 left = battle.clock.left(seat, now) / 1000;
    const bool isRunning = battle.clock.runsFor == seat;
    return Button{
        .id = "send",
        .value = entryOf(SetClock{battle, isRunning ? std::nullopt : std::optional(seat)}),
        .label = Text::tr("%1’s clock").with(battle.name(seat)),
        .result = left < 0    ? Text::tr("out of time")
                  : isRunning ? Text::tr("tap to stop")
                              : Text::tr("tap to run"),
        .isChosen = isRunning,
        .icon = isRunning ? "timer" : "pause",
        .caption = QString::asprintf("%s%lld:%02lld", left < 0 ? "−" : "", std::abs(left) / 60, std::abs(left) % 60)};
}

Buttons markerButtons(const Battle& battle)
{
    Buttons buttons;
    for (int marker = 0; marker < battle.mission.markers; ++marker)
        buttons << Button{.id = "send",
                          .value = passMarker(battle, marker),
                          .label = Text::tr("Marker %1").with(marker + 1),
                          .seat = holderOf(battle, marker),
                          .icon = "flag",
                          .caption = marker + 1};
    return buttons;
}

Button depthButton()
{
    return {"compose", QJsonObject{{"type", SetDepth::type}}, Text::tr("What to track…")};
}

Button concedeButton()
{
    return {"compose", QJsonObject{{"type", Concede::type}}, Text::tr("Concede…")};
}

} // namespace tableside::warhammer
