#include "rules/warhammer/battle/entry.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {

QString UnitName::read(const Value& name) const
{
    QString given = name.toString();
    if (battle.find(given))
        return given;
    const auto found =
        std::ranges::find(battle.pieces, nameKey(given), [](const Piece& each) { return nameKey(each.id); });
    if (found == battle.pieces.end())
        name.refuse(Text::tr("No unit in this battle is called “%1”.").with(excerpt(given)));
    return found->id;
}

Field UnitName::field() const
{
    QList<Option> options;
    for (const Piece& piece : battle.pieces)
        options << Option{.value = piece.id, .label = piece.id, .seat = piece.owner};
    return Field::choice({}, {}, options);
}

bool offerUnits(Field& field, const Battle& battle, const std::function<bool(const Piece&)>& isOffered)
{
    return !field.offerOnly([&](const Option& unit) { return isOffered(*battle.find(unit.value.toString())); })
                .options.isEmpty();
}

OneOf phaseOfTurn()
{
    return oneOf<Phase>(phaseIds,
                        [](int index) { return Phase(index) != Phase::Deploy && Phase(index) != Phase::Finished; });
}

} // namespace tableside::warhammer
