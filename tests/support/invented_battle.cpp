#include "support/invented_battle.h"

#include "rules/warhammer/game.h"
#include "support/suite.h"

namespace tableside {

QJsonObject inventedUnit(const QString& name, int models, int wounds, const QString& more)
{
    const QJsonObject profile = merged(json("{'M': 6, 'T': 4, 'Sv': 7, 'Ld': 7, 'OC': 1}"),
                                       {{"name", name}, {"models", models}, {"W", wounds}});
    return merged(
        {{"name", name}, {"points", 100}, {"keywords", QJsonArray{"Infantry"}}, {"profiles", QJsonArray{profile}}},
        json(u'{' + more + u'}'));
}

QJsonObject withAbility(QJsonObject unit, const QString& name, const QString& text)
{
    unit["abilities"] = unit["abilities"].toArray() << name;
    unit["abilityTexts"] = merged(unit["abilityTexts"].toObject(), {{name, text}});
    return unit;
}

QJsonObject withGun(QJsonObject unit, const QString& name, int damage)
{
    const QJsonArray weapons = unit["weapons"].toArray()
                               << merged(json("{'range': 12, 'A': '1', 'skill': 3, 'S': 4, 'AP': 0}"),
                                         {{"name", name}, {"D", damage}});
    const QJsonArray names = jsonArray(weapons, [](const QJsonValue& weapon) { return weapon["name"]; });
    unit["weapons"] = weapons;
    unit["loadouts"] = jsonArray(unit["profiles"].toArray(), [&](const QJsonValue& profile) {
        return QJsonObject{{"profile", profile["name"]}, {"models", profile["models"]}, {"weapons", names}};
    });
    return unit;
}

TestTable inventedBattle(const QJsonArray& red, const QJsonArray& blue, const QString& more, const QJsonArray& rules)
{
    static const Game game = warhammer::game();
    const QJsonObject armies{{"Red", QJsonObject{{"units", red}, {"rules", rules}}},
                             {"Blue", QJsonObject{{"units", blue}}}};
    return TestTable(
        Play(game, merged(json(u'{' + more + u'}'), {{"players", QJsonArray{"Red", "Blue"}}, {"armies", armies}})));
}

} // namespace tableside
