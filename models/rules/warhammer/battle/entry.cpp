#include "rules/warhammer/battle/entry.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {

QString UnitName::read(const Value& name) const
{
    QString given = name.toString();
    if (battle.find(given))
        return given;
    const Piece* found = firstWith(battle.pieces, nameKey(given), [](const Piece& each) { return nameKey(each.id); });
    // A leader that has outlived its bodyguard goes by its own name.
    if (!found)
        found = firstWith(battle.pieces, nameKey(given), [](const Piece& each) { return nameKey(each.name()); });
    if (!found)
        name.refuse(Text::tr("No unit in this battle is called “%1”.").with(excerpt(given)));
    return found->id;
}

Field UnitName::field() const
{
    const auto optionOf = [](const Piece& piece) { return Option{piece.id, piece.name(), {}, piece.owner}; };
    return Field::choice({}, {}, mapped(battle.pieces, optionOf));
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
