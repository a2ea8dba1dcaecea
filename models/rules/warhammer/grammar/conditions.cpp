#include "rules/warhammer/grammar/conditions.h"

#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

bool readSelection(const QString& said, Context& context)
{
    static const Pattern selected =
        whole(R"((?:you select (.+?)|(.+?) (?:is|are) selected) to (shoot|fight|shoot or (?:selected )?(?:to )?fight)"
              R"(|attack)|(.+?) (?:has )?(shoots|shot|fights|fought|shoots? or fights))");
    const Match match = selected.match(said);
    const std::optional<Party> party =
        match ? readParty(match.captured(1) + match.captured(2) + match.captured(4), context) : std::nullopt;
    if (!party || party->isEnemy || party->isUnplaced)
        return false;
    const QString doing = (match.captured(3) + match.captured(5)).toLower();
    context.effect.phases.clear();
    if (!doing.startsWith(u'f'))
        context.effect.phases << int(Phase::Shooting);
    if (doing.contains(u'f') || doing == u"attack")
        context.effect.phases << int(Phase::Fight);
    context.isTriggered = true;
    context.name(*party);
    return true;
}

// Reads words such as "this unit is Battle-shocked". Whether or not it knows the state, it names the unit.
bool readAboutUnit(const QString& said, bool isDenied, Context& context)
{
    static const Pattern subject =
        part(R"((?<!that|which) (?=(?:is|are|has|have|was|can|cannot|does|made|makes|ends|charged|remain(?:ed|s))"
             R"(|contains|uses|invokes|disembark(?:s|ed)|destroys|advances)\b))");
    static const Pattern ledBy = whole(
        R"((?:an?|one or more) (.+?)(?: models?| units?)? (?:is|are) (?:leading|attached to) ((?:this|that|the) .+))");

    static const Pattern nearby =
        whole(R"((?:is|are) ((?:wholly )?within \d+" of (?:this \w+|the bearer)(?:'s unit)?(?: \(or [^)]*\))?))");
    const qsizetype gap = said.indexOf(subject);
    if (const Match led = ledBy.match(said); led && !isDenied) {
        context.require(Fact::Led);
        static const Pattern anyLeader = part("(?:character|leader)$");
        context.name(readParty(led.captured(2), context).value_or(Party()));
        return led.captured(1).contains(anyLeader);
    }
    if (gap < 0)
        return false;
    const QString who = said.left(gap);
    QString state = said.mid(gap + 1);
    std::optional<Party> party = readParty(who, context);
    if (!party && state.startsWith("is leading") && who.startsWith("that ", Qt::CaseInsensitive))
        party = Party::of(Reach::Model);
    if (!party && who == u"it")
        party = context.self.value_or(Party::of(Reach::Model));
    if (!party && who.startsWith("such a") && !context.enemy)
        party = Party::of(Reach::Army);
    if (!party)
        return false;
    // "While an enemy unit is pinned" speaks of the enemy that the rule has picked.
    if (party->isEnemy && party->reach == Reach::Army && context.enemy && context.enemy->isPicked &&
        !state.contains("within")) {
        context.that = context.enemy;
        return true;
    }
    if (party->isUnplaced) {
        // "While a unit is pinned" speaks of the unit that the rule has just pinned.
        if (context.that && context.that->isPicked && state.count(u' ') < 3)
            return true;
        party->isEnemy = context.enemy.has_value();
        party->isUnplaced = false;
    }
    const bool isNew = party->reach == Reach::Army && !context.self;
    if (const Match near = nearby.match(state); near && isNew && !party->isEnemy && !isDenied && !context.role) {
        party->reach = Reach::Aura;
        party->asks = near.captured(1);
        context.name(*party);
        context.ask(party->asks);
        return true;
    }
    const bool isAside = context.role || (context.that && !party->isEnemy && party->reach <= Reach::Model &&
                                          (party->reach == Reach::Model || context.that->reach >= Reach::Aura));
    const std::optional<Party> subjectBefore = context.role ? context.helped : context.ally;
    // The app's facts are about the helped unit, which need not be the bearer's.
    const bool isOther =
        !party->isEnemy && subjectBefore && (subjectBefore->reach >= Reach::Aura) != (party->reach >= Reach::Aura);
    if (!isAside)
        context.name(*party);
    if (party->isEnemy && !context.role && !party->isPicked)
        context.that->asks = context.enemy->asks = said;

    static const Pattern verb = part(R"(^(is|are|has|can)\b(?! ?not))");
    if (isDenied && !state.contains(verb))
        return false;
    const QList<int> before = context.effect.needs + context.effect.forbids;
    if (!isOther && readState(isDenied ? state.replace(verb, "\\1 not") : state, party->isEnemy, context)) {
        QList<int> added = context.effect.needs + context.effect.forbids;
        added.removeIf([&](int fact) { return before.contains(fact); });
        if (!party->isEnemy && party->reach <= Reach::Model)
            context.aboutBearer << std::pair(added, said);
        return true;
    }
    if (!isDenied && state.startsWith("is leading a unit ") && !hasAlternatives(state))
        readState("is leading a unit", false, context);
    static const Pattern equipped =
        whole(R"((?:is|are) equipped with (?:one or more |an? |\d |two )?(.+?)(?: in addition to .*)?)");
    if (const Match arms = equipped.match(state))
        context.arms = arms.captured(1) + " equipped by " + who;
    if (!isAside && party->reach == Reach::Army && !party->isEnemy && !state.contains("active")) {
        party->reach = Reach::Friend;
        party->asks = said;
        context.name(*party);
    }
    return false;
}

bool readKnown(const QString& said, bool isDenied, Context& context)
{
    if (isDenied)
        return readAboutUnit(said, true, context);
    return (context.role && readAboutAttack(said, context)) || readAttack(said, context) ||
           readAboutAttack(said, context) || readSelection(said, context) || readAboutUnit(said, false, context);
}

} // namespace

bool readCondition(const QString& clause, Context& context)
{
    static const Pattern opened =
        whole(R"((<opener>|after|before|just after|the first time|for (?:each|every)|instead of|on an?|during)"
              R"(|in a turn in which) (.+))");
    static const Pattern preamble =
        whole(R"(your army faction is .+|(?:it|you|they|this \w+|the bearer|that \w+) do(?:es)?(?: so)?|used|doing so)"
              R"(|resolving (?:each of )?(?:those|its|their|that unit's|that|the) attacks?)");
    static const Pattern byDice =
        part(R"(\b(?:hit|wound|damage) rolls?\b|saving throw|critical|scores? a (?:hit|wound)|(?:hit)"
             R"(|wound) is scored|successfully wounds)");
    static const Pattern counted = whole("for (?:each|every)|the first time");
    static const Pattern conjunction = part(R"( and (?=(?:if |it |this |that |the |its |is |has |contains )))");
    const Match match = opened.match(clause);
    if (!match)
        return false;
    const QString opener = match.captured(1).toLower();
    const QString said = match.captured(2);
    static const Pattern plain = whole("<opener>|in a turn in which");
    if (said.contains(preamble)) {
        if (said.contains("faction", Qt::CaseInsensitive))
            context.self = Party::of(Reach::Army);
        else if (!said.startsWith("resolving") && !said.startsWith("doing") && context.weakAsk.isEmpty())
            context.weakAsk = clause;
        return true;
    }
    static const Pattern active = whole(R"(this [\w' -]+ is active(?: for your army)?)");
    if (!context.effect.option.isEmpty() && said.contains(active))
        return true;
    // In "spend a token to Empower it. While Empowered", the state is only a name for the switch.
    if (opener == u"while" && !said.contains(u' ') &&
        context.asks.join(u' ').contains(said.chopped(std::min<qsizetype>(2, said.size()))))
        return true;
    if (opener == u"on a" && said.compare(u"critical wound", Qt::CaseInsensitive) == 0) {
        context.isOnCritical = true;
        return true;
    }
    const bool isDenied = opener == u"unless";
    if (opener.contains(plain)) {
        const bool hadAttack = context.role.has_value();
        const bool canSplit = !isDenied && !hasAlternatives(said);
        const QStringList parts = canSplit ? said.split(conjunction) : QStringList{said};
        for (QString each : parts) {
            static const Pattern verbFirst = part("^(?=is |has |contains )");
            static const Pattern repeated = part("^if ");
            if (readKnown(each.remove(repeated).replace(verbFirst, "it "), isDenied, context))
                continue;
            context.isBlocked |= each.contains(byDice);
            context.isOnCritical |= each.contains("critical", Qt::CaseInsensitive);
            context.ask(isDenied ? clause : each);
            // A state that comes and goes cannot be declared once for the whole battle.
            if (opener == u"while" && context.effect.lasts == Lasts::Battle && context.asks.size() == 1) {
                context.effect.lasts = Lasts::Always;
                context.effect.phases.clear();
                context.isFromStart = false;
            }
        }
        context.isOneAttack |= !hadAttack && context.role && opener == u"when";
        return true;
    }
    static const Pattern afterAttacks =
        part(R"(has (?:shot|fought)|(?:resolved|finished making|resolving) its attacks)");
    context.isBlocked |= (said.contains(byDice) && opener != u"before") || opener.contains(counted);
    if (said.contains(afterAttacks))
        context.weakAsk = clause;
    else
        context.ask(clause);
    return true;
}

} // namespace tableside::warhammer::grammar
