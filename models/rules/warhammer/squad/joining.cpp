#include "rules/warhammer/squad/joining.h"

#include "rules/warhammer/effects/combatant.h"
#include "rules/warhammer/grammar/sheet_phrases.h"

namespace tableside::warhammer {
namespace {

using grammar::Match;
using grammar::part;
using grammar::Pattern;

bool isSupport(const Unit& unit)
{
    return firstWith(unit.abilities, QString("Support"), &Ability::name) || unit.hasKeyword("Support");
}

// A list with no statistics says nothing of keywords, so its unit may be anything.
bool mayBeAmong(const QStringList& phrases, const Unit& unit)
{
    return unit.keywords.isEmpty() || fitsKeywords(phrases, unit.keywords + QStringList{unit.name});
}

QList<int> leadersOf(const Squad& guard)
{
    return filtered(guard.units().mid(1), [&](int place) { return !isRetinue(guard.unit(place)); });
}

// It is empty if the datasheet has no list, or adds to it in words that are not understood.
QStringList listedBodyguards(const Unit& leader)
{
    static const Pattern mention = part("can (?:also )?(?:be attached to|join)");
    static const Pattern list = part(
        R"(^(?:this \w+|it) can (?:be attached to|join) (?:(?:the following|these) units?:\s*((?:[^.\n]+(?:\n+|\.?$))+))"
        R"(|((?-i:[A-Z])[^.\n]*)\.?$))");
    QStringList names;
    for (const Ability& ability : leader.abilities) {
        const QString text = grammar::plainWords(ability.text);
        if (!text.contains(mention))
            continue;
        const Match match = list.match(text);
        if (!match)
            return {};
        names += grammar::phrasesIn(match.captured(1) + match.captured(2));
    }
    return names;
}

bool joinsBeside(const Unit& leader, const Unit& other)
{
    static const Pattern mention = part("already been attached");
    static const Pattern beside = part(R"(even if (?:one|an?) ([^.]+?) (?:model|unit)s? has already been attached)");
    static const Pattern anyone = part(R"(\b(?:other|or more|leader|character)\b)");
    const Match match = grammar::firstMatch(leader.abilities, beside);
    if (!match)
        return bool(grammar::firstMatch(leader.abilities, mention));
    return match.captured(1).contains(anyone) || mayBeAmong(grammar::phrasesIn(match.captured(1)), other);
}

bool takesBoth(const Unit& guard, const Unit& one, const Unit& other)
{
    static const Pattern two = part(R"((?:starting strength of (\d+), )?you can attach up to two leader units)"
                                    R"((?:[^.]*?only if one of those is an? ([^.()]+?) (?:model|unit))?)");
    const Match match = grammar::firstMatch(guard.abilities, two);
    const QStringList wanted = grammar::phrasesIn(match.captured(2));
    return match && (!match.has(1) || guard.models == match.captured(1).toInt()) &&
           (wanted.isEmpty() || mayBeAmong(wanted, one) || mayBeAmong(wanted, other));
}

bool hasRoomFor(const Unit& leader, const Squad& guard, const Edition& edition)
{
    const QList<int> leaders = leadersOf(guard);
    if (leaders.size() != 1)
        return leaders.isEmpty();
    const Unit& other = guard.unit(leaders.front());
    return (edition.allowsSupport && isSupport(other) != isSupport(leader)) || joinsBeside(leader, other) ||
           joinsBeside(other, leader) || takesBoth(guard.firstUnit(), leader, other);
}

Text whyNotAttend(const Unit& retinue, const Squad& guard)
{
    static const Pattern led = part(R"(join [^.]*? led by an? ([^.()]+?) model)");
    static const Pattern named = part(R"(join one (?!other)([^.()]+?) unit)");
    static const Pattern single = part(R"(cannot have more than one [^.]+ joined)");
    const QStringList masters = grammar::phrasesIn(grammar::firstMatch(retinue.abilities, led).captured(1));
    const auto isMaster = [&](int place) { return mayBeAmong(masters, guard.unit(place)); };
    if (!masters.isEmpty() && std::ranges::none_of(leadersOf(guard), isMaster))
        return Text::tr("%1 joins only a unit that is led by: %2.").with(retinue.name, masters.join(", "));
    const QStringList hosts = grammar::phrasesIn(grammar::firstMatch(retinue.abilities, named).captured(1));
    if (!hosts.isEmpty() && !mayBeAmong(hosts, guard.firstUnit()))
        return Text::tr("%1 joins only: %2.").with(retinue.name, hosts.join(", "));
    if (guard.leaderNames().contains(retinue.name) && grammar::firstMatch(retinue.abilities, single))
        return Text::tr("%1 already has %2.").with(guard.firstUnit().name, retinue.name);
    return {};
}

} // namespace

bool isRetinue(const Unit& unit)
{
    static const Pattern joins = part(R"((?s)\b(?:can|must) join\b.*\bpart of that bodyguard)");
    return !unit.ability("Leader") && grammar::firstMatch(unit.abilities, joins);
}

bool mayBeLeader(const Unit& unit)
{
    static const Pattern attaches = part(R"(^(?:this \w+|it|the bearer) can be attached to)");
    return unit.ability("Leader") || isSupport(unit) || unit.keywords.isEmpty() ||
           (unit.abilities.isEmpty() && unit.hasKeyword("Character")) || grammar::firstMatch(unit.abilities, attaches);
}

Text whyNotJoin(const Unit& unit, const Squad& guard, const Edition& edition)
{
    // Some bodyguards stand in for another unit on a leader's list.
    static const Pattern standsIn = part("(?:can|may) be attached to this unit");
    if (isRetinue(unit))
        return whyNotAttend(unit, guard);
    if (!mayBeLeader(unit))
        return Text::tr("%1 is not a Leader.").with(unit.name);
    const QStringList listed = listedBodyguards(unit);
    const Unit& host = guard.firstUnit();
    if (!listed.isEmpty() && !mayBeAmong(listed, host) && !grammar::firstMatch(host.abilities, standsIn))
        return Text::tr("%1 joins only: %2.").with(unit.name, listed.join(", "));
    return hasRoomFor(unit, guard, edition) ? Text() : Text::tr("%1 can take no more leaders.").with(guard.name());
}

} // namespace tableside::warhammer
