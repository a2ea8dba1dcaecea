#include "rules/warhammer/grammar/nouns.h"

#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

// These need no markup to be known as keywords.
QString commonKeyword(const QString& word)
{
    static const QStringList common =
        QString("infantry vehicle monster character psyker fly titanic towering walker mounted beast swarm aircraft "
                "fortification transport battleline epic hero daemon chaos imperium grenades smoke terminator khorne "
                "nurgle slaanesh tzeentch aeldari drukhari necrons orks tyranids adeptus astartes heretic synapse "
                "possessed damned battlesuit artillery")
            .split(u' ');
    if (common.contains(word))
        return word;
    return word.endsWith(u's') && common.contains(word.chopped(1)) ? word.chopped(1) : QString();
}

QString keywordPhrase(const QString& phrase, const Context& context, bool isFriend)
{
    static const Pattern state = whole(R"(afflicted|spotted|guided|observer|battle-shocked|hidden|empowered|engaged)"
                                       R"(|attached|bodyguard|leader|non-.*|this|that|the|each|if|while|your|it|\W.*)");
    QStringList words = phrase.split(u' ');
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString word = words[i];
        const QString lower = word.toLower();
        if (const QString common = commonKeyword(lower); !common.isEmpty()) {
            words[i] = common;
            continue;
        }
        if (i > 0 && (lower == u"of" || lower == u"the" || lower == u"leader"))
            continue;
        const bool isShown = (word == word.toUpper() && word != lower) || context.keywords.contains(lower);
        if (word.isEmpty() || (word[0].unicode() < 0x80 && word.contains(state)))
            return {};
        if (isFriend ? !isShown && !word[0].isUpper() : !isShown || lower.endsWith("ed"))
            return {};
    }
    return titleCase(words.join(u' '));
}

std::optional<Party> readPronoun(const QString& words, const Context& context)
{
    static const Pattern unit = whole(R"((?:this|its|their|(?:this|the) [\w -]+'s?) units?|this squad)");
    static const Pattern model =
        whole(R"(this model|(?:the )?bearer|this (?-i:[A-Z][\w'-]*(?: [A-Z][\w'-]*)*)(?: model)?)");
    static const Pattern attacker = whole(R"(the attacking (?:model|unit)(?:'s unit)?|the attacker)");
    static const Pattern target = whole(R"((?:the|that|its) target(?: unit)?(?: of (?:that|the|this) attack)?)");
    static const Pattern back =
        whole(R"(it|they|them|(?:(?:each|one|any|either) of )?(?:that|those|such an?|the (?:selected|chosen)))"
              R"((?: (enemy|friendly))?(?: (?-i:[A-Z][\w'/-]*)| of| or)*(?: (?:unit|model)s?)?('s unit)?)");
    if (words.contains(unit))
        return context.self.value_or(Party::of(Reach::Unit));
    if (words.contains(model))
        return context.self.value_or(Party::of(Reach::Model));
    if (words.compare(u"your unit", Qt::CaseInsensitive) == 0) {
        Party picked = Party::of(Reach::Friend);
        picked.asks = words;
        return context.ally && context.ally->isPicked ? context.ally : picked;
    }
    if (const bool isTarget = words.contains(target); (isTarget || words.contains(attacker)) && context.role) {
        Party foe;
        foe.isEnemy = true;
        return isTarget == (context.role == Role::Target) ? context.helped : foe;
    }
    const Match match = back.match(words);
    if (!match.hasMatch())
        return {};
    const QString side = match.captured(1).toLower();
    std::optional<Party> party = side == u"enemy" ? context.enemy : side.isEmpty() ? context.that : context.ally;
    // A lone model that is called "that unit" stands for its unit.
    if (party && party->reach == Reach::Model && words.endsWith("unit"))
        party->reach = Reach::Unit;
    return party;
}

std::optional<Party> readDescription(const QString& words, const Context& context)
{
    static const Pattern described =
        whole(R"((?:(?:one or more|an?|each|all|any|one|every|another|up to \w+|two|three) )?(?:of )?(?:other )?)"
              R"((?:visible )?(?:(friendly|enemy|your) )?(?:(.+?) )??(?:units?|models?)((?: .*)?))");
    static const Pattern nounless =
        whole(R"((?:(?:an?|each|one) )?(?:(friendly|enemy|your) )?(.+?)((?: (?:from|within) .*)?))");
    static const Pattern ours =
        part(R"( (?:from|in) your (?:crusade )?army| (?:with|that ha(?:s|ve)) (?:this|the [^.]{1,40}?) ability)");
    static const Pattern theirs = part(R"( (?:from|in) your opponent's army)");
    static const Pattern distance =
        whole(R"((?:that (?:is|are) )?((?:wholly )?within \d+" of (?:this \w+|the bearer)(?:'s unit)?))");
    Match match = described.match(words);
    const bool hasNoun = match.hasMatch();
    if (!hasNoun)
        match = nounless.match(words);
    const QString side = match.captured(1).toLower();
    QString rest = match.captured(3);
    Party party = Party::of(Reach::Army);
    party.isEnemy = side == u"enemy" || rest.contains(theirs);
    party.isUnplaced = side.isEmpty() && !party.isEnemy && !rest.contains(ours);
    rest = rest.remove(ours).remove(theirs).trimmed();
    if (match.capturedLength(2) > 0) {
        party.any = readKeywords(match.captured(2), context, !party.isEnemy && !party.isUnplaced);
        static const Pattern adjective = whole(R"((?:[\w'-]+ ?){1,4})");
        if (party.any.isEmpty() && (!hasNoun || !match.captured(2).contains(adjective)))
            return {};
        if (party.any.isEmpty())
            party.asks = words;
    }
    static const Pattern qualifier =
        part(R"(^(?:that|which|within|wholly|with|in|on|hit|visible|from|\w+ed|\w+ing)\b)");
    if (!match.hasMatch() || (!hasNoun && party.isUnplaced) || (!rest.isEmpty() && !rest.contains(qualifier)))
        return {};
    if (const Match near = distance.match(rest); near.hasMatch() && !party.isEnemy && party.asks.isEmpty()) {
        party.reach = Reach::Aura;
        party.asks = near.captured(1);
    } else if (!rest.isEmpty() || !party.asks.isEmpty()) {
        party.reach = Reach::Friend;
        party.asks = words;
    }
    return party;
}

} // namespace

QStringList readKeywords(const QString& words, const Context& context, bool isFriend)
{
    static const Pattern gap = part(R"(,? (?:or|and|and/or|nor) |, | ?/ ?)");
    static const Pattern filler = part(R"(^(?:an?|the) (?:enemy )?| (?:units?|models?|keywords?)$)");
    QStringList keywords;
    for (QString phrase : words.split(gap)) {
        keywords << keywordPhrase(phrase.remove(filler), context, isFriend);
        if (keywords.last().isEmpty())
            return {};
    }
    return keywords;
}

std::optional<Party> readParty(const QString& words, const Context& context)
{
    static const Pattern exclusion = part(R"( ?\((?:excluding|except) ([^()]*)\))");
    static const Pattern within = whole(
        R"((?:(?:an?|each|all|any|every|the) )?(?:(.+?) )??model(?:s|'s)? (?:in|from|of) (?!your (?:\S+ )?army)(.+))");
    if (const Match excluded = exclusion.match(words); excluded.hasMatch()) {
        std::optional<Party> party = readParty(QString(words).remove(exclusion), context);
        if (party) {
            party->none = readKeywords(excluded.captured(1), context, !party->isEnemy);
            if (party->none.isEmpty())
                party->asks = words;
        }
        return party;
    }
    if (const Match match = within.match(words); match.hasMatch()) {
        std::optional<Party> party = readParty(match.captured(2), context);
        if (party && party->reach == Reach::Model)
            party->reach = Reach::Unit;
        if (party && match.capturedLength(1) > 0) {
            party->any = readKeywords(match.captured(1), context, true);
            if (party->any.isEmpty())
                return {};
        }
        return party;
    }
    const std::optional<Party> party = readPronoun(words, context);
    static const Pattern definite = part(R"(^(?:this|that|those|the|such|its?|they)\b)");
    return party || words.contains(definite) ? party : readDescription(words, context);
}

bool readWeaponKind(const QString& words, Context& context)
{
    static const Pattern kind =
        whole(R"((?:(?:an?|the|all|any|each|one|of) )*(?:(melee|ranged)\b ?)?(.*?) ?(?:\b(?:weapons?|attacks?))?)");
    static const Pattern gap = part(R"(,? (?:or|and|and/or) (?:an? |its )?|, |/)");
    static const Pattern vague =
        part(R"(\b(?:that|this|those|these|such|other|same|selected|chosen|with|by|in|is|are|has)"
             R"(|have|melee|ranged|snap|next|first|two|more|models?|units?|its|their|non|if)\b|["()])");
    static const Pattern both = whole(R"((?:melee|ranged) (?:and|or) (?:melee|ranged)(?: weapons| attacks?)?)");
    static const Pattern noise = part(R"([\[\]]| weapons?$)");
    if (words.contains(both))
        return true;
    const Match match = kind.match(words);
    if (!match.hasMatch() || match.captured(2).contains(vague))
        return false;
    if (match.capturedLength(1) > 0)
        context.require(Fact::Melee, match.captured(1).toLower() == u"melee");
    if (match.capturedLength(2) > 0)
        context.effect.weapons.clear();
    for (QString name : match.captured(2).split(gap, Qt::SkipEmptyParts)) {
        name.remove(noise);
        context.effect.weapons << (name == name.toUpper() || name == u"psychic" ? titleCase(name) : name);
    }
    return true;
}

std::optional<Party> readArms(const QString& words, Context& context)
{
    static const Pattern back =
        whole(R"((?:that|those|these|the selected|such an?) (?:melee |ranged )?weapons?(?:'s? attacks)?)");
    static const Pattern aimed = whole(R"((.*(?:attacks|weapons)) (?:that|which) (targets?) (.+))");
    static const Pattern excepting =
        whole(R"((.*?) ?\((?:excluding|except) ([^()]*(?:weapons?|attacks|\]|pistols))\)(.*))");
    static const Pattern having = whole(R"((.+) (?:with|that have) the (?:\[(.+)\]|(<ability>)) ability(.*))");
    static const Pattern borne = whole(
        R"((.+?) (?:equipped by|made by|carried by|made with) (.+)|(.*weapons) (?:that )?(.+) (?:is|are) equipped with)");
    static const Pattern owned =
        whole(R"((.*(?:model|unit|bearer|(?-i:[A-Z])\S*?))(?:'s|s'|s's) (.+)|(its|their) (.+))");
    if (words.contains(back))
        return context.arms.isEmpty() ? std::nullopt : readArms(std::exchange(context.arms, {}), context);
    if (const Match match = aimed.match(words); match.hasMatch()) {
        std::optional<Party> party = readArms(match.captured(1), context);
        if (!party || party->isEnemy)
            return {};
        readFoe(match.captured(3), context, match.captured(2));
        return party;
    }
    if (const Match match = excepting.match(words); match.hasMatch()) {
        Context excepted;
        if (!readWeaponKind(match.captured(2), excepted) || excepted.effect.weapons.isEmpty())
            return {};
        context.effect.notWeapons = excepted.effect.weapons;
        return readArms(match.captured(1) + match.captured(3), context);
    }
    if (const Match match = having.match(words); match.hasMatch()) {
        std::optional<Party> party = readArms(match.captured(1) + match.captured(4), context);
        const bool isSound =
            context.effect.weapons.isEmpty() && readWeaponKind(match.captured(2) + match.captured(3), context);
        return isSound ? party : std::nullopt;
    }
    QString owner;
    QString kind;
    if (const Match match = borne.match(words); match.hasMatch()) {
        if (words.contains(" made with "))
            return readWeaponKind(match.captured(1), context) ? readArms(match.captured(2), context) : std::nullopt;
        kind = match.captured(1) + match.captured(3);
        owner = match.captured(2) + match.captured(4);
    } else if (const Match possessive = owned.match(words); possessive.hasMatch()) {
        kind = possessive.captured(2) + possessive.captured(4);
        owner = possessive.capturedLength(3) > 0 ? "it" : possessive.captured(1);
    }
    // "That unit's Character models" are the Character models in that unit.
    static const Pattern some = whole(R"((.+ unit)'s (.+ model))");
    static const Pattern article = part(R"(^(?:one|any|each|all) of )");
    const std::optional<Party> party =
        owner.isEmpty() ? std::nullopt : readParty(owner.remove(article).replace(some, "\\2 in \\1"), context);
    return party && readWeaponKind(kind, context) ? party : std::nullopt;
}

} // namespace tableside::warhammer::grammar
