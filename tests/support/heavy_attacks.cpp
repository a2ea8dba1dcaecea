#include "support/heavy_attacks.h"

#include <QJsonArray>

namespace tableside {

QJsonObject manyWeaponsIntoManyGroups(int count, const QString& damage, const QString& ability)
{
    QJsonArray weapons;
    QJsonArray groups;
    for (int index = 0; index < count; ++index) {
        weapons << QJsonObject{{"A", 1},
                               {"skill", 2 + index % 5},
                               {"S", 1 + index % 199},
                               {"AP", -(index % 4)},
                               {"D", damage + u'+' + QString::number(1 + index % 7)},
                               {"abilities", QJsonArray{ability}}};
        groups << QJsonObject{{"models", 1},
                              {"W", 2},
                              {"Sv", 2 + index % 5},
                              {"feelNoPain", 4 + index % 3},
                              {"damageReduction", index % 2}};
    }
    return {{"weapons", weapons}, {"target", QJsonObject{{"T", 4}, {"groups", groups}}}};
}

QJsonObject fiveThousandDiceWith(const QString& ability)
{
    const QJsonObject weapon{{"models", 1000}, {"A", 5}, {"skill", 3},
                             {"S", 4},         {"D", 1}, {"abilities", QJsonArray{ability}}};
    const QJsonObject group{{"models", 1000}, {"W", 2}, {"Sv", 6}};
    return {{"weapons", QJsonArray{weapon}}, {"target", QJsonObject{{"T", 4}, {"groups", QJsonArray{group}}}}};
}

} // namespace tableside
