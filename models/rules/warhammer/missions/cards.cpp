#include "rules/warhammer/missions/cards.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/battle/stratagems.h"

namespace tableside::warhammer {
namespace {

Text namesOfCards(const Battle& battle, const QList<int>& cards)
{
    return Text::join(mapped<Text>(cards, [&](int card) { return packOf(battle).cards[card].name; }));
}

} // namespace

const MissionPack& packOf(const Battle& battle)
{
    if (!battle.mission.pack)
        throw Refusal(Text::tr("This battle has no mission pack."));
    return *battle.mission.pack;
}

int CardName::read(const Value& name) const
{
    const int place = packOf(battle).find(name.toString());
    if (place < 0 || isPrimary == !packOf(battle).cards[place].isPrimary)
        name.refuse(Text::tr("The mission pack has no such card as “%1”.").with(excerpt(name.toString())));
    return place;
}

QJsonValue CardName::write(int place) const
{
    return battle.mission.pack ? battle.mission.pack->cards.value(place).name : QString();
}

Field CardName::field() const
{
    QList<Option> options;
    for (const MissionCard& card : battle.mission.pack ? battle.mission.pack->cards : QList<MissionCard>()) {
        if (isPrimary != !card.isPrimary)
            options << Option{card.name, card.name};
    }
    return Field::choice({}, {}, options);
}

OneOf ChooseMission::dispositions() const
{
    const QStringList names = table().mission.pack ? table().mission.pack->dispositions() : QStringList();
    return {mapped(names, [](const QString& name) { return Option{name, name}; })};
}

void ChooseMission::apply(Battle& battle, Referee& referee) const
{
    const MissionPack& pack = packOf(battle);
    Hand& hand = battle.sides[player].hand;
    if (primary) {
        hand.primary = primary;
        // Where no match-up gives each player a mission of their own, both play the same one.
        if (Hand& other = battle.sides[opponentOf(player)].hand; pack.matchups.isEmpty() && !other.primary)
            other.primary = primary;
        return referee.say(Text::tr("%1 plays %2").with(battle.name(player), pack.cards[*primary].name));
    }
    if (!disposition)
        throw Refusal(Text::tr("Give a force disposition or a primary."));
    hand.disposition = pack.dispositions()[*disposition];
    referee.say(Text::tr("%1 takes the disposition %2").with(battle.name(player), hand.disposition));
    for (const MissionMatchup& matchup : pack.matchups) {
        for (const Seat seat : battle.players.seats()) {
            if (matchup.own != battle.sides[seat].hand.disposition ||
                matchup.opposing != battle.sides[opponentOf(seat)].hand.disposition)
                continue;
            battle.sides[seat].hand.primary = pack.find(matchup.primary);
            referee.note(Text::tr("%1’s primary is %2.").with(battle.name(seat), matchup.primary));
        }
    }
}

void ChooseSecondaries::apply(Battle& battle, Referee& referee) const
{
    const MissionPack& pack = packOf(battle);
    Hand& hand = battle.sides[player].hand;
    if (fixed.size() == 2 && fixed[0] == fixed[1])
        throw Refusal(Text::tr("Fixed secondaries are two different cards."));
    if (fixed.size() == 1)
        referee.breach(Text::tr("Fixed secondaries are two different cards."));
    for (const int card : fixed) {
        if (!pack.cards[card].mayBeFixed)
            referee.breach(Text::tr("%1 cannot be taken as a Fixed card.").with(pack.cards[card].name));
    }
    if (hand.isFixed && battle.phase != Phase::Deploy)
        referee.breach(Text::tr("Secondaries are chosen before the battle."));
    hand.isFixed = !fixed.isEmpty();
    hand.held = fixed;
    hand.drawsOwed = 0;
    if (battle.phase == Phase::Command && battle.active == player)
        oweDraws(battle);
    referee.say(fixed.isEmpty()
                    ? Text::tr("%1 plays Tactical secondaries").with(battle.name(player))
                    : Text::tr("%1 takes the Fixed cards %2").with(battle.name(player), namesOfCards(battle, fixed)));
}

void DrawCards::apply(Battle& battle, Referee& referee) const
{
    const MissionPack& pack = packOf(battle);
    Hand& hand = battle.sides[player].hand;
    if (hand.isFixed == true)
        throw Refusal(Text::tr("%1 plays Fixed secondaries, and draws no cards.").with(battle.name(player)));
    if (cards.size() > hand.drawsOwed)
        referee.breach(Text::tr("%1 has %n card(s) to draw.", "", hand.drawsOwed).with(battle.name(player)));
    for (const int card : cards) {
        if (hand.held.contains(card))
            throw Refusal(Text::tr("%1 holds %2 already.").with(battle.name(player), pack.cards[card].name));
        if (hand.discarded.removeOne(card))
            referee.breach(Text::tr("%1 has been discarded.").with(pack.cards[card].name));
        hand.held << card;
        hand.drawnNow << card;
    }
    hand.isFixed = false;
    hand.drawsOwed = cards.isEmpty() ? 0 : std::max(0, hand.drawsOwed - int(cards.size()));
    referee.say(cards.isEmpty() ? Text::tr("%1 draws no more cards").with(battle.name(player))
                                : Text::tr("%1 draws %2").with(battle.name(player), namesOfCards(battle, cards)));
}

const OneOf& DiscardCard::ways()
{
    static const OneOf all{{{"cp", Text::tr("Discard")},
                            {"new-orders", Text::tr("New Orders")},
                            {"replace", Text::tr("Discard and draw")},
                            {"reshuffle", Text::tr("Shuffle back and draw")}}};
    return all;
}

Text whyNotDiscard(const Battle& battle, Seat player, int card, DiscardCard::How how)
{
    using enum DiscardCard::How;
    const Hand& hand = battle.sides[player].hand;
    const MissionCard& about = packOf(battle).cards[card];
    if (isAchieved(hand, card))
        return Text::tr("%1 has scored, and goes by itself.").with(about.name);
    if (how == ForCommandPoint)
        return battle.phase == Phase::Fight && battle.active == player
                   ? Text()
                   : Text::tr("Cards are discarded at the end of your own turn.");
    if (how == NewOrders)
        return battle.phase == Phase::Command && battle.active == player
                   ? whyNotUse(battle, player, placeOfStratagem(battle, "new-orders"), nullptr)
                   : Text::tr("New Orders is for your own Command phase.");
    const auto allowed = how == Replace ? MissionCard::WhenDrawn::Replace : MissionCard::WhenDrawn::Reshuffle;
    return about.whenDrawn == allowed && hand.drawnNow.contains(card)
               ? Text()
               : Text::tr("%1 cannot be changed for nothing now.").with(about.name);
}

void DiscardCard::apply(Battle& battle, Referee& referee) const
{
    Side& side = battle.sides[player];
    const QString name = packOf(battle).cards[card].name;
    if (side.hand.isFixed != false || !side.hand.held.contains(card))
        throw Refusal(Text::tr("%1 holds no Tactical card %2.").with(battle.name(player), name));
    referee.breach(whyNotDiscard(battle, player, card, how));
    side.hand.held.removeOne(card);
    if (how != How::Reshuffle)
        side.hand.discarded << card;
    if (how == How::NewOrders) {
        const int place = placeOfStratagem(battle, "new-orders");
        const Stratagem& orders = battle.stratagems.at(place);
        referee.add(player, "cp", side.commandPoints, -std::min(orders.cost, side.commandPoints), orders.name);
        battle.stratagemsUsed.insert({player, place});
    }
    if (how != How::ForCommandPoint)
        side.hand.drawsOwed = std::min(side.hand.drawsOwed + 1, int(deckOf(battle, player).size()));
    else if (std::exchange(side.extraGainedIn, battle.round) != battle.round)
        referee.add(player, "cp", side.commandPoints, 1, name);
    referee.say((how == How::Reshuffle ? Text::tr("%1 shuffles %2 back") : Text::tr("%1 discards %2"))
                    .with(battle.name(player), name));
}

QList<int> deckOf(const Battle& battle, Seat player)
{
    const Hand& hand = battle.sides[player].hand;
    return filtered(packOf(battle).placesOf(false),
                    [&](int card) { return !hand.held.contains(card) && !hand.discarded.contains(card); });
}

bool isAchieved(const Hand& hand, int card)
{
    const auto first = hand.points.lowerBound({card});
    return hand.isFixed == false && hand.held.contains(card) && first != hand.points.end() && first.key().card == card;
}

void discardAchievedCards(Battle& battle)
{
    for (Side& side : battle.sides) {
        Hand& hand = side.hand;
        for (const int card : filtered(hand.held, [&](int each) { return isAchieved(hand, each); })) {
            hand.held.removeOne(card);
            hand.discarded << card;
        }
        hand.drawnNow.clear();
        hand.drawsOwed = 0;
    }
}

void oweDraws(Battle& battle)
{
    if (Hand& hand = battle.sides[battle.active].hand; hand.isFixed == false)
        hand.drawsOwed = std::clamp(battle.mission.drawsTwo ? 2 : 2 - int(hand.held.size()), 0,
                                    int(deckOf(battle, battle.active).size()));
}

} // namespace tableside::warhammer
