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
    static const Pattern unit =
        whole(R"((?:this|its|their|(?:this|the) [\w -]+'s?) units?|this squad|the unit|this (?-i:[A-Z][\w'-]* )+unit)");
    static const Pattern model =
        whole(R"(th(?:is|e) model|(?:the )?(?:bearer|wearer)|this (?-i:[A-Z][\w'-]*(?: [A-Z][\w'-]*)*)(?: model)?)");
    static const Pattern attacker = whole(R"(the attacking (?:model|unit)(?:'s unit)?|the attacker)");
    static const Pattern target = whole(R"((?:the|that|its) target(?: unit)?(?: of (?:that|the|this) attack)?)");
    static const Pattern back = whole(
        R"(it|they|them|(?:(?:each|one|any|either) of )?(?:that|those|such an?|the (?:selected|chosen)))"
        R"((?: selected)?(?: (enemy|friendly))?(?: (?-i:[A-Z][\w'/-]*)| of| or)*(?: (?:unit|model)s?)?('s unit)?)");
    if (words.contains(unit))
        return context.self.value_or(Party::of(Reach::Unit));
    if (words.contains(model))
        return context.self.value_or(Party::of(Reach::Model));
    if (words.compare(u"your unit", Qt::CaseInsensitive) == 0) {
        const Party picked{.reach = Reach::Friend, .asks = words};
        return context.ally && context.ally->isPicked ? context.ally : picked;
    }
    if (const bool isTarget = words.contains(target); (isTarget || words.contains(attacker)) && context.role) {
        return isTarget == (context.role == Role::Target) ? context.helped : Party{.isEnemy = true};
    }
    const Match match = back.match(words);
    if (!match)
        return {};
    const QString side = match.captured(1).toLower();
    std::optional<Party> party = side == u"enemy" ? context.enemy : side.isEmpty() ? context.that : context.ally;
    if (party && party->isLed && words.compare(u"it", Qt::CaseInsensitive) == 0)
        party->reach = Reach::Model;
    // A lone model that is called "that unit" stands for its unit.
    if (party && party->reach == Reach::Model && words.endsWith("unit"))
        party->reach = Reach::Unit;
    return party;
}

// Reads the words that pick some of a unit's models, such as "non-Character".
bool narrowModels(const QString& words, const Context& context, Party& party)
{
    static const Pattern followers = whole("bodyguard|other");
    if (words.isEmpty())
        return true;
    const bool isFollowers = words.contains(followers);
    const bool isOther = words.startsWith("non-", Qt::CaseInsensitive);
    const QStringList keywords =
        isFollowers ? QStringList{"Character"} : readKeywords(words.mid(isOther ? 4 : 0), context, true);
    if (isFollowers || isOther)
        party.none << keywords;
    else
        party.any = keywords;
    return !keywords.isEmpty();
}

std::optional<Party> readDescription(const QString& words, const Context& context)
{
    static const Pattern described = whole(
        R"((?:(?:one or more|an?|its|their|each|all|any|one|every|another|up to \w+|two|three) )?(?:of )?(?:other )?)"
        R"((?:visible )?(?:(friendly|enemy|your) )?(?:(.+?) )??(?:units?|models?)((?: .*)?))");
    static const Pattern nounless =
        whole(R"((?:(?:an?|each|one) )?(?:(friendly|enemy|your) )?(.+?)((?: (?:from|within) .*)?))");
    static const Pattern ours =
        part(R"( (?:from|in) your? (?:crusade )?army| (?:with|that ha(?:s|ve)) (?:this|the [^.]{1,40}?) ability)"
             R"(| with this (?-i:[A-Z])[\w-]+)");
    static const Pattern theirs = part(R"( (?:from|in) your opponent's (?:crusade )?army)");
    static const Pattern distance =
        whole(R"((?:that (?:is|are) )?((?:wholly )?within \d+" of (?:this \w+|the bearer)(?:'s unit)?))");
    Match match = described.match(words);
    const bool hasNoun = bool(match);
    if (!hasNoun)
        match = nounless.match(words);
    const QString side = match.captured(1).toLower();
    QString rest = match.captured(3);
    Party party = Party::of(Reach::Army);
    party.isEnemy = side == u"enemy" || rest.contains(theirs);
    party.isUnplaced = side.isEmpty() && !party.isEnemy && !rest.contains(ours);
    rest = rest.remove(ours).remove(theirs).trimmed();
    if (match.has(2)) {
        party.any = readKeywords(match.captured(2), context, !party.isEnemy && !party.isUnplaced);
        static const Pattern adjective = whole(R"((?:[\w'-]+ ?){1,4})");
        if (party.any.isEmpty() && (!hasNoun || !match.captured(2).contains(adjective)))
            return {};
        if (party.any.isEmpty())
            party.asks = words;
    }
    static const Pattern qualifier =
        part(R"(^(?:that|which|within|wholly|with|in|on|hit|visible|from|\w+ed|\w+ing)\b)");
    if (!match || (!hasNoun && party.isUnplaced) || (!rest.isEmpty() && !rest.contains(qualifier)))
        return {};
    if (const Match near = distance.match(rest); near && !party.isEnemy && party.asks.isEmpty()) {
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
    static const Pattern exclusion = part(R"( ?\((?:excluding|except) ((?![^()]*attacks)[^()]*)\))");
    static const Pattern within = whole(
        R"((?:(?:an?|each|all|any|every|the) )?(?:(.+?) )??model(?:s|'s)? (?:in|from|of) (?!your? (?:\S+ )?army)(.+))");
    if (const Match excluded = exclusion.match(words)) {
        std::optional<Party> party = readParty(QString(words).remove(exclusion), context);
        if (party) {
            party->none = readKeywords(excluded.captured(1), context, !party->isEnemy);
            if (party->none.isEmpty())
                party->asks = words;
        }
        return party;
    }
    static const Pattern armyFirst = part(R"( from your army(?= in an? ))");
    static const Pattern member = whole(R"((this unit)'s (.+ model))");
    if (const Match match = member.match(words)) {
        std::optional<Party> party = readParty(match.captured(2) + " in " + match.captured(1), context);
        if (party)
            party->asks = words;
        return party;
    }
    if (const Match match = within.match(QString(words).remove(armyFirst))) {
        std::optional<Party> party = readParty(match.captured(2), context);
        if (party && party->reach == Reach::Model)
            party->reach = Reach::Unit;
        if (party)
            party->isUnplaced &= !words.contains(armyFirst);
        return party && narrowModels(match.captured(1), context, *party) ? party : std::nullopt;
    }
    const std::optional<Party> party = readPronoun(words, context);
    static const Pattern definite = part(R"(^(?:this|that|those|the|such|it|they|its (?!(?-i:[A-Z])))\b)");
    return party || words.contains(definite) ? party : readDescription(words, context);
}

void placeAmongFriends(Party& party, const Context& context)
{
    const bool isNarrowed = !party.any.isEmpty() || !party.asks.isEmpty();
    if (isNarrowed && (!context.enemy || context.enemy->asks.isEmpty()))
        party.isUnplaced = false;
}

} // namespace tableside::warhammer::grammar
