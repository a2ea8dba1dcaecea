#include "ui/game_views.h"
#include "rules/core/lists.h"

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

QList<Tool> quickTools()
{
    QList<Tool> tools = filtered(allTools(), &Tool::isQuick);
    // The one that is wanted many times in a game has the first key.
    std::ranges::stable_sort(tools, {}, [](const Tool& tool) { return tool.takesFile == nullptr; });
    return tools;
}

GameViews viewsOf(const Game& game)
{
    for (const MakeGameViews make : std::as_const(viewMakers())) {
        if (GameViews views = make(); qstrcmp(views.game, game.id) == 0)
            return views;
    }
    return {.game = game.id};
}

} // namespace tableside
