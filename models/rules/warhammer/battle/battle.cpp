#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

Text nameOf(Status status)
{
    const std::array names{Text::tr("Stationary"), Text::tr("Moved"),          Text::tr("Advanced"),
                           Text::tr("Fell back"),  Text::tr("Shot"),           Text::tr("Charged"),
                           Text::tr("Fought"),     Text::tr("Battle-shocked"), Text::tr("In reserve")};
    return names.at(size_t(status));
}

bool Piece::mayBe(const QString& keyword) const
{
    return squad.hasKeyword(keyword) || squad.unit(squad.units().front()).keywords.isEmpty();
}

QString Piece::name() const
{
    const int unit = squad.livingUnits().front();
    return unit == squad.units().front() ? id : squad.unit(unit).name;
}

QString Piece::label() const
{
    QStringList names;
    for (const int unit : squad.livingUnits())
        names << (unit == squad.units().front() ? id : squad.unit(unit).name);
    return names.join(" + ");
}

const Piece* Battle::find(const QString& id) const
{
    const auto found = std::ranges::find(pieces, id, &Piece::id);
    return found == pieces.end() ? nullptr : &*found;
}

Piece& Battle::piece(const QString& id)
{
    return *std::ranges::find(pieces, id, &Piece::id);
}

QList<const Piece*> Battle::piecesOf(Seat owner) const
{
    QList<const Piece*> owned;
    for (const Piece& each : pieces) {
        if (each.owner == owner)
            owned << &each;
    }
    return owned;
}

QList<const Piece*> Battle::passengersOf(const Piece& transport) const
{
    QList<const Piece*> inside = piecesOf(transport.owner);
    inside.removeIf([&](const Piece* each) { return each->transport != transport.id || !each->isAlive(); });
    return inside;
}

} // namespace tableside::warhammer
