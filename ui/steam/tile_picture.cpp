#include "ui/steam/tile_picture.h"

#include <QHash>
#include <QPainter>
#include <QPainterPath>

#include <array>
#include <numbers>

namespace tableside::steam {
namespace {

constexpr QRgb ink = 0x23272b;

QPointF onCircle(double sixths, double radius)
{
    const double angle = sixths * std::numbers::pi / 3;
    return radius * QPointF(std::sin(angle), -std::cos(angle));
}

// The middle of one of the hex's sides, clockwise from the top.
QPointF side(int index)
{
    return onCircle(index, 0.83);
}

QColor goodsColour(const QString& colour)
{
    static const QHash<QString, QRgb> colours{
        {"red", 0xd1352b}, {"blue", 0x2f7fe0}, {"yellow", 0xf0c222}, {"purple", 0x9a5bcf}};
    return colours.value(colour, 0x45484c);
}

void paintCube(QPainter& painter, const QColor& colour)
{
    painter.setPen(QPen(QColor(ink), 0.05));
    // The top, then the right and the left side.
    for (const auto& [corner, light] : {std::pair(-1, 125), {1, 80}, {3, 100}}) {
        painter.setBrush(colour.lighter(light));
        painter.drawPolygon(
            QPolygonF({{0, 0}, onCircle(corner, 0.9), onCircle(corner + 1, 0.9), onCircle(corner + 2, 0.9)}));
    }
}

QColor groundColour(const QString& kind, const QString& detail)
{
    static constexpr std::array cities{"red", "blue", "black", "black", "yellow", "purple", "black", "black"};
    if (kind == u"city")
        return goodsColour(cities[std::clamp(detail.front().unicode() - u'A', 0, 7)]);
    static const QHash<QString, QRgb> grounds{{"mountain", 0xd3b48c},      {"river-mountain", 0xd3b48c},
                                              {"high-mountain", 0xb8b2ad}, {"swamp", 0x8fb5a0},
                                              {"hill", 0xcfd08e},          {"crater", 0xc4c7cc},
                                              {"water", 0x86bdf0},         {"desert", 0xf0dc9a},
                                              {"polder", 0x9fd6c8},        {"fire", 0xf2a074}};
    if (grounds.contains(detail))
        return grounds[detail];
    return QStringList{"replace", "redirect", "printed", "link"}.contains(detail) ? 0xeee8d5 : 0xbfdc9a;
}

void paintTerrain(QPainter& painter, const QString& terrain)
{
    if (terrain.startsWith(u"river") || terrain == u"swamp") {
        QPainterPath water(QPointF(-0.85, 0.15));
        water.cubicTo(-0.3, -0.5, 0.3, 0.7, 0.85, -0.1);
        painter.strokePath(
            water, QPen(QColor(0x3c8fdd), 0.26, terrain == u"swamp" ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    }
    if (terrain.contains(u"mountain")) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x8a6238));
        for (const double x : {-0.45, 0.45})
            painter.drawPolygon(QPolygonF({{x - 0.34, 0.3}, {x, -0.36}, {x + 0.34, 0.3}}));
    }
}

void paintTrack(QPainter& painter, QPointF from, QPointF to, bool isNew = false)
{
    QPainterPath track(from);
    track.quadTo({0, 0}, to);
    painter.strokePath(track, QPen(Qt::white, 0.3, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(track, QPen(QColor(isNew ? 0xd1352b : ink), 0.17, Qt::SolidLine, Qt::FlatCap));
}

} // namespace

void paintTile(QPainter& painter, const QStringList& name)
{
    const QString kind = name.value(0);
    const QString detail = name.value(1, "plain");
    const bool isReplacement = detail == u"replace";

    if (kind == u"cube")
        return paintCube(painter, goodsColour(detail));

    QPolygonF hex;
    for (int corner = 0; corner < 6; ++corner)
        hex << onCircle(corner + 0.5, 0.96);
    painter.setPen(QPen(QColor(ink), 0.05));
    painter.setBrush(groundColour(kind, detail));
    painter.drawPolygon(hex);
    paintTerrain(painter, detail);

    if (kind == u"town") {
        const int exits = isReplacement ? 3 : detail.toInt();
        for (int exit = 0; exit < std::min(exits, 4); ++exit)
            paintTrack(painter, side(std::array{0, 3, 1, 4}[exit]), {0, 0}, isReplacement && exit == 2);
        painter.setPen(QPen(QColor(ink), 0.08));
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(), 0.3, 0.3);
    } else if (kind == u"coexist") {
        paintTrack(painter, side(0), side(2));
        paintTrack(painter, side(3), side(5), isReplacement);
    } else if (kind != u"city") {
        paintTrack(painter, side(0), side(3));
        if (kind == u"crossing")
            paintTrack(painter, side(1), side(4), isReplacement);
        if (detail == u"redirect")
            paintTrack(painter, side(3), side(1), true);
    }
}

} // namespace tableside::steam
