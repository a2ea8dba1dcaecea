#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

struct StatePhrase {
    Pattern pattern;
    Fact own;
    Fact foe;
    bool holds = true;
};

const QList<StatePhrase>& statePhrases()
{
    using enum Fact;
    static const QList<StatePhrase> all{
        {whole("below (?:its |their )?starting strength"), OwnBelowStarting, FoeBelowStarting},
        {whole("at (?:its |their )?starting strength"), OwnBelowStarting, FoeBelowStarting, false},
        {whole("below half[- ]strength"), OwnBelowHalf, FoeBelowHalf},
        {whole("battle[- ]?shocked"), OwnShocked, FoeShocked},
        {whole("<marker>"), OwnOnMarker, FoeOnMarker},
        {whole("(?:made|makes|ends|ended|completes) an? charge move(?: (?:this|in the same) turn)?|charged(?: this "
               "turn)?"),
         Charged, Charged},
        {whole("remain(?:ed|s) stationary(?: this turn| in (?:your|its) (?:previous |last )?movement phase)?"),
         Stationary, Stationary}};
    return all;
}

bool readFoeKeywords(const QString& words, bool isDenied, Context& context)
{
    const bool isOther = words.startsWith("non-", Qt::CaseInsensitive);
    const QStringList keywords = readKeywords(words.mid(isOther ? 4 : 0), context);
    if (isDenied != isOther)
        context.effect.foeNone << keywords;
    else
        context.narrowFoe(keywords);
    return !keywords.isEmpty();
}

// Odds do not check who may receive an effect, so this may narrow only what is a switch already.
bool readOwnKeywords(const QString& said, bool isDenied, Context& context)
{
    const bool isSwitch = !context.asks.isEmpty() || !context.effect.option.isEmpty();
    if (!context.self || !isSwitch || !context.effect.ownAny.isEmpty() || !context.self->any.isEmpty())
        return false;
    const QStringList keywords = readKeywords(said, context);
    (isDenied ? context.effect.ownNone : context.effect.ownAny) << keywords;
    return !keywords.isEmpty();
}

bool readOwnState(const QString& said, bool isDenied, Context& context)
{
    static const Pattern wounds =
        whole(R"((?:between )?1 ?(?:-|to|and) ?(\d{1,2}) wounds? (?:remaining|left)|(\d{1,2}) or (?:fewer)"
              R"(|less) wounds (?:remaining|left))");
    static const Pattern leading = whole(R"((?:leading|attached to|supporting) (?:an?|that|another) (?:(.+) )?unit)");
    static const Pattern led =
        whole(R"((?:being )?led(?: by (?:a|one or more) (?:character|leader)(?: models?| units?)?)?|)"
              R"((?:part of )?an attached unit)");
    if (const Match match = wounds.match(said); match && !isDenied) {
        context.effect.woundsLeftAtMost = (match.captured(1) + match.captured(2)).toInt();
        return context.effect.woundsLeftAtMost > 0;
    }
    const Match match = leading.match(said);
    if (!match && !said.contains(led))
        return false;
    Party unit;
    if (match.has(1)) {
        unit.any = readKeywords(match.captured(1), context, true);
        if (unit.any.isEmpty() || isDenied)
            return false;
        context.effect.ownAny = unit.any;
    }
    context.require(Fact::Led, !isDenied);
    if (match) {
        unit.isLed = true;
        context.name(context.self.value_or(unit));
    }
    return true;
}

} // namespace

bool readState(const QString& words, bool isEnemy, Context& context)
{
    static const Pattern verb = whole(
        R"((?:(?:is|are|has|have|can|does|do)(?: also)?( ?not)? )?(?:also |currently |have )?(.+?)(?: as well)?)");
    static const Pattern heldMarker = part("^<marker> ");
    const Match match = verb.match(words);
    const bool isDenied = match.has(1);
    const QString said = match.captured(2);
    for (const StatePhrase& phrase : statePhrases()) {
        if (!said.contains(phrase.pattern))
            continue;
        if (phrase.own == Fact::OwnOnMarker && isDenied)
            return false;
        if (phrase.own == phrase.foe)
            context.moves << Move{phrase.own, isEnemy, isDenied, words};
        else
            context.require(isEnemy ? phrase.foe : phrase.own, phrase.holds != isDenied);
        context.isTriggered |= phrase.own == phrase.foe;
        if (phrase.own == phrase.foe && context.weakAsk.endsWith("phase"))
            context.weakAsk.clear();
        return true;
    }
    if (said.contains(heldMarker) && !isDenied && !hasAlternatives(said)) {
        context.require(isEnemy ? Fact::FoeOnMarker : Fact::OwnOnMarker);
        context.ask(said);
        return true;
    }
    if (!isEnemy)
        return readOwnState(said, isDenied, context) || readOwnKeywords(said, isDenied, context);
    static const Pattern halfRange = whole(R"(within half (?:of )?(?:(?:its|that weapon's|the weapon's) )?range)");
    if (said.contains(halfRange) && context.role != Role::Target) {
        context.require(Fact::HalfRange, !isDenied);
        return true;
    }
    static const Pattern described =
        whole(R"(an? (?:enemy )?(?:.+ )?(?:unit|model) .+|an? (?:non-|battle-shocked ).+)");
    if (!isDenied && said.contains(described)) {
        readFoe(said, context, {});
        return true;
    }
    return readFoeKeywords(said, isDenied, context);
}

void readFoe(const QString& words, Context& context, const QString& lead)
{
    static const Pattern exclusion =
        part(R"( ?\((?:excluding|except) (?:(?:units|models|those) (?:that can|with the) )?([^()]*)\))");
    static const Pattern back =
        whole(R"((?:a model in )?(?:it|(?:(?:one|any) of )?(?:that|those|the (?:selected|chosen)) (?:\S+ ){0,3})"
              R"((?:unit|model)s?))");
    static const Pattern titled = whole(R"((?:your|its|their|this \w+'s|the bearer's) [\w' -]+)");
    static const Pattern noun =
        whole(R"((?:(?:an?|one or more) )?(?:model in an? )?(?:enemy )?(?:(.+?) )??)"
              R"((?:units?|models?|(?<=an |a |enemy )targets?)(?: (?:that |which )?(.+))?|an? (?:enemy )?(.+))");
    const QString inFull = (lead + u' ' + words).trimmed();
    const bool isPicked = context.enemy && context.enemy->isPicked;
    if (context.enemy && (words.contains(back) || (isPicked && words.contains(titled))))
        return context.face(*context.enemy);
    if (!isPicked)
        context.enemy = Party{.isEnemy = true};

    // Nothing is kept of a phrase in which an "or" may join what is known to what is not.
    Context narrowed = context;
    QString rest = words;
    bool isKnown = true;
    if (const Match excluded = exclusion.match(words)) {
        isKnown = readFoeKeywords(excluded.captured(1), true, narrowed);
        rest.remove(exclusion);
    }
    if (const QStringList keywords = readKeywords(rest, context); !keywords.isEmpty()) {
        narrowed.narrowFoe(keywords);
    } else {
        const Match match = noun.match(rest);
        const QString kind = match.captured(1) + match.captured(3);
        QString state = match.captured(2);
        static const Pattern with = part("^with(out)? (?=the .* keywords?$)");
        if (const Match keyword = with.match(state))
            state.replace(with, keyword.has(1) ? "has not " : "has ");
        isKnown &= match && (kind.isEmpty() || readState(kind, true, narrowed));
        isKnown &= state.isEmpty() || readState(state, true, narrowed);
        if (!isKnown && hasAlternatives(state))
            narrowed = context;
    }
    context = narrowed;
    if (!isKnown)
        context.ask(inFull);
}

} // namespace tableside::warhammer::grammar
