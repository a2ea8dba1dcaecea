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
    return clauses;
}

// Moves what trails a change, such as "instead" or "while targeting a Monster", from the words into the context.
QString takeTrailers(const QString& words, Context& context)
{
    static const Pattern trailer = part(
        R"( (?=(?:instead|as well|in addition|until|<opener>|during|for the (?:rest|remainder)|in (?:your|the) (?:opponent's )?<phase> phase|in a turn in which)\b)(?![^(]*\)))");
    static const Pattern idle =
        whole(R"(as well|in addition|instead of (?:an? )?(?:only )?(?:\d\+?|changing it to .*))");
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
    narrowed.effect.isInstead |= lead.capturedLength(1) > 0;
    const QString words = takeTrailers(clause.mid(lead.capturedLength()), narrowed);
    // A trailing condition must not change whom the clause's own pronouns stand for.
    narrowed.that = context.that ? context.that : narrowed.that;
    Reading read = reading;
    if (!readRollChange(words, narrowed, read)) {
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
        R"(\b(?:eligible to|keywords?|leadership|characteristics?|regains?|(?:advance|charge) (?:and \w+ )?rolls?|\d?CP|tests?|fall back)"
        R"(|abilit(?:y|ies)|can (?:only )?be (?:selected|set up|targeted)|moves?|is active|effect of|suffers?)\b)");
    static const Pattern inherited =
        whole(R"((.+?) (?:has|have|gains?) the (?:relevant|associated|effect of|following).*)");
    static const Pattern list = whole(R"(.+(?:'s|s') (?:\w+ )?(?:attacks|weapons)(?: that target .+)?)");
    static const Pattern extraHarm =
        part("mortal wound|attack (?:sequence ends|fails)|(?:successful|scores? a) (?:hit|wound)");
    static const Pattern until = part(R"(\buntil .*)");
    if (mentionsDice(clause) || (context.role && clause.contains(extraHarm))) {
        reading.isUnread = true;
        return;
    }
    if (const Match lasting = until.match(clause); lasting.hasMatch() && context.until.isEmpty() && !context.role)
        readTiming(lasting.captured(), context);
    if (const Match match = inherited.match(clause); match.hasMatch()) {
        if (const std::optional<Party> party = readParty(match.captured(1), context);
            party && party->reach >= Reach::Aura)
            context.self = party;
    } else if (clause.contains(list)) {
        context.holder = clause;
    } else if (!clause.contains(harmless) && (context.asks.isEmpty() || context.role)) {
        context.ask(clause);
    }
}

// A condition that ends a sentence, or that stands between commas before an "and", speaks of the change before it.
void moveTrailingConditions(QList<Clause>& clauses)
{
    static const Pattern condition = part(R"(^(?:only )?(?:<opener>|until|except|excluding|for (?:each|every)))");
    for (qsizetype i = clauses.size() - 1; i > 0; --i) {
        const bool isLast = i + 1 == clauses.size();
        const Clause& before = clauses[i - 1];
        if (clauses[i].words.contains(condition) && clauses[i].joint != u"and" && isLast &&
            !before.words.contains(condition) && mayChangeSomething(before.words)) {
            const QString words = clauses.takeAt(i).words;
            clauses[i - 1].words += u' ' + words.mid(words.startsWith("only ") ? 5 : 0);
        }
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
    static const Pattern result = whole(R"(on an? \d.*|\d(?:-\d|\+)?|otherwise|if (?:that|the) test is \w+)");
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
            beforeResult = now;
            now.ask(clause);
            continue;
        }
        const bool hadAttack = now.role.has_value();
        if (readTiming(clause, now) || readCondition(clause, now) || readDecision(clause, now)) {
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
