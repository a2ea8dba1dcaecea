#include "rules/warhammer/grammar/inheritance.h"

#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer::grammar {

Context inheritedBy(const QString& words, const Context& base, const Sentence& previous)
{
    static const Pattern ownAttack = part(R"(\b(?:each time|whenever)\b)");
    static const Pattern sameAttack =
        part(R"(\b(?:(?:that|the) (?:attack|target)\b(?!s)|(?:hit|wound|damage) roll|instead|as well))");
    static const Pattern sameSetting = part(
        R"(^(?:in addition,? |then,? )?(?:until|then|on an? \d|otherwise|to do so|when doing so|in either case)"
        R"(|for the rest|(?:it|its|they)\b)"
        R"(|(?:if|when|each time|once) (?:it|you|they|this \w+|the bearer) do(?:es)?\b|while (?:a unit )"
        R"(|a model |this unit )?(?:is )?[\w-]+(?:ed|ing|en),|if (?:that|the) (?:test|result|roll))"
        R"(|(?:if|while) (?:an? |an enemy |that )(?:unit|model) is (?!within|leading|below))|\b(?:instead|as well)\b)");
    static const Pattern refersBack =
        part(R"(\b(?:that|those|selected|chosen|such an?) (?!targets?\b|<verb>|to )(?:[\w'-]+ ){0,4}?(?:unit|model)"
             R"(|weapon|objective|abilit)|\b(?:your|its) [\w' ]+ target\b|\btarget(?:s|ing) (?:your|its|their)"
             R"(|this \w+'s) )");
    static const Pattern ownAnchor =
        part(R"(^(?:in addition, )?(?:while (?:this model|the bearer) is leading|(?:while|when|each time) an? )"
             R"((?:friendly|enemy) [^,]* (?:is|are) |once per|at the (?:start|end)|in (?:your|the) ))");
    static const Pattern antecedent =
        part(R"(^(?:(?!\b(?:that|those|such)\b).)*\b(?:an?|each) (?:\S+ ){0,6}?(?:unit|model)\b(?! in (?:that)"
             R"(|those|such)))");
    const bool hasPicked = previous.setting.that && previous.setting.that->isPicked;
    Context context = base;
    if (!words.contains(ownAttack) && previous.attack.role && words.contains(sameAttack) && !words.contains(ownAnchor))
        context = words.contains(" also ") ? previous.last : previous.attack;
    else if (words.contains(sameSetting) ||
             (words.contains(refersBack) && !words.contains(ownAnchor) && (hasPicked || !words.contains(antecedent))))
        context = previous.setting;
    context.self = base.self ? base.self : context.self;
    context.isInstead = words.contains("instead");
    context.isChoice = false;
    // Beside "that enemy unit", a plain "that unit" is the friend.
    if (context.ally && context.ally->reach >= Reach::Aura && words.contains("that enemy unit"))
        context.that = context.ally;
    return context;
}

bool canReplace(const Effect& effect, const QList<Effect>& others)
{
    using enum Change::What;
    const auto family = [](const Change& change) {
        const bool isReroll = change.what >= RerollHitOnes && change.what <= RerollOneDamage;
        return isReroll ? RerollHits : change.what;
    };
    return std::ranges::all_of(others, [](const Effect& other) { return other.isInstead; }) ||
           std::ranges::any_of(others, [&](const Effect& other) {
               return !other.isInstead && std::ranges::find_first_of(other.changes, effect.changes, {}, family,
                                                                     family) != other.changes.end();
           });
}

} // namespace tableside::warhammer::grammar
