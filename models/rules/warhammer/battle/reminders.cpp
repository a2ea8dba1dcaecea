#include "rules/warhammer/battle/reminders.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/battle/declarations.h"
#include "rules/warhammer/battle/moments.h"
#include "rules/warhammer/grammar/reader.h"

namespace tableside::warhammer {
namespace {

// An ability whose moment is in this phase.
struct DueAbility {
    const Ability* ability = nullptr;
    PhaseAbility moment;
    Seat player = 0;
    QStringList units; // There are none for a rule of the army.
};

bool isItsMoment(const Battle& battle, const PhaseAbility& moment, Seat player, const QString& by)
{
    const bool isFirstTurn = battle.active == battle.first;
    return moment.phase == battle.phase && battle.isTurn(moment.turn, player) &&
           (!moment.isOfRound || isFirstTurn == (moment.when == PhaseAbility::When::Start)) &&
           !battle.silenced.contains(moment.key) && !battle.usedOnce.contains(onceKey(player, moment.key, by));
}

// The army's rules are left out, though the unit may list them.
QList<DueAbility> abilitiesNow(const Battle& battle, const Piece& piece)
{
    const Side& side = battle.sides[piece.owner];
    const Squad& squad = piece.squad;
    const auto isAlive = [&](int line) { return squad.lines()[line].alive > 0; };
    QList<DueAbility> due;
    for (const int unit : squad.units()) {
        for (const PhaseAbility& moment : side.phaseAbilities[unit]) {
            const Ability& ability = squad.unit(unit).abilities[moment.ability];
            const auto isSame = [&](const DueAbility& each) { return each.moment.key == moment.key; };
            if (isItsMoment(battle, moment, piece.owner, piece.id) && std::ranges::none_of(due, isSame) &&
                !firstNamed(side.army->rules, ability.name) &&
                std::ranges::any_of(squad.bearersOf(unit, ability), isAlive))
                due << DueAbility{&ability, moment, piece.owner, {piece.name()}};
        }
    }
    return due;
}

// Each comes once for a player, and the earliest come first.
QList<DueAbility> abilitiesNow(const Battle& battle)
{
    QList<DueAbility> due;
    const auto add = [&](const DueAbility& more) {
        DueAbility* same = firstWhere(due, [&](const DueAbility& each) {
            return each.player == more.player && each.moment.key == more.moment.key;
        });
        if (same)
            same->units += more.units;
        else
            due << more;
    };
    for (const Seat seat : {battle.active, opponentOf(battle.active)}) {
        const Side& side = battle.sides[seat];
        for (const PhaseAbility& moment : side.phaseRules) {
            if (isItsMoment(battle, moment, seat, {}))
                add({&side.army->rules[moment.ability], moment, seat});
        }
        for (const Piece* piece : battle.piecesOf(seat))
            std::ranges::for_each(abilitiesNow(battle, *piece), add);
    }
    std::ranges::stable_sort(due, {}, [](const DueAbility& each) { return each.moment.when; });
    return due;
}

// An ability that every unit has is the army's too, though its list does not say so.
Text titleOf(const Battle& battle, const DueAbility& due, qsizetype mostNamed)
{
    const int count = int(due.units.size());
    const bool isArmys =
        count == 0 || (count > 1 && count == std::ranges::count_if(battle.piecesOf(due.player), &Piece::isAlive));
    return Text::tr("%1 (%2)").with(due.ability->name, isArmys             ? Text(battle.name(due.player))
                                                       : count > mostNamed ? Text::tr("%n unit(s)", "", count)
                                                                           : Text(due.units.join(", ")));
}

Text wordsInFull(const DueAbility& due, const Text& title)
{
    return Ability{{}, plainText(due.ability->text)}.inFull(title);
}

bool isDue(const Battle& battle, const Reminder& reminder)
{
    const Piece* piece = battle.find(reminder.unit);
    return reminder.phase == battle.phase && (reminder.player == battle.active || battle.phase == Phase::Fight) &&
           (!piece || piece->isAlive());
}

Texts pinnedNotes(const Battle& battle)
{
    Texts lines;
    for (const Reminder& reminder : battle.reminders.items()) {
        if (isDue(battle, reminder))
            lines << (reminder.unit.isEmpty() ? Text(reminder.words)
                                              : Text::tr("%1: %2").with(reminder.unit, reminder.words));
    }
    return lines;
}

} // namespace

void Silence::apply(Battle& battle, Referee& referee) const
{
    const QString name = ruleName(battle, key);
    if (isSilent)
        battle.silenced[key] = name;
    else
        battle.silenced.remove(key);
    referee.say((isSilent ? Text::tr("No more reminders of %1") : Text::tr("Reminders of %1 are back")).with(name));
}

void Remind::apply(Battle& battle, Referee& referee) const
{
    const Reminder reminder{player ? *player : battle.piece(*unit).owner, phase, unit.value_or(QString()),
                            text.simplified()};
    if (reminder.words.isEmpty())
        throw Refusal(Text::tr("A reminder needs some words."));
    battle.reminders.append(reminder);
    referee.say(Text::tr("Reminder for the phase “%1”: %2").with(nameOf(reminder.phase), reminder.words));
}

Texts remindersFor(const Battle& battle, const Piece& piece, bool isInFull)
{
    Texts lines;
    for (const Reminder& reminder : battle.reminders.items()) {
        if (reminder.unit == piece.id && isDue(battle, reminder))
            lines << reminder.words;
    }
    for (const DueAbility& due : abilitiesNow(battle, piece))
        lines << (isInFull ? wordsInFull(due, due.ability->name) : Text::tr("Remember: %1.").with(due.ability->name));
    return lines;
}

Text phaseReminders(const Battle& battle)
{
    std::array<Texts, 3> names{Texts(), pinnedNotes(battle), Texts()};
    for (const DueAbility& due : abilitiesNow(battle))
        names[size_t(due.moment.when)] << titleOf(battle, due, 2);
    std::array frames{Text::tr("At the start: %1."), Text::tr("Remember: %1."), Text::tr("Before the phase ends: %1.")};
    Texts sentences;
    for (size_t when = 0; when < names.size(); ++when) {
        if (!names[when].isEmpty())
            sentences << std::move(frames[when]).with(Text::join(names[when], "; "));
    }
    return sentences.isEmpty() ? Text() : Text::join(sentences, " ");
}

Texts phaseRemindersInFull(const Battle& battle)
{
    Texts lines = pinnedNotes(battle);
    for (const DueAbility& due : abilitiesNow(battle))
        lines << wordsInFull(due, titleOf(battle, due, mostUnits));
    return lines;
}

QList<Choice> silenceChoices(const Battle& battle)
{
    QList<Choice> choices;
    QSet<QString> offered;
    const auto offer = [&](const Text& label, const Text& result, const QString& key, bool isSilent) {
        if (!offered.contains(key))
            choices << Choice{label, result, entryOf(Silence{battle, key, isSilent})};
        offered << key;
    };
    for (const DueAbility& due : abilitiesNow(battle))
        offer(Text::tr("Silence: %1").with(due.ability->name), Text::tr("in later battles too"), due.moment.key, true);
    for (const Side& side : battle.sides) {
        for (const QList<PhaseAbility>& moments : side.phaseAbilities + QList<QList<PhaseAbility>>{side.phaseRules}) {
            for (const PhaseAbility& moment : moments) {
                if (battle.silenced.contains(moment.key))
                    offer(Text::tr("Bring back: %1").with(battle.silenced[moment.key]), nameOf(moment.phase),
                          moment.key, false);
            }
        }
    }
    return choices;
}

} // namespace tableside::warhammer
