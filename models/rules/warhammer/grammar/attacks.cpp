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
        if (context.arms.isEmpty())
            context.arms = weapon;
        attacker = attacker ? attacker : owner;
        return true;
    }
    // With no owner, the words define a weapon ability, which the dice engine applies already.
    return attacker && readWeaponKind(weapon, context);
}

bool readAttackParts(const AttackWords& words, Context& context)
{
    std::optional<Party> attacker = readParty(words.attacker, context);
    std::optional<Party> target = readParty(words.target, context);
    // "A model" that a rule shelters is one of its owner's.
    if (target && words.attacker.isEmpty() && words.target == u"a model" && !context.enemy) {
        target->isUnplaced = false;
        context.weakAsk = words.verb + u' ' + words.target;
    }
    if (!readWeaponKind(words.kind, context) ||
        (!words.weapon.isEmpty() && !readWeaponUsed(words.weapon, attacker, context)))
        return false;
    const auto isFriend = [](const std::optional<Party>& party) {
        return party && !party->isEnemy && !party->isUnplaced;
    };
    if (attacker && !isFriend(target))
        placeAmongFriends(*attacker, context);
    if (isFriend(attacker)) {
        context.role = Role::Attacker;
        context.helped = *attacker;
        if (words.verb == u"does not target") {
            if (!readState("is not " + words.target, true, context))
                context.ask(words.verb + u' ' + words.target);
        } else if (!words.target.isEmpty()) {
            readFoe(words.target, context, words.verb);
        }
        // "That unit" is the target once one is named, unless the words call that "that enemy unit".
        const bool isKept = words.target.isEmpty() || words.target.startsWith("that enemy");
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

bool readStrength(const QString& said, Context& context)
{
    static const Pattern compared =
        whole(R"((?:the (?:strength|S)(?: characteristic)? of (?:that|the|those) attacks? is|(?:that|the) attack's )"
              R"((?:strength|S)(?: characteristic)? is)"
              R"(|(?:it|that attack) has an? (?:strength|S)(?: characteristic)?(?: that is)?) (?:(greater|higher))"
              R"(|less|lower) than( or equal to)? )"
              R"((?:the (?:toughness|T)(?: characteristic)? of (?:th\w+|its)(?: [\w']+){1,3}|(?:th\w+|its|your))"
              R"((?: [\w']+){0,3} (?:toughness|T)(?: characteristic)?))");
    const Match match = compared.match(said);
    if (match) {
        const bool isStrict = !match.has(2);
        const bool isAbove = match.has(1) == isStrict;
        context.require(isAbove ? Fact::StrengthAboveToughness : Fact::StrengthBelowToughness, isStrict);
    }
    return bool(match);
}

} // namespace

bool readAttack(const QString& said, Context& context)
{
    static const Pattern active =
        whole(R"((.+?) (?:makes?|is making) (?:an? |its |their )?(?:(.+?) )??attacks?(?: with (.+?))?)"
              R"((?: (?:that |which )?(targets?|does not target|against|targeting|is allocated to) (.+?))"
              R"((?: with ((?:its|an? \S+ weapon).*?))?)?)"
              R"(((?: (?:while|during|in (?:your|the) \w+ phase|in a turn|on which|as a result) ?.*)?))");
    static const Pattern passive =
        whole(R"((?:an?|one or more) (?:(.+?) )??attacks?( with an? (?:unmodified )?damage characteristic of 1)?)"
              R"((?: (?:is )?made by (.+?))?(?: (?:is )?made with (.+?))?)"
              R"((?: (?:that )?(targets?|(?:is |are |would be )?allocated to|(?:is )?made against|against) (.+))?)");
    static const Pattern aiming = whole(R"((.+?) (targets) (.+) with (?:an? (?:(.+) )?attack|(its .+|an? .+ weapon)))");
    static const Pattern suffered = whole(R"((.+?) is (?:targeted by|the target of) an? (?:(.+) )?attack)");
    static const Pattern owned = whole(R"((.+?)(?:'s|s') (?:(.+) )?attacks (target) (.+))");
    if (!said.contains("attack", Qt::CaseInsensitive))
        return false;
    Context read = context;
    static const Pattern excepting = part(R"( \(excluding (psychic|<ability>) attacks\))");
    if (const Match excepted = excepting.match(said)) {
        read.effect.notWeapons = {titleCase(excepted.captured(1))};
        if (!readAttack(QString(said).remove(excepting), read))
            return false;
        context = read;
        return true;
    }

    AttackWords words;
    std::optional<QString> rest;
    Match match;
    const auto fits = [&](const Pattern& pattern) { return bool(match = pattern.match(said)); };
    if (fits(active)) {
        words = {match.captured(1), match.captured(2), match.captured(3) + match.captured(6), match.captured(5),
                 match.captured(4)};
        rest = match.captured(7).trimmed();
    } else if (fits(aiming)) {
        words = {match.captured(1), match.captured(4), match.captured(5), match.captured(3), match.captured(2)};
    } else if (fits(passive)) {
        words = {match.captured(3), match.captured(1), match.captured(4), match.captured(6), match.captured(5)};
        if (match.has(2))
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
    if (rest && !readTiming(*rest, read) && !readCondition(*rest, read))
        read.ask(*rest);
    context = read;
    return true;
}

bool readAboutAttack(const QString& said, Context& context)
{
    static const Pattern aimed =
        whole(R"((?:(?:that|the|this|such an) attack|it|those attacks) (?:also )?(targets?|targeted|is allocated to)"
              R"(|is made against) (.+)|(targeting) (.+))");
    static const Pattern made = whole(R"((?:that|the) attack (?:was|is) (made by) (.+))");
    static const Pattern kind = whole(R"((?:(?:that attack|it) is an?|making) (melee|ranged|psychic) attacks?)");
    static const Pattern armed = whole(R"((?:(?:that|the) attack|it) (?:is|was) made with (an? .+))");
    static const Pattern critical =
        whole(R"((?:a critical wound is scored|(?:that attack|it) (?:scores|results in) a critical wound))");
    if (const Match match = aimed.match(said); match && context.role != Role::Target)
        readFoe(match.captured(2) + match.captured(4), context, match.captured(1) + match.captured(3));
    else if (const Match by = made.match(said); by && context.role == Role::Target)
        readFoe(by.captured(2), context, by.captured(1));
    else if (const Match sort = kind.match(said))
        readWeaponKind(sort.captured(1), context);
    else if (const Match with = armed.match(said); with && context.effect.weapons.isEmpty())
        return readWeaponKind(with.captured(1), context);
    else if (said.contains(critical))
        context.isOnCritical = true;
    else
        return readStrength(said, context);
    return true;
}

} // namespace tableside::warhammer::grammar
