#include "presenters/warhammer/attack_of_lines.h"

#include "presenters/warhammer/attack_side.h"
#include "rules/core/prompt.h"
#include "rules/warhammer/typed/typed_attack.h"

namespace tableside::warhammer {
namespace {

QJsonObject describedUnit(const Fighter& fighter)
{
    QJsonArray abilities;
    for (const HeldRule& rule : fighter.combatant.rules) {
        if (!rule.ability.text.isEmpty() && !rule.ability.isInProfile && !rule.isFriends)
            abilities << QJsonObject{{"name", rule.ability.name}, {"text", rule.ability.text}};
    }
    return {{"name", fighter.squad.name()},
            {"keywords", QJsonArray::fromStringList(fighter.squad.keywords())},
            {"led", fighter.combatant.isLed},
            {"abilities", abilities}};
}

// The numbers are those of the lists. The texts of the abilities that change them stand beside.
QJsonObject describedAttack(const Matchup& matchup, const Attack& attack, const QJsonObject& typed,
                            const TypedLine& attacker, const TypedLine& target)
{
    QJsonObject json = typed;
    if (!attacker.name.isEmpty()) {
        const QJsonObject extras = typed["weapons"][0].toObject();
        json["attacker"] = describedUnit(matchup.attacker);
        json["weapons"] = jsonArray(attack.weapons, [&](const Weapon& weapon) {
            WeaponSheet sheet = carriedBehind(matchup.available, weapon).sheet;
            sheet.models = weapon.models;
            sheet.abilities += attacker.values("abilities");
            return merged(extras, toJson(sheet));
        });
    }
    if (!target.name.isEmpty()) {
        const Target listed = Defence::of(matchup.defender.squad, matchup.edition).target;
        const auto best = [&](const char* key, int need) {
            return std::min(need, typed["target"]["groups"][0][key].toInt(impossible));
        };
        const QJsonArray groups = jsonArray(listed.groups, [&](const Group& group) {
            return QJsonObject{{"name", group.name},
                               {"models", group.models},
                               {"T", group.toughness},
                               {"W", group.wounds},
                               {"Sv", group.save},
                               {"invulnerable", best("invulnerable", group.invulnerable)},
                               {"feelNoPain", best("feelNoPain", group.feelNoPain)},
                               {"character", group.isCharacter}};
        });
        json["target"] = merged(merged(typed["target"].toObject(), describedUnit(matchup.defender)),
                                {{"T", listed.toughness}, {"groups", groups}});
        if (matchup.defender.squad.allHave("Stealth"))
            json["situation"] = merged(typed["situation"].toObject(), {{"stealth", true}});
    }
    return json;
}

} // namespace

AttackOfLines AttackOfLines::read(const QString& attacker, const QString& target, const Edition& edition,
                                  const UnitFinder& finder)
{
    std::array sides{AttackSide(Role::Attacker, finder), AttackSide(Role::Target, finder)};
    sides[0].type(attacker);
    sides[1].allowKeywords(keywordsAskedBy(sides[0]));
    sides[1].type(target);
    Texts notes;
    for (const AttackSide& side : sides) {
        checkAllPlaced(side.line());
        if (!side.problem().isEmpty())
            throw Refusal(side.problem());
        notes += side.line().notes;
        if (const UnitMatch* unit = side.match())
            notes << Text::tr("“%1” is taken as %2, of %3.").with(side.line().name, unit->title, unit->source)
                  << side.mustered().fresh.firstUnit().warnings;
    }
    const QJsonObject typed =
        merged(oddsInputOf(sides[0].line(), sides[1].line()), {{"edition", QString::number(edition.number)}});
    if (!sides[0].match() && !sides[1].match())
        return {OddsInput::read(Reader(typed)), typed, notes};

    const Matchup matchup = matchupOf(sides[0], sides[1], edition, mustFight(sides[0]).value_or(false));
    Matchup::Prepared prepared = matchup.prepare(Reader(typed["situation"].toObject()), true);
    if (prepared.attack.weapons.empty())
        throw Refusal(matchup.whyUnarmed());
    if (!sides[0].match() && matchup.available.size() < sides[0].line().weapons)
        throw Refusal(Text::tr("A unit shoots or fights, but not both in one attack."));
    prepared.attack.checkLimits();
    const QJsonObject understood = describedAttack(matchup, prepared.attack, typed, sides[0].line(), sides[1].line());
    return {{std::move(prepared.attack), std::move(prepared.chips)}, understood, notes};
}

} // namespace tableside::warhammer
