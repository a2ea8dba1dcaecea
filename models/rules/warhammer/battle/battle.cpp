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
    return squad.hasKeyword(keyword) || squad.firstUnit().keywords.isEmpty();
}

QString Piece::nameOfPart(int unit) const
{
    return unit == squad.units().front() ? id : leaderIds.value(unit, squad.unit(unit).name);
}

QString Piece::label() const
{
    return mapped(squad.livingUnits(), [this](int unit) { return nameOfPart(unit); }).join(" + ");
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
    return filtered(piecesOf(transport.owner),
                    [&](const Piece* each) { return each->transport == transport.id && each->isAlive(); });
}

} // namespace tableside::warhammer
