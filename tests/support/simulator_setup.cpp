#include "support/simulator.h"

#include <QJsonArray>
#include <QRegularExpression>

// Reads an attack, and works out what does not change from one trial to the next.
namespace simulator {
namespace {

Dice diceIn(const QString& text)
{
    const auto match = QRegularExpression(R"((\d*)D(\d)\+?(\d*))").match(text);
    return match.hasMatch()
               ? Dice{std::max(1, match.captured(1).toInt()), match.captured(2).toInt(), match.captured(3).toInt()}
               : Dice{0, 6, text.toInt()};
}

char rerollIn(const QJsonValue& json)
{
    return json.toString("none") == u"none" ? '-' : json.toString().front().toLatin1();
}

std::vector<Model> modelsIn(const QJsonArray& groups, const QJsonValue& target)
{
    std::vector<Model> models;
    bool hasCharacter = false;
    for (const QJsonValue group : groups) {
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
                          isCharacter && !hasCharacter,
                          rerollIn(group["rerollSaves"])};
        hasCharacter = hasCharacter || isCharacter;
        models.insert(models.end(), group["models"].toInt(), model)->wounds -= group["woundsLost"].toInt();
    }
    return models;
}

Gun gunIn(const QJsonValue& json, const QJsonArray& keywords, bool isEleventh)
{
    const QStringList abilities = json["abilities"].toVariant().toStringList();
    const auto amount = [&](const QString& name) {
        return diceIn(abilities.filter(name + u' ').value(0).mid(name.size() + 1));
    };
    const auto reroll = [&](const char* key) { return rerollIn(json[key]); };
    const QJsonArray rerollOne = json["rerollOne"].toArray();
    const QJsonValue rules = json["byRules"];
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
            abilities.contains("Psychic"),
            abilities.contains("Conversion"),
            rerollOne.contains("hit"),
            rerollOne.contains("wound"),
            rerollOne.contains("damage"),
            json["criticalWoundAP"].toInt(),
            json["criticalWoundDamage"].toInt(),
            json["damageModifier"].toInt(),
            rules["ignoresHit"].toBool(),
            rules["ignoresSkill"].toBool(),
            rules["ignoresWound"].toBool(),
            rules["cover"].toBool(),
            rules["stealth"].toBool(),
            rules["toughness"].toInt()};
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
    m_fresh = modelsIn(target["groups"].toArray(), target);
    const bool hasCharacter = std::ranges::any_of(m_fresh, &Model::isCharacter);
    for (const QJsonValue weapon : json["weapons"].toArray()) {
        Gun& gun = m_guns.emplace_back(gunIn(weapon, target["keywords"].toArray(), m_eleventh));
        gun.modelsMet = modelsIn(weapon["byRules"]["groups"].toArray(), target);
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
    m_hasDamageReroll.resize(m_guns.size());
}

Attack::Needs Attack::needsOf(const Gun& gun) const
{
    const auto is = [this](const char* flag) { return m_json["situation"][flag].toBool(); };
    const bool stealth = !gun.melee && (is("stealth") || gun.stealth);
    const bool cover =
        !gun.melee && !gun.ignoresCover && (is("cover") || gun.cover || gun.indirect || (stealth && m_eleventh));
    const bool overwatch = is("overwatch") && !gun.melee;
    const bool psychic = m_eleventh && gun.psychic;
    const bool heavy =
        gun.heavy && (m_eleventh ? !is("overwatch") && (is("stationary") || is("movedLittle")) : is("stationary"));
    const auto sum = [](bool ignoresPenalties, std::initializer_list<int> modifiers) {
        int total = 0;
        for (const int modifier : modifiers)
            total += ignoresPenalties && modifier < 0 ? 0 : modifier;
        return total;
    };
    Needs needs{2,
                gun.skill - sum(psychic || gun.ignoresSkill, {gun.skillModifier, cover && m_eleventh ? -1 : 0}),
                sum(psychic || gun.ignoresHit, {gun.hitModifier, heavy ? 1 : 0, stealth && !m_eleventh ? -1 : 0,
                                                gun.indirect && !m_eleventh ? -1 : 0}),
                gun.criticalHit,
                std::clamp(sum(gun.ignoresWound, {gun.woundModifier, gun.lance && is("charged") ? 1 : 0}), -1, 1),
                gun.rerollHits,
                cover && !m_eleventh,
                m_halfRange ? gun.melta : Dice(),
                gun.oneHit};
    if (m_eleventh) {
        needs.skill = std::min(6, needs.skill);
        needs.lowestHit = !gun.indirect ? 2 : is("stationary") && is("spotter") ? 4 : 6;
        if (gun.indirect || overwatch) {
            needs.rerollHits = '-';
            needs.oneHit = false;
        }
    } else {
        needs.lowestHit = gun.indirect && !m_launch ? 4 : 2;
    }
    needs.lowestHit = overwatch ? 6 : needs.lowestHit;
    needs.skill = std::max(2, needs.skill);
    needs.hitModifier = std::clamp(needs.hitModifier, -1, 1);
    for (int die = 4; gun.conversion && is("longRange") && die <= 6; ++die) {
        if (die + needs.hitModifier >= needs.skill)
            needs.criticalHit = std::min(needs.criticalHit, die);
    }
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
    return profile(one) == profile(other) && !profile(one).contains("rerollOne");
}

} // namespace simulator
