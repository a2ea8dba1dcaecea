#include "presenters/presenter.h"

#include "presenters/play_presenter.h"

#include <QRandomGenerator>

namespace tableside {

bool Presenter::press(const QString& key)
{
    const std::optional<Button> button = m_play.view().buttonOn(key);
    if (button)
        m_play.act(button->id, button->value);
    return button.has_value();
}

const State& Presenter::state() const
{
    return m_play.open().state();
}

int rollDie()
{
    return QRandomGenerator::global()->bounded(1, 7);
}

} // namespace tableside
