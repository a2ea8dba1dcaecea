#pragma once

#include "rules/neutronium/board.h"
#include "ui/common/look/mark.h"

#include <QGraphicsPolygonItem>

namespace tableside::neutronium {

QPointF hexCentre(int hex);

// One third of a hex. It is drawn to the map's scale, whatever the size of the text elsewhere.
class SegmentItem : public QGraphicsPolygonItem
{
public:
    struct Look {
        QColor fill;
        std::optional<Mark> mark;
        int tokens = 0;
        QString letters;         // the ground and the buildings
        std::optional<int> cost; // in actions, where a tap would go there
        bool isAttack = false;
        bool isExposed = false;
        bool isSelected = false;
        bool hasCursor = false;
        bool operator==(const Look&) const = default;
    };

    explicit SegmentItem(Place place);

    // In the scene.
    QPointF middle() const { return pos() + polygon()[2] / 2; }
    const Look& look() const { return m_look; }
    void setLook(const Look& look);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintContents(QPainter& painter) const;

    Place m_place;
    Look m_look;
};

// What belongs to a whole hex: the Alpha Core, or an end of the wormhole.
class HubItem : public QGraphicsItem
{
public:
    explicit HubItem(int hex);

    void setSigns(bool isCore, bool isWormhole);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    bool m_isCore = false;
    bool m_isWormhole = false;
};

} // namespace tableside::neutronium
