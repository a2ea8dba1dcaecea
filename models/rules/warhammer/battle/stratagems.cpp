#include "rules/core/spelling.h"
#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

int stratagemNamed(const Battle& battle, Seat player, const Value& name)
{
    for (int index = 0; index < battle.stratagems.size(); ++index) {
        const Stratagem& stratagem = battle.stratagems[index];
        if (stratagem.owner.value_or(player) == player && wordKey(stratagem.id) == wordKey(name.toString()))
            return index;
    }
    name.refuse(Text::tr("%1 has no stratagem “%2”.").with(battle.name(player), excerpt(name.toString())));
}

Text whyNotAtThisTime(const Battle& battle, Seat player, const Stratagem& stratagem)
{
    const bool isRightTurn =
        stratagem.turn == Stratagem::Turn::Any || (stratagem.turn == Stratagem::Turn::Own) == (player == battle.active);
    if (!isRightTurn || !(stratagem.phases.isEmpty() || stratagem.phases.contains(battle.phase)))
        return Text::tr("%1 is not for this moment: %2.").with(stratagem.name, stratagem.effect);
    if (stratagem.grants == Status::Ingressing && battle.round == 1 && battle.edition.reservesHaveDeadline)
        return Text::tr("These reserves arrive from round 2.");
    return {};
}

QList<Stratagem> revisedStratagems()
{
    using enum Phase;
    using Turn = Stratagem::Turn;
    using Once = Stratagem::Once;
    return {{"fire-overwatch",
             Text::tr("Fire Overwatch"),
             1,
             {Movement},
             Turn::Enemy,
             Once::Turn,
             Text::tr("end of enemy Movement; shoot within 24″, hitting on 6s"),
             {},
             Status::Overwatching},
            {"explosives",
             Text::tr("Explosives"),
             1,
             {Shooting},
             Turn::Own,
             Once::Phase,
             Text::tr("your Shooting, within 8″; 6 dice, each 4+ a mortal wound")},
            {"crushing-impact",
             Text::tr("Crushing Impact"),
             1,
             {Charge},
             Turn::Own,
             Once::Phase,
             Text::tr("after your charge; T dice, each 5+ a mortal wound up to 6, each 1 hurts you"),
             {"Vehicle", "Monster"}},
            {"heroic-intervention",
             Text::tr("Heroic Intervention"),
             1,
             {Charge},
             Turn::Enemy,
             Once::Phase,
             Text::tr("end of enemy Charge; charge a charger within 12″, or for 1 CP more any unit within 6″"),
             {},
             Status::Intervening}};
}

QList<Stratagem> firstStratagems()
{
    using enum Phase;
    using Turn = Stratagem::Turn;
    using Once = Stratagem::Once;
    return {{"fire-overwatch",
             Text::tr("Fire Overwatch"),
             1,
             {Movement, Charge},
             Turn::Enemy,
             Once::Turn,
             Text::tr("enemy Movement or Charge; shoot within 24″, hitting on 6s"),
             {},
             Status::Overwatching},
            {"grenade",
             Text::tr("Grenade"),
             1,
             {Shooting},
             Turn::Own,
             Once::Phase,
             Text::tr("your Shooting, within 8″; 6 dice, each 4+ a mortal wound"),
             {"Grenades"}},
            {"go-to-ground",
             Text::tr("Go to Ground"),
             1,
             {Shooting},
             Turn::Enemy,
             Once::Phase,
             Text::tr("enemy Shooting; Infantry get cover and a 6+ invulnerable save"),
             {"Infantry"},
             Status::GoneToGround},
            {"tank-shock",
             Text::tr("Tank Shock"),
             1,
             {Charge},
             Turn::Own,
             Once::Phase,
             Text::tr("after your charge; T dice, each 5+ a mortal wound up to 6"),
             {"Vehicle"}},
            {"heroic-intervention",
             Text::tr("Heroic Intervention"),
             1,
             {Charge},
             Turn::Enemy,
             Once::Phase,
             Text::tr("after an enemy charge; charge that unit from within 6″"),
             {},
             Status::Intervening}};
}

} // namespace

QList<Stratagem> coreStratagems(const Edition& edition)
{
    using enum Phase;
    using Turn = Stratagem::Turn;
    using Once = Stratagem::Once;
    QList<Stratagem> all{{"command-re-roll",
                          Text::tr("Command Re-roll"),
                          1,
                          {},
                          Turn::Any,
                          Once::Phase,
                          Text::tr("re-roll one roll, but not Battle-shock")},
                         {"insane-bravery",
                          Text::tr("Insane Bravery"),
                          1,
                          {Command},
                          Turn::Own,
                          Once::Battle,
                          Text::tr("your Command phase, once a battle; a Battle-shock test passes")},
                         {"rapid-ingress",
                          Text::tr("Rapid Ingress"),
                          1,
                          {Movement},
                          Turn::Enemy,
                          Once::Phase,
                          Text::tr("end of enemy Movement; a reserve unit arrives"),
                          {},
                          Status::Ingressing},
                         {"smokescreen",
                          Text::tr("Smokescreen"),
                          1,
                          {Shooting},
                          Turn::Enemy,
                          Once::Phase,
                          Text::tr("enemy Shooting; a Smoke unit is hidden for the phase"),
                          {"Smoke"},
                          Status::Smoked},
                         {"epic-challenge",
                          Text::tr("Epic Challenge"),
                          1,
                          {Fight},
                          Turn::Any,
                          Once::Phase,
                          Text::tr("Fight; a Character’s attacks gain Precision"),
                          {"Character"},
                          Status::Challenging},
                         {"counter-offensive",
                          Text::tr("Counter-offensive"),
                          2,
                          {Fight},
                          Turn::Any,
                          Once::Phase,
                          Text::tr("Fight, after an enemy has fought; your unit goes next"),
                          {},
                          Status::FightsFirst}};
    return all + (edition.hasRevisedStratagems ? revisedStratagems() : firstStratagems());
}

Text whyNotUse(const Battle& battle, Seat player, int index, const Piece* target)
{
    const Stratagem& stratagem = battle.stratagems[index];
    if (Text why = whyNotAtThisTime(battle, player, stratagem); !why.isEmpty())
        return why;
    if (battle.stratagemsUsed.contains(std::pair(player, index)))
        return Text::tr("%1 has already used %2.").with(battle.name(player), stratagem.name);
    if (battle.sides[player].commandPoints < stratagem.cost)
        return Text::tr("%1 costs %2 CP, and %3 has %4.")
            .with(stratagem.name, stratagem.cost, battle.name(player), battle.sides[player].commandPoints);
    if (!target || target->owner != player)
        return {};
    if (target->is(Status::Shocked))
        return Text::tr("No stratagem may target %1 while it is Battle-shocked.").with(target->id);
    if (target->is(Status::Targeted) && battle.edition.hasRevisedStratagems)
        return Text::tr("%1 has already had a stratagem this phase.").with(target->id);
    if (!stratagem.keywords.isEmpty() &&
        std::ranges::none_of(stratagem.keywords, std::bind_front(&Squad::hasKeyword, &target->squad)))
        return Text::tr("%1 is for a unit with the keyword %2.").with(stratagem.name, stratagem.keywords.join(u'/'));
    if (stratagem.grants == Status::Overwatching && (target->isEngaged() || target->squad.hasKeyword("Titanic")))
        return Text::tr("An engaged or Titanic unit cannot fire Overwatch.");
    return {};
}

void applyStratagem(Battle& battle, const Reader& entry, Referee& referee)
{
    const Seat player = battle.players.seatOf(entry["player"]);
    const int index = stratagemNamed(battle, player, entry["name"]);
    Piece* target = entry["unit"] ? &battle.pieceNamed(entry["unit"]) : nullptr;
    // Army rules often change a cost for one use.
    const int usualCost =
        std::exchange(battle.stratagems[index].cost, entry["cost"].toInt(0, 9, battle.stratagems[index].cost));
    check(whyNotUse(battle, player, index, target), referee);
    Stratagem& stratagem = battle.stratagems[index];
    referee.add(player, "cp", battle.sides[player].commandPoints, -std::exchange(stratagem.cost, usualCost),
                stratagem.name);
    battle.stratagemsUsed.emplace_back(player, index);
    referee.say((target ? Text::tr("%1 uses %2 on %3") : Text::tr("%1 uses %2"))
                    .with(battle.name(player), stratagem.name, target ? target->id : QString()));
    if (!target)
        return;
    target->set(Status::Targeted);
    if (stratagem.grants)
        target->set(*stratagem.grants);
    if (stratagem.grants == Status::FightsFirst)
        battle.picker = player;
    if (stratagem.id == u"insane-bravery")
        battle.duties.removeIf(
            [&](const Duty& duty) { return duty.kind == Duty::Kind::BattleShock && duty.unit == target->id; });
}

Stratagem readOwnStratagem(const Reader& fields, Seat owner)
{
    const QString name = fields["name"].toString(Players::longestName).simplified();
    if (wordKey(name).isEmpty())
        fields["name"].refuseAsNot(Text::tr("a name"));
    Stratagem stratagem{.id = name,
                        .name = name,
                        .cost = fields["cost"].toInt(0, 9, 1),
                        .effect = Text::tr("any phase"),
                        .owner = owner};
    if (const Value phase = fields["phase"]) {
        stratagem.phases = {phase.toEnum<Phase>(phaseIds)};
        stratagem.effect = nameOf(stratagem.phases.front());
    }
    return stratagem;
}

void applyDefine(Battle& battle, const Reader& entry, Referee& referee)
{
    const Stratagem added = readOwnStratagem(entry, battle.players.seatOf(entry["player"]));
    const auto same = std::ranges::find_if(battle.stratagems, [&](const Stratagem& each) {
        return each.owner == added.owner && wordKey(each.id) == wordKey(added.id);
    });
    if (same == battle.stratagems.end() && battle.stratagems.size() >= 200)
        throw Refusal(Text::tr("A battle can hold at most 200 stratagems."));
    (same == battle.stratagems.end() ? battle.stratagems.emplace_back() : *same) = added;
    referee.say(Text::tr("%1 adds the stratagem %2").with(battle.name(*added.owner), added.name));
}

void applyExtraCommandPoint(Battle& battle, const Reader& entry, Referee& referee)
{
    const Seat player = battle.players.seatOf(entry["player"]);
    Side& side = battle.sides[player];
    if (++side.extraThisRound > 1)
        referee.breach(
            Text::tr("A player gains at most 1 extra CP a round, and %1 has had it.").with(battle.name(player)));
    referee.add(player, "cp", side.commandPoints, 1, Text::tr("Extra CP"));
    referee.say(Text::tr("%1 gains an extra CP").with(battle.name(player)));
}

Prompt stratagemPrompt(const Battle& battle, Seat player)
{
    Prompt prompt{.id = "stratagem-" + QString::number(player + 1),
                  .title = Text::tr("%1: CP").with(battle.name(player)),
                  .text = Text::tr("Spend or gain CP."),
                  .player = player,
                  .reminder =
                      Text::tr("Each stratagem once a phase. To aim one at a unit, tap that unit on the board."),
                  .entry = {{"type", "define"}, {"player", battle.name(player)}}};
    for (int index = 0; index < battle.stratagems.size(); ++index) {
        const Stratagem& stratagem = battle.stratagems[index];
        if (stratagem.owner.value_or(player) == player && whyNotUse(battle, player, index, nullptr).isEmpty())
            prompt.choices << Choice{Text::tr("%1, %2 CP").with(stratagem.name, stratagem.cost),
                                     stratagem.effect,
                                     {{"type", "stratagem"}, {"player", battle.name(player)}, {"name", stratagem.id}},
                                     prompt.choices.size() < 9 ? int(prompt.choices.size()) + 1 : noKey};
    }
    if (battle.sides[player].extraThisRound == 0)
        prompt.choices << Choice{Text::tr("Gain an extra CP"),
                                 Text::tr("at most 1 a round"),
                                 {{"type", "cp"}, {"player", battle.name(player)}},
                                 0};
    prompt.fields = {
        Field::words("name", Text::tr("Add your own")), Field::number("cost", Text::tr("CP"), 0, 3, 1),
        Field::choice("phase", Text::tr("Phase"),
                      {{{}, Text::tr("Any phase")}, {phaseIds[size_t(battle.phase)], nameOf(battle.phase)}})};
    return prompt;
}

} // namespace tableside::warhammer
