#include "ui/game_views.h"

#include "ui/common/cached_pixmap.h"
#include "ui/history/views.h"
#include "ui/neutronium/views.h"
#include "ui/steam/views.h"
#include "ui/warhammer/views.h"

namespace tableside {
namespace {

QList<GameViews> allViews()
{
    return {
        steam::views(),
        history::views(),
        neutronium::views(),
        warhammer::views(),
    };
}

GameViews viewsNamed(const QString& game)
{
    const QList<GameViews> all = allViews();
    const auto found = std::ranges::find_if(all, [&](const GameViews& views) { return game == views.game; });
    return found == all.end() ? GameViews() : *found;
}

} // namespace

QList<Tool> allTools()
{
    QList<Tool> tools;
    for (const GameViews& views : allViews())
        tools += views.tools;
    return tools;
}

GameViews viewsOf(const Game& game)
{
    return viewsNamed(game.id);
}

QPixmap picture(const QString& name, int size, qreal pixelRatio)
{
    return cachedPixmap(name, size, pixelRatio, [&](QPainter& painter) {
        const QStringList parts = name.split(u'/');
        painter.translate(size / 2.0, size / 2.0);
        painter.scale(size / 2.0, size / 2.0);
        if (const auto paint = viewsNamed(parts.front()).paintPicture)
            paint(painter, parts.sliced(1));
    });
}

} // namespace tableside
