#include "rules/warhammer/battle/prompts.h"

#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/declaration_prompts.h"
#include "rules/warhammer/battle/deploy.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/pending_rolls.h"
#include "rules/warhammer/battle/reminders.h"
#include "rules/warhammer/battle/score.h"
#include "rules/warhammer/battle/stratagems.h"
#include "rules/warhammer/missions/card_prompts.h"

namespace tableside::warhammer {
namespace {

QList<Prompt> phasePrompts(const Battle& battle)
{
    if (const std::optional<Prompt> owed = owedCardPrompt(battle))
        return {*owed};
    if (const std::optional<Prompt> pick = pickPrompt(battle))
        return {*pick};
    if (!battle.pendingRolls.isEmpty())
        return {pendingRollPrompt(battle)};
    if (battle.phase == Phase::Deploy)
        return deployPrompts(battle);
    if (battle.phase == Phase::Command || battle.depth != Depth::Full)
        return {};
    if (battle.phase == Phase::Movement)
        return movementPrompts(battle);
    return battle.phase == Phase::Charge ? chargePrompts(battle) : attackPrompts(battle);
}

} // namespace

QList<Prompt> battlePrompts(const Battle& battle)
{
    if (battle.phase == Phase::Finished)
        return {};
    QList<Prompt> all = phasePrompts(battle);
    const bool isFree = all.isEmpty() || all.front().id == u"fight";
    const bool isOwed =
        !all.isEmpty() && QStringList{"pick", "mission", "secondaries", "draw"}.contains(all.front().id);
    if (battle.phase != Phase::Deploy) {
        all << objectivesPrompt(battle) << stratagemPrompt(battle, battle.active)
            << stratagemPrompt(battle, opponentOf(battle.active));
        if (battle.mission.pack) {
            // With nothing else to track, the cards are all that a step asks about.
            const bool comesFirst = isFree && (battle.isScoring || battle.depth == Depth::Score);
            all.insert(comesFirst ? 0 : all.size(), cardsPrompt(battle));
        }
        if (battle.mission.isMatched())
            all << scorePrompt(battle);
    }
    for (Prompt& way : all) {
        if (way.id.startsWith(u"stratagem") && !isOwed)
            all.front().notes += std::exchange(way.notes, {});
    }
    const bool isFull = battle.depth == Depth::Full;
    const bool isAboutUnits = isFull && !isOwed && all.front().id != u"cards";
    if (isAboutUnits && all.front().player == battle.active)
        all.front().choices += armyRuleChoices(battle, battle.active);
    for (const Seat seat : {battle.active, opponentOf(battle.active)}) {
        if (const std::optional<Prompt> rules = isFull ? declarePrompt(battle, seat) : std::nullopt)
            all << *rules;
    }
    all.front().notes +=
        filtered(isAboutUnits ? Texts{declaredForArmies(battle), scoreReminder(battle), phaseReminders(battle)}
                              : Texts{scoreReminder(battle)},
                 std::not_fn(&Text::isEmpty));
    return all;
}

} // namespace tableside::warhammer
