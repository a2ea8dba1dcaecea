#include "rules/warhammer/army/reading_report.h"

#include "rules/core/spelling.h"

#include <QSet>

namespace tableside::warhammer {
namespace {

// A pasted list names an enhancement without saying what it does. Being the warlord does nothing by itself.
bool lacksItsText(const Ability& ability, const Readings& corrections)
{
    const QString name = wordKey(ability.name);
    return ability.text.trimmed().isEmpty() && !isCoreRule(ability) && name != u"warlord" &&
           name != u"seigneurdeguerre" && !corrections.contains(textKey(ability));
}

} // namespace

Text ReadingReport::counts() const
{
    if (!unread.isEmpty())
        return Text::tr("Abilities read: %1. Not understood: %2.").with(read, int(unread.size()));
    return read == 0 ? Text() : Text::tr("Abilities read: %1.").with(read);
}

Text ReadingReport::summary() const
{
    if (unread.isEmpty())
        return counts();
    return Text::tr("Abilities read: %1. Not understood: %2.").with(read, unreadNames().join(", "));
}

ReadingReport reportReadings(const Army& army, const Readings& corrections)
{
    ReadingReport report;
    QSet<QString> seen;
    for (const Ability& ability : army.allAbilities()) {
        const QString key = textKey(ability);
        if (seen.contains(key))
            continue;
        seen << key;
        if (const Reading reading = readingOf(ability, corrections);
            reading.isUnread || lacksItsText(ability, corrections))
            report.unread << ability;
        else if (!reading.effects.isEmpty())
            ++report.read;
    }
    return report;
}

Text effectInWords(const Effect& effect)
{
    return Text::join(
        {effect.option.isEmpty() ? effect.summary() : Text::tr("%1: %2").with(effect.option, effect.summary()),
         effect.role == Role::Target ? Effect::roles().labelOf(effect.role) : Text(),
         effect.reach == Reach::Unit ? Text() : Effect::reaches().labelOf(effect.reach), effect.conditions(),
         effect.marksEnemy ? Text::tr("Marks an enemy unit") : Text(),
         effect.isOnce ? Text::tr("Once a battle") : Text(),
         effect.lasts == Lasts::Always ? Text() : Effect::durations().labelOf(effect.lasts),
         effect.asks.isEmpty() ? Text() : Text::tr("Asks: %1").with(effect.asks)},
        " · ");
}

Text readingInWords(const Ability& ability, const Readings& corrections)
{
    if (lacksItsText(ability, corrections))
        return Text::tr("The list does not give its text.");
    const Reading reading = readingOf(ability, corrections);
    const bool isCorrected = corrections.contains(textKey(ability));
    Texts lines = mapped(reading.effects, effectInWords);
    if (reading.isUnread)
        lines << (lines.isEmpty() ? Text::tr("Not understood.") : Text::tr("The rest is not understood."));
    else if (lines.isEmpty())
        lines << (isCoreRule(ability) && !isCorrected ? Text::tr("A core rule, known by its name.")
                                                      : Text::tr("It changes no attack."));
    if (ability.isInProfile)
        lines << Text::tr("The unit’s numbers already include it.");
    if (isCorrected)
        lines << Text::tr("Corrected by you.");
    return Text::join(lines, "\n");
}

bool needsCorrection(const Ability& ability, const Readings& corrections)
{
    return lacksItsText(ability, corrections) || readingOf(ability, corrections).isUnread;
}

} // namespace tableside::warhammer
