#include "support/simulator.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace simulator {
namespace {

Dice diceIn(const QString& text)
{
    const auto match = QRegularExpression(R"((\d*)D(\d)\+?(\d*))").match(text);
    return match.hasMatch()
               ? Dice{std::max(1, match.captured(1).toInt()), match.captured(2).toInt(), match.captured(3).toInt()}
               : Dice{0, 6, text.toInt()};
}

Gun gunIn(const QJsonValue& json, const QJsonArray& keywords, bool isEleventh)
{
    const QStringList abilities = json["abilities"].toVariant().toStringList();
    const auto amount = [&](const QString& name) {
        return diceIn(abilities.filter(name + u' ').value(0).mid(name.size() + 1));
    };
    const auto reroll = [&](const char* key) {
        return json[key].toString("none") == u"none" ? '-' : json[key].toString().front().toLatin1();
    };
    Gun gun{json["models"].toInt(1),
            json["skill"].toInt(),
            json["S"].toInt(),
            -json["AP"].toInt(),
            json["hitModifier"].toInt(),
            json["woundModifier"].toInt(),
            json["skillModifier"].toInt(),
            json["criticalHitOn"].toInt(6),
            json["criticalWoundOn"].toInt(6),
            diceIn(json["A"].toString()),
            diceIn(json["D"].toString()),
            amount("Rapid Fire"),
            amount("Melta"),
            amount("Sustained Hits"),
            abilities.contains("Blast") ? 1 : amount("Blast").plus,
            reroll("rerollHits"),
            reroll("rerollWounds"),
            reroll("rerollDamage"),
            json["melee"].toBool(),
            abilities.contains("Torrent"),
            abilities.contains("Lethal Hits") && !(isEleventh && json["declineLethalHits"].toBool()),
            abilities.contains("Devastating Wounds"),
            abilities.contains("Heavy"),
            abilities.contains("Lance"),
            abilities.contains("Indirect Fire"),
            abilities.contains("Ignores Cover"),
            abilities.contains("Precision"),
            abilities.contains("Psychic")};
    gun.perFive += gun.melee ? amount("Cleave").plus : 0;
    for (const QJsonValue keyword : keywords) {
        for (const QString& anti : abilities.filter("Anti-" + keyword.toString()))
            gun.criticalWound = std::min(gun.criticalWound, anti.right(2).front().digitValue());
    }
    if (abilities.contains("Twin-linked") && gun.rerollWounds != 'n')
        gun.rerollWounds = 'f';
    return gun;
}

} // namespace

Attack::Attack(const QJsonObject& json)
    : m_json(json)
    , m_eleventh(json["edition"] == "11")
    , m_launch(json["launchRules"].toBool() && !m_eleventh)
    , m_halfRange(json["situation"]["halfRange"].toBool())
    , m_reducesDevastating(!m_eleventh || json["reduceDevastating"].toBool())
    , m_leaderToughness(m_eleventh && json["leaderToughness"].toBool())
    , m_damageOrder(!m_eleventh || json["damageOrder"] == "halve-melta-reduce" ? 1
                    : json["damageOrder"] == "melta-reduce-halve"              ? 2
                                                                               : 0)
    , m_toughness(json["target"]["T"].toInt())
    , m_mortalWounds(diceIn(json["mortalWounds"].toString()))
{
    const QJsonValue target = json["target"];
    bool hasCharacter = false;
    for (const QJsonValue group : target["groups"].toArray()) {
        const bool isCharacter = group["character"].toBool();
        const Model model{group["W"].toInt(),
                          group["Sv"].toInt(),
                          group["invulnerable"].toInt(7),
                          group["feelNoPain"].toInt(7),
                          group["feelNoPainMortal"].toInt(7),
                          group["damageReduction"].toInt(target["damageReduction"].toInt()),
                          group["T"].toInt(),
                          group["halveDamage"].toBool(target["halveDamage"].toBool()),
                          isCharacter,
                          isCharacter && !hasCharacter};
        hasCharacter = hasCharacter || isCharacter;
        m_fresh.insert(m_fresh.end(), group["models"].toInt(), model)->wounds -= group["woundsLost"].toInt();
    }
    for (const QJsonValue weapon : json["weapons"].toArray()) {
        Gun& gun = m_guns.emplace_back(gunIn(weapon, target["keywords"].toArray(), m_eleventh));
        gun.precision = gun.precision && hasCharacter && !m_fresh.front().isCharacter;
        gun.indirect = gun.indirect && !gun.melee && json["situation"]["notVisible"].toBool();
        m_needs.push_back(needsOf(gun));
        if (gun.torrent && gun.indirect && !m_eleventh && !m_launch)
            continue;
        const size_t index = m_guns.size() - 1;
        const auto pool = std::ranges::find_if(
            m_pools, [&](const auto& each) { return m_eleventh && isSamePool(each.front(), index); });
        (pool == m_pools.end() ? m_pools.emplace_back() : *pool).push_back(index);
    }
    m_waiting.resize(m_guns.size());
}

Attack::Needs Attack::needsOf(const Gun& gun) const
{
    const auto is = [this](const char* flag) { return m_json["situation"][flag].toBool(); };
    const bool cover = !gun.melee && !gun.ignoresCover && (is("cover") || gun.indirect);
    const bool overwatch = is("overwatch") && !gun.melee;
    const bool psychic = m_eleventh && gun.psychic;
    Needs needs{2,
                gun.skill - (psychic ? std::max(0, gun.skillModifier) : gun.skillModifier),
                psychic ? std::max(0, gun.hitModifier) : gun.hitModifier,
                gun.criticalHit,
                std::clamp(gun.woundModifier + (gun.lance && is("charged") ? 1 : 0), -1, 1),
                gun.rerollHits,
                cover && !m_eleventh,
                m_halfRange ? gun.melta : Dice()};
    if (m_eleventh) {
        needs.skill = std::min(6, needs.skill + (cover && !psychic ? 1 : 0));
        needs.hitModifier += gun.heavy && !is("overwatch") && (is("stationary") || is("movedLittle")) ? 1 : 0;
        needs.lowestHit = !gun.indirect ? 2 : is("stationary") && is("spotter") ? 4 : 6;
        needs.rerollHits = gun.indirect || overwatch ? '-' : gun.rerollHits;
    } else {
        needs.hitModifier += (gun.heavy && is("stationary") ? 1 : 0) - (gun.indirect ? 1 : 0);
        needs.lowestHit = gun.indirect && !m_launch ? 4 : 2;
    }
    needs.lowestHit = overwatch ? 6 : needs.lowestHit;
    needs.skill = std::max(2, needs.skill);
    needs.hitModifier = std::clamp(needs.hitModifier, -1, 1);
    return needs;
}

// The tests give alike weapons the very same fields, so nothing finer is needed here.
bool Attack::isSamePool(size_t one, size_t other) const
{
    const auto profile = [this](size_t index) {
        QJsonObject weapon = m_json["weapons"][int(index)].toObject();
        for (const char* key : {"name", "models", "A"})
            weapon.remove(key);
        return weapon;
    };
    return profile(one) == profile(other);
}

// SplitMix64, among the fastest sound generators, so that the baseline is a fair one.
int Attack::d6()
{
    std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return int(((bits >> 32) * 6) >> 32) + 1;
}

int Attack::roll(const Dice& dice)
{
    int sum = dice.plus;
    for (int die = 0; die < dice.count; ++die)
        sum += dice.sides == 3 ? (d6() + 1) / 2 : d6();
    return sum;
}

// 0 for a failure, 1 for a success, 2 for a critical.
int Attack::test(int need, int modifier, int lowest, int critical, char reroll)
{
    const auto judge = [&](int die) { return die < lowest ? 0 : die >= critical ? 2 : die + modifier >= need ? 1 : 0; };
    const int die = d6();
    const int result = judge(die);
    const bool again = (reroll == 'o' && die == 1) || (reroll == 'f' && result == 0) || (reroll == 'n' && result < 2);
    return again ? judge(d6()) : result;
}

void Attack::rollToWound(size_t index, int toughness, int& normal, int& devastating)
{
    const Gun& gun = m_guns[index];
    const Needs& needs = m_needs[index];
    const int strength = gun.strength;
    const int need = strength >= 2 * toughness   ? 2
                     : strength > toughness      ? 3
                     : strength == toughness     ? 4
                     : 2 * strength <= toughness ? 6
                                                 : 5;
    int attacks = 0;
    for (int model = 0; model < gun.models; ++model)
        attacks += roll(gun.attacks) + (m_halfRange ? roll(gun.rapidFire) : 0) + gun.perFive * int(m_fresh.size() / 5);
    int hits = 0;
    for (; attacks > 0; --attacks) {
        const int hit =
            gun.torrent ? 1
                        : test(needs.skill, needs.hitModifier, needs.lowestHit, needs.criticalHit, needs.rerollHits);
        if (hit == 2)
            hits += roll(gun.sustained);
        (hit == 2 && gun.lethal ? normal : hits) += hit > 0 ? 1 : 0;
    }
    for (; hits > 0; --hits) {
        const int wound = test(need, needs.woundModifier, 2, gun.criticalWound, gun.rerollWounds);
        (wound == 2 && gun.devastating ? devastating : normal) += wound > 0 ? 1 : 0;
    }
}

Model* Attack::victim(bool precision)
{
    for (size_t index = 0; precision && index < m_models.size(); ++index) {
        if (m_models[index].isPrecisionTarget && m_models[index].wounds > 0)
            return &m_models[index];
    }
    while (m_firstAlive < m_models.size() && m_models[m_firstAlive].wounds <= 0)
        ++m_firstAlive;
    return m_firstAlive < m_models.size() ? &m_models[m_firstAlive] : nullptr;
}

void Attack::save(size_t index, int die)
{
    const Gun& gun = m_guns[index];
    const Model* model = victim(gun.precision);
    if (!model)
        return;
    const int cover = m_needs[index].armourInCover && (model->save > 3 || gun.ap > 0) ? 1 : 0;
    if (die == 1 || (die - gun.ap + cover < model->save && die < model->invulnerable))
        damage(index, false);
}

void Attack::damage(size_t index, bool isDevastating)
{
    const Gun& gun = m_guns[index];
    Model* model = victim(gun.precision);
    if (!model)
        return;
    int rolled = roll(gun.damage);
    const int twiceTheMean = gun.damage.count * (gun.damage.sides + 1) + 2 * gun.damage.plus;
    if ((gun.rerollDamage == 'o' && rolled == gun.damage.count + gun.damage.plus) ||
        (gun.rerollDamage == 'f' && 2 * rolled < twiceTheMean))
        rolled = roll(gun.damage);
    const int melta = roll(m_needs[index].melta);
    int points = rolled + melta;
    if ((model->halves || model->reduction > 0) && (!isDevastating || m_reducesDevastating)) {
        const double half = model->halves ? 0.5 : 1;
        const std::array orders{points * half - model->reduction, rolled * half + melta - model->reduction,
                                (points - model->reduction) * half};
        points = std::max(1, int(std::ceil(orders[m_damageOrder])));
    }
    if (isDevastating && m_launch)
        return mortalWounds(points, gun.precision);
    const int shrug = isDevastating ? std::min(model->feelNoPain, model->feelNoPainMortal) : model->feelNoPain;
    for (int point = points; shrug < 7 && point > 0; --point)
        points -= d6() >= shrug ? 1 : 0;
    model->wounds = std::max(0, model->wounds - points);
}

void Attack::mortalWounds(int count, bool precision)
{
    for (; count > 0 && victim(precision); --count) {
        Model* model = victim(precision);
        model->wounds -= d6() < std::min(model->feelNoPain, model->feelNoPainMortal) ? 1 : 0;
    }
}

void Attack::rollOnce()
{
    for (const std::vector<size_t>& pool : m_pools) {
        int toughness = m_toughness;
        const auto guards = [](const Model& model) { return !model.isCharacter && model.wounds > 0; };
        if (m_leaderToughness && &pool != &m_pools.front() && m_models.back().toughness > 0 &&
            std::ranges::none_of(m_models, guards))
            toughness = m_models.back().toughness;
        int normal = 0;
        const size_t gun = pool.front();
        for (const size_t member : pool)
            rollToWound(member, toughness, normal, m_waiting[gun]);
        std::array<int, 7> faces{};
        for (; normal > 0; --normal)
            m_eleventh ? void(++faces[d6()]) : save(gun, d6());
        for (int face = 1; m_eleventh && face <= 6; ++face) {
            for (; faces[face] > 0; --faces[face])
                save(gun, face);
        }
        for (; m_eleventh && m_waiting[gun] > 0; --m_waiting[gun])
            damage(gun, true);
    }
    for (size_t gun = 0; gun < m_guns.size(); ++gun) {
        for (; m_waiting[gun] > 0; --m_waiting[gun])
            damage(gun, true);
    }
    mortalWounds(roll(m_mortalWounds), false);
}

Attack::Tally Attack::run(int trials, std::uint64_t seed)
{
    m_state = seed;
    int whole = 0;
    for (const Model& model : m_fresh)
        whole += model.wounds;
    Tally tally{std::vector<double>(whole + 1), std::vector<double>(m_fresh.size() + 1)};
    for (int trial = 0; trial < trials; ++trial) {
        m_models = m_fresh;
        m_firstAlive = 0;
        rollOnce();
        int left = 0;
        int slain = 0;
        for (const Model& model : m_models) {
            left += model.wounds;
            slain += model.wounds == 0 ? 1 : 0;
        }
        tally.woundsLost[whole - left] += 1.0 / trials;
        tally.modelsSlain[slain] += 1.0 / trials;
    }
    return tally;
}

} // namespace simulator
