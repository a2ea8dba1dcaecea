#include "rules/warhammer/battle/reminders.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

bool isAppliedByTheBattle(const Ability& ability)
{
    static const QStringList names{"Deep Strike", "Fights First", "Firing Deck", "Deadly Demise", "Feel No Pain"};
    return std::ranges::any_of(names,
                               [&](const QString& name) { return ability.name.startsWith(name, Qt::CaseInsensitive); });
}

QList<const Ability*> abilitiesNow(const Battle& battle, const Piece& piece)
{
    QList<const Ability*> named;
    for (const int unit : piece.squad.units()) {
        for (const PhaseAbility& timed : battle.sides[piece.owner].phaseAbilities[unit]) {
            const Ability* ability = &piece.squad.unit(unit).abilities[timed.ability];
            if (timed.phase == battle.phase && battle.isTurn(timed.turn, piece.owner) && piece.isAlive() &&
                piece.squad.livingUnits().contains(unit) && !named.contains(ability))
                named << ability;
        }
    }
    return named;
}

bool isDue(const Battle& battle, const Reminder& reminder)
{
    const Piece* piece = battle.find(reminder.unit);
    return reminder.phase == battle.phase && (reminder.player == battle.active || battle.phase == Phase::Fight) &&
           (!piece || piece->isAlive());
}

// The pinned notes, then each ability once, with the units that have it.
Texts allReminders(const Battle& battle, bool isInFull)
{
    Texts lines;
    for (const Reminder& reminder : battle.reminders.items()) {
        if (isDue(battle, reminder))
            lines << (reminder.unit.isEmpty() ? Text(reminder.words)
                                              : Text::tr("%1: %2").with(reminder.unit, reminder.words));
    }
    QList<std::pair<const Ability*, Texts>> abilities;
    for (const Piece& piece : battle.pieces) {
        for (const Ability* ability : abilitiesNow(battle, piece)) {
            auto* same = firstWhere(abilities, [&](const auto& each) { return *each.first == *ability; });
            if (!same)
                abilities.emplace_back(ability, Texts{piece.name()});
            else if (isInFull)
                same->second << piece.name();
        }
    }
    for (const auto& [ability, units] : std::as_const(abilities)) {
        const Text name = Text::tr("%1 (%2)").with(ability->name, Text::join(units));
        lines << (isInFull ? ability->inFull(name) : name);
    }
    return lines;
}

} // namespace

// Lists are in English. "Your Shooting phase" is the owner's turn, "your opponent's" the other, and "the" is both.
QList<PhaseAbility> phaseAbilitiesOf(const Unit& unit)
{
    static const QString phase = "(command|movement|shooting|charge|fight)";
    static const QRegularExpression naming(R"((?:(opponent\S*|enemy\S*)\s+|(your)\s+)?(?:next\s+)?\b)" + phase +
                                               R"((?:\s+(?:or|and)\s+)" + phase + R"()?\s+phase)",
                                           QRegularExpression::CaseInsensitiveOption);
    QList<PhaseAbility> phaseAbilities;
    for (int index = 0; index < unit.abilities.size(); ++index) {
        const Ability& ability = unit.abilities[index];
        if (isAppliedByTheBattle(ability))
            continue;
        if (ability.name.startsWith(u"Scouts") || ability.name.startsWith(u"Infiltrators")) {
            // Their texts may liken the move to one in the Movement phase.
            phaseAbilities << PhaseAbility{index, Phase::Deploy};
            continue;
        }
        for (const QRegularExpressionMatch& match : naming.globalMatch(ability.text)) {
            const Turn turn = match.hasCaptured(1) ? Turn::Enemy : match.hasCaptured(2) ? Turn::Own : Turn::Any;
            for (const QString& word : {match.captured(3).toLower(), match.captured(4).toLower()}) {
                if (const auto id = std::ranges::find_if(phaseIds, [&](const char* each) { return word == each; });
                    id != phaseIds.end())
                    phaseAbilities << PhaseAbility{index, Phase(id - phaseIds.begin()), turn};
            }
        }
    }
    return phaseAbilities;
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

Texts remindersFor(const Battle& battle, const Piece& piece)
{
    Texts lines;
    for (const Reminder& reminder : battle.reminders.items()) {
        if (reminder.unit == piece.id && isDue(battle, reminder))
            lines << reminder.words;
    }
    for (const Ability* ability : abilitiesNow(battle, piece))
        lines << ability->inFull(ability->name);
    return lines;
}

Text phaseReminders(const Battle& battle)
{
    const Texts lines = allReminders(battle, false);
    return lines.isEmpty() ? Text() : Text::tr("Remember: %1.").with(Text::join(lines, "; "));
}

Texts phaseRemindersInFull(const Battle& battle)
{
    return allReminders(battle, true);
}

} // namespace tableside::warhammer
