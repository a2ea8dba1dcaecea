#pragma once

#include "ui/common/play/play_screen.h"

namespace tableside {

class TapGrid;

// A tab that follows the play, and does no work while it is hidden.
class GameTab : public QWidget
{
    Q_OBJECT

protected:
    explicit GameTab(PlayScreen& screen);

    virtual void refresh() = 0;
    PlayScreen& playScreen() const { return m_screen; }
    const State& state() const { return m_screen.open().state(); }

    // Shows choices on a grid of buttons that send them. Enter and digits press those that have keys.
    void offer(TapGrid* buttons, const QList<Choice>& choices, int likely = noneLikely);
    TapGrid* makeChoiceButtons();

    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    PlayScreen& m_screen;
    QHash<TapGrid*, QList<Choice>> m_offered;
};

} // namespace tableside
