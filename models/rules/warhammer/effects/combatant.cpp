#include "rules/warhammer/effects/combatant.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

// Rules run keywords together, and put the last one in the plural or the singular as the sentence needs.
bool isMadeOf(QStringView phrase, const QStringList& keys, int depth = 0)
{
    if (phrase.isEmpty() || phrase == u"s")
        return depth > 0;
    return depth < 5 && std::ranges::any_of(keys, [&](const QString& key) {
               return phrase.startsWith(key) ? isMadeOf(phrase.sliced(key.size()), keys, depth + 1)
                                             : key.endsWith(u's') && phrase == QStringView(key).chopped(1);
           });
}

std::optional<bool> factOfUnits(Fact fact, const Combatant& own, const Combatant& foe)
{
    switch (fact) {
    case Fact::Led:
        return own.isLed;
    case Fact::OwnBelowStarting:
        return own.isBelowStarting;
    case Fact::OwnBelowHalf:
        return own.isBelowHalf;
    case Fact::OwnShocked:
        return own.isShocked;
    case Fact::FoeBelowStarting:
        return foe.isBelowStarting;
    case Fact::FoeBelowHalf:
        return foe.isBelowHalf;
    case Fact::FoeShocked:
        return foe.isShocked;
    default:
        return std::nullopt;
    }
}

bool fitsOwn(const Effect& effect, const QStringList& keywords)
{
    return (effect.ownAny.isEmpty() || fitsKeywords(effect.ownAny, keywords)) &&
           (effect.ownNone.isEmpty() || !fitsKeywords(effect.ownNone, keywords));
}

// Whether it can be judged with no attack and no enemy at hand.
bool standsAlone(const Effect& effect)
{
    const auto isOwn = [](int fact) {
        return Fact(fact) == Fact::Led || (Fact(fact) >= Fact::OwnBelowStarting && Fact(fact) <= Fact::OwnOnMarker);
    };
    return std::ranges::all_of(effect.needs + effect.forbids, isOwn) && effect.foeAny.isEmpty() &&
           effect.foeNone.isEmpty() && effect.weapons.isEmpty() && !effect.marksEnemy;
}

} // namespace

HeldRule HeldRule::of(const QString& key, const Text& name, Effect effect)
{
    return {.key = key, .reading = {{}, {std::move(effect)}}, .name = name};
}

bool HeldRule::isInProfile(const Effect& effect, const Change& change) const
{
    const auto isMelee = [](int fact) { return Fact(fact) == Fact::Melee; };
    return ability.isInProfile && change.what >= Change::What::Skill && change.what <= Change::What::Control &&
           !effect.isSwitch() && effect.foeAny.isEmpty() && effect.woundsLeftAtMost == 0 &&
           std::ranges::all_of(effect.needs + effect.forbids, isMelee);
}

QString HeldRule::switchId(const Effect& effect) const
{
    const auto first = std::ranges::find_if(reading.effects, [&](const Effect& other) {
        return &other == &effect || (effect.isSwitch() && other.asks == effect.asks && other.option == effect.option);
    });
    return key + u'.' + QString::number(first - reading.effects.begin() + 1);
}

bool fitsKeywords(const QStringList& phrases, const QStringList& keywords)
{
    QStringList keys;
    for (const QString& keyword : keywords)
        keys << wordKey(QStringView(keyword).sliced(keyword.indexOf(u':') + 1));
    keys.removeAll(QString());
    keys.removeDuplicates();
    return std::ranges::any_of(phrases, [&](const QString& phrase) { return isMadeOf(wordKey(phrase), keys); });
}

bool isReached(const Combatant& unit, const HeldRule& rule, const Effect& effect)
{
    if (rule.isFriends && effect.isOfOneUnit())
        return false;
    const auto fitsLine = [&](const QStringList& keywords) { return fitsOwn(effect, keywords); };
    return !unit.isSquad || fitsLine(unit.keywords) ||
           (effect.reach == Reach::Unit && std::ranges::any_of(unit.lineKeywords, fitsLine));
}

bool helpsLine(const Combatant& unit, const HeldRule& rule, const Effect& effect, int line)
{
    if (effect.reach == Reach::Model)
        return rule.lines.isEmpty() || rule.lines.contains(line);
    // A rule for the Diver models in a unit does not help the leader who has joined them.
    return effect.reach != Reach::Unit || line >= unit.lineKeywords.size() || fitsOwn(effect, unit.lineKeywords[line]);
}

bool holdsBetween(const Combatant& own, const Combatant& foe, const HeldRule& rule, const Effect& effect)
{
    const auto is = [&](bool value) {
        return [&, value](int fact) { return factOfUnits(Fact(fact), own, foe) == value; };
    };
    const int woundsLeft = rule.woundsLeft > 0 ? rule.woundsLeft : own.woundsLeft;
    return std::ranges::none_of(effect.needs, is(false)) && std::ranges::none_of(effect.forbids, is(true)) &&
           (effect.woundsLeftAtMost == 0 || woundsLeft <= effect.woundsLeftAtMost) &&
           (effect.foeAny.isEmpty() || fitsKeywords(effect.foeAny, foe.keywords)) &&
           (effect.foeNone.isEmpty() || !fitsKeywords(effect.foeNone, foe.keywords));
}

// Many tables do not mark who is on a marker, so a missing mark does not settle it.
bool needsSwitch(const Combatant& own, const Combatant& foe, const HeldRule& rule, const Effect& effect)
{
    const bool isOwnAura = own.isSquad && effect.reach == Reach::Aura && !rule.isFriends && !rule.isArmys;
    return (!effect.asks.isEmpty() && !isOwnAura) || !effect.option.isEmpty() || effect.marksEnemy ||
           (own.isSquad && effect.reach == Reach::Friend) || (rule.isFriends && effect.reach == Reach::Aura) ||
           (rule.lacksBearer && effect.reach == Reach::Model) ||
           (!own.isOnMarker && effect.needs.contains(int(Fact::OwnOnMarker))) ||
           (!foe.isOnMarker && effect.needs.contains(int(Fact::FoeOnMarker)));
}

QList<Change> standingChanges(const Combatant& unit, Role role, int line)
{
    const Combatant nobody;
    QList<Change> changes;
    QStringList counted;
    for (const HeldRule& rule : unit.rules) {
        for (const Effect& effect : rule.reading.effects) {

            if (effect.role != role || !helpsLine(unit, rule, effect, line) || !standsAlone(effect) ||
                !isReached(unit, rule, effect) || !holdsBetween(unit, nobody, rule, effect))
                continue;
            const QString id = rule.key + QString::number(&effect - rule.reading.effects.constData());
            if (counted.contains(id) ||
                (needsSwitch(unit, nobody, rule, effect) && !rule.declared.contains(rule.switchId(effect))))
                continue;
            counted << id;
            for (const Change& change : effect.changes) {
                // A rule that takes OC from a whole army is aimed at the enemy's.
                const bool weakens = change.what == Change::What::HalveControl ||
                                     (change.what == Change::What::Control && change.amount < 0);
                if (!(weakens && effect.reach == Reach::Army) && !rule.isInProfile(effect, change))
                    changes << change;
            }
        }
    }
    return changes;
}

} // namespace tableside::warhammer
