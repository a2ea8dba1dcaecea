#pragma once

#include "tables/warhammer/board_model.h"
#include "ui/common/look/mark.h"

#include <QListView>

namespace tableside::warhammer {

// One army as tiles, which keep their places. A tile's right edge takes a wound, as does the minus key.
class UnitList : public QListView
{
    Q_OBJECT

public:
    UnitList(const QString& name, const Mark& mark);

    void showTiles(const QList<UnitTile>& tiles);
    // `room` is the height that the list has while its bar is at its usual size.
    void fitTiles(int room, int mostUnits);
    // Scrolls a long list to the first unit that is pointed out, unless one is in sight.
    void reveal();

signals:
    void acted(const QString& id, const QJsonValue& value);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    BoardModel* m_model;
    int m_room = 0;
    int m_mostUnits = 1;
};

} // namespace tableside::warhammer
