#include "rules/warhammer/grammar/changes.h"
#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

// One thing that a unit or its weapons are said to have, and where it goes.
struct Grant {
    Context context;
    std::optional<Party> party;
    Reading& reading;

    void add(const Change& change) { addChange(reading, context, change, party); }
};

bool grantAbility(const Match& match, Grant& grant)
{
    const QString name = match.captured(1) + match.captured(2);
    for (const QString& each : name.split(", "))
        grant.add(Change::of(Change::What::Ability, 0, titleCase(each).replace("Twin-Linked", "Twin-linked")));
    return true;
}

bool grantOffered(const Match& /*match*/, Grant& grant)
{
    for (const QString& each : std::as_const(grant.context.offered)) {
        grant.context.effect.option = titleCase(each);
        grant.add(Change::of(Change::What::Ability, 0, titleCase(each)));
    }
    return !grant.context.offered.isEmpty();
}

// A defence may count against several kinds of attack, and each is an effect of its own.
bool grantDefence(const Change& change, const QString& against, Grant& grant)
{
    static const Pattern gap = part(R"(,? (?:and/or|and|or) (?:against )?(?=mortal|psychic|melee|ranged|attacks)|, )");
    static const Pattern kind =
        whole(R"((melee|ranged|psychic)(?: attacks?| weapons)?(?: only)?|(?:that|those|all) attacks?)");
    static const Pattern madeBy = whole(R"((?:(melee|ranged) )?attacks (made by) (.+))");
    static const Pattern weak = whole(R"(attacks with an? (?:unmodified )?damage characteristic of 1)");
    if (against.isEmpty())
        grant.add(change);
    for (const QString& each : against.split(gap, Qt::SkipEmptyParts)) {
        Grant narrowed = grant;
        Change given = change;
        if (const Match match = kind.match(each)) {
            readWeaponKind(match.captured(1), narrowed.context);
        } else if (each.toLower() == u"mortal wounds" && change.what == Change::What::FeelNoPain) {
            given.what = Change::What::FeelNoPainMortal;
        } else if (const Match by = madeBy.match(each)) {
            readWeaponKind(by.captured(1), narrowed.context);
            readFoe(by.captured(3), narrowed.context, by.captured(2));
        } else if (each.contains(weak)) {
            narrowed.context.require(Fact::DamageOne);
        } else {
            return false;
        }
        narrowed.add(given);
    }
    return true;
}

template <Change::What what>
bool grantSave(const Match& match, Grant& grant)
{
    return grantDefence(Change::of(what, match.captured(1).toInt()), match.captured(2), grant);
}

bool grantModifier(const Match& match, Grant& grant)
{
    const Operation operation = match.captured(1) == u"+" ? Operation::Improve : Operation::Worsen;
    Context narrowed = grant.context;
    readWeaponKind(match.captured(4), narrowed);
    return addCharacteristics(match.captured(3), operation, match.captured(2), narrowed, grant.reading, grant.party);
}

bool grantValue(const Match& match, Grant& grant)
{
    return addCharacteristics(match.captured("what"), Operation::Set, match.captured("number"), grant.context,
                              grant.reading, grant.party);
}

bool grantRoll(const Match& match, Grant& grant)
{
    return readRollChange(match.captured(1), grant.context, grant.reading, grant.party);
}

bool grantNothing(const Match& match, Grant& /*grant*/)
{
    return !mentionsDice(match.captured());
}

struct GrantPhrase {
    Pattern pattern;
    bool (*read)(const Match&, Grant&);
};

const QList<GrantPhrase>& grantPhrases()
{
    using enum Change::What;
    const auto item = [](const char* pattern) {
        return part(QByteArray(R"(\G(?:the |an? )?(?:)") + pattern +
                    R"()(?: abilit(?:y|ies)\]?)?(?:$|,? (?<joint>and|or) |, ))");
    };
    static const QList<GrantPhrase> all{
        {item(R"(\[([^\[\]]+?)(?: abilities)?\]|\[?(<ability>))"), grantAbility},
        {item(R"((?|(\d)\+ (?:invulnerable sav(?:e|ing throw)|insv)|(?:invulnerable save|insv)(?: of)? (\d)\+))"
              R"((?: against (.+?)(?=$| and (?:an?|the) ))?)"),
         grantSave<Invulnerable>},
        {item(R"((?|feel no pain (\d)\+|(\d)\+ feel no pain)(?: ability)?(?: against (.+?)(?=$| and (?:an?|the) ))?)"),
         grantSave<FeelNoPain>},
        {item(R"((?:benefits? of )?cover()(?: against (.+?)(?=$| and (?:an?|the) ))?)"), grantSave<Cover>},
        {item(R"(stealth()(?: ability)?(?: against (.+))?)"), grantSave<Stealth>},
        {item(R"(([+-]\d to (?:the )?(?:hit|wound)(?: rolls?)?(?: and (?:hit|wound) rolls?)?))"), grantRoll},
        {item(R"(([+-])(<amount>)["]? (?:to (?:its |their |the )?)?(<stats>))"
              R"((?: characteristics?)?(?: against (melee|ranged) attacks)?)"),
         grantModifier},
        {item(R"((?<what><stats>)(?: characteristics?)? of (?<number>-?<amount>)["+]?)"), grantValue},
        {item(R"((?<number>\d)\+ (?<what>sv|save)(?: characteristic)?)"), grantValue},
        {item(R"((?:that|(?:the |that )?(?:selected|chosen)) ability)"), grantOffered},
        {item(R"((?-i:[A-Z][\w'-]*(?: (?:[A-Z][\w'-]*|of|the|D?\d+"?))*)(?: keywords?)?)"), grantNothing}};
    return all;
}

bool readGrantList(const QString& list, Grant& grant)
{
    static const Pattern alternatives = part(R"((?:\]|ability) or (?:the )?\[|^either )");
    const bool isChoice = list.contains(alternatives);
    for (qsizetype at = list.startsWith("either ") ? 7 : 0; at < list.size();) {
        Match match;
        const GrantPhrase* phrase = firstWhere(
            grantPhrases(), [&](const GrantPhrase& each) { return bool(match = each.pattern.match(list, at)); });
        if (!phrase || (!isChoice && match.captured("joint") == u"or"))
            return false;
        if (isChoice)
            grant.context.effect.option = titleCase(match.captured(1));
        if (!phrase->read(match, grant))
            return false;
        at = match.capturedEnd();
    }
    return true;
}

bool readPredicate(const QString& predicate, Grant& grant)
{
    static const Pattern uncovered =
        whole(R"((?:cannot|do(?:es)? not) (?:have|gain|receive) the benefits? of cover(?: against (?:that attack)"
              R"(|those attacks))?)");
    static const Pattern verb = part(R"(^(?:(?:also|both|can|each|has|have|gains?|receives?)(?: |$))+)");
    if (predicate.contains(uncovered)) {
        if (!grant.party || !grant.party->isEnemy)
            return false;
        Context& context = grant.context;
        context.face(*grant.party);
        context.require(Fact::Melee, false);
        if (!context.role)
            context.helped = Party::of(Reach::Army);
        context.role = Role::Attacker;
        addChange(grant.reading, context, Change::of(Change::What::Ability, 0, "Ignores Cover"));
        return true;
    }
    const QString rest = QString(predicate).remove(verb);
    const Reading before = grant.reading;
    if (readRollChange(rest, grant.context, grant.reading, grant.party))
        return true;
    grant.reading = before;
    return readGrantList(rest, grant);
}

bool readGrantTo(const QString& subject, const QString& predicate, Context& context, Reading& reading)
{
    static const Pattern name = whole(R"((?:the )?(?-i:[A-Z][^\s,]*(?: (?:[A-Z][^\s,]*|of|the))*))");
    static const Pattern common = part(R"(\b(?:units?|models?|weapons?|attacks?|it|they|you|that|those|each)\b)");
    Reading read = reading;
    Grant grant{context, {}, read};
    if (!readSubject(subject, grant.context, grant.party)) {
        // A datasheet may call its model or a weapon by name.
        if (!subject.contains(name) || subject.contains(common) || !predicate.startsWith("has "))
            return false;
        grant.context = context;
        grant.party = Party::of(Reach::Model);
        if (predicate.contains(u'['))
            grant.context.effect.weapons = {subject};
    }
    if (grant.party)
        placeAmongFriends(*grant.party, context);
    if (!readPredicate(predicate, grant))
        return false;
    context.holder = subject;
    context.arms = grant.context.arms;
    if (!context.that)
        context.that = grant.context.that;
    reading = read;
    return true;
}

} // namespace

bool readGrant(const QString& words, Context& context, Reading& reading)
{
    static const Pattern verb = part(
        R"((?<!that|which) (?=(?:also |each )?(?:has|have|gains?|receives?|can|cannot|does not|do not|scores?)\b))");
    for (const auto& gap : verb.globalMatch(words)) {
        if (readGrantTo(words.left(gap.capturedStart()), words.mid(gap.capturedEnd()), context, reading))
            return true;
    }
    return !context.holder.isEmpty() && mayChangeSomething(words) &&
           readGrantTo(QString(context.holder), words, context, reading);
}

} // namespace tableside::warhammer::grammar
