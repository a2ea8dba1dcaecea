#pragma once

#include <QPainter>
#include <QPixmapCache>

namespace tableside {

// Makes a small square drawing once, because smooth edges cost far more to draw than to copy.
template <typename Draw>
QPixmap cachedPixmap(const QString& name, int size, qreal pixelRatio, Draw draw)
{
    const QString key = name + QString::asprintf(" %d %g", size, pixelRatio);
    QPixmap drawn;
    if (QPixmapCache::find(key, &drawn))
        return drawn;
    drawn = QPixmap(QSize(size, size) * pixelRatio);
    drawn.setDevicePixelRatio(pixelRatio);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter);
    painter.end();
    QPixmapCache::insert(key, drawn);
    return drawn;
}

} // namespace tableside
