#include "rules/warhammer/grammar/sentence.h"

#include "rules/warhammer/grammar/changes.h"
#include "rules/warhammer/grammar/conditions.h"
#include "rules/warhammer/grammar/layout.h"
#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

// No real clause is as long, and the limit bounds the work that patterns do.
constexpr qsizetype longestClause = 400;

struct Clause {
    QString joint; // It is "and", "but", "or" or empty.
    QString words;
};

QList<Clause> jointedClauses(const QString& sentence)
{
    static const Pattern joint =
        part(R"(^(?:(and|but|or)\b ?)?(?:(?:then|also|in addition|additionally|in either case|however)\b ?)*)");
    QList<Clause> clauses;
    for (const QString& each : clausesOf(sentence)) {
        const Match match = joint.match(each);
        clauses << Clause{match.captured(1).toLower(), each.mid(match.capturedLength())};
    }
    // In "add 1 to the Attacks characteristic and add 2 to the Strength characteristic of X", both are of X.
    static const Pattern ownerless = whole(R"((?:add|subtract) \S+ (?:to|from) the <stats>(?: characteristics?)?)");
    static const Pattern owner = part(R"((?<=characteristic|characteristics) of .*)");
    // What trails the second of two changes may be meant for both, and then the first must not apply without it.
    static const Pattern shared = part(R"( (?:instead(?! of)|until|if|unless|while|when|provided)\b.*)");
    static const Pattern opening = part("^(?:<opener>|until)");
    for (qsizetype i = clauses.size() - 2; i >= 0; --i) {
        if (clauses[i].words.contains(ownerless))
            clauses[i].words += owner.match(clauses[i + 1].words).captured();
        else if (sentence.contains(clauses[i].words + " and ") && !clauses[i].words.contains(shared) &&
                 !clauses[i + 1].words.contains(opening) && !clauses[i].words.contains(opening) &&
                 mayChangeSomething(clauses[i].words) && mayChangeSomething(clauses[i + 1].words))
            clauses[i].words += shared.match(clauses[i + 1].words).captured();
    }
    return clauses;
}

// Moves what trails a change, such as "instead" or "while targeting a Monster", from the words into the context.
QString takeTrailers(const QString& words, Context& context)
{
    static const Pattern trailer =
        part(R"( (?=(?:instead|as well|in addition|until|<opener>|during|for the (?:rest|remainder)|in (?:your|the) )"
             R"((?:opponent's )?<phase> phase|in a turn in which)\b)(?![^(]*\)))");
    static const Pattern idle = whole(R"(as well|in addition|instead of (?:an? )?(?:only )?\d\+?)");
    QStringList pieces = words.split(trailer);
    for (const QString& piece : pieces.mid(1)) {
        if (piece.compare(u"instead", Qt::CaseInsensitive) == 0)
            context.effect.isInstead = true;
        else if (!piece.contains(idle) &&
                 (piece.startsWith("instead") || (!readTiming(piece, context) && !readCondition(piece, context))))
            context.isBlocked = true;
    }
    return pieces.first();
}

bool readChanges(const QString& clause, Context& context, Reading& reading)
{
    static const Pattern permission = part(R"(^(?:you (?:can|may) (?:also )?(?:choose to )?)?(instead,? )?)");
    Context narrowed = context;
    const Match lead = permission.match(clause);
    narrowed.effect.isInstead |= lead.has(1);
    const QString words = takeTrailers(clause.mid(lead.capturedLength()), narrowed);
    // A trailing condition must not change whom the clause's own pronouns stand for.
    narrowed.that = context.that ? context.that : narrowed.that;
    Reading read = reading;
    const bool isListItem =
        !narrowed.role && !narrowed.holder.isEmpty() && !clause.startsWith("you ", Qt::CaseInsensitive);
    if (isListItem || !readRollChange(words, narrowed, read)) {
        read = reading;
        if (!readCharacteristicChange(words, narrowed, read) && !readGrant(words, narrowed, read))
            return false;
    }
    reading = read;
    context.arms = narrowed.arms;
    context.holder = narrowed.holder;
    context.verb = narrowed.verb;
    context.that = narrowed.that;
    return true;
}

// Reads a clause that changes no dice. One that may be a condition in disguise becomes an ask for what follows.
void readOther(const QString& clause, Context& context, Reading& reading)
{
    static const Pattern harmless = part(
        R"(\b(?:eligible to|keywords?|leadership|characteristics?|regains?|(?:advance|charge) )"
        R"((?:and \w+ )?rolls?|\d?CP|tests?|fall back)"
        R"(|abilit(?:y|ies)|can (?:only )?be (?:selected|set up|targeted)|moves?|is active|effect of|suffers?)\b)");
    static const Pattern inherited =
        whole(R"((.+?) (?:has|have|gains?) the (?:relevant|associated|effect of|following).*)");
    static const Pattern list = whole(R"(.+(?:'s|s') (?:\w+ )?(?:attacks|weapons)(?: that target .+)?)");
    static const Pattern extraHarm = part("suffers .*mortal wounds? (?:in addition|instead|and the)|attack (?:sequence "
                                          "ends|fails)|(?:successful|scores? a) (?:hit|wound)");
    static const Pattern until = part(R"(\buntil .*)");
    static const Pattern result = part(R"(\b(?:change|treat|re-roll) (?:the|that) (?:result|roll|dice)|automatically)");
    if (mentionsDice(clause) || (context.role && clause.contains(extraHarm)) ||
        (context.isBlocked && clause.contains(result)) ||
        ((context.isOnCritical || (context.role && context.isBlocked)) && clause.contains("mortal wound"))) {
        reading.isUnread = true;
        return;
    }
    if (const Match lasting = until.match(clause); lasting && context.until.isEmpty() && !context.role)
        readTiming(lasting.captured(), context);
    if (const Match match = inherited.match(clause)) {
        if (const std::optional<Party> party = readParty(match.captured(1), context);
            party && party->reach >= Reach::Aura)
            context.self = party;
    } else if (clause.contains(list)) {
        context.holder = clause;
    } else if (!clause.contains(harmless) && (context.asks.isEmpty() || context.role)) {
        context.ask(clause);
    }
}

// A condition that ends a sentence speaks of the change before it, so it is joined to that clause.
void moveTrailingConditions(QList<Clause>& clauses)
{
    static const Pattern condition = part(R"(^(?:only )?(?:<opener>|until|except|excluding|for (?:each|every)))");
    while (clauses.size() > 1) {
        const Clause last = clauses.last();
        QString& before = clauses[clauses.size() - 2].words;
        if (!last.words.contains(condition) || last.joint == u"and" || before.contains(condition) ||
            !mayChangeSomething(before))
            return;
        before += u' ' + last.words.mid(last.words.startsWith("only ") ? 5 : 0);
        clauses.removeLast();
    }
}

// Nothing may be applied unasked from a sentence of which a part was not understood.
void dropUnasked(Reading& reading)
{
    if (reading.isUnread)
        reading.effects.removeIf([](const Effect& effect) { return !effect.isSwitch(); });
}

} // namespace

Sentence readSentence(const QString& words, const Context& context)
{
    static const Pattern newAttack = part(R"(^(?:each time|whenever)\b)");
    static const Pattern result =
        whole(R"(on an? \d.*|\d(?:-\d|\+)?|otherwise|if (?:(?:that|the) test is |it is )?(?:passed|failed))");
    // A change to dice may hide in a clause that opens like a condition or a decision.
    static const Pattern hiddenChange =
        part(R"(\b(?:change|re-roll|subtract|improve|worsen|add \d|to have the|, .* ha(?:s|ve) (?:the|an?))"
             R"(|instead of making)\b)");
    Sentence sentence{{}, context, context, context};
    Context& now = sentence.last;
    QList<Clause> clauses = jointedClauses(words);
    moveTrailingConditions(clauses);
    bool hasChanged = false;
    std::optional<Context> beforeResult;
    for (qsizetype i = 0; i < clauses.size(); ++i) {
        const auto& [joint, clause] = clauses[i];
        if (clause.size() > longestClause) {
            sentence.reading.isUnread |= mentionsDice(clause);
            now.isBlocked = true;
            continue;
        }
        if (clause.isEmpty())
            continue;
        if (now.role && !context.role && hasChanged && clause.contains(newAttack))
            now = sentence.setting;
        if (clause.contains(result)) {
            // The results of one roll exclude each other.
            now = beforeResult.value_or(now);
            if (clause.compare(u"otherwise", Qt::CaseInsensitive) == 0 && !beforeResult) {
                now.isBlocked |= now.asks.isEmpty();
                now.asks = now.asks.mid(0, now.asks.size() - 1);
            }
            beforeResult = now;
            if (i + 1 == clauses.size() || !clauses[i + 1].words.contains(" suffers "))
                now.ask(clause);
            continue;
        }
        const bool hadAttack = now.role.has_value();
        const QList<int> phases = now.effect.phases;
        if (readTiming(clause, now) || readCondition(clause, now) || readDecision(clause, now)) {
            if (joint == u"and" && !hasChanged && phases.size() == 1 && !now.effect.phases.contains(phases.first()))
                now.effect.phases.prepend(phases.first());
            sentence.reading.isUnread |= clause.contains(hiddenChange) && mentionsDice(clause);
            if (!now.role && !hasChanged)
                sentence.setting = now;
            if (!hadAttack && (now.role || !hasChanged))
                sentence.attack = now;
            continue;
        }
        const bool isOption = joint == u"or" || (i + 1 < clauses.size() && clauses[i + 1].joint == u"or");
        const QString option = now.effect.option;
        if (isOption && option.isEmpty())
            now.effect.option = clause;
        const bool isRead = readChanges(clause, now, sentence.reading);
        now.effect.option = option;
        if (!isRead)
            readOther(clause, now, sentence.reading);
        hasChanged |= isRead && mayChangeSomething(clause);
        if (!now.role && !hasChanged)
            sentence.setting = sentence.attack = now;
    }
    for (Context* kept : {&sentence.setting, &sentence.attack}) {
        kept->arms = now.arms;
        kept->that = kept->that ? kept->that : now.that;
    }
    dropUnasked(sentence.reading);
    return sentence;
}

} // namespace tableside::warhammer::grammar
