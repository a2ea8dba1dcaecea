#include "rules/warhammer/squad/passengers.h"

#include "rules/warhammer/effects/combatant.h"
#include "rules/warhammer/grammar/sheet_phrases.h"

namespace tableside::warhammer {
namespace {

QString transportText(const Unit& transport)
{
    QStringList texts;
    for (const Ability& ability : transport.abilities)
        texts << (ability.name.startsWith(u"Firing") ? QString() : grammar::plainWords(ability.text));
    return texts.join(u'\n');
}

// A phrase that names one of a unit's models does not mean the others, though they share its keywords.
bool speaksOf(const QString& list, const Squad& squad, const Squad::Line& line)
{
    const Unit& unit = squad.unit(line.unit);
    return std::ranges::any_of(grammar::phrasesIn(QString(list).replace(" and ", ", ")), [&](const QString& phrase) {
        const auto isNamed = [&](const Profile& profile) { return fitsKeywords({phrase}, {profile.name}); };
        return std::ranges::any_of(unit.profiles, isNamed) && unit.hasKeyword("Character")
                   ? isNamed(line.profile)
                   : fitsKeywords({phrase}, unit.keywords + QStringList{unit.name, line.profile.name});
    });
}

} // namespace

std::optional<int> capacityOf(const Unit& transport)
{
    static const grammar::Pattern capacity =
        grammar::part(R"((?:equipped with an? ([^.,]+), it has a transport )?(?:capacity|can carry)\D{0,12}(\d{1,3}))");
    std::optional<int> places;
    for (const auto& match : capacity.globalMatch(transportText(transport))) {
        const auto isFitted = [&](const WeaponSheet& weapon) {
            return fitsKeywords({match.captured(1)}, {weapon.name});
        };
        if (match.hasCaptured(1) ? std::ranges::any_of(transport.weapons, isFitted) : !places)
            places = match.captured(2).toInt();
    }
    return places;
}

int placesFor(const Squad& passengers, const Unit& transport)
{
    static const grammar::Pattern bulk =
        grammar::part(R"(\b(?:each|the) ([^.()]+?) models? takes? (?:up )?the space of (\d{1,2}) model)");
    const QString text = transportText(transport);
    return sumOf(passengers.lines(), [&](const Squad::Line& line) {
        int each = 1;
        for (const auto& match : bulk.globalMatch(text))
            each = speaksOf(match.captured(1), passengers, line) ? std::max(each, match.captured(2).toInt()) : each;
        return each * line.alive;
    });
}

Text whyNotCarry(const Squad& passengers, const Unit& transport)
{
    static const grammar::Pattern barred = grammar::part(R"(cannot transport ([^.()]+?) models(?:\.|$))");
    static const grammar::Pattern exception = grammar::part("can embark within");
    const QString list = barred.match(transportText(transport)).captured(1);
    for (const Squad::Line& line : passengers.lines()) {
        if (line.alive > 0 && speaksOf(list, passengers, line) &&
            !grammar::firstMatch(passengers.unit(line.unit).abilities, exception))
            return Text::tr("%1 cannot carry: %2.").with(transport.name, list);
    }
    return {};
}

} // namespace tableside::warhammer
