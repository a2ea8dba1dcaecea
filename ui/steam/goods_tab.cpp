#include "ui/steam/goods_tab.h"

#include "rules/steam/display.h"
#include "rules/steam/game.h"
#include "ui/common/forms/editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"
#include "ui/steam/goods_board.h"

#include <QKeyEvent>

namespace tableside::steam {

GoodsTab::GoodsTab(PlayScreen& screen)
    : GameTab(screen)
    , m_question(new Label({}, TextSize::Large))
    , m_colours(new TapGrid(TapGrid::Fit::Snug))
    , m_board(new GoodsBoard)
{
    setLayout(column({m_question, m_colours, {m_board, 1}}));
    setFocusProxy(m_board);
    connect(m_board, &GoodsBoard::chosenChanged, this, &GoodsTab::showColours);
    connect(m_colours, &TapGrid::tapped, this, &GoodsTab::answer);
}

void GoodsTab::refresh()
{
    const Table& table = tableOf(state());
    m_board->showDisplay(table);
    m_board->choose(table.display->nextToFill);
    showColours();
}

void GoodsTab::showColours()
{
    const Table& table = tableOf(state());
    const std::optional<Prompt> prompt = displayPrompt(table);
    const std::optional<Place> place = m_board->chosen();
    if (place && place != table.display->nextToFill && (!prompt || cubeAt(table, *place)))
        m_question->setText(tr("What is in this place?"));
    else
        m_question->setText(prompt ? prompt->text.toString()
                                   : tr("Each cube’s chance at the next growth. Tap a place to change it."));

    m_choices = cubeChoices(tableOf(state()), place.value_or(Place()));
    QList<Face> faces;
    for (const Choice& choice : std::as_const(m_choices)) {
        faces << faceOf(choice, false);
        faces.back().isDimmed = !place;
        if (choice.entry.contains("colour"))
            faces.back().picture = "steam/cube/" + choice.entry["colour"].toString();
    }
    if (prompt) {
        m_choices << prompt->choices.back();
        faces << faceOf(m_choices.back(), false);
    }
    m_colours->setFaces(faces);
}

void GoodsTab::answer(int index)
{
    // A copy, since the entry brings new choices.
    if (const QJsonObject entry = m_choices[index].entry; m_board->chosen() || !entry["column"].isString())
        playScreen().send(entry);
}

void GoodsTab::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || event->text().isEmpty() || !m_colours->tapKey(event->text()))
        GameTab::keyPressEvent(event);
}

} // namespace tableside::steam
