#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {

bool readWeaponKind(const QString& words, Context& context)
{
    static const Pattern kind = whole(
        R"((?:(?:an?|the|all|any|each|one(?! shot)|of)(?: |$))*(?:(melee|ranged)\b ?)?(.*?) ?(?:\b(?:weapons?|attacks?))?)");
    static const Pattern gap = part(R"(,? (?:or|and|and/or) (?:an? |its )?|, |/)");
    static const Pattern vague =
        part(R"(\b(?:that|this|those|these|such|other|same|selected|chosen|with|by|in|is|are|has)"
             R"(|have|melee|ranged|snap|next|first|two|more|models?|units?|its|their|non|if|for|each|every|it|when)"
             R"(|against|while|from|as|on|you|your|can)\b|weapons? |["()])");
    static const Pattern both = whole(R"((?:melee|ranged) (?:and|or) (?:melee|ranged)(?: weapons| attacks?)?)");
    static const Pattern noise = part(R"([\[\]]| (?:weapons?|profile)$)");
    if (words.contains(both))
        return true;
    static const Pattern rangeLast =
        part(R"(\b(?!(?:an?|the|all|any|each|one) )((?-i:[A-Z])\S*(?: Attacks)?) (melee|ranged)(?= weapon| attack|$))");
    const Match match = kind.match(QString(words).replace(rangeLast, "\\2 \\1"));
    if (!match || match.captured(2).contains(vague))
        return false;
    if (match.has(1))
        context.require(Fact::Melee, match.captured(1).toLower() == u"melee");
    if (match.has(2))
        context.effect.weapons.clear();
    for (QString name : match.captured(2).split(gap, Qt::SkipEmptyParts)) {
        name.remove(noise);
        if (name.compare(u"pistols", Qt::CaseInsensitive) == 0)
            name.chop(1);
        context.effect.weapons << (name == name.toUpper() || name == u"psychic" ? titleCase(name) : name);
    }
    // One weapon's name may hold an "and" or the word "weapon", so the phrase counts in full too.
    static const Pattern ability = whole("<ability>|psychic|melta|rapid fire|sustained hits");
    if (match.captured(2).contains(" and "))
        context.effect.weapons << match.captured(2);
    else if (context.effect.weapons.size() == 1 && match.has(2) && words.contains(" weapon") &&
             !context.effect.weapons.first().contains(ability))
        context.effect.weapons << context.effect.weapons.first() + " weapon";
    return true;
}

std::optional<Party> readArms(const QString& words, Context& context)
{
    static const Pattern back = whole(
        R"((?:that|(?:one of )?those(?: two)?|these|the selected|such an?) (?:[\w-]+ ){0,3}?weapons?(?:'s? attacks)?)");
    static const Pattern aimed = whole(R"((.*(?:attacks|weapons)) (?:that|which) (targets?) (.+))");
    static const Pattern excepting =
        whole(R"((.*?) ?\((?:excluding|except) ([^()]*(?:weapons?|attacks|\]|pistols))\)(.*))");
    static const Pattern having = whole(R"((.+) (?:with|that have) the (?:\[(.+)\]|(<ability>)) ability(.*))");
    static const Pattern borne =
        whole(R"((.+?) (?:equipped (?:by|in)|made by|carried by|made with|(?<=weapons )(?:in|of)) (.+)|(.*weapons) )"
              R"((?:that )?(.+) (?:is|are) equipped with)");
    static const Pattern owned =
        whole(R"((.*(?:model|unit|bearer|(?-i:[A-Z])\S*?))(?:'s|s'|s's) (.+)|(its|their) (.+))");
    if (words.contains(back))
        return context.arms.isEmpty() ? std::nullopt : readArms(std::exchange(context.arms, {}), context);
    if (const Match match = aimed.match(words)) {
        std::optional<Party> party = readArms(match.captured(1), context);
        if (!party || party->isEnemy)
            return {};
        readFoe(match.captured(3), context, match.captured(2));
        return party;
    }
    if (const Match match = excepting.match(words)) {
        Context excepted;
        if (!readWeaponKind(match.captured(2), excepted) || excepted.effect.weapons.isEmpty())
            return {};
        context.effect.notWeapons = excepted.effect.weapons;
        return readArms(match.captured(1) + match.captured(3), context);
    }
    if (const Match match = having.match(words)) {
        std::optional<Party> party = readArms(match.captured(1) + match.captured(4), context);
        const bool isSound =
            context.effect.weapons.isEmpty() && readWeaponKind(match.captured(2) + match.captured(3), context);
        return isSound ? party : std::nullopt;
    }
    QString owner;
    QString kind;
    if (const Match match = borne.match(words)) {
        if (words.contains(" made with "))
            return readWeaponKind(match.captured(1), context) ? readArms(match.captured(2), context) : std::nullopt;
        kind = match.captured(1) + match.captured(3);
        owner = match.captured(2) + match.captured(4);
    } else if (const Match possessive = owned.match(words)) {
        kind = possessive.captured(2) + possessive.captured(4);
        owner = possessive.has(3) ? "it" : possessive.captured(1);
    }
    // "That unit's Character models" are the Character models in that unit.
    static const Pattern some = whole(R"((.+ unit)'s (.+ model))");
    static const Pattern article = part(R"(^(?:one|any|each|all) of )");
    const std::optional<Party> party =
        owner.isEmpty() ? std::nullopt : readParty(owner.remove(article).replace(some, "\\2 in \\1"), context);
    return party && readWeaponKind(kind, context) ? party : std::nullopt;
}

} // namespace tableside::warhammer::grammar
