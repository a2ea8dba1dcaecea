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
            weapons << merged(isTwin ? weapons.first().toObject() : weapon(2 + 2 * int(weapons.size()) + upTo(0, 1)),
                              {{"models", upTo(1, 4)}, {"A", oneOf({"1", "2", "3", "D3", "D6", "D3+1"})}});
        }
        QJsonArray groups;
        for (int count = upTo(1, 3); groups.size() < count;)
            groups << group(!groups.isEmpty() && groups.size() == count - 1 && upTo(0, 2) > 0);
        QJsonObject situation;
        for (const char* flag : {"cover", "halfRange", "stationary", "movedLittle", "charged", "notVisible", "spotter"})
            situation[flag] = upTo(0, 2) == 0;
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

private:
    QString oneOf(const QStringList& words) { return words[upTo(0, int(words.size()) - 1)]; }

    QJsonObject sometimes(QJsonObject always, const QJsonObject& extras)
    {
        for (const QString& key : extras.keys()) {
            if (upTo(0, 3) == 0)
                always[key] = extras[key];
        }
        return always;
    }

    QJsonObject weapon(int strength)
    {
        QJsonArray abilities;
        for (const QString& ability : QStringList{
                 oneOf({"Anti-Infantry 4+", "Anti-Vehicle 2+"}), oneOf({"Blast", "Blast 2"}), "Cleave 1",
                 "Devastating Wounds", "Heavy", "Ignores Cover", "Indirect Fire", "Lance", "Lethal Hits",
                 oneOf({"Melta 2", "Melta D3"}), "Precision", "Psychic", oneOf({"Rapid Fire 1", "Rapid Fire D3"}),
                 oneOf({"Sustained Hits 1", "Sustained Hits 2", "Sustained Hits D3"}), "Torrent", "Twin-linked"}) {
            if (upTo(0, ability == u"Devastating Wounds" ? 1 : 4) == 0)
                abilities << ability;
        }
        const QStringList rerolls{"ones", "failed", "noncritical"};
        return sometimes({{"skill", upTo(2, 6)},
                          {"S", strength},
                          {"AP", -upTo(0, 3)},
                          {"D", oneOf({"1", "1", "2", "3", "D3", "D6", "D6+1"})},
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
                          {"declineLethalHits", true}});
    }

    QJsonObject group(bool isCharacter)
    {
        const int wounds = upTo(1, isCharacter ? 6 : 4);
        return sometimes({{"models", isCharacter ? 1 : upTo(1, 6)},
                          {"W", wounds},
                          {"Sv", upTo(2, 7)},
                          {"character", isCharacter},
                          {"T", upTo(3, 8)}},
                         {{"invulnerable", upTo(3, 6)},
                          {"feelNoPain", upTo(4, 6)},
                          {"feelNoPainMortal", 4},
                          {"woundsLost", upTo(0, wounds - 1)},
                          {"damageReduction", upTo(0, 1)},
                          {"halveDamage", upTo(0, 1) == 1}});
    }
};

} // namespace

QJsonObject randomAttack(unsigned seed)
{
    return AttackMaker(seed).attack();
}

} // namespace tableside
