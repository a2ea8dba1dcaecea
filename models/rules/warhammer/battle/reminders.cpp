#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

// Lists are in English. "Your Shooting phase" is the owner's turn, "your opponent's" the other, and "the" is both.
bool namesThisPhase(const Battle& battle, Seat owner, const QString& text)
{
    const QString phase = QString(phaseIds[size_t(battle.phase)]) + " phase";
    for (qsizetype at = text.indexOf(phase, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(phase, at + 1, Qt::CaseInsensitive)) {
        const QString before = text.first(at).right(12).toLower();
        if (before.contains(u"opponent") ? owner != battle.active
                                         : !before.endsWith(u"your ") || owner == battle.active)
            return true;
    }
    return false;
}

QList<const Ability*> abilitiesNow(const Battle& battle, const Piece& piece)
{
    QList<const Ability*> named;
    for (const int unit : piece.isAlive() ? piece.squad.livingUnits() : QList<int>()) {
        for (const Ability& ability : piece.squad.unit(unit).abilities) {
            if (namesThisPhase(battle, piece.owner, ability.text))
                named << &ability;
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

} // namespace

void applyRemind(Battle& battle, const Reader& entry, Referee& referee)
{
    const Piece* piece = entry["unit"] ? &battle.pieceNamed(entry["unit"]) : nullptr;
    const Value player = entry["player"];
    const Reminder reminder{player || !piece ? battle.players.seatOf(player) : piece->owner,
                            entry["phase"].toEnum<Phase>(phaseIds), piece ? piece->id : QString(),
                            entry["text"].toString(200).simplified()};
    if (reminder.words.isEmpty())
        entry["text"].refuseAsNot(Text::tr("some words"));
    battle.reminders << reminder;
    referee.say(Text::tr("Reminder for the phase “%1”: %2").with(nameOf(reminder.phase), reminder.words));
}

Texts remindersFor(const Battle& battle, const Piece& piece)
{
    Texts lines;
    for (const Reminder& reminder : battle.reminders) {
        if (reminder.unit == piece.id && isDue(battle, reminder))
            lines << reminder.words;
    }
    for (const Ability* ability : abilitiesNow(battle, piece))
        lines << Text::tr("%1: %2").with(ability->name, ability->text.simplified());
    return lines;
}

Text phaseReminders(const Battle& battle)
{
    Texts lines;
    for (const Reminder& reminder : battle.reminders) {
        if (isDue(battle, reminder))
            lines << (reminder.unit.isEmpty() ? Text(reminder.words)
                                              : Text::tr("%1: %2").with(reminder.unit, reminder.words));
    }
    QStringList seen;
    for (const Piece& piece : battle.pieces) {
        for (const Ability* ability : abilitiesNow(battle, piece)) {
            if (!seen.contains(ability->name))
                lines << Text::tr("%1 (%2)").with(seen.emplace_back(ability->name), piece.id);
        }
    }
    return lines.isEmpty() ? Text() : Text::tr("Remember: %1.").with(Text::join(lines, "; "));
}

} // namespace tableside::warhammer
