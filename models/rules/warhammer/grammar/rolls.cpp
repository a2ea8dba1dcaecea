#include "rules/warhammer/grammar/changes.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

struct RollKind {
    Pattern name;
    Change::What ones;
    Change::What all;
    std::optional<Change::What> single;
};

const QList<RollKind>& rollKinds()
{
    using enum Change::What;
    static const QList<RollKind> all{{whole("hits?"), RerollHitOnes, RerollHits, RerollOneHit},
                                     {whole("wounds?"), RerollWoundOnes, RerollWounds, RerollOneWound},
                                     {whole("damage"), RerollDamageOnes, RerollDamage, RerollOneDamage},
                                     {whole("saving|saves?"), RerollSaveOnes, RerollSaves, {}}};
    return all;
}

// Words such as "made for this model" after a roll say whose it is.
bool readRollOwner(const QString& words, Context& context, std::optional<Party>& party)
{
    static const Pattern attackBy = part("^an attack made by ");
    return words.isEmpty() || readSubject(QString(words).remove(attackBy), context, party);
}

bool readRerolls(const QString& words, Context context, Reading& reading, std::optional<Party> party)
{
    static const Pattern reroll = whole(R"(re-roll (.+?)(?: (?:made )?(?:for|of|by) ((?!1).+))?)");
    static const Pattern gap = part(R"(,? (?:and/or|and|or) (?:re-roll )?|, )");
    static const Pattern item =
        whole(R"((?:(one|a single)|an?|the|its|their|any|all|that attack's)? ?(?:failed |unmodified )?(?:armou?r )?)"
              R"((hits?|wounds?|damage|saving|saves?|advance|charge)(?: rolls?| throws?)?((?: results?)? of 1| 1s)?)");
    const Match match = reroll.match(words);
    if (!match || !readRollOwner(match.captured(2), context, party))
        return false;
    const QStringList items = match.captured(1).split(gap);
    for (const QString& each : items) {
        const Match roll = item.match(each);
        if (!roll)
            return false;
        const RollKind* kind =
            firstWhere(rollKinds(), [&](const RollKind& one) { return roll.captured(2).contains(one.name); });
        if (!kind)
            continue;
        // In "Hit and Wound rolls of 1" the last item speaks for all.
        const bool isOnes = roll.has(3) || (!each.contains("roll") && items.last().endsWith("of 1"));
        const bool isSingle = roll.has(1) || items.first().startsWith("one ") ||
                              (context.isLimited && context.until.isEmpty() && each.startsWith("a ") && !context.role);
        const std::optional<Change::What> what = isSingle ? kind->single : isOnes ? kind->ones : kind->all;
        if (!what || (isSingle && isOnes)) {
            reading.isUnread = true;
            continue;
        }
        Context own = context;
        if (match.captured(1).contains(" or "))
            own.effect.option = each;
        const bool needsOwner = !party && !context.role && isSingle;
        addChange(reading, own, Change::of(*what), needsOwner ? context.ally : party);
    }
    return true;
}

bool readRollModifier(const QString& words, Context context, Reading& reading, std::optional<Party> party)
{
    static const Pattern modifier = whole(
        R"((?:(add|subtract) |([+-]))(\d) (?:to|from) (?:the |its |their |that attack's |any |both the )?)"
        R"((hit|wound|armou?r saving)(?: rolls?| throws?)?(?: and (?:to |from )?(?:the )?(hit|wound)(?: rolls?)?)?)"
        R"((?: (?:made )?(?:for|of|against) (.+))?)");
    const Match match = modifier.match(words);
    if (!match || !readRollOwner(match.captured(6), context, party))
        return false;
    const bool isLess = match.captured(1).toLower() == u"subtract" || match.captured(2) == u"-";
    for (const QString& roll : {match.captured(4).toLower(), match.captured(5).toLower()}) {
        using enum Change::What;
        if (!roll.isEmpty())
            addChange(reading, context,
                      Change::of(roll == u"hit"     ? Hit
                                 : roll == u"wound" ? Wound
                                                    : Save,
                                 match.captured(3).toInt() * (isLess ? -1 : 1)),
                      party);
    }
    return true;
}

bool readCritical(const QString& words, const Context& context, Reading& reading, const std::optional<Party>& party)
{
    static const std::array wordings{
        whole(R"((?:an? )?(?:successful |unmodified )+attack rolls? of (?<on>\d)\+? scores? a critical (?<roll>hit))"),
        whole(R"((?:an? )?(?:successful |unmodified )+(?<roll>hit|wound) rolls? of (?<on>\d)\+? (?:scores?|is|are)"
              R"(|counts? as) (?:a )?critical \k<roll>s?)"),
        whole(R"((?:a )?critical (?<roll>hit|wound)s? (?:is|are) scored on (?:an? )?(?:successful )"
              R"(|unmodified )+\k<roll> rolls? of (?<on>\d)\+)"),
        whole(R"((?:that attack |it )?scores? (?:a )?critical (?<roll>hit|wound)s? on (?:an? )?(?:successful )"
              R"(|unmodified )*(?:\k<roll> rolls? of )?(?<on>\d)\+)")};
    for (const Pattern& wording : wordings) {
        if (const Match match = wording.match(words)) {
            const bool isHit = match.captured("roll").toLower() == u"hit";
            const auto what = isHit ? Change::What::CriticalHitOn : Change::What::CriticalWoundOn;
            addChange(reading, context, Change::of(what, match.captured("on").toInt()), party);
            return true;
        }
    }
    return false;
}

bool readIgnoring(const QString& words, const Context& context, Reading& reading, const std::optional<Party>& party)
{
    static const Pattern ignoring =
        whole(R"(ignore (?:any or all|any and all|any|all)? ?(?:of the following )?(?|modifiers to (.+))"
              R"(|(.+) modifiers(?: for that attack)?))");
    static const Pattern everything =
        whole(R"((?:their|its|th\w+ \w+'s) characteristics and/or (?:to )?any rolls? or tests? made for \w+)"
              R"((?: \w+)? \(excluding modifiers to saving throws\))");
    static const Pattern gap =
        part(R"(,? (?:and/or|and|or) (?:(?:any or )?(?:all )?modifiers )?(?:to )?|[,;] (?:to )?)");
    static const Pattern item =
        whole(R"((?:the following: )?(?:the |that attack's |its |their )?(?:(hit)|(wound)|ballistic|weapon|BS|WS))"
              R"((?: skill)?(?: rolls?| characteristics?)?(?: of that (?:attack|weapon))?)");
    const Match match = ignoring.match(words);
    if (!match)
        return false;
    QList<Change::What> kinds;
    const QString list = match.captured(1).contains(everything) ? "Hit, Wound, BS" : match.captured(1);
    for (const QString& each : list.split(gap)) {
        using enum Change::What;
        const Match roll = item.match(each);
        if (!roll)
            return false;
        const auto what = roll.has(1) ? IgnoreHitModifiers : roll.has(2) ? IgnoreWoundModifiers : IgnoreSkillModifiers;
        if (!kinds.contains(what))
            kinds << what;
    }
    for (const Change::What what : kinds)
        addChange(reading, context, Change::of(what), party);
    return true;
}

} // namespace

bool readRollChange(const QString& words, const Context& context, Reading& reading, const std::optional<Party>& party)
{
    return readRerolls(words, context, reading, party) || readRollModifier(words, context, reading, party) ||
           readCritical(words, context, reading, party) || readIgnoring(words, context, reading, party);
}

} // namespace tableside::warhammer::grammar
