#include "rules/neutronium/board.h"

#include "rules/core/spelling.h"

namespace tableside::neutronium {

QString placeName(Place place)
{
    return QString::number(hexOf(place) + 1) + QChar(u'a' + place % 3);
}

Board::Board(bool isLarge)
    : segments(isLarge ? 57 : 21)
    , isRevealed(isLarge ? 19 : 7)
{
}

QPoint Board::axial(int hex)
{
    static constexpr std::array<QPoint, 6> directions{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
    if (hex < 7)
        return hex == 0 ? QPoint() : directions[hex - 1];
    return directions[(hex - 7) / 2] + directions[(hex - 6) / 2 % 6];
}

bool Board::areNeighbours(int hex, int other)
{
    const QPoint apart = axial(hex) - axial(other);
    return apart.manhattanLength() + std::abs(apart.x() + apart.y()) == 2;
}

bool Board::areAdjacent(Place place, Place other)
{
    return place != other && (hexOf(place) == hexOf(other) || areNeighbours(hexOf(place), hexOf(other)));
}

Text nameOf(Segment::Ground ground)
{
    return std::array{Text::tr("Plain"), Text::tr("Deposit"), Text::tr("Artifact")}[size_t(ground)];
}

Field PlaceName::field() const
{
    QList<Option> options;
    for (Place place = 0; place < board.segments.size(); ++place)
        options << Option{placeName(place), placeName(place)};
    return Field::choice({}, {}, options);
}

Place PlaceName::read(const Value& name) const
{
    const QString key = wordKey(name.json().toString());
    const int hex = key.left(key.size() - 1).toInt() - 1;
    const qsizetype segment = key.isEmpty() ? -1 : QStringView(u"abc").indexOf(key.back());
    if (hex < 0 || hex >= board.hexes() || segment < 0)
        name.refuseAsNot(Text::tr("a segment from 1a to %1").with(placeName(3 * board.hexes() - 1)));
    return 3 * hex + int(segment);
}

int Board::tokensIn(int hex, Seat seat) const
{
    return sumOf(segmentsOf(hex), [&](const Segment& segment) { return segment.holder == seat ? segment.tokens : 0; });
}

bool Board::hasBaseIn(int hex) const
{
    return std::ranges::any_of(segmentsOf(hex), &Segment::hasBase);
}

QList<Place> Board::placesWhere(const std::function<bool(Place, const Segment&)>& test) const
{
    QList<Place> places;
    for (Place place = 0; place < segments.size(); ++place) {
        if (test(place, segments[place]))
            places << place;
    }
    return places;
}

QList<Place> Board::stacksOf(Seat seat) const
{
    return placesWhere([&](Place /*place*/, const Segment& each) { return each.holder == seat && each.tokens > 0; });
}

QList<Place> Board::heldBy(Seat seat) const
{
    return placesWhere([&](Place /*place*/, const Segment& each) { return each.holder == seat; });
}

bool Board::touches(Seat seat, Place place) const
{
    return std::ranges::any_of(heldBy(seat), [&](Place held) { return areAdjacent(held, place); });
}

std::optional<Seat> Board::ownerOf(int hex, bool needsAllThree) const
{
    const std::span<const Segment> three = segmentsOf(hex);
    const auto free = std::ranges::count(three, std::optional<Seat>(), &Segment::holder);
    for (const Segment& segment : three) {
        const auto held = std::ranges::count(three, segment.holder, &Segment::holder);
        if (segment.holder && (needsAllThree ? held == 3 : held > 3 - free - held))
            return segment.holder;
    }
    return std::nullopt;
}

} // namespace tableside::neutronium
