#include "rules/core/joining.h"

namespace tableside {

std::vector<Reader> startingNumbers(const Players& players, const Reader& start)
{
    std::vector<Reader> given(players.count(), Reader({}));
    for (const auto& [name, numbers] : start["players"].toOptionalObject().members())
        given[players.seatOf(name, numbers)] = numbers.toObject();
    return given;
}

Field joiningField(QList<Field> parts)
{
    return Field::group("start", Text::tr("Join a game under way"), std::move(parts)).optional();
}

} // namespace tableside
