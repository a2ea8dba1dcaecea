#include "presenters/steam/goods_presenter.h"

#include "presenters/play_presenter.h"
#include "rules/steam/display.h"
#include "rules/steam/game.h"

#include <QJsonArray>

namespace tableside::steam {

std::unique_ptr<Presenter> GoodsPresenter::make(PlayPresenter& play)
{
    return tableOf(play.open().state()).display ? std::make_unique<GoodsPresenter>(play) : nullptr;
}

const Table& GoodsPresenter::table() const
{
    return tableOf(state());
}

std::optional<Place> GoodsPresenter::chosen() const
{
    return m_tapped ? m_tapped : table().display.value().nextToFill;
}

void GoodsPresenter::follow(bool isOwnEntry)
{
    if (isOwnEntry)
        m_tapped.reset();
}

void GoodsPresenter::act(const QString& id, const QJsonValue& value)
{
    const Place place{value[0].toInt(-1), value[1].toInt(-1)};
    if (id == u"place" && place.column >= 0 && place.column < allColumns && place.depth >= 0 &&
        place.depth < placesIn(place.column) && isInUse(*table().map, place.column))
        m_tapped = place;
}

QJsonObject GoodsPresenter::draft() const
{
    return m_tapped ? QJsonObject{{"place", QJsonArray{m_tapped->column, m_tapped->depth}}} : QJsonObject();
}

PromptView GoodsPresenter::view() const
{
    const std::optional<Prompt> prompt = displayPrompt(table());
    const std::optional<Place> place = chosen();
    PromptView view{.title = Text::tr("Goods"),
                    .question = Text::tr("Each cube’s chance at the next growth. Tap a place to change it.")};
    if (place && place != table().display.value().nextToFill && (!prompt || cubeAt(table(), *place)))
        view.question = Text::tr("What is in this place?");
    else if (prompt)
        view.question = prompt->text;
    for (const Choice& choice : cubeChoices(table(), place.value_or(Place()))) {
        Button& button = view.answers.emplace_back(buttonFor(choice));
        // With no place chosen, the colours are only a legend.
        button.id = place ? button.id : QString();
        button.isHeldBack = !place;
        if (choice.entry.contains("colour"))
            button.picture = "steam/cube/" + choice.entry["colour"].toString();
    }
    if (prompt) {
        view.tools << buttonFor(prompt->choices.back());
        view.reminder = prompt->reminder;
    }
    return view;
}

} // namespace tableside::steam
