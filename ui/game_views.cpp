#include "ui/game_views.h"

#include "ui/steam/views.h"

#include <QPainter>
#include <QPixmapCache>

namespace tableside {
namespace {

GameViews viewsNamed(const QString& game)
{
    const QList<GameViews> all{
        steam::views(),
    };
    const auto found = std::ranges::find_if(all, [&](const GameViews& views) { return game == views.game; });
    return found == all.end() ? GameViews() : *found;
}

} // namespace

GameViews viewsOf(const Game& game)
{
    return viewsNamed(game.id);
}

QPixmap picture(const QString& name, int size, qreal pixelRatio)
{
    const QString key = name + QString::asprintf(" %d %g", size, pixelRatio);
    QPixmap drawn;
    if (QPixmapCache::find(key, &drawn))
        return drawn;
    drawn = QPixmap(QSize(size, size) * pixelRatio);
    drawn.setDevicePixelRatio(pixelRatio);
    drawn.fill(Qt::transparent);
    const QStringList parts = name.split(u'/');
    if (const auto paint = viewsNamed(parts.front()).paintPicture) {
        QPainter painter(&drawn);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(size / 2.0, size / 2.0);
        painter.scale(size / 2.0, size / 2.0);
        paint(painter, parts.sliced(1));
    }
    QPixmapCache::insert(key, drawn);
    return drawn;
}

} // namespace tableside
