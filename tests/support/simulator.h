#pragma once

#include <QJsonObject>

#include <array>
#include <cstdint>
#include <vector>

// Rolls an attack die by die, straight from the rules. It shares no code with the engine, not even the reading of its
// input, so it serves both as the engine's twin in tests and as the baseline of its benchmarks.
namespace simulator {

struct Dice {
    int count = 0;
    int sides = 6;
    int plus = 0;
    bool operator==(const Dice&) const = default;
};

struct Model {
    int wounds, save, invulnerable, feelNoPain, feelNoPainMortal, reduction, toughness;
    bool halves, isCharacter, isPrecisionTarget;
    char rerollSaves;
};

struct Gun {
    int models, skill, strength, ap, hitModifier, woundModifier, skillModifier, criticalHit, criticalWound;
    Dice attacks, damage, rapidFire, melta, sustained;
    int perFive = 0;
    char rerollHits, rerollWounds, rerollDamage; // '-', 'o'nes, 'f'ailed or 'n'oncritical
    bool melee, torrent, lethal, devastating, heavy, lance, indirect, ignoresCover, precision, psychic;
    bool conversion, oneHit, oneWound, oneDamage;
    int criticalAp, criticalDamage, damageModifier;
    // These come from `byRules`.
    bool ignoresHit, ignoresSkill, ignoresWound, cover, stealth;
    int toughnessModifier;
    std::vector<Model> modelsMet;
};

class Attack
{
public:
    // As `tableside odds` takes it, with abilities spelt as in the rules. A weapon may have `byRules` too, as
    // randomAttackWithRules() writes it.
    explicit Attack(const QJsonObject& json);

    struct Tally {
        std::vector<double> woundsLost;
        std::vector<double> modelsSlain;
    };
    Tally run(int trials, std::uint64_t seed);

private:
    // A gun's numbers in this situation.
    struct Needs {
        int lowestHit, skill, hitModifier, criticalHit, woundModifier;
        char rerollHits;
        bool armourInCover;
        Dice melta;
        bool oneHit;
    };
    Needs needsOf(const Gun& gun) const;
    bool isSamePool(size_t one, size_t other) const;

    int d6();
    int roll(const Dice& dice);
    int test(int need, int modifier, int lowest, int critical, char reroll, bool& hasOneReroll);
    void rollOnce();
    void rollToWound(size_t index, int toughness, int& normal, int& critical);
    Model* victim(bool precision);
    const Model& asMet(const Gun* gun, const Model* model) const;
    void rollSaves(size_t index, int dice, bool isCritical);
    void save(size_t index, int die, bool isCritical);
    void damage(size_t index, bool isCritical);
    void mortalWounds(int count, const Gun* gun);

    QJsonObject m_json;
    bool m_eleventh, m_launch, m_halfRange, m_reducesDevastating, m_leaderToughness;
    int m_damageOrder, m_toughness;
    Dice m_mortalWounds;
    std::vector<Gun> m_guns;
    std::vector<Needs> m_needs;
    std::vector<std::vector<size_t>> m_pools;
    std::vector<Model> m_fresh, m_models;
    std::vector<int> m_waiting;
    std::vector<char> m_hasDamageReroll;
    size_t m_firstAlive = 0;
    std::uint64_t m_state = 0;
};

} // namespace simulator
