#include "rules/warhammer/grammar/changes.h"
#include "rules/warhammer/grammar/nouns.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {
namespace {

struct Characteristic {
    Pattern name;
    Change::What added;
    Change::What set;
    std::optional<bool> isMelee = {};
};

const QList<Characteristic>& characteristics()
{
    using enum Change::What;
    static const QList<Characteristic> all{{whole("attacks?|A"), Attacks, SetAttacks},
                                           {whole("strength|S"), Strength, SetStrength},
                                           {whole("armou?r penetration|AP"), Ap, SetAp},
                                           {whole("damage|D"), Damage, SetDamage},
                                           {whole("toughness|T"), Toughness, SetToughness},
                                           {whole("save|Sv"), Save, SetSave},
                                           {whole("wounds?|W"), Wounds, SetWounds},
                                           {whole("objective control|OC"), Control, SetControl},
                                           {whole("ballistic(?: skill)?|BS"), Skill, SetSkill, false},
                                           {whole("weapon(?: skill)?|WS"), Skill, SetSkill, true}};
    return all;
}

std::optional<Change> changeOf(const Characteristic& kind, Operation operation, const QString& amount)
{
    using enum Change::What;
    if (operation == Operation::Halve) {
        if (kind.added != Damage && kind.added != Control)
            return {};
        return Change::of(kind.added == Damage ? HalveDamage : HalveControl);
    }
    const bool isDice = amount.contains(u'd', Qt::CaseInsensitive);
    const int number = std::abs(QString(amount).remove(u'+').toInt());
    const QString dice = isDice ? amount.toUpper() : QString();
    if (operation == Operation::Set)
        return Change::of(kind.set, number, dice);
    const bool isLess = operation == Operation::Subtract || operation == Operation::Worsen;
    // Adding to a target number might mean either better or worse.
    const bool isUnclear = (kind.added == Skill || kind.added == Save) && operation <= Operation::Subtract;
    if (isUnclear || (isDice && isLess))
        return {};
    return Change::of(kind.added, isLess ? -number : number, dice);
}

Operation operationOf(const QString& verb)
{
    static const QHash<QString, Operation> all{{"add", Operation::Add},           {"increase", Operation::Add},
                                               {"subtract", Operation::Subtract}, {"reduce", Operation::Subtract},
                                               {"decrease", Operation::Subtract}, {"improve", Operation::Improve},
                                               {"worsen", Operation::Worsen},     {"halve", Operation::Halve}};
    return all.value(verb.toLower(), Operation::Set);
}

// Reads words such as "the Strength characteristic of that attack" or "its Toughness".
bool changeNamed(const QString& words, Operation operation, const QString& amount, Context& context, Reading& reading)
{
    static const Pattern named = whole(R"((?:both )?(?:the )?(<stats>)(?: characteristics?)?(?: (?:of|for) (.+))?)");
    static const Pattern owned = whole(R"((?:(.+?)(?:'s|s')|(its|their)) (<stats>)(?: characteristics?)?)");
    QString list;
    QString subject;
    if (const Match match = named.match(words)) {
        list = match.captured(1);
        subject = match.has(2)             ? match.captured(2)
                  : context.role           ? "that attack"
                  : context.arms.isEmpty() ? context.holder
                                           : context.arms;
    } else if (const Match possessive = owned.match(words)) {
        list = possessive.captured(3);
        subject = possessive.has(2) ? "it" : possessive.captured(1);
    } else {
        return false;
    }
    Context narrowed = context;
    std::optional<Party> party;
    if (!readSubject(subject, narrowed, party))
        return false;
    context.arms = narrowed.arms;
    context.that = narrowed.that;
    return addCharacteristics(list, operation, amount, narrowed, reading, party);
}

} // namespace

bool readSubject(const QString& words, Context& context, std::optional<Party>& party)
{
    static const Pattern attack = whole(R"((?:that|the|this|those|such) (?:(melee|ranged) )?attacks?)");
    static const Pattern weaponBack = whole(R"((?:that|those|the attacking) weapons?)");
    static const Pattern aimedAt =
        whole(R"((?:(.+) )?attacks (?:that target|made against|against|allocated to|targeting) (.+?))"
              R"(( (?:with|that have) an? (?:S|strength) greater than [\w' ]+ (?:T|toughness))?)");
    if (const Match match = attack.match(words)) {
        if (!context.role && !party && context.isTriggered)
            party = context.ally;
        return (context.role || party) && readWeaponKind(match.captured(1), context);
    }
    if (context.role && context.arms.isEmpty() && words.contains(weaponBack))
        return true;
    if (const Match match = aimedAt.match(words)) {
        const std::optional<Party> target = readParty(match.captured(2), context);
        if (target && !target->isEnemy && !target->isUnplaced) {
            context.role = Role::Target;
            context.helped = *target;
            if (match.has(3))
                context.require(Fact::StrengthAboveToughness);
            return readWeaponKind(match.captured(1).remove("enemy", Qt::CaseInsensitive).trimmed(), context);
        }
    }
    if (!context.that && words.compare(u"it", Qt::CaseInsensitive) == 0)
        context.that = context.self.value_or(Party::of(Reach::Model));
    static const Pattern armsWord = part(R"(\b(?:weapons?|attacks|equipped)\b)");
    party = words.contains(armsWord) ? std::nullopt : readParty(words, context);
    if (party) {
        context.that = party;
        return true;
    }
    const QString before = context.arms;
    party = readArms(words, context);
    static const Pattern back = part("^(?:that|those|these|the selected) (?:[\\w-]+ ){0,3}?weapon");
    context.arms = words.contains(back) ? before : words;
    return party.has_value();
}

bool addCharacteristics(const QString& list, Operation operation, const QString& amount, const Context& context,
                        Reading& reading, const std::optional<Party>& party)
{
    static const Pattern each = part(R"(\b<stat>)");
    QList<const Characteristic*> kinds;
    for (const auto& name : each.globalMatch(list)) {
        for (const Characteristic& kind : characteristics()) {
            if (name.captured().contains(kind.name))
                kinds << &kind;
        }
    }
    const auto skills = std::ranges::count_if(kinds, [](const auto* kind) { return kind->isMelee.has_value(); });
    if (list.contains(" or ") && skills != kinds.size())
        return false;
    for (const Characteristic* kind : kinds) {
        const std::optional<Change> change = changeOf(*kind, operation, amount);
        if (!change)
            return false;
        Context narrowed = context;
        // BS and WS together are one change to every weapon.
        if (kind->isMelee && skills == 1)
            narrowed.require(Fact::Melee, *kind->isMelee);
        else if (kind->isMelee == true)
            continue;
        const bool isOfAttack = change->what == Change::What::HalveDamage;
        if (isOfAttack && party)
            return false;
        addChange(reading, narrowed, *change, party);
    }
    return true;
}

bool readCharacteristicChange(const QString& words, Context& context, Reading& reading)
{
    static const std::array wordings{
        whole(R"((?:(?<does>add|subtract) )?(?:an additional )?(?<number><amount>)["]? (?:to|from) (?<what>.+))"),
        whole(R"((?:(?<does>improve|worsen|increase|reduce|decrease) )?(?<what>.+) by )"
              R"((?:an additional )?(?<number><amount>)["]?)"),
        whole(R"((?:(?<does>change|set) )?(?<what>.+) to (?<number>-?<amount>)["+]?)"),
        whole(R"((?<does>halve) (?<what>.+)(?<number>))"),
        whole(R"((?<what>.+) (?:is|are) (?<does>halve|improve|increase|reduce|worsen)e?d(?: by (?<number><amount>))?)"),
        whole(R"((?<what>.+ characteristics?(?: of .+)?) (?<does>is|becomes|is changed to) (?<number>-?<amount>)\+?)")};
    return std::ranges::any_of(wordings, [&](const Pattern& wording) {
        const Match match = wording.match(words);
        if (!match)
            return false;
        const QString verb = match.has("does") ? match.captured("does") : context.verb;
        Reading read = reading;
        if (verb.isEmpty() ||
            !changeNamed(match.captured("what"), operationOf(verb), match.captured("number"), context, read))
            return false;
        context.verb = verb;
        reading = read;
        return true;
    });
}

} // namespace tableside::warhammer::grammar
