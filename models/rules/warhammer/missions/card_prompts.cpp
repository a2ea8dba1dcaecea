#include "rules/warhammer/missions/card_prompts.h"

#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/missions/awards.h"
#include "rules/warhammer/missions/tallies.h"

#include <QRandomGenerator>

namespace tableside::warhammer {
namespace {

using AwardRow = ChoiceCard::Row;

Prompt missionPrompt(const Battle& battle, Seat player)
{
    const MissionPack& pack = *battle.mission.pack;
    const QStringList dispositions =
        battle.sides[player].hand.disposition.isEmpty() ? pack.dispositions() : QStringList();
    Prompt prompt{.id = "mission",
                  .title = ChooseMission::type.title,
                  .text = dispositions.isEmpty() ? Text::tr("Which primary mission?")
                                                 : Text::tr("Which force disposition?"),
                  .player = player,
                  .reminder = pack.credit,
                  .likely = noneLikely,
                  .advancing = 0};
    for (int index = 0; index < dispositions.size(); ++index)
        prompt.offer(dispositions[index], {}, ChooseMission{battle, player, index}, prompt.nextKey());
    for (const int card : dispositions.isEmpty() ? pack.placesOf(true) : QList<int>())
        prompt.offer(pack.cards[card].name, {}, ChooseMission{battle, player, {}, card}, prompt.nextKey());
    prompt.entry = prompt.choices.front().entry;
    return prompt;
}

Prompt secondariesPrompt(const Battle& battle, Seat player)
{
    const MissionPack& pack = *battle.mission.pack;
    Prompt prompt{.id = "secondaries",
                  .title = ChooseSecondaries::type.title,
                  .text = Text::tr("Tactical cards, or two Fixed ones?"),
                  .player = player};
    prompt.offer(Text::tr("Tactical"), Text::tr("draw each turn"), ChooseSecondaries{battle, player}, 0);
    prompt.entry = prompt.choices.front().entry;
    if (std::ranges::count(pack.cards, true, &MissionCard::mayBeFixed) >= 2)
        ask(prompt, ChooseSecondaries{battle, player}, &ChooseSecondaries::fixed)
            .front()
            .parts.front()
            .offerOnly([&](const Option& card) { return pack.cards[pack.find(card.value.toString())].mayBeFixed; });
    return prompt;
}

Prompt drawPrompt(const Battle& battle, Seat player)
{
    const Hand& hand = battle.sides[player].hand;
    Prompt prompt{.id = "draw",
                  .title = DrawCards::type.title,
                  .text = Text::tr("Draw %n card(s). Tap what you drew, or let the app draw.", "", hand.drawsOwed),
                  .player = player,
                  .entry = entryOf(DrawCards{battle, player})};
    // The deck is shuffled by the time of the last entry, so an undo brings the same cards again.
    QList<int> deck = deckOf(battle, player);
    QRandomGenerator random(quint32(battle.clock.lastTime() / 1000) + quint32(hand.discarded.size() + 100 * player));
    QList<int> drawn;
    for (QList<int> left = deck; drawn.size() < hand.drawsOwed && !left.isEmpty();)
        drawn << left.takeAt(random.bounded(int(left.size())));
    prompt.offer(Text::tr("Draw for me"), {}, DrawCards{battle, player, drawn});
    std::ranges::sort(deck, {}, [&](int card) { return battle.mission.pack->cards[card].name.toCaseFolded(); });
    for (const int card : std::as_const(deck))
        prompt.offer(battle.mission.pack->cards[card].name, {}, DrawCards{battle, player, {card}});
    prompt.offer(Text::tr("Draw no more"), {}, prompt.entry, 0);
    return prompt;
}

Text labelOfAward(const Award& award, int index)
{
    if (!award.label.isEmpty())
        return award.label;
    if (award.tally == Tally::None)
        return Text::tr("Award %1").with(index + 1);
    return Text::join({Award::tallies().labelOf(award.tally),
                       award.atLeast > 1 ? Text::tr("%1 or more").with(award.atLeast) : Text(),
                       award.alsoNeeds == Tally::None ? Text() : Award::tallies().labelOf(award.alsoNeeds)},
                      " · ");
}

// Of the tiers that exclude each other, only the best that the board can see is suggested.
int suggestionFor(const Battle& battle, Seat player, const MissionCard& card, int index)
{
    const auto worth = [&](const Award& award) {
        return isForHand(award, battle.sides[player].hand) ? award.points * suggestedCount(battle, player, award) : 0;
    };
    const Award& award = card.awards[index];
    const bool isBeaten = std::ranges::any_of(card.awards, [&](const Award& other) {
        return award.tiers != 0 && other.tiers == award.tiers && worth(other) > worth(award);
    });
    const bool isLate = award.when == Award::When::Command && battle.phase != Phase::Command;
    return isBeaten || isLate ? 0 : suggestedCount(battle, player, award);
}

// An award for each has a button for each count, until a further one would score no more.
AwardRow awardRow(Prompt& prompt, const Battle& battle, Seat player, int card, int index)
{
    constexpr int usualCounts = 4;
    const MissionCard& about = battle.mission.pack->cards[card];
    const Award& award = about.awards[index];
    const std::optional<int> scored = scoredThisTurn(battle, player, card, index);
    AwardRow row{labelOfAward(award, index)};
    const int suggested = scored ? 0 : suggestionFor(battle, player, about, index);
    const int counts = !whyNotAward(battle, player, card, index).isEmpty() ? 0
                       : !award.isForEach || scored                        ? 1
                                                                           : std::max(usualCounts, suggested);
    for (int count = 1, last = scored ? 0 : -1; count <= counts; ++count) {
        const int points = pointsOfAward(battle, player, card, index, count);
        if (std::exchange(last, points) == points)
            break;
        const bool isSuggested = suggested > 0 && points == pointsOfAward(battle, player, card, index, suggested);
        const Text times = award.isForEach ? Text::tr("× %1").with(count) : Text();
        row.choices << int(prompt.choices.size());
        prompt.choices << Choice{
            .label = Text::join({battle.name(player), about.name, Text::join({row.label, times}, " ")}, ": "),
            .result = Text::tr("%1 VP").with(Text::signedNumber(points)),
            .entry = entryOf(ScoreAward{battle, player, card, index + 1, count}),
            .caption = Text::signedNumber(points),
            .detail = times,
            .isSuggested = isSuggested && points > 0};
    }
    if (scored)
        row.label = Text::tr("%1: scored %2").with(row.label, *scored);
    return row;
}

AwardRow discardRow(Prompt& prompt, const Battle& battle, Seat player, int card)
{
    using enum DiscardCard::How;
    const Side& side = battle.sides[player];
    AwardRow row;
    for (const DiscardCard::How how : {Replace, Reshuffle, NewOrders, ForCommandPoint}) {
        if (side.hand.isFixed != false || !side.hand.held.contains(card) ||
            !whyNotDiscard(battle, player, card, how).isEmpty())
            continue;
        const Text result = how == NewOrders                     ? Text::tr("%1 CP").with(Text::signedNumber(-1))
                            : how != ForCommandPoint             ? Text::tr("if its text allows")
                            : side.extraGainedIn == battle.round ? Text()
                                                                 : Text::tr("%1 CP").with(Text::signedNumber(1));
        const Text way = DiscardCard::ways().labelOf(how);
        row.choices << int(prompt.choices.size());
        prompt.choices << Choice{.label = Text::join({battle.mission.pack->cards[card].name, way}, ": "),
                                 .result = result,
                                 .entry = entryOf(DiscardCard{battle, player, card, how}),
                                 .caption = way,
                                 .detail = result};
    }
    return row;
}

} // namespace

std::optional<Prompt> owedCardPrompt(const Battle& battle)
{
    const MissionPack* pack = battle.mission.pack.get();
    if (!pack)
        return std::nullopt;
    // Both players give their dispositions before either is asked for a primary that no match-up names.
    for (const bool isByDisposition : {true, false}) {
        for (const Seat seat : battle.players.seats()) {
            const Hand& hand = battle.sides[seat].hand;
            if (!hand.primary && !pack->placesOf(true).isEmpty() && (!isByDisposition || hand.disposition.isEmpty()))
                return missionPrompt(battle, seat);
        }
    }
    for (const Seat seat : battle.players.seats()) {
        if (!battle.sides[seat].hand.isFixed && !pack->placesOf(false).isEmpty())
            return secondariesPrompt(battle, seat);
    }
    for (const Seat seat : battle.players.seats()) {
        if (battle.sides[seat].hand.drawsOwed > 0)
            return drawPrompt(battle, seat);
    }
    return std::nullopt;
}

Prompt cardsPrompt(const Battle& battle)
{
    Prompt prompt{.id = "cards",
                  .title = Text::tr("Cards"),
                  .text = hasAwardsDue(battle) ? Text::tr("Tap each award that was earned.")
                                               : Text::tr("No award is due now."),
                  .player = battle.active,
                  .reminder = battle.mission.pack->credit,
                  .choices = {endPhaseChoice(battle)},
                  .advancing = 0,
                  .entry = entryOf(Next{battle})};
    QList<ChoiceCard> idle;
    for (const Seat seat : {battle.active, opponentOf(battle.active)}) {
        for (const int card : cardsInPlay(battle.sides[seat].hand)) {
            const MissionCard& about = battle.mission.pack->cards[card];
            ChoiceCard shown{about.name, about.text, seat};
            for (int index = 0; index < about.awards.size(); ++index) {
                if (isDue(battle, seat, card, index))
                    shown.rows << awardRow(prompt, battle, seat, card, index);
            }
            if (const AwardRow row = discardRow(prompt, battle, seat, card); !row.choices.isEmpty())
                shown.rows << row;
            (shown.rows.isEmpty() ? idle : prompt.cards) << shown;
        }
    }
    prompt.cards += idle;
    if (const Choice* suggested = firstWhere(prompt.choices, &Choice::isSuggested))
        prompt.likely = int(suggested - prompt.choices.data());
    return prompt;
}

QList<Statement::Row> cardRows(const Battle& battle)
{
    QList<Statement::Row> rows;
    for (const Seat seat : battle.players.seats()) {
        const Hand& hand = battle.sides[seat].hand;
        for (const int card : cardsInPlay(hand) + hand.discarded) {
            Texts cells{battle.mission.pack->cards[card].name};
            for (int round = 0; round < lastRound; ++round) {
                const int points = hand.pointsWhere(
                    [&](const Hand::Scoring& each) { return each.card == card && each.turn / 2 == round; });
                cells << (points > 0 ? Text(points) : Text());
            }
            if (!std::ranges::all_of(cells.mid(1), &Text::isEmpty))
                rows << Statement::Row{seat, cells};
        }
    }
    return rows;
}

} // namespace tableside::warhammer
