#include "support/random_attack.h"

#include "support/random_player.h"

namespace tableside {
namespace {

class AttackMaker : RandomPlayer
{
public:
    using RandomPlayer::RandomPlayer;

    QJsonObject attack()
    {
        QJsonArray weapons;
        for (int count = upTo(1, 4); weapons.size() < count;) {
            // Sometimes a second weapon like the first, which 11th edition pools. The others differ in Strength.
            const bool isTwin = !weapons.isEmpty() && upTo(0, 4) == 0;
            weapons << merged(
                isTwin ? rarely(weapons.first().toObject(), {{"criticalWoundAP", 1}, {"criticalWoundDamage", 1}})
                       : weapon(2 + 2 * int(weapons.size()) + upTo(0, 1)),
                {{"models", upTo(1, 4)}, {"A", oneOf({"1", "2", "3", "D3", "D6", "D3+1"})}});
        }
        QJsonArray groups;
        for (int count = upTo(1, 3); groups.size() < count;)
            groups << group(!groups.isEmpty() && groups.size() == count - 1 && upTo(0, 2) > 0);
        QJsonObject situation;
        for (const char* flag : {"cover", "halfRange", "stationary", "movedLittle", "charged", "notVisible", "spotter"})
            situation[flag] = upTo(0, 2) == 0;
        situation["longRange"] = upTo(0, 1) == 0;
        situation["stealth"] = upTo(0, 5) == 0;
        situation["overwatch"] = upTo(0, 15) == 0;
        const QJsonObject target{
            {"T", upTo(3, 8)}, {"keywords", QJsonArray{oneOf({"Infantry", "Vehicle"})}}, {"groups", groups}};
        return sometimes({{"edition", oneOf({"10", "11"})},
                          {"weapons", weapons},
                          {"situation", situation},
                          {"target", sometimes(target, {{"damageReduction", 1}, {"halveDamage", true}})}},
                         {{"launchRules", true},
                          {"mortalWounds", oneOf({"2", "D3", "D6+1"})},
                          {"reduceDevastating", true},
                          {"leaderToughness", true},
                          {"damageOrder", oneOf({"halve-melta-reduce", "melta-reduce-halve"})}});
    }

    QJsonObject attackWithRules()
    {
        QJsonObject whole = attack();
        QJsonArray weapons;
        for (const QJsonValue given : whole["weapons"].toArray()) {
            QJsonArray met;
            for (const QJsonValue group : whole["target"].toObject()["groups"].toArray())
                met << defences(merged(group.toObject(), {{"Sv", upTo(2, 7)}}));
            const QJsonObject rules = sometimes({}, {{"ignoresHit", true},
                                                     {"ignoresSkill", true},
                                                     {"ignoresWound", true},
                                                     {"cover", true},
                                                     {"stealth", true},
                                                     {"toughness", std::array{-4, -1, 1, 2}[upTo(0, 3)]},
                                                     {"groups", met}});
            weapons << merged(given.toObject(), {{"byRules", upTo(0, 1) == 0 ? rules : QJsonObject()}});
        }
        return merged(whole, {{"weapons", weapons}});
    }

private:
    QString oneOf(const QStringList& words) { return words[upTo(0, int(words.size()) - 1)]; }

    QJsonObject sometimes(QJsonObject always, const QJsonObject& extras, int oneIn = 4)
    {
        for (const QString& key : extras.keys()) {
            if (upTo(1, oneIn) == 1)
                always[key] = extras[key];
        }
        return always;
    }

    QJsonObject rarely(const QJsonObject& always, const QJsonObject& extras) { return sometimes(always, extras, 6); }

    QJsonObject weapon(int strength)
    {
        QJsonArray abilities;
        for (const QString& ability : QStringList{
                 oneOf({"Anti-Infantry 4+", "Anti-Vehicle 2+"}), oneOf({"Blast", "Blast 2"}), "Cleave 1", "Conversion",
                 "Devastating Wounds", "Heavy", "Ignores Cover", "Indirect Fire", "Lance", "Lethal Hits",
                 oneOf({"Melta 2", "Melta D3"}), "Precision", "Psychic", oneOf({"Rapid Fire 1", "Rapid Fire D3"}),
                 oneOf({"Sustained Hits 1", "Sustained Hits 2", "Sustained Hits D3"}), "Torrent", "Twin-linked"}) {
            if (upTo(0, ability == u"Devastating Wounds" ? 1 : 4) == 0)
                abilities << ability;
        }
        const QStringList rerolls{"ones", "failed", "noncritical"};
        QJsonArray rerollOne{"hit", "wound", "damage"};
        for (int dropped = upTo(0, 2); dropped > 0; --dropped)
            rerollOne.removeAt(upTo(0, int(rerollOne.size()) - 1));
        return sometimes({{"skill", upTo(2, 6)},
                          {"S", strength},
                          {"AP", -upTo(0, 3)},
                          {"D", upTo(0, 30) == 0 ? "0" : oneOf({"1", "1", "2", "3", "D3", "D6", "D6+1", "2D3"})},
                          {"abilities", abilities}},
                         {{"melee", true},
                          {"hitModifier", upTo(-2, 2)},
                          {"woundModifier", upTo(-2, 2)},
                          {"skillModifier", upTo(-1, 1)},
                          {"rerollHits", oneOf(rerolls)},
                          {"rerollWounds", oneOf(rerolls)},
                          {"rerollDamage", oneOf({"ones", "failed"})},
                          {"criticalHitOn", upTo(3, 5)},
                          {"criticalWoundOn", 5},
                          {"criticalWoundAP", upTo(1, 3)},
                          {"criticalWoundDamage", upTo(1, 2)},
                          {"damageModifier", upTo(-2, 1)},
                          {"rerollOne", rerollOne},
                          {"declineLethalHits", true}});
    }

    QJsonObject group(bool isCharacter)
    {
        const int wounds = upTo(1, isCharacter ? 6 : 4);
        return defences(sometimes({{"models", isCharacter ? 1 : upTo(1, 6)},
                                   {"W", wounds},
                                   {"Sv", upTo(2, 7)},
                                   {"character", isCharacter},
                                   {"T", upTo(3, 8)}},
                                  {{"woundsLost", upTo(0, wounds - 1)}}));
    }

    QJsonObject defences(const QJsonObject& group)
    {
        return sometimes(group, {{"invulnerable", upTo(3, 6)},
                                 {"feelNoPain", upTo(4, 6)},
                                 {"feelNoPainMortal", 4},
                                 {"rerollSaves", oneOf({"ones", "failed"})},
                                 {"damageReduction", upTo(0, 1)},
                                 {"halveDamage", upTo(0, 1) == 1}});
    }
};

} // namespace

QJsonObject randomAttack(unsigned seed)
{
    return AttackMaker(seed).attack();
}

QJsonObject randomAttackWithRules(unsigned seed)
{
    return AttackMaker(seed).attackWithRules();
}

warhammer::Attack readAttackWithRules(const QJsonObject& given)
{
    auto attack = warhammer::Attack::read(Reader(given));
    for (int index = 0; index < int(attack.weapons.size()); ++index) {
        warhammer::Weapon& weapon = attack.weapons[index];
        const QJsonValue rules = given["weapons"][index]["byRules"];
        weapon.ignoresHitModifiers = rules["ignoresHit"].toBool();
        weapon.ignoresSkillModifiers = rules["ignoresSkill"].toBool();
        weapon.ignoresWoundModifiers = rules["ignoresWound"].toBool();
        weapon.meetsCover = rules["cover"].toBool();
        weapon.meetsStealth = rules["stealth"].toBool();
        weapon.toughnessModifier = rules["toughness"].toInt();
        if (rules["groups"].isArray()) {
            const QJsonObject met = merged(given["target"].toObject(), {{"groups", rules["groups"]}});
            weapon.groupsMet = warhammer::Attack::read(Reader(merged(given, {{"target", met}}))).target.groups;
        }
    }
    return attack;
}

} // namespace tableside
