#include "rules/warhammer/grammar/conditions.h"
#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

void readUntil(const QString& clause, Context& context)
{
    static const QList<std::pair<Pattern, Lasts>> durations{
        {part("(?:end|rest|remainder) of (?:the|that|this) (?:<phase> )?phase"), Lasts::Phase},
        {part("(?:end|rest|remainder) of (?:the|that|this|your) turn"), Lasts::Turn},
        {part("(?:end|rest|remainder) of (?:the|that|this) battle round|start of the next battle round"), Lasts::Round},
        {part("(?:end|rest|remainder) of the battle"), Lasts::Battle},
        {part("next"), Lasts::NextTurn},
        {part("has (?:finished|shot|fought|resolved)|resolved"), Lasts::Phase}};
    context.until = clause;
    const auto* found = firstWhere(durations, [&](const auto& each) { return clause.contains(each.first); });
    if (!found)
        return context.ask(clause);
    context.effect.lasts = found->second;
    // What the app knows of a phase or a charge is forgotten when the turn ends.
    const bool isDugIn = !context.moves.isEmpty() && context.moves.last().fact == Fact::Stationary;
    if (found->second > Lasts::Turn && !isDugIn)
        context.isTriggered = false;
    else if (context.role)
        context.isTriggered = true;
}

void readPhases(const QString& clause, Context& context)
{
    static const Pattern phase = part(R"(\b<phase>\b)");
    static const Pattern ownTurn = part(R"(\byour (?!opponent))");
    static const Pattern shared = part(R"(\b(?:the fight|either|each player|any)\b)");
    Effect& effect = context.effect;
    effect.phases.clear();
    for (const auto& match : phase.globalMatch(clause)) {
        const auto* const id = std::ranges::find_if(
            phaseIds, [&](const char* each) { return match.captured().toLower() == QLatin1String(each); });
        if (const int index = int(id - phaseIds.begin()); !effect.phases.contains(index))
            effect.phases << index;
    }
    const bool isOwn = clause.contains(ownTurn);
    const bool isEnemy = clause.contains("opponent", Qt::CaseInsensitive);
    effect.turn = isOwn == isEnemy || clause.contains(shared) ? Turn::Any : isOwn ? Turn::Own : Turn::Enemy;
    context.isTriggered = !effect.phases.isEmpty() && std::ranges::all_of(effect.phases, [](int each) {
        return Phase(each) == Phase::Shooting || Phase(each) == Phase::Fight;
    });
    if (!context.isTriggered)
        context.weakAsk = clause;
}

void readPick(const QString& picked, const QString& clause, Context& context)
{
    static const Pattern second = part(R"( and (?=(?:one|up to \w+) (?:enemy|friendly|other)\b))");
    static const Pattern weapon = part(R"(^(?:(?!units?\b|models?\b(?!')).)*\b(?:weapons?|equipped by)\b)");
    static const Pattern head =
        whole(R"((.*?\b(?:units?|models?)\b(?: \(excluding[^)]*\))?(?: (?:from|in) your (?:\S+ )?army)?)(.*))");
    static const Pattern exclusion = part(R"( \(excluding[^)]*\))");
    static const Pattern foreign = part(R"(\benemy\b|opponent's|\bhit by\b)");
    context.ask(clause);
    if (picked.contains(weapon)) {
        context.arms = picked;
        return;
    }
    for (const QString& each : picked.split(second)) {
        const Match match = head.match(each);
        if (!match || each.startsWith("one objective"))
            continue;
        Party party =
            readParty(match.captured(1) + exclusion.match(match.captured(2)).captured(), context).value_or(Party());
        party.isEnemy |= match.captured(1).contains(foreign) || match.captured(2).startsWith(" hit by");
        party.reach = Reach::Friend;
        party.isUnplaced = false;
        party.isPicked = true;
        party.asks = clause;
        context.name(party);
    }
}

} // namespace

bool readTiming(const QString& clause, Context& context)
{
    static const Pattern once = whole(
        R"((?:only |up to )?(once|twice|\w+ times) (?:per|in each|each|a) (battle round|battle|turn|phase|.+?)( .+)?)");
    static const Pattern until = part(R"(^(?:until|for the (?:rest|remainder) of) )");
    static const Pattern inPhase =
        whole(R"((?:(?:in|during|at the (?:start|end|beginning) of|(?:the )?(?:start|end) of) )?(?:each of )?)"
              R"((?:(?:your opponent's|your|the|either player's|each player's|any|each|an?|<phase>|phases?|or|and)"
              R"(|in)\b ?)+(?<=phase|phases))");
    static const Pattern beforeBattle =
        whole(R"(at the (?:start|beginning) of the (?:first )?battle|(?:in|during|at the \w+ of) the )"
              R"((?:declare battle formations|deploy armies) step)"
              R"(|before the battle|when mustering your army)");
    static const Pattern inRound =
        whole(R"(at the (?:start|beginning) of (?:the|each|a|any|your) (first )?(?:battle round|turn))");
    if (const Match match = once.match(clause)) {
        context.isLimited = true;
        context.effect.isOnce |= match.captured(1).toLower() == u"once" && match.captured(2).toLower() == u"battle";
        const QString rest = match.captured(3).trimmed();
        const bool isSplit = readTiming(rest, context) || readCondition(rest, context);
        context.ask(isSplit ? clause.left(match.capturedStart(3)) : clause);
    } else if (clause.contains(until)) {
        readUntil(clause, context);
    } else if (clause.contains(inPhase)) {
        readPhases(clause, context);
    } else if (clause.contains(beforeBattle)) {
        context.effect.phases = {int(Phase::Deploy)};
    } else if (const Match round = inRound.match(clause)) {
        context.effect.phases = {int(Phase::Command)};
        context.isFromStart = round.has(1);
        context.effect.isOnce |= context.isFromStart;
        context.weakAsk = clause;
    } else {
        return false;
    }
    return true;
}

bool readDecision(const QString& clause, Context& context)
{
    static const Pattern pick = whole(R"((?:.{1,40}? (?:can|must|may) )?((?:select|choose|pick) (.+)))");
    static const Pattern choice =
        part(R"(^(?:either|the \[|(?:up to )?one\b.*\b(?:following|below|listed)|which|one of (?:these)"
             R"(|the \S+ abilities)))");
    static const Pattern gainer = part(R"(\b(?|for (.+?) to (?:gain|have)\b|to apply to (.+?)(?: until |$)))");
    static const Pattern until = part(R"(\buntil .*)");
    static const Pattern use = whole(R"(.{1,40}? (?:can|may) (?:use|activate) (?:this|its|that|the) .+)");
    static const Pattern act =
        whole(R"((?:(?:you|it|they|th(?:is|at|e) [\w' ]{1,30}?) (?:can|may|must(?: first)?) )?)"
              R"(((?:spend|discard|expend|call|roll|invoke|activate|declare (?!a charge)|unleash|take an? \w+ test)"
              R"(|make an? (?-i:[A-Z])(?!\S+ move)).*))");
    static const Pattern byChance = part("^(?:roll|take) ");
    if (const Match match = pick.match(clause)) {
        if (const Match lasting = until.match(clause))
            readUntil(lasting.captured(), context);
        if (!match.captured(2).contains(choice)) {
            readPick(match.captured(2), match.captured(1), context);
            return true;
        }
        context.isChoice = true;
        context.weakAsk = match.captured(1);
        context.holder = gainer.match(clause).captured(1);
    } else if (clause.contains(use)) {
        context.weakAsk = clause;
        const std::optional<Party> user = readParty(clause.section(" can ", 0, 0), context);
        if (user && !user->isUnplaced && (!context.that || context.that->reach <= Reach::Model))
            context.that = user;
    } else if (const Match done = act.match(clause)) {
        context.weakAsk = done.captured(1);
        if (!done.captured(1).contains(byChance))
            context.ask(done.captured(1));
    } else {
        return false;
    }
    return true;
}

} // namespace tableside::warhammer::grammar
