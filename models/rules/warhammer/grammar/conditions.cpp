#include "rules/warhammer/grammar/conditions.h"

#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

// The words for each part of an attack. Any of them may be missing.
struct AttackWords {
    QString attacker;
    QString kind;
    QString weapon;
    QString target;
    QString verb;
};

bool readWeaponUsed(const QString& weapon, std::optional<Party>& attacker, Context& context)
{
    Context armed = context;
    if (attacker)
        armed.that = attacker;
    if (const std::optional<Party> owner = readArms(weapon, armed)) {
        context.effect = armed.effect;
        attacker = attacker ? attacker : owner;
        return true;
    }
    // With no owner, the words define a weapon ability, which the dice engine applies already.
    return attacker && readWeaponKind(weapon, context);
}

bool readAttackParts(const AttackWords& words, Context& context)
{
    std::optional<Party> attacker = readParty(words.attacker, context);
    const std::optional<Party> target = readParty(words.target, context);
    if (!readWeaponKind(words.kind, context) ||
        (!words.weapon.isEmpty() && !readWeaponUsed(words.weapon, attacker, context)))
        return false;
    const auto isFriend = [](const std::optional<Party>& party) {
        return party && !party->isEnemy && !party->isUnplaced;
    };
    if (isFriend(attacker)) {
        context.role = Role::Attacker;
        context.helped = *attacker;
        if (!words.target.isEmpty())
            readFoe(words.target, context, words.verb);
        // "That unit" is the target once one is named, unless it stood for the attacker already.
        const bool isKept = words.attacker.contains("that ") || words.target.isEmpty();
        context.ally = attacker;
        context.that = isKept || !context.enemy ? attacker : context.enemy;
        return true;
    }
    if (!isFriend(target) && !(attacker && attacker->isEnemy)) {
        // Any attack on an enemy unit is one of ours.
        if (!target || !target->isEnemy || (!words.attacker.isEmpty() && !attacker))
            return false;
        context.role = Role::Attacker;
        context.helped = attacker.value_or(Party::of(Reach::Army));
        context.face(*target);
        return true;
    }
    context.role = Role::Target;
    context.helped = isFriend(target) ? *target : Party::of(Reach::Army);
    if (attacker && attacker->isEnemy && (attacker->isPicked || attacker->asks.isEmpty() || !isFriend(target)))
        context.face(*attacker);
    else if (!words.attacker.isEmpty())
        readFoe(words.attacker, context, {});
    if (isFriend(target))
        context.name(*target);
    else if (!words.target.isEmpty())
        context.ask(words.verb + u' ' + words.target);
    return true;
}

// Reads words such as "this model makes a melee attack that targets a Monster".
bool readAttack(const QString& said, Context& context)
{
    static const Pattern active = whole(
        R"((.+?) (?:makes?|is making) (?:an? |its |their )?(?:(.+?) )??attacks?(?: with (.+?))??)"
        R"((?: (?:that |which )?(targets?|against|targeting|is allocated to) (.+?))?(?: with ((?:its|an? \S+ weapon).*?))?)"
        R"(((?: (?:while|during|in (?:your|the) \w+ phase|in a turn|on which|as a result) ?.*)?))");
    static const Pattern passive =
        whole(R"((?:an?|one or more) (?:(.+?) )??attacks?( with an? (?:unmodified )?damage characteristic of 1)?)"
              R"((?: (?:is )?made by (.+?))?(?: (?:is )?made with (.+?))?)"
              R"((?: (?:that )?(targets?|(?:is |are |would be )?allocated to|(?:is )?made against|against) (.+))?)");
    static const Pattern aiming = whole(R"((.+?) (targets) (.+) with an? (?:(.+) )?attack)");
    static const Pattern suffered = whole(R"((.+?) is (?:targeted by|the target of) an? (?:(.+) )?attack)");
    static const Pattern owned = whole(R"((.+?)(?:'s|s') (?:(.+) )?attacks (target) (.+))");
    if (!said.contains("attack", Qt::CaseInsensitive))
        return false;
    Context read = context;
    AttackWords words;
    Match match;
    const auto fits = [&](const Pattern& pattern) { return (match = pattern.match(said)).hasMatch(); };
    if (fits(active)) {
        words = {match.captured(1), match.captured(2), match.captured(3) + match.captured(6), match.captured(5),
                 match.captured(4)};
        const QString rest = match.captured(7).trimmed();
        if (!readAttackParts(words, read))
            return false;
        if (!readTiming(rest, read) && !readCondition(rest, read))
            read.ask(rest);
        context = read;
        return true;
    }
    if (fits(aiming)) {
        words = {match.captured(1), match.captured(4), {}, match.captured(3), match.captured(2)};
    } else if (fits(passive)) {
        words = {match.captured(3), match.captured(1), match.captured(4), match.captured(6), match.captured(5)};
        if (match.capturedLength(2) > 0)
            read.require(Fact::DamageOne);
    } else if (fits(suffered)) {
        words = {{}, match.captured(2), {}, match.captured(1), {}};
    } else if (fits(owned)) {
        words = {match.captured(1), match.captured(2), {}, match.captured(4), match.captured(3)};
    } else {
        return false;
    }
    if (!readAttackParts(words, read))
        return false;
    context = read;
    return true;
}

bool readStrength(const QString& said, Context& context)
{
    static const Pattern compared = whole(
        R"((?:the (?:strength|S)(?: characteristic)? of (?:that|the|those) attacks? is|(?:that|the) attack's (?:strength|S)(?: characteristic)? is)"
        R"(|(?:it|that attack) has an? (?:strength|S)(?: characteristic)?(?: that is)?) (?:(greater|higher)|less|lower) than( or equal to)? )"
        R"((?:the (?:toughness|T)(?: characteristic)? of (?:th\w+|its)(?: [\w']+){1,3}|(?:th\w+|its|your)(?: [\w']+){0,3} (?:toughness|T)(?: characteristic)?))");
    const Match match = compared.match(said);
    if (match.hasMatch()) {
        const bool isStrict = match.capturedLength(2) == 0;
        const bool isAbove = (match.capturedLength(1) > 0) == isStrict;
        context.require(isAbove ? Fact::StrengthAboveToughness : Fact::StrengthBelowToughness, isStrict);
    }
    return match.hasMatch();
}

// Reads what is said of an attack that was described before.
bool readAboutAttack(const QString& said, Context& context)
{
    static const Pattern aimed = whole(
        R"((?:(?:that|the|this) attack|it|those attacks) (?:also )?(targets?|is allocated to|is made against) (.+)|(targeting) (.+))");
    static const Pattern made = whole(R"((?:that|the) attack (?:was|is) (made by) (.+))");
    static const Pattern kind = whole(R"((?:(?:that attack|it) is an?|making) (melee|ranged|psychic) attacks?)");
    static const Pattern critical =
        whole(R"((?:a critical wound is scored|(?:that attack|it) (?:scores|results in) a critical wound))");
    if (const Match match = aimed.match(said); match.hasMatch() && context.role != Role::Target)
        readFoe(match.captured(2) + match.captured(4), context, match.captured(1) + match.captured(3));
    else if (const Match by = made.match(said); by.hasMatch() && context.role == Role::Target)
        readFoe(by.captured(2), context, by.captured(1));
    else if (const Match sort = kind.match(said); sort.hasMatch())
        readWeaponKind(sort.captured(1), context);
    else if (said.contains(critical))
        context.isOnCritical = true;
    else
        return readStrength(said, context);
    return true;
}

bool readSelection(const QString& said, Context& context)
{
    static const Pattern selected = whole(
        R"((?:you select (.+?)|(.+?) (?:is|are) selected) to (shoot|fight|shoot or fight|attack)|(.+?) (shoots|fights|shoots or fights))");
    const Match match = selected.match(said);
    const std::optional<Party> party =
        match.hasMatch() ? readParty(match.captured(1) + match.captured(2) + match.captured(4), context) : std::nullopt;
    if (!party || party->isEnemy || party->isUnplaced)
        return false;
    const QString doing = (match.captured(3) + match.captured(5)).toLower();
    context.effect.phases.clear();
    if (!doing.startsWith("fight"))
        context.effect.phases << int(Phase::Shooting);
    if (doing.contains("fight") || doing == u"attack")
        context.effect.phases << int(Phase::Fight);
    context.isTriggered = true;
    context.name(*party);
    return true;
}

// Reads words such as "this unit is Battle-shocked". Whether or not it knows the state, it names the unit.
bool readAboutUnit(const QString& said, bool isDenied, Context& context)
{
    static const Pattern subject = part(
        R"((?<!that|which) (?=(?:is|are|has|have|was|can|cannot|does|made|makes|ends|charged|remain(?:ed|s)|contains|uses|invokes|disembark(?:s|ed)|destroys|advances)\b))");
    static const Pattern ledBy = whole(
        R"((?:an?|one or more) (?:character|leader)(?: models?| units?)? (?:is|are) (?:leading|attached to) (.+))");
    static const Pattern present = whole(R"(is on the battlefield)");
    static const Pattern nearby =
        whole(R"((?:is|are) ((?:wholly )?within \d+" of (?:this \w+|the bearer)(?:'s unit)?(?: \(or [^)]*\))?))");
    const qsizetype gap = said.indexOf(subject);
    if (const Match led = ledBy.match(said); led.hasMatch()) {
        context.require(Fact::Led, !isDenied);
        context.name(readParty(led.captured(1), context).value_or(Party()));
        return true;
    }
    if (gap < 0)
        return false;
    const QString who = said.left(gap);
    QString state = said.mid(gap + 1);
    std::optional<Party> party = readParty(who, context);
    if (!party && state.startsWith("is leading") && who.startsWith("that ", Qt::CaseInsensitive))
        party = Party::of(Reach::Model);
    if (!party)
        return false;
    if (party->isUnplaced) {
        // "While a unit is pinned" speaks of the unit that the rule has just pinned.
        if (context.that && context.that->isPicked && state.count(u' ') < 3)
            return true;
        party->isEnemy = context.enemy.has_value();
        party->isUnplaced = !party->isEnemy && state.contains("this ability");
    }
    const bool isNew = party->reach == Reach::Army && !context.self;
    if (const Match near = nearby.match(state);
        near.hasMatch() && isNew && !party->isEnemy && !isDenied && !context.role) {
        party->reach = Reach::Aura;
        party->asks = near.captured(1);
        context.name(*party);
        context.ask(party->asks);
        return true;
    }
    const bool isAside = context.role || (context.that && !party->isEnemy && party->reach == Reach::Model);
    const std::optional<Party> subjectBefore = context.role ? context.helped : context.ally;
    // The app's facts are about the helped unit, which need not be the bearer's.
    const bool isOther =
        !party->isEnemy && subjectBefore && (subjectBefore->reach >= Reach::Aura) != (party->reach >= Reach::Aura);
    if (!isAside)
        context.name(*party);
    if (party->isEnemy && !context.role && !party->isPicked)
        context.that->asks = context.enemy->asks = said;
    if (state.contains(present) && party->reach <= Reach::Model)
        return false;
    static const Pattern verb = part(R"(^(is|are|has|can)\b(?! ?not))");
    if (isDenied && !state.contains(verb))
        return false;
    if (!isOther && readState(isDenied ? state.replace(verb, "\\1 not") : state, party->isEnemy, context))
        return true;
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
    static const Pattern opened = whole(
        R"((<opener>|after|before|just after|the first time|for (?:each|every)|instead of|on an?|during|in a turn in which) (.+))");
    static const Pattern preamble = whole(
        R"(your army faction is .+|(?:it|you|they|this \w+|the bearer|that \w+) do(?:es)?(?: so)?|(?:doing so|resolving (?:those|its|their) attacks))");
    static const Pattern byDice = part(
        R"(\b(?:hit|wound|damage) rolls?\b|saving throw|critical|scores? a (?:hit|wound)|(?:hit|wound) is scored|successfully wounds)");
    static const Pattern counted = whole("for (?:each|every)|the first time");
    static const Pattern conjunction = part(R"( and (?=(?:if |it |this |that |the |its |is |has )))");
    const Match match = opened.match(clause);
    if (!match.hasMatch())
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
    if (opener == u"on a" && said.compare(u"critical wound", Qt::CaseInsensitive) == 0) {
        context.isOnCritical = true;
        return true;
    }
    const bool isDenied = opener == u"unless";
    if (opener.contains(plain)) {
        const bool hadAttack = context.role.has_value();
        const bool canSplit = !isDenied && !said.contains(" or ") && !said.contains("and/or");
        const QStringList parts = canSplit ? said.split(conjunction) : QStringList{said};
        for (QString each : parts) {
            static const Pattern verbFirst = part("^(?=is |has )");
            static const Pattern repeated = part("^if ");
            if (readKnown(each.remove(repeated).replace(verbFirst, "it "), isDenied, context))
                continue;
            context.isBlocked |= each.contains(byDice);
            context.ask(isDenied ? clause : each);
        }
        context.isOneAttack |= !hadAttack && context.role && opener == u"when";
        return true;
    }
    static const Pattern afterAttacks =
        part(R"(has (?:shot|fought)|(?:resolved|finished making|resolving) its attacks)");
    context.isBlocked |= said.contains(byDice) || opener.contains(counted);
    if (said.contains(afterAttacks))
        context.weakAsk = clause;
    else
        context.ask(clause);
    return true;
}

} // namespace tableside::warhammer::grammar
