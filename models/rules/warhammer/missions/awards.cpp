#include "rules/warhammer/missions/awards.h"

#include "rules/warhammer/battle/score.h"

namespace tableside::warhammer {
namespace {

int turnNumber(const Battle& battle)
{
    return 2 * (battle.round - 1) + (battle.active == battle.first ? 0 : 1);
}

ScoreKind kindOfCard(const Battle& battle, Seat player, int card)
{
    const Hand& hand = battle.sides[player].hand;
    if (battle.mission.pack->cards[card].isPrimary)
        return ScoreKind::Primary;
    if (hand.isFixed != true || !hand.held.contains(card))
        return ScoreKind::Secondary;
    return hand.held.front() == card ? ScoreKind::FirstFixed : ScoreKind::SecondFixed;
}

// These are the points after the card's own caps, and before the mission's.
int pointsOnCard(const Battle& battle, Seat player, int card, int index, int count)
{
    const Hand& hand = battle.sides[player].hand;
    const MissionCard& about = battle.mission.pack->cards[card];
    const Award& award = about.awards[index];
    int points = award.points * count;
    const auto cutTo = [&](int cap, auto fits) {
        const auto isOfCard = [&](const Hand::Scoring& each) { return each.card == card && fits(each); };
        points = cap > 0 ? std::clamp(cap - hand.pointsWhere(isOfCard), 0, points) : points;
    };
    cutTo(award.most, [&](const auto& each) { return each.award == index && each.turn == turnNumber(battle); });
    cutTo(award.mostInAll, [&](const auto& each) { return each.award == index; });
    cutTo(about.roundCap, [&](const auto& each) { return each.turn / 2 + 1 == battle.round; });
    cutTo(about.cap, [](const auto&) { return true; });
    return points;
}

} // namespace

QList<int> cardsInPlay(const Hand& hand)
{
    return (hand.primary ? QList{*hand.primary} : QList<int>()) + hand.held;
}

bool isForHand(const Award& award, const Hand& hand)
{
    return award.mode != (hand.isFixed == true ? Award::Mode::Tactical : Award::Mode::Fixed);
}

bool isDue(const Battle& battle, Seat player, int card, int award)
{
    const Award& about = battle.mission.pack->cards[card].awards[award];
    if (!isForHand(about, battle.sides[player].hand) || battle.round < about.fromRound || battle.round > about.toRound)
        return false;
    const bool isLastTurn = turnNumber(battle) == 2 * lastRound - 1;
    if (battle.phase == Phase::Command)
        return about.when == Award::When::Command && battle.isTurn(about.turn, player);
    if (battle.phase != Phase::Fight)
        return false;
    if (about.when == Award::When::BattleEnd)
        return isLastTurn;
    // Cards often move a moment that the last round would cut off, and say so only in their text.
    if (about.when == Award::When::Command)
        return battle.round == lastRound && battle.isTurn(about.turn, player) &&
               !scoredThisTurn(battle, player, card, award);
    return battle.isTurn(about.turn, player) || (isLastTurn && about.turn == Turn::Enemy);
}

std::optional<int> scoredThisTurn(const Battle& battle, Seat player, int card, int award)
{
    const QMap<Hand::Scoring, int>& points = battle.sides[player].hand.points;
    const auto found = points.find({card, award, turnNumber(battle)});
    return found == points.end() ? std::nullopt : std::optional(*found);
}

Text whyNotAward(const Battle& battle, Seat player, int card, int award)
{
    const MissionCard& about = battle.mission.pack->cards[card];
    if (!cardsInPlay(battle.sides[player].hand).contains(card))
        return Text::tr("%1 does not have %2 in play.").with(battle.name(player), about.name);
    if (!isDue(battle, player, card, award))
        return Text::tr("That award of %1 is not due now.").with(about.name);
    for (int other = 0; other < about.awards.size(); ++other) {
        const int tiers = about.awards[award].tiers;
        const bool excludes =
            other == award ? !about.awards[award].isForEach : tiers != 0 && about.awards[other].tiers == tiers;
        if (excludes && scoredThisTurn(battle, player, card, other))
            return Text::tr("%1 has scored for that already.").with(about.name);
    }
    return {};
}

int pointsOfAward(const Battle& battle, Seat player, int card, int award, int count)
{
    return pointsWithinCaps(battle, player, kindOfCard(battle, player, card),
                            pointsOnCard(battle, player, card, award, count));
}

bool hasAwardsDue(const Battle& battle)
{
    for (const Seat seat : battle.players.seats()) {
        for (const int card : cardsInPlay(battle.sides[seat].hand)) {
            for (int award = 0; award < battle.mission.pack->cards[card].awards.size(); ++award) {
                if (whyNotAward(battle, seat, card, award).isEmpty())
                    return true;
            }
        }
    }
    return false;
}

void ScoreAward::apply(Battle& battle, Referee& referee) const
{
    const MissionCard& about = battle.mission.pack->cards[card];
    const int index = award - 1;
    if (index >= about.awards.size())
        throw Refusal(Text::tr("%1 has %n award(s).", "", int(about.awards.size())).with(about.name));
    referee.breach(whyNotAward(battle, player, card, index));
    if (count > 1 && !about.awards[index].isForEach)
        referee.breach(Text::tr("That award of %1 scores only once.").with(about.name));
    const int kept = pointsOfAward(battle, player, card, index, count);
    if (const int lost = about.awards[index].points * count - kept; lost > 0)
        referee.note(Text::tr("%1 VP over the cap are lost.").with(lost));
    addPoints(battle, player, kindOfCard(battle, player, card), battle.round, kept, about.name, referee);
    battle.sides[player].hand.points[{card, index, turnNumber(battle)}] += kept;
    referee.say(Text::tr("%1 scores %2 VP (%3)").with(battle.name(player), kept, about.name));
}

void BeginScoring::apply(Battle& battle, Referee& referee) const
{
    packOf(battle); // This refuses a battle that has no mission pack.
    battle.isScoring = true;
    referee.say(Text::tr("%1 goes to the scoring").with(battle.name(battle.active)));
}

} // namespace tableside::warhammer
