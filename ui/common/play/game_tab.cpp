#include "ui/common/play/game_tab.h"

#include "ui/common/forms/editor.h"
#include "ui/common/tap_grid.h"

#include <QKeyEvent>

namespace tableside {

GameTab::GameTab(PlayScreen& screen)
    : m_screen(screen)
{
    setFocusPolicy(Qt::StrongFocus);
    connect(&screen.open(), &OpenPlay::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

TapGrid* GameTab::makeChoiceButtons()
{
    auto* buttons = new TapGrid(TapGrid::Fit::Snug);
    buttons->ignoreDoubleTaps();
    connect(buttons, &TapGrid::tapped, this, [=, this](int index) {
        if (index < m_offered[buttons].size())
            m_screen.send(QJsonObject(m_offered[buttons][index].entry));
    });
    return buttons;
}

void GameTab::offer(TapGrid* buttons, const QList<Choice>& choices, int likely)
{
    m_offered[buttons] = choices;
    QList<Face> faces;
    for (const Choice& choice : choices)
        faces << faceOf(choice, faces.size() == likely);
    buttons->setFaces(faces);
}

void GameTab::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void GameTab::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QString key = isEnter ? enterKey : event->text();
    const auto presses = [&](TapGrid* buttons) { return buttons->isVisible() && buttons->tapKey(key); };
    if (event->isAutoRepeat() || key.isEmpty() || std::ranges::none_of(m_offered.keys(), presses))
        QWidget::keyPressEvent(event);
}

} // namespace tableside
