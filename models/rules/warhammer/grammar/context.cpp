#include "rules/warhammer/grammar/context.h"

namespace tableside::warhammer::grammar {
namespace {

using What = Change::What;

// The part that a model has in an attack when this change is said of that model.
Role roleOfOwner(What what)
{
    using enum Change::What;
    constexpr std::array defences{
        Toughness,    Save,       Wounds,           SetToughness,    SetSave,        SetWounds,
        Invulnerable, FeelNoPain, FeelNoPainMortal, DamageReduction, RerollSaveOnes, RerollSaves,
        HalveDamage,  Cover,      Stealth};
    if (what == Control || what == SetControl || what == HalveControl)
        return Role::Neither;
    return std::ranges::count(defences, what) > 0 ? Role::Target : Role::Attacker;
}

QString shortened(const QString& words, qsizetype most)
{
    if (words.size() <= most)
        return words;
    const qsizetype gap = words.lastIndexOf(u' ', most - 1);
    return words.left(gap > 0 ? gap : most - 1) + u'…';
}

bool isSensible(const Change& change)
{
    try {
        change.check();
    } catch (const Refusal&) {
        return false;
    }
    return change.amount >= -20 && change.amount <= 30 && change.words.size() <= 100;
}

bool fitsLimits(const Effect& effect)
{
    return std::ranges::all_of(std::array{&effect.foeAny, &effect.foeNone, &effect.ownAny, &effect.ownNone,
                                          &effect.weapons, &effect.notWeapons},
                               [](const QStringList* list) {
                                   return list->size() <= 40 && std::ranges::all_of(*list, [](const QString& one) {
                                              return !one.isEmpty() && one.size() <= 200;
                                          });
                               });
}

// A rule that is over within the Shooting phase can only change ranged attacks, and likewise for melee.
void narrowToPhase(Context& context)
{
    const Effect& effect = context.effect;
    const bool isBrief = effect.lasts <= Lasts::Phase;
    if (effect.role == Role::Neither || effect.needs.contains(int(Fact::Melee)) ||
        effect.forbids.contains(int(Fact::Melee)))
        return;
    if (effect.phases == QList{int(Phase::Shooting)} && isBrief)
        context.require(Fact::Melee, false);
    else if (effect.phases == QList{int(Phase::Fight)} && effect.lasts <= Lasts::Turn)
        context.require(Fact::Melee);
}

void settleSwitch(Context& context, const Party& helped)
{
    Effect& effect = context.effect;
    for (const Move& move : std::as_const(context.moves)) {
        if (effect.role == (move.isEnemy ? Role::Target : Role::Attacker))
            context.require(move.fact, !move.isDenied);
        else
            context.ask(move.words);
    }
    if (effect.reach >= Reach::Aura) {
        // The app's facts are about the helped unit, which here need not be the bearer's.
        for (const auto& [facts, words] : std::as_const(context.aboutBearer)) {
            for (const int fact : facts) {
                effect.needs.removeAll(fact);
                effect.forbids.removeAll(fact);
            }
            effect.woundsLeftAtMost = 0;
            context.ask(words);
        }
    }
    context.ask(helped.asks);
    if (effect.reach == Reach::Aura && context.asks.size() > 1)
        effect.reach = Reach::Friend;
    if (context.asks.isEmpty() && effect.option.isEmpty()) {
        context.ask(context.weakAsk);
        if (context.asks.isEmpty() && !context.isTriggered)
            context.ask(context.until);
    }
    effect.asks = shortened(context.asks.join("; "), 400);
    effect.option = shortened(effect.option, 100);
    if (!effect.isSwitch()) {
        effect.lasts = Lasts::Always;
        effect.phases.clear();
        effect.turn = Turn::Any;
    } else if (effect.lasts == Lasts::Always && (effect.phases.contains(int(Phase::Deploy)) || context.isFromStart)) {
        effect.lasts = Lasts::Battle;
    } else if (effect.lasts == Lasts::Always && context.isTriggered && !effect.phases.isEmpty() &&
               (!context.weakAsk.isEmpty() || context.isLimited)) {
        effect.lasts = Lasts::Phase;
    }
}

auto conditionsOf(const Effect& e)
{
    return std::tie(e.role, e.reach, e.needs, e.forbids, e.foeAny, e.foeNone, e.ownAny, e.ownNone, e.weapons,
                    e.notWeapons, e.woundsLeftAtMost, e.asks, e.option, e.isInstead, e.lasts, e.phases, e.turn,
                    e.isOnce, e.marksEnemy);
}

} // namespace

void Context::ask(const QString& words)
{
    const QString label = shortened(words.trimmed(), 130);
    if (label.isEmpty() ||
        std::ranges::any_of(asks, [&](const QString& had) { return had.contains(label, Qt::CaseInsensitive); }))
        return;
    asks.removeIf([&](const QString& had) { return label.contains(had, Qt::CaseInsensitive); });
    asks << label;
}

void Context::require(Fact fact, bool holds)
{
    QList<int>& facts = holds ? effect.needs : effect.forbids;
    if (!facts.contains(int(fact)))
        facts << int(fact);
    if (isInstead)
        (holds ? effect.forbids : effect.needs).removeAll(int(fact));
}

void Context::narrowFoe(const QStringList& any)
{
    if (any.isEmpty() || any == effect.foeAny)
        return;
    if (effect.foeAny.isEmpty() || isInstead) {
        effect.foeAny = any;
        return;
    }
    QStringList both;
    for (const QString& had : effect.foeAny.mid(0, 41)) {
        for (const QString& added : any)
            both << (had == added ? had : had + u' ' + added);
    }
    effect.foeAny = both;
}

void Context::face(const Party& foe)
{
    narrowFoe(foe.any);
    effect.foeNone << foe.none;
    effect.foeNone.removeDuplicates();
    effect.marksEnemy |= foe.isPicked;
    ask(foe.asks);
}

void Context::name(const Party& party)
{
    that = party;
    (party.isEnemy ? enemy : ally) = party;
}

void addChange(Reading& reading, Context context, Change change, const std::optional<Party>& party)
{
    Effect& effect = context.effect;
    const Role own = roleOfOwner(change.what);
    const bool isOnEnemy = party && party->isEnemy;
    // An effect cannot change an enemy's OC, and that is no part of an attack.
    if (own == Role::Neither && (!party || isOnEnemy || context.isBlocked))
        return;
    const Role opposite = own == Role::Attacker ? Role::Target : Role::Attacker;
    effect.role = !party ? context.role.value_or(Role::Neither) : isOnEnemy ? opposite : own;
    bool isSound = party ? !party->isUnplaced && context.role.value_or(effect.role) == effect.role : bool(context.role);
    if (context.isOnCritical && change.words == u"Precision")
        return;
    if (context.isOnCritical) {
        isSound &= (change.what == What::Ap || change.what == What::Damage) && change.words.isEmpty();
        change.what = change.what == What::Ap ? What::CriticalAp : What::CriticalDamage;
    }
    if (effect.role == Role::Target && change.what == What::Damage && change.amount < 0)
        change = Change::of(What::DamageReduction, -change.amount);
    // An effect changes every attack of a volley, so it cannot stand for a rule that changes just one.
    const bool isOneDie = change.what >= What::RerollOneHit && change.what <= What::RerollOneDamage;
    isSound &= isOneDie || !context.isLimited || !context.isOneAttack || !context.until.isEmpty();

    if (isOnEnemy)
        context.face(*party);
    const Party helped = party && !isOnEnemy ? *party : context.role ? context.helped : Party::of(Reach::Army);
    effect.reach = helped.reach;
    effect.ownAny = helped.any.isEmpty() ? effect.ownAny : helped.any;
    effect.ownNone << helped.none;
    narrowToPhase(context);
    settleSwitch(context, helped);
    isSound &= effect.isSwitch() || !isOnEnemy || context.role;
    if (!isSound || context.isBlocked || !isSensible(change) || !fitsLimits(effect)) {
        reading.isUnread |= own != Role::Neither;
        return;
    }
    if (reading.effects.isEmpty() || conditionsOf(reading.effects.last()) != conditionsOf(effect) ||
        reading.effects.last().changes.size() == 30)
        reading.effects << effect;
    reading.effects.last().changes << change;
}

} // namespace tableside::warhammer::grammar
