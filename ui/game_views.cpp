#include "ui/game_views.h"

namespace tableside {
namespace {

QList<MakeGameViews>& viewMakers()
{
    static QList<MakeGameViews> makers;
    return makers;
}

} // namespace

void useGameViews(const QList<MakeGameViews>& makers)
{
    viewMakers() = makers;
    for (const MakeGameViews make : makers) {
        const GameViews views = make();
        usePictures(views.game, views.paintPicture);
        addGameColours(views.game, views.dark, views.light);
    }
}

QList<Tool> allTools()
{
    QList<Tool> tools;
    for (const MakeGameViews make : std::as_const(viewMakers()))
        tools += make().tools;
    return tools;
}

GameViews viewsOf(const Game& game)
{
    for (const MakeGameViews make : std::as_const(viewMakers())) {
        if (GameViews views = make(); qstrcmp(views.game, game.id) == 0)
            return views;
    }
    return {};
}

} // namespace tableside
