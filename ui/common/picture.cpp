#include "ui/common/picture.h"

#include "ui/common/cached_pixmap.h"

#include <QHash>

namespace tableside {
namespace {

QHash<QString, PaintPicture>& paintersByGame()
{
    static QHash<QString, PaintPicture> painters;
    return painters;
}

} // namespace

void usePictures(const QString& game, PaintPicture paint)
{
    paintersByGame()[game] = paint;
}

QPixmap picture(const QString& name, int size, qreal pixelRatio)
{
    return cachedPixmap(name, size, pixelRatio, [&](QPainter& painter) {
        const QStringList parts = name.split(u'/');
        painter.translate(size / 2.0, size / 2.0);
        painter.scale(size / 2.0, size / 2.0);
        if (const PaintPicture paint = paintersByGame().value(parts.front()))
            paint(painter, parts.sliced(1));
    });
}

} // namespace tableside
