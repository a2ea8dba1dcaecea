#pragma once

#include <QPainter>
#include <QPixmapCache>

namespace tableside {

// Packs numbers into a name as they are, which is many times faster than printing them.
QString keyOf(std::integral auto... numbers)
{
    const std::array packed{quint32(numbers)...};
    return QString::fromLatin1(reinterpret_cast<const char*>(packed.data()), sizeof packed);
}

// Makes a small square drawing once, because smooth edges cost far more to draw than to copy.
template <typename Draw>
QPixmap cachedPixmap(const QString& name, int size, qreal pixelRatio, Draw draw)
{
    const QString key = name + keyOf(size, qRound(100 * pixelRatio));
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
