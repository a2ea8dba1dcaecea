#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {

void check(const Text& why, Referee& referee)
{
    if (!why.isEmpty())
        referee.breach(why);
}

Field unitField(const Battle& battle, const char* key, const Text& label,
                const std::function<bool(const Piece&)>& isOffered)
{
    QList<Option> options;
    for (const Piece& piece : battle.pieces) {
        if (isOffered(piece))
            options << Option{.value = piece.id, .label = piece.id, .seat = piece.owner};
    }
    return Field::choice(key, label, options);
}

Field anyUnitField(const Battle& battle, const char* key, const Text& label)
{
    return unitField(battle, key, label, [](const Piece&) { return true; });
}

QJsonObject entryFor(const Piece& piece, const char* type, QJsonObject fields)
{
    fields["type"] = type;
    fields["unit"] = piece.id;
    return fields;
}

QList<Piece*> piecesIn(Battle& battle, const Reader& entry)
{
    const Value several = entry["units"];
    QList<Piece*> named;
    for (const Value& name : several ? several.toList(2 * mostUnits) : std::vector{entry["unit"]})
        named << &battle.pieceNamed(name);
    return named;
}

} // namespace tableside::warhammer
